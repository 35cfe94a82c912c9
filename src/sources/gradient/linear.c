#include "sources/gradient/linear.h"

#include "sources/gradient/reference.h"

#include "linear.glsl.h"

static cg_rgba_t
linear_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    const cg_linear_t *linear = (const cg_linear_t *) source;
    const cairo_matrix_t *m = &view->to_source;
    cg_vector_t axis = cg_vector_subtract (linear->end, linear->start);
    double square = cg_vector_dot (axis, axis);
    if (square == 0)
        return (cg_rgba_t){ 0 };

    cg_vector_t start = cg_point_transform (&view->to_pixels, linear->start);
    cg_vector_t offset = cg_vector_transform (m, (cg_vector_t){ x - start.x, y - start.y });
    cg_vector_t slope = cg_vector_pull_back (m, axis);
    double change = hypot (slope.x, slope.y);
    return cg_reference_color (linear->gradient.curve, cg_vector_dot (offset, axis) / square,
                               view->antialias ? change / square : 0);
}

cgrad_source_t *
cgrad_source_create_linear (double x0, double y0, double x1, double y1, const cgrad_ramp_t *ramp)
{
    static const cg_source_class_t class = {
        .name = "linear gradient",
        .size = sizeof (cg_linear_t),
        .finalize = cg_gradient_finalize,
        .reference = linear_color,
        .prepare = cg_linear_job_create,
        .shade = { CG_BUILDS_OF (cg_linear_shade) },
        .glsl = linear_glsl,
        .pack = cg_gradient_pack,
        .vectorize = cg_linear_to_vectors,
    };
    cg_linear_t *linear = cg_source_create (&class);
    cg_gradient_t *gradient = &linear->gradient;

    if (cg_gradient_check_number (gradient, "x0", x0) &&
        cg_gradient_check_number (gradient, "y0", y0) &&
        cg_gradient_check_number (gradient, "x1", x1) &&
        cg_gradient_check_number (gradient, "y1", y1) && cg_gradient_set_ramp (gradient, ramp)) {
        linear->start = (cg_vector_t){ x0, y0 };
        linear->end = (cg_vector_t){ x1, y1 };
    }
    return &gradient->source;
}
