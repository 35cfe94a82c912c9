#include "vector/vector.h"

cairo_pattern_t *
cg_vector_create (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    if (cg_rect_is_empty (viewport->area))
        return cairo_pattern_create_rgba (0, 0, 0, 0);
    if (cg_source_has_glsl (source)) {
        viewport->obstacle = CG_OBSTACLE_GLSL;
        return NULL;
    }
    return source->class->vectorize (source, viewport);
}

const char *
cg_obstacle_describe (cg_obstacle_t obstacle)
{
    static const char *const texts[] = {
        [CG_OBSTACLE_NONE] = "",
        [CG_OBSTACLE_ALPHA] = "PostScript has no alpha",
        [CG_OBSTACLE_REPEATS] = "the ramp repeats or changes too often for a vector file",
        [CG_OBSTACLE_DISTANCE] = "the geometry is too large or too far off for a vector file",
        [CG_OBSTACLE_DETAIL] = "the tolerance would take too many shapes in this format",
        [CG_OBSTACLE_BUDGET] = "the shape has more detail than a vector file should hold",
        [CG_OBSTACLE_TILES] = "the background has too many tiles in view for a vector file",
        [CG_OBSTACLE_BLENDING] = "only PDF has blend modes",
        [CG_OBSTACLE_OPERATOR] = "a stroke with widths or an outline cannot erase as vectors",
        [CG_OBSTACLE_GLSL] = "GLSL has no vector form",
        [CG_OBSTACLE_MEMORY] = "there is no memory for so many shapes",
    };
    return texts[obstacle];
}
