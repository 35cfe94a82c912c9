#include "draw/shape.h"

#include "base/matrix.h"
#include "sources/stroke/chain.h"

/* Shading an area smaller than this takes no longer than finding its empty parts. */
#define MIN_SPARSE_PIXELS (192 * 192)

/* How far, in pixels, our flattened path may stray from the true one. */
#define FLATNESS 1.0

/* Pixels round a shape that antialiasing, cairo's rounding and a viewer's filter may read. */
#define MARGIN 2

double
cg_shape_stroke_reach (const cg_drawing_t *drawing)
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

/* How far from its flattened path a shape may be read. */
static double
reach_of (const cg_drawing_t *drawing)
{
    return MARGIN + MAX (FLATNESS, cairo_get_tolerance (drawing->cr)) +
           (drawing->verb == CG_VERB_STROKE ? cg_shape_stroke_reach (drawing) : 0);
}

static cg_rect_t
bound_path (const cg_drawing_t *drawing, double margin)
{
    double x0, y0, x1, y1;
    cairo_save (drawing->cr);
    cairo_identity_matrix (drawing->cr);
    cairo_path_extents (drawing->cr, &x0, &y0, &x1, &y1);
    cairo_restore (drawing->cr);
    return cg_rect_intersect (drawing->target.clip,
                              cg_target_round_out (&drawing->target, x0, y0, x1, y1, margin));
}

cg_rect_t
cg_shape_bound (const cg_drawing_t *drawing)
{
    if (drawing->view.chain)
        return cg_chain_bounds (drawing->view.chain);
    return drawing->verb == CG_VERB_FILL || drawing->verb == CG_VERB_STROKE
               ? bound_path (drawing, reach_of (drawing) - 1)
               : drawing->target.clip;
}

cg_shape_t
cg_shape_measure (const cg_drawing_t *drawing)
{
    const cg_target_t *target = &drawing->target;
    const cg_job_t *job = drawing->job;
    if (job->cover)
        return (cg_shape_t){
            .area = job->bounds,
            .coverage =
                may_leave_holes (target, job->bounds) ? job->cover (job, job->bounds) : NULL,
        };

    cg_shape_t shape = { cg_shape_bound (drawing), NULL, drawing->verb == CG_VERB_PAINT };
    if (cairo_get_operator (drawing->cr) == CAIRO_OPERATOR_OVER)
        shape.area = cg_rect_intersect (shape.area, job->bounds);
    if (shape.is_solid || !may_leave_holes (target, shape.area))
        return shape;

    cairo_t *cr = drawing->cr;
    cairo_save (cr);
    cairo_identity_matrix (cr);
    cairo_set_tolerance (cr, FLATNESS);
    cairo_path_t *path = cairo_copy_path_flat (cr);
    cairo_restore (cr);

    const cairo_matrix_t *to_pixels = &target->device_to_pixels;
    bool is_filled = drawing->verb == CG_VERB_FILL;
    cairo_fill_rule_t rule = cairo_get_fill_rule (cr);
    shape.is_solid = is_filled && is_pixel_box (path, to_pixels);
    if (shape.is_solid)
        shape.area = cg_rect_intersect (shape.area, bound_path (drawing, 0));
    else if (path->status == CAIRO_STATUS_SUCCESS)
        shape.coverage =
            cg_coverage_create (job, shape.area, path, to_pixels, reach_of (drawing) + FLATNESS,
                                is_filled ? &rule : NULL);
    cairo_path_destroy (path);
    return shape;
}
