/* What cairo alone offers: one colour, or one stroke for each segment. */
#include "bench/stroke.h"

void
cg_stroke_solid (cg_stage_t *stage)
{
    cgrad_color_t color = cg_stroke_color (0);
    cairo_set_source_rgb (stage->cr, color.red, color.green, color.blue);
    cg_stroke_set_pen (stage->cr, stage->scene);
    cg_stroke_add_path (stage->cr, stage->scene);
    cairo_stroke (stage->cr);
}

static void
set_flat (cairo_t *cr, G_GNUC_UNUSED const cgrad_point_t ends[2], double from, double to)
{
    cgrad_color_t color = cg_stroke_color ((from + to) / 2);
    cairo_set_source_rgb (cr, color.red, color.green, color.blue);
}

static void
set_gradient (cairo_t *cr, const cgrad_point_t ends[2], double from, double to)
{
    cairo_pattern_t *linear =
        cairo_pattern_create_linear (ends[0].x, ends[0].y, ends[1].x, ends[1].y);
    for (int end = 0; end < 2; end++) {
        cgrad_color_t color = cg_stroke_color (end ? to : from);
        cairo_pattern_add_color_stop_rgb (linear, end, color.red, color.green, color.blue);
    }
    cairo_set_source (cr, linear);
    cairo_pattern_destroy (linear);
}

static void
stroke_segments (cg_stage_t *stage,
                 void (*set_source) (cairo_t *, const cgrad_point_t[2], double, double))
{
    const cg_route_points_t *route = cg_stroke_route (stage->scene);
    cg_stroke_set_pen (stage->cr, stage->scene);
    for (guint i = 0; i + 1 < route->points->len; i++) {
        const cgrad_point_t *ends = &g_array_index (route->points, cgrad_point_t, i);
        const double *lengths = &g_array_index (route->lengths, double, i);
        set_source (stage->cr, ends, lengths[0] / route->length, lengths[1] / route->length);
        cairo_move_to (stage->cr, ends[0].x, ends[0].y);
        cairo_line_to (stage->cr, ends[1].x, ends[1].y);
        cairo_stroke (stage->cr);
    }
}

void
cg_stroke_flat_segments (cg_stage_t *stage)
{
    stroke_segments (stage, set_flat);
}

void
cg_stroke_gradient_segments (cg_stage_t *stage)
{
    stroke_segments (stage, set_gradient);
}
