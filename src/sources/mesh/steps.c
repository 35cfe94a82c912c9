/* A patch is probed on a coarse lattice. Second differences there tell how far it would stray from
 * straight lines: with n steps, by an eighth of the second derivative over n². */
#include "sources/mesh/steps.h"

#include <float.h>

#define MAX_PROBES 8

/* In pixels. A smaller patch gets fewer probes. */
#define PROBE_SPACING 4

/* Past this many parts, besides one for each patch, every strip is cut more coarsely. */
#define MAX_PARTS (1 << 20)

/* Near black, a converted channel bends very sharply in a few places. Those are left to be refined
 * one by one, by counting no bend as more than this many times the mean. */
#define MAX_OVER_MEAN 3

/* A fold's edge is not cut along, so it gets this many times the flatness, or it would cost more
 * than all the rest. */
#define FOLD_SLACK 4

/* Values that differ by less are as good as equal, wherever a contour may lie. */
#define MIN_VALUE_ERROR 1e-5

typedef struct {
    int n; /* Steps each way. */
    cg_patch_node_t nodes[MAX_PROBES + 1][MAX_PROBES + 1];
} probes_t;

/* Derivatives along u and v, and across both. */
typedef struct {
    double color[3], mean_color[3], point[3];
    double change[2], length[2]; /* The first derivatives, at their greatest. */
    double slope;                /* Of colours, for each pixel. */
    double outline[2];           /* The part of `point` that is across the open sides. */
    bool folds;
} bends_t;

static void
probe (const cg_mesh_t *mesh, const cg_patch_t *patch, bool converts, probes_t *probes)
{
    for (int j = 0; j <= probes->n; j++) {
        cg_patch_node_t row[4];
        cg_patch_row (patch, (double) j / probes->n, row);
        for (int i = 0; i <= probes->n; i++) {
            cg_patch_node_t *node = &probes->nodes[j][i];
            *node = cg_bezier_node (row, patch->order, (double) i / probes->n);
            if (converts)
                node->mix = cg_mesh_color (mesh, node->mix);
        }
    }
}

static cg_patch_node_t
subtract (cg_patch_node_t a, cg_patch_node_t b)
{
    return (cg_patch_node_t){ cg_vector_subtract (a.at, b.at), cg_rgba_subtract (a.mix, b.mix) };
}

/* The step from node i of line j, where lines run along `axis`. */
static cg_patch_node_t
step_along (const probes_t *probes, int axis, int i, int j)
{
    return axis ? subtract (probes->nodes[i + 1][j], probes->nodes[i][j])
                : subtract (probes->nodes[j][i + 1], probes->nodes[j][i]);
}

static void
add_bend (bends_t *bends, int which, cg_patch_node_t difference, double scale, int n_terms)
{
    double color = scale * cg_rgba_norm (difference.mix);
    double point = scale * cg_vector_length (difference.at);
    bends->color[which] = MAX (bends->color[which], color);
    bends->mean_color[which] += color / n_terms;
    bends->point[which] = MAX (bends->point[which], point);
}

static void
measure_along (const probes_t *probes, int axis, unsigned open_sides, bends_t *bends)
{
    /* A cubic bends most at its ends, which the inner nodes see only in part. */
    const int n = probes->n;
    const double scale = n * n * (n > 2 ? n / (n - 2.0) : 1);
    const unsigned first_side = axis ? CG_SIDE_U0 : CG_SIDE_V0,
                   last_side = axis ? CG_SIDE_U1 : CG_SIDE_V1;
    double changes = 0, lengths = 0;
    for (int j = 0; j <= n; j++) {
        bool is_open = open_sides & (j == 0 ? first_side : j == n ? last_side : 0);
        cg_patch_node_t before = { 0 };
        for (int i = 0; i < n; i++) {
            cg_patch_node_t step = step_along (probes, axis, i, j);
            double change = cg_rgba_norm (step.mix), length = cg_vector_length (step.at);
            changes += change;
            lengths += length;
            bends->change[axis] = MAX (bends->change[axis], n * change);
            bends->length[axis] = MAX (bends->length[axis], n * length);
            if (i > 0)
                add_bend (bends, axis, subtract (step, before), scale, (n - 1) * (n + 1));
            if (i > 0 && is_open) {
                double chord = cg_vector_length (cg_vector_add_scaled (step.at, 1, before.at));
                double bend = 2 * fabs (cg_vector_cross (before.at, step.at)) / (chord + DBL_MIN);
                bends->outline[axis] = fmax (bends->outline[axis], scale * bend);
            }
            before = step;
        }
    }
    bends->slope = fmax (bends->slope, changes / (lengths + DBL_MIN));
}

static bends_t
measure (const probes_t *probes, unsigned open_sides)
{
    const int n = probes->n;
    bends_t bends = { 0 };
    bool turns[2] = { false, false };
    for (int j = 0; j < n; j++)
        for (int i = 0; i < n; i++) {
            cg_patch_node_t step = step_along (probes, 0, i, j);
            add_bend (&bends, 2, subtract (step_along (probes, 0, i, j + 1), step), n * n, n * n);
            double area = cg_vector_cross (step.at, step_along (probes, 1, j, i).at);
            turns[area > 0] |= area != 0;
        }
    bends.folds = turns[0] && turns[1];
    measure_along (probes, 0, open_sides, &bends);
    measure_along (probes, 1, open_sides, &bends);
    return bends;
}

typedef struct {
    const cg_mesh_t *mesh;
    cg_fineness_t fineness;
    const cg_ramp_table_t *ramp;
    double steepest_slope;
} planner_t;

/* A contour may stray as far as the outline of a fold. */
static double
find_tolerance (const planner_t *planner, const bends_t *bends)
{
    double tolerance = planner->fineness.tolerance;
    if (!planner->ramp)
        return tolerance;
    double contour = fmax (FOLD_SLACK * planner->fineness.flatness * bends->slope, MIN_VALUE_ERROR);
    return fmin (tolerance / planner->steepest_slope,
                 planner->ramp->has_edges ? contour : INFINITY);
}

/* u and v each have half of the tolerance. A point that strays takes its colour with it. */
static double
count_steps (const planner_t *planner, const bends_t *bends, int axis)
{
    const cg_fineness_t *fineness = &planner->fineness;
    double tolerance = find_tolerance (planner, bends), color = bends->color[axis];
    if (fineness->keeps_curves) {
        double steps = sqrt (color / (4 * tolerance));
        return fineness->max_change > 0 ? fmax (steps, bends->change[axis] / fineness->max_change)
                                        : steps;
    }
    double point = bends->point[axis] + bends->point[2];
    double square = (color + bends->color[2] + bends->slope * point) / (4 * tolerance);
    square = fmax (square, bends->outline[axis] / (8 * fineness->flatness));
    return sqrt (bends->folds ? fmax (square, point / (4 * FOLD_SLACK * fineness->flatness))
                              : square);
}

/* In a document, premultiplied colours are mixed with straight alpha. Halfway along, the two differ
 * by a quarter of the product of the changes in hue and alpha. */
static double
count_steps_for_alpha (const planner_t *planner, const cg_patch_t *patch)
{
    if (!planner->fineness.keeps_curves || planner->mesh->has_straight_alpha)
        return 0;
    cg_range_t alpha = { 1, 0 };
    for (int v = 0; v < patch->order; v++)
        for (int u = 0; u < patch->order; u++)
            alpha = cg_range_include (alpha, patch->net[v][u].mix.channel[CG_ALPHA]);
    return sqrt ((alpha.high - alpha.low) / planner->fineness.tolerance);
}

static double
size_of (const cg_patch_t *patch)
{
    cg_range_t ranges[2];
    cg_patch_bound (patch, ranges);
    return fmax (ranges[0].high - ranges[0].low, ranges[1].high - ranges[1].low);
}

static void
plan_patch (const planner_t *planner, const cg_patch_t *patch, guint16 *steps)
{
    /* A document mixes cairo's colours as cairo does. */
    bool converts = !cg_mesh_mixes_plainly (planner->mesh, patch) &&
                    !(planner->fineness.keeps_curves && planner->mesh->has_straight_alpha);
    probes_t probes;
    probes.n = patch->order == 2 && !converts
                   ? 2
                   : (int) fmin (fmax (size_of (patch) / PROBE_SPACING, 3), MAX_PROBES);
    probe (planner->mesh, patch, converts, &probes);
    bends_t bends = measure (&probes, patch->open_sides);
    for (int i = 0; converts && i < 3; i++)
        bends.color[i] = fmin (bends.color[i], MAX_OVER_MEAN * bends.mean_color[i]);

    for (int axis = 0; axis < 2; axis++) {
        double n =
            fmax (count_steps (planner, &bends, axis), count_steps_for_alpha (planner, patch));
        n = fmin (fmin (n, bends.length[axis] / CG_MESH_MIN_STEP), CG_MESH_MAX_STEPS);
        guint16 *own = &steps[patch->strips[axis]];
        *own = (guint16) fmax (*own, ceil (n - 1e-6));
    }
}

double
cg_mesh_count_parts (const cg_mesh_t *mesh, const guint16 *steps)
{
    double count = 0;
    cg_patch_t patch;
    for (size_t i = 0, n = cg_mesh_count_patches (mesh); i < n; i++)
        if (mesh->get_patch (mesh, i, false, &patch))
            count += (double) steps[patch.strips[0]] * steps[patch.strips[1]];
    return count;
}

guint16 *
cg_mesh_count_steps (const cg_mesh_t *mesh, const cairo_matrix_t *to_pixels, cg_fineness_t fineness,
                     cg_error_t *error)
{
    const size_t n_strips = cg_mesh_count_strips (mesh), n_patches = cg_mesh_count_patches (mesh);
    guint16 *steps = cg_allocate (n_strips, sizeof *steps, "patches", error);
    for (size_t i = 0; steps && i < n_strips; i++)
        steps[i] = 1;
    if (!steps || (!mesh->copies && mesh->lattice.interpolation == CGRAD_INTERPOLATION_NEAREST))
        return steps;

    planner_t planner = { mesh, fineness, cg_mesh_ramp (mesh), 0 };
    planner.steepest_slope = planner.ramp ? cg_ramp_table_steepest_slope (planner.ramp) : 0;
    const cairo_matrix_t scale = {
        to_pixels->xx, to_pixels->yx, to_pixels->xy, to_pixels->yy, 0, 0
    };
    for (size_t i = 0; i < n_patches; i++) {
        cg_patch_t patch;
        if (!mesh->get_patch (mesh, i, false, &patch))
            continue;
        cg_patch_transform (&patch, &scale);
        if (size_of (&patch) < 2 * CG_MESH_MIN_STEP)
            continue;
        mesh->get_patch (mesh, i, true, &patch);
        cg_patch_transform (&patch, &scale);
        plan_patch (&planner, &patch, steps);
    }

    guint16 most = 1;
    for (size_t i = 0; i < n_strips; i++)
        most = MAX (most, steps[i]);
    const double max_parts = MAX_PARTS + (double) n_patches;
    while ((double) most * most * (double) n_patches > max_parts &&
           cg_mesh_count_parts (mesh, steps) > max_parts)
        for (size_t i = 0; i < n_strips; i++)
            steps[i] = (guint16) MAX (steps[i] * 3 / 4, 1);
    return steps;
}
