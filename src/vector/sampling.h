/* Colour that no vector format can state, sampled on a square grid. The grid is sparse: it has
 * tiles only near the items of a *picture*, such as the segments of a stroke. */
#pragma once

#include "base/memory.h"
#include "base/rect.h"
#include "base/vector.h"
#include "color/rgba.h"

/* In samples, a side. */
#define CG_SAMPLING_TILE 8
#define CG_SAMPLES_PER_TILE (CG_SAMPLING_TILE * CG_SAMPLING_TILE)

#define CG_NO_SAMPLE G_MAXUINT

/* Colours in a viewport's space. */
typedef struct {
    const void *closure;
    guint n_items;

    /* Whether an item can matter within `radius` of a point. */
    bool (*is_near) (const void *closure, guint item, cg_vector_t point, double radius);

    /* Given the rising indices of the items that are near. Fails where no colour is needed. */
    bool (*sample) (const void *closure, const guint *items, guint n, cg_vector_t point,
                    cg_rgba_t *color);
} cg_picture_t;

typedef enum {
    CG_STEP_RIGHT,
    CG_STEP_DOWN,
    CG_STEP_LEFT,
    CG_STEP_UP
} cg_grid_step_t;

typedef struct {
    float channel[CG_CHANNELS]; /* Premultiplied. */
    bool has_color;

    /* On the way to the next sample to the right, and down: where the colour jumps, in 256ths. With
     * 0 it changes evenly. */
    guint8 jumps[2];
} cg_color_sample_t;

typedef struct {
    int column, row;     /* Of its first sample. */
    guint neighbors[4];  /* By cg_grid_step_t, or CG_NO_SAMPLE. */
    guint first, n_near; /* Its items, in `near`. */
} cg_sampling_tile_t;

/* Each sample is at the centre of a square, and those start at the origin. */
typedef struct {
    /* For the caller to set. */
    cg_rect_t area;
    double pitch, tolerance;
    bool is_grainy; /* Noise is left as squares. Only edges that stand out of it are located. */

    cg_array_t tiles, near;
    cg_color_sample_t *samples; /* Tile by tile, row by row. */
    guint n_samples;
    guint n_steps;  /* Between neighbours with a colour. */
    guint n_bent;   /* Those that differ from the one before by more than the tolerance. */
    guint n_grains; /* Those left as the side of a square. */
} cg_sampling_t;

/* Fails if there would be more than `max_samples`, or too much work, and finds that out first. Call
 * cg_sampling_clear either way. */
bool cg_sampling_take (cg_sampling_t *sampling, const cg_picture_t *picture, guint max_samples);
void cg_sampling_clear (cg_sampling_t *sampling);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_sampling_t, cg_sampling_clear)

/* Whether the samples foretell the picture's colours at some points between them: within the
 * tolerance on average, and nearly nowhere far off. */
bool cg_sampling_agrees (const cg_sampling_t *sampling, const cg_picture_t *picture,
                         const cg_vector_t *points, guint n);

static inline cg_sampling_tile_t *
cg_sampling_tile (const cg_sampling_t *sampling, guint sample)
{
    return &g_array_index (&sampling->tiles, cg_sampling_tile_t, sample / CG_SAMPLES_PER_TILE);
}

/* The index of a sample's neighbour, or CG_NO_SAMPLE. A sample with a colour has all eight. */
static inline guint
cg_sampling_step (const cg_sampling_t *sampling, guint sample, cg_grid_step_t step)
{
    const guint last = CG_SAMPLING_TILE - 1, stride = step & 1 ? CG_SAMPLING_TILE : 1;
    bool is_back = step >= CG_STEP_LEFT;
    if ((step & 1 ? sample / CG_SAMPLING_TILE : sample) % CG_SAMPLING_TILE != (is_back ? 0 : last))
        return is_back ? sample - stride : sample + stride;
    guint tile = cg_sampling_tile (sampling, sample)->neighbors[step];
    guint own = sample % CG_SAMPLES_PER_TILE;
    return tile == CG_NO_SAMPLE
               ? CG_NO_SAMPLE
               : tile * CG_SAMPLES_PER_TILE + (is_back ? own + last * stride : own - last * stride);
}

/* The point that lies `share` of the way from a sample to the next to the right or down. */
static inline cg_vector_t
cg_sampling_point (const cg_sampling_t *sampling, guint sample, cg_grid_step_t step, double share)
{
    const cg_sampling_tile_t *tile = cg_sampling_tile (sampling, sample);
    int own = (int) (sample % CG_SAMPLES_PER_TILE);
    int column = tile->column + own % CG_SAMPLING_TILE, row = tile->row + own / CG_SAMPLING_TILE;
    return (cg_vector_t){ (column + 0.5 + (step == CG_STEP_RIGHT ? share : 0)) * sampling->pitch,
                          (row + 0.5 + (step == CG_STEP_DOWN ? share : 0)) * sampling->pitch };
}
