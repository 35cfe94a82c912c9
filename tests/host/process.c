/* cgrad's threads leave the host's children and signals alone. */
#define _GNU_SOURCE
#include "scenes.h"

#include "../gpu/fixture.h"
#include "base/pool.h"
#include "gpu/context.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define SIZE 72
#define CHILD_SECONDS 100

static cgrad_source_t *sources[N_SCENES];

/* The last of each row is large enough for threads. */
static cairo_t *pictures[N_SCENES][N_WAYS + 1];

static cairo_t *
draw (scene_t scene, int column, cgrad_backend_t backend)
{
    return scene_draw (scene, sources[scene], column % N_WAYS, backend,
                       column < N_WAYS ? SIZE : THREADED_SIZE);
}

static void
draw_as_child (void)
{
    for (scene_t scene = 0; scene < N_SCENES; scene++) {
        for (int column = 0; column <= N_WAYS; column++) {
            g_autoptr (cairo_t) cr = draw (scene, column, CGRAD_BACKEND_AUTO);
            if (scene_has_glsl (scene))
                assert_refused (cr, CGRAD_STATUS_NO_DEVICE, "GLSL needs EGL: *forked child");
            else
                assert_same_picture (cr, pictures[scene][column]);
        }
        g_autoptr (cairo_t) cr = draw (scene, WAY_VERB, CGRAD_BACKEND_GPU);
        assert_refused (cr, CGRAD_STATUS_NO_DEVICE, "*forked child");
    }
    g_assert_cmpint (cgrad_source_prepare (sources[SCENE_SHADER]), ==, CGRAD_STATUS_NO_DEVICE);
}

static void
exit_as_child (void)
{
    if (FIXTURE_HAS_ASAN)
        _exit (0); /* What the parent's threads hold would count as leaks. */
    exit (0);
}

static void
assert_child_succeeds (pid_t child)
{
    int status;
    g_assert_cmpint (waitpid (child, &status, 0), ==, child);
    g_assert_cmpint (status, ==, 0);
}

static void
test_fork (void)
{
    if (!fixture_in_subprocess ()) {
        g_test_trap_assert_stderr ("");
        return;
    }
    cg_pool_set_threads (4);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    for (scene_t scene = 0; scene < N_SCENES; scene++) {
        sources[scene] = scene_create (scene, ramp, SIZE);
        for (int column = 0; column <= N_WAYS; column++)
            pictures[scene][column] = draw (scene, column, CGRAD_BACKEND_CPU);
    }

    pid_t child = fixture_fork ();
    if (child == 0) {
        alarm (CHILD_SECONDS);
        draw_as_child ();
        exit_as_child ();
    }
    for (scene_t scene = 0; scene < N_SCENES; scene++)
        cairo_destroy (draw (scene, N_WAYS, CGRAD_BACKEND_GPU));
    assert_child_succeeds (child);

    g_autoptr (cairo_t) cr = draw (SCENE_SHADER, WAY_VERB, CGRAD_BACKEND_AUTO);
    assert_same_picture (cr, pictures[SCENE_SHADER][WAY_VERB]);
}

/* As a worker of Python's multiprocessing does. */
static void
run_glsl_in_child (void)
{
    pid_t child = fixture_fork ();
    if (child != 0) {
        assert_child_succeeds (child);
        return;
    }
    alarm (CHILD_SECONDS);
    g_autoptr (cgrad_source_t) shader = cgrad_source_create_shader (
        "void main () { gl_FragColor = vec4 (1, 0, 1, 1); }", SIZE, SIZE);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (shader, NULL, NULL, SIZE, SIZE);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    g_assert_cmphex (*(uint32_t *) cairo_image_surface_get_data (image), ==, 0xffff00ff);
    exit_as_child ();
}

static void
test_fork_before_egl (const void *looks_for_hardware)
{
    if (!fixture_in_subprocess ()) {
        g_test_trap_assert_stderr ("");
        return;
    }
    cg_pool_set_threads (4);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    sources[SCENE_LINEAR] = scene_create (SCENE_LINEAR, ramp, SIZE);
    cairo_destroy (draw (SCENE_LINEAR, N_WAYS, CGRAD_BACKEND_AUTO));

    /* What auto does after much drawing. With a GPU, that does start EGL. */
    if (looks_for_hardware) {
        cg_dispatch_is_warm (fixture_glsl);
        fixture_settle ();
        if (cg_context_has_started_driver ())
            return;
    }
    run_glsl_in_child ();
    run_glsl_in_child ();
    assert_ok (cgrad_backend_start (CGRAD_BACKEND_GPU));
}

/* The daemon is a grandchild, whose status comes to us once its parent has gone. */
static void
test_daemon (void)
{
    if (!fixture_in_subprocess ()) {
        g_test_trap_assert_stderr ("");
        return;
    }
    g_assert_no_errno (prctl (PR_SET_CHILD_SUBREAPER, 1));
    if (fork () == 0) {
        g_assert_cmpint (cgrad_backend_start (CGRAD_BACKEND_GPU), ==, CGRAD_STATUS_SUCCESS);
        pid_t parent = getpid ();
        if (fixture_fork () == 0) {
            alarm (CHILD_SECONDS);
            while (getppid () == parent)
                g_usleep (G_TIME_SPAN_MILLISECOND);
        }
        exit_as_child ();
    }
    for (int i = 0, status; i < 2; i++) {
        g_assert_no_errno (wait (&status));
        g_assert_cmpint (status, ==, 0);
    }
}

/* A signal that the host blocks, to wait for it, would go to any thread that does not, and kill. */
static void
test_signal_reaches_host (void)
{
    if (!fixture_in_subprocess ())
        return;
    cg_pool_set_threads (4);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    sources[SCENE_LINEAR] = scene_create (SCENE_LINEAR, ramp, SIZE);
    cairo_destroy (draw (SCENE_LINEAR, N_WAYS, CGRAD_BACKEND_CPU));
    cairo_destroy (draw (SCENE_LINEAR, WAY_VERB, CGRAD_BACKEND_GPU));

    sigset_t wanted, before;
    sigemptyset (&wanted);
    sigaddset (&wanted, SIGTERM);
    pthread_sigmask (SIG_BLOCK, &wanted, &before);
    g_assert_false (sigismember (&before, SIGTERM));
    g_assert_no_errno (kill (getpid (), SIGTERM));
    g_assert_cmpint (sigwaitinfo (&wanted, NULL), ==, SIGTERM);
}

/* musl gives threads a small stack. This one is too small for any kernel. */
static void
test_small_default_stack (void)
{
    if (!fixture_in_subprocess ())
        return;
    size_t size = 32 << 10;
    pthread_attr_t attributes;
    pthread_attr_init (&attributes);
    pthread_attr_setstacksize (&attributes, MAX (size, (size_t) PTHREAD_STACK_MIN));
    pthread_attr_getstacksize (&attributes, &size);
    g_assert_cmpint (pthread_setattr_default_np (&attributes), ==, 0);

    cg_pool_set_threads (4);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    sources[SCENE_SWEEP] = scene_create (SCENE_SWEEP, ramp, SIZE);
    for (int i = 0; i < 50; i++) {
        g_autoptr (cairo_t) cr = draw (SCENE_SWEEP, N_WAYS, CGRAD_BACKEND_CPU);
        assert_drawn (cr);
    }

    size_t size_after;
    pthread_getattr_default_np (&attributes);
    pthread_attr_getstacksize (&attributes, &size_after);
    g_assert_cmpuint (size_after, ==, size);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/host/fork", test_fork);
    g_test_add_data_func ("/host/fork-before-egl/after-threads", NULL, test_fork_before_egl);
    g_test_add_data_func ("/host/fork-before-egl/after-search", "", test_fork_before_egl);
    g_test_add_func ("/host/daemon", test_daemon);
    g_test_add_func ("/host/signal", test_signal_reaches_host);
    g_test_add_func ("/host/small-default-stack", test_small_default_stack);
    return g_test_run ();
}
