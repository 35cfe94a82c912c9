/* A pattern made for each of many small shapes, as cairo programs do with its own gradients. */
#include "bench/gradient.h"

#define COLUMNS 10
#define ROWS 5
#define RADIUS 40

static cgrad_point_t
center_of (const cg_bench_scene_t *scene, int knob)
{
    int column = knob % COLUMNS, row = knob / COLUMNS;
    return (cgrad_point_t){ (column + 0.5) * scene->width / COLUMNS,
                            (row + 0.5) * scene->height / ROWS };
}

static void
fill_knob (cairo_t *cr, cgrad_point_t center, cairo_pattern_t *pattern)
{
    cairo_set_source (cr, pattern);
    cairo_pattern_destroy (pattern);
    cairo_arc (cr, center.x, center.y, RADIUS, 0, 2 * G_PI);
    cairo_fill (cr);
}

static void
draw_sweeps (cg_stage_t *stage)
{
    cgrad_color_t stops[CG_MAX_STOPS];
    int n = cg_gradient_stops (stage->scene->work, stops);
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = 0; i < n; i++)
        cgrad_ramp_add_color_stop_rgb (ramp, i / (n - 1.0), stops[i].red, stops[i].green,
                                       stops[i].blue);
    for (int knob = 0; knob < COLUMNS * ROWS; knob++) {
        cgrad_point_t at = center_of (stage->scene, knob);
        fill_knob (stage->cr, at,
                   cgrad_pattern_create_sweep (stage->cr, at.x, at.y, 0, 2 * G_PI, ramp));
    }
    cgrad_ramp_destroy (ramp);
}

static void
draw_radials (cg_stage_t *stage)
{
    cgrad_color_t stops[CG_MAX_STOPS];
    int n = cg_gradient_stops (stage->scene->work, stops);
    for (int knob = 0; knob < COLUMNS * ROWS; knob++) {
        cgrad_point_t at = center_of (stage->scene, knob);
        cairo_pattern_t *radial = cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, RADIUS);
        for (int i = 0; i < n; i++)
            cairo_pattern_add_color_stop_rgb (radial, i / (n - 1.0), stops[i].red, stops[i].green,
                                              stops[i].blue);
        fill_knob (stage->cr, at, radial);
    }
}

static double
count_pixels (G_GNUC_UNUSED const cg_bench_scene_t *scene)
{
    return COLUMNS * ROWS * G_PI * RADIUS * RADIUS;
}

static const cg_entrant_t radials = { "cairo's radials", CG_ROLE_PEER, .frame = draw_radials,
                                      .unjudged = true };
static const cg_gradient_work_t hues = { .colors = CG_COLORS_HUES };

static const cg_bench_scene_t timed[] = {
    { "50 knobs of radius 40, 1920x1080", 1920, 1080, &hues,
      .entrants = { CGRAD ("`cgrad_pattern_create_sweep`", draw_sweeps, CPU, .unjudged = true),
                    &radials } },
    { 0 },
};

const cg_suite_t cg_suite_knobs = {
    .name = "knobs",
    .summary = "Each knob makes a pattern of seven hue stops, with no clip, and fills a disc.",
    .area = count_pixels,
    .columns = { &radials },
    .timed = timed,
};
