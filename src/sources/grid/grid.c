#include "sources/grid/grid.h"

#include "grid.glsl.h"

/* A share of a sample or a cell that is no more than rounding. */
#define SLIVER 0x1p-24

static void
find_corners (const cgrad_source_t *source, cg_vector_t corners[4])
{
    const cg_grid_t *grid = (const cg_grid_t *) source;
    for (int i = 0; i < 4; i++)
        corners[i] =
            (cg_vector_t){ grid->x + (i & 1) * grid->width, grid->y + (i >> 1) * grid->height };
}

/* `slope` is in cells a pixel. Samples start at the corner of a pixel, so that in an upright grid
 * they are the pixels themselves. */
static bool
place_axis (cg_grid_axis_t *axis, int n_cells, cg_vector_t corner, cg_vector_t slope)
{
    double cells_each = hypot (slope.x, slope.y), start = 0;
    if (!(cells_each > 0 && isfinite (cells_each)))
        return false;
    if (cells_each > 1 + SLIVER) {
        cg_vector_t in_pixel = { corner.x - floor (corner.x + SLIVER),
                                 corner.y - floor (corner.y + SLIVER) };
        start = cg_vector_dot (slope, in_pixel) / cells_each;
        start -= floor (start + SLIVER);
    } else {
        cells_each = 1;
    }
    double end = start + n_cells / cells_each;
    slope = cg_vector_scale (slope, 1 / cells_each);
    *axis = (cg_grid_axis_t){
        .position = { corner, slope, start },
        .footprint = fmin (hypot (slope.x, slope.y), 1),
        .box = { start, end },
        .n_samples = (int) fmax (ceil (end - SLIVER), 1),
        .n_cells = n_cells,
        .first_cell = -start * cells_each,
        .cells_each = cells_each,
    };
    return true;
}

bool
cg_grid_place (const cg_grid_t *grid, const cg_view_t *view, cg_grid_axis_t axes[2])
{
    const cairo_matrix_t *m = &view->to_source;
    int columns = grid->lattice.columns, rows = grid->lattice.rows;
    cg_vector_t corner = cg_point_transform (&view->to_pixels, (cg_vector_t){ grid->x, grid->y });
    return place_axis (&axes[0], columns, corner,
                       cg_vector_scale ((cg_vector_t){ m->xx, m->xy }, columns / grid->width)) &&
           place_axis (&axes[1], rows, corner,
                       cg_vector_scale ((cg_vector_t){ m->yx, m->yy }, rows / grid->height));
}

cg_range_t
cg_grid_cells_of (const cg_grid_axis_t *axis, int sample)
{
    double ends[2];
    for (int i = 0; i < 2; i++) {
        double cell = axis->first_cell + (sample + i) * axis->cells_each;
        ends[i] = round (CLAMP (cell, 0, axis->n_cells) / SLIVER) * SLIVER;
    }
    return (cg_range_t){ MIN (ends[0], axis->n_cells - SLIVER), MAX (ends[1], SLIVER) };
}

static const cg_source_class_t grid_class = {
    .name = "grid",
    .size = sizeof (cg_grid_t),
    .owns_points = true,
    .is_lattice = true,
    .has_gaps = true,
    .finalize = cg_points_finalize,
    .find_corners = find_corners,
    .reference = cg_grid_reference,
    .prepare = cg_grid_job_create,
    .shade = { CG_BUILDS_OF (cg_grid_shade) },
    .glsl = grid_glsl,
    .pack = cg_grid_pack,
    .list_items = cg_grid_list_items,
    .vectorize = cg_grid_to_image,
};

cgrad_source_t *
cgrad_source_create_grid (size_t columns, size_t rows, double x, double y, double width,
                          double height)
{
    cg_grid_t *grid = cg_source_create (&grid_class);
    cg_error_t *error = &grid->lattice.owner.source.error;
    if (cg_lattice_init (&grid->lattice, columns, rows, "cells") &&
        cg_error_check_finite (error, "x", x) && cg_error_check_finite (error, "y", y) &&
        cg_error_check_finite (error, "width", width) &&
        cg_error_check_finite (error, "height", height)) {
        grid->x = x;
        grid->y = y;
        grid->width = width;
        grid->height = height;
    }
    return &grid->lattice.owner.source;
}
