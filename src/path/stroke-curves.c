/* Flattening curves as finely as a pen needs. */
#include "path/stroker.h"

#include "path/thresholds.h"

#include <string.h>

/* In pixels: how far a flattened curve may stray. Facets this low show neither on an edge nor in a
 * ramp across. */
#define FLATNESS 0.04

/* In radii. A wide curve may stray by this much, which moves a ramp across by a third of a level.
 */
#define WIDE_FLATNESS (1.0 / 380)

/* In radii. A tighter curve has wedges between its segments, and each is of one colour. They are
 * kept to this many pixels wide. */
#define TIGHT_CURVE 1.35
#define WEDGE_WIDTH 1.0

/* In pixels: how far the corner of a flat cap on a curve may stray, and that of a dash. */
#define CAP_STRAY 0.01
#define DASH_CAP_STRAY 0.1

/* The share of CG_SMOOTH_STRAY that a taper may take at a join within a curve. */
#define TAPER_STRAY_SHARE 0.85

/* In radians. However wide a tapered curve is, a circle then has at most 1,600 chords. */
#define LEAST_TAPER_ANGLE 0.002

static cg_flattening_t
choose_flattening (const cairo_matrix_t *to_pen, const cg_stroking_t *how, double radius)
{
    const cg_pen_t *pen = how->pen;
    cg_flattening_t flattening = {
        .matrix = *to_pen,
        .tolerance = pen->tolerance,
        .max_points = CG_MAX_SEGMENTS - 1,
        .marks_curves = true,
    };

    /* cairo lays dashes along its own chords, and a coarse tolerance moves its shape. */
    if (how->is_for_cairo && (pen->dashes.n > 0 || pen->tolerance > CG_PIXEL_FRINGE))
        return flattening;

    flattening.tolerance = MIN (pen->tolerance, MAX (FLATNESS, WIDE_FLATNESS * radius));
    flattening.lift = pen->dashes.n > 0 ? 1.0 / 3 : 2.0 / 3;
    flattening.tight_radius = TIGHT_CURVE * radius;
    flattening.tight_angle = WEDGE_WIDTH / 2 / MAX (radius, WEDGE_WIDTH);
    if (pen->cap != CAIRO_LINE_CAP_ROUND || pen->join != CAIRO_LINE_JOIN_ROUND)
        flattening.end_angle = CAP_STRAY / MAX (radius, 1);

    /* A dash may end anywhere. */
    if (pen->dashes.n > 0 && pen->cap != CAIRO_LINE_CAP_ROUND) {
        flattening.tight_radius = CG_MAX_LINE_COORDINATE;
        flattening.tight_angle = DASH_CAP_STRAY / MAX (radius, 1);
    }
    return flattening;
}

/* The most that a radius times its slope comes to, where joins can be smooth at all. */
static double
measure_taper (const cg_line_t *line, const cg_stroking_t *how)
{
    const cg_path_t *path = line->path;
    double length = 0, most = 0;
    for (guint i = 0; i < path->contours.len; i++)
        length += cg_contour_length (path, cg_path_contour (path, i));
    length /= (double) (line->n_spread - 1) * (line->spreads_by_contour ? path->contours.len : 1);
    for (const double *factor = line->factors; factor + 1 < line->factors + line->n_spread;
         factor++) {
        double slope = how->pen->radius * fabs (factor[1] - factor[0]) / length;
        if (slope <= CG_MAX_SMOOTH_TAPER)
            most =
                MAX (most, slope * (how->pen->radius * MAX (factor[0], factor[1]) + how->outline));
    }
    return most;
}

/* Two tapered bodies meet their bisector twice the radius, times the slope, times the skew apart.
 * Shorter chords keep such joins smooth, and cost far less than wedges would. Returns whether any
 * curve may need them. */
static bool
refine_for_taper (cg_flattening_t *flattening, const cg_line_t *line, const cg_stroking_t *how)
{
    const cg_array_t *in_curve = &line->path->in_curve;
    if (line->n_spread < 2 || flattening->tight_radius == 0 || in_curve->len == 0 ||
        !memchr (in_curve->data, true, in_curve->len))
        return false;
    flattening->wide_angle = MAX (
        TAPER_STRAY_SHARE * CG_SMOOTH_STRAY / (2 * measure_taper (line, how)), LEAST_TAPER_ANGLE);
    return flattening->wide_angle < CG_MAX_SMOOTH_SKEW;
}

cg_stroke_t *
cg_stroke_curves (const cairo_path_t *curves, const cairo_matrix_t *to_pen, cg_line_t line,
                  const cg_stroking_t *how, cg_error_t *error)
{
    g_auto (cg_path_t) path = { 0 };
    line.path = &path;
    cg_flattening_t flattening = choose_flattening (
        to_pen, how, how->pen->radius * cg_line_max_factor (&line) + how->outline);
    bool is_flat =
        curves->status == CAIRO_STATUS_SUCCESS && cg_path_flatten (&path, curves, &flattening);
    if (is_flat && refine_for_taper (&flattening, &line, how)) {
        cg_path_clear (&path);
        path = (cg_path_t){ 0 };
        is_flat = cg_path_flatten (&path, curves, &flattening);
    }
    if (is_flat)
        return cg_stroke_line (&line, how, error);
    if (path.points.len >= CG_MAX_SEGMENTS)
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "the path flattens to %d segments or more",
                      CG_MAX_SEGMENTS);
    cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for the path");
    return NULL;
}
