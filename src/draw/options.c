#include "draw/options.h"

#include "composite/format.h"

/* From one pixel in about 14 inches of a page to 72,000 dots an inch. */
#define MIN_PIXEL_SCALE 1e-3
#define MAX_PIXEL_SCALE 1e3

/* In levels. The default is the least with which a wheel of hues fits in 50 kB of SVG. */
#define MIN_TOLERANCE 0.25
#define DEFAULT_TOLERANCE 2.5
#define MAX_TOLERANCE 64.0

struct cgrad_options {
    cg_error_t error;
    cg_settings_t settings;
};

/* Separate atomics, since a lock could be held across a fork. */
static struct {
    _Atomic bool is_set;
    _Atomic cgrad_backend_t backend;
    _Atomic cgrad_lazy_t lazy;
    _Atomic cgrad_output_t output;
    _Atomic double tolerance, pixel_scale;
    _Atomic cairo_format_t format;
} defaults;

static const cairo_user_data_key_t settings_key;

static cgrad_backend_t
backend_from_environment (void)
{
    static const char *const names[] = {
        [CGRAD_BACKEND_AUTO] = "auto",
        [CGRAD_BACKEND_GPU] = "gpu",
        [CGRAD_BACKEND_CPU] = "cpu",
    };
    const char *text = g_getenv ("CGRAD_BACKEND");
    if (!text || !*text)
        return CGRAD_BACKEND_AUTO;
    for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
        if (g_ascii_strcasecmp (text, names[i]) == 0)
            return (cgrad_backend_t) i;
    g_warning ("CGRAD_BACKEND is \"%s\", but must be auto, gpu or cpu", text);
    return CGRAD_BACKEND_AUTO;
}

static cg_settings_t
default_settings (void)
{
    static _Atomic int initial_backend = -1;
    if (defaults.is_set)
        return (cg_settings_t){ defaults.backend,   defaults.lazy,        defaults.output,
                                defaults.tolerance, defaults.pixel_scale, defaults.format };
    if (initial_backend < 0)
        initial_backend = (int) backend_from_environment ();
    return (cg_settings_t){ .backend = (cgrad_backend_t) initial_backend,
                            .tolerance = DEFAULT_TOLERANCE,
                            .format = CAIRO_FORMAT_ARGB32 };
}

cgrad_options_t *
cgrad_options_create (void)
{
    cgrad_options_t *options = g_atomic_rc_box_new0 (cgrad_options_t);
    options->settings = default_settings ();
    return options;
}

cgrad_options_t *
cgrad_options_reference (cgrad_options_t *options)
{
    return options ? g_atomic_rc_box_acquire (options) : NULL;
}

static void
finalize (void *options)
{
    cg_error_clear (&((cgrad_options_t *) options)->error);
}

void
cgrad_options_destroy (cgrad_options_t *options)
{
    if (options)
        g_atomic_rc_box_release_full (options, finalize);
}

cgrad_status_t
cgrad_options_status (const cgrad_options_t *options)
{
    return options ? options->error.status : CGRAD_STATUS_NULL_POINTER;
}

const char *
cgrad_options_get_message (const cgrad_options_t *options)
{
    return options ? cg_error_message (&options->error) : "the options are NULL";
}

static bool
check_choice (cgrad_options_t *options, const char *type, unsigned value, unsigned last)
{
    return options && (value <= last || cg_error_set (&options->error, CGRAD_STATUS_INVALID_VALUE,
                                                      "%d is not a %s", (int) value, type));
}

void
cgrad_options_set_backend (cgrad_options_t *options, cgrad_backend_t backend)
{
    if (check_choice (options, "cgrad_backend_t", backend, CGRAD_BACKEND_CPU))
        options->settings.backend = backend;
}

void
cgrad_options_set_lazy (cgrad_options_t *options, cgrad_lazy_t lazy)
{
    if (check_choice (options, "cgrad_lazy_t", lazy, CGRAD_LAZY_ALWAYS))
        options->settings.lazy = lazy;
}

void
cgrad_options_set_output (cgrad_options_t *options, cgrad_output_t output)
{
    if (check_choice (options, "cgrad_output_t", output, CGRAD_OUTPUT_VECTORS))
        options->settings.output = output;
}

void
cgrad_options_set_tolerance (cgrad_options_t *options, double levels)
{
    if (!options)
        return;
    if (levels >= MIN_TOLERANCE && levels <= MAX_TOLERANCE)
        options->settings.tolerance = levels;
    else
        cg_error_set (&options->error, CGRAD_STATUS_INVALID_VALUE,
                      "the tolerance is %g, but must be from %g to %g levels", levels,
                      MIN_TOLERANCE, MAX_TOLERANCE);
}

void
cgrad_options_set_pixel_scale (cgrad_options_t *options, double scale)
{
    if (!options || !cg_error_check_finite (&options->error, "the pixel scale", scale))
        return;
    if (scale == 0 || (scale >= MIN_PIXEL_SCALE && scale <= MAX_PIXEL_SCALE))
        options->settings.pixel_scale = scale;
    else
        cg_error_set (&options->error, CGRAD_STATUS_INVALID_VALUE,
                      "the pixel scale is %g, but must be 0 or from %g to %g", scale,
                      MIN_PIXEL_SCALE, MAX_PIXEL_SCALE);
}

void
cgrad_options_set_format (cgrad_options_t *options, cairo_format_t format)
{
    cg_pixel_format_t pixel_format;
    if (!options)
        return;
    if (!cg_pixel_format_from_cairo (format, &pixel_format))
        cg_error_set (&options->error, CGRAD_STATUS_INVALID_VALUE,
                      "the format is %d, but must be ARGB32, RGB24, RGB30, RGB96F or RGBA128F",
                      (int) format);
    else if (cg_depth_of_format (format) == CG_DEPTH_FLOAT && !cg_cairo_has_float ())
        cg_error_set (&options->error, CGRAD_STATUS_INVALID_VALUE,
                      "float formats need cairo 1.18, but this is cairo %s",
                      cairo_version_string ());
    else
        options->settings.format = format;
}

cairo_format_t
cgrad_options_get_format (const cgrad_options_t *options)
{
    return options ? options->settings.format : CAIRO_FORMAT_INVALID;
}

cgrad_status_t
cgrad_set_options (cairo_t *cr, const cgrad_options_t *options)
{
    if (!cr)
        return CGRAD_STATUS_NULL_POINTER;
    if (options && options->error.status)
        return options->error.status;

    cg_settings_t *copy = options ? g_memdup2 (&options->settings, sizeof *copy) : NULL;
    if (cairo_set_user_data (cr, &settings_key, copy, g_free) == CAIRO_STATUS_SUCCESS)
        return CGRAD_STATUS_SUCCESS;
    g_free (copy);
    return CGRAD_STATUS_CAIRO_ERROR;
}

cgrad_options_t *
cgrad_copy_options (cairo_t *cr)
{
    cgrad_options_t *options = cgrad_options_create ();
    if (cr)
        options->settings = cg_settings_of_context (cr);
    else
        cg_error_set (&options->error, CGRAD_STATUS_NULL_POINTER, "the cairo context is NULL");
    return options;
}

cgrad_status_t
cgrad_set_default_options (const cgrad_options_t *options)
{
    if (options && options->error.status)
        return options->error.status;
    if (options) {
        defaults.backend = options->settings.backend;
        defaults.lazy = options->settings.lazy;
        defaults.output = options->settings.output;
        defaults.tolerance = options->settings.tolerance;
        defaults.pixel_scale = options->settings.pixel_scale;
        defaults.format = options->settings.format;
    }
    defaults.is_set = options != NULL;
    return CGRAD_STATUS_SUCCESS;
}

cg_settings_t
cg_settings_of_context (cairo_t *cr)
{
    const cg_settings_t *settings = cairo_get_user_data (cr, &settings_key);
    return settings ? *settings : default_settings ();
}

bool
cg_settings_of_options (const cgrad_options_t *options, cg_settings_t *settings, cg_error_t *error)
{
    *settings = options ? options->settings : default_settings ();
    return !options || cg_error_inherit (error, &options->error);
}
