// The steps that go through a polyline's points, as src/path/measure.c does on the CPU. They merge
// its short edges, and count the segments that each edge has in view.

#include "path/thresholds.h"
#include "sources/stroke/polyline.h"

FIRST_ARRAY Points { uvec4 points[]; };
SECOND_ARRAY Styles { ivec4 styles[]; }; // Colours, or cg_gpu_point_value_t.
THIRD_ARRAY Notes { ivec4 notes[]; };

const int POLYLINE = STROKE + CG_SCENE_LENGTH_OF (cg_gpu_stroke_t);

// No walk along the line goes further. Where one would, a pixel has more segments than the shader
// takes on, and is left to the CPU.
const int MAX_WALK = 1024;

// A place that no point has.
const uvec4 GAP = uvec4 (0x80000000u);

uvec4 place_of (int point)
{
    int last = cg_gpu_bins_t (BINS).n_points - 1;
    return point < 0 || point > last ? GAP : uvec4 (notes[cg_gpu_bins_t (BINS).notes + clamp (point, 0, last)]);
}

// Where a point's second note lies. It holds whether the point may be dropped, the point at which its
// edge ends, how many pieces that is cut into, and the first of them that is in view.
int edge_note_of (int point)
{
    return cg_gpu_bins_t (BINS).notes + cg_gpu_bins_t (BINS).n_points + point;
}

vec2 pixels_between (uvec4 from, uvec4 to)
{
    return vec2 (subtract (to.xy, from.xy), subtract (to.zw, from.zw));
}

// In pen space.
vec2 way_between (uvec4 from, uvec4 to)
{
    return mat2 (cg_gpu_stroke_t (STROKE).from_pixels) * pixels_between (from, to);
}

bool has_no_value (int point)
{
    return cg_gpu_stroke_t (STROKE).has_colors == 0 && styles[point].w != 0;
}

// The change of value between two points, in whole units of a cg_split_t and a rest.
void find_change (int from, int to, out int whole, out float rest)
{
    ivec4 a = styles[from], b = styles[to];
    int periods = b.z - a.z, near_periods = clamp (periods, -32, 32);
    whole = b.x - a.x + near_periods * cg_gpu_polyline_t (POLYLINE).period * CG_PLACE_STEPS;
    rest = intBitsToFloat (b.y) - intBitsToFloat (a.y) + float (periods - near_periods);
}

float change_between (int from, int to)
{
    int whole;
    float rest;
    find_change (from, to, whole, rest);
    return float (whole) / float (CG_PLACE_STEPS) + rest;
}

void note_place (int point)
{
    bool is_hidden = has_no_value (point) && cg_gpu_stroke_t (STROKE).nan_color == vec4 (0.0);
    scene.words[cg_gpu_bins_t (BINS).notes + point] =
        ivec4 (is_gap (points[point]) || is_hidden ? GAP : place_point (points[point], 31));
}

// As is_gentle. An edge of no length goes on in the direction of the one before it.
bool turns_gently (int point)
{
    uvec4 at = place_of (point), before = place_of (point - 1), after = place_of (point + 1);
    if (at == GAP || before == GAP || after == GAP)
        return false;
    for (int i = 2; i < MAX_WALK && before == at && after != at; i++)
        before = place_of (point - i);
    return after == at || before == GAP ||
           (before != at && dot (normalize (way_between (before, at)), normalize (way_between (at, after))) > CG_GENTLE_COSINE);
}

// As merge_short_edges.
void note_if_droppable (int point)
{
    bool may_drop = cg_gpu_stroke_t (STROKE).has_colors == 0 && point % CG_MERGE_SPAN != 0 &&
                    length (way_between (place_of (point), place_of (point + 1))) < CG_SHORT_EDGE;
    for (int i = -1; i <= 1 && may_drop; i++)
        may_drop = turns_gently (point + i);
    scene.words[edge_note_of (point)] = ivec4 (may_drop, 0, 0, 0);
}

// The shares of an edge between which it can have a say in the window, as visible_part.
vec2 find_visible_part (uvec4 from, vec2 way)
{
    ivec4 window = cg_gpu_bins_t (BINS).window - pixel_of (from).xyxy;
    float margin = cg_gpu_polyline_t (POLYLINE).margin + 1e-6 * length (way);
    vec2 pace = 1.0 / mix (way, vec2 (1e-20), equal (way, vec2 (0.0)));
    vec2 a = (vec2 (window.xy) - margin) * pace, b = (vec2 (window.zw) + margin) * pace;
    vec2 low = min (a, b), high = max (a, b);
    return vec2 (max (max (low.x, low.y), 0.0), min (min (high.x, high.y), 1.0));
}

// A gap is an item too, so that it parts the segments round it. So is an edge of no length that
// starts a contour, which may turn out to be a dot.
void count_pieces (int point, int end)
{
    uvec4 from = place_of (point), to = place_of (end);
    bool follows_gap = place_of (point - 1) == GAP;
    int count = int (from == GAP && !follows_gap);
    if (from != GAP && to != GAP && (from != to || follows_gap)) {
        vec2 way = pixels_between (from, to), part = find_visible_part (from, way);
        float n = ceil (max (max (length (way_between (from, to)) / CG_MAX_SEGMENT_LENGTH,
                                  min (abs (way.x), abs (way.y)) / float (CG_MAX_SLANT)), 1.0));
        ivec2 pieces = ivec2 (min (clamp (part, 0.0, 1.0) * n, n - 1.0));
        count = part.x <= part.y ? pieces.y - pieces.x + 1 : 0;
        scene.words[edge_note_of (point)].yzw = ivec3 (end, n, pieces.x);
    }
    set_count (point, count);
}

// Goes from a point that must be kept to the next such, as try_dropping does. The detour is summed
// in a form that subtracts no near lengths: a + b - |A + B| = a b |A / a - B / b|² / (a + b + |A + B|).
void merge_edges (int kept)
{
    if (scene.words[edge_note_of (kept)].x != 0)
        return;
    int point = kept + 1, n = cg_gpu_bins_t (BINS).n_points;
    float detour = 0.0, stray = 0.0;
    for (; point < n && scene.words[edge_note_of (point)].x != 0; point++) {
        uvec4 start = place_of (kept), middle = place_of (point), end = place_of (point + 1);
        vec2 chord = way_between (start, middle), edge = way_between (middle, end);
        float a = length (chord), b = length (edge), both = length (chord + edge);
        vec2 bend = min (a, b) > 0.0 ? chord / a - edge / b : vec2 (0.0);
        float share = (a + detour) / max (a + detour + b, 1e-30);
        detour += a * b * dot (bend, bend) / max (a + b + both, 1e-30);
        if (cg_gpu_polyline_t (POLYLINE).is_by_distance == 0)
            stray += has_no_value (kept) || has_no_value (point) || has_no_value (point + 1)
                         ? 1.0 : abs (share * change_between (kept, point + 1) - change_between (kept, point));

        if (both * detour <= 2.0 * CG_MERGE_STRAY * CG_MERGE_STRAY && detour <= CG_MERGE_STRAY &&
            start != end && stray <= CG_MERGE_VALUE_STRAY) {
            set_count (point, 0);
        } else {
            count_pieces (kept, point);
            kept = point;
            detour = stray = 0.0;
        }
    }
    count_pieces (kept, point);
}
