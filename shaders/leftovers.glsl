// Colours that the CPU has supplied, for the shade function. src/gpu/leftovers.c has the layout.
// Each fills a square of four pixels, so that gl_FragCoord has its derivatives.

#define FILLS_PLANE

const int LEFTOVER_LENGTH = 2;

vec4 pixel_color (ivec2 position)
{
    ivec2 square = position >> 1;
    int leftover = HEADER_LENGTH + LEFTOVER_LENGTH * (square.y * scene.columns + square.x);
    ivec4 pixel = ints_at (leftover);
    vec4 place = floats_at (leftover + 1);
    move_to (pixel.xy + (position & 1));
    set_stroke_place (place.x, place.y, place.z);
    cgrad_point_coord = vec2 (0.5);
    return vec4 ((ivec4 (pixel.z) >> ivec4 (16, 8, 0, 24)) & 0xff);
}
