#include "sources/stroke/chain.h"

#include "sources/stroke/cutter.h"

static bool
follow (cg_chain_t *chain, const cg_stroke_t *stroke, cairo_t *cr, cg_error_t *error)
{
    const cg_pen_t *pen = &chain->pen;
    chain->cap_length = pen->cap == CAIRO_LINE_CAP_SQUARE ? pen->radius : 0;
    chain->reach = hypot (pen->radius + cg_pen_fringe (pen), pen->blur);
    chain->blends = stroke->blends;

    cg_spine_t spine;
    cairo_path_t *path = stroke->owner.points ? NULL : cairo_copy_path (cr);
    bool succeeded = cg_spine_init (&spine, stroke, path, pen, error);
    cairo_path_destroy (path);

    cg_array_reserve (&chain->links, succeeded ? spine.legs.len + 3 : 1, sizeof (cg_link_t));
    if (succeeded && spine.legs.len > 0 && pen->radius > 0) {
        chain->origin =
            cg_point_transform (&pen->to_pixels, g_array_index (&spine.legs, cg_leg_t, 0).start);
        succeeded = cg_chain_cut (chain, stroke, &spine, error);
        cg_array_clear (&spine.legs);
        succeeded = succeeded && cg_chain_set_tables (chain, stroke, &spine, error);
    }
    cg_spine_clear (&spine);
    return succeeded;
}

cg_chain_t *
cg_chain_create (const cg_stroke_t *stroke, cairo_t *cr, const cairo_matrix_t *user_to_pixels,
                 cg_rect_t area, cg_error_t *error)
{
    if (!stroke->owner.ramp && !stroke->owner.colors && !stroke->across &&
        !stroke->owner.source.shade) {
        cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "the %s has no ramp, values or colours",
                      stroke->owner.source.class->name);
        return NULL;
    }
    cg_chain_t *chain = g_atomic_rc_box_new0 (cg_chain_t);
    chain->area = area;
    if (!cg_pen_init (&chain->pen, cr, user_to_pixels, error) || !follow (chain, stroke, cr, error))
        g_clear_pointer (&chain, cg_chain_destroy);
    return chain;
}

cg_rect_t
cg_chain_bounds (const cg_chain_t *chain)
{
    cg_rect_t area = chain->area;
    double x0 = area.x1, y0 = area.y1, x1 = area.x0, y1 = area.y0;
    for (guint i = 0; i < chain->links.len; i++) {
        const cg_link_t *link = cg_chain_link (chain, i);
        cg_vector_t from = cg_point_transform (&chain->pen.to_pixels, link->start);
        cg_vector_t to = cg_point_transform (&chain->pen.to_pixels, cg_link_end (link));
        x0 = MIN (x0, MIN (from.x, to.x) - link->cover);
        y0 = MIN (y0, MIN (from.y, to.y) - link->cover);
        x1 = MAX (x1, MAX (from.x, to.x) + link->cover);
        y1 = MAX (y1, MAX (from.y, to.y) + link->cover);
    }
    return (cg_rect_t){ (int) floor (MAX (x0, area.x0)), (int) floor (MAX (y0, area.y0)),
                        (int) ceil (MIN (x1, area.x1)), (int) ceil (MIN (y1, area.y1)) };
}

cg_chain_t *
cg_chain_reference (cg_chain_t *chain)
{
    return g_atomic_rc_box_acquire (chain);
}

static void
finalize (void *data)
{
    cg_chain_t *chain = data;
    cg_pen_clear (&chain->pen);
    cg_array_clear (&chain->links);
    cg_array_clear (&chain->ruler);
    cg_ramp_table_destroy (chain->places);
    cg_ramp_table_destroy (chain->along);
    cg_ramp_table_destroy (chain->across);
}

void
cg_chain_destroy (cg_chain_t *chain)
{
    if (chain)
        g_atomic_rc_box_release_full (chain, finalize);
}
