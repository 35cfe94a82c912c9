// A gradient's field over one cell: the terms of a cg_frame_t.

struct Frame {
    vec4 terms[3];
};

// What each kind of gradient gives for the pixel at a whole offset from the frame's own.
struct Sample {
    float t;
    float sharpness; // 1 / the change in t over a pixel.
    bool is_decided;
};
