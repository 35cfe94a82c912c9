/* The tables for sources/grid/kernel/palette.h. */
#include "sources/grid/job.h"

/* In levels: the most that the steps may add to the errors of rounding and of the ramp's table. */
#define STEP_ERROR 0.3

/* A longer palette would crowd the first cache. */
#define MAX_STEPS 4096

/* Making a step takes about as long as this many pixels save by it. */
#define PIXELS_PER_STEP 2

/* No image is wider, and a pattern's reach seldom is. */
#define MAX_WIDTH (1 << 16)

/* In pixels. A box that ends this near to their edges covers them. */
#define ROUNDING 1e-6

static bool
suits_palette (const cg_grid_job_t *job)
{
    return job->ramp && job->is_upright && !job->presences && !job->ramp->has_edges &&
           job->ramp->period == 0 && job->job.depth == CG_DEPTH_8 && !job->job.dither &&
           cg_rect_width (job->job.bounds) <= MAX_WIDTH;
}

static void
fill_pixels (cg_grid_palette_t *palette, const cg_ramp_table_t *ramp)
{
    const cg_segment_t *segment = ramp->segments;
    const double step = 1.0 / palette->n_steps;
    palette->pixels = g_new (uint32_t, palette->n_steps + 1);
    for (int i = 0; i <= palette->n_steps; i++) {
        while (segment[1].start < i * step)
            segment++;
        cg_rgba_t color =
            cg_rgba_mix (segment->first, segment->last,
                         (i * step - segment->start) / (segment[1].start - segment->start));
        uint32_t levels[CG_CHANNELS];
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            levels[channel] = (uint32_t) (255 * color.channel[channel] + 0.5);
        palette->pixels[i] =
            levels[CG_ALPHA] << 24 | levels[CG_RED] << 16 | levels[CG_GREEN] << 8 | levels[CG_BLUE];
    }
}

/* A table is straight between its knots, so it is furthest from a chord at one of them. */
static bool
suits_chords (const cg_grid_job_t *job)
{
    const cg_ramp_table_t *ramp = job->ramp;
    double error = STEP_ERROR / 255 - job->steepest_slope / (2 * (CG_CHORDS << CG_CHORD_BITS));
    if (!ramp->opaque || error < 0)
        return false;
    cg_rgba_t ends[2];
    for (int i = 1, chord = -1; ramp->segments[i].start < 1; i++) {
        double place = ramp->segments[i].start * CG_CHORDS;
        for (int end = 0; chord != (int) place && end < 2; end++)
            ends[end] = cg_ramp_table_color (ramp, (floor (place) + end) / CG_CHORDS);
        chord = (int) place;
        cg_rgba_t on_chord = cg_rgba_mix (ends[0], ends[1], place - chord);
        if (cg_rgba_norm (cg_rgba_subtract (on_chord, ramp->segments[i].first)) > error)
            return false;
    }
    return true;
}

/* The pixels are rounded as the kernel's instructions round. */
static void
fill_chords (cg_grid_palette_t *palette, const cg_ramp_table_t *ramp)
{
    const int each = 1 << CG_CHORD_BITS;
    palette->has_chords = true;
    palette->n_steps = CG_CHORDS * each;
    palette->pixels = g_new (uint32_t, palette->n_steps + each);
    for (int i = 0; i <= CG_CHORDS; i++) {
        cg_rgba_t from = cg_ramp_table_color (ramp, (double) i / CG_CHORDS);
        cg_rgba_t to = cg_ramp_table_color (ramp, (i + 1.0) / CG_CHORDS);
        uint32_t pixels[1 << CG_CHORD_BITS] = { 0 };
        for (int channel = 0; channel < CG_ALPHA; channel++) {
            int start = (int) lround (256 * (255 * from.channel[channel] + 0.5));
            int change = (int) lround (256 * 255 * (to.channel[channel] - from.channel[channel]));
            palette->chords.starts[channel][i + CG_CHORDS_AT_ONCE / 2] = (uint16_t) start;
            palette->chords.changes[channel][i + CG_CHORDS_AT_ONCE / 2] = (int16_t) change;
            for (int step = 0; step < each; step++)
                pixels[step] = 0xff000000 | pixels[step] << 8 |
                               (start + ((change * step + each / 2) >> CG_CHORD_BITS)) >> 8;
        }
        memcpy (&palette->pixels[(size_t) i * each], pixels, sizeof pixels);
    }
}

static void
fill_columns (cg_grid_palette_t *palette, const cg_grid_job_t *job)
{
    const int n = cg_rect_width (palette->area) + cg_isa_lanes (CG_N_ISAS - 1);
    const double last = cg_rect_width (job->kept) - 1;
    palette->samples = g_new (int32_t, n);
    palette->fractions = g_new (float, n);
    for (int i = 0, before = 0; i < n; i++) {
        double position =
            cg_grid_position (&job->axes[0], palette->area.x0 + i + 0.5, 0) - job->kept.x0 - 0.5;
        position = CLAMP (position, 0, last);
        int sample = (int) position;
        before = palette->samples[i] = i > 0 ? CLAMP (sample, before - 1, before + 1) : sample;
        palette->fractions[i] = (float) (position - before);
    }
}

void
cg_grid_job_add_palette (cg_grid_job_t *job, cg_range_t across, cg_range_t down)
{
    const cg_rect_t bounds = job->job.bounds;
    const double n_steps = ceil (255 * job->steepest_slope / (2 * STEP_ERROR));
    if (!suits_palette (job) || n_steps > MAX_STEPS ||
        n_steps * PIXELS_PER_STEP > (across.high - across.low) * (down.high - down.low))
        return;
    const cg_rect_t area = { (int) fmax (ceil (across.low - ROUNDING), bounds.x0),
                             (int) fmax (ceil (down.low - ROUNDING), bounds.y0),
                             (int) fmin (floor (across.high + ROUNDING), bounds.x1),
                             (int) fmin (floor (down.high + ROUNDING), bounds.y1) };
    if (cg_rect_is_empty (area))
        return;
    job->palette = (cg_grid_palette_t){ .area = area, .n_steps = MAX ((int) n_steps, 1) };
    (suits_chords (job) ? fill_chords : fill_pixels) (&job->palette, job->ramp);
    fill_columns (&job->palette, job);
}
