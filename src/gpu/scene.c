#include "gpu/scene.h"

/* Enough for a 4K gradient, which then needs no reallocation. */
#define FIRST_CAPACITY (64 << 10)

cg_scene_header_t
cg_scene_header (const cg_job_t *job, cg_rect_t *area, int cell_size)
{
    cg_rect_t cells = {
        cg_grid_floor (area->x0, job->grid_x, cell_size),
        cg_grid_floor (area->y0, job->grid_y, cell_size),
        cg_grid_floor (area->x1 + cell_size - 1, job->grid_x, cell_size),
        cg_grid_floor (area->y1 + cell_size - 1, job->grid_y, cell_size),
    };
    cg_scene_header_t header = {
        .offset_x = area->x0 - cells.x0,
        .offset_y = area->y0 - cells.y0,
        .phase_x = (cells.x0 - job->grid_x) & (CG_GRID_PERIOD - 1),
        .phase_y = (cells.y0 - job->grid_y) & (CG_GRID_PERIOD - 1),
        .columns = cg_rect_width (cells) / cell_size,
        .dither = job->dither,
    };
    *area = cells;
    return header;
}

void
cg_scene_append (cg_scene_t *scene, int input, const void *data, size_t size)
{
    if (!scene->inputs[input])
        scene->inputs[input] = g_byte_array_sized_new (FIRST_CAPACITY);
    g_byte_array_append (scene->inputs[input], data, (guint) size);
}

void
cg_scene_clear (cg_scene_t *scene)
{
    for (int i = 0; i < CG_GPU_MAX_INPUTS; i++)
        g_clear_pointer (&scene->inputs[i], g_byte_array_unref);
}
