/* The GPU thread in its host's process: starting, signals, fork and exit. */
#include "fixture.h"

#include "gpu/exit.h"
#include "gpu/loader.h"
#include "gpu/thread.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

/* EGL gives no version for a display that is not initialised. */
static void
check_software_is_untouched (void)
{
    EGLDeviceEXT devices[64];
    EGLint count;
    g_assert_true (cg_egl.QueryDevicesEXT (G_N_ELEMENTS (devices), devices, &count));
    for (int i = 0; i < count; i++) {
        const char *extensions = cg_egl.QueryDeviceStringEXT (devices[i], EGL_EXTENSIONS);
        if (cg_has_extension (extensions, "EGL_MESA_device_software"))
            g_assert_null (cg_egl.QueryString (
                cg_egl.GetPlatformDisplayEXT (EGL_PLATFORM_DEVICE_EXT, devices[i], NULL),
                EGL_VERSION));
    }
}

static void
test_background_start (void)
{
    if (!fixture_in_subprocess ())
        return;
    g_assert_false (cg_gpu_is_running ());
    g_assert_false (cg_dispatch_is_warm (fixture_glsl));
    fixture_settle ();
    bool found_hardware = cg_gpu_is_running ();
    g_assert_cmpint (cg_dispatch_is_warm (fixture_glsl), ==, found_hardware);
    check_software_is_untouched ();

    fixture_draw_all ();
    g_assert_true (cg_gpu_is_running ());
    g_assert_cmpint (cg_gpu_traits ()->is_software, ==, !found_hardware);
    g_assert_cmpint (cg_dispatch_is_warm (fixture_glsl), ==, found_hardware);
}

static bool
get_signal_mask (void *mask, cg_error_t *error G_GNUC_UNUSED)
{
    return pthread_sigmask (SIG_BLOCK, NULL, mask) == 0;
}

static void
test_signals (void)
{
    if (!fixture_in_subprocess ())
        return;
    sigset_t mask;
    sigemptyset (&mask);
    pthread_sigmask (SIG_SETMASK, &mask, NULL);

    cg_error_t error = { 0 };
    g_assert_true (cg_gpu_call (get_signal_mask, &mask, &error));
    g_assert_true (sigismember (&mask, SIGINT) && sigismember (&mask, SIGCHLD));
    g_assert_false (sigismember (&mask, SIGSEGV));
    g_assert_true (get_signal_mask (&mask, &error));
    g_assert_false (sigismember (&mask, SIGINT));
}

static void *
draw_until_refused (void *count)
{
    static uint32_t pixels[1024 * 256];
    uint32_t seed = 1;
    cg_error_t error = { 0 };
    cg_dispatch_t dispatch = fixture_dispatch (1024, 256, &seed);
    while (cg_dispatch_into (&dispatch, pixels, dispatch.width, &error))
        ++*(atomic_int *) count;
    g_assert_cmpstr (error.message, ==, "the process is exiting");
    cg_error_clear (&error);
    return NULL;
}

static void
keep_gpu_busy (void)
{
    static atomic_int count;
    g_thread_unref (g_thread_new ("busy", draw_until_refused, &count));
    while (count < 2)
        g_usleep (G_TIME_SPAN_MILLISECOND);
}

static void
test_fork (void)
{
    if (!fixture_in_subprocess ())
        return;
    uint32_t seed = 8;
    cairo_surface_t *kept = fixture_draw_surface (LARGE, seed);
    if (!FIXTURE_HAS_ASAN)
        keep_gpu_busy ();

    for (int i = 0; i < 10; i++) {
        pid_t child = fixture_fork ();
        if (child == 0) {
            alarm (60);
            cg_dispatch_t dispatch = fixture_dispatch (SMALL, &seed);
            fixture_check_failure (&dispatch, CGRAD_STATUS_NO_DEVICE, "*forked child");
            g_assert_false (cg_gpu_is_running ());
            g_assert_false (cg_dispatch_is_warm (fixture_glsl));
            g_assert_true (g_str_has_suffix (cg_gpu_describe (), "forked child"));
            cairo_surface_destroy (kept);
            _exit (0);
        }
        int status;
        g_assert_cmpint (waitpid (child, &status, 0), ==, child);
        g_assert_cmpint (status, ==, 0);
    }
    fixture_draw_all ();
    fixture_check_surface (kept, seed);
    cairo_surface_destroy (kept);
}

static bool
in_quiet_subprocess (void)
{
    if (fixture_in_subprocess ())
        return true;
    g_test_trap_assert_stderr ("");
    return false;
}

static bool
start_any_device (void *unused G_GNUC_UNUSED, cg_error_t *error)
{
    return cg_gpu_open (true, error);
}

static void
test_exit_during_start (const void *milliseconds)
{
    if (!in_quiet_subprocess ())
        return;
    cg_gpu_post (start_any_device, NULL);
    g_usleep (GPOINTER_TO_INT (milliseconds) * G_TIME_SPAN_MILLISECOND);
    exit (0);
}

static void
test_exit_while_busy (void)
{
    if (!in_quiet_subprocess ())
        return;
    keep_gpu_busy ();
    exit (0);
}

static atomic_bool is_inside_driver;

static void
driver_exit_handler (void)
{
    g_assert_false (is_inside_driver);
}

/* Registers a handler after any of ours, and stays busy, as a driver does when it starts. */
static bool
act_as_driver (void *unused G_GNUC_UNUSED, cg_error_t *error G_GNUC_UNUSED)
{
    atexit (driver_exit_handler);
    is_inside_driver = true;
    g_usleep (100 * G_TIME_SPAN_MILLISECOND);
    is_inside_driver = false;
    return true;
}

static void *
start_driver (void *then_exit)
{
    cg_gpu_post (act_as_driver, NULL);
    while (!is_inside_driver && cg_gpu_has_posted_task ())
        g_thread_yield ();
    if (then_exit)
        exit (0);
    return NULL;
}

static void
test_exit_handler_order (const void *from_worker)
{
    if (!in_quiet_subprocess ())
        return;
    g_thread_join (g_thread_new ("worker", start_driver, GINT_TO_POINTER (from_worker != NULL)));
    exit (0);
}

static void
print_driver (void)
{
    printf ("driver ");
}

static void
print_child (void)
{
    printf ("child ");
}

static void
test_exit_of_child (void)
{
    if (!fixture_in_subprocess ()) {
        g_test_trap_assert_stdout ("child parent driver ");
        return;
    }
    fixture_start ();
    atexit (print_driver);
    cg_exit_stop_children_short ();
    cg_exit_take_lead ();

    pid_t child = fixture_fork ();
    if (child == 0) {
        atexit (print_child);
        exit (7);
    }
    int status;
    g_assert_cmpint (waitpid (child, &status, 0), ==, child);
    g_assert_true (WIFEXITED (status));
    g_assert_cmpint (WEXITSTATUS (status), ==, 7);
    printf ("parent ");
    exit (0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/process/background-start", test_background_start);
    g_test_add_func ("/process/signals", test_signals);
    g_test_add_func ("/process/fork", test_fork);
    g_test_add_func ("/process/exit/of-child", test_exit_of_child);
    g_test_add_func ("/process/exit/while-busy", test_exit_while_busy);
    g_test_add_data_func ("/process/exit/order-from-main", NULL, test_exit_handler_order);
    g_test_add_data_func ("/process/exit/order-from-worker", "", test_exit_handler_order);
    for (int delay = 0; delay < 400; delay = 3 * delay + 1) {
        g_autofree char *path = g_strdup_printf ("/process/exit/%d-ms-into-start", delay);
        g_test_add_data_func (path, GINT_TO_POINTER (delay), test_exit_during_start);
    }
    return g_test_run ();
}
