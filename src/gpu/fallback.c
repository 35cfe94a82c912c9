#include "gpu/fallback.h"

#include "cpu/render.h"
#include "gpu/scene.h"
#include "gpu/shading.h"

#include "fallback.glsl.h"

#include <string.h>

/* Of squares of four pixels. A batch takes 3 MB. */
#define COLUMNS 32
#define BATCH_SIZE 65536

/* With the block that fills it, and the rest of its last row. */
#define MAX_BATCH_SIZE (BATCH_SIZE + CG_SCENE_BLOCK_WIDTH * CG_SHADING_BLOCK_HEIGHT + COLUMNS)

#define HEADER_LENGTH CG_SCENE_LENGTH_OF (cg_scene_header_t)
#define ENTRY_LENGTH CG_SCENE_LENGTH_OF (cg_fallback_pixel_t)

typedef struct {
    const cg_job_t *job;
    cg_rect_t area;
    uint32_t *pixels;
    ptrdiff_t stride;
    cg_scene_t *scene;
    int n;
} batch_t;

static void
gather (batch_t *batch, cg_rect_t block)
{
    const cg_job_t *job = batch->job;
    uint32_t decided[CG_SHADING_BLOCK_HEIGHT][CG_SCENE_BLOCK_WIDTH];
    cg_cpu_render (
        job, block, NULL,
        (cg_canvas_t){
            .pixels = decided[0], .stride = CG_SCENE_BLOCK_WIDTH, .x = block.x0, .y = block.y0 });

    for (int y = block.y0; y < block.y1; y++)
        for (int x = block.x0; x < block.x1; x++) {
            cg_fallback_pixel_t entry = { .position = { x - batch->area.x0, y - batch->area.y0 },
                                          .color = decided[y - block.y0][x - block.x0] };
            uint32_t *pixel =
                &batch->pixels[(y - batch->area.y0) * batch->stride + (x - batch->area.x0)];
            if (*pixel != CG_UNDECIDED_PIXEL)
                continue;
            *pixel = 0;
            if (job->class->has_gaps && entry.color == 0)
                continue;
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
        .x = batch->area.x0,
        .y = batch->area.y0,
        .block_width = CG_SCENE_BLOCK_WIDTH,
        .width = 2 * COLUMNS,
        .height = 2 * rows,
        .inputs = { { batch->scene->data, (size_t) batch->scene->len * CG_SCENE_WORD } },
    };
    g_autofree char *text G_GNUC_UNUSED =
        cg_shading_attach (&dispatch, fallback_glsl, batch->job->shading);
    g_autofree uint32_t *squares = g_new (uint32_t, (size_t) dispatch.width * dispatch.height);
    if (!cg_dispatch_into (&dispatch, squares, dispatch.width, error))
        return false;

    const cg_fallback_pixel_t *entries = cg_scene_at (batch->scene, HEADER_LENGTH);
    for (int i = 0; i < batch->n; i++)
        batch->pixels[entries[i].position[1] * batch->stride + entries[i].position[0]] =
            squares[2 * (i / COLUMNS) * dispatch.width + 2 * (i % COLUMNS)];
    batch->scene->len = HEADER_LENGTH;
    batch->n = 0;
    return true;
}

bool
cg_fallback_shade (const cg_job_t *job, const GArray *blocks, cairo_surface_t *image,
                   cg_rect_t area, cg_error_t *error)
{
    g_autoptr (cg_scene_t) scene = cg_scene_create ();
    if (!cg_array_reserve (scene, HEADER_LENGTH + MAX_BATCH_SIZE * ENTRY_LENGTH, CG_SCENE_WORD))
        return cg_error_set_no_memory (error, MAX_BATCH_SIZE, "pixels to shade");
    *(cg_scene_header_t *) cg_scene_grow (scene, HEADER_LENGTH) =
        (cg_scene_header_t){ .columns = COLUMNS };
    batch_t batch = {
        .job = job,
        .area = area,
        .pixels = (uint32_t *) cairo_image_surface_get_data (image),
        .stride = cairo_image_surface_get_stride (image) / (int) sizeof (uint32_t),
        .scene = scene,
    };

    bool succeeded = true;
    for (guint i = 0; i < blocks->len && succeeded; i++) {
        gather (&batch, g_array_index (blocks, cg_rect_t, i));
        if (batch.n >= BATCH_SIZE || i + 1 == blocks->len)
            succeeded = flush (&batch, error);
    }
    cairo_surface_mark_dirty (image);
    return succeeded;
}
