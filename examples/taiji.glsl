// The taiji, or yin-yang, turning once in six seconds.
//   cgrad shader taiji.glsl --time 2 -o taiji.png
#ifdef GL_ES
precision mediump float;
#endif

uniform vec2 u_resolution;
uniform float u_time;

const float RADIUS = 0.84;
const float RIM = 0.02;
const float EYE = 0.15;
const float PERIOD = 6.0;
const vec3 YANG = vec3 (0.96, 0.94, 0.88);
const vec3 YIN = vec3 (0.09, 0.10, 0.18);
const vec3 GOLD = vec3 (1.0, 0.76, 0.29);

// The distance to the S that parts a disc of radius 1: positive on the light side.
float
side (vec2 p)
{
    // The lower half is the upper one turned over, with its colours swapped.
    float flip = p.y < 0.0 ? -1.0 : 1.0;
    p *= flip;
    float from_eye = length (p - vec2 (0.0, 0.5));
    float head = p.x > 0.0 ? 0.5 - from_eye : length (p + vec2 (0.0, 0.5)) - 0.5;
    return flip * min (head, from_eye - EYE);
}

// How much of a pixel lies where `distance` is positive.
float
cover (float distance, float pixel)
{
    return clamp (distance / pixel + 0.5, 0.0, 1.0);
}

void
main ()
{
    float pixel = 2.0 / (RADIUS * min (u_resolution.x, u_resolution.y));
    vec2 p = (gl_FragCoord.xy - u_resolution / 2.0) * pixel;
    float angle = 2.0 * PI * u_time / PERIOD;
    vec2 turned = mat2 (cos (angle), sin (angle), -sin (angle), cos (angle)) * p;

    vec3 color = mix (YIN, YANG, cover (side (turned), pixel));
    color = mix (color, GOLD, cover (length (p) - (1.0 - RIM), pixel));
    gl_FragColor = vec4 (color, cover (1.0 - length (p), pixel));
}
