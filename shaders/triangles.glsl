vec4 pixel_color (ivec2 position)
{
    return UNDECIDED;
}
