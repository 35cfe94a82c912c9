/* A radial gradient as a stack of flat discs. Painted in order, they leave at each point the last
 * circle through it, which is the canvas rule.
 *
 * Discs are painted in the order of u, which is t, or -t where nested circles grow, so that the
 * smaller lie on top. In a cone that is cut off at t = 1, the points inside the last disc take the
 * lesser root instead. Those are painted as u goes on from 1 to 2. */
#include "sources/gradient/vector/forms.h"
#include "vector/alpha.h"

/* In units. cairo's coordinates end at twice this, and cairo_arc never ends on far longer axes. */
#define MAX_LONG_AXIS (4 * CG_VIEWPORT_MAX_DISTANCE)

/* cairo_arc also loops for ever if the square of its matrix overflows, so ellipses are no flatter
 * than this. */
#define MIN_FLATNESS 1e-50

typedef struct {
    const cg_placed_cone_t *cone;
    cairo_matrix_t to_viewport;
    double end; /* The u of the last circle. */
} stack_of_discs_t;

typedef struct {
    double x, radius;
} disc_t;

static disc_t
disc_at (const stack_of_discs_t *stack, double u)
{
    const cg_placed_cone_t *cone = stack->cone;
    double s = u * cone->branch / cone->scale;
    return (disc_t){ s * cone->advance, fmax (cone->radius + s * cone->growth, 0) };
}

static void
add_arc (cairo_t *cr, disc_t disc, double middle, double half)
{
    cairo_arc (cr, disc.x, 0, disc.radius, middle - half, middle + half);
}

static void
add_lens (cairo_t *cr, disc_t early, disc_t last)
{
    double gap = last.x - early.x;
    if (gap <= 0) {
        add_arc (cr, last, 0, G_PI);
    } else if (gap < early.radius + last.radius) {
        double chord =
            (gap * gap + early.radius * early.radius - last.radius * last.radius) / (2 * gap);
        double height = sqrt (fmax (early.radius * early.radius - chord * chord, 0));
        add_arc (cr, early, 0, atan2 (height, chord));
        add_arc (cr, last, G_PI, atan2 (height, gap - chord));
    }
}

/* Outlines what the discs of a range cover together. */
static void
trace_discs (const stack_of_discs_t *stack, cairo_t *cr, cg_range_t u)
{
    cairo_save (cr);
    cairo_transform (cr, &stack->to_viewport);
    cairo_new_sub_path (cr);
    if (stack->cone->is_cut && u.low >= 1) {
        add_lens (cr, disc_at (stack, 2 - u.low), disc_at (stack, 1));
    } else if (stack->cone->a > 0) {
        double front = acos (-stack->cone->growth);
        add_arc (cr, disc_at (stack, u.low), G_PI, G_PI - front);
        add_arc (cr, disc_at (stack, MIN (u.high, stack->end)), 0, front);
    } else {
        add_arc (cr, disc_at (stack, u.low), 0, G_PI);
    }
    cairo_restore (cr);
}

static void
trace_band (const void *closure, cairo_t *cr, cg_range_t u)
{
    const stack_of_discs_t *stack = closure;
    trace_discs (stack, cr, (cg_range_t){ u.low, stack->end });
    if (u.high < stack->end || stack->cone->is_cut)
        trace_discs (stack, cr, (cg_range_t){ u.high, stack->end });
}

/* Adds the same colours backwards, and then the clear part where the first disc covers the last. */
static void
add_lesser_roots (cg_pieces_t *pieces)
{
    g_autoptr (GArray) back = g_array_copy (pieces);
    cg_pieces_mirror (back);
    for (guint i = 0; i < back->len; i++) {
        cg_piece_t piece = *cg_piece_at (back, i);
        piece.from += 2;
        piece.to += 2;
        g_array_append_val (pieces, piece);
    }
    g_array_append_val (pieces, ((cg_piece_t){ .from = 2, .to = 3 }));
}

/* A circle as large as the viewport allows is as good as the line that larger ones tend to. */
static cg_range_t
limit_radius (const cg_placed_cone_t *cone, cg_range_t t)
{
    if (cone->growth == 0)
        return t;
    double largest = fmax (CG_VIEWPORT_MAX_DISTANCE * cone->flatness, cone->radius);
    double limit = (largest - cone->radius) / cone->growth * cone->scale;
    return cone->growth > 0 ? (cg_range_t){ t.low, MIN (t.high, limit) }
                            : (cg_range_t){ MAX (t.low, limit), t.high };
}

cairo_pattern_t *
cg_stack_discs (const cg_placed_cone_t *cone, const cg_ramp_table_t *table, cg_range_t range,
                cg_viewport_t *viewport)
{
    cg_range_t t = cone->is_cut ? (cg_range_t){ 0, 1 } : limit_radius (cone, range);
    stack_of_discs_t stack = { cone, cg_cone_from_viewport (cone),
                               cone->branch > 0 ? t.high : -t.low };
    if (!(t.low < t.high) || cairo_matrix_invert (&stack.to_viewport) ||
        cone->flatness < MIN_FLATNESS || cone->radius > MAX_LONG_AXIS * cone->flatness ||
        (cone->is_cut && 1 / cone->scale > CG_VIEWPORT_MAX_DISTANCE * cone->flatness))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);

    g_autoptr (GArray) pieces = cg_pieces_of_table (table, t, viewport->tolerance);
    if (!pieces)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);
    if (viewport->medium == CG_MEDIUM_PS && !cg_pieces_are_solid (pieces))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_ALPHA);
    if (cone->branch < 0)
        cg_pieces_mirror (pieces);
    if (cone->is_cut)
        add_lesser_roots (pieces);

    cairo_t *cr = cg_viewport_record (viewport);
    for (guint i = 0; i < pieces->len; i++) {
        const cg_piece_t *piece = cg_piece_at (pieces, i);
        int n = cg_count_parts (cg_piece_change (piece), viewport->tolerance);
        for (int j = 0; j < n && !cg_piece_is_clear (piece); j++) {
            cg_piece_t part = cg_piece_part (piece, j, n);
            trace_discs (&stack, cr, (cg_range_t){ part.from, part.to });
            cg_set_opaque (cr, cg_piece_color (&part, (part.from + part.to) / 2));
            cairo_fill (cr);
        }
    }
    return cg_apply_alpha (viewport, cg_viewport_finish (viewport, cr), pieces,
                           &(cg_tracer_t){ trace_band, &stack, CAIRO_FILL_RULE_EVEN_ODD });
}
