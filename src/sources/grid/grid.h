/* A grid of cells, and the definition of its pixels.
 *
 * Cells become *samples*. Along an axis on which cells are smaller than a pixel, a sample is one
 * pixel wide and holds the mean of the cells under it. Otherwise it is one cell. A pixel's
 * *footprint* is its width in samples, and so is at most 1.
 *
 * Nearest: cells are coloured first, and a pixel is the mean of the samples in its footprint.
 *
 * Linear and smooth: the samples are interpolated at the pixel's centre, and a value is looked up
 * after. The ramp's hard edges are averaged over as much as the value changes in a pixel, though
 * not beyond the range of the nine nearest samples. NaN cells take their share of the footprint in
 * the colour for NaN. For interpolating beside them, they have the mean of their neighbours.
 *
 * Last, the colour is scaled by the share of the footprint that lies in the grid's box. */
#pragma once

#include "base/range.h"
#include "core/lattice.h"
#include "raster/polygon.h"

typedef struct {
    cg_lattice_t lattice;
    double x, y, width, height;
} cg_grid_t;

/* The columns or the rows, as pixels see them. Sample k reaches from position k to k + 1. */
typedef struct {
    cg_affine_t position; /* Of a point in pixels. */
    double footprint;
    cg_range_t box;
    int n_samples, n_cells;
    double first_cell, cells_each; /* Where sample 0 starts, and how wide each is, in cells. */
} cg_grid_axis_t;

/* How many rings of samples are searched for the neighbours of a NaN. No pixel reads further. */
#define CG_GRID_FILL_RINGS 2

/* Without antialiasing, a pixel is sampled this many footprints past its centre. Edges often pass
 * through that exactly, and rounding would then decide. */
#define CG_GRID_TIE (1.0 / 1024)

/* Returns false if the grid has no area in pixels. */
bool cg_grid_place (const cg_grid_t *grid, const cg_view_t *view, cg_grid_axis_t axes[2]);

/* The cells that a sample covers. */
cg_range_t cg_grid_cells_of (const cg_grid_axis_t *axis, int sample);

/* Adding and removing this rounds a position to 2⁻³⁶. Then a pixel that is centred on a sample has
 * exactly its value, which may be exactly that of a band's edge. */
#define CG_GRID_SNAP 0x1.8p16

static inline double
cg_grid_position (const cg_grid_axis_t *axis, double x, double y)
{
    return cg_affine_at (&axis->position, (cg_vector_t){ x, y }) + CG_GRID_SNAP - CG_GRID_SNAP;
}

/* The members of its class. */
cg_reference_func_t cg_grid_reference;
cg_prepare_func_t cg_grid_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_grid_shade);
cg_pack_func_t cg_grid_pack;
cg_gpu_items_t cg_grid_list_items (const cg_job_t *job);
cg_vectorize_func_t cg_grid_to_image;
