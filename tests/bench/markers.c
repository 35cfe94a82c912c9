/* The marker suite: clouds of random points, each with its colour. */
#include "bench/harness/suite.h"
#include "bench/zoom.h"

#ifdef HAVE_BLEND2D
#include "bench/harness/blend2d.h"
#endif

#include <math.h>

#define STAR_CORNERS 10

typedef struct {
    cgrad_marker_t shape;
    double radius, alpha;
    int n;
    bool has_one_color;
} cloud_t;

/* For the scene that was last prepared. */
static cgrad_point_t *points, star[STAR_CORNERS];
static cgrad_color_t *colors;
static cgrad_source_t *kept;

static cgrad_source_t *
create_source (const cloud_t *cloud)
{
    cgrad_source_t *source =
        cgrad_source_create_markers (points, cloud->n, cloud->shape, 2 * cloud->radius);
    cgrad_source_set_colors (source, colors, cloud->has_one_color ? 1 : cloud->n);
    return source;
}

static void
prepare (const cg_bench_scene_t *scene)
{
    const cloud_t *cloud = scene->work;
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    points = g_renew (cgrad_point_t, points, cloud->n);
    colors = g_renew (cgrad_color_t, colors, cloud->n);
    for (int i = 0; i < cloud->n; i++) {
        points[i].x = scene->width * g_rand_double (rand);
        points[i].y = scene->height * g_rand_double (rand);
        colors[i] = (cgrad_color_t){ g_rand_double (rand), g_rand_double (rand),
                                     g_rand_double (rand), cloud->alpha };
        colors[i] = colors[cloud->has_one_color ? 0 : i];
    }
    for (int i = 0; i < STAR_CORNERS; i++) {
        double radius = cloud->radius * (i % 2 ? (3 - sqrt (5)) / 2 : 1), angle = i * G_PI / 5;
        star[i] = (cgrad_point_t){ radius * sin (angle), -radius * cos (angle) };
    }
    cgrad_source_destroy (kept);
    kept = create_source (cloud);
}

static void
paint_anew (cg_stage_t *stage)
{
    cgrad_source_t *source = create_source (stage->scene->work);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
move_and_paint (cg_stage_t *stage)
{
    cgrad_source_set_points (kept, points, ((const cloud_t *) stage->scene->work)->n);
    cgrad_paint (stage->cr, kept);
}

static void
zoom_and_paint (cg_stage_t *stage)
{
    cg_stage_paint_zooming (stage, kept);
}

static void
render (cg_stage_t *stage)
{
    stage->rendered =
        cgrad_source_render (kept, stage->options, NULL, stage->scene->width, stage->scene->height);
}

static void
fill_each (cg_stage_t *stage)
{
    const cloud_t *cloud = stage->scene->work;
    for (int i = 0; i < cloud->n; i++) {
        if (cloud->shape == CGRAD_MARKER_CIRCLE)
            cairo_arc (stage->cr, points[i].x, points[i].y, cloud->radius, 0, 2 * G_PI);
        else
            for (int j = 0; j < STAR_CORNERS; j++)
                cairo_line_to (stage->cr, points[i].x + star[j].x, points[i].y + star[j].y);
        cairo_set_source_rgba (stage->cr, colors[i].red, colors[i].green, colors[i].blue,
                               colors[i].alpha);
        cairo_fill (stage->cr);
    }
}

#ifdef HAVE_BLEND2D
static void
fill_each_in_blend2d (cg_stage_t *stage)
{
    const cloud_t *cloud = stage->scene->work;
    BLContextCore *context = cg_blend2d_context (stage, 1);
    BLPathCore path;
    bl_path_init (&path);
    if (cloud->shape == CGRAD_MARKER_CIRCLE)
        bl_path_add_geometry (&path, BL_GEOMETRY_TYPE_CIRCLE, &(BLCircle){ 0, 0, cloud->radius },
                              NULL, BL_GEOMETRY_DIRECTION_CW);
    else
        for (int j = 0; j < STAR_CORNERS; j++)
            (j ? bl_path_line_to : bl_path_move_to) (&path, star[j].x, star[j].y);

    for (int i = 0; i < cloud->n; i++) {
        double parts[] = { colors[i].alpha, colors[i].red, colors[i].green, colors[i].blue };
        uint32_t color = 0;
        for (int j = 0; j < 4; j++)
            color = color << 8 | (uint32_t) (255 * parts[j] + 0.5);
        bl_context_fill_path_d_rgba32 (context, &(BLPoint){ points[i].x, points[i].y }, &path,
                                       color);
    }
    cg_blend2d_end_frame (stage, context);
    bl_path_destroy (&path);
}
#endif

static double
count_markers (const cg_bench_scene_t *scene)
{
    return ((const cloud_t *) scene->work)->n;
}

/* The tables --------------------------------------------------------------------------------- */

#define OURS(label, function, device, ...)                                                         \
    CGRAD (label, function, device, .unjudged = true, __VA_ARGS__)
#define PAINT OURS ("new source and `cgrad_paint`", paint_anew, CPU)
#define MOVE(label, ...)                                                                           \
    OURS ("`cgrad_source_set_points` and paint" label, move_and_paint, __VA_ARGS__)
#define ZOOM(label, ...) OURS ("a new matrix and paint" label, zoom_and_paint, __VA_ARGS__)
#define RENDER(label, ...) OURS ("`cgrad_source_render`" label, render, __VA_ARGS__)

static const cg_entrant_t fills = { "cairo fills", CG_ROLE_PEER, .frame = fill_each,
                                    .unjudged = true };
static const cg_entrant_t blend2d = { "Blend2D", CG_ROLE_PEER,
                                      .frame = CG_IF_BLEND2D (fill_each_in_blend2d),
                                      .unjudged = true };

static const cloud_t discs = { CGRAD_MARKER_CIRCLE, 3, 1, .n = 100000 };
static const cloud_t stars = { CGRAD_MARKER_STAR, 5, 1, .n = 100000 };
static const cloud_t bubbles = { CGRAD_MARKER_CIRCLE, 40, 0.5, .n = 2000 };
static const cloud_t million = { CGRAD_MARKER_CIRCLE, 3, 1, .n = 1000000 };
static const cloud_t scatter = { CGRAD_MARKER_CIRCLE, 2, 0.3, 20000, .has_one_color = true };

#define CLOUD(name, work, ...)                                                                     \
    {                                                                                              \
        name, 1920, 1080, work, .prepare = prepare, .entrants = { __VA_ARGS__ }                    \
    }

static const cg_bench_scene_t timed[] = {
    CLOUD ("100,000 discs of radius 3", &discs, PAINT, MOVE ("", CPU), &fills, &blend2d),
    CLOUD ("100,000 stars of radius 5", &stars, PAINT, MOVE ("", CPU), &fills, &blend2d),
    CLOUD ("2,000 translucent discs of radius 40", &bubbles, PAINT, &fills, &blend2d),
    CLOUD ("A million discs of radius 3", &million, RENDER (", GPU", GPU, ALL_THREADS),
           RENDER (", all threads", CPU, ALL_THREADS), MOVE (", GPU", GPU, ALL_THREADS),
           MOVE (", all threads", CPU, ALL_THREADS), ZOOM (", GPU", GPU, ALL_THREADS),
           ZOOM (", all threads", CPU, ALL_THREADS)),
    { 0 },
};

static const cg_bench_scene_t weighed[] = {
    CLOUD ("100,000 discs of radius 3", &discs, PAINT),
    { 0 },
};

static const cg_bench_scene_t written[] = {
    { "20,000 discs of radius 2, alpha 0.3", 600, 600, &scatter, .prepare = prepare,
      .entrants = { PAINT, &fills } },
    { 0 },
};

const cg_suite_t cg_suite_markers = {
    .name = "markers",
    .summary = "Markers at random places on 1920x1080, each with its own colour. Times are divided "
               "by the number of\nmarkers, not of pixels. The tests judge the pictures.",
    .area = count_markers,
    .columns = { &fills, &blend2d },
    .timed = timed,
    .weighed = weighed,
    .written = written,
};
