/* Dispatches give the right pixels, however the device's limits cut them up. */
#include "fixture.h"

#include "gpu/loader.h"

#include <string.h>

static PFNGLDISPATCHCOMPUTEPROC real_dispatch;
static PFNGLBINDBUFFERRANGEPROC real_bind;
static int n_pieces;

/* The real device would let a breach of the lowered limits pass. */
static void
strict_dispatch (GLuint x, GLuint y, GLuint z)
{
    g_assert_cmpint (x, <=, cg_gpu_traits ()->max_groups_x);
    g_assert_cmpint (y, <=, cg_gpu_traits ()->max_groups_y);
    n_pieces++;
    real_dispatch (x, y, z);
}

static void
strict_bind (GLenum target, GLuint index, GLuint buffer, GLintptr offset, GLsizeiptr size)
{
    g_assert_cmpuint (size, <=, cg_gpu_traits ()->max_block_size);
    g_assert_cmpuint (offset + size, <=, cg_gpu_traits ()->max_buffer_size);
    g_assert_cmpuint (offset % cg_gpu_traits ()->offset_alignment, ==, 0);
    real_bind (target, index, buffer, offset, size);
}

static void
test_sizes (void)
{
    static const int sizes[][2] = { { 1, 1 },     { 16, 4 },    { 17, 5 }, { 1, 3000 },
                                    { 32767, 9 }, { 512, 512 }, { 0, 5 },  { 5, 0 } };
    for (size_t i = 0; i < G_N_ELEMENTS (sizes); i++) {
        fixture_draw_into (sizes[i][0], sizes[i][1], 7);
        cairo_surface_destroy (fixture_draw_surface (sizes[i][0], sizes[i][1], 14));
    }
}

static void
test_staging_is_bounded (void)
{
    n_pieces = 0;
    fixture_draw_into (2500, 1801, 1);
    g_assert_cmpint (n_pieces, >=, 3);
}

static void
test_without_extension (void)
{
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    PFNGLBUFFERSTORAGEEXTPROC storage = g_steal_pointer (&cg_gl.BufferStorageEXT);
    traits.has_buffer_storage = false;
    cg_gpu_override_traits (&traits);
    fixture_free_idle ();
    fixture_draw_all ();
    fixture_draw_all ();
    cg_gl.BufferStorageEXT = storage;
    cg_gpu_override_traits (NULL);
}

static void
test_lowered_limits (void)
{
    static const cg_gpu_traits_t cases[] = {
        { .max_block_size = 300000 },
        { .max_block_size = 300000, .offset_alignment = 256 },
        { .max_block_size = 300000, .offset_alignment = 4096 }, /* No band is aligned. */
        { .max_block_size = 9000 },                             /* Less than a row of blocks. */
        { .max_buffer_size = 200000 },
        { .max_groups_x = 5 },
        { .max_groups_y = 17 },
        { .max_groups_x = 6, .max_groups_y = 7 },
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
        const cg_gpu_traits_t *lower = &cases[i / 2];
        cg_gpu_traits_t traits = *cg_gpu_traits ();
#define APPLY(field) traits.field = lower->field ? lower->field : traits.field
        APPLY (max_block_size);
        APPLY (max_buffer_size);
        APPLY (offset_alignment);
        APPLY (max_groups_x);
        APPLY (max_groups_y);
        traits.has_buffer_storage &= i % 2;

        cg_gpu_override_traits (&traits);
        n_pieces = 0;
        fixture_draw_all ();
        g_assert_cmpint (n_pieces, >, 4);
        cg_gpu_override_traits (NULL);
    }
}

/* With no use for `piece` or the marks, and no callback. */
static void
test_inputs (void)
{
    enum {
        N = 3 << 20
    };
    uint32_t *numbers = g_new (uint32_t, N), offsets[64], pixels[64];
    for (uint32_t i = 0; i < N; i++)
        numbers[i] = 3 * i;
    for (uint32_t i = 0; i < 64; i++)
        offsets[i] = i * 49000;

    cg_dispatch_t dispatch = {
        .glsl = "#version 310 es\n"
                "layout (local_size_x = 64) in;\n"
                "layout (location = 0) uniform ivec4 piece;\n"
                "layout (std430, binding = 0) writeonly buffer P { uint pixels[]; };\n"
                "layout (std430, binding = 2) readonly buffer N { uint numbers[]; };\n"
                "layout (std430, binding = 3) readonly buffer O { uint offsets[]; };\n"
                "void main () {\n"
                "    uint i = gl_LocalInvocationIndex;\n"
                "    pixels[i] = numbers[uint (numbers.length () - 1) - offsets[i]];\n"
                "}\n",
        .block_width = 64,
        .block_height = 1,
        .width = 64,
        .height = 1,
        .inputs = { { numbers, (N - 5) * sizeof *numbers }, { offsets, sizeof offsets } },
    };
    cg_error_t error = { 0 };
    g_assert_true (cg_dispatch_into (&dispatch, pixels, 64, &error));
    for (uint32_t i = 0; i < 64; i++)
        g_assert_cmpuint (pixels[i], ==, 3 * (N - 6 - i * 49000));
    g_free (numbers);
}

static void
test_past_limits (void)
{
    static const uint32_t words[1000];
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.max_storage_blocks = 4;
    traits.max_block_size = 2000;
    cg_gpu_override_traits (&traits);

    cg_dispatch_t dispatch = fixture_dispatch (SMALL, words);
    dispatch.inputs[1] = dispatch.inputs[2] = dispatch.inputs[0];
    fixture_check_failure (&dispatch, CGRAD_STATUS_TOO_LARGE,
                           "*needs 5*GL_MAX_COMPUTE_SHADER_STORAGE_BLOCKS allows 4");

    dispatch = fixture_dispatch (SMALL, words);
    dispatch.inputs[0].size = sizeof words;
    fixture_check_failure (&dispatch, CGRAD_STATUS_TOO_LARGE,
                           "*4000 bytes*GL_MAX_SHADER_STORAGE_BLOCK_SIZE allows 2000");
    cg_gpu_override_traits (NULL);

    cg_error_t error = { 0 };
    dispatch = fixture_dispatch (32768, 1, words);
    g_assert_null (cg_dispatch_to_surface (&dispatch, CAIRO_FORMAT_ARGB32, &error));
    g_assert_cmpint (error.status, ==, CGRAD_STATUS_TOO_LARGE);
    cg_error_clear (&error);
}

static void *
draw_often (void *unused G_GNUC_UNUSED)
{
    for (int i = 0; i < 3; i++)
        fixture_draw_all ();
    for (int i = 0; i < 100; i++)
        fixture_draw_into (20 + i, 9, i);
    return fixture_draw_surface (LARGE, 99);
}

static void
test_concurrent_callers (void)
{
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.max_groups_y = 32; /* So that the callers' pieces interleave. */
    cg_gpu_override_traits (&traits);

    GThread *threads[6];
    for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
        threads[i] = g_thread_new ("caller", draw_often, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (threads); i++) {
        cairo_surface_t *surface = g_thread_join (threads[i]);
        fixture_check_surface (surface, 99);
        cairo_surface_destroy (surface);
    }
    cg_gpu_override_traits (NULL);
}

static void
test_description (void)
{
    const char *text = cg_gpu_describe ();
    g_test_message ("%s", text);
    g_assert_true (g_pattern_match_simple (
        "*in use\n  renderer: ?*\n  version: OpenGL ES 3.*\n  software: *\n  zero-copy: *", text));
    if (strstr (text, "llvmpipe"))
        g_assert_nonnull (strstr (text, "software: yes"));
    if (strstr (text, "NVIDIA"))
        g_assert_nonnull (strstr (text, "software: no"));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    fixture_start ();
    real_dispatch = cg_gl.DispatchCompute;
    real_bind = cg_gl.BindBufferRange;
    cg_gl.DispatchCompute = strict_dispatch;
    cg_gl.BindBufferRange = strict_bind;

    g_test_add_func ("/dispatch/description", test_description);
    g_test_add_func ("/dispatch/sizes", test_sizes);
    g_test_add_func ("/dispatch/staging-is-bounded", test_staging_is_bounded);
    g_test_add_func ("/dispatch/without-extension", test_without_extension);
    g_test_add_func ("/dispatch/lowered-limits", test_lowered_limits);
    g_test_add_func ("/dispatch/inputs", test_inputs);
    g_test_add_func ("/dispatch/past-limits", test_past_limits);
    g_test_add_func ("/dispatch/concurrent-callers", test_concurrent_callers);
    return g_test_run ();
}
