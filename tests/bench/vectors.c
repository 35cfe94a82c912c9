/* The vectors suite: sweeps and translucent tracks in documents. */
#include "bench/stroke.h"
#include "bench/sweep.h"

#define N_SLICES 12
#define SLICE_GAP 0.02 /* Radians. */

#define TRACK_ALPHA 0.6

/* The route comes first, so that the stroke suite's functions can read it. */
typedef struct {
    cg_bench_line_t route;
    double end_alpha; /* It starts at TRACK_ALPHA. */
} track_t;

static void
add_slice (cairo_t *cr, const cg_bench_scene_t *scene, int slice)
{
    const cg_gradient_work_t *ring = scene->work;
    double x = scene->width / 2.0, y = scene->height / 2.0;
    double start = 2 * G_PI * slice / N_SLICES, end = start + 2 * G_PI / N_SLICES - SLICE_GAP;
    cairo_arc (cr, x, y, ring->outer, start, end);
    cairo_arc_negative (cr, x, y, ring->inner, end, start);
    cairo_close_path (cr);
}

static void
fill_slices (cg_stage_t *stage)
{
    cgrad_source_t *source = cg_gradient_create_source (stage->scene);
    for (int i = 0; i < N_SLICES; i++) {
        add_slice (stage->cr, stage->scene, i);
        if (cgrad_fill (stage->cr, source) != CGRAD_STATUS_SUCCESS)
            break;
    }
    cgrad_source_destroy (source);
}

static void
fill_slices_with_pattern (cg_stage_t *stage)
{
    cgrad_source_t *source = cg_gradient_create_source (stage->scene);
    cairo_pattern_t *pattern = cgrad_pattern_create (stage->cr, source);
    cairo_set_source (stage->cr, pattern);
    for (int i = 0; i < N_SLICES; i++) {
        add_slice (stage->cr, stage->scene, i);
        cairo_fill (stage->cr);
    }
    cairo_pattern_destroy (pattern);
    cgrad_source_destroy (source);
}

static cgrad_color_t
track_color (const track_t *track, double t)
{
    cgrad_color_t color = cg_stroke_color (t);
    color.alpha = TRACK_ALPHA + t * (track->end_alpha - TRACK_ALPHA);
    return color;
}

static void
stroke_polyline (cg_stage_t *stage)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int end = 0; end < 2; end++) {
        cgrad_color_t c = track_color (stage->scene->work, end);
        cgrad_ramp_add_color_stop_rgba (ramp, end, c.red, c.green, c.blue, c.alpha);
    }
    cg_stroke_polyline (stage, ramp);
    cgrad_ramp_destroy (ramp);
}

static void
stroke_segments (cg_stage_t *stage)
{
    const cg_route_points_t *route = cg_stroke_route (stage->scene);
    cg_stroke_set_pen (stage->cr, stage->scene);
    for (guint i = 0; i + 1 < route->points->len; i++) {
        const cgrad_point_t *ends = &g_array_index (route->points, cgrad_point_t, i);
        cairo_pattern_t *linear =
            cairo_pattern_create_linear (ends[0].x, ends[0].y, ends[1].x, ends[1].y);
        for (int end = 0; end < 2; end++) {
            double t = g_array_index (route->lengths, double, i + end) / route->length;
            cgrad_color_t c = track_color (stage->scene->work, t);
            cairo_pattern_add_color_stop_rgba (linear, end, c.red, c.green, c.blue, c.alpha);
        }
        cairo_set_source (stage->cr, linear);
        cairo_pattern_destroy (linear);
        cairo_move_to (stage->cr, ends[0].x, ends[0].y);
        cairo_line_to (stage->cr, ends[1].x, ends[1].y);
        cairo_stroke (stage->cr);
    }
}

static void
prepare (const cg_bench_scene_t *scene)
{
    cg_stroke_route (scene);
}

/* The table ---------------------------------------------------------------------------------- */

#define POLYLINE CGRAD ("polyline with values", stroke_polyline, CPU)
#define PATTERN(function) CGRAD ("pattern and `cairo_fill`", function, CPU)

static const cg_entrant_t mesh = { "cairo mesh", CG_ROLE_PEER, .frame = cg_sweep_mesh };
static const cg_entrant_t solid = { "solid stroke", CG_ROLE_FLOOR, .frame = cg_stroke_solid };
static const cg_entrant_t segments = { "gradient segments", CG_ROLE_PEER,
                                       .frame = stroke_segments };

static const cg_gradient_work_t wheel = { .outer = 240 };
static const cg_gradient_work_t oklch_wheel = { .colors = CG_COLORS_OKLCH_HUES, .outer = 240 };
static const cg_gradient_work_t doughnut = { .outer = 240, .inner = 150 };

#define WHEEL CGRAD ("`cgrad_fill`", cg_gradient_fill, CPU), PATTERN (cg_gradient_fill_with_pattern)

#define TRACK(name, kind, n, end_alpha, ...)                                                       \
    {                                                                                              \
        name, 1920, 1080, &(const track_t){ { CG_ROUTE_##kind, 6, .n_points = (n) }, end_alpha },  \
            .prepare = prepare, .entrants = {                                                      \
                __VA_ARGS__                                                                        \
            }                                                                                      \
    }

#define TRACKS(name, kind, end_alpha)                                                              \
    TRACK (name ", 1,000 points", kind, 1000, end_alpha, POLYLINE, &solid, &segments),             \
        TRACK (name ", 10,000 points", kind, 10000, end_alpha, POLYLINE, &solid),                  \
        TRACK (name ", 100,000 points", kind, 100000, end_alpha, POLYLINE, &solid)

static const cg_bench_scene_t written[] = {
    { "Hue wheel", 500, 500, &wheel, .entrants = { WHEEL, &mesh } },
    { "Oklch hue wheel", 500, 500, &oklch_wheel, .entrants = { WHEEL } },
    { "Doughnut, 12 slices", 500, 500, &doughnut,
      .entrants = { CGRAD ("`cgrad_fill`", fill_slices, CPU),
                    PATTERN (fill_slices_with_pattern) } },
    TRACKS ("Smooth track", LOOPS, TRACK_ALPHA),
    TRACKS ("Fading smooth track", LOOPS, 0),
    TRACKS ("Random walk", WALK, TRACK_ALPHA),
    TRACKS ("Fading random walk", WALK, 0),
    { 0 },
};

const cg_suite_t cg_suite_vectors = {
    .name = "vectors",
    .summary =
        "Opaque sweeps of radius 240, with a fill for each slice of the doughnut. Tracks run "
        "from pink to cyan,\n6 wide in steps of about 3, on 1920x1080. Their alpha is 0.6, or "
        "fades from that to 0. A random\nwalk turns any way at each point.",
    .written = written,
};
