// Waves from two points cross, in the colours of a ramp. The mouse moves the second point.
//   cgrad shader ripples.glsl --ramp colors=magma --mouse 30%,60% -o ripples.png
uniform sampler2D colors;

float
wave (vec2 p, vec2 origin)
{
    float r = distance (p, origin) / min (iResolution.x, iResolution.y);
    return cos (60.0 * r - 2.0 * PI * iTime) / (1.0 + 2.0 * r);
}

void
mainImage (out vec4 fragColor, in vec2 fragCoord)
{
    float height = wave (fragCoord, 0.6 * iResolution.xy) + wave (fragCoord, iMouse.xy);
    fragColor = texture (colors, vec2 (0.5 + 0.33 * height, 0.5));
}
