/* Two points or two circles, from text. */
#include "cli/geometry.h"

static bool
check_radius (const char *name, double radius, GError **error)
{
    return radius >= 0 ||
           cg_fail (error, CG_FAILURE_USAGE, "geometry: %s, is %g, but a radius cannot be negative",
                    name, radius);
}

bool
cg_geometry_read (char **words, unsigned shapes, cg_geometry_t *geometry, GError **error)
{
    const char *wanted = shapes == CG_GEOMETRY_LINE      ? "four numbers, " CG_LINE
                         : shapes == CG_GEOMETRY_CIRCLES ? "six numbers, " CG_CIRCLES
                                                         : "six numbers, " CG_CIRCLES
                                                           ", or four for a line";
    if (!words)
        return cg_fail (error, CG_FAILURE_USAGE, "the geometry is missing; give %s", wanted);
    if (words[1])
        return cg_fail (error, CG_FAILURE_USAGE,
                        "'%s' belongs to no option; put quotes round a geometry or value that has "
                        "spaces",
                        words[1]);

    const char *text = g_strstrip (words[0]);
    g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
    if (!cg_read_lengths ("geometry", text, wanted, numbers, error))
        return false;

    const double *n = (void *) numbers->data;
    if (numbers->len == 4 && shapes & CG_GEOMETRY_LINE)
        *geometry = (cg_geometry_t){ CG_GEOMETRY_LINE, n[0], n[1], 0, n[2], n[3], 0 };
    else if (numbers->len == 6 && shapes & CG_GEOMETRY_CIRCLES)
        *geometry = (cg_geometry_t){ CG_GEOMETRY_CIRCLES, n[0], n[1], n[2], n[3], n[4], n[5] };
    else
        return cg_fail (error, CG_FAILURE_USAGE, "geometry: '%s' is not %s", text, wanted);
    return check_radius ("R0, the third number", geometry->r0, error) &&
           check_radius ("R1, the sixth number", geometry->r1, error);
}

cairo_pattern_t *
cg_geometry_create_pattern (const cg_geometry_t *geometry)
{
    cg_geometry_t g = *geometry;
    return g.shape == CG_GEOMETRY_LINE
               ? cairo_pattern_create_linear (g.x0, g.y0, g.x1, g.y1)
               : cairo_pattern_create_radial (g.x0, g.y0, g.r0, g.x1, g.y1, g.r1);
}
