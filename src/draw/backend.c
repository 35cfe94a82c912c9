#include "draw/backend.h"

#include "base/pool.h"
#include "cpu/render.h"
#include "draw/image.h"
#include "gpu/device.h"
#include "gpu/dispatch.h"
#include "gpu/render.h"

/* Takes over `image`. Pixels of whole words leave no padding in either image's rows. */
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
cg_shade_image (const cg_job_t *job, cg_rect_t area, const cg_mask_t *mask, cairo_format_t format,
                const cg_choice_t *choice, cg_report_t *report)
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

    g_autoptr (cg_job_t) whole = cg_job_complete (job, NULL, &report->error);
    cairo_surface_t *image = whole ? cg_image_create (format, width, height, &report->error) : NULL;
    if (image) {
        cg_canvas_t canvas = cg_image_canvas (image, area.x0, area.y0, CG_WRITE_COPY);

        /* Stale memory may hold a NaN, which not even a coverage of 0 would hide. */
        if (mask && cg_depth_of_format (format) == CG_DEPTH_FLOAT)
            cg_canvas_clear (&canvas, area);
        cg_cpu_render (whole, area, mask, canvas);
        report->backend = CGRAD_BACKEND_CPU;
    }
    return image;
}

/* Into plain memory, since cairo may not know the format. */
static bool
shade_deep (const cg_job_t *job, cg_rect_t area, cg_canvas_t canvas, const cg_choice_t *choice,
            cg_report_t *report)
{
    cg_error_t failure = { 0 };
    bool on_gpu =
        choice->uses_gpu &&
        cg_gpu_render_into (job, area, canvas, choice->is_forced ? &report->error : &failure);
    cg_error_clear (&failure);
    if (!on_gpu && choice->is_forced)
        return false;
    if (!on_gpu) {
        g_autoptr (cg_job_t) whole = cg_job_complete (job, NULL, &report->error);
        if (!whole)
            return false;
        cg_cpu_render (whole, area, NULL, canvas);
    }
    report->backend = on_gpu ? CGRAD_BACKEND_GPU : CGRAD_BACKEND_CPU;
    return true;
}

bool
cg_shade_for_canvas (cg_shaded_t *shaded, const cg_job_t *job, cg_rect_t area, cg_canvas_t *to,
                     const cg_choice_t *choice, cg_report_t *report)
{
    if (to->format == CG_PIXEL_ARGB32) {
        shaded->image = cg_shade_image (job, area, NULL, CAIRO_FORMAT_ARGB32, choice, report);
        if (shaded->image)
            shaded->canvas = cg_image_canvas (shaded->image, area.x0, area.y0, CG_WRITE_COPY);
        return shaded->image != NULL;
    }

    /* Blending needs an alpha, and rounds only after it. */
    cg_pixel_format_t format = to->write == CG_WRITE_OVER ? CG_PIXEL_RGBA128F : to->format;
    const ptrdiff_t words = cg_pixel_words (format);
    to->dither = cg_job_dither (job);
    if (!cg_image_check_size (cg_rect_width (area), cg_rect_height (area), &report->error))
        return false;
    shaded->memory =
        cg_allocate (cg_rect_area (area), words * sizeof (uint32_t), "pixels", &report->error);
    shaded->canvas = (cg_canvas_t){ shaded->memory, words * cg_rect_width (area), area.x0, area.y0,
                                    .format = format };
    return shaded->memory && shade_deep (job, area, shaded->canvas, choice, report);
}

void
cg_shaded_clear (cg_shaded_t *shaded)
{
    cairo_surface_destroy (shaded->image);
    g_free (shaded->memory);
}

cgrad_status_t
cgrad_backend_start (cgrad_backend_t backend)
{
    if ((unsigned) backend > CGRAD_BACKEND_CPU)
        return CGRAD_STATUS_INVALID_VALUE;
    cg_error_t error = { 0 };
    if (backend == CGRAD_BACKEND_GPU)
        cg_gpu_start (&error);
    else if (backend == CGRAD_BACKEND_AUTO)
        cg_gpu_start_for_auto ();
    cgrad_status_t status = error.status;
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
