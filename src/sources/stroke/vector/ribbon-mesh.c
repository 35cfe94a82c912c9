/* A ribbon as patches: one between each two ribs, for each piece across. */
#include "sources/stroke/vector/ribbon.h"
#include "vector/mesh.h"

size_t
cg_ribbon_count_patches (const cg_ribbon_t *ribbon)
{
    g_autoptr (GArray) along = cg_mesh_cut_pieces (ribbon->along, ribbon->tolerance);
    g_autoptr (GArray) across = cg_mesh_cut_pieces (ribbon->across, ribbon->tolerance);
    return ((size_t) ribbon->ribs->len + along->len) * across->len;
}

static cg_corner_t
corner_at (const cg_ribbon_t *ribbon, const cg_rib_t *rib, const cg_piece_t *along,
           const cg_piece_t *band, double across)
{
    return (cg_corner_t){
        cg_point_transform (&ribbon->stroke->pen.to_pixels, cg_rib_point (rib, across)),
        cg_color_multiply (cg_piece_color (along, rib->place), cg_piece_color (band, across)),
    };
}

static void
add_patch (const cg_ribbon_t *ribbon, cairo_pattern_t *mesh, const cg_rib_t ribs[2],
           const cg_piece_t *along, const cg_piece_t *band, cg_range_t across)
{
    cg_mesh_add (mesh, (cg_corner_t[]){ corner_at (ribbon, &ribs[0], along, band, across.low),
                                        corner_at (ribbon, &ribs[0], along, band, across.high),
                                        corner_at (ribbon, &ribs[1], along, band, across.high),
                                        corner_at (ribbon, &ribs[1], along, band, across.low) });
}

static void
add_step (const cg_ribbon_t *ribbon, cairo_pattern_t *mesh, const cg_rib_t ribs[2],
          const cg_piece_t *along, const cg_pieces_t *across)
{
    for (guint i = 0; i < across->len; i++) {
        const cg_piece_t *band = cg_piece_at (across, i);
        bool is_bent = (cg_rib_is_bent (&ribs[0]) || cg_rib_is_bent (&ribs[1])) &&
                       band->from < 0.5 && band->to > 0.5;
        add_patch (ribbon, mesh, ribs, along, band,
                   (cg_range_t){ band->from, is_bent ? 0.5 : band->to });
        if (is_bent)
            add_patch (ribbon, mesh, ribs, along, band, (cg_range_t){ 0.5, band->to });
    }
}

void
cg_ribbon_add_patches (const cg_ribbon_t *ribbon, cairo_pattern_t *mesh)
{
    g_autoptr (GArray) along = cg_mesh_cut_pieces (ribbon->along, ribbon->tolerance);
    g_autoptr (GArray) across = cg_mesh_cut_pieces (ribbon->across, ribbon->tolerance);
    g_autoptr (GArray) slice = g_array_new (FALSE, FALSE, sizeof (cg_rib_t));
    for (guint i = 0; i < along->len; i++) {
        const cg_piece_t *piece = cg_piece_at (along, i);
        g_array_set_size (slice, 0);
        cg_ribbon_slice (ribbon, (cg_range_t){ piece->from, piece->to }, slice);
        for (guint j = 0; j + 1 < slice->len; j++)
            add_step (ribbon, mesh, &g_array_index (slice, cg_rib_t, j), piece, across);
    }
}
