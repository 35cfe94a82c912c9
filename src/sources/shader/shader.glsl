// A user's fragment shader. src/glsl/rewrite.h makes cgrad_run_shader of it.

#define SHADES_ITSELF

vec4 cgrad_run_shader ();

vec4 pixel_color (ivec2 position)
{
    vec4 color = tame (cgrad_run_shader ());
#ifdef SHADED
    color = tame (cgrad_run_shade (color));
#endif
    return cgrad_discarded ? vec4 (0.0) : to_levels (color);
}
