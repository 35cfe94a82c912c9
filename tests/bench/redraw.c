/* The redraw suite: one long polyline, drawn under a new matrix in each frame. */
#include "bench/stroke.h"

#include <math.h>

static cgrad_source_t *polyline;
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

static void
redraw (cg_stage_t *stage, double zoom)
{
    double phase = 0.1 * n_frames++, scale = 1 + zoom * sin (phase);
    cairo_save (stage->cr);
    cairo_translate (stage->cr, 20 * cos (phase), 20 * sin (phase));
    cairo_scale (stage->cr, scale, scale);
    cg_stroke_set_pen (stage->cr, stage->scene);
    cgrad_stroke (stage->cr, polyline);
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

#define SCENE(name, frame)                                                                         \
    {                                                                                              \
        name, 3840, 2160, &track, .prepare = prepare, .entrants = {                                \
            CGRAD ("all threads", frame, CPU, ALL_THREADS),                                        \
            CGRAD ("GPU", frame, GPU, ALL_THREADS),                                                \
            CGRAD ("auto", frame, AUTO, ALL_THREADS)                                               \
        }                                                                                          \
    }

static const cg_bench_scene_t timed[] = {
    SCENE ("A polyline of a million points, panned", pan),
    SCENE ("A polyline of a million points, zoomed", zoom),
    { 0 },
};

const cg_suite_t cg_suite_redraw = {
    .name = "redraw",
    .summary = "A track with values, in steps of 3 pixels and 2 wide, on 3840x2160. The source is "
               "made once. The\ntests judge the pictures.",
    .area = count_pixels,
    .timed = timed,
};
