// A stroke's colour and coverage, as src/sources/stroke/definition.h defines them.

#define SHADES_ITSELF
#define IS_PATCHY
#define IS_LONG

// A pixel that takes more turns of loops than this is left to the CPU, whose search is narrower.
const int MAX_TURNS = 4000, TURNS_PER_FOOT = 40;

// A foot, or a layer so far.
struct Layer {
    Coverage coverage;
    float weight;
    int segment; // Of its earliest foot, or -1 for none.
    int origin;  // The place in the scene of the segment from whose start `along` counts.
    vec2 along;  // A place in the ramp, and a distance in user units.
    vec4 color;  // With colours. Otherwise its red is 1 where the value is missing.
    vec2 across; // The distance from the line, and the offset to its right, in radii.
    vec2 windows;
    float separation;
    float angle; // That the line has turned since the nearest of its feet.
};

// The closed layers.
vec4 stack_sum;
Coverage stack_coverage;
int stack_seam;

float weigh (float radius, float away)
{
    float fringe = max (CG_BLEND_FRINGE * radius, CG_PIXEL_FRINGE * cg_gpu_stroke_t (STROKE).pixel);
    return max (radius + fringe - away, 0.0);
}

// From the start of one segment to that of another, both given by their places in the scene.
vec2 way_along (int from, int to)
{
    int table = cg_gpu_stroke_t (STROKE).along;
    int periods = cg_gpu_stroke_segment_t (to).periods - cg_gpu_stroke_segment_t (from).periods;
    return vec2 (difference (cg_gpu_stroke_segment_t (to).place, cg_gpu_stroke_segment_t (from).place, PLACE_UNIT) +
                     (table == 0 ? 0.0 : float (periods) * cg_gpu_table_t (table).period),
                 cg_gpu_stroke_segment_t (to).distance - cg_gpu_stroke_segment_t (from).distance);
}

// A foot with only its values, at a share of a segment's length.
Layer place_on (int index, Sight at, float share)
{
    int colors = at.place + CG_SCENE_LENGTH_OF (cg_gpu_stroke_segment_t);
    vec2 change = vec2 (cg_gpu_stroke_segment_t (at.place).change,
                        at.extent * cg_gpu_stroke_segment_t (at.place).pace);
    vec4 color = vec4 (has_flag (at, CG_SEGMENT_NO_VALUE));
    if (cg_gpu_stroke_t (STROKE).has_colors != 0)
        color = mix (floats_at (colors), floats_at (colors + 1), share);
    return Layer (EMPTY, 0.0, index, at.place, share * change, color, vec2 (0.0), vec2 (0.0), 1.0, 0.0);
}

// The foot, without its coverage. Where there is none, the segment's nearest point stands in.
Layer find_foot (int index, Sight at, out bool has_foot)
{
    vec2 skews = cg_gpu_stroke_segment_t (at.place).skews, turn = cg_gpu_stroke_segment_t (at.place).turn;
    vec4 headings = cg_gpu_stroke_segment_t (at.place).headings;
    float u = at.u.x, v = at.v.x, taper = cg_gpu_stroke_segment_t (at.place).taper;
    float lean = taper * max (abs (v), 1e-3), beyond = u - at.extent;
    float before = u + (at.ends.x == CG_END_SMOOTH ? -skews.x * v : is_join (at.ends.x) ? lean : 0.0);
    float after = -beyond - (at.ends.y == CG_END_SMOOTH ? skews.y * v : is_join (at.ends.y) ? lean : 0.0);
    before = max (before, 0.0);
    after = max (after, 0.0);

    float radius = at.radii.x + cg_gpu_stroke_segment_t (at.place).slope * (u + lean), miter = 0.0;
    vec2 way = vec2 (0.0, v * sqrt (1.0 + taper * taper)), heading = headings.xy;
    has_foot = true;
    if (at.ends.x == CG_END_FLAT_CAP) {
        has_foot = u >= -cap_extension (at, 0, 0.0);
    } else if (at.ends.x != CG_END_SMOOTH && u + lean < -CG_CUT_OVERLAP) {
        radius = at.radii.x;
        way = vec2 (u, v);
        has_foot = at.ends.x == CG_END_ROUND_CAP;
    }
    if (at.ends.y == CG_END_FLAT_CAP) {
        has_foot = has_foot && beyond <= cap_extension (at, 1, 0.0);
    } else if (at.ends.y != CG_END_SMOOTH && beyond + lean > 0.0) {
        radius = at.radii.y;
        way = vec2 (beyond, v);
        heading = headings.zw;
        float next_away = abs (v * turn.x - beyond * turn.y);
        float next_lean = cg_gpu_stroke_segment_t (at.place).next_taper * max (next_away, 1e-3);
        has_foot = has_foot && (at.ends.y == CG_END_ROUND_CAP || dot (way, turn) + next_lean < 0.0);
        miter = at.ends.y == CG_END_MITER_JOIN ? max (abs (v), next_away) : 0.0;
    }
    if (has_flag (at, CG_SEGMENT_SEAM_START))
        has_foot = has_foot && u - skews.x * v > -CG_CUT_OVERLAP;
    if (has_flag (at, CG_SEGMENT_SEAM_END))
        has_foot = has_foot && beyond + skews.y * v < 0.0;

    Layer foot = place_on (index, at, before / (before + after + 1e-20));
    float scale = 1.0 / max (radius, 1e-6), away = (miter > 0.0 ? miter : length (way)) * scale;
    foot.weight = weigh (radius, length (way));
    foot.across = vec2 (away, clamp ((heading.x * way.y - heading.y * way.x) * scale, -away, away));
    foot.across.x += has_foot ? 0.0 : 2.0 * CG_NEAREST_TIE;

    // A cap's colour is flat, and must not take in what the ramp has past the run's end.
    float window = before > 0.0 && after > 0.0 ? length (at.u.yz) : 0.0;
    if (has_flag (at, CG_SEGMENT_NEAR_START))
        window = min (window, 2.0 * before);
    if (has_flag (at, CG_SEGMENT_NEAR_END))
        window = min (window, 2.0 * after);
    float change = abs (cg_gpu_stroke_segment_t (at.place).change);
    if (cg_gpu_stroke_t (STROKE).sharpness == 1.0)
        foot.windows = vec2 (window * change / (before + after + 1e-20), 0.5 * length (at.v.yz) * scale);
    gave_up = gave_up || (change > CG_MAX_DEVICE_CHANGE && foot.weight > 0.0);
    return foot;
}

// What lies between a foot and the open layer.
struct Passage {
    Layer weakest;
    float separation, angle;
    bool jumps;
};

Passage pass_vertices (Layer foot, Layer layer)
{
    Passage passage = Passage (foot, 0.0, layer.angle, false);
    passage.weakest.weight = 1e30;
    float depth = 0.0;
    if (cg_gpu_stroke_segment_t (foot.origin).run != cg_gpu_stroke_segment_t (layer.origin).run)
        passage.separation = 1.0;
    for (int i = foot.segment; i < layer.segment && passage.separation < 1.0 && ++turns < MAX_TURNS; i++) {
        Sight at = sight_from (i);
        float away = length (vec2 (at.u.x - at.extent, at.v.x)), weight = weigh (at.radii.y, away);
        float scale = max (at.radii.y, cg_gpu_stroke_t (STROKE).pixel);
        float fade = (away - cg_gpu_stroke_segment_t (at.place).overlap) / (CG_LAYER_FADE * scale);
        passage.angle += cg_gpu_stroke_segment_t (at.place).angle;
        depth = max (depth, (away - at.radii.y * max (foot.across.x, layer.across.x)) / scale);
        passage.separation = at.ends.y >= CG_END_ROUND_CAP ? 1.0 : clamp (fade, passage.separation, 1.0);
        passage.jumps = passage.jumps || has_flag (at, CG_SEGMENT_JUMPS);
        if (weight < passage.weakest.weight) {
            passage.weakest = place_on (i, at, 1.0);
            passage.weakest.weight = weight;
        }
    }
    float loop = min ((abs (passage.angle) - radians (180.0)) / CG_LOOP_FADE,
                      (depth - CG_MIN_LOOP_DEPTH) / (CG_FULL_LOOP_DEPTH - CG_MIN_LOOP_DEPTH));
    passage.separation = clamp (loop, passage.separation, 1.0);
    return passage;
}

// Both as one layer, which counts from the open one's origin.
Layer merge (Layer layer, Passage passage, Layer foot)
{
    Layer vertex = passage.weakest, merged = layer;
    merged.angle = passage.angle;
    vertex.along += way_along (layer.origin, vertex.origin);
    foot.along += way_along (layer.origin, foot.origin);
    if (foot.across.x < layer.across.x - CG_NEAREST_TIE)
        merged = foot;
    float lost = min (vertex.weight, min (layer.weight, foot.weight));
    merged.coverage = unite (layer.coverage, foot.coverage);
    merged.weight = layer.weight - lost + foot.weight;
    merged.segment = foot.segment;
    merged.origin = layer.origin;
    merged.separation = layer.separation;
    if (merged.weight > 0.0 && !passage.jumps) {
        vec2 shares = vec2 (foot.weight, lost) / merged.weight;
        merged.along = clamp (layer.along + shares.x * (foot.along - layer.along) - shares.y * (vertex.along - layer.along),
                              min (layer.along, foot.along), max (layer.along, foot.along));
        merged.color = clamp (layer.color + shares.x * (foot.color - layer.color) - shares.y * (vertex.color - layer.color),
                              min (layer.color, foot.color), max (layer.color, foot.color));
    }
    return merged;
}

void pull_towards (inout Layer layer, Layer merged, Passage passage)
{
    float pull = 1.0 - passage.separation;
    layer.across += pull * (merged.across - layer.across);
    if (pull > 0.0 && !passage.jumps) {
        layer.along += pull * (merged.along + way_along (layer.origin, merged.origin) - layer.along);
        layer.color += pull * (merged.color - layer.color);
    }
}

// Beside the line, the four places at which the ramp across is needed come to one.
vec4 color_across (int table, vec2 across, float window)
{
    vec4 offsets = vec4 (across.y, -across.y, across.x, -across.x);
    bool is_in_cap = abs (across.y) < across.x - CG_CAP_DOUBT;
    vec4 weights = is_in_cap ? vec4 (0.5, -0.5, 0.5, 0.5) : vec4 (1.0), color = vec4 (0.0);
    for (int i = 0; i < (is_in_cap ? 4 : 1); i++) {
        float limit = 0.5 - CG_ACROSS_INSET, offset = clamp (0.5 * offsets[i], -limit, limit);
        color += weights[i] * filter_table (table, Split (0), 0.5 + offset,
                                            min (window, 2.0 * (limit - abs (offset))));
        turns += MAX_WINDOW_SEGMENTS;
    }
    return color;
}

vec4 layer_color (Layer layer)
{
    int along = cg_gpu_stroke_t (STROKE).along, across = cg_gpu_stroke_t (STROKE).across;
    vec4 color = vec4 (1.0);
    if (cg_gpu_stroke_t (STROKE).has_colors != 0)
        color = layer.color;
    else if (layer.color.r > 0.5)
        color = cg_gpu_stroke_t (STROKE).nan_color;
    else if (along != 0)
        color = filter_table (along, cg_gpu_stroke_segment_t (layer.origin).place, layer.along.x, layer.windows.x);
    if (across != 0)
        color *= color_across (across, layer.across, layer.windows.y);
    color = clamp (color, 0.0, clamp (color.a, 0.0, 1.0));
    turns += MAX_WINDOW_SEGMENTS;

#ifdef SHADED
    set_stroke_place (cg_gpu_stroke_segment_t (layer.origin).distance + layer.along.y,
                      cg_gpu_stroke_segment_t (layer.origin).total,
                      0.5 + (layer.across.y < 0.0 ? -0.5 : 0.5) * min (layer.across.x, 1.0));
    color = shade_levels (255.0 * color) / 255.0;
#endif
    return color;
}

void close_layer (Layer layer)
{
    vec4 color = layer_color (layer);
    Coverage both = unite (stack_coverage, layer.coverage);
    float gain = both.share - stack_coverage.share;
    float above = stack_sum.a / max (stack_coverage.share, NO_COVERAGE);
    float shown = max (1.0 - above / max (color.a, 1e-6), 0.0);

    // A closed contour's end is joined to its start, and a join never darkens.
    int place = place_of_segment (layer.segment);
    int seam = (cg_gpu_stroke_segment_t (place).flags & CG_SEGMENT_NEAR_SEAM) != 0
                   ? cg_gpu_stroke_segment_t (place).contour + 1 : 0;
    if (cg_gpu_stroke_t (STROKE).blends != 0 && (seam == 0 || seam != stack_seam))
        shown += layer.separation * (1.0 - above - shown);
    stack_seam = seam != 0 ? seam : stack_seam;
    stack_sum += (gain + max (layer.coverage.share - gain, 0.0) * shown) * color;
    stack_coverage = both;
}

bool is_settled ()
{
    return stack_sum.a >= cg_gpu_stroke_t (STROKE).max_alpha && stack_coverage.share >= 1.0 - NO_COVERAGE;
}

int segment_at (int item)
{
    return index_at (cg_gpu_bins_t (BINS).items, item);
}

bool has_say (int index)
{
    // Most are out of reach, which takes only two words of their records to tell.
    Sight at = sight_from (index);
    vec2 way = vec2 (at.u.x - clamp (at.u.x, 0.0, at.extent), at.v.x);
    float reach = cg_gpu_stroke_segment_t (at.place).reach;
    return dot (way, way) < reach * reach && owns_pixel (at);
}

// Goes back through a bin. Of the 64 entries from `start`, `bits` has those that are yet to be taken.
struct Search {
    int start;
    uvec2 bits;
};

uvec2 bit_for (int offset)
{
    return uvec2 (offset < 32, offset >= 32) << (offset & 31);
}

// Returns the next segment that may have a say in the pixel, or -1. Entries are tested 64 at a time,
// so that neighbouring invocations read the same records together, and then run the whole body
// together on their own segments.
int take_segment (inout Search search, int first)
{
    while (search.bits == uvec2 (0u) && search.start > first) {
        int n = min (search.start - first, 64);
        search.start -= n;
        for (int i = 0; i < n; i++)
            search.bits |= has_say (segment_at (search.start + i)) ? bit_for (i) : uvec2 (0u);
    }
    if (search.bits == uvec2 (0u))
        return -1;
    int offset = search.bits.y != 0u ? 32 + findMSB (search.bits.y) : findMSB (search.bits.x);
    search.bits ^= bit_for (offset);
    return segment_at (search.start + offset);
}

// cairo's shape strays from ours, so a pixel near ours takes its nearest segment's place. Returns
// that segment, or -1.
int find_nearest (int first, int end)
{
    int nearest = -1;
    float least = 1e30;
    for (int item = first; item < end; item++) {
        Sight at = sight_from (segment_at (item));
        float away = distance_from (at);
        if (away <= least && away < cg_gpu_stroke_segment_t (at.place).reach) {
            least = away;
            nearest = segment_at (item);
        }
    }
    return nearest;
}

// Takes a foot beneath the open layer. Returns the layer that it closes, if any.
Layer add_foot (inout Layer layer, Layer foot)
{
    Layer closed = layer;
    if (layer.segment >= 0) {
        Passage passage = pass_vertices (foot, layer);
        Layer merged = merge (layer, passage, foot);
        pull_towards (closed, merged, passage);
        pull_towards (foot, merged, passage);
        foot.separation = max (passage.separation, layer.coverage.share > NO_COVERAGE ? 0.0 : layer.separation);
        if (passage.separation == 0.0) {
            foot = merged;
            closed.coverage = EMPTY;
        }
    }
    layer = foot;
    return closed;
}

// Goes through the bin from its end, and once more to close the last layer. With a `growth`, it only
// returns the coverage. So each large function is called from one place, and is compiled once.
Coverage stack_layers (int first, int end, float growth)
{
    Layer layer = Layer (EMPTY, 0.0, -1, 0, vec2 (0.0), vec4 (0.0), vec2 (0.0), vec2 (0.0), 1.0, 0.0);
    Coverage grown = EMPTY;
    Search search = Search (end, uvec2 (0u));
    for (bool is_last = false; !is_last && !is_settled () && turns < MAX_TURNS;) {
        int index = take_segment (search, first);
        is_last = index < 0;
        if (is_last && cg_gpu_stroke_t (STROKE).is_for_cairo != 0 &&
            max (stack_coverage.share, layer.coverage.share) <= NO_COVERAGE)
            index = find_nearest (first, end);

        Layer closed = layer;
        if (index >= 0) {
            bool has_foot;
            Sight at = sight_from (index);
            Layer foot = find_foot (index, at, has_foot);
            foot.coverage = cover_segment (at, growth);
            grown = unite (grown, foot.coverage);
            turns += TURNS_PER_FOOT;
            if (is_last) {
                closed = foot;
                closed.coverage = FULL;
            } else if (growth == 0.0 && (foot.coverage.share > NO_COVERAGE ||
                       (has_foot && foot.weight > 0.0 && has_flag (at, CG_SEGMENT_BLENDS)))) {
                closed = add_foot (layer, foot);
            } else {
                closed.coverage = EMPTY;
            }
        }
        if (closed.coverage.share > NO_COVERAGE)
            close_layer (closed);
    }
    return grown;
}

vec4 pixel_color (ivec2 position)
{
    ivec2 entries = find_entries (position);
    int first = entries.x, end = entries.y;
    if (first == end)
        return vec4 (0.0);

    pixel = position;
    turns = 2 * (end - first);
    gave_up = false;
    stack_sum = vec4 (0.0);
    stack_coverage = EMPTY;
    stack_seam = 0;
    float outline = cg_gpu_stroke_t (STROKE).outline, outer = 0.0;
    for (int pass = 0; pass < (outline > 0.0 && stack_coverage.share < 1.0 - NO_COVERAGE ? 2 : 1); pass++)
        outer = float (pass) * stack_layers (first, end, float (pass) * outline).share;
    float gain = max (outer - stack_coverage.share, 0.0);
    stack_sum += gain * cg_gpu_stroke_t (STROKE).outline_color;
    stack_coverage.share += gain;
    if (gave_up || turns >= MAX_TURNS)
        return UNDECIDED;

    float share = stack_coverage.share, wanted = share;
    if (cg_gpu_stroke_t (STROKE).omits_coverage != 0)
        wanted = 1.0;
    else if (cg_gpu_stroke_t (STROKE).sharpness != 1.0)
        wanted = step (0.5, share);
    return share > 0.0 ? 255.0 * wanted / share * stack_sum : vec4 (0.0);
}
