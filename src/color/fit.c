/* Thins a stream of points on a curve to few knots, by narrowing a cone of slopes. */
#include "color/fit.h"

/* Colours closer than this are one colour, reached by two conversions. */
#define SAME_COLOR 1e-9

/* Distances are scaled up so that a slope stays finite across the smallest step of a double. */
#define DISTANCE_SCALE 0x1p64

static cg_knot_t *
last_knot (const cg_fit_t *fit)
{
    return &g_array_index (fit->knots, cg_knot_t, fit->knots->len - 1);
}

static void
append_knot (cg_fit_t *fit)
{
    cg_knot_t knot = { fit->t, fit->color, fit->color };
    cg_array_append (fit->knots, &knot, sizeof knot);
    fit->min_slope = (cg_rgba_t){ { -INFINITY, -INFINITY, -INFINITY, -INFINITY } };
    fit->max_slope = (cg_rgba_t){ { INFINITY, INFINITY, INFINITY, INFINITY } };
}

void
cg_fit_begin (cg_fit_t *fit, cg_array_t *knots, double tolerance, cg_rgba_t color)
{
    fit->knots = knots;
    fit->tolerance = tolerance;
    fit->t = 0;
    fit->color = color;
    append_knot (fit);
}

void
cg_fit_keep (cg_fit_t *fit)
{
    if (last_knot (fit)->t < fit->t)
        append_knot (fit);
}

/* Narrows the cone to the point, and returns whether the point lay inside it. */
static bool
aim_at (cg_fit_t *fit, double t, const cg_rgba_t *color)
{
    const cg_knot_t *apex = last_knot (fit);
    double per_distance = 1 / ((t - apex->t) * DISTANCE_SCALE);
    double slack = fit->tolerance * per_distance;
    bool inside = true;
    for (int i = 0; i < CG_CHANNELS; i++) {
        double slope = (color->channel[i] - apex->after.channel[i]) * per_distance;
        double *min = &fit->min_slope.channel[i], *max = &fit->max_slope.channel[i];
        inside &= slope >= *min && slope <= *max;
        *min = MAX (*min, slope - slack);
        *max = MIN (*max, slope + slack);
    }
    return inside;
}

void
cg_fit_line_to (cg_fit_t *fit, double t, cg_rgba_t color)
{
    if (!aim_at (fit, t, &color)) {
        append_knot (fit);
        aim_at (fit, t, &color);
    }
    fit->t = t;
    fit->color = color;
}

void
cg_fit_jump_to (cg_fit_t *fit, cg_rgba_t color)
{
    if (cg_rgba_norm (cg_rgba_subtract (color, fit->color)) > SAME_COLOR) {
        cg_fit_keep (fit);
        last_knot (fit)->after = fit->color = color;
    }
}
