/* A long run of ever new sizes, ramps and shaders leaves memory and GL's objects flat. */
#include "scenes.h"

#include "../gpu/fixture.h"
#include "gpu/buffer.h"
#include "gpu/program.h"
#include "gpu/textures.h"

#include <malloc.h>
#include <stdatomic.h>

#ifdef __SANITIZE_ADDRESS__
#define N_FRAMES 20000
size_t count_heap (void) __asm__("__sanitizer_get_current_allocated_bytes");
#else
#define N_FRAMES 100000
static size_t
count_heap (void)
{
    struct mallinfo2 heap = mallinfo2 ();
    return heap.uordblks + heap.hblkhd;
}
#endif

/* The first half of the frames fills every cache, that of programs too. */
#define FRAMES_PER_SHADER (N_FRAMES / 2 / (CG_MAX_PROGRAMS + 16))

/* Periods that share no factor with each other, or with the number of scenes and ways. */
#define GPU_PERIOD 5
#define VECTORS_PERIOD 101
#define SIZE_PERIOD 17

#define MIN_SIZE 4

/* The second half is measured in stretches. A leak shows in each, while the driver may enlarge a
 * pool by megabytes in any one, so the middle growth counts. NVIDIA's heap wanders by tens of kB,
 * so growth is taken over a span of several. */
#define N_STRETCHES 20
#define SPAN 4
#define STRETCH (N_FRAMES / 2 / N_STRETCHES)

/* In bytes a stretch: far less than a block a frame. */
#define MAX_GROWTH (8 << 10)

static cg_gl_t real;
static atomic_int n_buffers, n_textures, n_framebuffers, n_programs, n_shaders;

#define COUNT_NAMES(function, count, sign, qualifier)                                              \
    static void count_##function (GLsizei n, qualifier GLuint *names)                              \
    {                                                                                              \
        (count) += (sign) *n;                                                                      \
        real.function (n, names);                                                                  \
    }

COUNT_NAMES (GenBuffers, n_buffers, 1, )
COUNT_NAMES (DeleteBuffers, n_buffers, -1, const)
COUNT_NAMES (GenTextures, n_textures, 1, )
COUNT_NAMES (DeleteTextures, n_textures, -1, const)
COUNT_NAMES (GenFramebuffers, n_framebuffers, 1, )

static GLuint
count_CreateProgram (void)
{
    n_programs++;
    return real.CreateProgram ();
}

static void
count_DeleteProgram (GLuint program)
{
    n_programs--;
    real.DeleteProgram (program);
}

static GLuint
count_CreateShader (GLenum type)
{
    n_shaders++;
    return real.CreateShader (type);
}

static void
count_DeleteShader (GLuint shader)
{
    n_shaders--;
    real.DeleteShader (shader);
}

static void
count_objects (void)
{
    real = cg_gl;
    cg_gl.GenBuffers = count_GenBuffers;
    cg_gl.DeleteBuffers = count_DeleteBuffers;
    cg_gl.GenTextures = count_GenTextures;
    cg_gl.DeleteTextures = count_DeleteTextures;
    cg_gl.GenFramebuffers = count_GenFramebuffers;
    cg_gl.CreateProgram = count_CreateProgram;
    cg_gl.DeleteProgram = count_DeleteProgram;
    cg_gl.CreateShader = count_CreateShader;
    cg_gl.DeleteShader = count_DeleteShader;
}

static void
draw_new_shader (int frame, int size)
{
    g_autofree char *glsl =
        g_strdup_printf ("uniform float u_%d;\n"
                         "void main () { gl_FragColor = vec4 (u_%d, 0.0, 1.0, 1.0); }\n",
                         frame, frame);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_shader (glsl, size, size);
    g_autoptr (cairo_t) cr = scene_draw (SCENE_SHADER, source, WAY_VERB, CGRAD_BACKEND_AUTO, size);
    assert_drawn (cr);
}

static void
draw_frame (int frame)
{
    int size = MIN_SIZE + frame % SIZE_PERIOD;
    if (frame % FRAMES_PER_SHADER == 0)
        draw_new_shader (frame, size);

    bool uses_gpu = frame % GPU_PERIOD == 0;
    scene_t scene = frame % (uses_gpu ? N_SCENES : SCENE_SHADER);
    way_t way = frame % VECTORS_PERIOD == 0 ? WAY_VECTORS : frame / N_SCENES % WAY_VECTORS;
    g_autofree char *text = g_strdup_printf ("#%06x, white %d%%, navy", frame, frame % 100);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (text);
    g_autoptr (cgrad_source_t) source = scene_create (scene, ramp, size);
    g_autoptr (cairo_t) cr =
        scene_draw (scene, source, way, uses_gpu ? CGRAD_BACKEND_GPU : CGRAD_BACKEND_AUTO, size);
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");
}

/* Returns the bytes in use afterwards, the driver's too. */
static size_t
draw_frames (int first, int end)
{
    for (int frame = first; frame < end; frame++)
        draw_frame (frame);

    /* The last drawing's texture is over and above the cache's. */
    fixture_settle ();
    g_assert_cmpint (n_buffers, <=, CG_MAX_IDLE_BUFFERS);
    g_assert_cmpint (n_textures, >=, CG_MAX_TEXTURES);
    g_assert_cmpint (n_textures, <=, CG_MAX_TEXTURES + 1);
    g_assert_cmpint (n_programs, ==, CG_MAX_PROGRAMS);
    g_assert_cmpint (n_shaders, ==, 0);
    g_assert_cmpint (n_framebuffers, ==, 1);
    fixture_free_idle ();
    g_assert_cmpint (n_buffers, ==, 0);
    return count_heap ();
}

static void
test_soak (void)
{
    fixture_start ();
    count_objects ();
    size_t used[N_STRETCHES + 1] = { draw_frames (0, N_FRAMES / 2) };
    int n_grown = 0;
    for (int i = 1, frame = N_FRAMES / 2; i <= N_STRETCHES; i++, frame += STRETCH) {
        used[i] = draw_frames (frame, frame + STRETCH);
        g_test_message ("%zu bytes in use, and then %zu", used[i - 1], used[i]);
        n_grown += i >= SPAN && used[i] > used[i - SPAN] + SPAN * MAX_GROWTH;
    }
    g_assert_cmpint (n_grown, <=, (N_STRETCHES + 1 - SPAN) / 2);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/host/soak", test_soak);
    return g_test_run ();
}
