#include "draw/backend.h"

#include "cpu/pool.h"
#include "cpu/render.h"
#include "draw/image.h"
#include "gpu/device.h"
#include "gpu/render.h"

/* Below this many pixels, handing a job over costs about what the GPU could save. */
#define MIN_GPU_PIXELS (512 * 1024)

/* The nanoseconds a pixel that a GPU needs to write across a fast bus, until it is measured. */
#define GPU_PACE_GUESS 0.1

/* Starting EGL costs about this many nanoseconds of a core, so auto does it only once the GPU would
 * have saved as much. A program that draws a few pictures never loads the driver. */
#define GPU_START_COST 3e8

/* Nanoseconds a pixel in recent large jobs, or 0. Races between threads only lose a sample. */
static _Atomic double cpu_pace[CG_N_KINDS], gpu_pace[CG_N_KINDS];
static _Atomic double missed_savings;

/* Follows a faster job at once and a slower one gradually, as those are mostly page faults, buffer
 * allocations and other programs. */
static void
learn_pace (_Atomic double *pace, gint64 start, size_t n_pixels)
{
    double measured = 1e3 * (double) (g_get_monotonic_time () - start) / (double) n_pixels;
    double known = *pace;
    if (n_pixels >= MIN_GPU_PIXELS)
        *pace = known > 0 ? MIN (measured, known * 1.1) : measured;
}

static bool
gpu_would_be_faster (const cg_job_t *job, size_t n_cpu_pixels, size_t n_gpu_pixels)
{
    if (n_cpu_pixels < MIN_GPU_PIXELS)
        return false;
    if (gpu_pace[job->kind] == 0)
        gpu_pace[job->kind] = GPU_PACE_GUESS;
    double saving =
        cpu_pace[job->kind] * (double) n_cpu_pixels - gpu_pace[job->kind] * (double) n_gpu_pixels;
    if (saving <= 0)
        return false;
    missed_savings = missed_savings + saving;
    return (missed_savings > GPU_START_COST || cg_gpu_is_running ()) && cg_gpu_is_warm_for (job);
}

cairo_surface_t *
cg_shade_image (const cg_job_t *job, cg_rect_t area, const cg_coverage_t *coverage,
                cairo_format_t format, cgrad_backend_t backend, cg_report_t *report)
{
    int width = cg_rect_width (area), height = cg_rect_height (area);
    size_t n_pixels = cg_coverage_count_pixels (coverage, area);
    if (!cg_image_check_size (width, height, &report->error))
        return NULL;

    if (job->shading) {
        cairo_surface_t *image = cg_gpu_render (job, area, format, &report->error);
        report->backend = image ? CGRAD_BACKEND_GPU : report->backend;
        return image;
    }
    if (backend == CGRAD_BACKEND_GPU ||
        (backend == CGRAD_BACKEND_AUTO &&
         gpu_would_be_faster (job, n_pixels, cg_rect_area (area)))) {
        cg_error_t failure = { 0 };
        gint64 start = g_get_monotonic_time ();
        cairo_surface_t *image = cg_gpu_render (
            job, area, format, backend == CGRAD_BACKEND_GPU ? &report->error : &failure);
        cg_error_clear (&failure);
        if (image) {
            learn_pace (&gpu_pace[job->kind], start, cg_rect_area (area));
            report->backend = CGRAD_BACKEND_GPU;
        }
        if (image || backend == CGRAD_BACKEND_GPU)
            return image;
    }

    gint64 start = g_get_monotonic_time ();
    cairo_surface_t *image = cg_image_create (format, width, height, &report->error);
    if (image) {
        cg_cpu_render (job, area, coverage,
                       cg_image_canvas (image, area.x0, area.y0, CG_WRITE_COPY));
        learn_pace (&cpu_pace[job->kind], start, n_pixels);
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
            g_strdup_printf ("%s, %d thread%s", cg_kernels_get ()->name, cg_pool_threads (),
                             cg_pool_threads () == 1 ? "" : "s");
        return g_intern_string (text);
    }
    }
    return "no such back end";
}
