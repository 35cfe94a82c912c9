#include "draw/shape.h"

#include "base/matrix.h"

/* Shading an area smaller than this takes no longer than finding its empty parts. */
#define MIN_SPARSE_PIXELS (192 * 192)

/* How far, in pixels, our flattened path may stray from the true one. */
#define FLATNESS 1.0

/* Pixels round a shape that antialiasing, cairo's rounding and a viewer's filter may read. */
#define MARGIN 2

/* How far a stroke may reach from its path, in pixels. */
static double
stroke_reach (const cg_drawing_t *drawing)
{
    cairo_t *cr = drawing->cr;
    double widths = cairo_get_line_cap (cr) == CAIRO_LINE_CAP_SQUARE ? G_SQRT2 : 1;
    if (cairo_get_line_join (cr) == CAIRO_LINE_JOIN_MITER)
        widths = MAX (widths, cairo_get_miter_limit (cr));
    double least, greatest;
    cg_matrix_stretch (&drawing->target.user_to_pixels, &least, &greatest);
    return widths * greatest * cairo_get_line_width (cr) / 2;
}

/* Whether the path is one rectangle along whole pixels. */
static bool
is_pixel_box (const cairo_path_t *path, const cairo_matrix_t *to_pixels)
{
    double x[5], y[5];
    int n = 0, i = 0;
    for (; i < path->num_data && n < 5; i += 2, n++) {
        if (path->data[i].header.type != (n == 0 ? CAIRO_PATH_MOVE_TO : CAIRO_PATH_LINE_TO))
            break;
        x[n] = path->data[i + 1].point.x;
        y[n] = path->data[i + 1].point.y;
        cairo_matrix_transform_point (to_pixels, &x[n], &y[n]);
        if (x[n] != floor (x[n]) || y[n] != floor (y[n]))
            return false;
    }
    /* cairo_rectangle ends with a close, after which cairo adds a move. */
    return n == 4 && path->num_data == i + 3 &&
           path->data[i].header.type == CAIRO_PATH_CLOSE_PATH &&
           ((y[0] == y[1] && x[1] == x[2] && y[2] == y[3] && x[3] == x[0]) ||
            (x[0] == x[1] && y[1] == y[2] && x[2] == x[3] && y[3] == y[0]));
}

/* Other targets take the whole image, and must not get its undefined pixels. */
static bool
may_leave_holes (const cg_target_t *target, cg_rect_t area)
{
    return cairo_surface_get_type (target->surface) == CAIRO_SURFACE_TYPE_IMAGE &&
           target->has_pixels && cg_rect_area (area) >= MIN_SPARSE_PIXELS;
}

cg_shape_t
cg_shape_measure (const cg_drawing_t *drawing, cg_verb_t verb)
{
    const cg_target_t *target = &drawing->target;
    cairo_t *cr = drawing->cr;
    const cg_job_t *job = drawing->job;
    if (job->cover)
        return (cg_shape_t){
            .area = job->bounds,
            .coverage =
                may_leave_holes (target, job->bounds) ? job->cover (job, job->bounds) : NULL,
        };

    cg_shape_t shape = { .area = target->clip, .is_solid = verb == CG_VERB_PAINT };
    if (verb == CG_VERB_PAINT)
        return shape;

    const cairo_matrix_t *to_pixels = &target->device_to_pixels;
    double slack = MAX (FLATNESS, cairo_get_tolerance (cr));
    double reach = MARGIN + (verb == CG_VERB_STROKE ? stroke_reach (drawing) : 0);
    double x0, y0, x1, y1;
    cairo_save (cr);
    cairo_identity_matrix (cr);
    cairo_path_extents (cr, &x0, &y0, &x1, &y1);
    shape.area = cg_rect_intersect (
        target->clip, cg_target_round_out (target, x0, y0, x1, y1, reach + slack - 1));

    if (may_leave_holes (target, shape.area)) {
        cairo_set_tolerance (cr, FLATNESS);
        cairo_path_t *path = cairo_copy_path_flat (cr);
        cairo_fill_rule_t rule = cairo_get_fill_rule (cr);
        shape.is_solid = verb == CG_VERB_FILL && is_pixel_box (path, to_pixels);
        if (shape.is_solid)
            shape.area =
                cg_rect_intersect (target->clip, cg_target_round_out (target, x0, y0, x1, y1, 0));
        else if (path->status == CAIRO_STATUS_SUCCESS)
            shape.coverage =
                cg_coverage_create (drawing->job, shape.area, path, to_pixels,
                                    reach + FLATNESS + slack, verb == CG_VERB_FILL ? &rule : NULL);
        cairo_path_destroy (path);
    }
    cairo_restore (cr);
    return shape;
}
