/* Opaque tiles for PDF and PostScript, where a repeating pattern may show seams.
 *
 * The sides of all the layers' tiles cut the board into cells, within which no layer has a side.
 * Each cell is a group of the whole stack. It reaches on under the next cell, so nothing can show
 * between them. Cells that look alike share one recording, and so do rows. */
#include "sources/layers/vector/forms.h"

/* In units: a pixel of a page shown at a quarter of its size. */
#define OVERLAP 4

/* In units. Places nearer than this are the same, as cairo's own are. */
#define GRAIN (1.0 / 256)

/* The gradients that a viewer must draw, and those that the file must hold, at a kilobyte or two
 * each. Past these, repeating patterns serve better. */
#define MAX_DRAWN 50000
#define MAX_WRITTEN 2000

/* A column or a row of cells. */
typedef struct {
    cg_range_t range; /* On the board. */
    guint look;
} band_t;

typedef struct {
    GArray *bands;
    /* For each look, doubles: the band's length, and then where each layer's tile starts from the
     * band's start, or infinity if it has none there. */
    GPtrArray *looks;
} bands_t;

static void
clear_bands (bands_t *bands)
{
    g_clear_pointer (&bands->bands, g_array_unref);
    g_clear_pointer (&bands->looks, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (bands_t, clear_bands)

/* Returns the start of the tile at `place`, or infinity, and lowers `end` to the next side. */
static double
find_tile (const cg_board_t *board, const cg_tiling_t *tiling, int axis, double place, double *end)
{
    double scale = board->scale[axis], period = tiling->period * scale;
    double start = (tiling->start - board->seen[axis].low) * scale;
    if (tiling->is_endless)
        return start;
    place += GRAIN;
    if (period > 0)
        start += period * floor ((place - start) / period);

    double stop = start + tiling->size * scale;
    double next = place < start ? start : place < stop ? stop : period > 0 ? start + period : *end;
    *end = fmin (*end, fmax (next, place));
    return place >= start && place < stop ? start : INFINITY;
}

static double
to_grain (double length)
{
    return round (length / GRAIN) * GRAIN + 0.0; /* The sum turns -0 into 0. */
}

/* Returns false if they are too many. */
static bool
cut_bands (const cg_board_t *board, size_t n, int axis, bands_t *bands)
{
    bands->bands = g_array_new (FALSE, FALSE, sizeof (band_t));
    bands->looks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
    g_autoptr (GHashTable) numbers = g_hash_table_new (g_bytes_hash, g_bytes_equal);
    double length = (board->seen[axis].high - board->seen[axis].low) * board->scale[axis];

    for (band_t band = { 0 }; band.range.high < length - GRAIN;) {
        if (bands->bands->len * n > MAX_DRAWN)
            return false;
        band.range = (cg_range_t){ band.range.high, length };
        double look[1 + CG_MAX_LAYERS];
        for (size_t i = 0; i < n; i++)
            look[1 + i] = to_grain (find_tile (board, &board->stack->layers[i].layer.tiling[axis],
                                               axis, band.range.low, &band.range.high) -
                                    band.range.low);
        look[0] = to_grain (band.range.high - band.range.low);

        g_autoptr (GBytes) bytes = g_bytes_new (look, (1 + n) * sizeof *look);
        if (!g_hash_table_contains (numbers, bytes)) {
            g_hash_table_insert (numbers, bytes, GUINT_TO_POINTER (bands->looks->len));
            g_ptr_array_add (bands->looks, g_bytes_ref (bytes));
        }
        band.look = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, bytes));
        g_array_append_val (bands->bands, band);
    }
    return true;
}

static const double *
look_at (const bands_t *bands, guint index)
{
    return g_bytes_get_data (bands->looks->pdata[index], NULL);
}

/* The cell's corner is at (OVERLAP, OVERLAP). Returns NULL at an obstacle. */
static cairo_pattern_t *
record_cell (const cg_board_t *board, size_t n, const double *column, const double *row)
{
    cairo_t *cr = cg_board_record (column[0] + 3 * OVERLAP, row[0] + 3 * OVERLAP);
    cg_board_paint_color (board, cr);

    /* This changes no colour. But cairo writes a group only for what has alpha, and without one
     * Poppler clips each layer alone. */
    if (board->viewport->medium == CG_MEDIUM_PDF)
        cairo_paint_with_alpha (cr, 0.5);
    for (size_t i = 0; i < n; i++) {
        const cg_layer_t *layer = &board->stack->layers[i].layer;
        cairo_matrix_t tile = { board->scale[0],     0, 0, board->scale[1], column[1 + i] + OVERLAP,
                                row[1 + i] + OVERLAP };
        if (isfinite (tile.x0 + tile.y0) &&
            !cg_board_paint (board, cr, layer, &tile, cg_layer_operator (layer))) {
            cairo_destroy (cr);
            return NULL;
        }
    }
    return cg_board_finish (cr);
}

/* Paints each band with the recording of its look. */
static void
paint_bands (cairo_t *cr, const bands_t *bands, int axis, const GPtrArray *recordings)
{
    double x0, y0, width, height;
    cairo_clip_extents (cr, &x0, &y0, &width, &height);

    for (guint i = 0; i < bands->bands->len; i++) {
        band_t band = g_array_index (bands->bands, band_t, i);
        double from = band.range.low, to = band.range.high + OVERLAP, side = axis ? width : height;

        /* The point on one end keeps MuPDF from rounding it out to whole pixels as a rectangle. */
        const cg_vector_t outline[] = {
            { from, -1 },       { to, -1 }, { to, side + 1 }, { (from + to) / 2, side + 2 },
            { from, side + 1 },
        };
        cairo_save (cr);
        for (const cg_vector_t *p = outline; p < outline + G_N_ELEMENTS (outline); p++)
            cairo_line_to (cr, axis ? p->y : p->x, axis ? p->x : p->y);
        cairo_clip (cr);
        cairo_translate (cr, axis ? 0 : from - OVERLAP, axis ? from - OVERLAP : 0);
        cairo_set_source (cr, recordings->pdata[band.look]);
        cairo_paint (cr);
        cairo_restore (cr);
    }
}

static GPtrArray *
create_pattern_list (void)
{
    return g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_pattern_destroy);
}

/* The row's top is at OVERLAP. Returns NULL at an obstacle. */
static cairo_pattern_t *
record_row (const cg_board_t *board, size_t n, const bands_t *columns, const double *row)
{
    g_autoptr (GPtrArray) cells = create_pattern_list ();
    for (guint i = 0; i < columns->looks->len; i++) {
        cairo_pattern_t *cell = record_cell (board, n, look_at (columns, i), row);
        if (!cell)
            return NULL;
        g_ptr_array_add (cells, cell);
    }
    cairo_t *cr = cg_board_record ((board->seen[0].high - board->seen[0].low) * board->scale[0],
                                   row[0] + 3 * OVERLAP);
    paint_bands (cr, columns, 0, cells);
    return cg_board_finish (cr);
}

bool
cg_board_paint_cells (const cg_board_t *board, cairo_t *cr, size_t n)
{
    g_auto (bands_t) columns = { 0 }, rows = { 0 };
    if (!cut_bands (board, n, 0, &columns) || !cut_bands (board, n, 1, &rows) ||
        n * columns.bands->len * rows.bands->len > MAX_DRAWN ||
        n * columns.looks->len * rows.looks->len > MAX_WRITTEN)
        return cg_board_paint_repeats (board, cr, n);

    g_autoptr (GPtrArray) recordings = create_pattern_list ();
    for (guint i = 0; i < rows.looks->len; i++) {
        cairo_pattern_t *row = record_row (board, n, &columns, look_at (&rows, i));
        if (!row)
            return false;
        g_ptr_array_add (recordings, row);
    }
    paint_bands (cr, &rows, 1, recordings);
    return true;
}
