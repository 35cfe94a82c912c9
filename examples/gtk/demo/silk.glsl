uniform vec2 u_resolution;
uniform float u_time;
uniform sampler2D colors; // plasma

void
main ()
{
    vec2 p = gl_FragCoord.xy - u_resolution / 2.0;
    p *= 5.0 / u_resolution.y;

    // Each wave bends the one before.
    for (float i = 1.0; i < 5.0; i++)
        p += 0.7 / i * sin (i * p.yx + u_time / 2.0);

    float t = 0.5 + 0.5 * sin (p.x + p.y);
    gl_FragColor = texture2D (colors, vec2 (t, 0.5));
}
