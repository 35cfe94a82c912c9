#include "source/placed-cone.h"

#include "base/matrix.h"

/* A pixel centre this close to an edge or the apex, in pixels, is on it. */
#define ON_THE_LINE 1e-9

/* Keeps t finite for circles that all but coincide. */
#define MAX_SCALE 1e100

/* How far a shrinking cone's t stays below its apex, where the ramp may have an edge. */
#define APEX_GAP 1e-14

/* The gradient in pixels of a function whose gradient in the cone's plane is `slope`. */
static cg_vector_t
pull_back (const cg_placed_cone_t *cone, cg_vector_t slope)
{
    const cairo_matrix_t *m = &cone->matrix;
    return (cg_vector_t){ slope.x * m->xx + slope.y * m->yx, slope.x * m->xy + slope.y * m->yy };
}

static void
find_edges (cg_placed_cone_t *cone)
{
    cone->root_unit = 1;
    for (int i = 0; i < 2; i++) {
        cg_vector_t slope =
            pull_back (cone, (cg_vector_t){ cone->growth, (i ? 1 : -1) * sqrt (cone->a) });
        double length = cg_vector_length (slope);
        cone->edges[i] = (cg_plane_t){ cg_vector_scale (slope, 1 / length),
                                       cone->advance * cone->radius / length };
        cone->root_unit *= sqrt (length);
    }
}

cg_placed_cone_t
cg_cone_place (const cg_cone_t *cone, cairo_extend_t extend, const cg_view_t *view)
{
    cg_placed_cone_t placed = {
        .is_empty = cg_cone_is_empty (cone),
        .antialias = view->antialias,
        .center = cg_point_transform (&view->to_pixels, cone->center),
    };
    if (placed.is_empty)
        return placed;

    double least, pixel, distance = hypot (cone->step.x, cone->step.y);
    cg_matrix_stretch (&view->to_source, &least, &pixel);
    placed.flatness = least / pixel;

    /* Concentric circles may have any axis, and the pixels' own gives the tightest bounds. */
    cg_vector_t axis =
        distance > 0 ? cone->step : (cg_vector_t){ view->to_source.xx, view->to_source.yx };
    double length = hypot (axis.x, axis.y);
    double c = axis.x / length / pixel, s = axis.y / length / pixel;
    cairo_matrix_multiply (&placed.matrix, &view->to_source,
                           &(cairo_matrix_t){ c, -s, s, c, 0, 0 });

    if (cone->a == 0 && cone->growth != 0)
        distance = fabs (cone->growth);
    double size = fmax (distance, fabs (cone->growth));
    placed.radius = cone->radius / pixel;
    placed.advance = distance / size;
    placed.growth = cone->growth / size;
    placed.a = (distance - fabs (cone->growth)) / size * (placed.advance + fabs (placed.growth));
    placed.scale = fmin (pixel / size, MAX_SCALE);
    placed.branch = placed.a <= 0 && placed.growth > 0 ? -1 : 1;
    placed.apex = cone->growth != 0 ? -cone->radius / cone->growth : 0;
    placed.is_cut = extend == CAIRO_EXTEND_NONE && placed.a > 0;
    if (placed.a >= 0)
        find_edges (&placed);
    return placed;
}

double
cg_placed_cone_solve (const cg_placed_cone_t *cone, cg_vector_t offset, double branch, double *root)
{
    cg_vector_t p = cg_vector_transform (&cone->matrix, offset);
    double x = cone->growth * p.x + cone->advance * cone->radius;
    double b = cone->advance * p.x + cone->growth * cone->radius;
    double square = x * x - cone->a * p.y * p.y;
    *root = square > 0 ? sqrt (square) : 0;

    /* Of the two ways to write a root, take the one that adds numbers of one sign. */
    if (cone->a != 0 && (branch * b >= 0 || *root == 0))
        return (b + branch * *root) / cone->a;
    if (branch * b >= 0)
        return -cone->radius / cone->growth;
    return (cg_vector_dot (p, p) - cone->radius * cone->radius) / (b - branch * *root);
}

typedef struct {
    double t, change;
} layer_t;

static layer_t
find_layer (const cg_placed_cone_t *cone, cg_vector_t offset, double branch)
{
    double root, s = cg_placed_cone_solve (cone, offset, branch, &root);
    layer_t layer = { s * cone->scale, 0 };

    /* The gradient of s is the radius that leads to the point, over the root. */
    cg_vector_t spoke = cg_vector_transform (&cone->matrix, offset);
    spoke.x -= s * cone->advance;
    if (cone->antialias && root > 0)
        layer.change = cone->scale * cg_vector_length (pull_back (cone, spoke)) / root;

    /* No circles lie beyond the apex, so neither rounding nor antialiasing may reach past it. */
    if (cone->growth != 0) {
        layer.t = cone->growth > 0 ? MAX (layer.t, cone->apex)
                                   : MIN (layer.t, cone->apex * (1 - APEX_GAP));
        layer.change = MIN (layer.change, 2 * fabs (layer.t - cone->apex));
    }
    return layer;
}

static bool
is_inside (const cg_placed_cone_t *cone, cg_vector_t offset)
{
    double depth = MIN (cg_plane_at (cone->edges[0], offset), cg_plane_at (cone->edges[1], offset));
    /* Touching circles never reach their common tangent, except at the apex. */
    bool reaches_edge =
        cone->a > 0 || fabs (cg_vector_transform (&cone->matrix, offset).y) <= ON_THE_LINE;
    return depth > (reaches_edge ? -ON_THE_LINE : ON_THE_LINE);
}

/* Returns the share of a pixel that lies in the wedge, and moves `offset` into that part. */
static double
cover (const cg_placed_cone_t *cone, cg_vector_t *offset)
{
    if (cone->a < 0)
        return 1;
    if (!cone->antialias)
        return is_inside (cone, *offset);

    double shares[2];
    for (int i = 0; i < 2; i++)
        shares[i] = CLAMP (cg_plane_at (cone->edges[i], *offset) + 0.5, 0, 1);
    for (int i = 0; i < 2; i++)
        *offset = cg_vector_add_scaled (*offset, (1 - shares[i]) / 2, cone->edges[i].slope);

    /* The product is right for edges at right angles, and `aligned` for parallel ones. */
    double cosine = cg_vector_dot (cone->edges[0].slope, cone->edges[1].slope);
    double product = shares[0] * shares[1];
    double aligned = cosine > 0 ? MIN (shares[0], shares[1]) : MAX (shares[0] + shares[1] - 1, 0);
    return product + fabs (cosine) * (aligned - product);
}

cg_rgba_t
cg_placed_cone_color (const cg_placed_cone_t *cone, cg_vector_t pixel, cg_look_up_func_t look_up,
                      const void *ramp)
{
    cg_vector_t offset = cg_vector_subtract (pixel, cone->center);
    double coverage = cone->is_empty ? 0 : cover (cone, &offset);
    if (!(coverage > 0))
        return (cg_rgba_t){ 0 };

    layer_t top = find_layer (cone, offset, cone->branch);
    cg_rgba_t color = look_up (ramp, top.t, top.change);
    if (cone->is_cut && top.t + top.change / 2 > 1) {
        double uncovered = top.change > 0 ? MIN ((top.t - 1) / top.change + 0.5, 1) : 1;
        layer_t under = find_layer (cone, offset, -1);
        color = cg_rgba_add_scaled (color, uncovered, look_up (ramp, under.t, under.change));
    }
    return cg_rgba_add_scaled ((cg_rgba_t){ 0 }, coverage, color);
}
