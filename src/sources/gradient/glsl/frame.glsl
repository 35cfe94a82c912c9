// A gradient's field over one cell: the terms of a cg_frame_t.

struct Frame {
    vec4 terms[5];
};

// What each kind of gradient gives for the pixel at a whole offset from the frame's own.
struct Sample {
    float t;
    float sharpness; // 1 / the change in t over a pixel.
    int state;
};

const int PAINTED = 0, CLEAR = 1, IN_DOUBT = 2;
