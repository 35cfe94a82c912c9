/* A gradient's frames and steps, laid out as shaders/gradient.glsl reads them. */
#include "gpu/scene.h"
#include "job/steps.h"

#include <string.h>

/* Larger cells would cost less to describe, but float would misplace edges within them. */
#define CELL_SIZE 256

enum {
    CELLS,
    STEPS
};

typedef struct {
    float before[CG_CHANNELS], change[CG_CHANNELS];
    float start, extent, padding[2];
} gpu_step_t;

typedef struct {
    float terms[CG_FRAME_TERMS];
    int32_t lists[4];
    int32_t x, y, padding[2];
} gpu_cell_t;

static int32_t
append_step (cg_scene_t *scene, const gpu_step_t *step)
{
    cg_scene_append (scene, STEPS, step, sizeof *step);
    return (int32_t) (scene->inputs[STEPS]->len / sizeof *step - 1);
}

/* Returns where the list begins. */
static int32_t
append_list (cg_scene_t *scene, const float base[CG_CHANNELS], const cg_step_t *steps, int n)
{
    gpu_step_t step = { 0 };
    memcpy (step.before, base, sizeof step.before);
    int32_t first = append_step (scene, &step);

    for (int i = 0; i < n; i++) {
        for (int channel = 0; channel < CG_CHANNELS; channel++) {
            step.before[channel] += step.change[channel];
            step.change[channel] = steps[i].change[channel];
        }
        step.start = steps[i].start;
        step.extent = steps[i].scale;
        append_step (scene, &step);
    }
    return first;
}

static void
append_steps (cg_scene_t *scene, const cg_steps_t *steps, gpu_cell_t *cell)
{
    static const float nothing[CG_CHANNELS];
    cell->lists[0] = append_list (scene, steps->base, steps->slopes, steps->n_slopes);
    cell->lists[1] = append_list (scene, nothing, steps->edges, steps->n_edges);
    cell->lists[2] = append_list (scene, nothing, NULL, 0);
    cell->lists[3] = cell->lists[2] + 1 + steps->n_doubts;
    for (const cg_interval_t *doubt = steps->doubts; doubt < steps->doubts + steps->n_doubts;
         doubt++)
        append_step (scene, &(gpu_step_t){ .start = doubt->low, .extent = doubt->high });
}

void
cg_scene_describe_gradient (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene)
{
    const cg_field_t *field = (const cg_field_t *) job;
    cg_scene_header_t header = cg_scene_header (job, &area, CELL_SIZE);
    header.parameters[0] = cg_steps_min_sharpness (field);
    cg_scene_append (scene, CELLS, &header, sizeof header);
    append_step (scene, &(gpu_step_t){ 0 }); /* GL cannot bind an empty buffer. */

    for (int y = area.y0; y < area.y1; y += CELL_SIZE)
        for (int x = area.x0; x < area.x1; x += CELL_SIZE) {
            cg_frame_t frame;
            cg_steps_t steps;
            field->class->frame (field, (cg_rect_t){ x, y, x + CELL_SIZE, y + CELL_SIZE }, &frame);

            /* A cell with no lists is left to the CPU. */
            gpu_cell_t cell = { .x = frame.x - area.x0, .y = frame.y - area.y0 };
            memcpy (cell.terms, frame.terms, sizeof cell.terms);
            if (cg_steps_collect (&steps, field, &frame))
                append_steps (scene, &steps, &cell);
            cg_scene_append (scene, CELLS, &cell, sizeof cell);
        }
}
