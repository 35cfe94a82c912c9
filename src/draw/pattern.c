/* Sources as ordinary cairo patterns. */
#include "draw/drawing.h"
#include "draw/image.h"
#include "draw/lazy.h"
#include "draw/vectors.h"

/* Under a smaller clip, shading it all takes about as long as recording and replaying tiles. */
#define MIN_LAZY_PIXELS (2 * 1024 * 1024)

static const cairo_user_data_key_t status_key;

static bool
should_be_lazy (const cg_drawing_t *drawing)
{
    if (!drawing->target.has_pixels || drawing->job->shading || drawing->job->depth != CG_DEPTH_8 ||
        drawing->settings.backend == CGRAD_BACKEND_GPU)
        return false;
    if (drawing->settings.lazy != CGRAD_LAZY_AUTO)
        return drawing->settings.lazy == CGRAD_LAZY_ALWAYS;

    /* Older versions abort when a raster source reaches SVG, and the caller may put it there. */
    return cg_rect_area (drawing->target.clip) >= MIN_LAZY_PIXELS &&
           cairo_version () >= CAIRO_VERSION_ENCODE (1, 18, 0);
}

static cairo_pattern_t *
create_pattern (cg_drawing_t *drawing)
{
    const cg_target_t *target = &drawing->target;
    cairo_pattern_t *vectors =
        target->takes_vectors ? cg_drawing_vectorize (drawing, &target->user_to_pixels) : NULL;
    if (vectors || !cg_drawing_make_job (drawing))
        return vectors;

    bool has_shape = drawing->job->cover != NULL;
    cg_rect_t area = has_shape ? drawing->job->bounds : target->clip;
    if ((!has_shape && !cg_drawing_check_bounded (drawing)) || cg_rect_is_empty (area))
        return NULL;
    if (has_shape || !should_be_lazy (drawing)) {
        drawing->choice =
            cg_choose_backend (drawing->settings.backend, drawing->job, area, NULL, CG_ROUTE_IMAGE);
        return cg_drawing_shade (drawing, area, NULL, cg_drawing_format (drawing),
                                 &target->user_to_pixels);
    }

    if (!cg_image_check_source_size (cg_rect_width (area), cg_rect_height (area),
                                     &drawing->report.error))
        return NULL;
    drawing->report.backend = CGRAD_BACKEND_CPU;
    return cg_pattern_for_area (cg_lazy_surface_create (drawing->job, area), area,
                                &target->user_to_pixels);
}

cairo_pattern_t *
cgrad_pattern_create (cairo_t *cr, const cgrad_source_t *source)
{
    cg_drawing_t drawing;
    cairo_pattern_t *pattern =
        cg_drawing_begin (&drawing, cr, source, CG_VERB_NONE) ? create_pattern (&drawing) : NULL;
    if (pattern && cairo_pattern_status (pattern))
        cg_error_set (&drawing.report.error, CGRAD_STATUS_CAIRO_ERROR,
                      "cairo refused the pattern: %s",
                      cairo_status_to_string (cairo_pattern_status (pattern)));

    cgrad_status_t status = cg_drawing_end (&drawing);
    if (pattern && !status)
        return pattern;

    /* A pattern in an error state would put `cr` in one for good. */
    cairo_pattern_destroy (pattern);
    pattern = cairo_pattern_create_rgba (0, 0, 0, 0);
    cairo_pattern_set_user_data (pattern, &status_key, GINT_TO_POINTER (status), NULL);
    return pattern;
}

cairo_pattern_t *
cgrad_pattern_create_sweep (cairo_t *cr, double cx, double cy, double angle1, double angle2,
                            const cgrad_ramp_t *ramp)
{
    cgrad_source_t *source = cgrad_source_create_sweep (cx, cy, angle1, angle2, ramp);
    cairo_pattern_t *pattern = cgrad_pattern_create (cr, source);
    cgrad_source_destroy (source);
    return pattern;
}

cairo_pattern_t *
cgrad_pattern_create_stroke (cairo_t *cr, const cgrad_ramp_t *along, const cgrad_ramp_t *across)
{
    cgrad_source_t *source = cgrad_source_create_stroke (along, across);
    cairo_pattern_t *pattern = cgrad_pattern_create (cr, source);
    cgrad_source_destroy (source);
    return pattern;
}

cgrad_status_t
cgrad_pattern_status (cairo_pattern_t *pattern)
{
    if (!pattern)
        return CGRAD_STATUS_NULL_POINTER;
    if (cairo_pattern_status (pattern))
        return CGRAD_STATUS_CAIRO_ERROR;
    return (cgrad_status_t) GPOINTER_TO_INT (cairo_pattern_get_user_data (pattern, &status_key));
}
