#include "support/backends.h"

#include "composite/format.h"
#include "gpu/items.h"
#include "simd/isa.h"

#ifndef WITHOUT_EGL
#include "gpu/loader.h"
#endif

typedef struct {
    GTestFunc test;
    cgrad_backend_t backend;
    int isa;
    cairo_format_t format;
    bool always_defers;
} variant_t;

bool
can_test_gpu (void)
{
#ifdef CPU_ONLY
    return false;
#else
    return true;
#endif
}

bool
skip_without_gpu (void)
{
    if (!can_test_gpu ())
        g_test_skip ("it needs Linux and the GPU back end");
    return !can_test_gpu ();
}

static void
run_variant (const void *data)
{
    const variant_t *variant = data;
    if (cg_depth_of_format (variant->format) == CG_DEPTH_FLOAT && !cg_cairo_has_float ()) {
        g_test_skip ("float images need cairo 1.18");
        return;
    }
    if (cgrad_backend_start (variant->backend)) {
        g_test_message ("%s", cgrad_backend_describe (variant->backend));
        g_test_fail ();
        return;
    }
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_backend (options, variant->backend);
    cgrad_options_set_format (options, variant->format);
    cgrad_set_default_options (options);
    cgrad_options_destroy (options);
    cg_isa_force (variant->isa);
    const size_t usual = cg_min_deferred_items;
    cg_min_deferred_items = variant->always_defers ? 1 : usual;

    variant->test ();

    cg_min_deferred_items = usual;
    cg_isa_force (-1);
    cgrad_set_default_options (NULL);
}

static void
add_variant (const char *path, const char *name, variant_t variant)
{
    if (variant.backend == CGRAD_BACKEND_GPU && !can_test_gpu ())
        return;

    /* Kept reachable, since GLib frees the data only of tests that it runs. */
    static GSList *variants;
    variants = g_slist_prepend (variants, g_memdup2 (&variant, sizeof variant));
    g_autofree char *full_path = g_strconcat (path, "/", name, NULL);
    g_test_add_data_func (full_path, variants->data, run_variant);
}

static void
add_backends (const char *path, GTestFunc test, cairo_format_t format)
{
    for (int i = 0; i < cg_isa_count (); i++)
        add_variant (path, cg_isa_name (i),
                     (variant_t){ test, CGRAD_BACKEND_CPU, i, .format = format });
    add_variant (path, "gpu", (variant_t){ test, CGRAD_BACKEND_GPU, -1, .format = format });
}

void
add_test_on_each_backend (const char *path, GTestFunc test)
{
    add_backends (path, test, CAIRO_FORMAT_ARGB32);
}

void
add_test_in_deep_formats (const char *path, GTestFunc test)
{
    static const struct {
        const char *name;
        cairo_format_t format;
    } formats[] = { { "rgb30", CAIRO_FORMAT_RGB30 },
                    { "rgb96f", CG_CAIRO_FORMAT_RGB96F },
                    { "rgba128f", CG_CAIRO_FORMAT_RGBA128F } };
    for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
        g_autofree char *full_path = g_strconcat (path, "/", formats[i].name, NULL);
        add_backends (full_path, test, formats[i].format);
    }
}

void
add_test_on_cpu_and_gpu (const char *path, GTestFunc test)
{
    add_variant (path, "cpu",
                 (variant_t){ test, CGRAD_BACKEND_CPU, -1, .format = CAIRO_FORMAT_ARGB32 });
    add_variant (path, "gpu",
                 (variant_t){ test, CGRAD_BACKEND_GPU, -1, .format = CAIRO_FORMAT_ARGB32 });
}

const char *
hide_egl (void)
{
#ifdef WITHOUT_EGL
    return "built without EGL";
#else
    return cg_egl_library = "libEGL-missing";
#endif
}

void
add_test_on_gpu_bins (const char *path, GTestFunc test)
{
    add_variant (path, "gpu-bins",
                 (variant_t){ test, CGRAD_BACKEND_GPU, -1, CAIRO_FORMAT_ARGB32, true });
    add_variant (path, "rgb30/gpu-bins",
                 (variant_t){ test, CGRAD_BACKEND_GPU, -1, CAIRO_FORMAT_RGB30, true });
}
