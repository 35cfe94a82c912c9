// Turns each marker into a cg_gpu_marker_t.

#include "sources/markers/gpu.h"

const int MARKERS = CG_GPU_BINS_END;

FIRST_ARRAY Points { uvec4 points[]; };
SECOND_ARRAY Styles { ivec4 styles[]; }; // Of cg_gpu_marker_style_t.

ivec4 place_item (int item)
{
    // Rounded as a stamp is, so that it does not matter which side has sorted the markers.
    const float STEPS = float (CG_STAMP_STEPS);
    ivec4 style = styles[item];
    float reach = cg_gpu_markers_t (MARKERS).greatest_reach * intBitsToFloat (style.x);
    reach = floor (reach * STEPS + 0.5) / STEPS;
    uvec4 place = place_point (points[item], findLSB (CG_STAMP_STEPS));

    vec4 edges = rest_of (place).xyxy + reach * cg_gpu_markers_t (MARKERS).box +
                 cg_gpu_markers_t (MARKERS).rim_box;
    ivec4 box = within_window (pixel_of (place).xyxy + ivec4 (floor (edges.xy), ceil (edges.zw)));
    if (is_gap (points[item]) || reach == 0.0 || is_empty (box))
        return ivec4 (0);

    // As cg_marker_detail.
    int detail = (findMSB (int (ceil (reach)) - 1) + 2) >> 1;
    put (ivec4 (pixel_of (place), floatBitsToInt (rest_of (place))));
    put (ivec4 (floatBitsToInt (reach), min (detail, cg_gpu_markers_t (MARKERS).last_detail),
                style.zw));
    return box;
}

void main ()
{
    place_items ();
}
