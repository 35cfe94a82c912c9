#include "raster/bins.h"

#include "base/pool.h"

/* With CG_MAX_BIN_ENTRIES, it bounds the memory at about a gibibyte. */
#define MAX_BINS (1 << 24)

/* Waking a thread takes about as long as sorting this many items. */
#define ITEMS_PER_BATCH 16384

typedef struct {
    const cg_bin_sorter_t *sorter;
    void *closure;
    int n_batches;
    cg_bin_batch_t batches[CG_MAX_BIN_BATCHES];
    size_t counts[CG_MAX_BIN_BATCHES];
} sort_t;

bool
cg_bins_init (cg_bins_t *bins, cg_bin_grid_t grid, cg_rect_t area, const char *items,
              cg_error_t *error)
{
    *bins = (cg_bins_t){ .x = cg_grid_floor (area.x0, grid.x, 1 << grid.shift_x),
                         .y = cg_grid_floor (area.y0, grid.y, 1 << grid.shift_y),
                         .shift_x = grid.shift_x,
                         .shift_y = grid.shift_y };
    if (cg_rect_is_empty (area))
        return true;
    int64_t columns = (((int64_t) area.x1 - 1 - bins->x) >> grid.shift_x) + 1;
    int64_t rows = (((int64_t) area.y1 - 1 - bins->y) >> grid.shift_y) + 1;
    if (columns * rows > MAX_BINS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "%s span %dx%d pixels, which is too many to shade", items,
                             cg_rect_width (area), cg_rect_height (area));
    bins->columns = (int) columns;
    bins->rows = (int) rows;
    return true;
}

void
cg_bins_clear (cg_bins_t *bins)
{
    g_free (bins->starts);
    cg_spare_release (bins->spare, bins->storage);
    *bins = (cg_bins_t){ 0 };
}

int
cg_bins_most_batches (size_t n)
{
    return (int) CLAMP (n / ITEMS_PER_BATCH, 1, CG_MAX_BIN_BATCHES);
}

int
cg_bins_count_batches (size_t n)
{
    return MIN (cg_bins_most_batches (n), cg_pool_threads ());
}

static void
count_batch (void *closure, int index)
{
    sort_t *sort = closure;
    sort->counts[index] = sort->sorter->count (sort->closure, sort->batches[index]);
}

static void
fill_batch (void *closure, int index)
{
    const sort_t *sort = closure;
    sort->sorter->fill (sort->closure, sort->batches[index]);
}

static bool
allocate_entries (cg_bins_t *bins, const sort_t *sort, cg_error_t *error)
{
    size_t n = 0;
    for (int i = 0; i < sort->n_batches; i++)
        n += sort->counts[i];
    if (n > CG_MAX_BIN_ENTRIES)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "%s touch more than %d tiles in all",
                             sort->sorter->items, CG_MAX_BIN_ENTRIES);
    bins->spare = sort->sorter->spare;
    bins->storage = cg_spare_take (bins->spare, n + 1);
    if (!bins->storage)
        return cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for %s",
                             sort->sorter->items);
    bins->entries = bins->storage->data;
    return true;
}

/* A prefix sum, which turns each count into the place of the batch's first entry in that bin. */
static void
place_cursors (cg_bins_t *bins, const sort_t *sort)
{
    guint total = 0, longest = 0;
    for (int bin = 0, n_bins = bins->columns * bins->rows; bin < n_bins; bin++) {
        guint start = total;
        for (int i = 0; i < sort->n_batches; i++) {
            guint count = sort->batches[i].cursors[bin];
            sort->batches[i].cursors[bin] = total;
            total += count;
        }
        longest = MAX (longest, total - start);
    }
    bins->longest = longest;
}

bool
cg_bins_sort (cg_bins_t *bins, size_t n, const cg_bin_sorter_t *sorter, void *closure,
              cg_error_t *error)
{
    size_t n_bins = (size_t) bins->columns * bins->rows;
    if (n_bins == 0)
        return true;

    /* Each batch has a cursor for every bin, so sparse items get fewer batches. */
    size_t most = cg_bins_count_batches (n);
    int n_batches = (int) CLAMP (n / n_bins, 1, most);
    bins->starts = cg_allocate_zeros (n_bins, sizeof (guint), "tiles", error);
    g_autofree guint *cursors =
        cg_allocate_zeros ((n_batches - 1) * n_bins, sizeof (guint), "tiles", error);
    if (!bins->starts || !cursors)
        return false;

    /* The last batch's cursors end up where each next bin starts, so `starts` can hold them. */
    sort_t sort = { sorter, closure, .n_batches = n_batches };
    for (int i = 0; i < n_batches; i++) {
        sort.batches[i] = cg_bin_batch (n, n_batches, i);
        sort.batches[i].cursors = i < n_batches - 1 ? cursors + i * n_bins : bins->starts + 1;
    }

    cg_pool_run (n_batches, n_batches, count_batch, &sort);
    if (!allocate_entries (bins, &sort, error) || !sorter->after_count (closure, error))
        return false;
    place_cursors (bins, &sort);
    cg_pool_run (n_batches, n_batches, fill_batch, &sort);
    return true;
}
