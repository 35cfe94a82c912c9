// A gradient's colour from its cell's steps, as src/sources/gradient/steps.h defines them.
// src/sources/gradient/gpu.c has the same layouts.

// A shade function sees its clear pixels too.
#define FILLS_PLANE

const int CELL_SIZE = 256;

// A cell is a Frame, then where its slopes, edges and doubts begin and where those end, then the
// frame's own pixel. Each list begins with a step that changes nothing.
const int CELL_LENGTH = 7, LISTS = 5, ORIGIN = 6;

// A step is the sum of the earlier ones in its list, its own change, and then its start and its
// extent: a slope's scale or a doubt's end.
const int STEP_LENGTH = 3, BEFORE = 0, CHANGE = 1, PLACE = 2;

// The last step of a list that starts at or before t.
int find_step (int first, int end, float t)
{
    for (int n = (end - first) / STEP_LENGTH; n > 1; n -= n / 2) {
        int middle = first + n / 2 * STEP_LENGTH;
        first = floats_at (middle + PLACE).x <= t ? middle : first;
    }
    return first;
}

vec4 add_edges (vec4 color, int first, int end, Sample field)
{
    float sharpness = max (field.sharpness, scene.parameters.x), reach = 0.5 / sharpness;
    int edge = find_step (first, end, field.t - reach);
    color += floats_at (edge + BEFORE) + floats_at (edge + CHANGE);
    for (edge += STEP_LENGTH; edge < end; edge += STEP_LENGTH) {
        float share = (field.t - floats_at (edge + PLACE).x) * sharpness + 0.5;
        if (share <= 0.0)
            break;
        color += floats_at (edge + CHANGE) * min (share, 1.0);
    }
    return color;
}

vec4 pixel_color (ivec2 position)
{
    ivec2 index = position / CELL_SIZE;
    int cell = HEADER_LENGTH + (index.y * scene.columns + index.x) * CELL_LENGTH;
    ivec4 lists = ints_at (cell + LISTS);
    if (lists.x == lists.w)
        return UNDECIDED;

    Frame frame = Frame (vec4[] (floats_at (cell), floats_at (cell + 1), floats_at (cell + 2),
                                 floats_at (cell + 3), floats_at (cell + 4)));
    Sample field = sample_field (frame, vec2 (position - ints_at (cell + ORIGIN).xy));
    if (field.state == CLEAR)
        return vec4 (0.0);
    int doubt = find_step (lists.z, lists.w, field.t);
    if (field.state == IN_DOUBT || (doubt > lists.z && field.t <= floats_at (doubt + PLACE).y))
        return UNDECIDED;

    int slope = find_step (lists.x, lists.y, field.t);
    vec2 place = floats_at (slope + PLACE).xy;
    vec4 color = floats_at (slope + BEFORE) +
                 floats_at (slope + CHANGE) * clamp ((field.t - place.x) * place.y, 0.0, 1.0);
    return lists.z - lists.y > STEP_LENGTH ? add_edges (color, lists.y, lists.z, field) : color;
}
