/* Stands in for the back end under -Dgpu=disabled, as a machine with no device would. It has each
 * function that other folders call. */
#include "gpu/device.h"
#include "gpu/dispatch.h"
#include "gpu/render.h"

const char *
cg_gpu_describe (void)
{
    return "cgrad was built without EGL, which the GPU back end and GLSL need";
}

bool
cg_gpu_start (cg_error_t *error)
{
    return cg_error_set (error, CGRAD_STATUS_NO_DEVICE, "%s", cg_gpu_describe ());
}

void
cg_gpu_start_for_auto (void)
{
}

bool
cg_gpu_is_running (void)
{
    return false;
}

bool
cg_gpu_may_be_hardware (void)
{
    return false;
}

bool
cg_gpu_is_warm_for (G_GNUC_UNUSED const cg_job_t *job)
{
    return false;
}

bool
cg_surface_is_driver_memory (G_GNUC_UNUSED cairo_surface_t *surface)
{
    return false;
}

bool
cg_gpu_compile (G_GNUC_UNUSED const cgrad_source_t *source, cg_error_t *error)
{
    return cg_gpu_start (error);
}

cairo_surface_t *
cg_gpu_render (G_GNUC_UNUSED const cg_job_t *job, G_GNUC_UNUSED cg_rect_t area,
               G_GNUC_UNUSED cairo_format_t format, cg_error_t *error)
{
    cg_gpu_start (error);
    return NULL;
}

bool
cg_gpu_render_into (G_GNUC_UNUSED const cg_job_t *job, G_GNUC_UNUSED cg_rect_t area,
                    G_GNUC_UNUSED cg_canvas_t canvas, cg_error_t *error)
{
    return cg_gpu_start (error);
}
