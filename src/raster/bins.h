/* Binning: for each tile of a grid, the items that reach into it, in their own order. */
#pragma once

#include "base/rect.h"
#include "base/spare.h"

/* Bins are 1 << shift_x by 1 << shift_y pixels, and one of them has its corner at (x, y). */
typedef struct {
    int x, y, shift_x, shift_y;
} cg_bin_grid_t;

typedef struct {
    int x, y; /* The first bin's corner. */
    int shift_x, shift_y;
    int columns, rows;
    guint *starts; /* Each bin's first entry, and then their end. */
    guint longest; /* The most entries in one bin. */
    union {
        void *entries; /* One for each item in each bin that it reaches. */
        guint *items;  /* Where an entry is just the item's index. */
    };
    cg_array_t *storage;
    cg_spare_t *spare;
} cg_bins_t;

/* Lays bins over `area`. `items` names them in errors, as in "the markers". Call cg_bins_clear
 * whether or not this succeeds. */
bool cg_bins_init (cg_bins_t *bins, cg_bin_grid_t grid, cg_rect_t area, const char *items,
                   cg_error_t *error);
void cg_bins_clear (cg_bins_t *bins);

/* Returns how many entries the bin that holds a pixel has, and sets the first. The pixel may lie
 * anywhere. */
static inline guint
cg_bins_find (const cg_bins_t *bins, int x, int y, guint *first)
{
    int64_t column = ((int64_t) x - bins->x) >> bins->shift_x;
    int64_t row = ((int64_t) y - bins->y) >> bins->shift_y;
    *first = 0;
    if (column < 0 || column >= bins->columns || row < 0 || row >= bins->rows)
        return 0;
    const guint *start = &bins->starts[row * bins->columns + column];
    *first = start[0];
    return start[1] - start[0];
}

/* The same for bins of indices: returns them, and sets how many there are. */
static inline const guint *
cg_bins_at (const cg_bins_t *bins, int x, int y, guint *n)
{
    guint first;
    *n = cg_bins_find (bins, x, y, &first);
    return *n ? bins->items + first : NULL;
}

/* Filling them -------------------------------------------------------------------------------- */

/* Counting may stop once a batch has more than this, since the sort will fail. */
#define CG_MAX_BIN_ENTRIES (1 << 26)

#define CG_MAX_BIN_BATCHES 32

/* The items from `first` to before `end`, which one thread sorts. */
typedef struct {
    int index;
    size_t first, end;
    guint *cursors; /* One for each bin, row by row. */
} cg_bin_batch_t;

/* The loops of a counting sort. They belong to the caller, so that they cost no call an item. */
typedef struct {
    const char *items;
    cg_spare_t *spare; /* Of entries. It gives their size. */

    /* Adds 1 to the cursor of each bin that each item reaches. Returns the sum. */
    size_t (*count) (void *closure, cg_bin_batch_t batch);

    /* Runs once between the two. */
    bool (*after_count) (void *closure, cg_error_t *error);

    /* For the same items and bins, writes an entry at the cursor and advances it. */
    void (*fill) (void *closure, cg_bin_batch_t batch);
} cg_bin_sorter_t;

/* Sorts `n` items into the bins. */
bool cg_bins_sort (cg_bins_t *bins, size_t n, const cg_bin_sorter_t *sorter, void *closure,
                   cg_error_t *error);

/* How many batches are worth a thread each, and how many of those there are threads for. */
int cg_bins_most_batches (size_t n);
int cg_bins_count_batches (size_t n);

/* One of `n_batches` even shares of `n` items, without cursors. */
static inline cg_bin_batch_t
cg_bin_batch (size_t n, int n_batches, int index)
{
    return (cg_bin_batch_t){ index, n * index / n_batches, n * (index + 1) / n_batches, NULL };
}
