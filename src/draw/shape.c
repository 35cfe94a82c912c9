#include "draw/shape.h"

#include "base/matrix.h"
#include "draw/image.h"
#include "draw/pen.h"
#include "raster/stroke.h"

/* Shading an area smaller than this takes no longer than finding its empty parts. */
#define MIN_SPARSE_PIXELS (192 * 192)

/* How far, in pixels, our flattened path may stray from the true one. */
#define FLATNESS 1.0

/* A path of more points than this is left to cairo. */
#define MAX_POINTS (1 << 26)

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
    if (drawing->view.stroke)
        return drawing->view.stroke->bounds;
    return drawing->verb == CG_VERB_FILL || drawing->verb == CG_VERB_STROKE
               ? bound_path (drawing, reach_of (drawing) - 1)
               : drawing->target.clip;
}

/* The context's path in pixels. */
static bool
read_path (const cg_drawing_t *drawing, double tolerance, const cg_rect_t *visible, cg_path_t *path)
{
    cairo_path_t *curves = cg_context_copy_path (drawing->cr);
    const cg_flattening_t how = {
        .matrix = drawing->target.device_to_pixels,
        .tolerance = tolerance,
        .max_points = MAX_POINTS,
        .matches_cairo = true,
        .visible = visible,
    };
    bool is_read = curves->status == CAIRO_STATUS_SUCCESS && cg_path_flatten (path, curves, &how);
    cairo_path_destroy (curves);
    return is_read;
}

/* OVER leaves alone the pixels where the source is clear. */
static cg_rect_t
limit_to_source (const cg_drawing_t *drawing, cg_rect_t area)
{
    return cairo_get_operator (drawing->cr) == CAIRO_OPERATOR_OVER
               ? cg_rect_intersect (area, drawing->job->bounds)
               : area;
}

static bool
rasterize_fill (const cg_drawing_t *drawing, cg_shape_t *shape)
{
    cairo_t *cr = drawing->cr;
    g_auto (cg_path_t) path = { 0 };
    if (!read_path (drawing, cairo_get_tolerance (cr), &drawing->target.clip, &path))
        return false;
    cg_rect_t area = limit_to_source (drawing, cg_path_bounds (&path, 0, drawing->target.clip));
    *shape = (cg_shape_t){ .area = area, .is_exact = true };
    if (cg_rect_is_empty (area) || cg_path_is_pixel_box (&path))
        return true;

    /* Without antialiasing, only cairo's own rounding leaves no gap beside its shapes. */
    if (!drawing->view.antialias)
        return false;
    shape->mask = cg_mask_create (area, drawing->job->grid_x, drawing->job->grid_y);
    if (shape->mask && !cg_mask_fill (shape->mask, area, &path, cairo_get_fill_rule (cr)))
        g_clear_pointer (&shape->mask, cg_mask_destroy);
    return shape->mask != NULL;
}

/* NULL, which stands for all of the area, will do where memory is short. */
static cg_mask_t *
surround (const cg_drawing_t *drawing, cg_rect_t area)
{
    g_auto (cg_path_t) path = { 0 };
    cg_mask_t *mask = read_path (drawing, FLATNESS, NULL, &path)
                          ? cg_mask_create (area, drawing->job->grid_x, drawing->job->grid_y)
                          : NULL;
    cairo_fill_rule_t rule = cairo_get_fill_rule (drawing->cr);
    if (mask)
        cg_mask_surround (mask, &path, reach_of (drawing) + FLATNESS,
                          drawing->verb == CG_VERB_FILL ? &rule : NULL);
    return mask;
}

static bool
rasterize_stroke (const cg_drawing_t *drawing, const cg_stroke_t *stroke, cg_shape_t *shape,
                  cg_error_t *error)
{
    *shape = (cg_shape_t){ .is_exact = true };
    if (cg_rect_is_empty (stroke->bounds))
        return true;
    shape->mask = cg_mask_create_for_stroke (stroke, drawing->job->grid_x, drawing->job->grid_y,
                                             drawing->view.antialias, error);
    shape->area = shape->mask ? stroke->bounds : shape->area;
    return shape->mask != NULL;
}

/* For a source that is only the pen's colour. cairo draws what is past our limits. */
static bool
rasterize_pen (const cg_drawing_t *drawing, cg_shape_t *shape)
{
    cg_error_t error = { 0 };
    g_autoptr (cg_stroke_t) stroke =
        cg_drawing_follow_pen (drawing, limit_to_source (drawing, drawing->target.clip), &error);
    bool succeeded = stroke && rasterize_stroke (drawing, stroke, shape, &error);
    cg_error_clear (&error);
    return succeeded;
}

cairo_surface_t *
cg_shape_take_mask (cg_shape_t *shape, cg_drawing_t *drawing)
{
    cg_rect_t area = shape->area;
    cg_error_t *error = &drawing->report.error;
    if (!cg_image_check_source_size (cg_rect_width (area), cg_rect_height (area), error))
        return NULL;
    cairo_surface_t *image =
        cairo_image_surface_create (CAIRO_FORMAT_A8, cg_rect_width (area), cg_rect_height (area));
    if (!cg_surface_check (image, error)) {
        cairo_surface_destroy (image);
        return NULL;
    }
    cg_mask_write_levels (shape->mask, area, cairo_image_surface_get_data (image),
                          cairo_image_surface_get_stride (image));
    cairo_surface_mark_dirty (image);

    if (may_leave_holes (&drawing->target, area))
        cg_mask_make_solid (shape->mask);
    else
        g_clear_pointer (&shape->mask, cg_mask_destroy);
    shape->is_exact = false;
    return image;
}

cg_shape_t
cg_shape_measure (cg_drawing_t *drawing, bool wants_exact)
{
    const cg_target_t *target = &drawing->target;
    const cg_stroke_t *stroke = drawing->view.stroke;
    cg_shape_t shape;
    if (stroke) {
        shape = (cg_shape_t){ .area = drawing->job->bounds, .is_exact = !stroke->is_for_cairo };
        if (shape.is_exact && drawing->view.omits_coverage)
            rasterize_stroke (drawing, stroke, &shape, &drawing->report.error);
        return shape;
    }
    if (drawing->verb == CG_VERB_STROKE && !cg_drawing_leaves_stroke_to_cairo (drawing) &&
        rasterize_pen (drawing, &shape))
        return shape;
    if (wants_exact && drawing->verb == CG_VERB_FILL && rasterize_fill (drawing, &shape))
        return shape;
    shape = (cg_shape_t){ .area = limit_to_source (drawing, cg_shape_bound (drawing)) };
    if (drawing->verb == CG_VERB_PAINT)
        shape.is_exact = wants_exact;
    else if (may_leave_holes (target, shape.area))
        shape.mask = surround (drawing, shape.area);
    return shape;
}
