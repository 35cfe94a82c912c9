// A stroke's colour, layer by layer. src/sources/stroke/reference.c derives the formulas.

#define SHADES_ITSELF

const float MIN_BLUR = 0.01, TIE = 1e-4, ACROSS_INSET = 1e-5, SETTLED = 2e-4;
const int MATRIX = HEADER_LENGTH, PEN = MATRIX + 1, TABLES = MATRIX + 2, BINS = MATRIX + 3,
          GRID = MATRIX + 4, MODES = MATRIX + 5;

// A pixel that visits more links than this is left to the CPU, whose search is narrower. llvmpipe
// cuts all of a shader's loops short after 65535 turns in all.
const int MAX_VISITS = 4096;

// So is one between values this many ramps apart, which float cannot interpolate.
const float MAX_CHANGE = 16.0;

// Ranges of the items: the pixel's bin, and the part of it that counts in the present layer.
int first_item, end_item, first_near, end_near, visits;
ivec2 pixel;

struct Anchor {
    int link, run;
    Split base;   // The travel at its link's start.
    float travel; // From there.
};

Sight sight_of (int item)
{
    return sight_from (ints_at (TABLES).w + LINK_LENGTH * index_at (ints_at (BINS).y, item), pixel);
}

// From the anchor to the nearest place of a link.
float travel_to (Anchor anchor, Sight at)
{
    ivec4 words = ints_at (at.link + TRAVEL);
    if (words.w != anchor.run)
        return HUGE;
    return difference (words.xy, anchor.base, 1.0) - anchor.travel +
           intBitsToFloat (words.z) * (at.u - at.beyond);
}

float remoteness (float travel)
{
    return clamp ((abs (travel) / pen.blur - NEAR) / (FAR - NEAR), 0.0, 1.0);
}

float penalty (Anchor anchor, Sight at)
{
    if (at.distance2 > at.reach2)
        return HUGE;
    float remote = remoteness (travel_to (anchor, at));
    return remote < 1.0 ? remote * remote * pen.reach * pen.reach : HUGE;
}

// Returns the least squared distance, and gives the link that is nearest when mitres count.
float find_nearest (Anchor anchor, out int link, out float distance2)
{
    float nearest = HUGE;
    link = anchor.link;
    distance2 = HUGE;
    first_near = end_item;
    end_near = first_item;
    for (int item = first_item; item < end_item; item++) {
        Sight at = sight_of (item);
        float extra = penalty (anchor, at), gauge = at.distance2;
        if (extra == HUGE)
            continue;
        nearest = min (nearest, at.distance2 + extra);
        first_near = min (first_near, item);
        end_near = item + 1;
        if (has_flag (at, MITER) && is_in_wedge (at))
            gauge = miter_distance (at) * miter_distance (at);
        if (gauge + extra < distance2 + TIE * (1.0 + distance2)) {
            distance2 = min (distance2, gauge + extra);
            link = at.link;
        }
    }
    return nearest;
}

// Gives the window too.
float place_across (Sight at, float distance2, out float window)
{
    vec2 tangent = unpackSnorm2x16 (uint (ints_at (at.link + TANGENTS)[1 + int (sign (at.beyond))]));
    float scale = 0.5 / pen.radius, away = min (sqrt (distance2) * scale, 0.5 - ACROSS_INSET);
    window = min (pixel_size (right_of (at)) * scale, 2.0 * (0.5 - ACROSS_INSET - away));
    return tangent.x * at.v - tangent.y * at.beyond < 0.0 ? 0.5 - away : 0.5 + away;
}

// The mean arc length from `base`, and how much it changes over a pixel.
float mean_arc (Anchor anchor, float base, float nearest, out float window)
{
    float level = nearest + max (MIN_BLUR * nearest,
                                 min (pen.blur * pen.blur, pen.reach * pen.reach - nearest));
    Split start = ints_at (anchor.link + ARC).xy;
    float mass = 0.0, moment = 0.0, spans = 0.0, arcs = 0.0;
    vec2 places = vec2 (0.0), products = vec2 (0.0);

    for (int item = first_near; item < end_near; item++) {
        Sight at = sight_of (item);
        if (at.distance2 >= level)
            continue;
        float height = max (level - penalty (anchor, at) - at.v * at.v, 0.0), chord = sqrt (height);
        float from = max (-at.u, -chord), to = min (at.extent - at.u, chord);
        if (to <= from)
            continue;
        float span = to - from, middle = 0.5 * (from + to), spread = span * span * span / 12.0;
        float arc = difference (ints_at (at.link + ARC).xy, start, 1.0) + at.u - base + middle;
        float weight = span * (height - middle * middle) - spread;
        vec2 place = middle * at.direction - at.v * right_of (at);
        mass += weight;
        moment += arc * weight - 2.0 * middle * spread;
        spans += span;
        arcs += span * arc;
        places += span * place;
        products += span * arc * place + spread * at.direction;
    }
    window = mass > 0.0 ? 2.0 * pixel_size (products - arcs / spans * places) / mass : 0.0;
    return mass > 0.0 ? moment / mass : 0.0;
}

// The arc length from the start of the anchor's link, and its window.
float arc_along (Anchor anchor, float nearest, out float window)
{
    Sight at = sight_from (anchor.link, pixel);
    vec2 limits = floats_at (anchor.link + TURN).zw;
    float base = at.u - at.beyond;
    float arc = clamp (base + mean_arc (anchor, base, nearest, window), limits.x, limits.y);
    window = min (window, 2.0 * min (arc - limits.x, limits.y - arc));
    return arc;
}

vec4 color_along (int places, int table, Anchor anchor, float arc, float window)
{
    float rate = floats_at (anchor.link + KEY).z;
    window = pen.antialias ? window * abs (rate) : 0.0;

    Split origin = ints_at (anchor.link + KEY).xy;
    float offset = arc * rate;
    if (places != 0) {
        Place place = locate (places, origin, offset);
        float change = abs ((cg_gpu_segment_t (place.segment).last).r -
                            (cg_gpu_segment_t (place.segment).first).r);
        gave_up = gave_up || change > MAX_CHANGE;
        window *= change / max (place.extent, 1e-30);
        origin = Split (0);
        offset = color_at (place).r;
    }
    return filter_table (table, origin, offset, window);
}

vec4 layer_color (Anchor anchor)
{
#ifdef SHADED
    const bool is_shaded = true;
#else
    const bool is_shaded = false;
#endif
    ivec4 tables = ints_at (TABLES);
    int link;
    float distance2, nearest = find_nearest (anchor, link, distance2);
    float arc = 0.0, across = 0.0, window = 0.0;
    vec4 color = vec4 (1.0);

    if (is_shaded || tables.y != 0)
        arc = arc_along (anchor, nearest, window);
    if (tables.y != 0)
        color = color_along (tables.x, tables.y, anchor, arc, window);
    if (is_shaded || tables.z != 0)
        across = place_across (sight_from (link, pixel), distance2, window);
    if (tables.z != 0)
        color *= filter_table (tables.z, Split (0), across, pen.antialias ? window : 0.0);
    color = clamp (color, 0.0, clamp (color.a, 0.0, 1.0));

#ifdef SHADED
    vec4 notch = floats_at (ints_at (MODES).z + (anchor.link - tables.w) / LINK_LENGTH);
    set_stroke_place (notch.x + notch.z * arc, notch.y, across);
    color = shade_levels (255.0 * color) / 255.0;
#endif
    return color;
}

// Finds the next layer among the items before `end`, and moves that to the first that it leaves.
float take_layer (bool is_loose, inout int end, inout Anchor anchor)
{
    float coverage = 0.0;
    for (; end > first_item && coverage < 1.0 + float (ints_at (MODES).y); end--) {
        Sight at = sight_of (end - 1);
        float share = coverage_by (at, is_loose);
        if (share == 0.0)
            continue;
        if (coverage == 0.0) {
            ivec4 words = ints_at (at.link + TRAVEL);
            anchor = Anchor (at.link, words.w, words.xy,
                             intBitsToFloat (words.z) * (at.u - at.beyond));
        } else if (remoteness (travel_to (anchor, at)) > 0.0) {
            break;
        }
        coverage = max (coverage, share);
    }
    return coverage;
}

// How fully one layer shows through the one above. A closed run's end is next to its start.
float separation (Anchor above, Anchor below)
{
    if (above.run != below.run)
        return 1.0;
    float travel = abs (difference (above.base, below.base, 1.0) + above.travel - below.travel);
    float lap = floats_at (below.link + KEY).w;
    return remoteness (lap > 0.0 ? min (travel, abs (lap - travel)) : travel);
}

vec4 stack_layers ()
{
    bool blends = ints_at (MODES).y != 0, is_loose = false;
    float covered = 0.0, clear = 0.0;
    vec4 sum = vec4 (0.0);
    Anchor above = Anchor (0, 0, Split (0), 0.0), anchor = above;

    for (int end = end_item; 1.0 - covered + clear > SETTLED && !gave_up; above = anchor) {
        float coverage = take_layer (is_loose, end, anchor), open = 1.0 - covered;
        if (coverage > 0.0) {
            vec4 color = layer_color (anchor);
            float seen = clear * separation (above, anchor);
            sum += coverage * (open + seen) * color;
            if (blends && !is_loose)
                clear += coverage * (open * (1.0 - color.a) - seen * color.a);
            covered += coverage * open;
            visits += 2 * (end_item - first_item + MAX_WINDOW_SEGMENTS);
            gave_up = gave_up || visits > MAX_VISITS;
        } else if (covered > 0.0 || is_loose) {
            break;
        } else {
            is_loose = true;
            end = end_item;
        }
    }
    return covered > 0.0 ? sum / covered : sum;
}

vec4 pixel_color (ivec2 position)
{
    ivec4 bins = ints_at (BINS), grid = ints_at (GRID);
    ivec2 bin = (position - grid.xy) >> grid.z;
    if (any (lessThan (bin, ivec2 (0))) || any (greaterThanEqual (bin, bins.zw)))
        return vec4 (0.0);

    vec4 sizes = floats_at (PEN);
    pen = Pen (mat2 (floats_at (MATRIX)), sizes.x, sizes.y, sizes.z, sizes.w, ints_at (MODES).x != 0);
    pixel = position;
    first_item = index_at (bins.x, bin.y * bins.z + bin.x);
    end_item = index_at (bins.x, bin.y * bins.z + bin.x + 1);
    visits = end_item - first_item;
    gave_up = 3 * visits > MAX_VISITS;

    vec4 color = stack_layers ();
    return gave_up ? UNDECIDED : 255.0 * color;
}
