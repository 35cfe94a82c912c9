/* The options of the picture, and the steps from a source to a file. */
#include "cli/picture.h"

#include "cli/command.h"
#include "cli/output.h"
#include "cli/png16.h"

#include <stdio.h>

static struct {
    char *output, *size, *scale, *background, *backend, *tolerance, *depth;
    gboolean dither, no_antialias, pixels;
} typed;

const GOptionEntry cg_picture_options[] = {
    CG_OPTION ("output", 'o', &typed.output, "FILE",
               "PNG, PDF, SVG, PS or EPS; - is stdout (required)"),
    CG_OPTION ("size", 's', &typed.size, "WxH", "Size (default: 500x500, or to fit a path)"),
    CG_OPTION ("scale", 0, &typed.scale, "FACTOR",
               "Pixels a unit (default: 1; 300 dpi in documents)"),
    CG_OPTION ("background", 0, &typed.background, "COLOR", "A CSS colour (default: transparent)"),
    CG_OPTION ("depth", 0, &typed.depth, "BITS", "Bits a channel in a PNG: 8 (default) or 16"),
    CG_FLAG ("dither", &typed.dither, "Hide the bands of a slow gradient"),
    CG_FLAG ("no-antialias", &typed.no_antialias, "Leave hard edges jagged"),
    CG_OPTION ("tolerance", 0, &typed.tolerance, "LEVELS",
               "Colour error of vectors (default: 2.5)"),
    CG_FLAG ("pixels", &typed.pixels, "Put an image in a document, in place of vectors"),
    CG_OPTION ("backend", 0, &typed.backend, "NAME", "auto (default), gpu or cpu"),
    { 0 },
};

static const cg_keyword_t backends[] = {
    { "auto", CGRAD_BACKEND_AUTO },
    { "gpu", CGRAD_BACKEND_GPU },
    { "cpu", CGRAD_BACKEND_CPU },
    { 0 },
};

static bool
read_depth (cg_command_picture_t *picture, GError **error)
{
    static const cg_keyword_t depths[] = { { "8", 8 }, { "16", 16 }, { 0 } };
    return cg_read_keyword ("--depth", typed.depth, depths, &picture->depth, error) &&
           (picture->depth == 8 || picture->format == &cg_format_png ||
            cg_fail (error, CG_FAILURE_USAGE, "--depth 16 is for PNG files, not '%s'",
                     picture->format->extension));
}

bool
cg_picture_read (cg_command_picture_t *picture, GError **error)
{
    *picture = (cg_command_picture_t){
        .path = typed.output,
        .size = { 500, 500 },
        .scale = 1,
        .depth = 8,
        .backend = CG_BACKEND_UNSET,
        .has_size = typed.size != NULL,
        .has_scale = typed.scale != NULL,
        .has_tolerance = typed.tolerance != NULL,
        .pixels = typed.pixels,
        .dither = typed.dither,
        .antialias = !typed.no_antialias,
    };
    if (!picture->path || !*picture->path)
        return cg_fail (error, CG_FAILURE_USAGE, "--output is missing; try -o out.png");

    picture->format = cg_format_for_path (picture->path, error);
    return picture->format && read_depth (picture, error) &&
           cg_read_size ("--size", typed.size, &picture->size, error) &&
           cg_read_factor ("--scale", typed.scale, &picture->scale, error) &&
           cg_read_levels ("--tolerance", typed.tolerance, &picture->tolerance, error) &&
           cg_read_color ("--background", typed.background, &picture->background, error) &&
           cg_read_keyword ("--backend", typed.backend, backends, &picture->backend, error);
}

double
cg_picture_get_scale (const cg_command_picture_t *picture)
{
    return picture->has_scale ? picture->scale
                              : cg_format_default_scale (picture->format, picture->size);
}

static bool
set_options (const cg_command_picture_t *picture, cairo_t *cr, GError **error)
{
    cgrad_options_t *options = cgrad_options_create ();
    if (picture->backend != CG_BACKEND_UNSET)
        cgrad_options_set_backend (options, picture->backend);
    if (picture->has_tolerance)
        cgrad_options_set_tolerance (options, picture->tolerance);
    if (picture->pixels)
        cgrad_options_set_output (options, CGRAD_OUTPUT_PIXELS);

    bool valid = cgrad_set_options (cr, options) == CGRAD_STATUS_SUCCESS ||
                 cg_fail (error, CG_FAILURE_USAGE, "%s", cgrad_options_get_message (options));
    cgrad_options_destroy (options);
    return valid;
}

static bool
check_cairo (cairo_status_t status, GError **error)
{
    return status == CAIRO_STATUS_SUCCESS ||
           cg_fail (error, CG_FAILURE_RUN, "cannot draw: %s", cairo_status_to_string (status));
}

static bool
draw (const cg_command_picture_t *picture, cairo_t *cr, cg_draw_func_t verb, const void *shape,
      const cgrad_source_t *source, GError **error)
{
    if (!check_cairo (cairo_status (cr), error) || !set_options (picture, cr, error))
        return false;

    cgrad_color_t color = picture->background;
    if (color.alpha > 0) {
        cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
        cairo_paint (cr);
    }

    if (!picture->antialias)
        cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    return verb (cr, source, shape) == CGRAD_STATUS_SUCCESS ||
           cg_fail (error, CG_FAILURE_RUN, "cannot draw: %s", cgrad_get_last_message (cr));
}

static void
report_image (const cg_format_t *format, double scale, const char *reason)
{
    /* An SVG's unit is a CSS pixel, so its inch is not the others'. */
    bool in_points = format != &cg_format_svg;
    fprintf (stderr, "cgrad: drew an image at %.4g %s in place of vectors: %s\n",
             in_points ? scale * CG_POINTS_PER_INCH : scale, in_points ? "dpi" : "pixels a unit",
             reason);
}

/* See cli/png16.h for why it may take two drawings. */
static bool
draw_png16 (const cg_command_picture_t *picture, cg_draw_func_t verb, const void *shape,
            const cgrad_source_t *source, GByteArray *file, GError **error)
{
    cg_png16_t png;
    bool drawn = cg_png16_init (&png, picture->size, cg_picture_get_scale (picture),
                                picture->background.alpha == 1, error);
    for (int i = 0; drawn && i < png.n_images; i++) {
        cairo_t *cr = cairo_create (png.images[i]);
        drawn = draw (picture, cr, verb, shape, source, error);
        cairo_destroy (cr);
    }
    drawn = drawn && check_cairo (cg_png16_encode (&png, file), error);
    bool has_float = png.has_float;
    cg_png16_clear (&png);
    if (!drawn || !cg_output_write (picture->path, file, error))
        return false;

    if (!has_float && !picture->quiet)
        fprintf (stderr,
                 "cgrad: the colours are exact to 10 bits of the 16: more needs cairo 1.18\n");
    return true;
}

bool
cg_picture_draw (const cg_command_picture_t *picture, cg_draw_func_t verb, const void *shape,
                 cgrad_source_t *source, GError **error)
{
    cgrad_source_set_dither (source, picture->dither);
    if (cgrad_source_status (source) != CGRAD_STATUS_SUCCESS)
        return cg_fail (error, CG_FAILURE_USAGE, "%s", cgrad_source_get_message (source));

    /* The file is made in memory, so that no failure leaves a part of it behind. */
    g_autoptr (GByteArray) file = g_byte_array_new ();
    if (picture->depth == 16)
        return draw_png16 (picture, verb, shape, source, file, error);

    double scale = cg_picture_get_scale (picture);
    cairo_surface_t *surface = picture->format->begin (file, picture->size, scale, error);
    if (!surface)
        return false;

    cairo_t *cr = cairo_create (surface);
    bool drawn = draw (picture, cr, verb, shape, source, error) &&
                 check_cairo (picture->format->end (file, surface), error);
    const char *why_image = cgrad_get_rasterized_reason (cr);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    if (!drawn || !cg_output_write (picture->path, file, error))
        return false;

    if (*why_image && !picture->quiet)
        report_image (picture->format, scale, why_image);
    return true;
}

cgrad_status_t
cg_picture_paint (cairo_t *cr, const cgrad_source_t *source, G_GNUC_UNUSED const void *shape)
{
    return cgrad_paint (cr, source);
}
