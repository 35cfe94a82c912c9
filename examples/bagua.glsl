// The eight trigrams round a taiji, in Fu Xi's order. With 6 bars they are the 64 hexagrams.
//   cgrad shader bagua.glsl --set bars=3 --time 2 -o bagua.png
#version 300 es
precision highp float;

uniform vec2 u_resolution;
uniform float u_time;
uniform int bars; // From 1 to 8. Left unset, it is 3.
out vec4 pixel_color;

const float OUTER = 0.84;
const float PERIOD = 6.0;
const vec3 YANG = vec3 (0.96, 0.94, 0.88);
const vec3 YIN = vec3 (0.09, 0.10, 0.18);
const vec3 GOLD = vec3 (1.0, 0.76, 0.29);
const vec3 CORAL = vec3 (1.0, 0.42, 0.45);

// Turns anticlockwise.
vec2
turn (vec2 p, float angle)
{
    return mat2 (cos (angle), sin (angle), -sin (angle), cos (angle)) * p;
}

// As in taiji.glsl.
float
side (vec2 p)
{
    float flip = p.y < 0.0 ? -1.0 : 1.0;
    p *= flip;
    float from_eye = length (p - vec2 (0.0, 0.5));
    float head = p.x > 0.0 ? 0.5 - from_eye : length (p + vec2 (0.0, 0.5)) - 0.5;
    return flip * min (head, from_eye - 0.15);
}

// The distance into the nearest bar of a ring of figures that starts at `inner`.
float
into_bar (vec2 p, int n_bars, float inner)
{
    // Sectors count anticlockwise from the top.
    int n_figures = 1 << n_bars;
    float step_angle = 2.0 * PI / float (n_figures);
    int sector = int (round (atan (-p.x, p.y) / step_angle)) & (n_figures - 1);
    vec2 upright = turn (p, -step_angle * float (sector));

    // A figure's bits are its solid bars, with the highest innermost. They count down the left
    // side from heaven, at the top, and figures that face across the centre are opposites.
    int middle = n_figures / 2;
    int figure = sector < middle ? n_figures - 1 - sector : sector - middle;
    float pitch = (OUTER - inner) / float (n_bars);
    int bar = clamp (int (floor ((upright.y - inner) / pitch)), 0, n_bars - 1);
    bool solid = ((figure >> (n_bars - 1 - bar)) & 1) == 1;

    float half_width = 0.8 * inner * tan (min (step_angle, PI / 4.0) / 2.0);
    float x = abs (upright.x), y = abs (upright.y - inner - pitch * (float (bar) + 0.5));
    float depth = min (half_width - x, 0.31 * pitch - y);
    return solid ? depth : min (depth, x - 0.16 * half_width);
}

void
main ()
{
    float pixel = 2.0 / min (u_resolution.x, u_resolution.y);
    vec2 p = (gl_FragCoord.xy - u_resolution / 2.0) * pixel;
    int n_bars = bars == 0 ? 3 : clamp (bars, 1, 8);
    float inner = OUTER - 0.3 * sqrt (3.0 / max (float (n_bars), 3.0));
    float radius = inner - 0.1, r = length (p);

    // Each edge is a distance, which gives the share of a pixel that it covers.
    vec4 edges = vec4 (side (turn (p, 2.0 * PI * u_time / PERIOD) / radius) * radius,
                       r - radius + 0.014, radius - r, into_bar (p, n_bars, inner));
    vec4 cover = clamp (edges / pixel + 0.5, 0.0, 1.0);
    vec3 gilt = mix (GOLD, CORAL, smoothstep (inner, OUTER + 0.1, r));
    pixel_color = vec4 (mix (mix (YIN, YANG, cover.x), gilt, cover.y), max (cover.z, cover.w));
}
