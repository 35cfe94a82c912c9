// Places each of the segments that the CPU has cut.

FIRST_ARRAY Segments { ivec4 words[]; } segments;

// Even a segment out of view gets its record, since it may lie between two that are in view.
ivec4 place_item (int item)
{
    int n_words = cg_gpu_bins_t (BINS).record_length, first = item * n_words;
    uvec4 start = place_point (uvec4 (segments.words[first]), 24);
    vec4 frame = intBitsToFloat (segments.words[first + CG_STROKE_FRAME_WORD]);
    int record = next_word;
    put (place_start (start, frame.xy));
    for (int i = 1; i < n_words; i++)
        put (segments.words[first + i]);
    return box_of_segment (start, frame, cg_gpu_stroke_segment_t (record).ends, cg_gpu_stroke_segment_t (record).skews);
}

void main ()
{
    place_items ();
}
