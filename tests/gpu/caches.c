/* Programs and buffers are reused, never too early, and within their bounds. */
#include "fixture.h"

#include "gpu/buffer.h"
#include "gpu/program.h"

static cg_gl_t real;
static _Atomic int n_compiles, n_programs, n_made_buffers, n_buffers;

static void
count_compile (GLuint shader)
{
    n_compiles++;
    real.CompileShader (shader);
}

static GLuint
count_create_program (void)
{
    n_programs++;
    return real.CreateProgram ();
}

static void
count_delete_program (GLuint program)
{
    n_programs -= program != 0;
    real.DeleteProgram (program);
}

static void
count_gen_buffers (GLsizei n, GLuint *names)
{
    n_made_buffers += n;
    n_buffers += n;
    real.GenBuffers (n, names);
}

static void
count_delete_buffers (GLsizei n, const GLuint *names)
{
    n_buffers -= n;
    real.DeleteBuffers (n, names);
}

static void
draw_with (const char *glsl)
{
    cairo_surface_destroy (fixture_draw_surface_with (glsl, SMALL, 5));
}

static void
test_programs (void)
{
    g_autofree char *oldest = fixture_new_glsl ();
    g_autofree char *copy = g_strdup (fixture_glsl);
    draw_with (oldest);
    draw_with (fixture_glsl);

    n_compiles = 0;
    for (int i = 0; i < CG_MAX_PROGRAMS; i++) {
        g_autofree char *glsl = fixture_new_glsl ();
        draw_with (glsl);
        draw_with (copy);
    }
    g_assert_cmpint (n_compiles, ==, CG_MAX_PROGRAMS);
    g_assert_cmpint (n_programs, ==, CG_MAX_PROGRAMS);
    g_assert_cmpint (cg_program_peek (oldest), ==, CG_PROGRAM_UNKNOWN);
    draw_with (oldest);
}

static void
test_frames_reuse_buffers (void)
{
    fixture_draw_all ();
    n_made_buffers = 0;
    fixture_draw_all ();
    g_assert_cmpint (n_made_buffers, ==, 0);
}

static void
test_kept_surfaces (void)
{
    cairo_surface_t *large[4], *small[4];
    for (int i = 0; i < 4; i++) {
        large[i] = fixture_draw_surface (LARGE, 1000 + i);
        small[i] = fixture_draw_surface (SMALL, 2000 + i);
        fixture_draw_all ();
    }

    /* Only large surfaces are the GPU's own buffers. */
    fixture_free_idle ();
    g_assert_cmpint (n_buffers, ==, cg_gpu_traits ()->has_buffer_storage ? 4 : 0);

    for (int i = 0; i < 4; i++) {
        fixture_check_surface (large[i], 1000 + i);
        fixture_check_surface (small[i], 2000 + i);
        cairo_surface_destroy (large[i]);
        cairo_surface_destroy (small[i]);
    }
    fixture_free_idle ();
    g_assert_cmpint (n_buffers, ==, 0);
}

static void
paint (cairo_surface_t *target, cairo_surface_t *source)
{
    cairo_t *cr = cairo_create (target);
    cairo_set_source_surface (cr, source, 0, 0);
    cairo_paint (cr);
    cairo_destroy (cr);
}

static void
test_recording_outlives_surface (void)
{
    cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
    cairo_surface_t *surface = fixture_draw_surface (LARGE, 0x123456);
    paint (recording, surface);
    cairo_surface_destroy (surface);
    fixture_draw_all ();

    cairo_surface_t *replay = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
    paint (replay, recording);
    g_assert_cmphex (*(uint32_t *) cairo_image_surface_get_data (replay) & 0xffffff, ==, 0x123456);
    cairo_surface_destroy (replay);
    cairo_surface_destroy (recording);
}

static void
test_idle_buffers_go (void)
{
    cairo_surface_t *surfaces[CG_MAX_IDLE_BUFFERS + 4];
    for (size_t i = 0; i < G_N_ELEMENTS (surfaces); i++)
        surfaces[i] = fixture_draw_surface (LARGE, 1);
    for (size_t i = 0; i < G_N_ELEMENTS (surfaces); i++)
        cairo_surface_destroy (surfaces[i]);
    fixture_settle ();
    g_assert_cmpint (n_buffers, <=, CG_MAX_IDLE_BUFFERS);

    gint64 deadline = g_get_monotonic_time () + 30 * CG_BUFFER_IDLE_TIME;
    while (n_buffers > 0 && g_get_monotonic_time () < deadline)
        g_usleep (50 * G_TIME_SPAN_MILLISECOND);
    g_assert_cmpint (n_buffers, ==, 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    fixture_start ();
    real = cg_gl;
    cg_gl.CompileShader = count_compile;
    cg_gl.CreateProgram = count_create_program;
    cg_gl.DeleteProgram = count_delete_program;
    cg_gl.GenBuffers = count_gen_buffers;
    cg_gl.DeleteBuffers = count_delete_buffers;

    g_test_add_func ("/caches/programs", test_programs);
    g_test_add_func ("/caches/frames-reuse-buffers", test_frames_reuse_buffers);
    g_test_add_func ("/caches/kept-surfaces", test_kept_surfaces);
    g_test_add_func ("/caches/recording-outlives-surface", test_recording_outlives_surface);
    g_test_add_func ("/caches/idle-buffers-go", test_idle_buffers_go);
    return g_test_run ();
}
