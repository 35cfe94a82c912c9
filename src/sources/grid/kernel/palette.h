/* The commonest grid: upright, with values, and 8-bit. Each row of controls is stretched across the
 * pixels once, and then a pixel costs one mix of such lines and one read of the palette. */
#pragma once

#include "composite/packed.h"
#include "sources/grid/kernel/taps.h"

/* Long runs for the prefetcher, with lines that still fit the first cache beside the palette. */
#define STRIP_WIDTH 512

typedef struct {
    int width;
    int indices[STRIP_WIDTH][MAX_TAPS];
    double weights[STRIP_WIDTH][MAX_TAPS];

    /* In steps of the palette. Row r of the controls is kept in place r % MAX_TAPS. */
    floats lines[MAX_TAPS][STRIP_WIDTH / LANES];
    int rows[MAX_TAPS];
} palette_strip_t;

INLINE const floats *
stretch_row (const cg_grid_job_t *job, palette_strip_t *strip, int row, int n_taps)
{
    floats *line = strip->lines[row % MAX_TAPS];
    if (strip->rows[row % MAX_TAPS] == row)
        return line;
    strip->rows[row % MAX_TAPS] = row;
    const double *controls = row_of_controls (job, row), steps = job->palette_steps;
    float *to = (float *) line;
    line[(strip->width - 1) / LANES] = splat (0);
    for (int x = 0; x < strip->width; x++)
        to[x] = (float) (0.5 + steps * (controls[strip->indices[x][0]] +
                                        weigh_differences (controls, 1, strip->indices[x],
                                                           strip->weights[x], n_taps)));
    return line;
}

INLINE void
read_palette (const uint32_t *restrict palette, const int32_t *restrict entries,
              uint32_t *restrict to, int n)
{
#pragma GCC unroll 8
    for (int x = 0; x < n; x++)
        to[x] = palette[entries[x]];
}

INLINE void
shade_palette_row (const cg_grid_job_t *job, palette_strip_t *strip, const taps_t *down, int n_taps,
                   uint32_t *to, bool blends)
{
    const floats *lines[MAX_TAPS];
    floats weights[MAX_TAPS];
#pragma GCC unroll 4
    for (int i = 0; i < n_taps; i++) {
        lines[i] = stretch_row (job, strip, down->indices[i], n_taps);
        weights[i] = splat ((float) down->weights[i]);
    }
    ints entries[STRIP_WIDTH / LANES];
    const floats last = splat ((float) job->palette_steps);
    const int width = strip->width;
    for (int x = 0; x * LANES < width; x++) {
        floats step = lines[0][x];
#pragma GCC unroll 4
        for (int i = 1; i < n_taps; i++)
            step += weights[i] * (lines[i][x] - lines[0][x]);
        entries[x] = truncate_to_ints (lesser (greater (step, splat (0)), last));
    }

    uint32_t colors[STRIP_WIDTH];
    read_palette (job->palette, (const int32_t *) entries, blends ? colors : to, width);
    for (int x = 0; blends && x < width; x += LANES)
        write_few (to + x, colors + x, MIN (LANES, width - x), CG_WRITE_OVER);
}

INLINE void
shade_with_palette (const cg_grid_job_t *job, cg_rect_t window, const cg_canvas_t *canvas,
                    cgrad_interpolation_t interpolation)
{
    const ruler_t across = ruler_of (job, 0), down = ruler_of (job, 1);
    const int n_taps = count_taps (interpolation, false);
    const bool blends = canvas->write == CG_WRITE_OVER && !job->ramp->opaque;
    palette_strip_t strip;
    for (int left = window.x0; left < window.x1; left += STRIP_WIDTH) {
        strip.width = MIN (STRIP_WIDTH, window.x1 - left);
        memset (strip.rows, -1, sizeof strip.rows);
        for (int x = 0; x < strip.width; x++) {
            taps_t taps = find_taps (&across, cg_grid_position (across.axis, left + x + 0.5, 0),
                                     interpolation);
#pragma GCC unroll 4
            for (int i = 0; i < n_taps; i++) {
                strip.indices[x][i] = taps.indices[i];
                strip.weights[x][i] = taps.weights[i];
            }
        }
        for (int y = window.y0; y < window.y1; y++) {
            taps_t taps =
                find_taps (&down, cg_grid_position (down.axis, 0, y + 0.5), interpolation);
            shade_palette_row (job, &strip, &taps, n_taps, cg_canvas_at (canvas, left, y), blends);
        }
    }
}
