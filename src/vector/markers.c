#include "vector/forms.h"

cairo_pattern_t *
cg_markers_to_vectors (G_GNUC_UNUSED const cgrad_source_t *source, cg_sheet_t *sheet)
{
    return cg_sheet_refuse (sheet, CG_OBSTACLE_DETAIL);
}
