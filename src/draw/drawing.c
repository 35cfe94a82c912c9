#include "draw/drawing.h"

#include "draw/backend.h"
#include "draw/deep.h"
#include "draw/image.h"
#include "draw/pen.h"
#include "draw/shape.h"

static bool
follow_pen (cg_drawing_t *drawing)
{
    const cgrad_source_t *source = drawing->source;
    cg_verb_t verb = drawing->verb;
    if (verb == CG_VERB_PAINT || verb == CG_VERB_FILL)
        return cg_error_set (&drawing->report.error, CGRAD_STATUS_WRONG_SOURCE,
                             "a %s is drawn with cgrad_stroke, not cgrad_%s", source->class->name,
                             verb == CG_VERB_FILL ? "fill" : "paint");
    cg_view_t *view = &drawing->view;
    view->stroke = cg_drawing_follow_pen (drawing, view->area, &drawing->report.error);
    if (!view->stroke)
        return false;

    /* Coverage can go into the alpha only for OVER. A shade function must not see it there, where
     * the CPU supplies its colours. */
    view->omits_coverage =
        view->stroke->is_for_cairo ||
        (verb == CG_VERB_STROKE &&
         (cairo_get_operator (drawing->cr) != CAIRO_OPERATOR_OVER || source->shade));
    return true;
}

static bool
aim (cg_drawing_t *drawing)
{
    cg_error_t *error = &drawing->report.error;
    if (!cg_target_init (&drawing->target, drawing->cr, &drawing->settings, error) ||
        !cg_view_init (&drawing->view, drawing->source, &drawing->target.user_to_pixels,
                       cairo_get_antialias (drawing->cr) != CAIRO_ANTIALIAS_NONE, error))
        return false;
    drawing->view.area = drawing->verb == CG_VERB_NONE
                             ? cg_target_reach (&drawing->target, drawing->cr)
                             : drawing->target.clip;
    drawing->view.depth = drawing->target.depth;
    return !drawing->source->class->follow_pen || follow_pen (drawing);
}

bool
cg_drawing_begin (cg_drawing_t *drawing, cairo_t *cr, const cgrad_source_t *source, cg_verb_t verb)
{
    *drawing = (cg_drawing_t){ .cr = cr, .source = source, .verb = verb };
    cg_error_t *error = &drawing->report.error;
    if (!cg_source_check (source, error) || !cg_context_check (cr, error))
        return false;
    drawing->settings = cg_settings_of_context (cr);
    return aim (drawing);
}

bool
cg_drawing_make_job (cg_drawing_t *drawing)
{
    if (drawing->report.error.status)
        return false;
    if (drawing->target.takes_vectors) {
        cg_drawing_release (drawing);
        drawing->settings.output = CGRAD_OUTPUT_PIXELS;
        if (!aim (drawing))
            return false;
    } else if (drawing->target.is_document) {
        drawing->report.rasterized = "the options ask for pixels";
    } else if (drawing->target.is_tee_over_document) {
        drawing->report.rasterized = "a tee gives all its surfaces pixels";
    }
    drawing->job = cg_job_create (drawing->source, &drawing->view, &drawing->report.error);
    return drawing->job != NULL;
}

void
cg_drawing_release (cg_drawing_t *drawing)
{
    g_clear_pointer (&drawing->job, cg_job_destroy);
    g_clear_pointer (&drawing->view.stroke, cg_stroke_destroy);
}

cgrad_status_t
cg_drawing_end (cg_drawing_t *drawing)
{
    cg_drawing_release (drawing);
    cg_choice_learn (&drawing->choice, drawing->report.backend);
    cg_context_check (drawing->cr, &drawing->report.error);
    return cg_report_file (drawing->cr, &drawing->report);
}

bool
cg_drawing_check_bounded (cg_drawing_t *drawing)
{
    return drawing->target.is_bounded ||
           cg_error_set (&drawing->report.error, CGRAD_STATUS_TOO_LARGE,
                         "the surface is unbounded: set a clip to say which pixels are needed");
}

cairo_pattern_t *
cg_pattern_for_area (cairo_surface_t *surface, cg_rect_t area, const cairo_matrix_t *to_pixels)
{
    cairo_matrix_t matrix = *to_pixels;
    matrix.x0 -= area.x0;
    matrix.y0 -= area.y0;
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface (surface);
    cairo_pattern_set_matrix (pattern, &matrix);
    cairo_surface_destroy (surface);
    return pattern;
}

/* Takes over `image`, which holds `area`, and returns a recording that is clear from there to the
 * edges of `whole`. */
static cairo_surface_t *
surround_image (cairo_surface_t *image, cg_rect_t area, cg_rect_t whole)
{
    cairo_surface_t *recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA,
        &(cairo_rectangle_t){ 0, 0, cg_rect_width (whole), cg_rect_height (whole) });
    cairo_t *cr = cairo_create (recording);
    cairo_set_source_surface (cr, image, area.x0 - whole.x0, area.y0 - whole.y0);
    cairo_paint (cr);
    cairo_destroy (cr);
    cairo_surface_destroy (image);
    return recording;
}

cairo_format_t
cg_drawing_format (const cg_drawing_t *drawing)
{
    if (drawing->job->depth != CG_DEPTH_8)
        return cg_deep_format (drawing);
    return drawing->job->opaque && !drawing->job->class->follow_pen ? CAIRO_FORMAT_RGB24
                                                                    : CAIRO_FORMAT_ARGB32;
}

cairo_pattern_t *
cg_drawing_shade (cg_drawing_t *drawing, cg_rect_t area, const cg_mask_t *mask,
                  cairo_format_t format, const cairo_matrix_t *to_pixels)
{
    if (!cg_image_check_source_size (cg_rect_width (area), cg_rect_height (area),
                                     &drawing->report.error))
        return NULL;
    cairo_surface_t *image =
        drawing->job->depth != CG_DEPTH_8
            ? cg_deep_shade (drawing, area, mask)
            : cg_shade_image (drawing->job, area, mask, format, &drawing->choice, &drawing->report);
    if (!image)
        return NULL;

    /* cairo copies an image that has been recorded as it goes, and crashes without the memory. */
    size_t size = cg_rect_area (area) * sizeof (uint32_t);
    if (!drawing->target.has_pixels && !cg_has_room (2 * size)) {
        cg_error_set_no_memory (&drawing->report.error, cg_rect_area (area), "pixels");
        cairo_surface_destroy (image);
        return NULL;
    }

    /* Where an image may be tiled, it has to be as large as the shape. */
    bool may_be_tiled = drawing->target.repeats_images && !drawing->view.stroke &&
                        (drawing->verb == CG_VERB_FILL || drawing->verb == CG_VERB_STROKE);
    cg_rect_t whole = may_be_tiled ? cg_shape_bound (drawing) : area;
    return cg_rect_contains (area, whole)
               ? cg_pattern_for_area (image, area, to_pixels)
               : cg_pattern_for_area (surround_image (image, area, whole), whole, to_pixels);
}
