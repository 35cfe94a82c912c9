/* cairo hands pixman a gradient's geometry and matrix in 16.16 fixed point, and pixman rounds t the
 * same way. Nearly every known fault is one of those roundings, or an overflow. */
#include "check/diagnose.h"

#include "base/matrix.h"
#include "check/compare.h"
#include "sources/gradient/cone.h"

#define FIXED_STEP (1.0 / 65536)
#define FIXED_MAX 32767

/* cairo shrinks a gradient, and its matrix with it, until its numbers are within this. */
#define FITTED_MAX 16383

/* Two lengths are nearly the same if they differ by this share. */
#define NEARLY 1e-3

/* Rounding six numbers changes the gap between two circles by less than this many steps. */
#define GAP_STEPS 3

/* A linear gradient's ends count as circles of no radius. */
static cg_cone_t
cone_of (cairo_pattern_t *pattern)
{
    cg_vector_t start = { 0 }, end = { 0 };
    double r0 = 0, r1 = 0;
    if (cairo_pattern_get_type (pattern) == CAIRO_PATTERN_TYPE_LINEAR)
        cairo_pattern_get_linear_points (pattern, &start.x, &start.y, &end.x, &end.y);
    else
        cairo_pattern_get_radial_circles (pattern, &start.x, &start.y, &r0, &end.x, &end.y, &r1);
    return cg_cone_between (start, r0, end, r1);
}

cgrad_radial_kind_t
cg_diagnose_kind (cairo_pattern_t *pattern)
{
    if (cairo_pattern_get_type (pattern) == CAIRO_PATTERN_TYPE_LINEAR)
        return CGRAD_RADIAL_KIND_LINEAR;

    cg_cone_t cone = cone_of (pattern);
    double distance = hypot (cone.step.x, cone.step.y);
    if (distance == 0 && cone.growth == 0)
        return CGRAD_RADIAL_KIND_EQUAL;
    if (distance == 0)
        return CGRAD_RADIAL_KIND_CONCENTRIC;
    if (cone.growth == 0)
        return CGRAD_RADIAL_KIND_CYLINDER;
    if (cone.a <= 0)
        return cone.a == 0 ? CGRAD_RADIAL_KIND_TANGENT : CGRAD_RADIAL_KIND_NESTED;
    return distance < 2 * cone.radius + cone.growth ? CGRAD_RADIAL_KIND_OVERLAPPING
                                                    : CGRAD_RADIAL_KIND_CONE;
}

bool
cg_diagnose_has_no_length (cairo_pattern_t *pattern)
{
    cg_cone_t cone = cone_of (pattern);
    return cg_diagnose_kind (pattern) == CGRAD_RADIAL_KIND_LINEAR && cone.step.x == 0 &&
           cone.step.y == 0;
}

static double
largest_part (cg_vector_t vector)
{
    return fmax (fabs (vector.x), fabs (vector.y));
}

/* The largest coordinate of the pattern that the area meets. pixman looks one pixel beyond it. */
static double
reach_of_area (const cg_view_t *view, int width, int height)
{
    double reach = 0;
    for (int i = 0; i < 4; i++) {
        cg_vector_t corner = { i & 1 ? width + 1 : -1, i & 2 ? height + 1 : -1 };
        reach = fmax (reach, largest_part (cg_point_transform (&view->to_source, corner)));
    }
    return reach;
}

cgrad_radial_cause_t
cg_diagnose_cause (cairo_pattern_t *pattern, const cg_view_t *view, int width, int height)
{
    if (cg_diagnose_has_no_length (pattern))
        return CGRAD_RADIAL_CAUSE_ZERO_LENGTH;

    cg_cone_t cone = cone_of (pattern);
    cg_vector_t end = cg_vector_add_scaled (cone.center, 1, cone.step);
    double distance = hypot (cone.step.x, cone.step.y), change = distance + fabs (cone.growth);
    double radius = cone.radius + fmax (cone.growth, 0), size = fmax (radius, change);
    double offset = fmax (largest_part (cone.center), largest_part (end));
    double shrink = fmax (1, fmax (offset, fmax (radius, largest_part (cone.step))) / FITTED_MAX);

    cg_vector_t origin = { view->to_source.x0, view->to_source.y0 };
    if (largest_part (origin) > FIXED_MAX * shrink)
        return CGRAD_RADIAL_CAUSE_LARGE_TRANSLATION;
    if (reach_of_area (view, width, height) > FIXED_MAX * shrink)
        return CGRAD_RADIAL_CAUSE_LARGE_COORDINATES;

    double step = FIXED_STEP * shrink, gap = fabs (distance - fabs (cone.growth));
    bool nearly_tangent = gap < NEARLY * change;
    if (nearly_tangent && gap < GAP_STEPS * step)
        return CGRAD_RADIAL_CAUSE_TANGENT;

    /* In pixels: how far the matrix's rounding adds up across the area, and one step of t. */
    double least, scale;
    cg_matrix_stretch (&view->to_pixels, &least, &scale);
    double drift = step * scale * (width + height), band = FIXED_STEP * scale * change;

    if (change < NEARLY * radius && change * NEARLY < step)
        return CGRAD_RADIAL_CAUSE_NEARLY_EQUAL;
    if (band > CG_CHECK_SLACK / 2 && band > drift)
        return CGRAD_RADIAL_CAUSE_HUGE_RADIUS;
    if (shrink > 1 || (scale > 1 && drift > CG_CHECK_SLACK))
        return scale > shrink      ? CGRAD_RADIAL_CAUSE_LARGE_SCALE
               : offset > 2 * size ? CGRAD_RADIAL_CAUSE_FAR_CENTER
                                   : CGRAD_RADIAL_CAUSE_HUGE_RADIUS;
    if (change * NEARLY < step)
        return CGRAD_RADIAL_CAUSE_NEARLY_EQUAL;
    return nearly_tangent ? CGRAD_RADIAL_CAUSE_TANGENT : CGRAD_RADIAL_CAUSE_UNKNOWN;
}

const char *
cgrad_radial_kind_to_string (cgrad_radial_kind_t kind)
{
    static const char *const names[] = {
        [CGRAD_RADIAL_KIND_CONCENTRIC] = "concentric",
        [CGRAD_RADIAL_KIND_NESTED] = "nested",
        [CGRAD_RADIAL_KIND_TANGENT] = "tangent",
        [CGRAD_RADIAL_KIND_OVERLAPPING] = "overlapping",
        [CGRAD_RADIAL_KIND_CONE] = "cone",
        [CGRAD_RADIAL_KIND_CYLINDER] = "cylinder",
        [CGRAD_RADIAL_KIND_EQUAL] = "equal",
        [CGRAD_RADIAL_KIND_LINEAR] = "linear",
    };
    return (size_t) kind < G_N_ELEMENTS (names) ? names[kind] : "unknown";
}

const char *
cgrad_radial_cause_to_string (cgrad_radial_cause_t cause)
{
    static const char *const lines[] = {
        [CGRAD_RADIAL_CAUSE_NONE] = "none",
        [CGRAD_RADIAL_CAUSE_UNKNOWN] = "unknown",
        [CGRAD_RADIAL_CAUSE_TANGENT] =
            "tangent circles: cairo's rounding decides whether they touch",
        [CGRAD_RADIAL_CAUSE_NEARLY_EQUAL] =
            "nearly equal circles: cairo rounds their difference to 1/65536",
        [CGRAD_RADIAL_CAUSE_LARGE_COORDINATES] =
            "large coordinates: the area reaches past 32767 in the pattern's space",
        [CGRAD_RADIAL_CAUSE_LARGE_TRANSLATION] =
            "large translation: the area starts past 32767 in the pattern's space",
        [CGRAD_RADIAL_CAUSE_LARGE_SCALE] =
            "large scale: cairo rounds the matrix and the geometry to 1/65536",
        [CGRAD_RADIAL_CAUSE_FAR_CENTER] =
            "far centre: cairo shrinks the pattern to fit 16383, and loses precision",
        [CGRAD_RADIAL_CAUSE_HUGE_RADIUS] =
            "huge radius or length: cairo has 65536 steps for the whole gradient",
        [CGRAD_RADIAL_CAUSE_ZERO_LENGTH] =
            "zero length: cairo paints the average colour, and the rule nothing",
    };
    return lines[(size_t) cause < G_N_ELEMENTS (lines) ? cause : CGRAD_RADIAL_CAUSE_UNKNOWN];
}
