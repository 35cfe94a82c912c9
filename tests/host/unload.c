/* A host that loads the shared library as a plugin may close it, or exit, at any time. */
#include <cgrad.h>
#include <dlfcn.h>
#include <glib.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>

/* Large enough for the CPU's threads, and to be the GPU's own buffer. */
#define SIZE 640
#define SUBPROCESS_TIMEOUT (120 * G_TIME_SPAN_SECOND)

static void *library;
#define CALL(name) ((__typeof__ (&(name))) dlsym (library, #name))

static atomic_int n_frames;

#ifdef __SANITIZE_ADDRESS__
/* LeakSanitizer guesses the size of a loaded library's thread-local block, and crashes if wrong. */
const char *sanitizer_options (void) __asm__("__asan_default_options");
const char *
sanitizer_options (void)
{
    return "intercept_tls_get_addr=0";
}
#endif

/* Returns true in a fresh process that has loaded the library, and false once that has ended with
 * nothing to say. */
static bool
in_quiet_host (const char *backend)
{
    if (!g_test_subprocess ()) {
        g_test_trap_subprocess (NULL, SUBPROCESS_TIMEOUT, 0);
        g_test_trap_assert_passed ();
        g_test_trap_assert_stderr ("");
        return false;
    }
    g_setenv ("CGRAD_BACKEND", backend, true);
    g_setenv ("CGRAD_THREADS", "4", true);
    library = dlopen (LIBRARY, RTLD_NOW);
    g_assert_nonnull (library);
    return true;
}

static cairo_surface_t *
render (void)
{
    cgrad_ramp_t *ramp = CALL (cgrad_ramp_parse) ("red, blue");
    cgrad_source_t *source = CALL (cgrad_source_create_linear) (1, 0, SIZE, 0, ramp);
    cairo_surface_t *image = CALL (cgrad_source_render) (source, NULL, NULL, SIZE, SIZE);
    CALL (cgrad_source_destroy) (source);
    CALL (cgrad_ramp_destroy) (ramp);
    return image;
}

static void
check_and_destroy (cairo_surface_t *image)
{
    g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
    g_assert_cmphex (*(guint32 *) cairo_image_surface_get_data (image), ==, 0xffff0000);
    cairo_surface_destroy (image);
}

/* The image's end and this thread's both run the library's code, after it is closed. */
static void *
draw_and_close (void *unused G_GNUC_UNUSED)
{
    library = library ? library : dlopen (LIBRARY, RTLD_NOW);
    cairo_surface_t *image = render ();
    g_assert_cmpint (dlclose (g_steal_pointer (&library)), ==, 0);
    check_and_destroy (image);
    return NULL;
}

static void
test_close (const void *backend)
{
    if (!in_quiet_host (backend))
        return;
    for (int i = 0; i < 3; i++)
        g_thread_join (g_thread_new ("plugin", draw_and_close, NULL));
    exit (0);
}

/* Once the exit has begun, the GPU refuses. */
static void *
draw_for_ever (void *unused G_GNUC_UNUSED)
{
    for (;; n_frames++) {
        cairo_surface_t *image = render ();
        if (cairo_surface_status (image))
            g_assert_cmpstr (CALL (cgrad_get_last_message) (NULL), ==, "the process is exiting");
        cairo_surface_destroy (image);
    }
    return NULL;
}

static void
test_exit_while_drawing (const void *backend)
{
    if (!in_quiet_host (backend))
        return;
    g_thread_unref (g_thread_new ("artist", draw_for_ever, NULL));
    while (n_frames < 3)
        g_usleep (G_TIME_SPAN_MILLISECOND);
    exit (0);
}

static void
test_exit_during_start (const void *milliseconds)
{
    if (!in_quiet_host ("gpu"))
        return;
    g_thread_unref (g_thread_new ("artist", draw_for_ever, NULL));
    g_usleep (GPOINTER_TO_INT (milliseconds) * G_TIME_SPAN_MILLISECOND);
    exit (0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/host/close/cpu", "cpu", test_close);
    g_test_add_data_func ("/host/close/gpu", "gpu", test_close);
    g_test_add_data_func ("/host/exit/while-drawing/cpu", "cpu", test_exit_while_drawing);
    g_test_add_data_func ("/host/exit/while-drawing/gpu", "gpu", test_exit_while_drawing);
    for (int delay = 0; delay < 400; delay = 3 * delay + 1) {
        g_autofree char *path = g_strdup_printf ("/host/exit/%d-ms-into-first-frame", delay);
        g_test_add_data_func (path, GINT_TO_POINTER (delay), test_exit_during_start);
    }
    return g_test_run ();
}
