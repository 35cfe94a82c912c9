#include "gpu/render.h"

#include "base/pool.h"
#include "base/process.h"
#include "cpu/render.h"
#include "gpu/binner.h"
#include "gpu/device.h"
#include "gpu/fallback.h"
#include "gpu/scene.h"
#include "gpu/shading.h"
#include "gpu/slices.h"
#include "gpu/thread.h"

/* Waking a thread takes about as long as finishing this many blocks. */
#define BLOCKS_PER_THREAD 16

typedef struct {
    const cg_job_t *job;
    const GArray *blocks;
    cg_canvas_t canvas;
} output_t;

static void
finish_block (void *closure, int index)
{
    const output_t *output = closure;
    cg_rect_t block = g_array_index (output->blocks, cg_rect_t, index);
    const cg_pixel_format_t format = output->canvas.format;
    const ptrdiff_t words = cg_pixel_words (format);
    uint32_t memory[CG_SCENE_BLOCK_HEIGHT * CG_SCENE_BLOCK_WIDTH * CG_MAX_PIXEL_WORDS];
    cg_canvas_t decided = { memory, CG_SCENE_BLOCK_WIDTH * words, block.x0, block.y0,
                            .format = format };
    cg_cpu_render (output->job, block, NULL, decided);

    for (int y = block.y0; y < block.y1; y++) {
        const uint32_t *from = cg_canvas_at (&decided, block.x0, y);
        uint32_t *to = cg_canvas_at (&output->canvas, block.x0, y);
        for (int x = block.x0; x < block.x1; x++, from += words, to += words)
            if (cg_pixel_is_undecided (to, format))
                memcpy (to, from, words * sizeof *to);
    }
}

/* OpenGL ES has no doubles, so the CPU supplies the few pixels that need them. */
static bool
finish_blocks (const cg_job_t *job, const GArray *blocks, cg_canvas_t canvas, cg_error_t *error)
{
    int n = (int) blocks->len;
    if (n == 0)
        return true;
    cg_rect_t area = g_array_index (blocks, cg_rect_t, 0);
    for (int i = 1; i < n; i++)
        area = cg_rect_unite (area, g_array_index (blocks, cg_rect_t, i));
    g_autoptr (cg_job_t) whole = cg_job_complete (job, &area, error);
    if (!whole)
        return false;

    if (job->shading)
        return (job->class->count_slices ? cg_slices_shade : cg_fallback_shade) (whole, blocks,
                                                                                 canvas, error);
    cg_pool_run (1 + n / BLOCKS_PER_THREAD, n, finish_block, &(output_t){ whole, blocks, canvas });
    return true;
}

static bool
start_for_glsl (cg_error_t *error)
{
    cg_error_t cause = { 0 };
    bool has_started = cg_gpu_start (&cause) ||
                       cg_error_set (error, cause.status, "GLSL needs EGL: %s", cause.message);
    cg_error_clear (&cause);
    return has_started;
}

bool
cg_gpu_compile (const cgrad_source_t *source, cg_error_t *error)
{
    if (!start_for_glsl (error))
        return false;
    cg_dispatch_t dispatch = { 0 };
    cg_shading_t shading = { .shader = source->shader, .shade = source->shade };
    g_autofree char *text G_GNUC_UNUSED =
        cg_shading_attach (&dispatch, source->class->glsl, &shading);
    return cg_dispatch_compile (&dispatch, error);
}

/* Shades onto `canvas`, or if `image` is given, into a new surface of `format` that it gets. */
static bool
shade (const cg_job_t *job, cg_rect_t area, cg_canvas_t canvas, cairo_format_t format,
       cairo_surface_t **image, cg_error_t *error)
{
    if (cg_process_owns_threads (CG_THREADS_GPU))
        cg_gpu_rouse ();
    g_autoptr (cg_scene_t) scene = cg_scene_create ();
    cg_dispatch_t dispatch;
    if (!cg_scene_pack (scene, job, area, canvas.format, &dispatch, error))
        return false;

    g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (cg_rect_t));
    dispatch.marked_blocks = job->class->shade[0] ? blocks : NULL;
    if (job->shading && !start_for_glsl (error))
        return false;
    g_autofree char *text G_GNUC_UNUSED =
        job->shading ? cg_shading_attach (&dispatch, job->class->glsl, job->shading) : NULL;

    if (!image)
        return cg_dispatch_into (&dispatch, canvas.pixels, canvas.stride, error) &&
               finish_blocks (job, blocks, canvas, error);

    *image = cg_dispatch_to_surface (&dispatch, format, error);
    return *image &&
           finish_blocks (job, blocks, cg_image_canvas (*image, area.x0, area.y0, CG_WRITE_COPY),
                          error);
}

/* The same, with the CPU's bins where the device has no room to make its own. */
static bool
render (const cg_job_t *job, cg_rect_t area, cg_canvas_t canvas, cairo_format_t format,
        cairo_surface_t **image, cg_error_t *error)
{
    cg_error_t failure = { 0 };
    if (shade (job, area, canvas, format, image, &failure))
        return true;
    bool retries = cg_job_is_deferred (job) && (failure.status == CGRAD_STATUS_TOO_LARGE ||
                                                failure.status == CGRAD_STATUS_NO_MEMORY);
    if (!retries)
        cg_error_inherit (error, &failure);
    cg_error_clear (&failure);
    if (image)
        g_clear_pointer (image, cairo_surface_destroy);

    g_autoptr (cg_job_t) whole = retries ? cg_job_complete (job, &area, error) : NULL;
    return whole && shade (whole, area, canvas, format, image, error);
}

cairo_surface_t *
cg_gpu_render (const cg_job_t *job, cg_rect_t area, cairo_format_t format, cg_error_t *error)
{
    cg_canvas_t canvas = { 0 };
    cg_pixel_format_from_cairo (format, &canvas.format);
    cairo_surface_t *image = NULL;
    if (render (job, area, canvas, format, &image, error))
        cairo_surface_mark_dirty (image);
    else
        g_clear_pointer (&image, cairo_surface_destroy);
    return image;
}

bool
cg_gpu_render_into (const cg_job_t *job, cg_rect_t area, cg_canvas_t canvas, cg_error_t *error)
{
    return render (job, area, canvas, CAIRO_FORMAT_INVALID, NULL, error);
}

bool
cg_gpu_is_warm_for (const cg_job_t *job)
{
    return cg_dispatch_is_warm (job->class->glsl) &&
           (!cg_job_is_deferred (job) || cg_binner_is_warm (job));
}
