#include "sources/gradient/sweep.h"

#include "sources/gradient/reference.h"

#include "sweep.glsl.h"

#define TURN (2 * G_PI)

/* Beyond this many radians, a double no longer places an angle within a pixel of a large image. */
#define MAX_ANGLE 1e9

/* Spans this close to nothing or to one turn were meant to be just that, and differ by rounding. */
#define SPAN_ROUNDING 1e-12

/* Equal angles: the first colour from the seam up to the angle, and the last from there on. */
static cg_rgba_t
two_sided_color (const cg_curve_t *curve, double seam, double angle, double window)
{
    if (cg_curve_extend (curve) != CAIRO_EXTEND_PAD)
        return (cg_rgba_t){ 0 };
    cg_rgba_t first = cg_curve_color (curve, -1), last = cg_curve_color (curve, 2);
    cg_rgba_t color = angle < 0 ? first : last;
    if (seam >= 0 || seam + TURN <= 0)
        return color;
    for (int lap = -1; lap <= 1; lap++) {
        double start = lap * TURN - angle;
        color = cg_rgba_add_scaled (color, 1, cg_reference_edge (first, last, start, window));
        color =
            cg_rgba_add_scaled (color, 1, cg_reference_edge (last, first, start + seam, window));
    }
    return color;
}

static cg_rgba_t
sweep_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    const cg_sweep_t *sweep = (const cg_sweep_t *) source;
    const cg_curve_t *curve = sweep->gradient.curve;
    const cairo_matrix_t *m = &view->to_source;

    double cx = sweep->cx, cy = sweep->cy;
    cairo_matrix_transform_point (&view->to_pixels, &cx, &cy);
    double u = x - cx, v = y - cy;
    cairo_matrix_transform_distance (m, &u, &v);

    double seam = sweep->seam, angle = 0, change = TURN;
    if (hypot (x - cx, y - cy) > CG_SWEEP_CENTER_RADIUS) {
        angle = sweep->direction * (atan2 (v, u) - sweep->angle);
        /* The gradient of atan2 (v, u) is (u grad v - v grad u) / (u² + v²). */
        change = hypot (u * m->yx - v * m->xx, u * m->yy - v * m->xy) / (u * u + v * v);
    }
    angle -= TURN * floor ((angle - seam) / TURN);
    change = view->antialias ? fmin (change, TURN) : 0;
    if (sweep->span == 0)
        return two_sided_color (curve, seam, angle, change);

    double t = angle / sweep->span, window = cg_reference_window (curve, change / sweep->span);
    double turn = TURN / sweep->span, start = seam / sweep->span, end = start + turn;
    cg_rgba_t first = cg_curve_color (curve, start);
    cg_rgba_t last = cg_curve_color (curve, nextafter (end, -INFINITY));

    /* The window may reach across the seam, into the turn before or after. */
    cg_rgba_t color = cg_curve_color (curve, t);
    for (int lap = -1; lap <= 1; lap++)
        color = cg_rgba_add_scaled (color, 1,
                                    cg_reference_edges (curve, t + lap * turn, window, start, end));
    color = cg_rgba_add_scaled (color, 1, cg_reference_edge (last, first, start - t, window));
    return cg_rgba_add_scaled (color, 1, cg_reference_edge (last, first, end - t, window));
}

static bool
check_angle (cg_error_t *error, const char *name, double angle)
{
    return cg_error_check_finite (error, name, angle) &&
           (fabs (angle) <= MAX_ANGLE ||
            cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "%s is %g, past the limit of %g radians",
                          name, angle, MAX_ANGLE));
}

static const cg_source_class_t sweep_class = {
    .name = "sweep",
    .size = sizeof (cg_sweep_t),
    .finalize = cg_gradient_finalize,
    .reference = sweep_color,
    .prepare = cg_sweep_job_create,
    .shade = { CG_BUILDS_OF (cg_sweep_shade) },
    .glsl = sweep_glsl,
    .pack = cg_gradient_pack,
    .vectorize = cg_sweep_to_vectors,
};

cgrad_source_t *
cgrad_source_create_sweep (double cx, double cy, double angle1, double angle2,
                           const cgrad_ramp_t *ramp)
{
    cg_sweep_t *sweep = cg_source_create (&sweep_class);
    cg_error_t *error = &sweep->gradient.source.error;

    if (cg_error_check_finite (error, "cx", cx) && cg_error_check_finite (error, "cy", cy) &&
        check_angle (error, "angle1", angle1) && check_angle (error, "angle2", angle2) &&
        cg_gradient_set_ramp (&sweep->gradient, ramp)) {
        double span = fabs (angle2 - angle1);
        sweep->cx = cx;
        sweep->cy = cy;
        sweep->angle = angle1;
        sweep->span = span < SPAN_ROUNDING ? 0 : fabs (span - TURN) < SPAN_ROUNDING ? TURN : span;
        sweep->direction = angle2 < angle1 && sweep->span > 0 ? -1 : 1;
        sweep->seam = MIN (0, (sweep->span - TURN) / 2);
    }
    return &sweep->gradient.source;
}

void
cgrad_source_set_seam (cgrad_source_t *source, double angle)
{
    if (!source)
        return;
    cg_sweep_t *sweep = (cg_sweep_t *) source;
    if (source->class != &sweep_class)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE, "%s is for a sweep, not a %s",
                      __func__, source->class->name);
    else if (check_angle (&source->error, "the seam's angle", angle))
        sweep->seam = sweep->direction > 0 ? angle - sweep->angle : sweep->angle - angle - TURN;
}
