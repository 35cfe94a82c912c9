// Where a segment lies among the pixels, for the programs that place segments.

#include "sources/stroke/gpu.h"

const int STROKE = CG_GPU_BINS_END;

// Less than half a pixel by more than any rounding. Segments have a say only at pixels' centres.
const float TO_CENTER = 0.49;

// The first word of its record, as place_segment in src/sources/stroke/gpu.c makes it.
ivec4 place_start (uvec4 start, vec2 direction)
{
    float middle = cg_gpu_stroke_t (STROKE).sharpness == 1.0 ? 0.5 : 0.5 + CG_ALIASED_NUDGE;
    vec2 way = mat2 (cg_gpu_stroke_t (STROKE).from_pixels) * (middle - rest_of (start));
    return ivec4 (pixel_of (start), floatBitsToInt (way * mat2 (direction, -direction.y, direction.x)));
}

// The box round its reach. `frame` is its direction, length and reach.
ivec4 box_of_segment (uvec4 start, vec4 frame, ivec2 ends, vec2 skews)
{
    mat2 to_pixels = inverse (mat2 (cg_gpu_stroke_t (STROKE).from_pixels));
    vec2 along = to_pixels * frame.xy, across = to_pixels * vec2 (-frame.y, frame.x);
    float half_length = 0.5 * frame.z, reach = frame.w;
    vec2 center = rest_of (start) + half_length * along, size = min (abs (along) * half_length + reach, 1e8);

    // Between smooth ends it stops at the bisectors, so a short piece of a wide curve is a sliver.
    half_length += reach * max (abs (skews.x), abs (skews.y)) + CG_CUT_OVERLAP;
    if (ends == ivec2 (CG_END_SMOOTH) && cg_gpu_stroke_t (STROKE).is_for_cairo == 0)
        size = min (size, abs (along) * half_length + abs (across) * reach);
    return within_window (pixel_of (start).xyxy +
                          ivec4 (floor (center - size + TO_CENTER), ceil (center + size - TO_CENTER)));
}
