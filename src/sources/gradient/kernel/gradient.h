/* Cutting a band of a gradient into tiles, and choosing how to shade each. */
#pragma once

#include "sources/gradient/kernel/strip.h"

/* The error, in levels, that interpolation may add. With rounding (0.5), the flattened ramp (0.08),
 * the rows' fixed point (0.06) and float noise (0.06), the sum stays below one level. */
#define INTERPOLATION_TOLERANCE 0.28

/* Dither is there to get the mean right to a small part of a level. */
#define DITHERED_TOLERANCE 0.04

/* Below this, the exact rows cost more than interpolating between them saves. */
#define MIN_STRIP_HEIGHT 4

/* Narrower tiles are not worth their set-up, unless they have too many steps to shade at all. */
#define MIN_TILE_WIDTH 64

/* Every vector of an exact row adds up all of its tile's steps, so busier tiles are halved. */
#define FEW_STEPS 6

static void
shade_in_double (const tile_t *tile)
{
    for (int y = tile->window.y0; y < tile->window.y1; y++)
        for (int x = tile->window.x0; x < tile->window.x1; x += LANES) {
            int n = MIN (LANES, tile->window.x1 - x);
            colors_t colors = { 0 };
            for (int lane = 0; lane < n; lane++)
                set_lane (&colors, lane, cg_field_pixel (tile->field, x + lane, y));
            write_colors (&tile->canvas, x, y, colors, 0, n);
        }
}

/* Finds the tallest strips that the field's curvature allows. A chord of length h strays from its
 * curve by at most curvature * h² / 8. Strips are in 16-bit fixed point, too coarse for deep
 * formats. */
static bool
fit_strips (const tile_t *tile, strip_t *strip)
{
    bool dither = tile->canvas.dither.is_on;
    double tolerance = dither ? DITHERED_TOLERANCE : INTERPOLATION_TOLERANCE;
    if (tile->canvas.format != CG_PIXEL_ARGB32 || tile->frame.has_gaps ||
        isinf (tile->frame.curvature))
        return false;

    /* Dither needs the fraction bit that half the height frees. */
    for (int height = CG_BAND_HEIGHT >> dither; height >= MIN_STRIP_HEIGHT; height /= 2) {
        double sag = tile->frame.curvature * height * height / 8;
        double slack = tolerance - sag * tile->steps.steepest;
        if (slack >= 0) {
            strip->height = height;
            strip->sag = (float) (sag + 2 * tile->frame.noise);
            strip->slack = (float) slack;
            return true;
        }
    }
    return false;
}

static void
shade_framed_tile (tile_t *tile, int tile_y)
{
    const cg_field_t *field = tile->field;
    if (tile->frame.is_clear && tile->write == CG_WRITE_OVER)
        return;
    tile->opaque = field->job.opaque || tile->steps.opaque;
    tile->canvas.write = tile->opaque && tile->write == CG_WRITE_OVER ? CG_WRITE_COPY : tile->write;

    double window = MIN (tile->frame.max_window, cg_profile_max_window (&field->profile));
    tile->reach = (float) ((field->job.antialias ? window / 2 : 0) + tile->frame.noise);

    strip_t strip = { .x = cg_grid_floor (tile->window.x0, field->job.grid_x, LANES) };
    strip.n_vectors = (tile->window.x1 - strip.x + LANES - 1) / LANES;
    if (fit_strips (tile, &strip))
        shade_strips (tile, &strip, tile_y);
    else
        for (int i = 0; i < strip.n_vectors; i++)
            shade_exactly (tile, strip.x + i * LANES, tile_y, CG_BAND_HEIGHT);
}

static void
shade_tile (tile_t *tile, cg_rect_t bounds, cg_rect_t window)
{
    const cg_field_t *field = tile->field;
    int width = cg_rect_width (bounds);
    tile->window = cg_rect_intersect (bounds, window);
    if (cg_rect_is_empty (tile->window))
        return;

    if (width <= MIN_TILE_WIDTH || !field->class->is_too_wide (field, bounds)) {
        field->class->frame (field, bounds, &tile->frame);
        if (cg_steps_collect (&tile->steps, field, &tile->frame,
                              width > MIN_TILE_WIDTH ? FEW_STEPS : CG_MAX_STEPS)) {
            shade_framed_tile (tile, bounds.y0);
            return;
        }
        if (width == CACHE_LINE_PIXELS) {
            shade_in_double (tile);
            return;
        }
    }
    int middle = bounds.x0 + width / 2;
    shade_tile (tile, (cg_rect_t){ bounds.x0, bounds.y0, middle, bounds.y1 }, window);
    shade_tile (tile, (cg_rect_t){ middle, bounds.y0, bounds.x1, bounds.y1 }, window);
}

static void
shade_gradient (const cg_job_t *job, const field_kernel_t *kernel, cg_rect_t window,
                const cg_canvas_t *canvas)
{
    tile_t tile;
    tile.field = (const cg_field_t *) job;
    tile.kernel = kernel;
    tile.canvas = *canvas;
    tile.write = canvas->write;
    int y = cg_grid_floor (window.y0, job->grid_y, CG_BAND_HEIGHT);
    for (int x = cg_grid_floor (window.x0, job->grid_x, TILE_WIDTH); x < window.x1; x += TILE_WIDTH)
        shade_tile (&tile, (cg_rect_t){ x, y, x + TILE_WIDTH, y + CG_BAND_HEIGHT }, window);
}
