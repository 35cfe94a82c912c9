/* Binning, with one thread and with several. */
#include "base/pool.h"
#include "raster/capsules.h"

#define SHIFT 4
#define SIZE (1 << SHIFT)

/* Upright lines in the middle of their bins, so that which bins they reach is plain. */
typedef struct {
    guint n;
    int columns, rows;
    int height; /* Of each line, in bins. */
} lines_t;

static cg_rect_t
bins_of (const lines_t *lines, guint item)
{
    int n_tops = lines->rows - lines->height + 1;
    g_assert (lines->columns > 0 && n_tops > 0);
    int column = (int) (item * 7 % lines->columns);
    int row = (int) (item / 5 % n_tops);
    return (cg_rect_t){ column, row, column + 1, row + lines->height };
}

static cg_capsule_t
capsule_of (const void *lines, guint item)
{
    cg_rect_t at = bins_of (lines, item);
    double x = (at.x0 + 0.5) * SIZE;
    return (cg_capsule_t){ { x, (at.y0 + 0.5) * SIZE }, { x, (at.y1 - 0.5) * SIZE }, 1 };
}

static void
check (const lines_t *lines, int n_threads)
{
    cg_pool_set_threads (n_threads);
    cg_bins_t bins;
    cg_error_t error = { 0 };
    g_assert_true (
        cg_bins_init_capsules (&bins, (cg_bin_grid_t){ -SIZE, 3 * SIZE, SHIFT, SHIFT },
                               (cg_rect_t){ 1, 1, lines->columns * SIZE, lines->rows * SIZE },
                               lines->n, capsule_of, lines, &error));

    /* Every entry belongs in its bin and rises, so with the right total none is missing. */
    size_t total = 0;
    guint longest = 0;
    for (int row = -1; row <= lines->rows; row++)
        for (int column = -1; column <= lines->columns; column++) {
            guint n;
            const guint *items = cg_bins_at (&bins, column * SIZE, row * SIZE, &n);
            for (guint i = 0; i < n; i++) {
                cg_rect_t at = bins_of (lines, items[i]);
                g_assert_true (items[i] < lines->n && (i == 0 || items[i - 1] < items[i]));
                g_assert_true (at.x0 == column && at.y0 <= row && row < at.y1);
            }
            total += n;
            longest = MAX (longest, n);
        }
    g_assert_cmpuint (total, ==, (size_t) lines->n * lines->height);
    g_assert_cmpuint (bins.longest, ==, longest);
    cg_bins_clear (&bins);
}

static void
test_lines (const void *lines)
{
    check (lines, 1);
    check (lines, 3);
}

int
main (int argc, char **argv)
{
    static const lines_t none = { 0, 3, 3, 1 }, few = { 50, 9, 6, 2 }, many = { 70001, 20, 10, 3 };
    /* More rows in all than counting keeps for filling. */
    static const lines_t tall = { 50000, 10, 120, 100 };
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/raster/bins/none", &none, test_lines);
    g_test_add_data_func ("/raster/bins/few", &few, test_lines);
    g_test_add_data_func ("/raster/bins/many", &many, test_lines);
    g_test_add_data_func ("/raster/bins/tall", &tall, test_lines);
    return g_test_run ();
}
