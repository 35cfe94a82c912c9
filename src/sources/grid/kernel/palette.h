/* The commonest grid: upright, with values, and 8-bit. Each row of controls is stretched across the
 * pixels once, and then a pixel costs one mix of such lines and one read of the palette. */
#pragma once

#include "sources/grid/kernel/chords.h"
#include "sources/grid/kernel/taps.h"

/* Long runs for the prefetcher, with lines that still fit the first cache beside the palette. */
#define STRIP_WIDTH 1024

typedef struct {
    int width;
    const int32_t *samples; /* The palette's, from the strip's first column. */
    const float *fractions;

    /* In steps of the palette. Row r of the controls is kept in place r % MAX_TAPS. */
    floats lines[MAX_TAPS][STRIP_WIDTH / LANES];
    int rows[MAX_TAPS];
} palette_strip_t;

/* Room for the samples under a strip, and for reading a vector from the one after. */
typedef float strip_controls_t[STRIP_WIDTH + 2 * LANES];

/* Scales the strip's part of a row to steps of the palette, and returns the first sample. A smooth
 * grid's two controls for each sample are kept apart. */
INLINE int
scale_controls (const cg_grid_job_t *job, const palette_strip_t *strip, int row, int each,
                strip_controls_t controls[2])
{
    const int32_t start = strip->samples[0], end = strip->samples[(strip->width - 1) | (LANES - 1)];
    const int first = MIN (start, end);
    const int n = MIN (MAX (start, end) + 2, cg_rect_width (job->kept)) - first;
    const double *from = row_of_controls (job, row) + (ptrdiff_t) each * first;
    const double n_steps = job->palette.n_steps;
    for (int side = 0; side < each; side++) {
#pragma GCC unroll 4
        for (int i = 0; i < n; i++)
            controls[side][i] = (float) (0.5 + n_steps * from[each * i + side]);
        memset (&controls[side][n], 0, sizeof (floats));
    }
    return first;
}

INLINE const floats *
stretch_row (const cg_grid_job_t *job, palette_strip_t *strip, int row, int n_taps)
{
    floats *line = strip->lines[row % MAX_TAPS];
    if (strip->rows[row % MAX_TAPS] == row)
        return line;
    strip->rows[row % MAX_TAPS] = row;
    strip_controls_t controls[2];
    const int each = n_taps / 2, first = scale_controls (job, strip, row, each, controls);
    const int32_t *samples = strip->samples;
    const float *fractions = strip->fractions;

    for (int x = 0, width = strip->width; x < width; x += LANES) {
        const int least = MIN (samples[x], samples[x + LANES - 1]);
        ints places;
        memcpy (&places, &samples[x], sizeof places);
        floats taps[MAX_TAPS];
#pragma GCC unroll 4
        for (int i = 0; i < n_taps; i++)
            taps[i] = permute (load_floats (&controls[i % each][least - first + i / each]),
                               places - least);

        /* As in find_smooth_taps. */
        const floats t = load_floats (&fractions[x]), s = 1 - t;
        line[x / LANES] = n_taps == 2 ? taps[0] + t * (taps[1] - taps[0])
                                      : taps[0] + s * s * (0.5f * s + 3 * t) * (taps[1] - taps[0]) +
                                            t * t * (0.5f * t + 3 * s) * (taps[2] - taps[0]) +
                                            0.5f * t * t * t * (taps[3] - taps[0]);
    }
    return line;
}

INLINE pixels
read_palette (const uint32_t *palette, ints steps)
{
#if defined(__AVX512F__)
    return (pixels) _mm512_i32gather_epi32 ((__m512i) steps, palette, sizeof *palette);
#elif defined(__AVX2__)
    return (pixels) _mm256_i32gather_epi32 ((const int *) palette, (__m256i) steps,
                                            sizeof *palette);
#else
    return (pixels){ palette[steps[0]], palette[steps[1]], palette[steps[2]], palette[steps[3]] };
#endif
}

/* Not yet kept above 0. */
INLINE floats
mix_lines (const floats *lines[MAX_TAPS], const floats weights[MAX_TAPS], int n_taps, int x,
           floats last)
{
    const floats first = load_floats ((const float *) lines[0] + x);
    floats step = first;
#pragma GCC unroll 4
    for (int i = 1; i < n_taps; i++)
        step += weights[i] * (load_floats ((const float *) lines[i] + x) - first);
    return lesser (step, last);
}

/* `ahead` is a row to fetch meanwhile. */
INLINE void
shade_palette_row (const cg_grid_job_t *job, palette_strip_t *strip, const taps_t *down, int n_taps,
                   uint32_t *to, const uint32_t *ahead, cg_write_t write)
{
    const floats *lines[MAX_TAPS];
    floats weights[MAX_TAPS];
#pragma GCC unroll 4
    for (int i = 0; i < n_taps; i++) {
        lines[i] = stretch_row (job, strip, down->indices[i], n_taps);
        weights[i] = splat (i > 0 ? (float) down->weights[i] : 0);
    }
    const uint32_t *palette = job->palette.pixels;
    const floats last = splat ((float) job->palette.n_steps);
    const int width = strip->width;
    int x = 0;
#ifdef HAS_CHORDS
    /* In two passes, since one would be a longer chain than the processor can overlap. */
    halves packed[STRIP_WIDTH / (2 * LANES)];
    const int n_pairs = job->palette.has_chords ? width / (2 * LANES) : 0;
#pragma GCC unroll 2
    for (int i = 0; i < n_pairs; i++)
        packed[i] = pack_steps (mix_lines (lines, weights, n_taps, 2 * i * LANES, last),
                                mix_lines (lines, weights, n_taps, (2 * i + 1) * LANES, last));
    for (int i = 0; i < n_pairs; i++, x += 2 * LANES) {
        __builtin_prefetch (ahead + x, 1, 2);
        if (G_UNLIKELY (!follow_chords (&job->palette.chords, &packed[i], to + x)))
            gather_steps (palette, packed[i], to + x);
    }
#endif
    for (; x < width; x += LANES) {
        floats steps = greater (mix_lines (lines, weights, n_taps, x, last), splat (0));
        pixels colors = read_palette (palette, truncate_to_ints (steps));
        __builtin_prefetch (ahead + x, 1, 2);
        if (G_LIKELY (x + LANES <= width))
            write_vector (to + x, colors, write);
        else
            write_lanes (to + x, colors, 0, width - x, write);
    }
}

INLINE void
shade_with_palette (const cg_grid_job_t *job, cg_rect_t window, const cg_canvas_t *canvas,
                    cgrad_interpolation_t interpolation)
{
    const ruler_t down = ruler_of (job, 1);
    const int n_taps = count_taps (interpolation, false);
    const bool blends = canvas->write == CG_WRITE_OVER && !job->ramp->opaque;
    palette_strip_t strip;
    for (int left = window.x0; left < window.x1; left += STRIP_WIDTH) {
        strip.width = MIN (STRIP_WIDTH, window.x1 - left);
        memset (strip.rows, -1, sizeof strip.rows);
        strip.samples = job->palette.samples + (left - job->palette.area.x0);
        strip.fractions = job->palette.fractions + (left - job->palette.area.x0);
        for (int y = window.y0; y < window.y1; y++) {
            taps_t taps;
            find_taps (&taps, &down, cg_grid_position (down.axis, 0, y + 0.5), interpolation);
            uint32_t *to = cg_canvas_at (canvas, left, y),
                     *ahead = to + (y + 1 < window.y1) * canvas->stride;
            if (blends)
                shade_palette_row (job, &strip, &taps, n_taps, to, ahead, CG_WRITE_OVER);
            else
                shade_palette_row (job, &strip, &taps, n_taps, to, ahead, CG_WRITE_COPY);
        }
    }
}
