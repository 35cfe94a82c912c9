/* What the two ways of shading a tile of a gradient share. */
#pragma once

#include "composite/write.h"
#include "sources/gradient/steps.h"

#define TILE_WIDTH 256

/* A run of vectors of pixels, along a row or down a column, relative to the frame's (x, y). */
typedef struct {
    int x, y, step_x, step_y, count;
} trail_t;

/* All that a kind of gradient has to supply. Each gives one vector for each step of the trail. */
typedef struct {
    void (*position) (const cg_frame_t *frame, const trail_t *trail, floats *t);
    void (*sharpness) (const cg_frame_t *frame, const trail_t *trail, floats *inverse_window);
} field_kernel_t;

typedef struct {
    const cg_field_t *field;
    const field_kernel_t *kernel;
    cg_write_t write; /* As the caller asked. */
    bool opaque;
    cg_canvas_t canvas; /* Set to copy where the tile is opaque. */
    cg_rect_t window;   /* The part to write. */
    float reach;        /* How far, in t, an edge's antialiasing may spread. */
    cg_frame_t frame;
    cg_steps_t steps;
} tile_t;

INLINE floats
slope_weight (const cg_step_t *slope, floats t)
{
    return saturate ((t - slope->start) * slope->scale);
}

INLINE ints
is_doubtful (const cg_steps_t *steps, floats low, floats high)
{
    ints mask = { 0 };
    for (int i = 0; i < steps->n_doubts; i++)
        mask |= (high >= steps->doubts[i].low) & (low <= steps->doubts[i].high);
    return mask;
}
