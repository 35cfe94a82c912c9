#include "gpu/items.h"

#include "base/pool.h"
#include "gpu/device.h"

/* Each pixel goes through all of its bin, so these are smaller than the CPU's. */
#define BIN_SHIFT_X 4
#define BIN_SHIFT_Y 3

/* In pixels. The device works in 64 bits of fixed point, which wrap round. So the terms of a place
 * may be far larger than their sum, and the difference of two places still fits an int. */
#define MAX_TERM 0x1p39
#define MAX_PLACE 0x1p28

/* The device takes 0 for the least normal double. Times this, that is still nothing. */
#define MAX_FACTOR 1e280

G_STATIC_ASSERT (sizeof (cgrad_point_t) == CG_SCENE_WORD);

size_t cg_min_deferred_items = 16384;

/* Sets the range of one coordinate in pixels, and returns whether the device can compute it. */
static bool
find_range (const cg_range_t *box, double per_x, double per_y, double origin, cg_range_t *range)
{
    *range = (cg_range_t){ origin, origin };
    for (int axis = 0; axis < 2; axis++) {
        double factor = axis ? per_y : per_x, largest = cg_range_magnitude (box[axis]).high;
        if (!(largest < MAX_FACTOR && fabs (factor) < MAX_FACTOR &&
              fabs (factor) * largest < MAX_TERM))
            return false;
        range->low += MIN (factor * box[axis].low, factor * box[axis].high);
        range->high += MAX (factor * box[axis].low, factor * box[axis].high);
    }
    return range->low > -MAX_PLACE && range->high < MAX_PLACE;
}

bool
cg_job_defer_points (cg_job_t *job, const cg_points_t *owner, const cg_view_t *view, size_t n_items,
                     double margin)
{
    const cairo_matrix_t *m = &view->to_pixels;
    cg_range_t x, y;
    if (!view->may_defer || n_items < cg_min_deferred_items || !(margin < MAX_PLACE) ||
        owner->box[0].low > owner->box[0].high || owner->box[1].low > owner->box[1].high ||
        !find_range (owner->box, m->xx, m->xy, m->x0, &x) ||
        !find_range (owner->box, m->yx, m->yy, m->y0, &y))
        return false;

    job->source = &owner->source;
    job->view = *view;
    job->bounds = cg_rect_intersect (
        view->area, (cg_rect_t){ (int) floor (x.low - margin), (int) floor (y.low - margin),
                                 (int) ceil (x.high + margin), (int) ceil (y.high + margin) });
    return true;
}

static void
split_origin (double origin, int corner, int32_t parts[2])
{
    double whole = floor (origin);
    parts[0] = (int32_t) (uint32_t) MIN ((origin - whole) * 0x1p32, UINT32_MAX);
    parts[1] = (int32_t) (uint32_t) ((int64_t) whole - corner);
}

void
cg_scene_begin_with_bins (cg_scene_t *scene, const cg_job_t *job, cg_rect_t area)
{
    cg_scene_begin (scene, job, &area, 1);
    cg_gpu_bins_t *bins = cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_bins_t));
    *bins = (cg_gpu_bins_t){ .shift = { BIN_SHIFT_X, BIN_SHIFT_Y } };
    cg_rect_t seen = cg_rect_intersect (area, job->bounds);
    if (!cg_job_is_deferred (job) || cg_rect_is_empty (seen))
        return;

    /* On the job's grid, so that no square of four pixels with derivatives lies in two bins. */
    int x = cg_grid_floor (seen.x0, job->grid_x, 1 << BIN_SHIFT_X);
    int y = cg_grid_floor (seen.y0, job->grid_y, 1 << BIN_SHIFT_Y);
    bins->corner[0] = bins->window[0] = x - area.x0;
    bins->corner[1] = bins->window[1] = y - area.y0;
    bins->columns = ((seen.x1 - 1 - x) >> BIN_SHIFT_X) + 1;
    bins->rows = ((seen.y1 - 1 - y) >> BIN_SHIFT_Y) + 1;
    bins->window[2] = bins->corner[0] + (bins->columns << BIN_SHIFT_X);
    bins->window[3] = bins->corner[1] + (bins->rows << BIN_SHIFT_Y);
    cg_scene_set_placement (scene, &job->view.to_pixels, area);
}

void
cg_scene_set_placement (cg_scene_t *scene, const cairo_matrix_t *m, cg_rect_t area)
{
    cg_gpu_bins_t *bins = cg_scene_bins (scene);
    memcpy (bins->matrix, (double[]){ m->xx, m->xy, m->yx, m->yy }, sizeof bins->matrix);
    split_origin (m->x0, area.x0, &bins->origin[0]);
    split_origin (m->y0, area.y0, &bins->origin[2]);
}

guint
cg_scene_add_bins (cg_scene_t *scene, const cg_bins_t *bins, cg_rect_t area, guint *n_entries)
{
    int first_row = MAX (area.y0 - bins->y, 0) >> bins->shift_y;
    int end_row = MIN (((area.y1 - 1 - bins->y) >> bins->shift_y) + 1, bins->rows);
    *n_entries = 0;
    if (first_row >= end_row)
        return 0;

    const guint *starts = bins->starts + first_row * bins->columns;
    size_t n_bins = (size_t) bins->columns * (end_row - first_row);
    int32_t place = cg_scene_add_indices (scene, starts, n_bins + 1);
    *cg_scene_bins (scene) = (cg_gpu_bins_t){
        .corner = { bins->x - area.x0, bins->y + (first_row << bins->shift_y) - area.y0 },
        .shift = { bins->shift_x, bins->shift_y },
        .columns = bins->columns,
        .rows = end_row - first_row,
        .starts = place,
    };
    *n_entries = starts[n_bins] - starts[0];
    return starts[0];
}

static bool
fill_points (const cg_job_t *job, void *words)
{
    const cg_points_t *owner = (const cg_points_t *) job->source;
    cg_pool_copy (words, owner->points, owner->n * sizeof *owner->points);
    return true;
}

cg_gpu_array_t
cg_gpu_array_of_points (const cg_job_t *job)
{
    const cg_points_t *owner = (const cg_points_t *) job->source;
    return (cg_gpu_array_t){ owner->points_revision, fill_points, .length = owner->n };
}

typedef struct {
    size_t n;
    int n_batches;
    cg_fill_batch_func_t *fill;
    const void *closure;
    void *words;
} filling_t;

static void
fill_batch (void *closure, int index)
{
    const filling_t *filling = closure;
    filling->fill (filling->closure, cg_bin_batch (filling->n, filling->n_batches, index),
                   filling->words);
}

void
cg_fill_in_batches (size_t n, cg_fill_batch_func_t *fill, const void *closure, void *words)
{
    filling_t filling = { n, cg_bins_count_batches (n), fill, closure, words };
    cg_pool_run (filling.n_batches, filling.n_batches, fill_batch, &filling);
}

bool
cg_gpu_starts_as_hardware (void)
{
    cg_error_t ignored = { 0 };
    cg_gpu_start (&ignored);
    cg_error_clear (&ignored);
    return cg_gpu_may_be_hardware ();
}
