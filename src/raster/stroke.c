#include "raster/stroke.h"

#include "raster/capsules.h"

/* Bins grow with the pen, so that a segment is in few of them however wide it is. */
#define MAX_BIN_SHIFT 12

/* No pen unit is longer than a pixel, so a reach is enough in pixels too. */
static cg_capsule_t
capsule_of (const void *closure, guint index)
{
    const cg_stroke_t *stroke = closure;
    const cg_stroke_segment_t *segment = cg_stroke_segment (stroke, index);
    cg_capsule_t capsule = { segment->start, cg_segment_end (segment), segment->reach };

    /* A short piece of a wide curve is a sliver across it. */
    double half = segment->length / 2 +
                  segment->reach * MAX (fabsf (segment->skews[0]), fabsf (segment->skews[1]));
    if (2 * half < segment->reach && segment->ends[0] == CG_END_SMOOTH &&
        segment->ends[1] == CG_END_SMOOTH && !stroke->is_for_cairo) {
        cg_vector_t middle = cg_vector_mix (capsule.from, capsule.to, 0.5);
        cg_vector_t across = cg_segment_rotate (segment, 0, segment->reach);
        capsule = (cg_capsule_t){ cg_vector_subtract (middle, across),
                                  cg_vector_add_scaled (middle, 1, across), half + CG_CUT_OVERLAP };
    }
    capsule.from = cg_point_transform (&stroke->pen.to_pixels, capsule.from);
    capsule.to = cg_point_transform (&stroke->pen.to_pixels, capsule.to);
    return capsule;
}

bool
cg_bins_init_stroke (cg_bins_t *bins, const cg_stroke_t *stroke, int grid_x, int grid_y,
                     cg_error_t *error)
{
    int shift = (int) g_bit_storage ((gulong) (stroke->max_radius + stroke->outline)) - 1;
    shift = CLAMP (shift, CG_STROKE_BIN_SHIFT, MAX_BIN_SHIFT);
    return cg_bins_init_capsules (bins, (cg_bin_grid_t){ grid_x, grid_y, shift, shift },
                                  stroke->bounds, stroke->segments.len, capsule_of, stroke, error);
}

cg_mask_t *
cg_mask_create_for_stroke (const cg_stroke_t *stroke, int grid_x, int grid_y, bool antialias,
                           cg_error_t *error)
{
    static cg_cover_stroke_func_t *const cover[] = { CG_BUILDS_OF (cg_cover_stroke) };
    cg_bins_t bins;
    cg_mask_t *mask = NULL;
    if (cg_bins_init_stroke (&bins, stroke, grid_x, grid_y, error)) {
        mask = cg_mask_create (stroke->bounds, grid_x, grid_y);
        if (!mask || !cover[cg_isa_get ()](mask, stroke, &bins, antialias)) {
            g_clear_pointer (&mask, cg_mask_destroy);
            cg_error_set (error, CGRAD_STATUS_NO_MEMORY,
                          "there is no memory for the stroke's shape");
        }
    }
    cg_bins_clear (&bins);
    return mask;
}
