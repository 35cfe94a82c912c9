// Places each segment among the pixels, as place_segment in src/sources/stroke/gpu.c does.

#include "sources/stroke/gpu.h"

const int STROKE = CG_GPU_BINS_END;

// Less than half a pixel by more than any rounding. Segments have a say only at pixels' centres.
const float TO_CENTER = 0.49;

FIRST_ARRAY Segments { ivec4 words[]; } segments;

// Half the size of the box round a segment's reach. `along` and `across` are its axes in pixels.
vec2 half_size (int record, vec2 along, vec2 across)
{
    float half_length = 0.5 * cg_gpu_stroke_segment_t (record).length;
    float reach = cg_gpu_stroke_segment_t (record).reach;
    vec2 size = abs (along) * half_length + reach;

    // Between smooth ends it stops at the bisectors, so a short piece of a wide curve is a sliver.
    vec2 skews = abs (cg_gpu_stroke_segment_t (record).skews);
    half_length += reach * max (skews.x, skews.y) + CG_CUT_OVERLAP;
    if (cg_gpu_stroke_segment_t (record).ends == ivec2 (CG_END_SMOOTH) && cg_gpu_stroke_t (STROKE).is_for_cairo == 0)
        size = min (size, abs (along) * half_length + abs (across) * reach);
    return min (size, 1e8);
}

// Even a segment out of view gets its record, since it may lie between two that are in view.
ivec4 place_item (int item)
{
    int n_words = cg_gpu_bins_t (BINS).record_length, first = item * n_words, record = next_word++;
    for (int i = 1; i < n_words; i++)
        put (segments.words[first + i]);

    uvec4 start = place_point (uvec4 (segments.words[first]), 24);
    mat2 from_pixels = mat2 (cg_gpu_stroke_t (STROKE).from_pixels), to_pixels = inverse (from_pixels);
    vec2 direction = cg_gpu_stroke_segment_t (record).direction, normal = vec2 (-direction.y, direction.x);
    float middle = cg_gpu_stroke_t (STROKE).sharpness == 1.0 ? 0.5 : 0.5 + CG_ALIASED_NUDGE;
    vec2 offset = (from_pixels * (middle - rest_of (start))) * mat2 (direction, normal);
    scene.words[record] = ivec4 (pixel_of (start), floatBitsToInt (offset));

    vec2 along = to_pixels * direction, size = half_size (record, along, to_pixels * normal);
    vec2 center = rest_of (start) + 0.5 * cg_gpu_stroke_segment_t (record).length * along;
    return within_window (pixel_of (start).xyxy +
                          ivec4 (floor (center - size + TO_CENTER), ceil (center + size - TO_CENTER)));
}
