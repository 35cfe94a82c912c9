// Looking places up in ramp tables.

#include "gpu/table.h"

// A cg_split_t: a whole number of units, and the bits of a float that is added to them.
#define Split ivec2

const float PLACE_UNIT = 1.0 / float (CG_PLACE_STEPS);

const int TABLE_LENGTH = CG_SCENE_LENGTH_OF (cg_gpu_table_t);
const int SEGMENT_LENGTH = CG_SCENE_LENGTH_OF (cg_gpu_segment_t);

// A window that spans more segments than this is left to the CPU.
const int MAX_WINDOW_SEGMENTS = 16;

// Set by whatever meets more work than one pixel should have.
bool gave_up;

float difference (Split a, Split b, float unit)
{
    return float (a.x - b.x) * unit + (intBitsToFloat (a.y) - intBitsToFloat (b.y));
}

struct Place {
    int segment;
    float past, extent; // From the segment's start: to the place, and to its end.
    float ahead;        // extent - past, with all of its precision when it is small.
};

Place locate (int table, Split origin, float offset)
{
    float period = cg_gpu_table_t (table).period;
    if (period > 0.0)
        offset -= period * floor ((difference (origin, Split (0), PLACE_UNIT) + offset) / period);

    int segment = table + TABLE_LENGTH;
    int last = segment + (cg_gpu_table_t (table).n_segments - 1) * SEGMENT_LENGTH;
    for (int n = cg_gpu_table_t (table).n_segments; n > 1; n -= n / 2) {
        int middle = segment + n / 2 * SEGMENT_LENGTH;
        float start = difference (cg_gpu_segment_t (middle).start, origin, PLACE_UNIT);
        segment = start <= offset ? middle : segment;
    }
    float start = difference (cg_gpu_segment_t (segment).start, origin, PLACE_UNIT);
    float extent = cg_gpu_segment_t (segment).length;
    int next = min (segment + SEGMENT_LENGTH, last);
    float end = segment == last ? start + extent
                                : difference (cg_gpu_segment_t (next).start, origin, PLACE_UNIT);
    return Place (segment, offset - start, extent, end - offset);
}

vec4 color_at (Place place)
{
    vec4 first = cg_gpu_segment_t (place.segment).first;
    return first + (cg_gpu_segment_t (place.segment).last - first) *
                       clamp (place.past / max (place.extent, 1e-30), 0.0, 1.0);
}

// What the edges on one side of a place add to its colour, when they are averaged over a window.
vec4 edges_beside (int table, Place place, float window, int side)
{
    int first = table + TABLE_LENGTH, last = first + (cg_gpu_table_t (table).n_segments - 1) * SEGMENT_LENGTH;
    int segment = place.segment;
    float away = side > 0 ? place.ahead : place.past;
    vec4 sum = vec4 (0.0);

    for (int i = 0; away < 0.5 * window; i++) {
        bool wraps = segment == (side > 0 ? last : first);
        if (wraps && cg_gpu_table_t (table).period == 0.0)
            break;
        if (i == MAX_WINDOW_SEGMENTS) {
            gave_up = true;
            break;
        }
        int next = wraps ? first + last - segment : segment + side * SEGMENT_LENGTH;
        int before = side > 0 ? segment : next, after = side > 0 ? next : segment;
        vec4 jump = cg_gpu_segment_t (after).first - cg_gpu_segment_t (before).last;
        sum += float (side) * jump * (0.5 - max (away, 0.0) / window);
        segment = next;
        away += cg_gpu_segment_t (segment).length;
    }
    return sum;
}

// As cg_ramp_table_filter.
vec4 filter_table (int table, Split origin, float offset, float window)
{
    Place place = locate (table, origin, offset);
    vec4 color = color_at (place);
    if (cg_gpu_table_t (table).has_edges == 0 || !(window > 0.0))
        return color;
    float period = cg_gpu_table_t (table).period;
    window = period > 0.0 ? min (window, period) : window;
    return color + edges_beside (table, place, window, -1) + edges_beside (table, place, window, 1);
}
