#include "cpu/bins.h"

#include "base/memory.h"

/* Together they bound the memory at about a gibibyte. */
#define MAX_BINS (1 << 24)
#define MAX_ENTRIES (1 << 26)

/* Past this many spans the rest are counted before any is kept, so a refusal takes little memory.
 */
#define MANY_SPANS (1 << 22)

/* The bins of one row that an item reaches into. */
typedef struct {
    guint item, first, end;
} span_t;

static int
clamp_bin (double position, int n)
{
    return position <= 0 ? 0 : position >= n ? n : (int) position;
}

/* Returns how many bins the capsule reaches. With no `spans`, it only counts them. */
static size_t
add_spans (const cg_bins_t *bins, cg_array_t *spans, guint item, cg_capsule_t capsule)
{
    double scale = 1.0 / (1 << bins->shift), reach = capsule.reach * scale;
    cg_vector_t corner = { bins->x, bins->y };
    bool descends = capsule.from.y < capsule.to.y;
    cg_vector_t top = cg_vector_subtract (descends ? capsule.from : capsule.to, corner);
    cg_vector_t bottom = cg_vector_subtract (descends ? capsule.to : capsule.from, corner);
    top = cg_vector_scale (top, scale);
    bottom = cg_vector_scale (bottom, scale);

    /* Any slope will do for a segment so level that each row takes the whole of it. */
    double height = bottom.y - top.y, slope = height > 1 ? (bottom.x - top.x) / height : 0;
    int end_row = clamp_bin (bottom.y + reach + 1, bins->rows);
    size_t count = 0;
    for (int row = clamp_bin (top.y - reach, bins->rows); row < end_row; row++) {
        double a = top.x + slope * MAX (0, row - reach - top.y);
        double b = bottom.x - slope * MAX (0, bottom.y - (row + 1 + reach));
        guint base = row * bins->columns;
        span_t span = { item, base + clamp_bin (MIN (a, b) - reach, bins->columns),
                        base + clamp_bin (MAX (a, b) + reach + 1, bins->columns) };
        if (spans && span.end > span.first)
            cg_array_append (spans, &span, sizeof span);
        count += span.end - span.first;
    }
    return count;
}

/* A counting sort, which keeps the order. */
static bool
sort_spans (cg_bins_t *bins, const cg_array_t *spans, size_t n_entries, cg_error_t *error)
{
    const span_t *first = (const span_t *) spans->data, *end = first + spans->len;
    int n_bins = bins->columns * bins->rows;
    bins->starts = cg_allocate_zeros (n_bins, sizeof (guint), "tiles", error);
    bins->items = cg_allocate (n_entries, sizeof (guint), "parts of tiles", error);
    if (!bins->starts || !bins->items)
        return false;

    for (const span_t *span = first; span < end; span++)
        for (guint bin = span->first; bin < span->end; bin++)
            bins->starts[bin]++;
    for (guint bin = 0, total = 0; bin <= (guint) n_bins; bin++) {
        bins->longest = MAX (bins->longest, bins->starts[bin]);
        bins->starts[bin] = total += bins->starts[bin];
    }
    for (const span_t *span = end; span > first; span--)
        for (guint bin = span[-1].first; bin < span[-1].end; bin++)
            bins->items[--bins->starts[bin]] = span[-1].item;
    return true;
}

bool
cg_bins_init (cg_bins_t *bins, const cg_job_t *job, cg_rect_t area, int shift, guint n,
              cg_capsule_func_t capsule_of, const void *closure, cg_error_t *error)
{
    int size = 1 << shift;
    *bins = (cg_bins_t){ .x = cg_grid_floor (area.x0, job->grid_x, size),
                         .y = cg_grid_floor (area.y0, job->grid_y, size),
                         .shift = shift };
    if (cg_rect_is_empty (area))
        return true;
    int64_t columns = ((int64_t) area.x1 - bins->x + size - 1) >> shift;
    int64_t rows = ((int64_t) area.y1 - bins->y + size - 1) >> shift;
    if (columns * rows > MAX_BINS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the shape spans %dx%d pixels, which is too many to shade",
                             cg_rect_width (area), cg_rect_height (area));
    bins->columns = (int) columns;
    bins->rows = (int) rows;

    g_auto (cg_array_t) spans = { 0 };
    cg_array_reserve (&spans, MIN (2 * (size_t) n + 1, MANY_SPANS), sizeof (span_t));
    size_t n_entries = 0;
    guint n_kept = 0;
    for (guint item = 0; item < n; item++) {
        bool keeps = spans.len < MANY_SPANS;
        n_entries += add_spans (bins, keeps ? &spans : NULL, item, capsule_of (closure, item));
        n_kept += keeps;
        if (n_entries > MAX_ENTRIES)
            return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                 "the shape's parts touch more than %d tiles in all", MAX_ENTRIES);
    }
    for (guint item = n_kept; item < n; item++)
        add_spans (bins, &spans, item, capsule_of (closure, item));
    return cg_array_check (&spans, "shape's tiles", error) &&
           sort_spans (bins, &spans, n_entries, error);
}

void
cg_bins_clear (cg_bins_t *bins)
{
    g_clear_pointer (&bins->starts, g_free);
    g_clear_pointer (&bins->items, g_free);
}

cg_coverage_t *
cg_bins_cover (const cg_bins_t *bins, const cg_job_t *job, cg_rect_t area)
{
    cg_coverage_t *coverage = cg_coverage_create_empty (job, area);
    uint8_t *cell = coverage->cells;
    for (int row = 0; row < coverage->rows; row++)
        for (int column = 0; column < coverage->columns; column++, cell++) {
            for (int y = 0; y < CG_CELL_HEIGHT; y += 1 << bins->shift) {
                guint n;
                cg_bins_at (bins, coverage->x + column * CG_CELL_WIDTH,
                            coverage->y + row * CG_CELL_HEIGHT + y, &n);
                *cell |= n > 0;
            }
            coverage->n_covered += *cell;
        }
    return coverage;
}
