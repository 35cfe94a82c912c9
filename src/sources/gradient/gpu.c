/* A gradient's frames and steps, laid out as sources/gradient/glsl/gradient.glsl reads them. */
#include "gpu/scene.h"
#include "sources/gradient/gradient.h"
#include "sources/gradient/steps.h"

#include <string.h>

/* Larger cells would cost less to describe, but float would misplace edges within them. */
#define CELL_SIZE 256

typedef struct {
    float before[CG_CHANNELS], change[CG_CHANNELS];
    float start, extent, padding[2];
} gpu_step_t;

typedef struct {
    float terms[CG_FRAME_TERMS];
    int32_t lists[4];
    int32_t x, y, padding[2];
} gpu_cell_t;

#define STEP_LENGTH CG_SCENE_LENGTH_OF (gpu_step_t)
#define CELL_LENGTH CG_SCENE_LENGTH_OF (gpu_cell_t)

/* Writes a list, and returns its end. */
static gpu_step_t *
write_list (gpu_step_t *to, const float base[CG_CHANNELS], const cg_step_t *steps, int n)
{
    *to = (gpu_step_t){ 0 };
    memcpy (to->before, base, sizeof to->before);
    for (int i = 0; i < n; i++, to++) {
        to[1] = (gpu_step_t){ .start = steps[i].start, .extent = steps[i].scale };
        for (int channel = 0; channel < CG_CHANNELS; channel++) {
            to[1].before[channel] = to->before[channel] + to->change[channel];
            to[1].change[channel] = steps[i].change[channel];
        }
    }
    return to + 1;
}

static void
write_steps (cg_scene_t *scene, const cg_steps_t *steps, int32_t lists[4])
{
    static const float nothing[CG_CHANNELS];
    lists[0] = cg_scene_length (scene);
    lists[1] = lists[0] + STEP_LENGTH * (1 + steps->n_slopes);
    lists[2] = lists[1] + STEP_LENGTH * (1 + steps->n_edges);
    lists[3] = lists[2] + STEP_LENGTH * (1 + steps->n_doubts);

    gpu_step_t *to = cg_scene_grow (scene, lists[3] - lists[0]);
    if (!to)
        return;
    to = write_list (to, steps->base, steps->slopes, steps->n_slopes);
    to = write_list (to, nothing, steps->edges, steps->n_edges);
    to = write_list (to, nothing, NULL, 0);
    for (int i = 0; i < steps->n_doubts; i++)
        to[i] = (gpu_step_t){ .start = steps->doubts[i].low, .extent = steps->doubts[i].high };
}

void
cg_gradient_pack (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    const cg_field_t *field = (const cg_field_t *) job;
    cg_scene_header_t *header = cg_scene_begin (scene, job, &area, CELL_SIZE);
    header->parameters[0] = cg_steps_min_sharpness (field);
    int32_t next_cell = cg_scene_length (scene);
    if (!cg_scene_grow (scene, CELL_LENGTH * header->columns * (cg_rect_height (area) / CELL_SIZE)))
        return;

    for (int y = area.y0; y < area.y1; y += CELL_SIZE)
        for (int x = area.x0; x < area.x1; x += CELL_SIZE, next_cell += CELL_LENGTH) {
            cg_frame_t frame;
            cg_steps_t steps;
            field->class->frame (field, (cg_rect_t){ x, y, x + CELL_SIZE, y + CELL_SIZE }, &frame);

            /* A cell with no lists is left to the CPU. */
            gpu_cell_t cell = { .x = frame.x - area.x0, .y = frame.y - area.y0 };
            memcpy (cell.terms, frame.terms, sizeof cell.terms);
            if (cg_steps_collect (&steps, field, &frame, CG_MAX_STEPS))
                write_steps (scene, &steps, cell.lists);
            memcpy (cg_scene_at (scene, next_cell), &cell, sizeof cell);
        }
}
