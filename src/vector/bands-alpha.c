/* The alpha of a sampling, as a mask of flat layers or as an outline. */
#include "vector/bands.h"

#include "vector/alpha.h"
#include "vector/regions.h"

/* Alpha within this of 0 or 1 counts as that. */
#define ROUNDING (0.5 / 255)

#define PAST_OPAQUE 1.5

/* Ghostscript widens each shape by a quarter of a pixel, so translucent bands that are narrower
 * than a unit must not abut. They are nested instead. Each layer then adds its rounding, so
 * they are a little coarser, and at least this many units wide. */
#define NESTED_COARSENESS 1.2
#define NESTED_WIDTH 0.55

/* In tolerances: the greatest step between nested layers. */
#define MAX_NESTED_STEP 4

/* In units. Ghostscript and Poppler widen the layers and MuPDF pales them, so this is between. */
#define NESTED_INSET 0.04

/* In levels: how far a nested layer may stray to spare one level of difference between viewers. */
#define LEEWAY 3.0

/* Viewers round every layer differently while the mask is below the first of these levels. So
 * layers there are at least the second apart. */
#define FAINT_LEVEL 16
#define FAINT_STEP 8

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

/* A mask's level in the viewers that round down, as MuPDF and Chromium do, and in the others. */
typedef struct {
    int low, high;
} reading_t;

static reading_t
read_layer (reading_t below, int alpha)
{
    const int full = CG_MASK_LEVELS;
    return (reading_t){ below.low + (full - below.low) * (alpha + alpha / 128) / (full + 1),
                        below.high + ((full - below.high) * alpha + full / 2) / full };
}

/* The alpha of a layer that comes near `level`, and which viewers round alike if any does. */
static int
choose_layer (reading_t below, int level, double leeway)
{
    int best = 1;
    double least = INFINITY;
    for (int alpha = 1; alpha <= CG_MASK_LEVELS; alpha++) {
        reading_t after = read_layer (below, alpha);
        double miss = fabs ((after.low + after.high) / 2.0 - level);
        double cost = miss + leeway * (after.high - after.low);
        best = cost < least ? alpha : best;
        least = MIN (least, cost);
    }
    return best;
}

/* Each layer covers all that has at least its alpha. The first and last may be flat areas, so they
 * have no leeway. */
static bool
nest_layers (const cg_sampling_t *sampling, const rung_t *rungs, guint n, double slope, cairo_t *cr,
             double *budget)
{
    reading_t reading = { 0, 0 };
    double reached = 0;
    for (guint i = 0; i < n; i++) {
        bool is_end = i == 0 || i + 1 == n;
        double least_step = !is_end && reached < FAINT_LEVEL ? FAINT_STEP : 0.5;
        if (rungs[i].level < reached + least_step)
            continue;
        int alpha = choose_layer (reading, rungs[i].level, is_end ? 0 : LEEWAY);
        reading = read_layer (reading, alpha);
        double level = (reading.low + reading.high) / 2.0;
        double edge = (reached + level) / (2 * CG_MASK_LEVELS) + NESTED_INSET * slope;
        edge = MIN (edge, level / CG_MASK_LEVELS - ROUNDING);
        reached = level;
        cairo_set_source_rgba (cr, 0, 0, 0, cg_mask_alpha ((double) alpha / CG_MASK_LEVELS));
        if (i == 0)
            cg_fill_recording (cr);
        else if (!trace_alpha (sampling, (cg_range_t){ edge, PAST_OPAQUE }, cr, budget))
            return false;
        cairo_fill (cr);
    }
    return true;
}

/* The first band of each tier reaches under all the later tiers. The others go on top of it. */
static bool
abut_layers (const cg_sampling_t *sampling, const cg_shades_t *shades, const rung_t *rungs,
             cairo_t *cr, double *budget)
{
    g_auto (cg_regions_t) regions = { 0 };
    bool fits = cg_regions_trace (&regions, sampling, shades, CG_NO_SHADE, budget);
    double base = 0;
    for (guint first = 0, end, n = shades->list.len; first < n && fits; first = end) {
        for (end = first + 1; end < n && cg_mask_share_tier (rungs[first].level, rungs[end].level);)
            end++;
        for (guint i = first; i < end && fits; i++) {
            if (rungs[i].level <= base)
                continue;
            double level = cg_mask_set_layer (cr, base, rungs[i].level);
            base = i == first ? level : base;
            if (i == 0) {
                cg_fill_recording (cr);
            } else if (i == first) {
                double edge = (rungs[i - 1].center + rungs[i].center) / 2;
                fits = trace_alpha (sampling, (cg_range_t){ edge, PAST_OPAQUE }, cr, budget);
            } else {
                cg_regions_add_path (&regions, rungs[i].shade, false, cr);
            }
            cairo_fill (cr);
        }
    }
    return fits;
}

cairo_pattern_t *
cg_bands_mask (const cg_sampling_t *sampling, const cg_viewport_t *viewport, double *budget)
{
    double slope = measure_slope (sampling), radius = viewport->tolerance;
    bool nests = !viewport->allows_bands && slope > radius;
    if (nests)
        radius = CLAMP (NESTED_WIDTH * slope, NESTED_COARSENESS * radius, MAX_NESTED_STEP * radius);
    g_auto (cg_shades_t) shades = { 0 };
    if (!cg_shades_init (&shades, sampling, true, radius, G_MAXUINT))
        return NULL;
    g_autofree rung_t *rungs = sort_shades (&shades);
    cairo_t *cr = cg_viewport_record (viewport);
    bool fits = nests ? nest_layers (sampling, rungs, shades.list.len, slope, cr, budget)
                      : abut_layers (sampling, &shades, rungs, cr, budget);
    return cg_viewport_finish_if (viewport, cr, fits);
}
