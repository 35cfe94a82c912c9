/* Blending one marker into a bin, by the exact area that it covers in each pixel. */
#pragma once

#include "composite/write.h"
#include "raster/area.h"
#include "sources/markers/job.h"

G_STATIC_ASSERT (CG_MARKER_BIN_HEIGHT == CG_BAND_HEIGHT);

#define BIN_VECTORS (CG_MARKER_BIN_WIDTH / LANES)

/* Up to this many edges, a search for the first costs more than it saves. */
#define FEW_MARKER_EDGES 16

/* Pieces are added up once there are this many. One more edge may come first. */
#define MAX_EDGE_PIECES 96
#define EDGE_PIECE_ROOM (MAX_EDGE_PIECES + CG_MARKER_BIN_HEIGHT + LANES)

/* Edges cut at each row of pixels. Listing them first makes one loop of many short ones, whose ends
 * the processor could not predict. */
typedef struct {
    _Alignas(floats) float left[EDGE_PIECE_ROOM]; /* Each is a crossing_t. */
    float width[EDGE_PIECE_ROOM];
    float steepness[EDGE_PIECE_ROOM]; /* With the edge's sign. */
    int32_t row[EDGE_PIECE_ROOM];
} edge_pieces_t;

typedef struct {
    /* A marker's vectors start at its own first column, so the last may overhang. */
    floats levels[CG_MARKER_BIN_HEIGHT][CG_CHANNELS][BIN_VECTORS + 1];
    floats coverage[BIN_VECTORS][CG_MARKER_BIN_HEIGHT];   /* Zero between markers. */
    floats inside[CG_MARKER_BIN_HEIGHT][BIN_VECTORS + 1]; /* The coverage of one with a rim. */
    edge_pieces_t pieces;
} marker_bin_t;

/* One with a rim is covered twice over the same pixels, and blended once. */
typedef enum {
    MARKER_WHOLE,
    MARKER_INSIDE,
    MARKER_WITH_RIM
} marker_pass_t;

/* A marker as its bin sees it. */
typedef struct {
    cg_marker_spot_t at;
    cg_rect_t pixels;
    colors_t color;
    floats opacity;
    marker_pass_t pass;
    const float *rim_color;
} marker_t;

INLINE void
store_unaligned (void *to, floats values)
{
    memcpy (to, &values, sizeof values);
}

INLINE floats
load_unaligned (const float *from)
{
    floats values;
    memcpy (&values, from, sizeof values);
    return values;
}

INLINE void
blend_channel (floats *row, int x, floats added, floats kept)
{
    store_unaligned ((float *) row + x, load_unaligned ((float *) row + x) * kept + added);
}

INLINE void
blend_with_rim (marker_bin_t *bin, const marker_t *marker, int x, int y, floats coverage)
{
    floats inside = load_unaligned ((float *) bin->inside[y] + x);
    colors_t added = add_weighted (scale_colors (marker->color, inside),
                                   greater (coverage - inside, splat (0)), marker->rim_color);
    floats kept = clearness_of (added);
    blend_channel (bin->levels[y][CG_RED], x, added.red, kept);
    blend_channel (bin->levels[y][CG_GREEN], x, added.green, kept);
    blend_channel (bin->levels[y][CG_BLUE], x, added.blue, kept);
    blend_channel (bin->levels[y][CG_ALPHA], x, added.alpha, kept);
}

INLINE void
blend_marker (marker_bin_t *bin, const marker_t *marker, int x, int y, floats coverage)
{
    if (marker->pass == MARKER_INSIDE)
        store_unaligned ((float *) bin->inside[y] + x, coverage);
    if (marker->pass == MARKER_WITH_RIM)
        blend_with_rim (bin, marker, x, y, coverage);
    if (marker->pass != MARKER_WHOLE)
        return;
    floats kept = 1 - coverage * marker->opacity;
    blend_channel (bin->levels[y][CG_RED], x, coverage * marker->color.red, kept);
    blend_channel (bin->levels[y][CG_GREEN], x, coverage * marker->color.green, kept);
    blend_channel (bin->levels[y][CG_BLUE], x, coverage * marker->color.blue, kept);
    blend_channel (bin->levels[y][CG_ALPHA], x, coverage * marker->opacity * 255, kept);
}

/* Discs -------------------------------------------------------------------------------------- */

/* Grid lines across the unit disc. */
typedef struct {
    floats place, sign;
    floats share; /* The quarter disc's area between the centre and the line, less half of all. */
} disc_lines_t;

/* The area beyond u is (acos u - u sqrt (1 - u²)) / 2. The polynomial is acos u / sqrt (1 - u),
 * within 2e-8 (Abramowitz and Stegun, 4.4.46). */
INLINE disc_lines_t
disc_lines (floats places)
{
    floats u = lesser (magnitude (places), splat (1));
    floats sign = pick (places < 0, splat (-1), splat (1));
    floats u2 = u * u;
    floats low = (1.5707963050f - 0.2145988016f * u) + u2 * (0.0889789874f - 0.0501743046f * u);
    floats high = (0.0308918810f - 0.0170881256f * u) + u2 * (0.0066700901f - 0.0012624911f * u);
    floats beyond = 0.5f * square_root (1 - u) * (low + u2 * u2 * high - u * square_root (1 + u));
    return (disc_lines_t){ u * sign, sign, ((float) (G_PI / 8) - beyond) * sign };
}

/* The disc's signed area in the rectangle from its centre to where two lines cross. */
INLINE floats
disc_corner (const disc_lines_t *columns, const disc_lines_t *rows, int row)
{
    float v = rows->place[row];
    return pick (columns->place * columns->place <= 1 - v * v, columns->place * v,
                 columns->share * rows->sign[row] + columns->sign * rows->share[row]);
}

/* The square of the least distance from 0 between two places. */
INLINE floats
nearest_squared (floats from, floats to)
{
    floats nearest = greater (greater (from, -to), splat (0));
    return nearest * nearest;
}

/* Pixels that miss the disc get exactly 0, or thousands of markers would pile up a haze there. */
INLINE void
draw_disc (marker_bin_t *bin, const marker_t *marker, const cg_marker_box_t *box)
{
    cg_rect_t part = marker->pixels;
    float width = (float) (marker->at.reach * box->x1);
    float height = (float) (marker->at.reach * box->y1);
    float area = width * height, per_column = 1 / width, per_row = 1 / height;
    floats lanes = to_floats (lane_numbers ());

    disc_lines_t rows[CG_MARKER_BIN_HEIGHT / LANES + 1];
    floats rooms[G_N_ELEMENTS (rows)]; /* For the row that ends at each line. */
    for (int y = part.y0, i = 0; y <= part.y1; y += LANES, i++) {
        floats offsets = lanes + (float) (y - marker->at.y);
        rows[i] = disc_lines (offsets * per_row);
        rooms[i] = 1 - nearest_squared ((offsets - 1) * per_row, offsets * per_row);
    }
    for (int x = part.x0; x < part.x1; x += LANES) {
        floats offsets = lanes + (float) (x - marker->at.x);
        disc_lines_t left = disc_lines (offsets * per_column);
        disc_lines_t right = disc_lines ((offsets + 1) * per_column);
        floats nearest = nearest_squared (left.place, right.place);
        floats above = disc_corner (&right, rows, 0) - disc_corner (&left, rows, 0);
        for (unsigned i = 1; i <= (unsigned) cg_rect_height (part); i++) {
            const disc_lines_t *line = &rows[i / LANES];
            floats below =
                disc_corner (&right, line, i % LANES) - disc_corner (&left, line, i % LANES);
            blend_marker (
                bin, marker, x, part.y0 + (int) i - 1,
                pick (nearest < rooms[i / LANES][i % LANES], (below - above) * area, splat (0)));
            above = below;
        }
    }
}

INLINE void
draw_hard_disc (marker_bin_t *bin, const marker_t *marker, const cg_marker_box_t *box)
{
    for (int y = marker->pixels.y0; y < marker->pixels.y1; y++)
        for (int x = marker->pixels.x0; x < marker->pixels.x1; x += LANES) {
            floats u = (to_floats (lane_numbers ()) + (float) (x + 0.5 - marker->at.x)) /
                       (float) (marker->at.reach * box->x1);
            float v = (float) ((y + 0.5 - marker->at.y) / (marker->at.reach * box->y1));
            blend_marker (bin, marker, x, y, pick (u * u + v * v < 1, splat (1), splat (0)));
        }
}

/* Outlines ----------------------------------------------------------------------------------- */

/* The first edge that ends below `y`. */
INLINE const cg_marker_edge_t *
first_marker_edge (const cg_marker_outline_t *outline, double y)
{
    const cg_marker_edge_t *first = (const cg_marker_edge_t *) outline->data;
    for (guint n = outline->len; n > FEW_MARKER_EDGES; n -= n / 2)
        first += first[n / 2 - 1].lowest <= y ? n / 2 : 0;
    return first;
}

/* Adds an edge's pieces after the first `n`, and returns how many there then are. Its x counts from
 * the marker's first column. */
INLINE int
cut_marker_edge (edge_pieces_t *pieces, int n, const cg_marker_edge_t *edge, float top,
                 float bottom, float x)
{
    int row = (int) top, n_rows = MIN ((int) bottom, CG_MARKER_BIN_HEIGHT - 1) + 1 - row, done = 0;
    do {
        ints rows = lane_numbers () + (row + done);
        crossing_t crossing = cross_rows (x, top, bottom, (float) edge->slope, to_floats (rows));
        store_unaligned (pieces->left + n + done, crossing.left);
        store_unaligned (pieces->width + n + done, crossing.width);
        store_unaligned (pieces->steepness + n + done, crossing.steepness * (float) edge->sign);
        store_unaligned (pieces->row + n + done, (floats) rows);
    } while ((done += LANES) < n_rows);
    return n + n_rows;
}

INLINE void
add_edge_pieces (marker_bin_t *bin, int n, int n_vectors)
{
    const edge_pieces_t *pieces = &bin->pieces;
    for (int vector = 0; vector < n_vectors; vector++) {
        floats x = to_floats (lane_numbers () + vector * LANES);
        for (int i = 0; i < n; i++) {
            crossing_t crossing = { splat (pieces->left[i]), splat (pieces->width[i]),
                                    splat (pieces->steepness[i]) };
            bin->coverage[vector][pieces->row[i]] += area_in_pixels (&crossing, x);
        }
    }
}

static void
add_hard_marker_edge (marker_bin_t *bin, const cg_marker_edge_t *edge, double top, double bottom,
                      double x, int n_vectors)
{
    for (int row = (int) ceil (top - 0.5); row + 0.5 < bottom; row++) {
        float crossing = (float) (x + (row + 0.5 - top) * edge->slope - 0.5);
        for (int i = 0; i < n_vectors; i++)
            bin->coverage[i][row] += pick (to_floats (lane_numbers () + i * LANES) >= crossing,
                                           splat ((float) edge->sign), splat (0));
    }
}

/* Leaves the marker's coverage in the bin's. */
INLINE void
cover_outline (marker_bin_t *bin, const marker_t *marker, const cg_marker_outline_t *outline,
               int n_vectors, bool antialias)
{
    cg_marker_spot_t at = marker->at;
    cg_rect_t part = marker->pixels;
    int n = 0;
    if (outline->len == 0)
        return;
    const cg_marker_edge_t *end = (const cg_marker_edge_t *) outline->data + outline->len;
    for (const cg_marker_edge_t *edge =
             first_marker_edge (outline, (part.y0 - 1 - at.y) / at.reach);
         edge < end; edge++) {
        double start = at.y + at.reach * edge->top;
        if (start >= part.y1)
            break;
        double top = MAX (start, (double) part.y0);
        double bottom = MIN (at.y + at.reach * edge->bottom, (double) part.y1);
        double x = at.x - part.x0 + at.reach * edge->x + (top - start) * edge->slope;
        if (top >= bottom)
            continue;
        if (antialias)
            n = cut_marker_edge (&bin->pieces, n, edge, (float) top, (float) bottom, (float) x);
        else
            add_hard_marker_edge (bin, edge, top, bottom, x, n_vectors);
        if (n >= MAX_EDGE_PIECES) {
            add_edge_pieces (bin, n, n_vectors);
            n = 0;
        }
    }
    add_edge_pieces (bin, n, n_vectors);
}

INLINE void
draw_outline (marker_bin_t *bin, const marker_t *marker, const cg_marker_outline_t *outline,
              int n_vectors, bool antialias)
{
    cg_rect_t part = marker->pixels;
    cover_outline (bin, marker, outline, n_vectors, antialias);
    for (int i = 0; i < n_vectors; i++)
        for (int y = part.y0; y < part.y1; y++) {
            blend_marker (bin, marker, part.x0 + i * LANES, y, bin->coverage[i][y]);
            bin->coverage[i][y] = splat (0);
        }
}
