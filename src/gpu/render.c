#include "gpu/render.h"

#include "base/pool.h"
#include "base/process.h"
#include "cpu/render.h"
#include "gpu/device.h"
#include "gpu/fallback.h"
#include "gpu/scene.h"
#include "gpu/shading.h"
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
    int x = block.x0, y = block.y0, width = cg_rect_width (block), height = cg_rect_height (block);
    uint32_t decided[CG_SCENE_BLOCK_HEIGHT][CG_SCENE_BLOCK_WIDTH];
    cg_cpu_render (
        output->job, block, NULL,
        (cg_canvas_t){ .pixels = decided[0], .stride = CG_SCENE_BLOCK_WIDTH, .x = x, .y = y });

    for (int row = 0; row < height; row++) {
        uint32_t *pixels = cg_canvas_at (&output->canvas, x, y + row);
        for (int column = 0; column < width; column++)
            if (pixels[column] == CG_UNDECIDED_PIXEL)
                pixels[column] = decided[row][column];
    }
}

/* OpenGL ES has no doubles, so the CPU supplies the few pixels that need them. */
static void
finish_blocks (const cg_job_t *job, const GArray *blocks, cairo_surface_t *image, cg_rect_t area)
{
    output_t output = { job, blocks, cg_image_canvas (image, area.x0, area.y0, CG_WRITE_COPY) };
    int n = (int) blocks->len;
    cg_pool_run (1 + n / BLOCKS_PER_THREAD, n, finish_block, &output);
    cairo_surface_mark_dirty (image);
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
    cg_dispatch_t dispatch = { 0 };
    cg_shading_t shading = { .shader = source->shader, .shade = source->shade };
    g_autofree char *text G_GNUC_UNUSED =
        cg_shading_attach (&dispatch, source->class->glsl, &shading);
    return start_for_glsl (error) && cg_dispatch_compile (&dispatch, error);
}

cairo_surface_t *
cg_gpu_render (const cg_job_t *job, cg_rect_t area, cairo_format_t format, cg_error_t *error)
{
    if (cg_process_owns_threads (CG_THREADS_GPU))
        cg_gpu_rouse ();
    g_autoptr (cg_scene_t) scene = cg_scene_create ();
    job->class->pack (job, area, scene);
    if (!cg_array_check (scene, "GPU's copy of the source", error))
        return NULL;

    g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (cg_rect_t));
    cg_dispatch_t dispatch = {
        .glsl = job->class->glsl,
        .x = area.x0,
        .y = area.y0,
        .block_width = CG_SCENE_BLOCK_WIDTH,
        .block_height = CG_SCENE_BLOCK_HEIGHT,
        .width = cg_rect_width (area),
        .height = cg_rect_height (area),
        .inputs = { { scene->data, (size_t) scene->len * CG_SCENE_WORD } },
        .marked_blocks = job->class->shade[0] ? blocks : NULL,
    };
    if (job->shading && !start_for_glsl (error))
        return NULL;
    g_autofree char *text G_GNUC_UNUSED =
        job->shading ? cg_shading_attach (&dispatch, job->class->glsl, job->shading) : NULL;

    cairo_surface_t *image = cg_dispatch_to_surface (&dispatch, format, error);
    if (!image || blocks->len == 0)
        return image;
    if (!job->shading)
        finish_blocks (job, blocks, image, area);
    else if (!cg_fallback_shade (job, blocks, image, area, error))
        g_clear_pointer (&image, cairo_surface_destroy);
    return image;
}

bool
cg_gpu_is_warm_for (const cg_job_t *job)
{
    return cg_dispatch_is_warm (job->class->glsl);
}
