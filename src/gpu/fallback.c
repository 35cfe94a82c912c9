#include "gpu/fallback.h"

#include "cpu/render.h"
#include "gpu/scene.h"
#include "gpu/shading.h"

#include "fallback.glsl.h"

#include <string.h>

/* Of squares of four pixels. A batch takes 6 MB, with its output. */
#define COLUMNS 32
#define BATCH_SIZE 32768

/* With the block that fills it, and the rest of its last row. */
#define MAX_BATCH_SIZE (BATCH_SIZE + CG_SCENE_BLOCK_WIDTH * CG_SHADING_BLOCK_HEIGHT + COLUMNS)

#define HEADER_LENGTH CG_SCENE_LENGTH_OF (cg_scene_header_t)
#define ENTRY_LENGTH CG_SCENE_LENGTH_OF (cg_fallback_pixel_t)

typedef struct {
    const cg_job_t *job;
    cg_canvas_t canvas;
    cg_scene_t *scene;
    int n;
} batch_t;

static void
gather (batch_t *batch, cg_rect_t block)
{
    const cg_job_t *job = batch->job;
    uint32_t memory[CG_SHADING_BLOCK_HEIGHT * CG_SCENE_BLOCK_WIDTH * CG_CHANNELS];
    cg_canvas_t decided = { memory, (ptrdiff_t) CG_SCENE_BLOCK_WIDTH * CG_CHANNELS, block.x0,
                            block.y0, .format = CG_PIXEL_RGBA128F };
    cg_cpu_render (job, block, NULL, decided);

    /* An alpha that rounds to nothing may be float's noise beside a shape. */
    double least_alpha = cg_depth_edge_level (job->depth) / 2 / 255;
    const cg_canvas_t *canvas = &batch->canvas;
    for (int y = block.y0; y < block.y1; y++)
        for (int x = block.x0; x < block.x1; x++) {
            if (!cg_pixel_is_undecided (cg_canvas_at (canvas, x, y), canvas->format))
                continue;
            cg_fallback_pixel_t entry = { .position = { x - canvas->x, y - canvas->y } };
            memcpy (entry.color, cg_canvas_at (&decided, x, y), sizeof entry.color);
            if (job->class->has_gaps && entry.color[CG_ALPHA] < least_alpha) {
                cg_canvas_clear (canvas, (cg_rect_t){ x, y, x + 1, y + 1 });
                continue;
            }
            if (job->class->find_place)
                entry.place = job->class->find_place (job, x, y);
            *(cg_fallback_pixel_t *) cg_scene_grow (batch->scene, ENTRY_LENGTH) = entry;
            batch->n++;
        }
}

static bool
flush (batch_t *batch, cg_error_t *error)
{
    int rows = batch->n / COLUMNS + 1;
    int32_t spare = (rows * COLUMNS - batch->n) * ENTRY_LENGTH;
    memset (cg_scene_grow (batch->scene, spare), 0, (size_t) spare * CG_SCENE_WORD);

    cg_dispatch_t dispatch = {
        .x = batch->canvas.x,
        .y = batch->canvas.y,
        .block_width = CG_SCENE_BLOCK_WIDTH,
        .width = 2 * COLUMNS,
        .height = 2 * rows,
        .format = CG_PIXEL_RGBA128F,
        .inputs = { { batch->scene->data, (size_t) batch->scene->len * CG_SCENE_WORD } },
    };
    g_autofree char *text G_GNUC_UNUSED =
        cg_shading_attach (&dispatch, fallback_glsl, batch->job->shading);
    const ptrdiff_t stride = (ptrdiff_t) dispatch.width * CG_CHANNELS;
    g_autofree uint32_t *memory = g_new (uint32_t, stride * dispatch.height);
    if (!cg_dispatch_into (&dispatch, memory, stride, error))
        return false;

    /* The writer rounds or dithers each as it would in its own place. */
    static cg_copy_func_t *const copy[] = { CG_BUILDS_OF (cg_canvas_copy) };
    const cg_fallback_pixel_t *entries = cg_scene_at (batch->scene, HEADER_LENGTH);
    for (int i = 0; i < batch->n; i++) {
        int x = batch->canvas.x + entries[i].position[0],
            y = batch->canvas.y + entries[i].position[1];
        cg_canvas_t squares = { memory, stride, x - 2 * (i % COLUMNS), y - 2 * (i / COLUMNS),
                                .format = CG_PIXEL_RGBA128F };
        copy[cg_isa_get ()](&squares, (cg_rect_t){ x, y, x + 1, y + 1 }, &batch->canvas);
    }
    batch->scene->len = HEADER_LENGTH;
    batch->n = 0;
    return true;
}

bool
cg_fallback_shade (const cg_job_t *job, const GArray *blocks, cg_canvas_t canvas, cg_error_t *error)
{
    g_autoptr (cg_scene_t) scene = cg_scene_create ();
    if (!cg_array_reserve (scene, HEADER_LENGTH + MAX_BATCH_SIZE * ENTRY_LENGTH, CG_SCENE_WORD))
        return cg_error_set_no_memory (error, MAX_BATCH_SIZE, "pixels to shade");
    *(cg_scene_header_t *) cg_scene_grow (scene, HEADER_LENGTH) =
        (cg_scene_header_t){ .columns = COLUMNS, .format = CG_PIXEL_RGBA128F };
    canvas.dither = cg_job_dither (job);
    batch_t batch = { .job = job, .canvas = canvas, .scene = scene };

    bool succeeded = true;
    for (guint i = 0; i < blocks->len && succeeded; i++) {
        gather (&batch, g_array_index (blocks, cg_rect_t, i));
        if (batch.n >= BATCH_SIZE || i + 1 == blocks->len)
            succeeded = flush (&batch, error);
    }
    return succeeded;
}
