#include "sources/gradient/placed-cone.h"

#include "base/matrix.h"

/* A pixel centre this close to an edge or the apex, in pixels, is on it. */
#define ON_THE_LINE 1e-9

/* Keeps t finite for circles that all but coincide. */
#define MAX_SCALE 1e100

/* How far t stays below the last circle or the apex, where the ramp may have an edge. */
#define END_GAP 1e-14

static void
find_edges (cg_placed_cone_t *cone)
{
    cone->root_unit = 1;
    for (int i = 0; i < 2; i++) {
        cg_vector_t slope = cg_vector_pull_back (
            &cone->matrix, (cg_vector_t){ cone->growth, (i ? 1 : -1) * sqrt (cone->a) });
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
        layer.change =
            cone->scale * cg_vector_length (cg_vector_pull_back (&cone->matrix, spoke)) / root;

    /* No circles lie beyond the apex, so neither rounding nor antialiasing may reach past it. */
    if (cone->growth != 0) {
        layer.t = cone->growth > 0 ? MAX (layer.t, cone->apex)
                                   : MIN (layer.t, cone->apex * (1 - END_GAP));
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

/* The share of a pixel that lies within the circle at t. */
static double
cover_disc (const cg_placed_cone_t *cone, cg_vector_t offset, double t)
{
    cg_vector_t spoke = cg_vector_transform (&cone->matrix, offset);
    spoke.x -= t / cone->scale * cone->advance;
    cg_vector_t outwards =
        cg_vector_pull_back (&cone->matrix, cg_vector_unit (spoke, (cg_vector_t){ 1, 0 }));
    double depth = (cone->radius + t / cone->scale * cone->growth - cg_vector_length (spoke)) /
                   cg_vector_length (outwards);
    return cone->antialias ? CLAMP (depth + 0.5, 0, 1) : depth > -ON_THE_LINE;
}

static layer_t
keep_within_ramp (layer_t layer)
{
    layer.t = CLAMP (layer.t, 0, 1 - END_GAP);
    layer.change = MIN (layer.change, 2 * MIN (layer.t, 1 - END_GAP - layer.t));
    return layer;
}

/* A cut cone is the hull of its two discs. The lesser root shows within the last, and nothing
 * within both. Near the wedge's edge t is no measure of distance, so the discs give the shares. */
static void
cut_layers (const cg_placed_cone_t *cone, cg_vector_t offset, double coverage, layer_t layers[2],
            double shares[2])
{
    double first = fmin (cover_disc (cone, offset, 0), coverage);
    double last = fmin (cover_disc (cone, offset, 1), coverage);
    double middle = (layers[0].t + layers[1].t) / 2;
    double hull = middle < 0 ? first : middle > 1 ? last : coverage;
    shares[0] = MAX (hull - last, 0);
    shares[1] = MAX (last - first, 0);
    for (int i = 0; i < 2; i++)
        layers[i] = keep_within_ramp (layers[i]);
}

cg_rgba_t
cg_placed_cone_color (const cg_placed_cone_t *cone, cg_vector_t pixel, cg_look_up_func_t look_up,
                      const void *ramp)
{
    cg_vector_t offset = cg_vector_subtract (pixel, cone->center), covered = offset;
    double coverage = cone->is_empty ? 0 : cover (cone, &covered);
    cg_rgba_t color = { 0 };
    if (!(coverage > 0))
        return color;

    layer_t layers[2] = { find_layer (cone, covered, cone->branch) };
    double shares[2] = { coverage, 0 };
    if (cone->is_cut) {
        layers[1] = find_layer (cone, covered, -1);
        cut_layers (cone, offset, coverage, layers, shares);
    }
    for (int i = 0; i < 2; i++)
        if (shares[i] > 0)
            color = cg_rgba_add_scaled (color, shares[i],
                                        look_up (ramp, layers[i].t, layers[i].change));
    return color;
}
