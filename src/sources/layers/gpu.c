#include "sources/layers/gpu.h"

#include "gpu/scene.h"

/* llvmpipe ends an invocation's loops after 65,535 rounds in all, and drivers end long dispatches.
 * A cell goes to the CPU if one sample of its layers would take more rounds than this. */
#define MAX_ROUNDS 400

static int32_t
add_words (cg_scene_t *scene, const void *data, size_t size)
{
    int32_t place = cg_scene_length (scene);
    void *to = cg_scene_grow (scene, (int32_t) (size / CG_SCENE_WORD));
    if (to && size > 0)
        memcpy (to, data, size);
    return place;
}

static cg_gpu_anchors_t
add_cell (cg_scene_t *scene, const cg_layers_job_t *job, int x, int y)
{
    cg_layer_anchor_t anchors[CG_MAX_LAYERS];
    int n = cg_layers_anchor (job, x, y, anchors);
    guint rounds = 0;
    for (int i = 0; i < n; i++)
        rounds += 3 + g_bit_storage (job->layers[anchors[i].layer].n_segments);
    if (n < 0 || rounds > MAX_ROUNDS)
        return (cg_gpu_anchors_t){ .n = -1 };
    return (cg_gpu_anchors_t){ .first = add_words (scene, anchors, n * sizeof *anchors), .n = n };
}

void
cg_layers_pack (const cg_job_t *base, cg_rect_t area, cg_scene_t *scene)
{
    const cg_layers_job_t *job = (const cg_layers_job_t *) base;
    int columns = cg_scene_begin (scene, base, &area, CG_LAYER_CELL_SIZE)->columns;
    int32_t stack_place = cg_scene_length (scene);
    int32_t list = stack_place + CG_SCENE_LENGTH_OF (cg_gpu_stack_t);
    if (!cg_scene_grow (scene, list - stack_place +
                                   columns * (cg_rect_height (area) / CG_LAYER_CELL_SIZE)))
        return;

    cg_gpu_stack_t stack = { .antialias = base->antialias, .opacity = (float) job->stack->opacity };
    memcpy (stack.color, job->color, sizeof stack.color);
    stack.layers = add_words (scene, job->layers, job->stack->n * sizeof *job->layers);
    stack.segments = add_words (scene, job->segments, job->n_segments * sizeof *job->segments);
    memcpy (cg_scene_at (scene, stack_place), &stack, sizeof stack);

    for (int y = area.y0; y < area.y1; y += CG_LAYER_CELL_SIZE)
        for (int x = area.x0; x < area.x1; x += CG_LAYER_CELL_SIZE) {
            cg_gpu_anchors_t anchors = add_cell (scene, job, x, y);
            memcpy (cg_scene_at (scene, list++), &anchors, sizeof anchors);
        }
}
