#include "vector/vector.h"

#include "source/shader.h"
#include "vector/forms.h"

static cairo_pattern_t *(*const forms[CG_N_KINDS]) (const cgrad_source_t *, cg_sheet_t *) = {
    [CG_KIND_SWEEP] = cg_sweep_to_vectors,         [CG_KIND_LINEAR] = cg_linear_to_vectors,
    [CG_KIND_RADIAL] = cg_radial_to_vectors,       [CG_KIND_STROKE] = cg_stroke_to_vectors,
    [CG_KIND_TRIANGLES] = cg_triangles_to_vectors, [CG_KIND_MARKERS] = cg_markers_to_vectors,
};

cairo_pattern_t *
cg_vector_create (const cgrad_source_t *source, cg_sheet_t *sheet)
{
    if (cg_rect_is_empty (sheet->area))
        return cairo_pattern_create_rgba (0, 0, 0, 0);
    if (cg_source_has_glsl (source)) {
        sheet->obstacle = CG_OBSTACLE_GLSL;
        return NULL;
    }
    return forms[source->class->kind](source, sheet);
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
        [CG_OBSTACLE_GLSL] = "GLSL has no vector form",
        [CG_OBSTACLE_MEMORY] = "there is no memory for so many shapes",
    };
    return texts[obstacle];
}
