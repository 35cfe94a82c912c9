// Colours that the CPU has supplied, for the shade function. Each fills a square of four pixels, so
// that gl_FragCoord has its derivatives.

#include "gpu/fallback.h"

#define SHADES_ITSELF

vec4 pixel_color (ivec2 position)
{
    ivec2 square = position >> 1;
    int index = square.y * cg_scene_header_t (HEADER).columns + square.x;
    int entry = HEADER_LENGTH + index * CG_SCENE_LENGTH_OF (cg_fallback_pixel_t);
    move_to (cg_fallback_pixel_t (entry).position + (position & 1));
    set_stroke_place (cg_fallback_pixel_t (entry).place.distance,
                      cg_fallback_pixel_t (entry).place.length,
                      cg_fallback_pixel_t (entry).place.across);
    cgrad_point_coord = vec2 (0.5);
    vec4 color = 255.0 * cg_fallback_pixel_t (entry).color, shaded = shade_levels (color);
    return cg_fallback_pixel_t (entry).place.is_outline != 0 ? color : shaded;
}
