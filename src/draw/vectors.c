#include "draw/vectors.h"

#include "draw/shape.h"
#include "vector/vector.h"

/* In units. Viewers repeat an SVG pattern, and its far edge must not bleed into the shape. */
#define MARGIN 2

/* An unbounded recording is served this far round its origin. */
#define UNBOUNDED_REACH 4096

static cg_rect_t
find_area (const cg_drawing_t *drawing)
{
    cg_rect_t area = cg_shape_bound (drawing);
    if (!drawing->target.is_bounded && cg_rect_width (area) > CG_MAX_COORDINATE / 2)
        area = (cg_rect_t){ -UNBOUNDED_REACH, -UNBOUNDED_REACH, UNBOUNDED_REACH, UNBOUNDED_REACH };
    return cg_rect_is_empty (area) ? area
                                   : (cg_rect_t){ area.x0 - MARGIN, area.y0 - MARGIN,
                                                  area.x1 + MARGIN, area.y1 + MARGIN };
}

static cairo_path_t *
copy_outline (const cg_drawing_t *drawing)
{
    cairo_matrix_t to_device = drawing->target.device_to_pixels;
    cairo_matrix_invert (&to_device);
    cairo_save (drawing->cr);
    cairo_set_matrix (drawing->cr, &to_device);
    cairo_path_t *path = cairo_copy_path_flat (drawing->cr);
    cairo_restore (drawing->cr);
    return path;
}

cairo_pattern_t *
cg_drawing_vectorize (cg_drawing_t *drawing, const cairo_matrix_t *to_pixels)
{
    bool has_outline =
        !drawing->view.chain && (drawing->verb == CG_VERB_FILL || drawing->verb == CG_VERB_STROKE);
    cairo_path_t *outline = has_outline ? copy_outline (drawing) : NULL;
    cairo_fill_rule_t rule = cairo_get_fill_rule (drawing->cr);
    cg_sheet_t sheet = {
        .medium = drawing->target.medium,
        .view = &drawing->view,
        .area = find_area (drawing),
        .tolerance = drawing->settings.tolerance / 255,
        .outline = outline,
        .rule = drawing->verb == CG_VERB_FILL ? &rule : NULL,
        .reach = drawing->verb == CG_VERB_STROKE ? cg_shape_stroke_reach (drawing) : 0,
    };
    cairo_pattern_t *pattern = cg_vector_create (drawing->source, &sheet);
    cairo_path_destroy (outline);

    if (pattern && cairo_pattern_status (pattern)) {
        cg_error_set (&drawing->report.error, CGRAD_STATUS_CAIRO_ERROR,
                      "cairo refused the vectors: %s",
                      cairo_status_to_string (cairo_pattern_status (pattern)));
        g_clear_pointer (&pattern, cairo_pattern_destroy);
    } else if (pattern) {
        cairo_matrix_t matrix;
        cairo_pattern_get_matrix (pattern, &matrix);
        cairo_matrix_multiply (&matrix, to_pixels, &matrix);
        cairo_pattern_set_matrix (pattern, &matrix);
    } else if (sheet.obstacle == CG_OBSTACLE_REPEATS &&
               drawing->settings.output == CGRAD_OUTPUT_VECTORS) {
        cg_error_set (&drawing->report.error, CGRAD_STATUS_TOO_LARGE, "%s",
                      cg_obstacle_describe (sheet.obstacle));
    } else {
        drawing->report.rasterized = cg_obstacle_describe (sheet.obstacle);
    }
    return pattern;
}
