/* A ribbon as opaque strips, each flat or with a linear gradient, that overlap the next. */
#include "sources/stroke/vector/ribbon.h"

/* A strip with a gradient takes the bytes of this many flat ones. PDF compresses only those. */
#define SVG_GRADIENT_COST 3
#define PDF_GRADIENT_COST 24

/* Flat strips differ by at most this many tolerances. Two would be allowed, but show as bands. */
#define FLAT_STEP 1.5

/* Points are rounded to this part of a unit, which makes their numbers shorter. */
#define POINT_GRID 16

typedef struct {
    const cg_ribbon_t *ribbon;
    cairo_t *cr;
    double tolerance, gradient_cost;
    GArray *slice;
} painter_t;

static void
add_point (const cg_ribbon_t *ribbon, cairo_t *cr, cg_vector_t point, cg_vector_t *previous)
{
    point = cg_point_transform (&ribbon->stroke->pen.to_pixels, point);
    point = (cg_vector_t){ round (point.x * POINT_GRID) / POINT_GRID,
                           round (point.y * POINT_GRID) / POINT_GRID };
    if (point.x != previous->x || point.y != previous->y)
        cairo_line_to (cr, point.x, point.y);
    *previous = point;
}

/* The outline winds once round each step between two ribs, however the steps overlap. */
static void
trace_ribs (const cg_ribbon_t *ribbon, cairo_t *cr, const cg_rib_t *ribs, guint n,
            cg_range_t across)
{
    cg_vector_t previous = { NAN, NAN };
    cairo_new_sub_path (cr);
    bool spans_center = across.low < 0.5 && across.high > 0.5;
    if (spans_center && cg_rib_is_bent (&ribs[0]))
        add_point (ribbon, cr, ribs[0].center, &previous);
    for (guint i = 0; i < n; i++)
        add_point (ribbon, cr, cg_rib_point (&ribs[i], across.low), &previous);
    if (spans_center && cg_rib_is_bent (&ribs[n - 1]))
        add_point (ribbon, cr, ribs[n - 1].center, &previous);
    for (guint i = n; i-- > 0;)
        add_point (ribbon, cr, cg_rib_point (&ribs[i], across.high), &previous);
}

void
cg_ribbon_trace (const cg_ribbon_t *ribbon, cairo_t *cr, cg_range_t along, cg_range_t across)
{
    g_autoptr (GArray) slice = g_array_new (FALSE, FALSE, sizeof (cg_rib_t));
    cg_ribbon_slice (ribbon, along, slice);
    trace_ribs (ribbon, cr, (void *) slice->data, slice->len, across);
}

static const cg_rib_t *
slice_of (const painter_t *painter, cg_range_t range)
{
    g_array_set_size (painter->slice, 0);
    cg_ribbon_slice (painter->ribbon, range, painter->slice);
    return (void *) painter->slice->data;
}

static double
overlap (const painter_t *painter)
{
    return CG_VIEWPORT_FRINGE * painter->ribbon->stroke->pen.pixel;
}

static void
fill_in_pen_space (const painter_t *painter, cairo_pattern_t *gradient)
{
    cairo_pattern_set_matrix (gradient, &painter->ribbon->stroke->pen.from_pixels);
    cg_fill_with (painter->cr, gradient);
}

static cgrad_color_t
opaque (cgrad_color_t color)
{
    color.alpha = 1;
    return color;
}

/* Returns a gradient along the piece's chord, if that is within the tolerance at every rib's ends.
 */
static cairo_pattern_t *
fit_gradient (const painter_t *painter, const cg_piece_t *piece)
{
    const cg_rib_t *ribs = slice_of (painter, (cg_range_t){ piece->from, piece->to });
    guint n = painter->slice->len, first = 0, last = n - 1;
    while (first < last && ribs[first + 1].place == ribs[0].place)
        first++;
    while (last > first && ribs[last - 1].place == ribs[n - 1].place)
        last--;

    cg_vector_t start = ribs[first].center, end = ribs[last].center;
    cg_vector_t chord = cg_vector_subtract (end, start);
    double slack = painter->tolerance / cg_piece_change (piece);
    for (guint i = 0; i < 2 * n; i++) {
        cg_vector_t offset = cg_vector_subtract (cg_rib_point (&ribs[i / 2], i % 2), start);
        double share = cg_vector_dot (offset, chord) / cg_vector_dot (chord, chord);
        double wanted = (ribs[i / 2].place - piece->from) / (piece->to - piece->from);
        if (!(fabs (CLAMP (share, 0, 1) - wanted) <= slack))
            return NULL;
    }
    cairo_pattern_t *gradient = cairo_pattern_create_linear (start.x, start.y, end.x, end.y);
    cg_add_stop (gradient, 0, opaque (piece->first));
    cg_add_stop (gradient, 1, opaque (piece->last));
    return gradient;
}

static void
trace_strip (const painter_t *painter, const cg_piece_t *piece)
{
    const cg_rib_t *ribs =
        slice_of (painter, (cg_range_t){ piece->from, piece->to + overlap (painter) });
    trace_ribs (painter->ribbon, painter->cr, ribs, painter->slice->len, (cg_range_t){ 0, 1 });
}

static void
paint_along (const painter_t *painter, const cg_piece_t *piece)
{
    int n = cg_count_parts (cg_piece_change (piece), FLAT_STEP * painter->tolerance);
    cairo_pattern_t *gradient = n > painter->gradient_cost ? fit_gradient (painter, piece) : NULL;
    if (gradient) {
        trace_strip (painter, piece);
        fill_in_pen_space (painter, gradient);
        return;
    }
    bool is_halved = n > 2 * painter->gradient_cost;
    for (int i = 0; i < (is_halved ? 2 : n); i++) {
        cg_piece_t part = cg_piece_part (piece, i, is_halved ? 2 : n);
        if (is_halved) {
            paint_along (painter, &part);
        } else {
            trace_strip (painter, &part);
            cg_set_opaque (painter->cr, cg_piece_color (&part, (part.from + part.to) / 2));
            cairo_fill (painter->cr);
        }
    }
}

/* Fills `band` of some ribs with the ramp across, which runs from `left` to `right`. */
static void
fill_across (const painter_t *painter, const cg_rib_t *ribs, guint n, cg_range_t band,
             cg_vector_t left, cg_vector_t right, cgrad_color_t tint)
{
    cairo_pattern_t *gradient = cairo_pattern_create_linear (left.x, left.y, right.x, right.y);
    const cg_pieces_t *across = painter->ribbon->across;
    for (guint i = 0; i < across->len; i++) {
        const cg_piece_t *piece = cg_piece_at (across, i);
        if (piece->to < band.low || piece->from > band.high)
            continue;
        if (i == 0 || piece[-1].to < band.low || !cg_color_equal (piece->first, piece[-1].last))
            cg_add_stop (gradient, piece->from, opaque (cg_color_multiply (piece->first, tint)));
        cg_add_stop (gradient, piece->to, opaque (cg_color_multiply (piece->last, tint)));
    }
    trace_ribs (painter->ribbon, painter->cr, ribs, n, band);
    fill_in_pen_space (painter, gradient);
}

/* Of the step between two ribs. */
static double
mean_radius (const cg_rib_t ribs[2], cg_vector_t step)
{
    double sum = 0;
    for (int i = 0; i < 2; i++)
        sum += fmax (fabs (cg_vector_cross (step, ribs[i].sides[0])),
                     fabs (cg_vector_cross (step, ribs[i].sides[1])));
    return fmax (sum / 2 / cg_vector_length (step), 1e-3);
}

/* Paints from the first of `n` ribs to the second. The rest are the overlap. */
static void
paint_step (const painter_t *painter, const cg_rib_t *ribs, guint n, cgrad_color_t tint)
{
    static const double no_length = 1e-6;
    cg_vector_t center = ribs->center, step = cg_vector_subtract (ribs[1].center, center);
    if (cg_vector_length (step) > no_length) {
        cg_vector_t right = cg_vector_scale ((cg_vector_t){ -step.y, step.x },
                                             mean_radius (ribs, step) / cg_vector_length (step));
        fill_across (painter, ribs, n, (cg_range_t){ 0, 1 }, cg_vector_subtract (center, right),
                     cg_vector_add_scaled (center, 1, right), tint);
        return;
    }

    /* A half that turns sweeps a triangle, whose gradient runs to the line of its outer edge. */
    for (int side = 0; side < 2; side++) {
        cg_vector_t from = ribs[0].sides[side], to = ribs[1].sides[side];
        if (fabs (cg_vector_cross (from, to)) <= no_length)
            continue;
        cg_vector_t edge = cg_vector_unit (cg_vector_subtract (to, from), from);
        cg_vector_t out = cg_vector_add_scaled (from, -cg_vector_dot (from, edge), edge);
        double way = side ? 1 : -1;
        fill_across (painter, ribs, n, (cg_range_t){ side / 2.0, (side + 1) / 2.0 },
                     cg_vector_add_scaled (center, -way, out),
                     cg_vector_add_scaled (center, way, out), tint);
    }
}

static void
paint_across (const painter_t *painter, const cg_piece_t *piece)
{
    for (int i = 0, n = cg_count_parts (cg_piece_change (piece), FLAT_STEP * painter->tolerance);
         i < n; i++) {
        cg_piece_t part = cg_piece_part (piece, i, n);
        const cg_rib_t *ribs = slice_of (painter, (cg_range_t){ part.from, part.to });
        guint n_own = painter->slice->len;
        if (!ribs[n_own - 1].is_last)
            cg_ribbon_slice (painter->ribbon, (cg_range_t){ part.to, part.to + overlap (painter) },
                             painter->slice);
        ribs = (void *) painter->slice->data;

        for (guint first = 0; first + 1 < n_own; first++) {
            guint last = first + 1;
            while (last + 1 < painter->slice->len &&
                   ribs[last].place < ribs[first + 1].place + overlap (painter))
                last++;
            double place = (ribs[first].place + ribs[first + 1].place) / 2;
            paint_step (painter, ribs + first, last - first + 1, cg_piece_color (piece, place));
        }
    }
}

void
cg_ribbon_paint (const cg_ribbon_t *ribbon, const cg_pieces_t *along, const cg_viewport_t *viewport,
                 cairo_t *cr)
{
    g_autoptr (GArray) slice = g_array_new (FALSE, FALSE, sizeof (cg_rib_t));
    painter_t painter = { ribbon, cr, ribbon->tolerance,
                          viewport->medium == CG_MEDIUM_ANY ? SVG_GRADIENT_COST : PDF_GRADIENT_COST,
                          slice };
    for (guint i = 0; i < along->len; i++)
        if (!cg_piece_is_clear (cg_piece_at (along, i)))
            (ribbon->paint->across ? paint_across : paint_along) (&painter, cg_piece_at (along, i));
}
