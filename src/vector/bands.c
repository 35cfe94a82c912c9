#include "vector/bands.h"

#include "vector/alpha.h"
#include "vector/regions.h"

/* Where two bands abut, a viewer's antialiasing shows up to a quarter of what lies beneath. So
 * coarser bands go there, each layer this many times coarser than the next. The lowest overlap. */
#define COARSENESS 4

/* Alpha within this of 0 or 1 counts as that. */
#define ROUNDING (0.5 / 255)

#define PAST_OPAQUE 1.5

/* Ghostscript widens each shape by a quarter of a pixel, so translucent bands that are narrower
 * than a unit must not abut. They are nested instead. Each layer then adds its rounding, so
 * they are a little coarser, and at least this many units wide. */
#define NESTED_COARSENESS 1.2
#define NESTED_WIDTH 0.55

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
    double alpha = MAX (sum[CG_ALPHA], ROUNDING);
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

static bool
trace_alpha (const cg_sampling_t *sampling, cg_range_t alpha, cairo_t *cr, double *budget)
{
    g_auto (cg_shades_t) shades = { 0 };
    g_auto (cg_regions_t) regions = { 0 };
    cg_shades_init_range (&shades, alpha);
    bool fits = cg_regions_trace (&regions, sampling, &shades, 1, budget);
    if (fits)
        cg_regions_add_path (&regions, 1, false, cr);
    return fits;
}

bool
cg_bands_trace_solid (const cg_sampling_t *sampling, cairo_t *cr, double *budget)
{
    return trace_alpha (sampling, (cg_range_t){ 0.5, PAST_OPAQUE }, cr, budget);
}

cg_range_t
cg_bands_alpha (const cg_sampling_t *sampling, bool *is_translucent)
{
    cg_range_t range = { 1, 0 };
    *is_translucent = false;
    for (guint i = 0; i < sampling->n_samples; i++) {
        double alpha = sampling->samples[i].channel[CG_ALPHA];
        if (sampling->samples[i].has_color)
            range = cg_range_include (range, alpha);
        *is_translucent |= alpha > ROUNDING && alpha < 1 - ROUNDING;
    }
    return range;
}

/* The mask ---------------------------------------------------------------------------------------
 */

typedef struct {
    guint shade;
    double center;
    int level;
} rung_t;

static int
compare_rungs (const void *first, const void *second)
{
    const rung_t *a = first, *b = second;
    return (a->center > b->center) - (a->center < b->center);
}

/* The alpha at which a rung takes over from the one below. */
static double
floor_of (const rung_t *rungs, guint n, guint index)
{
    return index == 0   ? -0.5
           : index == n ? PAST_OPAQUE
                        : (rungs[index - 1].center + rungs[index].center) / 2;
}

/* The mean change of alpha in a unit, where it changes at all and does not jump. */
static double
measure_slope (const cg_sampling_t *sampling)
{
    double sum = 0, n = 0;
    for (guint i = 0; i < sampling->n_samples; i++) {
        const cg_color_sample_t *sample = &sampling->samples[i];
        double change = 0;
        for (int step = CG_STEP_RIGHT; step <= CG_STEP_DOWN && sample->has_color; step++) {
            const cg_color_sample_t *next =
                &sampling->samples[cg_sampling_step (sampling, i, step)];
            if (next->has_color && !sample->jumps[step])
                change = MAX (change, fabsf (next->channel[CG_ALPHA] - sample->channel[CG_ALPHA]));
        }
        sum += change;
        n += change > 0;
    }
    return sum / MAX (n, 1) / sampling->pitch;
}

static rung_t *
sort_shades (const cg_shades_t *shades)
{
    rung_t *rungs = g_new (rung_t, shades->list.len + 1);
    for (guint i = 0; i < shades->list.len; i++) {
        const cg_shade_t *shade = cg_shade_at (shades, i);
        rungs[i] =
            (rung_t){ i, shade->center.part[0], cg_mask_level (cg_shade_mean (shade).part[0]) };
    }
    qsort (rungs, shades->list.len, sizeof (rung_t), compare_rungs);
    return rungs;
}

/* The first band of each tier reaches under all the later tiers. The others go on top of it. */
cairo_pattern_t *
cg_bands_mask (const cg_sampling_t *sampling, const cg_viewport_t *viewport, double *budget)
{
    double slope = measure_slope (sampling), radius = viewport->tolerance;
    bool nests = !viewport->allows_bands && slope > radius;
    if (nests)
        radius = CLAMP (NESTED_WIDTH * slope, NESTED_COARSENESS * radius, COARSENESS * radius);
    g_auto (cg_shades_t) shades = { 0 };
    g_auto (cg_regions_t) regions = { 0 };
    if (!cg_shades_init (&shades, sampling, true, radius, G_MAXUINT) ||
        (!nests && !cg_regions_trace (&regions, sampling, &shades, CG_NO_SHADE, budget)))
        return NULL;
    g_autofree rung_t *rungs = sort_shades (&shades);

    cairo_t *cr = cg_viewport_record (viewport);
    bool fits = true;
    double base = 0;
    for (guint first = 0, end, n = shades.list.len; first < n && fits; first = end) {
        for (end = first + 1; end < n && cg_mask_share_tier (rungs[first].level, rungs[end].level);)
            end++;
        double reached = base;
        for (guint i = first; i < end && fits; i++) {
            if (rungs[i].level <= reached)
                continue;
            double level = cg_mask_set_layer (cr, reached, rungs[i].level);
            reached = i == first || nests ? level : reached;
            base = i == first ? level : base;
            cg_range_t alpha = { floor_of (rungs, n, i),
                                 floor_of (rungs, n, i == first ? n : end) };
            if (i == 0)
                cg_fill_recording (cr);
            else if (i == first || nests)
                fits = trace_alpha (sampling, alpha, cr, budget);
            else
                cg_regions_add_path (&regions, rungs[i].shade, false, cr);
            cairo_fill (cr);
        }
    }
    return cg_viewport_finish_if (viewport, cr, fits);
}
