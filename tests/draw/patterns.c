/* Patterns' lifetimes, laziness, and the choice of back end. */
#include "support/backends.h"
#include "support/pixels.h"

static cgrad_source_t *
create_sweep (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime, blue, red");
    return cgrad_source_create_sweep (300, 200, 0, 2 * G_PI, ramp);
}

static void
set_options (cairo_t *cr, cgrad_backend_t backend, cgrad_lazy_t lazy)
{
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, backend);
    cgrad_options_set_lazy (options, lazy);
    assert_ok (cgrad_set_options (cr, options));
}

/* It outlives all that it was made from, and is painted twice. */
static void
test_lazy_lifetime (void)
{
    cgrad_source_t *sweep = create_sweep ();
    cairo_t *maker = create_context (2100, 1300);
    set_options (maker, CGRAD_BACKEND_CPU, CGRAD_LAZY_NEVER);
    assert_ok (cgrad_paint (maker, sweep));
    g_autoptr (cairo_surface_t) expected = cairo_surface_reference (cairo_get_target (maker));

    set_options (maker, CGRAD_BACKEND_CPU, CGRAD_LAZY_ALWAYS);
    cairo_pattern_t *pattern = cgrad_pattern_create (maker, sweep);
    cgrad_source_set_matrix (sweep, &(cairo_matrix_t){ .xx = 2, .yy = 3 });
    cgrad_source_destroy (sweep);
    cairo_destroy (maker);

    g_autoptr (cairo_surface_t) recording =
        cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr (cairo_t) recorder = cairo_create (recording);
    cairo_set_source (recorder, pattern);
    cairo_paint (recorder);
    cairo_set_source_rgb (recorder, 0, 0, 0);
    cairo_pattern_destroy (pattern);

    for (int i = 0; i < 2; i++) {
        g_autoptr (cairo_t) cr = create_context (2100, 1300);
        cairo_set_source_surface (cr, recording, 0, 0);
        cairo_paint (cr);
        g_assert_cmpint (image_difference (expected, cairo_get_target (cr)), ==, 0);
    }
}

static void
test_options_outlast_restore (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_autoptr (cairo_t) cr = create_context (50, 50);
    g_assert_cmpint (cgrad_get_last_backend (cr), ==, CGRAD_BACKEND_AUTO);
    for (cgrad_backend_t backend = CGRAD_BACKEND_GPU; backend <= CGRAD_BACKEND_CPU; backend++) {
        cairo_save (cr);
        set_options (cr, backend, CGRAD_LAZY_ALWAYS);
        cairo_restore (cr);
        assert_ok (cgrad_paint (cr, sweep));
        g_assert_cmpint (cgrad_get_last_backend (cr), ==, backend);
        cairo_pattern_destroy (cgrad_pattern_create (cr, sweep));
        g_assert_cmpint (cgrad_get_last_backend (cr), ==, backend);
    }
}

static void
test_environment (void)
{
    if (skip_without_gpu ())
        return;
    if (!g_test_subprocess ()) {
        g_test_trap_subprocess (NULL, 0, 0);
        g_test_trap_assert_passed ();
        return;
    }
    g_setenv ("CGRAD_BACKEND", "GPU", TRUE);
    g_setenv ("CGRAD_THREADS", "3", TRUE);
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    cairo_surface_destroy (cgrad_source_render (sweep, NULL, NULL, 8, 8));
    g_assert_cmpint (cgrad_get_last_backend (NULL), ==, CGRAD_BACKEND_GPU);
    g_assert_true (g_str_has_suffix (cgrad_backend_describe (CGRAD_BACKEND_CPU), "3 threads"));
}

static void
test_auto_shuns_small_work_and_software (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, CGRAD_BACKEND_AUTO);
    assert_ok (cgrad_backend_start (CGRAD_BACKEND_GPU));
    g_autofree char *device = g_strdup (cgrad_backend_describe (CGRAD_BACKEND_GPU));
    int size = strstr (g_strdelimit (device, "\n", '\0'), "llvmpipe") ? 2000 : 200;

    for (int i = 0; i < 20; i++) {
        cairo_surface_destroy (cgrad_source_render (sweep, options, NULL, size, size));
        g_assert_cmpint (cgrad_get_last_backend (NULL), ==, CGRAD_BACKEND_CPU);
    }
}

static void *
render_on_thread (void *sweep)
{
    return cgrad_source_render (sweep, NULL, NULL, 900, 700);
}

static void
test_shared_by_threads (void)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_autoptr (cairo_surface_t) expected = render_on_thread (sweep);
    GThread *threads[6];
    for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
        threads[i] = g_thread_new (NULL, render_on_thread, sweep);
    for (size_t i = 0; i < G_N_ELEMENTS (threads); i++) {
        g_autoptr (cairo_surface_t) image = g_thread_join (threads[i]);
        g_assert_cmpint (image_difference (expected, image), ==, 0);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/patterns/lazy-lifetime", test_lazy_lifetime);
    g_test_add_func ("/options/outlast-restore", test_options_outlast_restore);
    g_test_add_func ("/options/environment", test_environment);
    g_test_add_func ("/backend/auto", test_auto_shuns_small_work_and_software);
    add_test_on_cpu_and_gpu ("/backend/shared-by-threads", test_shared_by_threads);
    return g_test_run ();
}
