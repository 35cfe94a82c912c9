/* Sorting markers into bins: a counting sort, in which each thread takes runs of the markers. */
#include "sources/markers/job.h"

#include "base/pool.h"

#include <stdatomic.h>

/* Together they bound the memory at about a gibibyte. */
#define MAX_BINS (1 << 24)
#define MAX_STAMPS (1 << 26)

/* Waking a thread takes about as long as placing this many markers. */
#define MARKERS_PER_RUN 16384
#define MAX_RUNS 32

/* In pixels. A marker's centre then stays within an int of any pixel that it touches. */
#define MAX_REACH 1e9

/* Faulting in the pages of a large block takes longer than filling it. So the last one freed within
 * these sizes is kept for the next frame. */
#define MIN_SPARE_STAMPS (1 << 13)
#define MAX_SPARE_STAMPS (1 << 22)

typedef struct {
    size_t capacity;
    _Alignas(sizeof (cg_stamp_t)) cg_stamp_t stamps[];
} block_t;

static block_t *_Atomic spare;

typedef struct {
    size_t first, end;
    cg_marker_box_t bounds;
    double max_reach;
    unsigned details;
    guint large;    /* How many it has, and then the index of its first. */
    guint *cursors; /* For each bin, likewise. */
    size_t n_stamps;
} run_t;

/* The loops work on copies of this, which their stores cannot be suspected of changing. */
typedef struct {
    cg_markers_t markers;
    cairo_matrix_t matrix;
    cg_marker_box_t box, window;
    double scale;
    cg_markers_job_t *job;
    run_t *runs;
} sorter_t;

/* Returns false for a marker that is left out, or lies outside the window. */
static inline bool
place (const sorter_t *sorter, size_t index, cg_marker_spot_t *at, cg_marker_box_t *box)
{
    cg_vector_t center = cg_point_transform (&sorter->matrix, sorter->markers.owner.points[index]);
    double reach = sorter->scale * cg_markers_size (&sorter->markers, index);
    *at = (cg_marker_spot_t){ center.x, center.y, reach };
    *box =
        (cg_marker_box_t){ center.x + reach * sorter->box.x0, center.y + reach * sorter->box.y0,
                           center.x + reach * sorter->box.x1, center.y + reach * sorter->box.y1 };
    return reach >= 0.5 / CG_STAMP_STEPS && box->x1 > sorter->window.x0 &&
           box->x0 < sorter->window.x1 && box->y1 > sorter->window.y0 &&
           box->y0 < sorter->window.y1;
}

static inline bool
is_large (double reach)
{
    return reach > CG_STAMP_MAX_REACH - 1;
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
survey_run (void *closure, int index)
{
    const sorter_t sorter = *(sorter_t *) closure;
    run_t run = sorter.runs[index];
    for (size_t i = run.first; i < run.end; i++) {
        cg_marker_spot_t at;
        cg_marker_box_t box;
        if (place (&sorter, i, &at, &box)) {
            run.bounds = unite (run.bounds, box);
            run.max_reach = MAX (run.max_reach, at.reach);
        }
    }
    sorter.runs[index] = run;
}

static void
count_run (void *closure, int index)
{
    const sorter_t sorter = *(sorter_t *) closure;
    run_t run = sorter.runs[index];
    int columns = sorter.job->columns;
    double last_reach = 0;
    for (size_t i = run.first; i < run.end && run.n_stamps <= MAX_STAMPS; i++) {
        cg_marker_spot_t at;
        cg_marker_box_t box;
        if (!place (&sorter, i, &at, &box))
            continue;
        if (at.reach != last_reach) {
            last_reach = at.reach;
            double reach =
                is_large (at.reach) ? at.reach : (double) to_steps (at.reach) / CG_STAMP_STEPS;
            if (!cg_marker_is_disc (sorter.job, reach))
                run.details |= 1u << cg_marker_detail (sorter.job, reach);
        }
        run.large += is_large (at.reach);

        cg_rect_t bins = bins_of (&sorter, box);
        int wide = cg_rect_width (bins) - 1, tall = cg_rect_height (bins) - 1;
        run.n_stamps += (size_t) (wide + 1) * (tall + 1);
        guint *first = run.cursors + bins.y0 * columns + bins.x0;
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
    sorter.runs[index] = run;
}

static void
fill_run (void *closure, int index)
{
    const sorter_t sorter = *(sorter_t *) closure;
    run_t run = sorter.runs[index];
    cg_stamp_t *stamps = sorter.job->stamps;
    int columns = sorter.job->columns;
    for (size_t i = run.first; i < run.end; i++) {
        cg_marker_spot_t at;
        cg_marker_box_t box;
        if (!place (&sorter, i, &at, &box))
            continue;
        cg_stamp_t stamp;
        cg_rgba_t color = cg_markers_color (&sorter.markers, i);
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            stamp.color[channel] = (uint16_t) (int) (color.channel[channel] * UINT16_MAX + 0.5);

        /* Whole bins are taken off in arithmetic that wraps round. */
        uint32_t x, y, pixel = 0;
        if (is_large (at.reach)) {
            x = run.large & ~CG_STAMP_LOW_MASK;
            y = (run.large & CG_STAMP_LOW_MASK) << CG_STAMP_LOW_BITS;
            sorter.job->large[run.large++] = at;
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
                stamps[run.cursors[row * columns + column]++] = stamp;
            }
    }
}

static cg_stamp_t *
take_stamps (size_t n)
{
    block_t *block = n >= MIN_SPARE_STAMPS ? atomic_exchange (&spare, NULL) : NULL;
    if (block && block->capacity >= n && block->capacity / 2 <= n)
        return block->stamps;
    g_free (block);

    /* With room for the next frame, in which moving markers straddle a few more bins. */
    size_t capacity = n + n / 16;
    block = g_try_malloc (sizeof *block + capacity * sizeof (cg_stamp_t));
    if (block)
        block->capacity = capacity;
    return block ? block->stamps : NULL;
}

void
cg_stamps_clear (cg_markers_job_t *job)
{
    g_free (job->starts);
    g_free (job->large);
    if (!job->stamps)
        return;
    block_t *block = (block_t *) ((char *) job->stamps - offsetof (block_t, stamps));
    if (block->capacity >= MIN_SPARE_STAMPS && block->capacity <= MAX_SPARE_STAMPS)
        block = atomic_exchange (&spare, block);
    g_free (block);
}

static void
share_out (sorter_t *sorter, int n_runs)
{
    size_t n = sorter->markers.owner.n;
    for (int i = 0; i < n_runs; i++)
        sorter->runs[i] = (run_t){ .first = n * i / n_runs,
                                   .end = n * (i + 1) / n_runs,
                                   .bounds = { INFINITY, INFINITY, -INFINITY, -INFINITY } };
}

static bool
find_bounds (sorter_t *sorter, int n_runs, cg_error_t *error)
{
    share_out (sorter, n_runs);
    cg_pool_run (n_runs, n_runs, survey_run, sorter);
    cg_marker_box_t all = sorter->runs[0].bounds, window = sorter->window;
    for (const run_t *run = sorter->runs; run < sorter->runs + n_runs; run++) {
        all = unite (all, run->bounds);
        if (run->max_reach > MAX_REACH)
            return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                 "a marker's radius is %g pixels, past the limit of %g",
                                 run->max_reach, MAX_REACH);
    }
    if (all.x0 <= all.x1)
        sorter->job->job.bounds = (cg_rect_t){ (int) floor (MAX (all.x0, window.x0)),
                                               (int) floor (MAX (all.y0, window.y0)),
                                               (int) ceil (MIN (all.x1, window.x1)),
                                               (int) ceil (MIN (all.y1, window.y1)) };
    return true;
}

/* Also moves the sorter's origin to the first bin's corner. */
static bool
lay_bins (sorter_t *sorter, cg_error_t *error)
{
    cg_markers_job_t *job = sorter->job;
    cg_rect_t bounds = job->job.bounds;
    job->x = cg_grid_floor (bounds.x0, job->job.grid_x, CG_MARKER_BIN_WIDTH);
    job->y = cg_grid_floor (bounds.y0, job->job.grid_y, CG_MARKER_BIN_HEIGHT);
    int64_t width = (int64_t) bounds.x1 - job->x, height = (int64_t) bounds.y1 - job->y;
    int64_t columns = (width + CG_MARKER_BIN_WIDTH - 1) / CG_MARKER_BIN_WIDTH;
    int64_t rows = (height + CG_MARKER_BIN_HEIGHT - 1) / CG_MARKER_BIN_HEIGHT;
    if (columns * rows > MAX_BINS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the markers span %dx%d pixels, which is too many to shade",
                             cg_rect_width (bounds), cg_rect_height (bounds));
    job->columns = (int) columns;
    job->rows = (int) rows;
    sorter->matrix.x0 -= job->x;
    sorter->matrix.y0 -= job->y;
    sorter->window = (cg_marker_box_t){ bounds.x0 - job->x, bounds.y0 - job->y, (double) width,
                                        (double) height };
    return true;
}

/* Turns the runs' counts into places, and makes room for them. */
static bool
allot (cg_markers_job_t *job, run_t *runs, int n_runs, cg_error_t *error)
{
    size_t n_stamps = 0;
    for (run_t *run = runs; run < runs + n_runs; run++) {
        guint n_large = run->large;
        run->large = job->n_large;
        job->n_large += n_large;
        n_stamps += run->n_stamps;
    }
    if (n_stamps > MAX_STAMPS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the markers touch more than %d tiles in all", MAX_STAMPS);
    job->stamps = take_stamps (n_stamps);
    if (!job->stamps)
        return cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for the markers");

    int n_bins = job->columns * job->rows;
    job->large = cg_allocate (job->n_large, sizeof *job->large, "large markers", error);
    job->starts = cg_allocate (n_bins, sizeof *job->starts, "tiles", error);
    if (!job->large || !job->starts)
        return false;
    guint total = 0;
    for (int bin = 0; bin < n_bins; bin++) {
        job->starts[bin] = total;
        for (run_t *run = runs; run < runs + n_runs; run++) {
            guint count = run->cursors[bin];
            run->cursors[bin] = total;
            total += count;
        }
    }
    job->starts[n_bins] = total;
    return true;
}

bool
cg_stamps_init (cg_markers_job_t *job, const cg_markers_t *markers, const cg_view_t *view,
                double scale, unsigned *details, cg_error_t *error)
{
    run_t runs[MAX_RUNS];
    cg_rect_t area = view->area;
    sorter_t sorter = { .markers = *markers,
                        .matrix = view->to_pixels,
                        .box = job->box,
                        .window = { area.x0, area.y0, area.x1, area.y1 },
                        .scale = scale,
                        .job = job,
                        .runs = runs };
    size_t n = markers->owner.n;
    int n_runs = (int) CLAMP (n / MARKERS_PER_RUN, 1, (size_t) MIN (cg_pool_threads (), MAX_RUNS));
    if (!find_bounds (&sorter, n_runs, error))
        return false;
    if (cg_rect_is_empty (job->job.bounds))
        return true;
    if (!lay_bins (&sorter, error))
        return false;

    /* Each run has a counter for every bin, so sparse markers get fewer runs. */
    size_t n_bins = (size_t) job->columns * job->rows;
    n_runs = (int) CLAMP (n / n_bins, 1, (size_t) n_runs);
    share_out (&sorter, n_runs);
    guint *cursors = cg_allocate_zeros (n_runs * n_bins, sizeof *cursors, "tiles", error);
    if (!cursors)
        return false;
    for (int i = 0; i < n_runs; i++)
        runs[i].cursors = cursors + i * n_bins;

    cg_pool_run (n_runs, n_runs, count_run, &sorter);
    bool has_room = allot (job, runs, n_runs, error);
    if (has_room)
        cg_pool_run (n_runs, n_runs, fill_run, &sorter);
    g_free (cursors);
    for (int i = 0; i < n_runs; i++)
        *details |= runs[i].details;
    return has_room;
}
