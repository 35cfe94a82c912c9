#include "raster/fill.h"

bool
cg_mask_fill (cg_mask_t *mask, cg_rect_t area, const cg_path_t *path, cairo_fill_rule_t rule)
{
    static cg_rasterize_func_t *const builds[] = { CG_BUILDS_OF (cg_rasterize) };
    g_auto (cg_boundary_t) boundary = { 0 };
    return cg_boundary_init (&boundary, path, rule, area) &&
           builds[cg_isa_get ()](mask, area, &boundary);
}
