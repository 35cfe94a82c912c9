#include "draw/backend.h"

#include "base/pool.h"
#include "cpu/render.h"
#include "draw/image.h"
#include "gpu/device.h"
#include "gpu/dispatch.h"
#include "gpu/render.h"

/* Takes over `image`. Pixels of 32 bits leave no padding in either image's rows. */
static cairo_surface_t *
move_to_ordinary_memory (cairo_surface_t *image, cg_error_t *error)
{
    int height = cairo_image_surface_get_height (image);
    cairo_surface_t *copy = cg_image_create (cairo_image_surface_get_format (image),
                                             cairo_image_surface_get_width (image), height, error);
    if (copy) {
        cg_pool_copy (cairo_image_surface_get_data (copy), cairo_image_surface_get_data (image),
                      (size_t) cairo_image_surface_get_stride (image) * height);
        cairo_surface_mark_dirty (copy);
    }
    cairo_surface_destroy (image);
    return copy;
}

static cairo_surface_t *
shade_on_gpu (const cg_job_t *job, cg_rect_t area, cairo_format_t format, const cg_choice_t *choice,
              cg_error_t *error)
{
    cairo_surface_t *image = cg_gpu_render (job, area, format, error);
    if (image && choice->needs_ordinary_memory && cg_surface_is_driver_memory (image))
        return move_to_ordinary_memory (image, error);
    return image;
}

cairo_surface_t *
cg_shade_image (const cg_job_t *job, cg_rect_t area, const cg_coverage_t *coverage,
                cairo_format_t format, const cg_choice_t *choice, cg_report_t *report)
{
    int width = cg_rect_width (area), height = cg_rect_height (area);
    if (!cg_image_check_size (width, height, &report->error))
        return NULL;

    if (choice->uses_gpu) {
        cg_error_t failure = { 0 };
        cairo_surface_t *image =
            shade_on_gpu (job, area, format, choice, choice->is_forced ? &report->error : &failure);
        cg_error_clear (&failure);
        if (image)
            report->backend = CGRAD_BACKEND_GPU;
        if (image || choice->is_forced)
            return image;
    }

    cairo_surface_t *image = cg_image_create (format, width, height, &report->error);
    if (image) {
        cg_cpu_render (job, area, coverage,
                       cg_image_canvas (image, area.x0, area.y0, CG_WRITE_COPY));
        report->backend = CGRAD_BACKEND_CPU;
    }
    return image;
}

cgrad_status_t
cgrad_backend_start (cgrad_backend_t backend)
{
    if ((unsigned) backend > CGRAD_BACKEND_CPU)
        return CGRAD_STATUS_INVALID_VALUE;
    cg_error_t error = { 0 };
    if (backend != CGRAD_BACKEND_CPU)
        cg_gpu_start (&error);
    cgrad_status_t status = backend == CGRAD_BACKEND_GPU ? error.status : CGRAD_STATUS_SUCCESS;
    cg_error_clear (&error);
    return status;
}

const char *
cgrad_backend_describe (cgrad_backend_t backend)
{
    switch (backend) {
    case CGRAD_BACKEND_AUTO:
        return "the GPU for large jobs where it is faster, and otherwise the CPU";
    case CGRAD_BACKEND_GPU:
        return cg_gpu_describe ();
    case CGRAD_BACKEND_CPU: {
        g_autofree char *text =
            g_strdup_printf ("%s, %d thread%s", cg_isa_name (cg_isa_get ()), cg_pool_threads (),
                             cg_pool_threads () == 1 ? "" : "s");
        return g_intern_string (text);
    }
    }
    return "no such back end";
}
