/* The least device that OpenGL ES 3.1 allows, and a process that runs out of memory. */
#include "scenes.h"

#include "../gpu/fixture.h"
#include "base/pool.h"
#include "gpu/loader.h"

#include <sys/resource.h>
#include <unistd.h>

#define SIZE 150

/* An image of 256 MB, with room for a quarter of that. */
#define HUGE_SIZE 8192
#define SPARE_MEMORY (64 << 20)

static cg_gl_t real;

static cairo_t *
draw_on_device (scene_t scene, const cg_gpu_traits_t *traits)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_NONE);
    g_autoptr (cgrad_source_t) source = scene_create (scene, ramp, SIZE);
    cg_gpu_override_traits (traits);
    cairo_t *cr = scene_draw (scene, source, WAY_VERB, CGRAD_BACKEND_GPU, SIZE);
    cg_gpu_override_traits (NULL);
    return cr;
}

static void
test_no_fragment_storage (void)
{
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.has_compute_quads = false;
    traits.max_fragment_blocks = 0;
    g_autoptr (cairo_t) compute = draw_on_device (SCENE_SHADER, &traits);
    assert_drawn (compute);
    g_autoptr (cairo_t) fragment = draw_on_device (SCENE_SHADED, &traits);
    assert_refused (fragment, CGRAD_STATUS_TOO_LARGE,
                    "*GL_MAX_FRAGMENT_SHADER_STORAGE_BLOCKS allows 0");
}

static void
test_small_textures (void)
{
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.max_texture_side = 2048;
    g_autoptr (cairo_t) cr = draw_on_device (SCENE_SHADER, &traits);
    assert_refused (cr, CGRAD_STATUS_TOO_LARGE, "*GL_MAX_TEXTURE_SIZE allows 2048 a side");
}

static void
test_no_border (void)
{
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.has_border_clamp = false;
    g_autoptr (cairo_t) cr = draw_on_device (SCENE_SHADER, &traits);
    assert_refused (cr, CGRAD_STATUS_DEVICE_ERROR, "*needs GL_EXT_texture_border_clamp*");
}

static void
clamp_viewport (GLint x, GLint y, GLsizei width, GLsizei height)
{
    int limit = cg_gpu_traits ()->max_viewport_side;
    real.Viewport (x, y, MIN (width, limit), MIN (height, limit));
}

static void
test_small_viewport (void)
{
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.has_compute_quads = false;
    traits.max_viewport_side = SIZE;
    cg_gl.Viewport = clamp_viewport;
    g_autoptr (cairo_t) cr = draw_on_device (SCENE_SHADED, &traits);
    cg_gl = real;
    g_autoptr (cairo_t) expected = draw_on_device (SCENE_SHADED, NULL);
    assert_same_picture (cr, expected);
}

/* shaders/common.glsl declares 32 bytes, and then an array of 16 each. */
static void
check_scene_range (GLenum target, GLuint index, GLuint buffer, GLintptr offset, GLsizeiptr size)
{
    if (index == 2)
        g_assert_cmpint (size, >=, 48);
    real.BindBufferRange (target, index, buffer, offset, size);
}

static void
test_scene_fills_its_block (void)
{
    cg_gl.BindBufferRange = check_scene_range;
    g_autoptr (cairo_t) cr = draw_on_device (SCENE_SHADER, NULL);
    cg_gl = real;
    assert_drawn (cr);
}

static bool
in_plain_subprocess (void)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    g_test_skip ("a sanitizer needs address space of its own");
    return false;
#else
    return fixture_in_subprocess ();
#endif
}

static void
limit_address_space (rlim_t spare)
{
    g_autofree char *pages = NULL;
    g_assert_true (g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL));
    struct rlimit limit;
    g_assert_no_errno (getrlimit (RLIMIT_AS, &limit));
    limit.rlim_cur = g_ascii_strtoull (pages, NULL, 10) * sysconf (_SC_PAGESIZE) + spare;
    g_assert_no_errno (setrlimit (RLIMIT_AS, &limit));
}

static void
test_no_memory (const void *backend)
{
    if (!in_plain_subprocess ())
        return;
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    g_autoptr (cgrad_source_t) source = scene_create (SCENE_LINEAR, ramp, SIZE);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, GPOINTER_TO_INT (backend));
    g_autoptr (cairo_surface_t) before = cgrad_source_render (source, options, NULL, SIZE, SIZE);

    limit_address_space (SPARE_MEMORY);
    g_autoptr (cairo_surface_t) huge =
        cgrad_source_render (source, options, NULL, HUGE_SIZE, HUGE_SIZE);
    g_assert_cmpint (cairo_surface_status (huge), !=, CAIRO_STATUS_SUCCESS);
    g_assert_cmpint (cgrad_get_last_status (NULL), ==, CGRAD_STATUS_NO_MEMORY);
    g_assert_true (g_pattern_match_simple ("*memory*", cgrad_get_last_message (NULL)));

    g_autoptr (cairo_surface_t) after = cgrad_source_render (source, options, NULL, SIZE, SIZE);
    g_assert_cmpint (image_difference (before, after), ==, 0);
}

/* There is room for the picture, but not for the stacks of so many threads. */
static void
test_no_room_for_threads (void)
{
    if (!in_plain_subprocess ())
        return;
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (SCENE_RAMP);
    g_autoptr (cgrad_source_t) source = scene_create (SCENE_SWEEP, ramp, THREADED_SIZE);
    cg_pool_set_threads (1);
    g_autoptr (cairo_t) expected =
        scene_draw (SCENE_SWEEP, source, WAY_VERB, CGRAD_BACKEND_CPU, THREADED_SIZE);

    cg_pool_set_threads (64);
    limit_address_space (SPARE_MEMORY / 4);
    g_autoptr (cairo_t) cr =
        scene_draw (SCENE_SWEEP, source, WAY_VERB, CGRAD_BACKEND_CPU, THREADED_SIZE);
    assert_same_picture (cr, expected);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    fixture_start ();
    real = cg_gl;
    g_test_add_func ("/host/device/no-fragment-storage", test_no_fragment_storage);
    g_test_add_func ("/host/device/small-textures", test_small_textures);
    g_test_add_func ("/host/device/no-border", test_no_border);
    g_test_add_func ("/host/device/small-viewport", test_small_viewport);
    g_test_add_func ("/host/device/scene-fills-its-block", test_scene_fills_its_block);
    g_test_add_data_func ("/host/no-memory/auto", GINT_TO_POINTER (CGRAD_BACKEND_AUTO),
                          test_no_memory);
    g_test_add_data_func ("/host/no-memory/gpu", GINT_TO_POINTER (CGRAD_BACKEND_GPU),
                          test_no_memory);
    g_test_add_func ("/host/no-memory/for-threads", test_no_room_for_threads);
    return g_test_run ();
}
