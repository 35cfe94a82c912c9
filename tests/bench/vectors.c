/* The vectors suite: sweeps, tracks and a lattice in documents. */
#include "bench/stroke.h"
#include "bench/sweep.h"

#include <math.h>

#define N_SLICES 12
#define SLICE_GAP 0.02 /* Radians. */

#define TRACK_ALPHA 0.6

#define MEASURED_POINTS 20000
#define JITTER 0.5
#define NOISE 0.15

#define LATTICE_SIDE 200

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

/* A wandering route as a receiver would log it: with jitter in its places, and noise in its values.
 * The work says whether its width varies, within an outline. */
static void
stroke_measured (cg_stage_t *stage)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, MEASURED_POINTS);
    g_autofree double *values = g_new (double, MEASURED_POINTS);
    g_autofree double *widths = g_new (double, MEASURED_POINTS);
    for (int i = 0; i < MEASURED_POINTS; i++) {
        double t = 2 * G_PI * i / MEASURED_POINTS;
        points[i].x = 200 + 140 * sin (2 * t) + 40 * sin (7 * t) +
                      g_rand_double_range (rand, -JITTER, JITTER);
        points[i].y = 200 + 140 * sin (3 * t + 1) + 40 * cos (5 * t) +
                      g_rand_double_range (rand, -JITTER, JITTER);
        values[i] = 0.5 + 0.35 * sin (9 * t) + g_rand_double_range (rand, -NOISE, NOISE);
        widths[i] = 0.5 + values[i];
    }
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("viridis");
    cgrad_source_t *source = cgrad_source_create_polyline (points, MEASURED_POINTS, FALSE);
    cgrad_source_set_values (source, values, MEASURED_POINTS, 0, 1, ramp);
    if (*(const bool *) stage->scene->work) {
        cgrad_source_set_widths (source, widths, MEASURED_POINTS);
        cgrad_source_set_outline (source, 1, &(cgrad_color_t){ 0, 0, 0, 1 });
    }
    cairo_set_line_width (stage->cr, 6);
    cairo_set_line_cap (stage->cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (stage->cr, CAIRO_LINE_JOIN_ROUND);
    cgrad_stroke (stage->cr, source);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
}

static void
paint_lattice (cg_stage_t *stage)
{
    const unsigned n = LATTICE_SIDE * LATTICE_SIDE;
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, n);
    g_autofree double *values = g_new (double, n);
    g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (unsigned));
    for (unsigned i = 0; i < n; i++) {
        unsigned column = i % LATTICE_SIDE, row = i / LATTICE_SIDE, below = i + LATTICE_SIDE;
        points[i] = (cgrad_point_t){ 1 + 2.0 * column, 1 + 2.0 * row };
        values[i] = sin (column / 20.0) * cos (row / 27.0);
        const unsigned cell[] = { i, i + 1, below, i + 1, below + 1, below };
        if (column + 1 < LATTICE_SIDE && row + 1 < LATTICE_SIDE)
            g_array_append_vals (indices, cell, G_N_ELEMENTS (cell));
    }
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("viridis");
    cgrad_source_t *source = cgrad_source_create_triangles (
        points, n, &g_array_index (indices, unsigned, 0), indices->len);
    cgrad_source_set_values (source, values, n, -1, 1, ramp);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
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
    { "Measured track, 20,000 points", 400, 400, &(const bool){ false },
      .entrants = { CGRAD ("polyline with values", stroke_measured, CPU) } },
    { "Measured track with widths and an outline", 400, 400, &(const bool){ true },
      .entrants = { CGRAD ("polyline with values", stroke_measured, CPU) } },
    { "Triangles on a 200x200 lattice", 400, 400, NULL,
      .entrants = { CGRAD ("triangles with values", paint_lattice, CPU) } },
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
        "fades from that to 0. A random\nwalk turns any way at each point. The measured track is 6 "
        "wide on 400x400, and jitters by 0.5\n"
        "with noise of 15% in its values.",
    .written = written,
};
