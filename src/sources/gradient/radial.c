#include "sources/gradient/radial.h"

#include "sources/gradient/placed-cone.h"
#include "sources/gradient/reference.h"

#include "radial.glsl.h"

static cg_rgba_t
look_up (const void *curve, double t, double change)
{
    return cg_reference_color (curve, t, change);
}

static cg_rgba_t
radial_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    const cg_radial_t *radial = (const cg_radial_t *) source;
    const cg_curve_t *curve = radial->gradient.curve;
    cg_placed_cone_t cone = cg_cone_place (&radial->cone, cg_curve_extend (curve), view);
    return cg_placed_cone_color (&cone, (cg_vector_t){ x, y }, look_up, curve);
}

static bool
check_radius (cg_gradient_t *gradient, const char *name, double radius)
{
    return cg_gradient_check_number (gradient, name, radius) &&
           (radius >= 0 ||
            cg_error_set (&gradient->source.error, CGRAD_STATUS_INVALID_VALUE,
                          "%s is %g, but a radius cannot be negative", name, radius));
}

cgrad_source_t *
cgrad_source_create_radial (double cx0, double cy0, double r0, double cx1, double cy1, double r1,
                            const cgrad_ramp_t *ramp)
{
    static const cg_source_class_t class = {
        .name = "radial gradient",
        .size = sizeof (cg_radial_t),
        .finalize = cg_gradient_finalize,
        .reference = radial_color,
        .prepare = cg_radial_job_create,
        .shade = { CG_BUILDS_OF (cg_radial_shade) },
        .glsl = radial_glsl,
        .pack = cg_gradient_pack,
        .vectorize = cg_radial_to_vectors,
    };
    cg_radial_t *radial = cg_source_create (&class);
    cg_gradient_t *gradient = &radial->gradient;

    if (cg_gradient_check_number (gradient, "cx0", cx0) &&
        cg_gradient_check_number (gradient, "cy0", cy0) && check_radius (gradient, "r0", r0) &&
        cg_gradient_check_number (gradient, "cx1", cx1) &&
        cg_gradient_check_number (gradient, "cy1", cy1) && check_radius (gradient, "r1", r1) &&
        cg_gradient_set_ramp (gradient, ramp))
        radial->cone =
            cg_cone_between ((cg_vector_t){ cx0, cy0 }, r0, (cg_vector_t){ cx1, cy1 }, r1);
    return &gradient->source;
}
