/* Placing markers, and packing them into their bins. */
#include "sources/markers/job.h"

#include "base/pool.h"

/* In pixels. A marker's centre then stays within an int of any pixel that it touches. */
#define MAX_REACH 1e9

/* What one batch of the markers has been found to hold. */
typedef struct {
    cg_marker_box_t bounds;
    double min_reach, max_reach;
    unsigned details;
    guint large; /* How many large markers, and after the count, the index of its first. */
} summary_t;

/* Each loop takes a copy of this. The compiler then knows that the loop's stores do not change it,
 * and keeps it in registers. */
typedef struct {
    cg_markers_t markers;
    cairo_matrix_t matrix;
    cg_marker_box_t box, rim_box, window;
    double scale, rim_width;
    cg_markers_job_t *job;
    summary_t *summaries;
    int n_batches; /* For measuring. */
} sorter_t;

/* Returns false for a marker that is left out, or lies outside the window. */
static inline bool
place (const sorter_t *sorter, size_t index, cg_marker_spot_t *at, cg_marker_box_t *box)
{
    cg_vector_t center = cg_point_transform (&sorter->matrix, sorter->markers.owner.points[index]);
    double reach = sorter->scale * cg_markers_size (&sorter->markers, index);
    *at = (cg_marker_spot_t){ center.x, center.y, reach };
    *box = (cg_marker_box_t){ center.x + reach * sorter->box.x0 + sorter->rim_box.x0,
                              center.y + reach * sorter->box.y0 + sorter->rim_box.y0,
                              center.x + reach * sorter->box.x1 + sorter->rim_box.x1,
                              center.y + reach * sorter->box.y1 + sorter->rim_box.y1 };
    return reach >= 0.5 / CG_STAMP_STEPS && box->x1 > sorter->window.x0 &&
           box->x0 < sorter->window.x1 && box->y1 > sorter->window.y0 &&
           box->y0 < sorter->window.y1;
}

static inline bool
is_large (const sorter_t *sorter, double reach)
{
    return reach + sorter->rim_width > CG_STAMP_MAX_REACH - 1;
}

static inline uint32_t
to_steps (double pixels)
{
    return (uint32_t) (int64_t) (pixels * CG_STAMP_STEPS + 0.5);
}

/* The bins that a box touches, once the window starts at the first bin's corner. */
static inline cg_rect_t
bins_of (const sorter_t *sorter, cg_marker_box_t box)
{
    double right = sorter->window.x1 - 1, bottom = sorter->window.y1 - 1;
    return (cg_rect_t){ (int) MAX (box.x0, 0.0) >> CG_MARKER_BIN_SHIFT_X,
                        (int) MAX (box.y0, 0.0) >> CG_MARKER_BIN_SHIFT_Y,
                        ((int) MIN (box.x1, right) >> CG_MARKER_BIN_SHIFT_X) + 1,
                        ((int) MIN (box.y1, bottom) >> CG_MARKER_BIN_SHIFT_Y) + 1 };
}

static inline cg_marker_box_t
unite (cg_marker_box_t a, cg_marker_box_t b)
{
    return (cg_marker_box_t){ MIN (a.x0, b.x0), MIN (a.y0, b.y0), MAX (a.x1, b.x1),
                              MAX (a.y1, b.y1) };
}

static void
measure_batch (void *closure, int index)
{
    const sorter_t sorter = *(sorter_t *) closure;
    cg_bin_batch_t batch = cg_bin_batch (sorter.markers.owner.n, sorter.n_batches, index);
    summary_t summary = { .bounds = { INFINITY, INFINITY, -INFINITY, -INFINITY },
                          .min_reach = INFINITY };
    for (size_t i = batch.first; i < batch.end; i++) {
        cg_marker_spot_t at;
        cg_marker_box_t box;
        if (place (&sorter, i, &at, &box)) {
            summary.bounds = unite (summary.bounds, box);
            summary.min_reach = MIN (summary.min_reach, at.reach);
            summary.max_reach = MAX (summary.max_reach, at.reach);
        }
    }
    sorter.summaries[index] = summary;
}

static size_t
count_batch (void *closure, cg_bin_batch_t batch)
{
    const sorter_t sorter = *(sorter_t *) closure;
    summary_t summary = { 0 };
    size_t count = 0;
    int columns = sorter.job->bins.columns;
    double last_reach = 0;
    for (size_t i = batch.first; i < batch.end && count <= CG_MAX_BIN_ENTRIES; i++) {
        cg_marker_spot_t at;
        cg_marker_box_t box;
        if (!place (&sorter, i, &at, &box))
            continue;
        if (at.reach != last_reach) {
            last_reach = at.reach;
            double reach = is_large (&sorter, at.reach)
                               ? at.reach
                               : (double) to_steps (at.reach) / CG_STAMP_STEPS;
            if (!cg_marker_is_disc (sorter.job, reach))
                summary.details |= 1u << cg_marker_detail (sorter.job, reach);
        }
        summary.large += is_large (&sorter, at.reach);

        cg_rect_t bins = bins_of (&sorter, box);
        int wide = cg_rect_width (bins) - 1, tall = cg_rect_height (bins) - 1;
        count += (size_t) (wide + 1) * (tall + 1);
        guint *first = batch.cursors + bins.y0 * columns + bins.x0;
        if ((wide | tall) <= 1) {
            /* Without branches, which a cloud of points would make unpredictable. */
            first[0]++;
            first[wide] += wide;
            first[tall * columns] += tall;
            first[tall * columns + wide] += wide & tall;
            continue;
        }
        for (int row = 0; row <= tall; row++)
            for (int column = 0; column <= wide; column++)
                first[row * columns + column]++;
    }
    sorter.summaries[batch.index] = summary;
    return count;
}

static void
fill_batch (void *closure, cg_bin_batch_t batch)
{
    const sorter_t sorter = *(sorter_t *) closure;
    summary_t summary = sorter.summaries[batch.index];
    cg_stamp_t *stamps = sorter.job->bins.entries;
    int columns = sorter.job->bins.columns;
    for (size_t i = batch.first; i < batch.end; i++) {
        cg_marker_spot_t at;
        cg_marker_box_t box;
        if (!place (&sorter, i, &at, &box))
            continue;
        cg_stamp_t stamp;
        cg_stamp_pack_color (cg_markers_color (&sorter.markers, i), stamp.color);

        /* x and y overflow 32 bits here. Subtracting each bin's corner, below, wraps them back into
         * range. */
        uint32_t x, y, pixel = 0;
        if (is_large (&sorter, at.reach)) {
            x = summary.large & ~CG_STAMP_LOW_MASK;
            y = (summary.large & CG_STAMP_LOW_MASK) << CG_STAMP_LOW_BITS;
            sorter.job->large[summary.large++] = at;
        } else {
            uint32_t reach = to_steps (at.reach);
            x = to_steps (at.x + CG_STAMP_MAX_REACH) << CG_STAMP_LOW_BITS |
                reach >> CG_STAMP_LOW_BITS;
            y = to_steps (at.y + CG_STAMP_MAX_REACH) << CG_STAMP_LOW_BITS |
                (reach & CG_STAMP_LOW_MASK);
            pixel = CG_STAMP_STEPS << CG_STAMP_LOW_BITS;
        }
        cg_rect_t bins = bins_of (&sorter, box);
        for (int row = bins.y0; row < bins.y1; row++)
            for (int column = bins.x0; column < bins.x1; column++) {
                stamp.x = x - pixel * CG_MARKER_BIN_WIDTH * column;
                stamp.y = y - pixel * CG_MARKER_BIN_HEIGHT * row;
                stamps[batch.cursors[row * columns + column]++] = stamp;
            }
    }
}

void
cg_stamps_clear (cg_markers_job_t *job)
{
    cg_bins_clear (&job->bins);
    g_free (job->large);
}

static bool
find_bounds (sorter_t *sorter, cg_error_t *error)
{
    cg_pool_run (sorter->n_batches, sorter->n_batches, measure_batch, sorter);
    cg_marker_box_t all = sorter->summaries[0].bounds, window = sorter->window;
    cg_markers_job_t *job = sorter->job;
    job->min_reach = INFINITY;
    for (int i = 0; i < sorter->n_batches; i++) {
        const summary_t *summary = &sorter->summaries[i];
        all = unite (all, summary->bounds);
        job->min_reach = MIN (job->min_reach, summary->min_reach);
        job->max_reach = MAX (job->max_reach, summary->max_reach);
        if (!(summary->max_reach + sorter->rim_width <= MAX_REACH))
            return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                 "a marker's radius is %g pixels, past the limit of %g",
                                 summary->max_reach + sorter->rim_width, MAX_REACH);
    }
    if (all.x0 <= all.x1)
        sorter->job->job.bounds = (cg_rect_t){ (int) floor (MAX (all.x0, window.x0)),
                                               (int) floor (MAX (all.y0, window.y0)),
                                               (int) ceil (MIN (all.x1, window.x1)),
                                               (int) ceil (MIN (all.y1, window.y1)) };
    return true;
}

static bool
allocate_large (void *closure, cg_error_t *error)
{
    const sorter_t *sorter = closure;
    cg_markers_job_t *job = sorter->job;
    for (int i = 0; i < CG_MAX_BIN_BATCHES; i++) {
        guint n = sorter->summaries[i].large;
        sorter->summaries[i].large = job->n_large;
        job->n_large += n;
    }
    job->large = cg_allocate (job->n_large, sizeof *job->large, "large markers", error);
    return job->large != NULL;
}

bool
cg_stamps_init (cg_markers_job_t *job, const cg_markers_t *markers, const cg_view_t *view,
                double scale, unsigned *details, cg_error_t *error)
{
    static cg_spare_t spare = { .item_size = sizeof (cg_stamp_t) };
    static const cg_bin_sorter_t loops = { "the markers", &spare, count_batch, allocate_large,
                                           fill_batch };
    summary_t summaries[CG_MAX_BIN_BATCHES] = { 0 };
    cg_rect_t area = view->area;
    sorter_t sorter = { .markers = *markers,
                        .matrix = view->to_pixels,
                        .box = job->box,
                        .window = { area.x0, area.y0, area.x1, area.y1 },
                        .rim_box = job->rim.box,
                        .scale = scale,
                        .rim_width = job->rim.width,
                        .job = job,
                        .summaries = summaries,
                        .n_batches = cg_bins_count_batches (markers->owner.n) };
    cg_bin_grid_t grid = { job->job.grid_x, job->job.grid_y, CG_MARKER_BIN_SHIFT_X,
                           CG_MARKER_BIN_SHIFT_Y };
    if (!find_bounds (&sorter, error) ||
        !cg_bins_init (&job->bins, grid, job->job.bounds, loops.items, error))
        return false;

    /* From here on, places count from the first bin's corner. */
    cg_rect_t bounds = job->job.bounds;
    double x = job->bins.x, y = job->bins.y;
    sorter.matrix.x0 -= x;
    sorter.matrix.y0 -= y;
    sorter.window = (cg_marker_box_t){ bounds.x0 - x, bounds.y0 - y, bounds.x1 - x, bounds.y1 - y };
    if (!cg_bins_sort (&job->bins, markers->owner.n, &loops, &sorter, error))
        return false;
    for (int i = 0; i < CG_MAX_BIN_BATCHES; i++)
        *details |= summaries[i].details;
    return true;
}
