/* Sources as pixels alone. */
#include "draw/backend.h"
#include "draw/image.h"
#include "draw/options.h"

static cairo_surface_t *
render (const cgrad_source_t *source, const cgrad_options_t *options, const cairo_matrix_t *matrix,
        cg_rect_t area, cg_report_t *report)
{
    static const cairo_matrix_t identity = { .xx = 1, .yy = 1 };
    cg_error_t *error = &report->error;
    cg_settings_t settings;
    cg_view_t view;
    if (!cg_source_check (source, error) || !cg_settings_of_options (options, &settings, error) ||
        !cg_image_check_size (area.x1, area.y1, error) ||
        !cg_view_init (&view, source, matrix ? matrix : &identity, true, error))
        return NULL;
    if (cg_rect_is_empty (area))
        return cairo_image_surface_create (settings.format, area.x1, area.y1);

    view.area = area;
    view.may_defer = true;
    view.depth = cg_depth_of_format (settings.format);
    cg_job_t *job = cg_job_create (source, &view, error);
    if (!job)
        return NULL;
    cg_choice_t choice = cg_choose_backend (settings.backend, job, area, NULL, CG_ROUTE_IMAGE);
    cairo_surface_t *image = cg_shade_image (job, area, NULL, settings.format, &choice, report);
    cg_choice_learn (&choice, report->backend);
    cg_job_destroy (job);
    return image;
}

cairo_surface_t *
cgrad_source_render (const cgrad_source_t *source, const cgrad_options_t *options,
                     const cairo_matrix_t *matrix, int width, int height)
{
    cg_report_t report = { 0 };
    cairo_surface_t *image =
        render (source, options, matrix, (cg_rect_t){ 0, 0, width, height }, &report);
    cg_report_file (NULL, &report);

    /* An invalid size is how cairo's public API is made to give a surface in error. */
    return image ? image : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, -1, -1);
}
