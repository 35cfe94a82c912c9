#include "vector/viewport.h"

cairo_pattern_t *
cg_viewport_refuse (cg_viewport_t *viewport, cg_obstacle_t obstacle)
{
    viewport->obstacle = obstacle;
    return NULL;
}

/* The recording starts at (0, 0), since cairo 1.16 leaves any other blank in SVG. */
cairo_t *
cg_viewport_record (const cg_viewport_t *viewport)
{
    cairo_rectangle_t extents = { 0, 0, cg_rect_width (viewport->area),
                                  cg_rect_height (viewport->area) };
    cairo_surface_t *recording =
        cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &extents);
    cairo_t *cr = cairo_create (recording);
    cairo_surface_destroy (recording);
    cairo_translate (cr, -viewport->area.x0, -viewport->area.y0);
    return cr;
}

cairo_pattern_t *
cg_viewport_finish (const cg_viewport_t *viewport, cairo_t *cr)
{
    /* A context in error gives a target in error, and the pattern takes that on. */
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface (cairo_get_target (cr));
    cairo_pattern_set_matrix (
        pattern, &(cairo_matrix_t){ 1, 0, 0, 1, -viewport->area.x0, -viewport->area.y0 });
    cairo_destroy (cr);
    return pattern;
}

/* cairo 1.16 loses a clip's rule in SVG, so the box also winds against the path. */
void
cg_clip_outside (cairo_t *cr, cg_rect_t area, bool is_clockwise)
{
    cairo_fill_rule_t rule = cairo_get_fill_rule (cr);
    cairo_rectangle (cr, is_clockwise ? area.x1 : area.x0, area.y0,
                     (is_clockwise ? -1 : 1) * cg_rect_width (area), cg_rect_height (area));
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip (cr);
    cairo_set_fill_rule (cr, rule);
}

cairo_pattern_t *
cg_viewport_finish_if (const cg_viewport_t *viewport, cairo_t *cr, bool is_complete)
{
    cairo_pattern_t *pattern = cg_viewport_finish (viewport, cr);
    if (!is_complete)
        g_clear_pointer (&pattern, cairo_pattern_destroy);
    return pattern;
}

/* cairo_fill would make a tiling pattern, which viewers resample. A clip is second best to a mask:
 * Poppler does not antialias that of a group, and viewers of SVG apply it to each shape in turn. */
void
cg_viewport_fill (const cg_viewport_t *viewport, cairo_t *cr, double alpha)
{
    if (!viewport->masks_edges) {
        cairo_save (cr);
        cairo_clip (cr);
        cairo_paint_with_alpha (cr, alpha);
        cairo_restore (cr);
        return;
    }
    cairo_path_t *path = cairo_copy_path (cr);
    cairo_new_path (cr);
    cairo_t *shape = cg_viewport_record (viewport);
    cairo_append_path (shape, path);
    cairo_path_destroy (path);
    cairo_set_source_rgba (shape, 0, 0, 0, alpha);
    cairo_fill (shape);
    cairo_pattern_t *mask = cg_viewport_finish (viewport, shape);
    cairo_mask (cr, mask);
    cairo_pattern_destroy (mask);
}

void
cg_add_polygons (cairo_t *cr, const cg_path_t *path)
{
    for (guint i = 0; i < path->contours.len; i++) {
        const cg_contour_t *contour = cg_path_contour (path, i);
        cairo_new_sub_path (cr);
        for (const cg_vector_t *point = cg_path_points (path, contour);
             point < cg_path_points (path, contour) + contour->n; point++)
            cairo_line_to (cr, point->x, point->y);
    }
}

/* A quarter of a level is fine enough, and keeps the numbers in the file short. */
static double
shorten (double channel)
{
    return round (channel * 1000) / 1000;
}

void
cg_set_opaque (cairo_t *cr, cgrad_color_t color)
{
    cairo_set_source_rgb (cr, shorten (color.red), shorten (color.green), shorten (color.blue));
}

void
cg_add_stop (cairo_pattern_t *gradient, double offset, cgrad_color_t color)
{
    cairo_pattern_add_color_stop_rgba (gradient, offset, shorten (color.red), shorten (color.green),
                                       shorten (color.blue), shorten (color.alpha));
}

void
cg_fill_recording (cairo_t *cr)
{
    double x0, y0, x1, y1;
    cairo_clip_extents (cr, &x0, &y0, &x1, &y1);

    /* A triangle, since cairo turns the fill of a rectangle that covers all into a paint. */
    cairo_move_to (cr, x0 - 1, y0 - 1);
    cairo_rel_line_to (cr, 2 * (x1 - x0 + 2), 0);
    cairo_line_to (cr, x0 - 1, 2 * y1 - y0 + 3);
    cairo_fill (cr);
}

void
cg_fill_with (cairo_t *cr, cairo_pattern_t *gradient)
{
    cairo_set_source (cr, gradient);
    cairo_fill (cr);
    cairo_pattern_destroy (gradient);
}
