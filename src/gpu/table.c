#include "gpu/table.h"

#include <math.h>

/* Whole parts of places this far apart still differ by less than 2³¹. */
#define MAX_WHOLE_PLACE 60

cg_split_t
cg_split_number (double t)
{
    int32_t whole = (int32_t) (CLAMP (t, -MAX_WHOLE_PLACE, MAX_WHOLE_PLACE) * CG_PLACE_STEPS);
    return (cg_split_t){ (uint32_t) whole, (float) (t - (double) whole / CG_PLACE_STEPS) };
}

cg_split_t
cg_split_place (const cg_ramp_table_t *table, double t)
{
    if (table->period > 0 && !(t >= 0 && t <= table->period))
        t -= table->period * floor (t / table->period);
    return cg_split_number (t);
}

int32_t
cg_scene_add_table (cg_scene_t *scene, const cg_ramp_table_t *table)
{
    if (!table)
        return 0;
    int32_t place = cg_scene_length (scene), n = (int32_t) table->n_segments;
    cg_gpu_table_t *head = cg_scene_grow (scene, 1 + n * CG_SCENE_LENGTH_OF (cg_gpu_segment_t));
    if (!head)
        return 0;
    *head = (cg_gpu_table_t){ n, table->has_edges, (float) table->period, 0 };

    cg_gpu_segment_t *to = cg_scene_at (scene, place + 1);
    for (const cg_segment_t *from = table->segments; from < table->segments + n; from++, to++) {
        *to = (cg_gpu_segment_t){ .start = cg_split_place (table, from->start),
                                  .length = (float) (from[1].start - from->start) };
        for (int channel = 0; channel < CG_CHANNELS; channel++) {
            to->first[channel] = (float) from->first.channel[channel];
            to->last[channel] = (float) from->last.channel[channel];
        }
    }
    return place;
}
