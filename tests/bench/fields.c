/* The grid and mesh suites: data on a regular lattice, and a background of patches. */
#include "bench/harness/suite.h"

#include <math.h>

#define WIDTH 1920
#define HEIGHT 1080

static double
area (const cg_bench_scene_t *scene)
{
    return (double) scene->width * scene->height;
}

/* Grids -------------------------------------------------------------------------------------- */

typedef struct {
    int side;
    double *values;
    cairo_surface_t *image; /* A pixel for each cell, ready coloured. */
} field_t;

static field_t coarse = { .side = 200 }, huge = { .side = 4000 };
static cgrad_ramp_t *viridis, *bands;

/* Hills that span most of the ramp, with ripples a twentieth of the grid long. */
static double
height_at (double x, double y)
{
    return 0.5 + 0.35 * sin (9 * x + 2 * y) * cos (7 * y - x) + 0.1 * sin (23 * x * y) +
           0.01 * sin (125 * x) * sin (125 * y);
}

static void
prepare_field (const cg_bench_scene_t *scene)
{
    field_t *field = scene->work == &huge ? &huge : &coarse;
    const size_t side = field->side;
    if (!viridis) {
        viridis = cgrad_ramp_parse ("viridis");
        bands = cgrad_ramp_parse ("viridis");
        cgrad_ramp_set_bands (bands, 12);
    }
    if (field->values)
        return;
    field->values = g_new (double, side *side);
    for (size_t y = 0; y < side; y++)
        for (size_t x = 0; x < side; x++)
            field->values[y * side + x] =
                height_at (((double) x + 0.5) / field->side, ((double) y + 0.5) / field->side);
    cgrad_source_t *source = cgrad_source_create_grid (side, side, 0, 0, field->side, field->side);
    cgrad_source_set_values (source, field->values, side * side, 0, 1, viridis);
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_backend (options, CGRAD_BACKEND_CPU);
    field->image = cgrad_source_render (source, options, NULL, field->side, field->side);
    cgrad_options_destroy (options);
    cgrad_source_destroy (source);
}

static void
paint_grid (cg_stage_t *stage, cgrad_interpolation_t interpolation, const cgrad_ramp_t *ramp)
{
    const field_t *field = stage->scene->work;
    const size_t side = field->side;
    cgrad_source_t *source =
        cgrad_source_create_grid (side, side, 0, 0, stage->scene->width, stage->scene->height);
    cgrad_source_set_values (source, field->values, side * side, 0, 1, ramp);
    cgrad_source_set_interpolation (source, interpolation);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
paint_linear (cg_stage_t *stage)
{
    paint_grid (stage, CGRAD_INTERPOLATION_LINEAR, viridis);
}

static void
paint_nearest (cg_stage_t *stage)
{
    paint_grid (stage, CGRAD_INTERPOLATION_NEAREST, viridis);
}

static void
paint_smooth (cg_stage_t *stage)
{
    paint_grid (stage, CGRAD_INTERPOLATION_SMOOTH, viridis);
}

static void
paint_contours (cg_stage_t *stage)
{
    paint_grid (stage, CGRAD_INTERPOLATION_LINEAR, bands);
}

/* GOOD is bilinear when it enlarges, and averages when it shrinks. */
static void
scale_image (cg_stage_t *stage)
{
    const field_t *field = stage->scene->work;
    cairo_t *cr = stage->cr;
    cairo_save (cr);
    cairo_scale (cr, (double) stage->scene->width / field->side,
                 (double) stage->scene->height / field->side);
    cairo_set_source_surface (cr, field->image, 0, 0);
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_GOOD);
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint (cr);
    cairo_restore (cr);
}

static bool
grid_reference (const cg_bench_scene_t *scene, double x, double y, cgrad_color_t *color)
{
    const field_t *field = scene->work;
    const int side = field->side;
    x = CLAMP (x * side / scene->width - 0.5, 0, side - 1);
    y = CLAMP (y * side / scene->height - 0.5, 0, side - 1);
    const int column = MIN ((int) x, side - 2), row = MIN ((int) y, side - 2);
    const double *at = field->values + (size_t) row * side + column;
    double top = at[0] + (x - column) * (at[1] - at[0]);
    double bottom = at[side] + (x - column) * (at[side + 1] - at[side]);
    *color = cgrad_ramp_sample (viridis, top + (y - row) * (bottom - top));
    return true;
}

static const cg_entrant_t image = { "cairo image", CG_ROLE_PEER, .frame = scale_image };

#define LINEAR CGRAD ("linear", paint_linear, CPU)
#define NEAREST CGRAD ("nearest", paint_nearest, CPU, .unjudged = true)
#define SMOOTH CGRAD ("smooth", paint_smooth, CPU, .unjudged = true)
#define CONTOURS CGRAD ("linear, 12 bands", paint_contours, CPU, .unjudged = true)

static const cg_bench_scene_t timed_grids[] = {
    { "200x200", WIDTH, HEIGHT, &coarse, .prepare = prepare_field,
      .entrants = { LINEAR, NEAREST, SMOOTH, CONTOURS,
                    CGRAD ("linear, GPU", paint_linear, GPU, ALL_THREADS), &image } },
    { "4000x4000 on 500x500", 500, 500, &huge, .prepare = prepare_field,
      .entrants = { LINEAR, NEAREST, &image } },
    { 0 },
};

static const cg_bench_scene_t written_grids[] = {
    { "200x200", WIDTH, HEIGHT, &coarse, .prepare = prepare_field,
      .entrants = { LINEAR, SMOOTH, &image } },
    { 0 },
};

const cg_suite_t cg_suite_grid = {
    .name = "grid",
    .summary =
        "Values through viridis on 1920x1080. Every frame makes its source anew, while cairo "
        "scales an image\nthat is already coloured.",
    .reference = grid_reference,
    .area = area,
    .columns = { &image },
    .timed = timed_grids,
    .written = written_grids,
};

/* Meshes ------------------------------------------------------------------------------------- */

#define PATCHES 4
#define SIDE (PATCHES + 1)
#define N_POINTS ((size_t) SIDE * SIDE)

static cgrad_point_t points[N_POINTS];
static cgrad_color_t colors[N_POINTS];

/* The points on the frame stay on it. */
static void
prepare_lattice (G_GNUC_UNUSED const cg_bench_scene_t *scene)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    for (size_t i = 0; i < N_POINTS; i++) {
        const int column = (int) i % SIDE, row = (int) i / SIDE;
        double x = column + (column % PATCHES ? g_rand_double_range (rand, -0.25, 0.25) : 0);
        double y = row + (row % PATCHES ? g_rand_double_range (rand, -0.25, 0.25) : 0);
        points[i] = (cgrad_point_t){ x * WIDTH / PATCHES, y * HEIGHT / PATCHES };
        colors[i].red = g_rand_double (rand);
        colors[i].green = g_rand_double (rand);
        colors[i].blue = g_rand_double (rand);
        colors[i].alpha = 1;
    }
}

static void
paint_lattice (cg_stage_t *stage, cgrad_interpolation_t interpolation, cgrad_color_space_t space)
{
    cgrad_source_t *source = cgrad_source_create_mesh (points, SIDE, SIDE);
    cgrad_source_set_colors (source, colors, N_POINTS);
    cgrad_source_set_interpolation (source, interpolation);
    cgrad_source_set_color_space (source, space);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
paint_linear_mesh (cg_stage_t *stage)
{
    paint_lattice (stage, CGRAD_INTERPOLATION_LINEAR, CGRAD_COLOR_SPACE_SRGB);
}

static void
paint_smooth_mesh (cg_stage_t *stage)
{
    paint_lattice (stage, CGRAD_INTERPOLATION_SMOOTH, CGRAD_COLOR_SPACE_SRGB);
}

static void
paint_oklab_mesh (cg_stage_t *stage)
{
    paint_lattice (stage, CGRAD_INTERPOLATION_SMOOTH, CGRAD_COLOR_SPACE_OKLAB);
}

static const int corner_steps[] = { 0, 1, SIDE + 1, SIDE };

static cairo_pattern_t *
create_pattern (void)
{
    cairo_pattern_t *pattern = cairo_pattern_create_mesh ();
    for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
        cairo_mesh_pattern_begin_patch (pattern);
        for (unsigned i = 0; i < 4; i++) {
            int at = patch + patch / PATCHES + corner_steps[i];
            cairo_mesh_pattern_line_to (pattern, points[at].x, points[at].y);
            cairo_mesh_pattern_set_corner_color_rgb (pattern, i, colors[at].red, colors[at].green,
                                                     colors[at].blue);
        }
        cairo_mesh_pattern_end_patch (pattern);
    }
    return pattern;
}

static void
paint_copy (cg_stage_t *stage)
{
    cairo_pattern_t *pattern = create_pattern ();
    cgrad_source_t *source = cgrad_source_create_from_pattern (pattern);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
    cairo_pattern_destroy (pattern);
}

static void
paint_pattern (cg_stage_t *stage)
{
    cairo_pattern_t *pattern = create_pattern ();
    cairo_save (stage->cr);
    cairo_set_source (stage->cr, pattern);
    cairo_paint (stage->cr);
    cairo_restore (stage->cr);
    cairo_pattern_destroy (pattern);
}

/* Finds (u, v) in each bilinear patch by Newton's method. */
static bool
mesh_reference (G_GNUC_UNUSED const cg_bench_scene_t *scene, double x, double y,
                cgrad_color_t *color)
{
    for (int patch = 0; patch < PATCHES * PATCHES; patch++) {
        const int first = patch + patch / PATCHES;
        const cgrad_point_t a = points[first], b = points[first + 1], c = points[first + SIDE];
        const cgrad_point_t twist = { points[first + SIDE + 1].x - b.x - c.x + a.x,
                                      points[first + SIDE + 1].y - b.y - c.y + a.y };
        double u = 0.5, v = 0.5, miss = INFINITY;
        for (int i = 0; i < 8 && miss > 1e-9 && fabs (u) + fabs (v) < 4; i++) {
            double xu = b.x - a.x + v * twist.x, xv = c.x - a.x + u * twist.x;
            double yu = b.y - a.y + v * twist.y, yv = c.y - a.y + u * twist.y;
            double dx = x - a.x - u * xu - v * (c.x - a.x), dy = y - a.y - u * yu - v * (c.y - a.y);
            miss = fabs (dx) + fabs (dy);
            u += (dx * yv - dy * xv) / (xu * yv - xv * yu);
            v += (dy * xu - dx * yu) / (xu * yv - xv * yu);
        }
        if (!(miss < 1e-6 && u >= 0 && u <= 1 && v >= 0 && v <= 1))
            continue;
        const double weights[] = { (1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v };
        *color = (cgrad_color_t){ .alpha = 1 };
        for (int i = 0; i < 4; i++) {
            color->red += weights[i] * colors[first + corner_steps[i]].red;
            color->green += weights[i] * colors[first + corner_steps[i]].green;
            color->blue += weights[i] * colors[first + corner_steps[i]].blue;
        }
        return true;
    }
    return false;
}

static const cg_entrant_t pattern = { "cairo mesh", CG_ROLE_PEER, .frame = paint_pattern };

#define MESHES                                                                                     \
    CGRAD ("linear", paint_linear_mesh, CPU), CGRAD ("a copy of cairo's", paint_copy, CPU),        \
        CGRAD ("smooth", paint_smooth_mesh, CPU, .unjudged = true),                                \
        CGRAD ("smooth in Oklab", paint_oklab_mesh, CPU, .unjudged = true)

static const cg_bench_scene_t timed_meshes[] = {
    { "4x4 patches", WIDTH, HEIGHT, .prepare = prepare_lattice,
      .entrants = { MESHES, CGRAD ("linear, GPU", paint_linear_mesh, GPU, ALL_THREADS),
                    &pattern } },
    { 0 },
};

static const cg_bench_scene_t written_meshes[] = {
    { "4x4 patches", WIDTH, HEIGHT, .prepare = prepare_lattice, .entrants = { MESHES, &pattern } },
    { 0 },
};

const cg_suite_t cg_suite_mesh = {
    .name = "mesh",
    .summary = "An uneven lattice of random colours that fills 1920x1080. Every frame makes its "
               "source anew.",
    .reference = mesh_reference,
    .area = area,
    .columns = { &pattern },
    .timed = timed_meshes,
    .written = written_meshes,
};
