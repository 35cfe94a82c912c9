#include "vector/bands.h"

#include "vector/regions.h"

/* Where two bands abut, a viewer's antialiasing shows up to a quarter of what lies beneath. So
 * coarser bands go there, each layer this many times coarser than the next. The lowest overlap. */
#define COARSENESS 4

static bool
paint_layer (const cg_sampling_t *sampling, double radius, bool overlaps, cairo_t *cr,
             double *budget)
{
    g_auto (cg_shades_t) shades = { 0 };
    g_auto (cg_regions_t) regions = { 0 };
    if (!cg_shades_init (&shades, sampling, false, radius,
                         (guint) CLAMP (*budget / CG_PATH_COST, 0, CG_VECTOR_BUDGET)))
        return false;
    if (shades.list.len <= 1)
        return true;
    *budget -= CG_PATH_COST * shades.list.len;
    if (!cg_regions_trace (&regions, sampling, &shades, CG_NO_SHADE, budget))
        return false;
    *budget -= overlaps ? regions.points.len : 0;

    for (guint i = 0; i < shades.list.len; i++) {
        if (!cg_regions_add_path (&regions, i, overlaps, cr))
            continue;
        cg_tone_t tone = cg_shade_mean (cg_shade_at (&shades, i));
        cg_set_opaque (cr, (cgrad_color_t){ tone.part[0], tone.part[1], tone.part[2], 1 });
        if (overlaps) {
            cairo_fill_preserve (cr);
            cairo_stroke (cr);
        } else {
            cairo_fill (cr);
        }
    }
    return true;
}

static cgrad_color_t
mean_color (const cg_sampling_t *sampling)
{
    double sum[CG_CHANNELS] = { 0 };
    for (guint i = 0; i < sampling->n_samples; i++)
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            sum[channel] += sampling->samples[i].channel[channel];
    double alpha = MAX (sum[CG_ALPHA], CG_CLEAR_ALPHA);
    return (cgrad_color_t){ sum[CG_RED] / alpha, sum[CG_GREEN] / alpha, sum[CG_BLUE] / alpha, 1 };
}

cairo_pattern_t *
cg_bands_paint (const cg_sampling_t *sampling, const cg_viewport_t *viewport, double *budget)
{
    cairo_t *cr = cg_viewport_record (viewport);
    cg_set_opaque (cr, mean_color (sampling));
    cg_fill_recording (cr);
    cairo_set_line_width (cr, CG_VIEWPORT_FRINGE);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_BEVEL);

    /* Noise hides seams, and takes as many shapes in a coarse layer as in a fine one. */
    double fine = viewport->tolerance, coarse = COARSENESS * fine;
    bool is_rough = sampling->is_grainy || viewport->allows_bands;
    bool fits = paint_layer (sampling, COARSENESS * coarse, true, cr, budget) &&
                (is_rough || paint_layer (sampling, coarse, false, cr, budget)) &&
                paint_layer (sampling, fine, false, cr, budget);
    return cg_viewport_finish_if (viewport, cr, fits);
}
