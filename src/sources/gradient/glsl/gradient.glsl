// A gradient's colour from its cell's steps, as src/sources/gradient/steps.h defines them.

// A shade function sees its clear pixels too.
#define FILLS_PLANE

const int CELL_LENGTH = CG_SCENE_LENGTH_OF (cg_gpu_cell_t);
const int STEP_LENGTH = CG_SCENE_LENGTH_OF (cg_gpu_step_t);

// The last step of a list that starts at or before t.
int find_step (int first, int end, float t)
{
    for (int n = (end - first) / STEP_LENGTH; n > 1; n -= n / 2) {
        int middle = first + n / 2 * STEP_LENGTH;
        first = cg_gpu_step_t (middle).start <= t ? middle : first;
    }
    return first;
}

vec4 add_edges (vec4 color, int first, int end, Sample field)
{
    float sharpness = max (field.sharpness, cg_scene_header_t (HEADER).parameters[0]);
    float reach = 0.5 / sharpness;
    int edge = find_step (first, end, field.t - reach);
    color += cg_gpu_step_t (edge).before + cg_gpu_step_t (edge).change;
    for (edge += STEP_LENGTH; edge < end; edge += STEP_LENGTH) {
        float share = (field.t - cg_gpu_step_t (edge).start) * sharpness + 0.5;
        if (share <= 0.0)
            break;
        color += cg_gpu_step_t (edge).change * min (share, 1.0);
    }
    return color;
}

vec4 pixel_color (ivec2 position)
{
    ivec2 index = position / CG_GPU_CELL_SIZE;
    int columns = cg_scene_header_t (HEADER).columns;
    int cell = HEADER_LENGTH + (index.y * columns + index.x) * CELL_LENGTH;
    int slopes = cg_gpu_cell_t (cell).slopes, edges = cg_gpu_cell_t (cell).edges;
    int doubts = cg_gpu_cell_t (cell).doubts, end = cg_gpu_cell_t (cell).end;
    if (slopes == end)
        return UNDECIDED;

    Sample field = sample_field (cell, vec2 (position - cg_gpu_cell_t (cell).origin));
    if (field.state == CLEAR)
        return vec4 (0.0);
    int doubt = find_step (doubts, end, field.t);
    if (field.state == IN_DOUBT || (doubt > doubts && field.t <= cg_gpu_step_t (doubt).extent))
        return UNDECIDED;

    int slope = find_step (slopes, edges, field.t);
    float share = (field.t - cg_gpu_step_t (slope).start) * cg_gpu_step_t (slope).extent;
    vec4 color = cg_gpu_step_t (slope).before + cg_gpu_step_t (slope).change * clamp (share, 0.0, 1.0);
    return doubts - edges > STEP_LENGTH ? add_edges (color, edges, doubts, field) : color;
}
