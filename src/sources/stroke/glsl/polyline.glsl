// The last of a polyline's steps, which writes its segments' records, and the choice among them.

// `share` has 32 bits of fraction, so that the pieces of an edge of any length lie exactly on it.
Fixed take_share (Fixed whole, uint share)
{
    bool is_negative = int (whole.y) < 0;
    Fixed size = is_negative ? negate (whole) : whole;
    size = add (multiply_words (size.y, share), Fixed (multiply_words (size.x, share).y, 0u));
    return is_negative ? negate (size) : size;
}

// The share of its edge before a piece: index / n, by long division in steps of 8 bits.
uint share_before (Piece piece)
{
    uint share = 0u, rest = uint (piece.index);
    for (int i = 0; i < 4 && piece.index > 0; i++) {
        share = share << 8 | (rest << 8) / uint (piece.n);
        rest = (rest << 8) % uint (piece.n);
    }
    return share;
}

// A record's word of `place`, `periods` and `change`. Caps are inset as in turn_distances_to_places.
ivec4 describe_values (Piece piece, uint share, float extent, ivec2 ends)
{
    if (cg_gpu_stroke_t (STROKE).has_colors != 0 || has_no_value (piece.point) || has_no_value (piece.end))
        return ivec4 (0);
    int whole;
    float rest, change = change_between (piece.point, piece.end);
    find_change (piece.point, piece.end, whole, rest);
    ivec4 first = styles[piece.point];
    Fixed passed = take_share (Fixed (0, whole), share);
    rest = intBitsToFloat (first.y) + (rest * float (share) + float (passed.x) / float (CG_PLACE_STEPS)) / 4294967296.0;

    // A change that is too large for the shader stays so in every piece.
    change /= abs (change) > CG_MAX_DEVICE_CHANGE ? 1.0 : float (piece.n);
    vec2 insets = vec2 (0.0);
    if (cg_gpu_polyline_t (POLYLINE).is_by_distance != 0 && extent > 0.0)
        insets = min (CG_END_INSET / extent, 0.5) * change * vec2 (greaterThanEqual (ends, ivec2 (CG_END_ROUND_CAP)));
    return ivec4 (first.x + int (passed.y), floatBitsToInt (rest + insets.x), first.z,
                  floatBitsToInt (change - insets.x - insets.y));
}

bool jumps_between (Piece from, Piece to)
{
    bool lacks_value = has_no_value (from.point) || has_no_value (from.end);
    if (lacks_value || has_no_value (to.point) || has_no_value (to.end))
        return !lacks_value || !(has_no_value (to.point) || has_no_value (to.end));
    return from.point != to.point && from.end != to.point &&
           (cg_gpu_stroke_t (STROKE).has_colors != 0 || styles[from.end] != styles[to.point]);
}

// As set_reach.
float find_reach (ivec2 ends, vec2 skews, bool blends)
{
    float radius = cg_gpu_polyline_t (POLYLINE).radius, outline = cg_gpu_stroke_t (STROKE).outline;
    float radii = ends.y == CG_END_MITER_JOIN || ends.y == CG_END_SMOOTH ? length (vec2 (1.0, skews.y)) : 1.0;
    if (ends.x == CG_END_SMOOTH)
        radii = max (radii, 1.0 + skews.x * skews.x);
    if (any (equal (ends, ivec2 (CG_END_FLAT_CAP))) && (cg_gpu_stroke_t (STROKE).is_square != 0 || outline > 0.0))
        radii = max (radii, sqrt (2.0));
    return (radius + outline) * radii +
           max (blends ? CG_BLEND_FRINGE * radius : 0.0, CG_PIXEL_FRINGE * cg_gpu_stroke_t (STROKE).pixel);
}

// Puts a cg_gpu_stroke_segment_t, word by word. A gap has one too, whose cap ends a pixel's search.
ivec4 place_item (int item)
{
    Piece piece = piece_of (item), next = piece;
    ivec2 ends = ivec2 (cg_gpu_polyline_t (POLYLINE).cap);
    vec2 skews = vec2 (0.0), turn = vec2 (0.0);
    if (has_state (item - 1, JOINED)) {
        ends.x = has_state (item - 1, WEDGE) ? CG_END_ROUND_JOIN : CG_END_SMOOTH;
        skews.x = skew_of (turn_after (item - 1));
    }
    int flags = has_state (item, BLENDS) ? CG_SEGMENT_BLENDS : 0;
    flags |= has_state (item, NEAR_START) ? CG_SEGMENT_NEAR_START : 0;
    flags |= has_state (item, NEAR_END) ? CG_SEGMENT_NEAR_END : 0;
    if (has_state (item, JOINED)) {
        next = piece_of (item + 1);
        turn = turn_after (item);
        skews.y = skew_of (turn);
        ends.y = !has_state (item, WEDGE) ? CG_END_SMOOTH
                 : next.point == piece.point ? CG_END_ROUND_JOIN : cg_gpu_polyline_t (POLYLINE).join;
        if (ends.y == CG_END_MITER_JOIN && 1.0 + turn.x < cg_gpu_polyline_t (POLYLINE).least_miter_turn)
            ends.y = CG_END_BEVEL_JOIN;
        flags |= jumps_between (piece, next) ? CG_SEGMENT_JUMPS : 0;
    }
    flags |= has_no_value (piece.point) || has_no_value (piece.end) ? CG_SEGMENT_NO_VALUE : 0;

    uint share = share_before (piece);
    uvec4 start = place_of (piece.point), end = place_of (piece.end);
    start = uvec4 (add (start.xy, take_share (add (end.xy, negate (start.xy)), share)),
                   add (start.zw, take_share (add (end.zw, negate (start.zw)), share)));
    vec4 shape = floats_at (shape_word_of (item));
    vec4 frame = vec4 (shape.xyz, find_reach (ends, skews, has_state (item, BLENDS)));
    ivec4 values = describe_values (piece, share, shape.z, ends);
    ivec4 box = has_state (item, HIDDEN) ? ivec4 (0) : box_of_segment (start, frame, ends, skews);
    float angle = abs (skews.y) < CG_MAX_SMOOTH_SKEW ? 2.0 * skews.y : atan (turn.y, turn.x);

    put (place_start (start, shape.xy));
    put (frame);
    put (vec4 (vec2 (cg_gpu_polyline_t (POLYLINE).radius), skews));
    put (ivec4 (ends, flags, 0));
    put (vec4 (0.0, 0.0, turn));
    put (vec4 (1.0, 0.0, 1.0, 0.0));
    put (values);
    put (vec4 (shape.w, 0.0, angle, 0.0));
    put (vec4 (0.0));
    for (int i = 0; i < 2 * cg_gpu_stroke_t (STROKE).has_colors; i++)
        put (mix (intBitsToFloat (styles[piece.point]), intBitsToFloat (styles[piece.end]),
                  float (piece.index + i) / float (piece.n)));
    return box;
}

void main ()
{
    if (current_step == CG_POLYLINE_PLACE_POINTS)
        FOR_EACH_POINT (point) note_place (point);
    else if (current_step == CG_POLYLINE_TEST_POINTS)
        FOR_EACH_POINT (point) note_if_droppable (point);
    else if (current_step == CG_POLYLINE_MERGE_EDGES)
        FOR_EACH_POINT (point) merge_edges (point);
    else if (current_step == CG_POLYLINE_CUT)
        FOR_EACH_ITEM (item) cut_segment (item);
    else if (current_step == CG_POLYLINE_JOIN)
        FOR_EACH_ITEM (item) join_segment (item);
    else if (current_step == CG_POLYLINE_SURROUND)
        FOR_EACH_ITEM (item) surround_ends (item);
    else
        place_items ();
}
