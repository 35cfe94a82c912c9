/* An arc from its ends. The work is done where the ellipse is a circle, and from the chord: the
 * centre of a nearly straight arc is so far away that going by it would lose every digit. */
#include "cli/path-arc.h"

#include <math.h>

/* Returns `point` moved by `distance` at `angle`, both of which are measured on the circle. */
static cg_pair_t
step (const cairo_matrix_t *to_ellipse, cg_pair_t point, double distance, double angle)
{
    double dx = distance * cos (angle), dy = distance * sin (angle);
    cairo_matrix_transform_distance (to_ellipse, &dx, &dy);
    return (cg_pair_t){ point.x + dx, point.y + dy };
}

int
cg_arc_to_curves (const cg_arc_t *arc, cg_pair_t curves[CG_ARC_MAX_CURVES][3])
{
    double radius = MAX (arc->radii.x, arc->radii.y);
    cg_pair_t squash = { arc->radii.x / radius, arc->radii.y / radius };
    double c = cos (arc->rotation), s = sin (arc->rotation);
    cairo_matrix_t to_ellipse = { c * squash.x, s * squash.x, -s * squash.y, c * squash.y, 0, 0 };

    double dx = arc->to.x - arc->from.x, dy = arc->to.y - arc->from.y;
    cg_pair_t chord = { (c * dx + s * dy) / squash.x, (c * dy - s * dx) / squash.y };
    double half_chord = hypot (chord.x, chord.y) / 2;
    radius = MAX (radius, half_chord);

    double turn = 2 * asin (half_chord / radius);
    if (arc->large)
        turn = 2 * G_PI - turn;

    /* fmax drops the NaN of an overflow, which the caller finds in the points. */
    int n = (int) fmin (fmax (ceil (turn / (2 * G_PI) * CG_ARC_MAX_CURVES), 1), CG_ARC_MAX_CURVES);
    double side = arc->clockwise ? 1 : -1;

    /* A chord's direction lies halfway between the tangents at its ends. A handle of this length
     * puts the middle of a curve on the circle. */
    double heading = atan2 (chord.y, chord.x) - side * turn / 2;
    double handle = radius * (4.0 / 3 * tan (turn / n / 4));

    cg_pair_t start = arc->from;
    for (int i = 0; i < n; i++) {
        double before = turn * i / n, after = turn * (i + 1) / n;
        cg_pair_t end = i == n - 1 ? arc->to
                                   : step (&to_ellipse, arc->from, radius * (2 * sin (after / 2)),
                                           heading + side * after / 2);
        curves[i][0] = step (&to_ellipse, start, handle, heading + side * before);
        curves[i][1] = step (&to_ellipse, end, -handle, heading + side * after);
        curves[i][2] = start = end;
    }
    return n;
}
