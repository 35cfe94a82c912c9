// One link of a stroke as a pixel sees it. src/sources/stroke/chain.h has the definitions and constants,
// and src/sources/stroke/gpu.c the layouts.

const float NEAR = 6.0, FAR = 9.0, FRINGE = 1.5, MIN_COVERAGE = 1e-3, OVERLAP = 0.01;
const int ROUND_START = 1, FLAT_START = 2, FLAT_END = 4, MITER = 8, BEVEL = 16, SEAM = 32,
          GHOST = 64;

// Stands for infinity, which GLSL ES need not have.
const float HUGE = 1e30;

const int LINK_LENGTH = 7, SHAPE = 1, TRAVEL = 2, ARC = 3, TURN = 4, KEY = 5, TANGENTS = 6;

struct Pen {
    mat2 from_pixels;
    float radius, blur, reach, cap_length;
    bool antialias;
} pen;

struct Sight {
    int link; // Its place in the scene.
    vec2 direction;
    float extent, reach2;
    float u, v;   // Forward from its start, and to its right.
    float beyond; // Past its nearer end, or 0 beside it.
    float distance2;
};

Sight sight_from (int link, ivec2 position)
{
    ivec4 start = ints_at (link);
    vec4 shape = floats_at (link + SHAPE);
    vec2 offset = pen.from_pixels * vec2 (position - start.xy);
    vec2 at = intBitsToFloat (start.zw) +
              vec2 (dot (offset, shape.xy), shape.x * offset.y - shape.y * offset.x);
    float beyond = at.x - clamp (at.x, 0.0, shape.z);
    return Sight (link, shape.xy, shape.z, shape.w, at.x, at.y, beyond,
                  beyond * beyond + at.y * at.y);
}

bool has_flag (Sight at, int flag)
{
    return (ints_at (at.link + ARC).w & flag) != 0;
}

vec2 right_of (Sight at)
{
    return vec2 (-at.direction.y, at.direction.x);
}

float pixel_size (vec2 direction)
{
    return length (direction * pen.from_pixels);
}

bool is_in_wedge (Sight at)
{
    return at.beyond > 0.0 && dot (vec2 (at.beyond, at.v), floats_at (at.link + TURN).xy) <= OVERLAP;
}

float miter_distance (Sight at)
{
    vec2 next = floats_at (at.link + TURN).xy;
    return max (abs (at.v), abs (at.v * next.x - at.beyond * next.y));
}

// The direction halfway through the turn at the link's end.
vec2 half_turn (Sight at)
{
    vec2 next = floats_at (at.link + TURN).xy;
    return normalize (next.x > 0.0 ? vec2 (1.0 + next.x, next.y)
                                   : vec2 (abs (next.y), next.y < 0.0 ? next.x - 1.0 : 1.0 - next.x));
}

// How many pixels inside the link's outline the pixel's centre is.
float depth_in (Sight at)
{
    float along = pixel_size (at.direction), across = pixel_size (right_of (at));
    float depth = (pen.radius - abs (at.v)) / across;
    if (abs (at.beyond) > OVERLAP && !has_flag (at, at.beyond < 0.0 ? FLAT_START : FLAT_END)) {
        if (at.beyond < 0.0 ? !has_flag (at, ROUND_START) : !is_in_wedge (at))
            return -HUGE;
        float away = sqrt (at.distance2);
        depth = (pen.radius - away) * away / length (vec2 (at.beyond * along, at.v * across));
        if (at.beyond > 0.0 && has_flag (at, MITER))
            depth = (pen.radius - miter_distance (at)) / across;
        if (at.beyond > 0.0 && has_flag (at, BEVEL)) {
            vec2 middle = half_turn (at);
            float outwards = at.beyond * abs (middle.y) - at.v * middle.x * sign (middle.y);
            depth = min (depth, (pen.radius * middle.x - outwards) / along);
        }
    }
    if (has_flag (at, FLAT_START))
        depth = min (depth, (at.u + pen.cap_length) / along);
    if (has_flag (at, FLAT_END))
        depth = min (depth, (at.extent + pen.cap_length - at.u) / along);
    if (has_flag (at, SEAM))
        depth = min (depth, dot (vec2 (at.extent - at.u, -at.v), half_turn (at)) / along);
    return depth;
}

float coverage_by (Sight at, bool is_loose)
{
    if (at.distance2 >= at.reach2 || at.distance2 >= floats_at (at.link + ARC).z)
        return 0.0;
    if (is_loose)
        return 1.0;
    float depth = has_flag (at, GHOST) ? -HUGE : depth_in (at);
    float coverage = pen.antialias ? min (depth + 0.5, 1.0) : float (depth >= 0.0);
    return depth > -FRINGE ? max (coverage, MIN_COVERAGE) : 0.0;
}
