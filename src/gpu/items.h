/* Items that the device places and sorts into bins, for a deferred job (core/job.h).
 *
 * The source's arrays stay on the device. For each drawing, a program that starts with
 * shaders/place.glsl turns each item into a record in the scene, and gives its box. The bins then
 * list the items whose boxes reach them, in the items' own order.
 *
 * A program may also make its items, such as a line's segments, from points. It then runs once for
 * each of its steps. The first go through the points and set each one's count of items, which are
 * summed. The rest go through the items, and find the points' notes and sums as their third array.
 */
#pragma once

#include "core/points.h"
#include "gpu/scene.h"
#include "raster/bins.h"

/* The most invocations that OpenGL ES promises a work group. */
#define CG_BINNER_LANES 128

/* With the scene, these are the four storage blocks that OpenGL ES promises. */
#define CG_GPU_MAX_ARRAYS 3

#define CG_GPU_VARIANT_LENGTH 5

/* Writes all of an array, on the GPU thread. Returns false if memory ran out. */
typedef bool cg_fill_func_t (const cg_job_t *job, void *words);

/* It is uploaded unless the device still has one with the same first three members. One that
 * differs only in its variant is replaced. */
typedef struct {
    cg_revision_t revision;
    cg_fill_func_t *fill;
    double variant[CG_GPU_VARIANT_LENGTH]; /* Whatever else `fill` depends on. */
    size_t length;                         /* In words of the scene's size. */
} cg_gpu_array_t;

static inline bool
cg_gpu_variants_match (const double *a, const double *b)
{
    bool is_same = true;
    for (int i = 0; i < CG_GPU_VARIANT_LENGTH; i++)
        is_same &= a[i] == b[i];
    return is_same;
}

struct cg_gpu_items {
    const char *glsl; /* NULL for no items. Then the first array is just appended to the scene. */
    size_t n;
    int32_t record_length;
    cg_gpu_array_t arrays[CG_GPU_MAX_ARRAYS]; /* Ends at the first with no length. */

    /* Unless NULL, it sets `n` and the arrays, which are too costly to find in advance. It runs on
     * the GPU thread. */
    bool (*count) (const cg_job_t *job, cg_gpu_items_t *items, cg_error_t *error);

    /* For a program that makes its items. `n` then counts the points. */
    int n_point_steps, n_item_steps;  /* Besides the step that places them. */
    int32_t note_length, work_length; /* Words that it may use for each point, and for each item. */
};

/* It follows the scene's header, and shaders/bins.glsl reads it. Pixels count from the output's
 * corner. */
typedef struct {
    int32_t corner[2], shift[2];
    int32_t columns, rows;
    int32_t starts, items; /* Places in the scene. */

    /* The rest is for items that the device places. */
    int32_t records, record_length, boxes, n_items;
    int32_t window[4];    /* Boxes are cut to this. */
    int32_t matrix[2][4]; /* The bits of xx and xy, and of yx and yy. */
    int32_t origin[4];    /* x0 and y0, each as 32 bits of fraction and then whole pixels. */

    /* For items that it makes. The first two are places in the scene of the points' steps. */
    int32_t notes, counts, n_points, work;
} cg_gpu_bins_t;

#define CG_GPU_BINS_PLACE CG_SCENE_LENGTH_OF (cg_scene_header_t)
#define CG_GPU_BINS_END (CG_GPU_BINS_PLACE + CG_SCENE_LENGTH_OF (cg_gpu_bins_t))

static inline cg_gpu_bins_t *
cg_scene_bins (const cg_scene_t *scene)
{
    return cg_scene_at (scene, CG_GPU_BINS_PLACE);
}

/* As cg_scene_begin, and adds the bins. Those of a deferred job are complete. Others are empty. */
void cg_scene_begin_with_bins (cg_scene_t *scene, const cg_job_t *job, cg_rect_t area);

/* Sets the matrix that takes a deferred job's points to pixels, which starts as its view's. */
void cg_scene_set_placement (cg_scene_t *scene, const cairo_matrix_t *m, cg_rect_t area);

/* Adds the rows of the CPU's bins that `area` meets, without their entries. Returns the first of
 * those, and sets how many there are. */
guint cg_scene_add_bins (cg_scene_t *scene, const cg_bins_t *bins, cg_rect_t area,
                         guint *n_entries);

/* Defers `job` if the view allows it, there are enough items, and the device can place the points
 * exactly. No item reaches more than `margin` pixels past them. Returns whether it did. */
bool cg_job_defer_points (cg_job_t *job, const cg_points_t *owner, const cg_view_t *view,
                          size_t n_items, double margin);

/* Fewer items are sorted sooner by the CPU. Tests lower it. */
extern size_t cg_min_deferred_items;

/* The points of a job that was so deferred, as they are. */
cg_gpu_array_t cg_gpu_array_of_points (const cg_job_t *job);

/* For a cg_fill_func_t: shares `n` items among threads, each of which is given a batch to write. */
typedef void cg_fill_batch_func_t (const void *closure, cg_bin_batch_t batch, void *words);
void cg_fill_in_batches (size_t n, cg_fill_batch_func_t *fill, const void *closure, void *words);

/* Starts the device. A failure is left for the dispatch that follows to report. */
bool cg_gpu_starts_as_hardware (void);
