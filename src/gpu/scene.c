#include "gpu/scene.h"

#include "base/spare.h"

#include <string.h>

/* Enough for a 4K gradient, which then needs no reallocation. */
#define FIRST_CAPACITY 4096

static cg_spare_t spare = { .item_size = CG_SCENE_WORD };

cg_scene_t *
cg_scene_create (void)
{
    cg_scene_t *scene = cg_spare_take_any (&spare);
    if (!scene->data)
        *scene = (cg_scene_t){ .data = g_malloc_n (FIRST_CAPACITY, CG_SCENE_WORD),
                               .capacity = FIRST_CAPACITY };
    return scene;
}

void
cg_scene_destroy (cg_scene_t *scene)
{
    cg_spare_release (&spare, scene);
}

void *
cg_scene_grow (cg_scene_t *scene, int32_t length)
{
    if (scene->has_failed || !cg_array_make_room (scene, length, CG_SCENE_WORD))
        return NULL;
    scene->len += length;
    return cg_scene_at (scene, cg_scene_length (scene) - length);
}

int32_t
cg_scene_add_indices (cg_scene_t *scene, const guint *indices, size_t n)
{
    int32_t place = cg_scene_length (scene);
    size_t size = n * sizeof *indices;
    guint *to = cg_scene_grow (scene, (int32_t) (size / CG_SCENE_WORD + 1));
    if (to)
        memcpy (to, indices, size);
    return place;
}

bool
cg_scene_pack (cg_scene_t *scene, const cg_job_t *job, cg_rect_t area, cg_pixel_format_t format,
               cg_dispatch_t *dispatch, cg_error_t *error)
{
    job->class->pack (job, area, scene);
    if (!cg_array_check (scene, "GPU's copy of the source", error))
        return false;
    ((cg_scene_header_t *) cg_scene_at (scene, 0))->format = format;

    bool has_items =
        cg_job_is_deferred (job) && !cg_rect_is_empty (cg_rect_intersect (area, job->bounds));
    *dispatch = (cg_dispatch_t){
        .glsl = job->class->glsl,
        .x = area.x0,
        .y = area.y0,
        .block_width = CG_SCENE_BLOCK_WIDTH,
        .block_height = CG_SCENE_BLOCK_HEIGHT,
        .width = cg_rect_width (area),
        .height = cg_rect_height (area),
        .format = format,
        .inputs = { { scene->data, (size_t) scene->len * CG_SCENE_WORD } },
        .deferred_job = has_items ? job : NULL,
        .scene = scene,
    };
    return true;
}

cg_scene_header_t *
cg_scene_begin (cg_scene_t *scene, const cg_job_t *job, cg_rect_t *area, int cell_size)
{
    cg_rect_t cells = {
        cg_grid_floor (area->x0, job->grid_x, cell_size),
        cg_grid_floor (area->y0, job->grid_y, cell_size),
        cg_grid_floor (area->x1 + cell_size - 1, job->grid_x, cell_size),
        cg_grid_floor (area->y1 + cell_size - 1, job->grid_y, cell_size),
    };
    cg_scene_header_t *header = cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_scene_header_t));
    *header = (cg_scene_header_t){
        .offset = { area->x0 - cells.x0, area->y0 - cells.y0 },
        .phase = { (cells.x0 - job->grid_x) & (CG_GRID_PERIOD - 1),
                   (cells.y0 - job->grid_y) & (CG_GRID_PERIOD - 1) },
        .columns = cg_rect_width (cells) / cell_size,
        .dither = job->dither,
    };
    *area = cells;
    return header;
}
