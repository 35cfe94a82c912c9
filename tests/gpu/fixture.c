/* A tiny shader whose every pixel is known, and checks of its results. */
#include "fixture.h"

#include "base/rect.h"
#include "gpu/buffer.h"
#include "gpu/thread.h"

#include <string.h>

#define UNTOUCHED 0xdeadbeefU
#define SUBPROCESS_TIMEOUT (120 * G_TIME_SPAN_SECOND)

const char fixture_glsl[] =
    "#version 310 es\n"
    "layout (local_size_x = 16, local_size_y = 4) in;\n"
    "layout (location = 0) uniform ivec4 piece;\n"
    "layout (std430, binding = 0) writeonly buffer Pixels { uint pixels[]; };\n"
    "layout (std430, binding = 1) writeonly buffer Marks { uint marks[]; };\n"
    "layout (std430, binding = 2) readonly buffer Seed { uint seed; };\n"
    "void main () {\n"
    "    ivec2 at = ivec2 (gl_GlobalInvocationID.xy);\n"
    "    if (at.x >= piece.z || at.y >= piece.w) return;\n"
    "    uvec2 p = uvec2 (piece.xy + at);\n"
    "    pixels[at.y * piece.z + at.x] = p.x * 40503u + p.y * 2654435761u + seed;\n"
    "    if (gl_LocalInvocationIndex == 0u && (p.x / 16u + p.y / 4u * 3u + seed) % 7u == 0u)\n"
    "        marks[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] = 1u;\n"
    "}\n";

static uint32_t
shaded_pixel (uint32_t x, uint32_t y, uint32_t seed)
{
    return x * 40503U + y * 2654435761U + seed;
}

static uint32_t
final_pixel (uint32_t x, uint32_t y, uint32_t seed)
{
    bool is_marked = (x / BLOCK_WIDTH + y / BLOCK_HEIGHT * 3 + seed) % 7 == 0;
    return is_marked ? ~shaded_pixel (x, y, seed) : shaded_pixel (x, y, seed);
}

static void
invert_blocks (const GArray *blocks, uint32_t *pixels, ptrdiff_t stride)
{
    for (guint i = 0; i < blocks->len; i++) {
        cg_rect_t block = g_array_index (blocks, cg_rect_t, i);
        g_assert_cmpint (block.x0 % BLOCK_WIDTH, ==, 0);
        g_assert_cmpint (block.y0 % BLOCK_HEIGHT, ==, 0);
        for (int y = block.y0; y < block.y1; y++)
            for (int x = block.x0; x < block.x1; x++)
                pixels[y * stride + x] = ~pixels[y * stride + x];
    }
}

cg_dispatch_t
fixture_dispatch (int width, int height, const uint32_t *seed)
{
    return (cg_dispatch_t){
        .glsl = fixture_glsl,
        .block_width = BLOCK_WIDTH,
        .block_height = BLOCK_HEIGHT,
        .width = width,
        .height = height,
        .inputs = { { seed, sizeof *seed } },
    };
}

char *
fixture_new_glsl (void)
{
    static atomic_int count;
    return g_strdup_printf ("%s// %06d\n", fixture_glsl, count++);
}

void
fixture_start (void)
{
    cg_error_t error = { 0 };
    bool started = cg_gpu_start (&error);
    g_assert_cmpstr (cg_error_message (&error), ==, "");
    g_assert_true (started);
}

static void
check_pixels (const uint32_t *pixels, int width, int height, ptrdiff_t stride, uint32_t seed)
{
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (pixels[y * stride + x] != final_pixel (x, y, seed))
                g_error ("pixel (%d, %d) of %d by %d is %08x, not %08x", x, y, width, height,
                         pixels[y * stride + x], final_pixel (x, y, seed));
}

void
fixture_check_surface (cairo_surface_t *surface, uint32_t seed)
{
    check_pixels ((const uint32_t *) cairo_image_surface_get_data (surface),
                  cairo_image_surface_get_width (surface), cairo_image_surface_get_height (surface),
                  cairo_image_surface_get_stride (surface) / 4, seed);
}

cairo_surface_t *
fixture_draw_surface_with (const char *glsl, int width, int height, uint32_t seed)
{
    cg_error_t error = { 0 };
    cg_dispatch_t dispatch = fixture_dispatch (width, height, &seed);
    dispatch.glsl = glsl;
    g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (cg_rect_t));
    dispatch.marked_blocks = blocks;
    cairo_surface_t *surface = cg_dispatch_to_surface (&dispatch, CAIRO_FORMAT_RGB24, &error);
    g_assert_cmpstr (cg_error_message (&error), ==, "");
    g_assert_cmpint (cairo_image_surface_get_format (surface), ==, CAIRO_FORMAT_RGB24);
    g_assert_cmpint (cairo_image_surface_get_width (surface), ==, width);
    g_assert_cmpint (cairo_image_surface_get_height (surface), ==, height);
    invert_blocks (blocks, (uint32_t *) cairo_image_surface_get_data (surface),
                   cairo_image_surface_get_stride (surface) / 4);
    fixture_check_surface (surface, seed);
    return surface;
}

cairo_surface_t *
fixture_draw_surface (int width, int height, uint32_t seed)
{
    return fixture_draw_surface_with (fixture_glsl, width, height, seed);
}

void
fixture_draw_into (int width, int height, uint32_t seed)
{
    /* A margin on the right and below must stay as it is. */
    int stride = width + 3, size = stride * (height + 1);
    uint32_t *pixels = g_new (uint32_t, size);
    for (int i = 0; i < size; i++)
        pixels[i] = UNTOUCHED;

    cg_error_t error = { 0 };
    cg_dispatch_t dispatch = fixture_dispatch (width, height, &seed);
    g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (cg_rect_t));
    dispatch.marked_blocks = blocks;
    bool succeeded = cg_dispatch_into (&dispatch, pixels, stride, &error);
    g_assert_cmpstr (cg_error_message (&error), ==, "");
    g_assert_true (succeeded);
    invert_blocks (blocks, pixels, stride);
    check_pixels (pixels, width, height, stride, seed);
    for (int y = 0; y <= height; y++)
        for (int x = y < height ? width : 0; x < stride; x++)
            g_assert_cmphex (pixels[y * stride + x], ==, UNTOUCHED);
    g_free (pixels);
}

void
fixture_draw_all (void)
{
    /* The seed changes, so that nothing left in a recycled buffer can pass. */
    static atomic_uint seed;
    fixture_draw_into (SMALL, seed++);
    fixture_draw_into (LARGE, seed++);
    cairo_surface_destroy (fixture_draw_surface (SMALL, seed++));
    cairo_surface_destroy (fixture_draw_surface (LARGE, seed++));
}

static void
check_error (cg_error_t *error, cgrad_status_t status, const char *glob)
{
    if (!g_pattern_match_simple (glob, cg_error_message (error)))
        g_error ("\"%s\" does not match \"%s\"", cg_error_message (error), glob);
    g_assert_cmpint (error->status, ==, status);
    cg_error_clear (error);
}

void
fixture_check_failure (const cg_dispatch_t *dispatch, cgrad_status_t status, const char *glob)
{
    cg_error_t error = { 0 };
    uint32_t *pixels = g_new (uint32_t, dispatch->width * dispatch->height);
    g_assert_false (cg_dispatch_into (dispatch, pixels, dispatch->width, &error));
    check_error (&error, status, glob);
    g_assert_null (cg_dispatch_to_surface (dispatch, CAIRO_FORMAT_ARGB32, &error));
    check_error (&error, status, glob);
    g_free (pixels);
}

static bool
do_nothing (void *unused G_GNUC_UNUSED, cg_error_t *error G_GNUC_UNUSED)
{
    return true;
}

void
fixture_settle (void)
{
    cg_error_t error = { 0 };
    g_assert_true (cg_gpu_call (do_nothing, NULL, &error));
}

static bool
free_idle (void *unused G_GNUC_UNUSED, cg_error_t *error G_GNUC_UNUSED)
{
    cg_buffer_free_idle ();
    return true;
}

void
fixture_free_idle (void)
{
    cg_error_t error = { 0 };
    g_assert_true (cg_gpu_call (free_idle, NULL, &error));
}

void
fixture_pose_as_hardware (void)
{
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.is_software = false;
    cg_gpu_override_traits (&traits);
}

static cg_gl_t real;
static GLenum raised;
static GLsizeiptr max_storage, max_data;
static atomic_int n_refusals;

static GLenum
get_raised_error (void)
{
    cg_gl.GetError = real.GetError;
    return raised;
}

void
fixture_raise (unsigned code)
{
    real.GetError = cg_gl.GetError;
    cg_gl.GetError = get_raised_error;
    raised = code;
}

static bool
has_room (GLsizeiptr size, GLsizeiptr limit)
{
    if (size > limit) {
        n_refusals++;
        fixture_raise (GL_OUT_OF_MEMORY);
    }
    return size <= limit;
}

static void
scarce_storage (GLenum target, GLsizeiptr size, const void *data, GLbitfield flags)
{
    if (has_room (size, max_storage))
        real.BufferStorageEXT (target, size, data, flags);
}

static void
scarce_data (GLenum target, GLsizeiptr size, const void *data, GLenum usage)
{
    if (has_room (size, max_data))
        real.BufferData (target, size, data, usage);
}

void
fixture_limit_memory (ptrdiff_t storage, ptrdiff_t data)
{
    fixture_free_idle ();
    if (cg_gl.BufferData != scarce_data)
        real = cg_gl;
    max_storage = storage;
    max_data = data;
    cg_gl.BufferStorageEXT = scarce_storage;
    cg_gl.BufferData = scarce_data;
}

int
fixture_count_refusals (void)
{
    return n_refusals;
}

static int
count_awake_threads (void)
{
    g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name (tasks));) {
        g_autofree char *path = g_build_filename ("/proc/self/task", name, "status", NULL);
        g_autofree char *status = NULL;
        count += g_file_get_contents (path, &status, NULL, NULL) && !strstr (status, "State:\tS");
    }
    return count;
}

pid_t
fixture_fork (void)
{
    /* The threads are not read at one instant, so once is not enough. */
    for (int n_quiet = 0; FIXTURE_HAS_ASAN && n_quiet < 3; g_usleep (G_TIME_SPAN_MILLISECOND))
        n_quiet = count_awake_threads () == 1 ? n_quiet + 1 : 0;
    pid_t child = fork ();
    g_assert_no_errno (child);
    return child;
}

bool
fixture_in_subprocess (void)
{
    if (g_test_subprocess ())
        return true;
    g_test_trap_subprocess (NULL, SUBPROCESS_TIMEOUT, 0);
    g_test_trap_assert_passed ();
    return false;
}
