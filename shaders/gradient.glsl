// A gradient's colour from its cell's steps, as src/job/steps.h defines them.
// src/gpu/gradient.c has the same layouts.

const int CELL_SIZE = 256;

struct Step {
    vec4 before; // The sum of the earlier steps in its list.
    vec4 change;
    float start;
    float extent; // A slope's scale, or a doubt's end.
};

// Its lists lie one after the other. Each begins with a step that changes nothing.
struct Cell {
    Frame frame;
    ivec4 lists; // Where the slopes, edges and doubts begin, and where those end.
    ivec2 origin;
};

layout (std430, binding = 2) readonly buffer Cells {
    Scene scene;
    Cell cells[];
};
layout (std430, binding = 3) readonly buffer Steps { Step steps[]; };

// The last step of a list that starts at or before t.
int find_step (int first, int end, float t)
{
    for (int n = end - first; n > 1; n -= n / 2)
        first += steps[first + n / 2].start <= t ? n / 2 : 0;
    return first;
}

vec4 add_edges (vec4 color, int first, int end, Sample field)
{
    float sharpness = max (field.sharpness, scene.parameters.x), reach = 0.5 / sharpness;
    int i = find_step (first, end, field.t - reach);
    color += steps[i].before + steps[i].change;
    for (i++; i < end && steps[i].start < field.t + reach; i++)
        color += steps[i].change * clamp ((field.t - steps[i].start) * sharpness + 0.5, 0.0, 1.0);
    return color;
}

vec4 pixel_color (ivec2 position)
{
    Cell cell = cells[position.y / CELL_SIZE * scene.columns + position.x / CELL_SIZE];
    ivec4 lists = cell.lists;
    if (lists.x == lists.w)
        return UNDECIDED;

    Sample field = sample_field (cell.frame, vec2 (position - cell.origin));
    int doubt = find_step (lists.z, lists.w, field.t);
    if (!field.is_decided || (doubt > lists.z && field.t <= steps[doubt].extent))
        return UNDECIDED;

    Step slope = steps[find_step (lists.x, lists.y, field.t)];
    vec4 color = slope.before + slope.change * clamp ((field.t - slope.start) * slope.extent, 0.0, 1.0);
    return lists.z - lists.y > 1 ? add_edges (color, lists.y, lists.z, field) : color;
}
