// Shades one block with the program's pixel_color, which gives premultiplied levels of 255.

layout (local_size_x = 64, local_size_y = 2) in;
layout (location = 0) uniform ivec4 piece;
layout (std430, binding = 0) writeonly buffer Pixels { uint pixels[]; };
layout (std430, binding = 1) writeonly buffer Marks { uint marks[]; };

// As cg_job_pack.
uint pack (vec4 color, ivec2 position)
{
    uvec2 place = uvec2 (position + scene.phase);
    uint noise = ((place.x * 49471u + place.y * 37345u) >> 8) & 0xffu;
    float rounding = scene.dither != 0u ? (float (noise) + 0.5) / 256.0 : 0.5;
    uvec4 levels = uvec4 (clamp (color, 0.0, clamp (color.a, 0.0, 255.0)) + rounding);
    return (levels.a << 24) | (levels.r << 16) | (levels.g << 8) | levels.b;
}

void main ()
{
    ivec2 corner = ivec2 (gl_WorkGroupID.xy) * BLOCK;
    ivec2 place = corner + ivec2 (gl_LocalInvocationID.xy);
    int end = place.x < piece.z ? min (corner.y + BLOCK.y, piece.w) : 0;
    bool is_marked = false;

    for (; place.y < end; place.y += int (gl_WorkGroupSize.y)) {
        ivec2 position = place + piece.xy + scene.offset;
        vec4 color = pixel_color (position);
        bool is_undecided = color.a == UNDECIDED.a;
        pixels[place.y * piece.z + place.x] = is_undecided ? UNDECIDED_PIXEL : pack (color, position);
        is_marked = is_marked || is_undecided;
    }
    if (is_marked)
        marks[gl_WorkGroupID.y * gl_NumWorkGroups.x + gl_WorkGroupID.x] = 1u;
}
