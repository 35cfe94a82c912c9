/* The auto suite: every kind of source, from an icon's size to a poster's. */
#include "bench/gradient.h"
#include "bench/stroke.h"

static const cg_gradient_work_t sweep = { .geometry = CG_GRADIENT_KIND_SWEEP };
static const cg_gradient_work_t linear = { CG_GRADIENT_KIND_LINEAR,
                                           .ends = { { 0, 0, 0 }, { 1, 1, 0 } } };
static const cg_gradient_work_t radial = { CG_GRADIENT_KIND_RADIAL,
                                           .ends = { { 0.35, 0.4, 0.05 }, { 0.5, 0.5, 1.02 } } };
static const cg_bench_line_t curve = { CG_ROUTE_CURVE, .width = 150 };

/* The width of the scene for which the curve is made. */
#define CURVE_SCENE_WIDTH 1000.0

static void
stroke_scaled (cg_stage_t *stage)
{
    double scale = stage->scene->width / CURVE_SCENE_WIDTH;
    cairo_save (stage->cr);
    cairo_scale (stage->cr, scale, scale);
    cg_stroke_path (stage);
    cairo_restore (stage->cr);
}

/* Points on a square grid, about this many pixels apart, in rows of at most this many. */
#define GRID_SPACING 8
#define MAX_GRID_SIDE 512

static void
paint_grid (cg_stage_t *stage, bool has_triangles)
{
    unsigned side = MIN (stage->scene->width / GRID_SPACING, MAX_GRID_SIDE), n = side * side;
    double spacing = stage->scene->width / (side - 1.0);
    cgrad_point_t *points = g_new (cgrad_point_t, n);
    cgrad_color_t *colors = g_new (cgrad_color_t, n);
    unsigned *indices = g_new (unsigned, 6 * (size_t) n);
    size_t n_indices = 0;
    for (unsigned i = 0; i < n; i++) {
        unsigned column = i % side, row = i / side;
        points[i] = (cgrad_point_t){ column * spacing, row * spacing };
        colors[i] = (cgrad_color_t){ (double) column / side, (double) row / side, 0.5, 1 };
        const unsigned corners[] = { i, i + 1, i + side, i + 1, i + side + 1, i + side };
        for (int j = 0; j < 6 && has_triangles && MAX (column, row) + 1 < side; j++)
            indices[n_indices++] = corners[j];
    }
    cgrad_source_t *source =
        has_triangles ? cgrad_source_create_triangles (points, n, indices, n_indices)
                      : cgrad_source_create_markers (points, n, CGRAD_MARKER_CIRCLE, 1.5 * spacing);
    cgrad_source_set_colors (source, colors, n);
    g_free (points);
    g_free (colors);
    g_free (indices);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
paint_triangles (cg_stage_t *stage)
{
    paint_grid (stage, true);
}

static void
paint_markers (cg_stage_t *stage)
{
    paint_grid (stage, false);
}

#define SQUARE(side, name, work, frame)                                                            \
    {                                                                                              \
        name ", " #side "x" #side, side, side, work, .entrants = {                                 \
            CGRAD ("cgrad", frame, AUTO, ALL_THREADS)                                              \
        }                                                                                          \
    }

#define EVERY_SIZE(...)                                                                            \
    SQUARE (32, __VA_ARGS__), SQUARE (128, __VA_ARGS__), SQUARE (256, __VA_ARGS__),                \
        SQUARE (512, __VA_ARGS__), SQUARE (1024, __VA_ARGS__), SQUARE (2048, __VA_ARGS__),         \
        SQUARE (4096, __VA_ARGS__), SQUARE (8192, __VA_ARGS__)

/* A kind is a name, a work, and a frame that fits the work to the scene's size. */
static const cg_bench_scene_t chosen[] = {
    EVERY_SIZE ("Sweep", &sweep, cg_gradient_paint),
    EVERY_SIZE ("Linear", &linear, cg_gradient_paint),
    EVERY_SIZE ("Radial", &radial, cg_gradient_paint),
    EVERY_SIZE ("Stroke", &curve, stroke_scaled),
    EVERY_SIZE ("Triangles", NULL, paint_triangles),
    EVERY_SIZE ("Markers", NULL, paint_markers),
    { 0 },
};

const cg_suite_t cg_suite_auto = {
    .name = "auto",
    .summary =
        "Each source is drawn into a cairo image, so the GPU's times include the copy. Gradients "
        "fill it, and the\nstroke is a curve across it, 15% as wide. Triangles and markers cover "
        "it from a grid of points.\nEvery frame makes its ramp "
        "and source anew.",
    .chosen = chosen,
};
