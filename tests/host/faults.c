/* Whatever befalls the GPU, auto draws the right picture on the CPU, and `gpu` says what is wrong.
 * Each test has a process of its own, since most faults are for good. */
#include "scenes.h"

#include "../gpu/fixture.h"
#include "gpu/loader.h"
#include "gpu/thread.h"

#include <dlfcn.h>

/* Slow enough on any CPU for auto to give the GPU a try. */
#define SCENE SCENE_POLYLINE
#define SIZE 600

/* Auto looks for a GPU after 0.3 s of such frames. */
#define MAX_FRAMES 5000

static cgrad_source_t *source;
static cairo_t *expected;
static cg_gl_t real;
static atomic_int n_injected;

static bool
begin (void)
{
    if (!fixture_in_subprocess ()) {
        g_test_trap_assert_stderr ("");
        return false;
    }
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    source = scene_create (SCENE, ramp, SIZE);
    expected = scene_draw (SCENE, source, WAY_VERB, CGRAD_BACKEND_CPU, SIZE);
    return true;
}

static cairo_t *
draw (cgrad_backend_t backend)
{
    return scene_draw (SCENE, source, WAY_VERB, backend, SIZE);
}

static void
start_as_hardware (void)
{
    assert_ok (cgrad_backend_start (CGRAD_BACKEND_GPU));
    fixture_pose_as_hardware ();
    real = cg_gl;
}

/* Leaves auto in the midst of its first trials of the GPU, so that it takes that next time too. */
static void
draw_until_auto_takes_gpu (void)
{
    start_as_hardware ();
    cgrad_backend_t used = CGRAD_BACKEND_CPU;
    for (int frame = 0; used != CGRAD_BACKEND_GPU; frame++) {
        g_assert_cmpint (frame, <, MAX_FRAMES);
        g_autoptr (cairo_t) cr = draw (CGRAD_BACKEND_AUTO);
        used = cgrad_get_last_backend (cr);
        assert_drawn (cr);
        fixture_settle ();
    }
}

static void
assert_auto_takes_cpu (void)
{
    g_autoptr (cairo_t) cr = draw (CGRAD_BACKEND_AUTO);
    g_assert_cmpint (cgrad_get_last_backend (cr), ==, CGRAD_BACKEND_CPU);
    assert_same_picture (cr, expected);
}

static void
assert_gpu_refuses (cgrad_status_t status, const char *glob)
{
    for (way_t way = WAY_VERB; way < WAY_VECTORS; way++) {
        g_autoptr (cairo_t) cr = scene_draw (SCENE, source, way, CGRAD_BACKEND_GPU, SIZE);
        assert_refused (cr, status, glob);
    }
}

static void
assert_glsl_is_refused (cgrad_status_t status, const char *cause)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    g_autoptr (cgrad_source_t) shader = scene_create (SCENE_SHADER, ramp, SIZE);
    g_autoptr (cairo_t) cr = scene_draw (SCENE_SHADER, shader, WAY_VERB, CGRAD_BACKEND_AUTO, SIZE);
    g_autofree char *glob = g_strconcat ("GLSL needs EGL: ", cause, NULL);
    assert_refused (cr, status, glob);
}

static void
check_absence (const char *glob)
{
    for (int frame = 0; cg_gpu_may_be_hardware (); frame++) {
        g_assert_cmpint (frame, <, MAX_FRAMES);
        assert_auto_takes_cpu ();
    }
    assert_auto_takes_cpu ();
    assert_gpu_refuses (CGRAD_STATUS_NO_DEVICE, glob);
    assert_glsl_is_refused (CGRAD_STATUS_NO_DEVICE, glob);
    g_assert_cmpint (cgrad_backend_start (CGRAD_BACKEND_GPU), ==, CGRAD_STATUS_NO_DEVICE);
    assert_ok (cgrad_backend_start (CGRAD_BACKEND_AUTO));
}

static void
test_no_library (void)
{
    if (!begin ())
        return;
    cg_egl_library = "libEGL-absent.so.1";
    check_absence ("cannot load EGL: *libEGL-absent.so.1*");
}

static void
test_no_device (void)
{
    g_setenv ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent.json", true);
    if (begin ())
        check_absence ("no EGL device found*");
    else
        g_unsetenv ("__EGL_VENDOR_LIBRARY_FILENAMES");
}

static void
give_bad_text (GLuint shader, GLsizei count, const GLchar *const *texts G_GNUC_UNUSED,
               const GLint *lengths)
{
    const char *text = "#version 310 es\nvoid main () { misspelt = 1; }\n";
    n_injected++;
    real.ShaderSource (shader, count, &text, lengths);
}

static void
test_failed_compile (void)
{
    if (!begin ())
        return;
    start_as_hardware ();
    cg_gl.ShaderSource = give_bad_text;
    for (int frame = 0; n_injected == 0; frame++) {
        g_assert_cmpint (frame, <, MAX_FRAMES);
        assert_auto_takes_cpu ();
        fixture_settle ();
    }
    assert_auto_takes_cpu ();
    assert_gpu_refuses (CGRAD_STATUS_DEVICE_ERROR, "glCompileShader failed: *misspelt*");
    g_assert_cmpint (n_injected, ==, 1);
}

/* Either back end may be the one to find that the context has gone. */
static void
check_loss (bool auto_finds_it, const char *glob)
{
    static const char later_message[] = "the GL context was lost";
    g_assert_true (cg_gpu_is_running ());
    if (auto_finds_it) {
        assert_auto_takes_cpu ();
    } else {
        g_autoptr (cairo_t) cr = draw (CGRAD_BACKEND_GPU);
        assert_refused (cr, CGRAD_STATUS_DEVICE_ERROR, glob);
    }
    g_assert_false (cg_gpu_is_running ());

    assert_auto_takes_cpu ();
    assert_gpu_refuses (CGRAD_STATUS_DEVICE_ERROR, later_message);
    assert_glsl_is_refused (CGRAD_STATUS_DEVICE_ERROR, later_message);
    fixture_free_idle ();
}

static GLenum
report_reset (void)
{
    return GL_UNKNOWN_CONTEXT_RESET_KHR;
}

static void
test_lost_context (const void *auto_finds_it)
{
    if (!begin ())
        return;
    draw_until_auto_takes_gpu ();
    cg_gl.GetGraphicsResetStatus = report_reset;
    check_loss (auto_finds_it, "the GL context was lost: *GL_UNKNOWN_CONTEXT_RESET*");
}

static void *
find_in_egl (const char *name)
{
    return dlsym (dlopen (cg_egl_library, RTLD_LAZY), name);
}

static bool
get_display (void *display, cg_error_t *error G_GNUC_UNUSED)
{
    *(EGLDisplay *) display =
        ((PFNEGLGETCURRENTDISPLAYPROC) find_in_egl ("eglGetCurrentDisplay")) ();
    return true;
}

/* A host that asks EGL for the same device gets this very display. */
static EGLDisplay
terminate_display (void)
{
    EGLDisplay display;
    cg_error_t error = { 0 };
    g_assert_true (cg_gpu_call (get_display, &display, &error));
    g_assert_true (((PFNEGLTERMINATEPROC) find_in_egl ("eglTerminate")) (display));
    return display;
}

static void
test_terminate (const void *auto_finds_it)
{
    if (!begin ())
        return;
    draw_until_auto_takes_gpu ();
    terminate_display ();
    check_loss (auto_finds_it, "*eglTerminate*EGL_NOT_INITIALIZED");
}

static void
test_terminate_and_initialize (void)
{
    if (!begin ())
        return;
    start_as_hardware ();
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, CGRAD_BACKEND_GPU);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    g_autoptr (cgrad_source_t) linear = scene_create (SCENE_LINEAR, ramp, SIZE);
    g_autoptr (cairo_surface_t) kept = cgrad_source_render (linear, options, NULL, SIZE, SIZE);
    g_autoptr (cairo_t) copy = scene_draw (SCENE_LINEAR, linear, WAY_VERB, CGRAD_BACKEND_GPU, SIZE);

    g_assert_true (cg_egl.Initialize (terminate_display (), NULL, NULL));
    check_loss (false, "*eglTerminate*EGL_BAD_CONTEXT");

    /* The context stays current, so EGL keeps the memory of its images. */
    g_assert_cmpint (image_difference (kept, cairo_get_target (copy)), ==, 0);
}

static void
test_full_device (void)
{
    if (!begin ())
        return;
    draw_until_auto_takes_gpu ();
    fixture_limit_memory (0, 0);
    assert_auto_takes_cpu ();
    g_assert_cmpint (fixture_count_refusals (), >, 0);
    assert_gpu_refuses (CGRAD_STATUS_DEVICE_ERROR, "glBufferData failed with GL_OUT_OF_MEMORY*");

    cg_gl = real;
    g_autoptr (cairo_t) cr = draw (CGRAD_BACKEND_GPU);
    assert_drawn (cr);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/host/no-library", test_no_library);
    g_test_add_func ("/host/no-device", test_no_device);
    g_test_add_func ("/host/failed-compile", test_failed_compile);
    g_test_add_data_func ("/host/lost-context/auto", "", test_lost_context);
    g_test_add_data_func ("/host/lost-context/gpu", NULL, test_lost_context);
    g_test_add_data_func ("/host/terminate/auto", "", test_terminate);
    g_test_add_data_func ("/host/terminate/gpu", NULL, test_terminate);
    g_test_add_func ("/host/terminate/then-initialize", test_terminate_and_initialize);
    g_test_add_func ("/host/full-device", test_full_device);
    return g_test_run ();
}
