#include "raster/capsules.h"

/* Counting keeps about this many spans for filling, which works out any others again. So a shape
 * that is refused takes little memory. */
#define MAX_KEPT (1 << 22)

/* The bins of one row that an item reaches into. */
typedef struct {
    guint item, first, end;
} span_t;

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
    kept_t kept[CG_MAX_BIN_BATCHES];
} sorter_t;

static int
clamp_bin (double position, int n)
{
    return position <= 0 ? 0 : position >= n ? n : (int) position;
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

    /* Any slope will do for a segment so level that each row takes the whole of it. */
    double height = bottom.y - top.y, slope = height > 1 ? (bottom.x - top.x) / height : 0;
    int end_row = clamp_bin (bottom.y + reach + 1, bins->rows);
    for (int row = clamp_bin (top.y - reach, bins->rows); row < end_row; row++) {
        double a = top.x + slope * MAX (0, row - reach - top.y);
        double b = bottom.x - slope * MAX (0, bottom.y - (row + 1 + reach));
        guint base = row * bins->columns;
        span_t span = { item, base + clamp_bin (MIN (a, b) - reach, bins->columns),
                        base + clamp_bin (MAX (a, b) + reach + 1, bins->columns) };
        if (span.end > span.first)
            cg_array_append (spans, &span, sizeof span);
    }
}

static size_t
count_batch (void *closure, cg_bin_batch_t batch)
{
    sorter_t *sorter = closure;
    guint n = (guint) (batch.end - batch.first), room = (guint) (MAX_KEPT * (double) n / sorter->n);
    kept_t kept = { .end = batch.first };
    cg_array_reserve (&kept.spans, MIN (2 * n, room), sizeof (span_t));

    size_t count = 0;
    for (size_t item = batch.first; item < batch.end && count <= CG_MAX_BIN_ENTRIES; item++) {
        guint n_before = kept.spans.len;
        add_spans (sorter, &kept.spans, (guint) item);
        for (guint i = n_before; i < kept.spans.len; i++) {
            span_t span = g_array_index (&kept.spans, span_t, i);
            for (guint bin = span.first; bin < span.end; bin++)
                batch.cursors[bin]++;
            count += span.end - span.first;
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
    for (int i = 0; i < CG_MAX_BIN_BATCHES; i++)
        if (!cg_array_check (&sorter->kept[i].spans, "shape's tiles", error))
            return false;
    return true;
}

/* The array has held each item's spans before, so it need not grow. */
static void
fill_batch (void *closure, cg_bin_batch_t batch)
{
    sorter_t *sorter = closure;
    kept_t kept = sorter->kept[batch.index];
    guint *items = sorter->bins->items;
    for (size_t item = kept.end;; item++) {
        for (guint i = 0; i < kept.spans.len; i++) {
            span_t span = g_array_index (&kept.spans, span_t, i);
            for (guint bin = span.first; bin < span.end; bin++)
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
    sorter_t sorter = { bins, capsule_of, closure, .n = MAX (n, 1) };
    bool is_sorted = cg_bins_init (bins, grid, area, loops.items, error) &&
                     cg_bins_sort (bins, n, &loops, &sorter, error);
    for (int i = 0; i < CG_MAX_BIN_BATCHES; i++)
        cg_array_clear (&sorter.kept[i].spans);
    return is_sorted;
}
