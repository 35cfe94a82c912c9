// Looking places up in ramp tables. src/gpu/table.c has the same layouts.

// A whole number of units, and the bits of a float that is added to them.
#define Split ivec2

const float PLACE_UNIT = 1.0 / 16777216.0;

// A table is one word, and then each segment's start and length, first colour and last.
const int SEGMENT_LENGTH = 3, FIRST_COLOR = 1, LAST_COLOR = 2;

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
};

Place locate (int table, Split origin, float offset)
{
    float period = floats_at (table).z;
    if (period > 0.0)
        offset -= period * floor ((difference (origin, Split (0), PLACE_UNIT) + offset) / period);

    int segment = table + 1;
    for (int n = ints_at (table).x; n > 1; n -= n / 2) {
        int middle = segment + n / 2 * SEGMENT_LENGTH;
        segment = difference (ints_at (middle).xy, origin, PLACE_UNIT) <= offset ? middle : segment;
    }
    return Place (segment, offset - difference (ints_at (segment).xy, origin, PLACE_UNIT),
                  floats_at (segment).z);
}

vec4 color_at (Place place)
{
    vec4 first = floats_at (place.segment + FIRST_COLOR);
    return first + (floats_at (place.segment + LAST_COLOR) - first) *
                       clamp (place.past / max (place.extent, 1e-30), 0.0, 1.0);
}

// What the edges on one side of a place add to its colour, when they are averaged over a window.
vec4 edges_beside (int table, Place place, float window, int side)
{
    int first = table + 1, last = first + (ints_at (table).x - 1) * SEGMENT_LENGTH;
    int segment = place.segment, near = side > 0 ? FIRST_COLOR : LAST_COLOR;
    float away = side > 0 ? place.extent - place.past : place.past;
    vec4 sum = vec4 (0.0);

    for (int i = 0; away < 0.5 * window; i++) {
        bool wraps = segment == (side > 0 ? last : first);
        if (wraps && floats_at (table).z == 0.0)
            break;
        if (i == MAX_WINDOW_SEGMENTS) {
            gave_up = true;
            break;
        }
        int next = wraps ? first + last - segment : segment + side * SEGMENT_LENGTH;
        sum += (floats_at (next + near) - floats_at (segment + FIRST_COLOR + LAST_COLOR - near)) *
               (0.5 - max (away, 0.0) / window);
        segment = next;
        away += floats_at (segment).z;
    }
    return sum;
}

// As cg_ramp_table_filter.
vec4 filter_table (int table, Split origin, float offset, float window)
{
    Place place = locate (table, origin, offset);
    vec4 color = color_at (place);
    if (ints_at (table).y == 0 || !(window > 0.0))
        return color;
    float period = floats_at (table).z;
    window = period > 0.0 ? min (window, period) : window;
    return color + edges_beside (table, place, window, -1) + edges_beside (table, place, window, 1);
}
