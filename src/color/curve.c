/* A ramp as it stood at one moment: its transitions, and the knots that follow them. */
#include "color/curve-build.h"
#include "color/trace.h"

#include <stdatomic.h>

/* The tolerance is split between tracing curved transitions and thinning the points. Less for
 * tracing means more samples, but fewer knots. A little is kept back for rounding. */
#define USABLE_SHARE 0.999
#define TRACE_SHARE 0.2

/* A sorted copy, and a transition. */
#define BYTES_PER_STOP (sizeof (cg_color_stop_t) + sizeof (cg_transition_t))

struct cg_curve {
    gatomicrefcount references;
    cairo_extend_t extend;
    cg_error_t error;
    cg_array_t knots;
    cg_array_t *_Atomic fine_knots; /* NULL until they are asked for. */
    cgrad_color_t before_start;     /* The limit from below at 0. */
    /* They abut, from minus to plus infinity. Those inside a hard stop have no width. */
    size_t n_transitions;
    cg_transition_t transitions[];
};

/* Exact colours ------------------------------------------------------------------------------ */

/* The limit from above. */
static cgrad_color_t
color_after (const cg_curve_t *curve, double t)
{
    size_t low = 0, high = curve->n_transitions;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        if (curve->transitions[middle].start <= t)
            low = middle;
        else
            high = middle;
    }
    return cg_transition_color (&curve->transitions[low], t);
}

cgrad_color_t
cg_curve_sample (const cg_curve_t *curve, double t)
{
    static const cgrad_color_t transparent = { 0 };
    switch (curve->extend) {
    case CAIRO_EXTEND_NONE:
        t = t >= 0 && t <= 1 ? t : NAN;
        break;
    case CAIRO_EXTEND_REPEAT:
        /* Just below a whole number the difference rounds to 1, which is past a hard stop there. */
        t -= floor (t);
        t = t == 1 ? nextafter (1, 0) : t;
        break;
    case CAIRO_EXTEND_REFLECT:
        t = fabs (remainder (t, 2));
        break;
    case CAIRO_EXTEND_PAD:
        if (t < 0)
            return curve->before_start;
        t = t > 1 ? 1 : t;
        break;
    }
    return isnan (t) ? transparent : color_after (curve, t);
}

cg_rgba_t
cg_curve_color (const cg_curve_t *curve, double t)
{
    return cg_color_premultiply (cg_curve_sample (curve, t));
}

/* Transitions -------------------------------------------------------------------------------- */

static int
compare_stops (const void *first, const void *second)
{
    const cg_color_stop_t *a = first, *b = second;
    if (a->offset != b->offset)
        return a->offset < b->offset ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

/* Returns a sorted copy, or NULL if the stops are in order already. */
static cg_color_stop_t *
sort_stops (const cg_color_stop_t *stops, size_t n_stops)
{
    for (size_t i = 1; i < n_stops; i++) {
        if (stops[i].offset < stops[i - 1].offset) {
            cg_color_stop_t *copy = g_memdup2 (stops, n_stops * sizeof *stops);
            qsort (copy, n_stops, sizeof *copy, compare_stops);
            return copy;
        }
    }
    return NULL;
}

/* Among stops at its own offset, a hint takes its place in the order of adding. */
static void
place_hint (cg_curve_t *curve, const cg_color_stop_t *stops, size_t n_stops, cg_color_hint_t hint)
{
    if (n_stops < 2 || hint.offset < stops[0].offset || hint.offset > stops[n_stops - 1].offset)
        return;

    cg_color_stop_t key = { .offset = hint.offset, .order = hint.order };
    size_t low = 1, high = n_stops - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (compare_stops (&stops[middle], &key) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    cg_transition_set_hint (&curve->transitions[low], hint.offset);
}

/* Transition i ends at stop i. */
static void
join_stops (cg_curve_t *curve, const cg_mix_rules_t *rules, const cg_color_stop_t *stops,
            size_t n_stops)
{
    cg_transition_t *transitions = curve->transitions;
    for (size_t i = 1; i < n_stops; i++)
        cg_transition_init (&transitions[i], rules, &stops[i - 1], &stops[i]);

    cgrad_color_t first = n_stops > 1 ? transitions[1].first : cg_space_to_screen (stops[0].color);
    cgrad_color_t last = n_stops > 1 ? transitions[n_stops - 1].last : first;
    cg_transition_init_flat (&transitions[0], -INFINITY, stops[0].offset, first);
    cg_transition_init_flat (&transitions[n_stops], stops[n_stops - 1].offset, INFINITY, last);
}

/* Knots -------------------------------------------------------------------------------------- */

static cg_rgba_t
drawn_color (const cg_transition_t *transition, double t)
{
    return cg_color_premultiply (cg_transition_color (transition, t));
}

static bool
has_curved_transition (const cg_curve_t *curve)
{
    for (size_t i = 0; i < curve->n_transitions; i++)
        if (curve->transitions[i].shape == CG_TRANSITION_CURVED)
            return true;
    return false;
}

/* The one that reaches `t` from below. */
static const cg_transition_t *
transition_up_to (const cg_curve_t *curve, double t)
{
    const cg_transition_t *transition = curve->transitions;
    while (transition->end < t)
        transition++;
    return transition;
}

/* Follows the curve within `levels` of 255. `knots` has room for one. */
static bool
find_knots (const cg_curve_t *curve, double levels, cg_array_t *knots, cg_error_t *error)
{
    const cg_transition_t *transition = transition_up_to (curve, 0);
    double tolerance = USABLE_SHARE * levels / 255;
    double trace_tolerance = has_curved_transition (curve) ? TRACE_SHARE * tolerance : 0;
    cg_fit_t fit;
    cg_fit_begin (&fit, knots, tolerance - trace_tolerance,
                  cg_color_premultiply (curve->before_start));

    for (bool was_flat = false; fit.t < 1 && !knots->has_failed; transition++) {
        double end = MIN (transition->end, 1);
        if (end == fit.t)
            continue;
        cg_fit_jump_to (&fit, drawn_color (transition, fit.t));

        /* Knots at both ends of a flat run keep it exactly flat, and so clean under dithering. */
        cg_transition_shape_t shape = transition->shape;
        if (was_flat != (shape == CG_TRANSITION_FLAT))
            cg_fit_keep (&fit);
        was_flat = shape == CG_TRANSITION_FLAT;

        if (shape != CG_TRANSITION_CURVED)
            cg_fit_line_to (&fit, end, drawn_color (transition, end));
        else if (!cg_trace_transition (transition, end, trace_tolerance, &fit))
            return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                 "the ramp has colours too far outside sRGB to be drawn exactly");

        if (knots->len >= CG_CURVE_MAX_KNOTS)
            return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                                 "the ramp needs more than %d straight pieces to be drawn exactly: "
                                 "use fewer stops, or mix them in sRGB without hints",
                                 CG_CURVE_MAX_KNOTS - 1);
    }
    cg_fit_keep (&fit);
    cg_fit_jump_to (&fit, cg_color_premultiply (color_after (curve, 1)));
    return cg_array_check (knots, "ramp's pieces", error);
}

/* The object --------------------------------------------------------------------------------- */

/* Returns a curve with its exact colours, but no knots yet, and no bands. */
static cg_curve_t *
create_transitions (const cg_curve_recipe_t *recipe)
{
    static const cg_color_stop_t transparent = { 0 };
    size_t n_given = recipe->stops.len;
    bool has_room = cg_has_room (n_given * BYTES_PER_STOP);
    const cg_color_stop_t *stops = n_given && has_room ? (void *) recipe->stops.data : &transparent;
    size_t n_stops = stops == &transparent ? 1 : n_given;
    g_autofree cg_color_stop_t *sorted = sort_stops (stops, n_stops);
    stops = sorted ? sorted : stops;

    cg_curve_t *curve = g_malloc (sizeof *curve + (n_stops + 1) * sizeof (cg_transition_t));
    *curve = (cg_curve_t){
        .extend = recipe->extend,
        .n_transitions = n_stops + 1,
    };
    g_atomic_ref_count_init (&curve->references);
    if (!cg_array_reserve (&curve->knots, n_stops + 2, sizeof (cg_knot_t)) || !has_room)
        cg_error_set_no_memory (&curve->error, n_given, "stops");

    join_stops (curve, &recipe->rules, stops, n_stops);
    for (guint i = 0; i < recipe->hints.len; i++)
        place_hint (curve, stops, n_stops, g_array_index (&recipe->hints, cg_color_hint_t, i));
    curve->before_start = cg_transition_color (transition_up_to (curve, 0), 0);
    return curve;
}

static void
append_stop (cg_array_t *stops, double offset, cgrad_color_t color)
{
    cg_color_stop_t stop = { offset,
                             { CG_SPACE_SRGB, { color.red, color.green, color.blue, color.alpha } },
                             stops->len };
    cg_array_append (stops, &stop, sizeof stop);
}

/* Replaces `smooth`. A hard stop at 0 or 1 is kept: it gives padding a colour of its own. */
static cg_curve_t *
cut_into_bands (cg_curve_t *smooth, int n)
{
    cg_curve_recipe_t recipe = { .rules.space = CG_SPACE_SRGB, .extend = smooth->extend };
    cgrad_color_t first = color_after (smooth, 0), after_end = color_after (smooth, 1);
    cgrad_color_t last = cg_transition_color (transition_up_to (smooth, 1), 1);

    if (!cg_rgba_equal (cg_color_premultiply (smooth->before_start), cg_color_premultiply (first)))
        append_stop (&recipe.stops, 0, smooth->before_start);
    for (int i = 0; i < n; i++) {
        double t = n == 1 ? 0.5 : i / (n - 1.0);
        cgrad_color_t color = t < 1 ? color_after (smooth, t) : last;
        append_stop (&recipe.stops, (double) i / n, color);
        append_stop (&recipe.stops, (i + 1.0) / n, color);
    }
    if (!cg_rgba_equal (cg_color_premultiply (last), cg_color_premultiply (after_end)))
        append_stop (&recipe.stops, 1, after_end);

    cg_curve_t *banded = create_transitions (&recipe);
    cg_array_check (&recipe.stops, "bands", &banded->error);
    cg_array_clear (&recipe.stops);
    cg_curve_destroy (smooth);
    return banded;
}

cg_curve_t *
cg_curve_create (const cg_curve_recipe_t *recipe)
{
    cg_curve_t *curve = create_transitions (recipe);
    if (recipe->n_bands > 0 && !curve->error.status)
        curve = cut_into_bands (curve, recipe->n_bands);
    if (curve->error.status ||
        !find_knots (curve, CG_CURVE_TOLERANCE, &curve->knots, &curve->error))
        cg_array_clear (&curve->knots);
    return curve;
}

static void
free_knots (cg_array_t *knots)
{
    if (knots)
        cg_array_clear (knots);
    g_free (knots);
}

cg_curve_t *
cg_curve_reference (cg_curve_t *curve)
{
    if (curve)
        g_atomic_ref_count_inc (&curve->references);
    return curve;
}

void
cg_curve_destroy (cg_curve_t *curve)
{
    if (!curve || !g_atomic_ref_count_dec (&curve->references))
        return;
    cg_array_clear (&curve->knots);
    free_knots (curve->fine_knots);
    cg_error_clear (&curve->error);
    g_free (curve);
}

const cg_error_t *
cg_curve_error (const cg_curve_t *curve)
{
    return &curve->error;
}

cairo_extend_t
cg_curve_extend (const cg_curve_t *curve)
{
    return curve->extend;
}

const cg_knot_t *
cg_curve_knots (const cg_curve_t *curve, size_t *n_knots)
{
    *n_knots = curve->knots.len;
    return &g_array_index (&curve->knots, cg_knot_t, 0);
}

/* Threads that race each find the knots, and all but the first throw theirs away. */
const cg_knot_t *
cg_curve_fine_knots (cg_curve_t *curve, size_t *n_knots)
{
    if (!curve->fine_knots) {
        cg_array_t *knots = g_new0 (cg_array_t, 1), *none = NULL;
        cg_error_t error = { 0 };
        if (!cg_array_reserve (knots, curve->knots.len, sizeof (cg_knot_t)) ||
            !find_knots (curve, CG_CURVE_FINE_TOLERANCE, knots, &error))
            cg_array_clear (knots);
        cg_error_clear (&error);
        if (!atomic_compare_exchange_strong (&curve->fine_knots, &none, knots))
            free_knots (knots);
    }
    const cg_array_t *knots = curve->fine_knots;
    *n_knots = knots->len;
    return (const cg_knot_t *) knots->data;
}
