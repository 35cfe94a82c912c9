/* The redraw suite: one large source, drawn under a new matrix in each frame. */
#include "bench/stroke.h"

#include <math.h>

#define MESH_SIDE 700

static cgrad_source_t *polyline, *mesh;
static unsigned n_frames;

static void
prepare (const cg_bench_scene_t *scene)
{
    const cg_route_points_t *route = cg_stroke_route (scene);
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("viridis");
    cgrad_source_destroy (polyline);
    polyline = cgrad_source_create_polyline ((const cgrad_point_t *) route->points->data,
                                             route->points->len, FALSE);
    cgrad_source_set_values (polyline, (const double *) route->lengths->data, route->lengths->len,
                             0, route->length, ramp);
    cgrad_ramp_destroy (ramp);
}

/* A wavy lattice that fills the frame. */
static void
prepare_mesh (const cg_bench_scene_t *scene)
{
    const size_t n = (size_t) MESH_SIDE * MESH_SIDE;
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, n);
    g_autofree double *values = g_new (double, n);
    for (size_t i = 0; i < n; i++) {
        const size_t column = i % MESH_SIDE, row = i / MESH_SIDE;
        const double u = (double) column / MESH_SIDE, v = (double) row / MESH_SIDE;
        points[i] = (cgrad_point_t){ scene->width * u + 20 * sin (9 * v),
                                     scene->height * v + 20 * sin (7 * u) };
        values[i] = sin (11 * u) * cos (8 * v);
    }
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("viridis");
    cgrad_source_destroy (mesh);
    mesh = cgrad_source_create_mesh (points, MESH_SIDE, MESH_SIDE);
    cgrad_source_set_values (mesh, values, n, -1, 1, ramp);
    cgrad_ramp_destroy (ramp);
}

static void
redraw (cg_stage_t *stage, double zoom)
{
    double phase = 0.1 * n_frames++, scale = 1 + zoom * sin (phase);
    cairo_save (stage->cr);
    cairo_translate (stage->cr, 20 * cos (phase), 20 * sin (phase));
    cairo_scale (stage->cr, scale, scale);
    if (stage->scene->work) {
        cg_stroke_set_pen (stage->cr, stage->scene);
        cgrad_stroke (stage->cr, polyline);
    } else {
        cgrad_paint (stage->cr, mesh);
    }
    cairo_restore (stage->cr);
}

static void
pan (cg_stage_t *stage)
{
    redraw (stage, 0);
}

static void
zoom (cg_stage_t *stage)
{
    redraw (stage, 0.02);
}

static double
count_pixels (const cg_bench_scene_t *scene)
{
    return (double) scene->width * scene->height;
}

static const cg_bench_line_t track = { CG_ROUTE_TRACK, 2, .n_points = 1000000 };

#define SCENE(name, work, setup, frame)                                                            \
    {                                                                                              \
        name, 3840, 2160, work, .prepare = (setup), .entrants = {                                  \
            CGRAD ("all threads", frame, CPU, ALL_THREADS),                                        \
            CGRAD ("GPU", frame, GPU, ALL_THREADS),                                                \
            CGRAD ("auto", frame, AUTO, ALL_THREADS)                                               \
        }                                                                                          \
    }

static const cg_bench_scene_t timed[] = {
    SCENE ("A polyline of a million points, panned", &track, prepare, pan),
    SCENE ("A polyline of a million points, zoomed", &track, prepare, zoom),
    SCENE ("A mesh of 700x700 values, zoomed", NULL, prepare_mesh, zoom),
    { 0 },
};

const cg_suite_t cg_suite_redraw = {
    .name = "redraw",
    .summary = "On 3840x2160. The polyline is a track with values, in steps of 3 pixels and 2 "
               "wide. Each source is\n"
               "made once. The tests judge the pictures.",
    .area = count_pixels,
    .timed = timed,
};
