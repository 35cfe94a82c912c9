#include "raster/capsules.h"

/* Counting keeps about this many spans for filling, which works out any others again. So a shape
 * that is refused takes little memory. */
#define MAX_KEPT (3 << 20)

/* The same bins of one or more rows, that an item reaches into. */
typedef struct {
    guint item, first, n_columns, n_rows;
} span_t;

#define FOR_EACH_BIN(bin, span, stride)                                                            \
    for (guint row_ = 0, start_ = (span).first; row_ < (span).n_rows; row_++, start_ += (stride))  \
        for (guint (bin) = start_; (bin) < start_ + (span).n_columns; (bin)++)

/* The spans of a batch's items before `end`. */
typedef struct {
    cg_array_t spans;
    size_t end;
} kept_t;

typedef struct {
    const cg_bins_t *bins;
    cg_capsule_func_t capsule_of;
    const void *closure;
    guint n;
    int n_kept;
    kept_t *kept; /* One for each batch that there may be. */
} sorter_t;

static int
clamp_bin (double position, int n)
{
    return (int) MIN (MAX (position, 0), n);
}

static inline void
add_span (const cg_bins_t *bins, cg_array_t *spans, guint item, int first_row, int end_row,
          double a, double b, double reach)
{
    const int first = clamp_bin (MIN (a, b) - reach, bins->columns);
    const int end = clamp_bin (MAX (a, b) + reach + 1, bins->columns);
    const span_t span = { item, first_row * bins->columns + first, end - first,
                          end_row - first_row };
    if (end > first && end_row > first_row)
        cg_array_append (spans, &span, sizeof span);
}

static inline void
add_spans (const sorter_t *sorter, cg_array_t *spans, guint item)
{
    const cg_bins_t *bins = sorter->bins;
    cg_capsule_t capsule = sorter->capsule_of (sorter->closure, item);
    double scale = 1.0 / (1 << bins->shift_x), reach = capsule.reach * scale;
    cg_vector_t corner = { bins->x, bins->y };
    bool descends = capsule.from.y < capsule.to.y;
    cg_vector_t top = cg_vector_subtract (descends ? capsule.from : capsule.to, corner);
    cg_vector_t bottom = cg_vector_subtract (descends ? capsule.to : capsule.from, corner);
    top = cg_vector_scale (top, scale);
    bottom = cg_vector_scale (bottom, scale);

    const int first_row = clamp_bin (top.y - reach, bins->rows);
    const int end_row = clamp_bin (bottom.y + reach + 1, bins->rows);

    /* A segment that is nearly level or upright has the same columns in each row. */
    const double width = bottom.x - top.x, height = bottom.y - top.y;
    if (height <= 1 || fabs (width) <= 0.25) {
        add_span (bins, spans, item, first_row, end_row, top.x, bottom.x, reach);
        return;
    }
    for (int row = first_row; row < end_row; row++)
        add_span (bins, spans, item, row, row + 1,
                  top.x + width / height * MAX (0, row - reach - top.y),
                  bottom.x - width / height * MAX (0, bottom.y - (row + 1 + reach)), reach);
}

static size_t
count_batch (void *closure, cg_bin_batch_t batch)
{
    sorter_t *sorter = closure;
    const guint columns = sorter->bins->columns;
    guint n = (guint) (batch.end - batch.first), room = (guint) (MAX_KEPT * (double) n / sorter->n);
    kept_t kept = { .end = batch.first };
    cg_array_reserve (&kept.spans, MIN (n + n / 4, room), sizeof (span_t));

    size_t count = 0;
    for (size_t item = batch.first; item < batch.end && count <= CG_MAX_BIN_ENTRIES; item++) {
        guint n_before = kept.spans.len;
        add_spans (sorter, &kept.spans, (guint) item);
        for (guint i = n_before; i < kept.spans.len; i++) {
            span_t span = g_array_index (&kept.spans, span_t, i);
            FOR_EACH_BIN (bin, span, columns)
            batch.cursors[bin]++;
            count += (size_t) span.n_columns * span.n_rows;
        }
        if (n_before < room)
            kept.end = item + 1;
        else
            kept.spans.len = n_before;
    }
    sorter->kept[batch.index] = kept;
    return count;
}

static bool
check_spans (void *closure, cg_error_t *error)
{
    const sorter_t *sorter = closure;
    for (int i = 0; i < sorter->n_kept; i++)
        if (!cg_array_check (&sorter->kept[i].spans, "shape's tiles", error))
            return false;
    return true;
}

/* The array has held each item's spans before, so it need not grow. */
static void
fill_batch (void *closure, cg_bin_batch_t batch)
{
    sorter_t *sorter = closure;
    const guint columns = sorter->bins->columns;
    kept_t kept = sorter->kept[batch.index];
    guint *items = sorter->bins->items;
    for (size_t item = kept.end;; item++) {
        for (guint i = 0; i < kept.spans.len; i++) {
            span_t span = g_array_index (&kept.spans, span_t, i);
            FOR_EACH_BIN (bin, span, columns)
            items[batch.cursors[bin]++] = span.item;
        }
        if (item == batch.end)
            return;
        kept.spans.len = 0;
        add_spans (sorter, &kept.spans, (guint) item);
    }
}

bool
cg_bins_init_capsules (cg_bins_t *bins, cg_bin_grid_t grid, cg_rect_t area, guint n,
                       cg_capsule_func_t capsule_of, const void *closure, cg_error_t *error)
{
    static cg_spare_t spare = { .item_size = sizeof (guint) };
    static const cg_bin_sorter_t loops = { "the shape's parts", &spare, count_batch, check_spans,
                                           fill_batch };
    kept_t kept[CG_MAX_BIN_BATCHES];
    sorter_t sorter = { bins, capsule_of, closure, MAX (n, 1), cg_bins_most_batches (n), kept };
    memset (kept, 0, sorter.n_kept * sizeof *kept);
    bool is_sorted = cg_bins_init (bins, grid, area, loops.items, error) &&
                     cg_bins_sort (bins, n, &loops, &sorter, error);
    for (int i = 0; i < sorter.n_kept; i++)
        cg_array_clear (&sorter.kept[i].spans);
    return is_sorted;
}
