/* The stroke suite: its scenes, and cgrad's ways of drawing them. */
#include "bench/stroke.h"

static cgrad_ramp_t *
create_along (void)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int end = 0; end < 2; end++) {
        cgrad_color_t color = cg_stroke_color (end);
        cgrad_ramp_add_color_stop_rgb (ramp, end, color.red, color.green, color.blue);
    }
    return ramp;
}

/* Also adds the path and sets the pen. */
static cgrad_source_t *
begin_stroke (cg_stage_t *stage, const cgrad_ramp_t *across)
{
    cgrad_ramp_t *along = create_along ();
    cgrad_source_t *source = cgrad_source_create_stroke (along, across);
    cgrad_ramp_destroy (along);
    cg_stroke_set_pen (stage->cr, stage->scene);
    cg_stroke_add_path (stage->cr, stage->scene);
    return source;
}

void
cg_stroke_path (cg_stage_t *stage)
{
    cgrad_source_t *source = begin_stroke (stage, NULL);
    cgrad_stroke (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
stroke_tube (cg_stage_t *stage)
{
    cgrad_ramp_t *across = cgrad_ramp_parse ("gray, white, gray");
    cgrad_source_t *source = begin_stroke (stage, across);
    cgrad_stroke (stage->cr, source);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (across);
}

static void
stroke_with_pattern (cg_stage_t *stage)
{
    cgrad_source_t *source = begin_stroke (stage, NULL);
    cairo_pattern_t *pattern = cgrad_pattern_create (stage->cr, source);
    cairo_save (stage->cr);
    cairo_set_source (stage->cr, pattern);
    cairo_stroke (stage->cr);
    cairo_restore (stage->cr);
    cairo_pattern_destroy (pattern);
    cgrad_source_destroy (source);
}

static void
shade (cg_stage_t *stage)
{
    cgrad_source_t *source = begin_stroke (stage, NULL);
    cairo_pattern_destroy (cgrad_pattern_create (stage->cr, source));
    cairo_new_path (stage->cr);
    cgrad_source_destroy (source);
}

/* The values are the arc lengths, which makes the same picture as the ramp along. */
void
cg_stroke_polyline (cg_stage_t *stage, const cgrad_ramp_t *ramp)
{
    const cg_route_points_t *route = cg_stroke_route (stage->scene);
    cgrad_source_t *source = cgrad_source_create_polyline (
        &g_array_index (route->points, cgrad_point_t, 0), route->points->len, FALSE);
    cgrad_source_set_values (source, &g_array_index (route->lengths, double, 0),
                             route->lengths->len, 0, route->length, ramp);
    cg_stroke_set_pen (stage->cr, stage->scene);
    cgrad_stroke (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
stroke_polyline (cg_stage_t *stage)
{
    cgrad_ramp_t *ramp = create_along ();
    cg_stroke_polyline (stage, ramp);
    cgrad_ramp_destroy (ramp);
}

static void
prepare (const cg_bench_scene_t *scene)
{
    cg_stroke_route (scene);
}

/* The tables --------------------------------------------------------------------------------- */

#define POLYLINE CGRAD ("polyline with values", stroke_polyline, CPU)
#define UNJUDGED CGRAD ("`cgrad_stroke`", cg_stroke_path, CPU, .unjudged = true)
#define PATH CGRAD ("`cgrad_stroke`", cg_stroke_path, CPU)
#define PATTERN CGRAD ("pattern and `cairo_stroke`", stroke_with_pattern, CPU)
#define SHADE(label, device, ...)                                                                  \
    CGRAD ("`cgrad_pattern_create` alone" label, shade, device, .lazy = CGRAD_LAZY_NEVER,          \
           .partial = true, __VA_ARGS__)

static const cg_entrant_t solid = { "solid stroke", CG_ROLE_PEER, .frame = cg_stroke_solid,
                                    .unjudged = true };
static const cg_entrant_t flat = { "flat segments", CG_ROLE_PEER,
                                   .frame = cg_stroke_flat_segments };
static const cg_entrant_t gradients = { "gradient segments", CG_ROLE_PEER,
                                        .frame = cg_stroke_gradient_segments };

static const cg_bench_line_t track = { CG_ROUTE_TRACK, 6, .n_points = 10000 };
static const cg_bench_line_t long_track = { CG_ROUTE_TRACK, 6, .n_points = 100000 };
static const cg_bench_line_t crowd = { CG_ROUTE_TRACK, 6, 10000, .box_size = 100 };
static const cg_bench_line_t long_crowd = { CG_ROUTE_TRACK, 6, 100000, .box_size = 100 };
static const cg_bench_line_t huge_track = { CG_ROUTE_TRACK, 6, .n_points = 1000000 };
static const cg_bench_line_t huge_crowd = { CG_ROUTE_TRACK, 6, 1000000, .box_size = 100 };
static const cg_bench_line_t curve = { CG_ROUTE_CURVE, .width = 75 };
static const cg_bench_line_t spiral = { CG_ROUTE_SPIRAL, .width = 75 };

#define TRACK(name, work, ...)                                                                     \
    {                                                                                              \
        name, 1920, 1080, work, .prepare = prepare, .entrants = { __VA_ARGS__ }                    \
    }

static const cg_bench_scene_t timed[] = {
    TRACK ("Track of 10,000 points", &track, POLYLINE, PATH, PATTERN, SHADE ("", CPU), &solid,
           &flat, &gradients),
    TRACK ("Track of 100,000 points", &long_track, POLYLINE, PATH, SHADE ("", CPU), &solid, &flat),
    TRACK ("10,000 points within 100x100", &crowd, POLYLINE, PATH, SHADE ("", CPU), &solid, &flat),
    TRACK ("100,000 points within 100x100", &long_crowd, POLYLINE, PATH, SHADE ("", CPU), &solid,
           &flat),
    TRACK ("Track of 1,000,000 points", &huge_track, UNJUDGED),
    TRACK ("1,000,000 points within 100x100", &huge_crowd, UNJUDGED),
    { "Curve, 75 wide, 1000x700", 1000, 700, &curve, .prepare = prepare,
      .entrants = {
          PATH,
          PATTERN,
          CGRAD ("`cgrad_stroke`, also across", stroke_tube, CPU, .unjudged = true),
          SHADE ("", CPU),
          &solid,
          &flat,
          &gradients,
      } },
    { "Spiral over 3840x2160", 3840, 2160, &spiral, .prepare = prepare,
      .entrants = {
          SHADE (", GPU", GPU, ALL_THREADS),
          SHADE ("", CPU),
          SHADE (", all threads", CPU, ALL_THREADS),
          PATH,
          CGRAD ("`cgrad_stroke`, GPU", cg_stroke_path, GPU, ALL_THREADS),
          CGRAD ("`cgrad_stroke`, auto, all threads", cg_stroke_path, AUTO, ALL_THREADS),
          &solid,
          &flat,
      } },
    { 0 },
};

static const cg_bench_scene_t weighed[] = {
    TRACK ("Track of 10,000 points", &track, POLYLINE, PATH, &solid),
    TRACK ("Track of 100,000 points", &long_track, POLYLINE, PATH, &solid),
    TRACK ("10,000 points within 100x100", &crowd, POLYLINE, PATH, &solid),
    TRACK ("100,000 points within 100x100", &long_crowd, POLYLINE, PATH, &solid),
    { 0 },
};

const cg_suite_t cg_suite_stroke = {
    .name = "stroke",
    .summary = "Pink to cyan along a line with round caps and joins. A track has steps of 3 pixels "
               "and is 6 wide, on\n1920x1080. Every frame makes its ramp, source and path anew. "
               "The workarounds stroke each segment\nalone, 300 of them for the curve. cgrad's own "
               "share is its figure less that of one solid stroke.\nOverlaps are not judged.",
    .reference = cg_route_reference,
    .area = cg_stroke_area,
    .columns = { &solid, &flat, &gradients },
    .baseline = &solid,
    .timed = timed,
    .weighed = weighed,
};
