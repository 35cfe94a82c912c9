// What users' GLSL sees once src/glsl/rewrite.c has been through it. Only programs that have some
// are given USER_GLSL, and those with derivatives QUADS too. src/gpu/uniforms.c sets these.

#ifdef USER_GLSL

precision highp sampler2D;

uniform ivec2 cgrad_anchor; // From the output's corner.
uniform vec2 cgrad_origin, cgrad_resolution;
uniform mat2 cgrad_to_box, cgrad_from_box;

vec4 cgrad_as_gl_FragCoord;
vec4 cgrad_as_gl_FragColor = vec4 (0.0);
vec4 cgrad_as_gl_FragData[1] = vec4[1] (vec4 (0.0));
vec2 cgrad_box_coord;
vec4 cgrad_vertex_color;
float cgrad_along = 0.0, cgrad_across = 0.0, cgrad_distance = 0.0, cgrad_length = 0.0;
bool cgrad_discarded = false;

// For the code that follows a user's, whose macros may have taken `xy` or `rgb`.
vec2 cgrad_frag_xy () { return cgrad_as_gl_FragCoord.xy; }
vec4 cgrad_opaque (vec4 color) { return vec4 (color.rgb, 1.0); }

// A compute shader has no implicit level of detail, and both stages must give one picture.
vec4 cgrad_as_texture (sampler2D image, vec2 at) { return textureLod (image, at, 0.0); }
vec4 cgrad_as_texture2D (sampler2D image, vec2 at) { return textureLod (image, at, 0.0); }
vec4 cgrad_as_texture (sampler2D image, vec2 at, float bias) { return textureLod (image, at, bias); }
vec4 cgrad_as_texture2D (sampler2D image, vec2 at, float bias) { return textureLod (image, at, bias); }

// Derivatives go along the box's axes, as gl_FragCoord does.
#ifdef QUADS
#define DERIVATIVES(T) \
    T cgrad_as_dFdx (T v) { return dFdx (v) * cgrad_from_box[0].x + dFdy (v) * cgrad_from_box[0].y; } \
    T cgrad_as_dFdy (T v) { return dFdx (v) * cgrad_from_box[1].x + dFdy (v) * cgrad_from_box[1].y; } \
    T cgrad_as_fwidth (T v) { return abs (cgrad_as_dFdx (v)) + abs (cgrad_as_dFdy (v)); }
DERIVATIVES (float)
DERIVATIVES (vec2)
DERIVATIVES (vec3)
DERIVATIVES (vec4)
#endif

// `pixel` counts from the output's corner.
void move_to (ivec2 pixel)
{
    vec2 coord = cgrad_origin + cgrad_to_box * vec2 (pixel - cgrad_anchor);
    cgrad_as_gl_FragCoord = vec4 (coord, 0.5, 1.0);
    cgrad_box_coord = coord / cgrad_resolution;
}

void set_stroke_place (float travelled, float total, float across)
{
    cgrad_distance = clamp (travelled, 0.0, total);
    cgrad_length = total;
    cgrad_along = total > 0.0 ? cgrad_distance / total : 0.0;
    cgrad_across = across;
}

// As a framebuffer would store it.
vec4 tame (vec4 color)
{
    return clamp (mix (color, vec4 (0.0), isnan (color)), 0.0, 1.0);
}

vec4 to_levels (vec4 color)
{
    return 255.0 * vec4 (color.rgb * color.a, color.a);
}

#ifdef SHADED
vec4 cgrad_run_shade (vec4 color);

vec4 shade_levels (vec4 levels)
{
    vec4 color = levels.a > 0.0 ? vec4 (levels.rgb / levels.a, levels.a / 255.0) : vec4 (0.0);
    cgrad_discarded = false;
    color = tame (cgrad_run_shade (clamp (color, 0.0, 1.0)));
    return cgrad_discarded ? vec4 (0.0) : to_levels (color);
}
#endif

#endif
