/* Each failure is survived or named, and leaves the device as usable as it can be. */
#include "fixture.h"

#include "gpu/loader.h"

#include <string.h>

static const uint32_t seed = 3;
static cg_gl_t real;

static void
start_and_save (void)
{
    fixture_start ();
    fixture_free_idle ();
    real = cg_gl;
}

static void
test_compile_failure (void)
{
    cg_dispatch_t dispatch = fixture_dispatch (SMALL, &seed);
    dispatch.glsl = "#version 310 es\n"
                    "layout (local_size_x = 1) in;\n"
                    "void main () { misspelt = 1; }\n";
    fixture_check_failure (&dispatch, CGRAD_STATUS_DEVICE_ERROR,
                           "glCompileShader failed: *3*misspelt*");
    dispatch.glsl = "#version 310 es\n"
                    "layout (local_size_x = 1) in;\n";
    fixture_check_failure (&dispatch, CGRAD_STATUS_DEVICE_ERROR, "gl* failed: ?*");
    fixture_draw_all ();
}

static void
dispatch_too_many (GLuint x, GLuint y G_GNUC_UNUSED, GLuint z)
{
    real.DispatchCompute (x, G_MAXUINT, z);
}

static void
dispatch_badly_later (GLuint x, GLuint y, GLuint z)
{
    static int count;
    (++count % 3 ? real.DispatchCompute : dispatch_too_many) (x, y, z);
}

static void
test_failing_call (void)
{
    static const char message[] = "glDispatchCompute failed with GL_INVALID_VALUE (0x0501)";
    start_and_save ();
    cg_dispatch_t dispatch = fixture_dispatch (LARGE, &seed);
    cg_gl.DispatchCompute = dispatch_too_many;
    fixture_check_failure (&dispatch, CGRAD_STATUS_DEVICE_ERROR, message);

    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.max_groups_y = 16;
    cg_gpu_override_traits (&traits);
    cg_gl.DispatchCompute = dispatch_badly_later;
    fixture_check_failure (&dispatch, CGRAD_STATUS_DEVICE_ERROR, message);

    cg_gl = real;
    cg_gpu_override_traits (NULL);
    fixture_draw_all ();
}

static void
test_failed_allocations (void)
{
    start_and_save ();
    fixture_limit_memory (0, G_MAXINT);
    fixture_draw_all ();
    fixture_limit_memory (100000, 100000);
    fixture_draw_all ();

    fixture_limit_memory (0, 0);
    cg_dispatch_t dispatch = fixture_dispatch (LARGE, &seed);
    fixture_check_failure (&dispatch, CGRAD_STATUS_DEVICE_ERROR,
                           "glBufferData failed with GL_OUT_OF_MEMORY*");
    dispatch.inputs[0].data = NULL;
    fixture_check_failure (&dispatch, CGRAD_STATUS_DEVICE_ERROR,
                           "glBufferData failed with GL_OUT_OF_MEMORY*");
    cg_gl = real;
    fixture_draw_all ();
}

static GLenum
report_reset (void)
{
    return GL_INNOCENT_CONTEXT_RESET_KHR;
}

static void
finish_and_lose (void)
{
    real.Finish ();
    fixture_raise (GL_CONTEXT_LOST_KHR);
}

static void
test_lost_context (const void *by_error_flag)
{
    if (!fixture_in_subprocess ())
        return;
    start_and_save ();
    fixture_pose_as_hardware ();
    cairo_surface_t *kept = fixture_draw_surface (LARGE, seed);
    g_assert_true (cg_dispatch_is_warm (fixture_glsl));

    if (by_error_flag)
        cg_gl.Finish = finish_and_lose;
    else
        cg_gl.GetGraphicsResetStatus = report_reset;
    cg_error_t error = { 0 };
    cg_dispatch_t dispatch = fixture_dispatch (LARGE, &seed);
    g_assert_null (cg_dispatch_to_surface (&dispatch, CAIRO_FORMAT_ARGB32, &error));
    g_assert_nonnull (
        strstr (error.message, by_error_flag ? "GL_CONTEXT_LOST" : "GL_INNOCENT_CONTEXT_RESET"));
    cg_error_clear (&error);

    /* A driver reports a reset only for a while, but the context stays lost. */
    cg_gl = real;
    fixture_check_failure (&dispatch, CGRAD_STATUS_DEVICE_ERROR, "the GL context was lost");
    g_assert_false (cg_dispatch_is_warm (fixture_glsl));
    g_assert_false (cg_gpu_is_running ());
    g_assert_cmpstr (cg_gpu_describe (), ==, "the GL context was lost");
    cairo_surface_destroy (kept);
}

static void
check_no_device (const char *glob)
{
    g_assert_false (cg_dispatch_is_warm (fixture_glsl));
    cg_error_t error = { 0 };
    g_assert_false (cg_gpu_start (&error));
    g_assert_cmpstr (cg_gpu_describe (), ==, error.message);
    cg_error_clear (&error);

    cg_dispatch_t dispatch = fixture_dispatch (SMALL, &seed);
    fixture_check_failure (&dispatch, CGRAD_STATUS_NO_DEVICE, glob);
    g_assert_false (cg_gpu_is_running ());
    g_assert_false (cg_dispatch_is_warm (fixture_glsl));
}

static void
test_no_library (void)
{
    if (!fixture_in_subprocess ())
        return;
    cg_egl_library = "libEGL-absent.so.1";
    check_no_device ("cannot load EGL: *libEGL-absent.so.1*");
}

static void
test_no_device (void)
{
    if (!fixture_in_subprocess ())
        return;
    g_setenv ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nonexistent.json", true);
    check_no_device ("no EGL device found*");
}

static void
test_warming (void)
{
    fixture_start ();
    fixture_pose_as_hardware ();
    g_autofree char *glsl = fixture_new_glsl ();
    g_assert_false (cg_dispatch_is_warm (glsl));
    g_assert_false (cg_dispatch_is_warm ("not GLSL"));
    fixture_settle ();
    g_assert_true (cg_dispatch_is_warm (glsl));

    /* A bad shader is not tried again at every frame, which would keep the others cold. */
    g_assert_false (cg_dispatch_is_warm ("not GLSL"));
    fixture_settle ();
    g_assert_false (cg_dispatch_is_warm ("not GLSL"));
    g_assert_true (cg_dispatch_is_warm (glsl));
    cg_gpu_override_traits (NULL);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/faults/compile", test_compile_failure);
    g_test_add_func ("/faults/compile-in-background", test_warming);
    g_test_add_func ("/faults/failing-call", test_failing_call);
    g_test_add_func ("/faults/failed-allocations", test_failed_allocations);
    g_test_add_data_func ("/faults/lost-context/reset-status", NULL, test_lost_context);
    g_test_add_data_func ("/faults/lost-context/error-flag", "", test_lost_context);
    g_test_add_func ("/faults/no-library", test_no_library);
    g_test_add_func ("/faults/no-device", test_no_device);
    return g_test_run ();
}
