// The steps that cut a polyline's segments and join them, as src/path/joins.c does on the CPU. Its
// functions have the same names.

// A piece of the edge from `point` to `end`.
struct Piece {
    int point, end, index, n;
};

// How a segment ends. Only this and its overlap change once it is cut.
const int JOINED = 1, ROUGH = 2, WEDGE = 4, BLENDS = 8, HIDDEN = 16, NEAR_START = 32, NEAR_END = 64;

// Each segment has two words to work in: its direction, length and overlap, and its point, piece
// and state.
int shape_word_of (int item)
{
    return cg_gpu_bins_t (BINS).work + item;
}

int state_word_of (int item)
{
    return shape_word_of (item) + cg_gpu_bins_t (BINS).n_items;
}

vec2 direction_of (int item)
{
    return floats_at (shape_word_of (item)).xy;
}

float length_of (int item)
{
    return floats_at (shape_word_of (item)).z;
}

bool has_state (int item, int state)
{
    return item >= 0 && (ints_at (state_word_of (max (item, 0))).z & state) != 0;
}

void add_state (int item, int state)
{
    atomicOr (scene.words[state_word_of (item)].z, state);
}

Piece piece_of (int item)
{
    ivec4 state = ints_at (state_word_of (item)), edge = notes[edge_note_of (state.x)];
    return Piece (state.x, edge.y, state.y, max (edge.z, 1));
}

// The length that overlaps and walks are measured in, as cg_stroke_scale.
float scale ()
{
    return max (cg_gpu_polyline_t (POLYLINE).radius, cg_gpu_stroke_t (STROKE).pixel);
}

void cut_segment (int item)
{
    int counts = cg_gpu_bins_t (BINS).counts, point = 0;
    for (int n = cg_gpu_bins_t (BINS).n_points; n > 1; n -= n / 2) {
        int middle = point + n / 2;
        point = notes[counts + (middle >> 2)][middle & 3] <= item ? middle : point;
    }
    ivec4 edge = notes[edge_note_of (point)];
    bool is_shown = place_of (point) != GAP;
    vec2 way = is_shown ? way_between (place_of (point), place_of (edge.y)) : vec2 (0.0);
    float extent = length (way);
    scene.words[shape_word_of (item)] = floatBitsToInt (
        vec4 (extent > 0.0 ? way / extent : vec2 (1.0, 0.0), extent / float (max (edge.z, 1)), CG_LEAST_OVERLAP * scale ()));
    scene.words[state_word_of (item)] =
        ivec4 (point, edge.w + item - notes[counts + (point >> 2)][point & 3], is_shown ? 0 : HIDDEN, is_shown);
}

// Whether the next segment starts where this one ends, with no gap between.
bool meets_next (int item)
{
    if (item < 0 || item + 1 >= cg_gpu_bins_t (BINS).n_items || length_of (item + 1) == 0.0 ||
        ints_at (state_word_of (item)).w == 0)
        return false;
    Piece from = piece_of (item), to = piece_of (item + 1);
    return from.point == to.point ||
           (from.index == from.n - 1 && to.index == 0 && place_of (from.end) == place_of (to.point));
}

// The next segment's direction in this one's frame. Rounding must give a reversal no side.
vec2 turn_after (int item)
{
    vec2 from = direction_of (item), to = direction_of (item + 1);
    float sine = from.x * to.y - from.y * to.x;
    return vec2 (dot (from, to), abs (sine) < 2e-7 ? 0.0 : sine);
}

// The tangent of half a turn.
float skew_of (vec2 turn)
{
    return turn.x > 0.0 ? turn.y / (1.0 + turn.x) : turn.y == 0.0 ? 0.0 : (1.0 - turn.x) / turn.y;
}

// As is_smooth, but for the room that the join before it may take. Returns its skew, or -1.
float find_smooth_skew (int item, float radius, float reach)
{
    if (!meets_next (item) || length_of (item) == 0.0)
        return -1.0;
    vec2 turn = turn_after (item);
    float skew = abs (skew_of (turn));
    return turn.x > 0.0 && skew <= CG_MAX_SMOOTH_SKEW && radius * skew * skew <= 2.0 * CG_SMOOTH_STRAY &&
           skew * reach < min (length_of (item), length_of (item + 1)) ? skew : -1.0;
}

// Of two joins that have no room to be smooth together, the first is. So they alternate along a
// tight bend, and this counts back to where that starts.
bool is_smooth (int item)
{
    float radius = cg_gpu_polyline_t (POLYLINE).radius + cg_gpu_stroke_t (STROKE).outline;
    float reach = (radius + CG_PIXEL_FRINGE * cg_gpu_stroke_t (STROKE).pixel) / CG_MAX_SKEWED_SHARE;
    float skew = find_smooth_skew (item, radius, reach);
    for (int i = 0; i < MAX_WALK && skew >= 0.0; i++) {
        float before = find_smooth_skew (item - i - 1, radius, reach);
        if (before < 0.0 || (before + skew) * reach < length_of (item - i))
            return i % 2 == 0;
        skew = before;
    }
    return false;
}

void join_segment (int item)
{
    bool meets = meets_next (item);
    if (length_of (item) == 0.0 && (meets || cg_gpu_polyline_t (POLYLINE).cap != CG_END_ROUND_CAP))
        add_state (item, HIDDEN);
    else if (meets)
        add_state (item, is_smooth (item) ? JOINED : JOINED | ROUGH | WEDGE);
}

// The segment whose end lies between this one and its neighbour that way.
int join_towards (int item, int way)
{
    return min (item, item + way);
}

void keep_clear_of_end (int item, int way)
{
    float room = 0.0, radius = cg_gpu_polyline_t (POLYLINE).radius + cg_gpu_stroke_t (STROKE).outline;
    for (int i = 0; i < MAX_WALK && has_state (join_towards (item, way), JOINED); i++, item += way) {
        int from = join_towards (item, way);
        room += length_of (item);
        if (has_state (from, ROUGH) ||
            room >= CG_PIXEL_FRINGE * cg_gpu_stroke_t (STROKE).pixel + abs (skew_of (turn_after (from))) * radius)
            return;
        add_state (from, WEDGE);
    }
}

void flag_nearby (int item, int way, float extent, int state, int stop)
{
    for (int i = 0; i < MAX_WALK && extent > 0.0; i++, item += way) {
        add_state (item, state);
        extent -= length_of (item);
        if (!has_state (join_towards (item, way), JOINED) || has_state (join_towards (item, way), stop))
            return;
    }
}

float measure_leg (int item, int way, float enough)
{
    float extent = length_of (item);
    for (int i = 0; i < MAX_WALK && extent < enough && has_state (join_towards (item, way), JOINED) &&
                    turn_after (join_towards (item, way)).x > CG_LEG_COSINE; i++) {
        item += way;
        extent += length_of (item);
    }
    return extent;
}

// Positive floats are in the order of their bits.
void raise_overlap (int item, float overlap)
{
    atomicMax (scene.words[shape_word_of (item)].w, floatBitsToInt (overlap));
}

void widen_overlap (int from)
{
    float sine = 0.5 * length (direction_of (from) + direction_of (from + 1)), least = CG_LEAST_OVERLAP * scale ();
    float share = (sine - CG_BLUNTEST_REVERSAL) / (CG_SHARPEST_JOIN - CG_BLUNTEST_REVERSAL);
    float overlap = scale () * min (share, 1.0) * (1.0 / max (sine, CG_SHARPEST_JOIN) + CG_LAYER_FADE);
    if (overlap <= least)
        return;
    for (int side = 0; side < 2; side++)
        overlap = min (overlap, scale () + measure_leg (from + side, 2 * side - 1, overlap));
    raise_overlap (from, overlap);

    for (int side = 0; side < 2; side++) {
        int item = from + side, way = 2 * side - 1;
        flag_nearby (item, way, overlap + 2.0 * scale (), BLENDS, 0);
        float rest = overlap + scale ();
        for (int i = 0; i < MAX_WALK && has_state (join_towards (item, way), JOINED); i++, item += way) {
            rest -= length_of (item);
            if (rest <= least)
                break;
            raise_overlap (join_towards (item, way), min (rest, overlap));
        }
    }
}

// As surround_ends. What the walks write can only grow, so their order does not matter.
void surround_ends (int item)
{
    bool is_rough = has_state (item, ROUGH);
    if (has_state (item - 1, ROUGH) || !has_state (item - 1, JOINED))
        keep_clear_of_end (item, 1);
    if (is_rough || !has_state (item, JOINED))
        keep_clear_of_end (item, -1);
    for (int side = 0; side < 2 && is_rough; side++)
        flag_nearby (item + side, 2 * side - 1, (CG_LEAST_OVERLAP + 2.0) * scale (), BLENDS, ROUGH);
    for (int side = 0; side < 2; side++)
        if (!has_state (item - 1 + side, JOINED))
            flag_nearby (item, 1 - 2 * side, CG_PIXEL_FRINGE * cg_gpu_stroke_t (STROKE).pixel, side == 0 ? NEAR_START : NEAR_END, 0);
    if (is_rough && turn_after (item).x < 0.0)
        widen_overlap (item);
}
