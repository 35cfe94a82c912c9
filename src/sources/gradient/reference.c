#include "sources/gradient/reference.h"

/* Exactly on the end of a ramp, or on a mirrored edge, the curve gives the earlier colour, and the
 * corrections expect the later. A few roundings take t off such a place. */
#define TIE_BREAK 1e-15

static const cg_rgba_t transparent;

static double
period_of (const cg_curve_t *curve)
{
    cairo_extend_t extend = cg_curve_extend (curve);
    return extend == CAIRO_EXTEND_REFLECT ? 2 : extend == CAIRO_EXTEND_REPEAT;
}

double
cg_reference_window (const cg_curve_t *curve, double change)
{
    return period_of (curve) > 0 ? fmin (change, period_of (curve)) : change;
}

cg_rgba_t
cg_reference_edge (cg_rgba_t before, cg_rgba_t after, double offset, double window)
{
    if (!(fabs (offset) < window / 2))
        return transparent;
    double share = 0.5 - offset / window, sampled = offset <= 0;
    return cg_rgba_add_scaled (transparent, share - sampled, cg_rgba_subtract (after, before));
}

/* Knot i with the colours that the extend mode puts beside the ramp's ends. */
static cg_knot_t
extended_knot (const cg_curve_t *curve, size_t i)
{
    size_t n;
    const cg_knot_t *knots = cg_curve_knots (curve, &n);
    cg_knot_t knot = knots[i];
    cairo_extend_t extend = cg_curve_extend (curve);

    if (i == 0 && extend != CAIRO_EXTEND_PAD)
        knot.before = extend == CAIRO_EXTEND_NONE     ? transparent
                      : extend == CAIRO_EXTEND_REPEAT ? knots[n - 1].before
                                                      : knot.after;
    /* A repeating ramp's last edge is the first of its next period. */
    if (i == n - 1 && extend != CAIRO_EXTEND_PAD)
        knot.after = extend == CAIRO_EXTEND_NONE ? transparent : knot.before;
    return knot;
}

cg_rgba_t
cg_reference_edges (const cg_curve_t *curve, double t, double window, double from, double to)
{
    size_t n;
    cg_curve_knots (curve, &n);
    double period = period_of (curve), base = period > 0 ? floor (t / period) * period : 0;
    int spread = period > 0, sides = cg_curve_extend (curve) == CAIRO_EXTEND_REFLECT ? 2 : 1;
    cg_rgba_t sum = transparent;

    for (size_t i = 0; i < n; i++) {
        cg_knot_t knot = extended_knot (curve, i);
        if (cg_rgba_equal (knot.before, knot.after))
            continue;
        for (int copy = -spread; copy <= spread; copy++)
            for (int mirrored = 0; mirrored < sides; mirrored++) {
                double at = base + copy * period + (mirrored ? 2 - knot.t : knot.t);
                if (at > from && at < to)
                    sum = cg_rgba_add_scaled (
                        sum, mirrored ? -1 : 1,
                        cg_reference_edge (knot.before, knot.after, at - t, window));
            }
    }
    return sum;
}

cg_rgba_t
cg_reference_color (const cg_curve_t *curve, double t, double change)
{
    double window = cg_reference_window (curve, change);
    if (period_of (curve) > 0)
        t = fmod (t, period_of (curve));
    t += window > 0 ? TIE_BREAK : 0;
    return cg_rgba_add_scaled (cg_curve_color (curve, t), 1,
                               cg_reference_edges (curve, t, window, -INFINITY, INFINITY));
}
