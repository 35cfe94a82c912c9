/* Linear and radial sources as cairo's own gradients.
 *
 * Each is restated near the viewport, over just the range of t that shows there, growing, in sRGB
 * with straight alpha, and with no hard stop at a padded end. That avoids every fault of cairo's
 * but its circles that are not nested. */
#include "sources/gradient/linear.h"
#include "sources/gradient/radial.h"
#include "sources/gradient/vector/forms.h"
#include "vector/mesh.h"

/* How much of t beyond 0..1 is spelled out, so that viewers that sample a gradient into 256 colours
 * still find the padding's. */
#define PAD_MARGIN (1.0 / 128)

/* In units. The margin is at least this wide, since viewers hold the geometry in float. */
#define MIN_MARGIN 0.25

/* Below FEW_PERIODS, each period gets stops of its own in place of a repeating gradient. Past
 * MAX_PERIODS, there is no vector form. */
#define FEW_PERIODS 3
#define MAX_PERIODS 10000

/* cairo inserts each stop by a search from the start, so its time grows with their square. */
#define MAX_PIECES 16384

/* Stripes are a mesh in PDF, up to this many patches of 153 bytes. */
#define MAX_STRIPE_PATCHES 2000

/* In units. Poppler leaves a hole where an apex falls exactly on a pixel. */
#define APEX_SHIFT 1e-3

/* Drawn into pixels, a gradient whose matrix moves it much further puts cairo in an error state.
 * cairo scales circles that are far off into pixman's range, so those take the distance instead. */
#define MAX_TRANSLATION 16383

/* With a smaller `a`, rounding in the file or the viewer may decide whether the circles touch. */
#define NEARLY_TANGENT 1e-4

typedef struct {
    cg_range_t t;
    cairo_extend_t extend;
} span_t;

/* What to multiply lengths by that must stay below a pixel. */
static double
fineness_of (const cg_viewport_t *viewport)
{
    return viewport->may_be_enlarged ? 1.0 / 256 : 1;
}

/* Chooses what to write for `seen`, where t changes by `steepness` in a unit. A period starts at
 * `anchor`, or ends there if `is_mirrored`. */
static span_t
choose_span (const cg_gradient_t *gradient, const cg_viewport_t *viewport, cg_range_t seen,
             double anchor, double steepness, bool is_mirrored)
{
    double period = gradient->table->period;
    if (period > 0 && seen.high - seen.low > FEW_PERIODS * period)
        return (span_t){ { anchor - period * is_mirrored, anchor + period * !is_mirrored },
                         CAIRO_EXTEND_REPEAT };
    if (period > 0)
        return (span_t){ seen, CAIRO_EXTEND_PAD };

    /* SVG always pads, so there the ends are clear stops. */
    bool is_cut =
        cg_curve_extend (gradient->curve) == CAIRO_EXTEND_NONE && viewport->medium != CG_MEDIUM_ANY;
    double margin = is_cut ? 0 : fmax (PAD_MARGIN, MIN_MARGIN * fineness_of (viewport) * steepness);
    cg_range_t t = cg_range_intersect (seen, (cg_range_t){ -margin, 1 + margin });
    return t.low < t.high ? (span_t){ t, is_cut ? CAIRO_EXTEND_NONE : CAIRO_EXTEND_PAD }
                          : (span_t){ seen, CAIRO_EXTEND_PAD };
}

static cg_obstacle_t
find_obstacle (const cg_pieces_t *pieces, const cg_viewport_t *viewport)
{
    if (!pieces || pieces->len > MAX_PIECES)
        return CG_OBSTACLE_REPEATS;
    bool has_gaps;
    cg_range_t alpha = cg_pieces_alpha (pieces, &has_gaps);
    bool needs_alpha = alpha.high > 0 && (has_gaps || !cg_pieces_are_solid (pieces));
    return viewport->medium == CG_MEDIUM_PS && needs_alpha ? CG_OBSTACLE_ALPHA : CG_OBSTACLE_NONE;
}

/* Takes over `pattern`, whose geometry runs over the span, backwards if `is_mirrored`. */
static cairo_pattern_t *
add_stops (cairo_pattern_t *pattern, const cg_ramp_table_t *table, cg_range_t seen, span_t span,
           bool is_mirrored, cg_viewport_t *viewport)
{
    bool is_endless = table->period > 0 && !(seen.high - seen.low <= MAX_PERIODS * table->period);
    g_autoptr (GArray) pieces =
        is_endless ? NULL : cg_pieces_of_table (table, span.t, viewport->tolerance);
    cg_obstacle_t obstacle = find_obstacle (pieces, viewport);
    if (obstacle) {
        cairo_pattern_destroy (pattern);
        return cg_viewport_refuse (viewport, obstacle);
    }
    if (is_mirrored)
        cg_pieces_mirror (pieces);

    double start = is_mirrored ? -span.t.high : span.t.low, length = span.t.high - span.t.low;
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        if (i == 0 || !cg_color_equal (piece->first, piece[-1].last))
            cg_add_stop (pattern, (piece->from - start) / length, piece->first);
        cg_add_stop (pattern, (piece->to - start) / length, piece->last);
    }
    cairo_pattern_set_extend (pattern, span.extend);
    return pattern;
}

/* MuPDF samples all the periods of a gradient into 256 colours, which blurs and moves stripes.
 * `step` is the way over one unit of t from the viewport's middle, where it is `t`. NULL if they
 * are too many. */
static cairo_pattern_t *
create_stripes (const cg_ramp_table_t *table, cg_range_t seen, double t, cg_vector_t step,
                const cg_viewport_t *viewport)
{
    g_autoptr (GArray) pieces = cg_pieces_of_table (table, seen, viewport->tolerance);
    g_autoptr (GArray) parts = pieces ? cg_mesh_cut_pieces (pieces, viewport->tolerance) : NULL;
    if (!parts || parts->len > MAX_STRIPE_PATCHES)
        return NULL;

    cg_vector_t side = cg_vector_scale ((cg_vector_t){ -step.y, step.x },
                                        cg_viewport_radius (viewport) / cg_vector_length (step));
    cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
    for (guint i = 0; i < parts->len; i++) {
        const cg_piece_t *part = cg_piece_at (parts, i);
        double end = part->to + CG_MESH_OVERLAP / cg_vector_length (step);
        cg_vector_t from =
            cg_vector_add_scaled (cg_viewport_middle (viewport), part->from - t, step);
        cg_vector_t to = cg_vector_add_scaled (cg_viewport_middle (viewport), end - t, step);
        cg_mesh_add (mesh, (cg_corner_t[]){ { cg_vector_add_scaled (from, -1, side), part->first },
                                            { cg_vector_add_scaled (from, 1, side), part->first },
                                            { cg_vector_add_scaled (to, 1, side), part->last },
                                            { cg_vector_add_scaled (to, -1, side), part->last } });
    }
    return cg_mesh_finish (mesh);
}

cairo_pattern_t *
cg_linear_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_linear_t *linear = (const cg_linear_t *) source;
    const cairo_matrix_t *m = &viewport->view->to_source;
    cg_vector_t axis = cg_vector_subtract (linear->end, linear->start);
    if (cg_vector_dot (axis, axis) == 0)
        return cairo_pattern_create_rgba (0, 0, 0, 0);

    cg_vector_t slope =
        cg_vector_scale (cg_vector_pull_back (m, axis), 1 / cg_vector_dot (axis, axis));
    cg_vector_t middle = cg_viewport_middle (viewport);
    cg_vector_t start = cg_point_transform (&viewport->view->to_pixels, linear->start);
    double t = cg_vector_dot (slope, cg_vector_subtract (middle, start));
    cg_range_t seen = cg_range_around (t, (fabs (slope.x) * cg_rect_width (viewport->area) +
                                           fabs (slope.y) * cg_rect_height (viewport->area)) /
                                              2);
    if (!(seen.low < seen.high && isfinite (cg_vector_dot (slope, slope) + t)))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);

    span_t span = choose_span (&linear->gradient, viewport, seen, 2 * floor (t / 2),
                               cg_vector_length (slope), false);
    cg_vector_t step = cg_vector_scale (slope, 1 / cg_vector_dot (slope, slope));
    const cg_ramp_table_t *table = linear->gradient.table;
    bool is_striped = table->period > 0 && seen.high - seen.low > table->period;
    cairo_pattern_t *stripes = is_striped && viewport->medium == CG_MEDIUM_PDF
                                   ? create_stripes (table, seen, t, step, viewport)
                                   : NULL;
    if (stripes)
        return stripes;

    cg_vector_t from = cg_vector_add_scaled (middle, span.t.low - t, step);
    cg_vector_t to = cg_vector_add_scaled (middle, span.t.high - t, step);
    return add_stops (cairo_pattern_create_linear (from.x, from.y, to.x, to.y), table, seen, span,
                      false, viewport);
}

/* The t at which a circle passes `distance` inside the point, or a NaN if none does. */
static double
solve_at (cg_placed_cone_t cone, cg_vector_t offset, double distance, double branch)
{
    cone.radius += distance;
    double root, t = cone.scale * cg_placed_cone_solve (&cone, offset, branch, &root);
    double x =
        cone.growth * cg_vector_transform (&cone.matrix, offset).x + cone.advance * cone.radius;
    return cone.a < 0 || (root > 0 && x > 0) ? t : NAN;
}

/* The circles that cross the disc round the viewport's area. Empty if there are none. */
static cg_range_t
find_seen_circles (const cg_placed_cone_t *cone, const cg_viewport_t *viewport)
{
    cg_vector_t offset = cg_vector_subtract (cg_viewport_middle (viewport), cone->center);
    double reach = cg_viewport_radius (viewport);
    double first = solve_at (*cone, offset, reach, cone->branch);
    double last = cone->a > 0 ? solve_at (*cone, offset, reach, -1)
                              : solve_at (*cone, offset, -reach, cone->branch);
    if (isnan (first))
        return (cg_range_t){ 0, 0 };
    last = isnan (last) ? copysign (INFINITY, cone->growth) : last;

    cg_range_t seen = { fmin (first, last), fmax (first, last) };
    return cg_range_intersect (seen, (cg_range_t){ cone->growth > 0 ? cone->apex : -INFINITY,
                                                   cone->growth < 0 ? cone->apex : INFINITY });
}

cairo_pattern_t *
cg_radial_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_radial_t *radial = (const cg_radial_t *) source;
    const cg_gradient_t *gradient = &radial->gradient;
    cg_placed_cone_t cone =
        cg_cone_place (&radial->cone, cg_curve_extend (gradient->curve), viewport->view);
    if (cone.is_empty)
        return cairo_pattern_create_rgba (0, 0, 0, 0);
    double distance =
        cg_vector_length (cg_vector_subtract (cg_viewport_middle (viewport), cone.center));
    if (!(fmax (distance, cone.radius) <= 2 * CG_VIEWPORT_MAX_DISTANCE))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);

    cg_range_t seen = find_seen_circles (&cone, viewport);
    if (!(seen.low < seen.high))
        return cairo_pattern_create_rgba (0, 0, 0, 0);
    bool is_nested = cone.a < 0;
    if (fabs (cone.a) < NEARLY_TANGENT || (!is_nested && viewport->medium == CG_MEDIUM_ANY))
        return cg_stack_discs (&cone, gradient->table, seen, viewport);

    /* cairo's SVG repeats are right only from a point. */
    bool is_mirrored = is_nested && cone.growth < 0;
    double anchor = is_nested ? cone.apex : cone.growth < 0 ? seen.low : seen.high;
    span_t span = choose_span (gradient, viewport, seen, anchor, cone.scale, is_mirrored);
    double from = (is_mirrored ? span.t.high : span.t.low) / cone.scale;
    double to = (is_mirrored ? span.t.low : span.t.high) / cone.scale;
    cairo_matrix_t matrix = cg_cone_from_viewport (&cone);
    cg_vector_t center = { 0, 0 };
    if (fmax (fabs (matrix.x0), fabs (matrix.y0)) > MAX_TRANSLATION) {
        /* pixman then loses a period that is small beside the distance. */
        if (span.extend == CAIRO_EXTEND_REPEAT && viewport->medium == CG_MEDIUM_ANY)
            return cg_stack_discs (&cone, gradient->table, seen, viewport);
        center = (cg_vector_t){ -matrix.x0, -matrix.y0 };
    }
    matrix.x0 += center.x + APEX_SHIFT * fineness_of (viewport);
    matrix.y0 += center.y;
    cairo_pattern_t *pattern = cairo_pattern_create_radial (
        center.x + from * cone.advance, center.y, fmax (cone.radius + from * cone.growth, 0),
        center.x + to * cone.advance, center.y, fmax (cone.radius + to * cone.growth, 0));
    cairo_pattern_set_matrix (pattern, &matrix);
    return add_stops (pattern, gradient->table, seen, span, is_mirrored, viewport);
}
