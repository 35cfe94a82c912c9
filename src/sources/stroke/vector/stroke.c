/* A stroke's colours as vectors. cairo's own stroke supplies the outline, as it does for pixels.
 *
 * A ribbon of the stroke's own width gives the edges where it crosses itself. Under it go a wider,
 * coarser one and a flat colour, so that the viewer finds paint wherever it puts the outline. */
#include "sources/stroke/vector/crossings.h"
#include "sources/stroke/vector/ribbon.h"
#include "vector/alpha.h"
#include "vector/mesh.h"

/* In pen units: how far the exact ribbon may stray, and the loose one. */
#define FLATNESS 0.1
#define LOOSE_FLATNESS 1.0

/* The loose ribbon shows only in part of a pixel, so its colours may be this much coarser. */
#define LOOSENESS 4

/* A patch takes 153 bytes of PDF, or 290 with alpha. A strip takes about 40, but shows bands. */
#define MAX_CHEAP_PATCHES 400

/* The pieces along and across multiply. This many for each link are allowed beyond the usual cost.
 */
#define PATCHES_PER_LINK 128

/* Each stretch that blends is held against every rib. This many take about a second. */
#define MAX_CROSSING_TESTS 2e8

/* What the three ribbons and their colours take at most for a link of a usual pen. */
#define BYTES_PER_LINK 4096

typedef struct {
    cg_viewport_t *viewport;
    cg_ribbon_t exact, loose, mask;
} stroke_t;

/* The colour of last resort, with the least alpha that the stroke has. */
static cgrad_color_t
backing_color (const cg_ribbon_t *ribbon)
{
    bool gaps_along, gaps_across;
    cgrad_color_t color =
        cg_color_multiply (cg_pieces_mean (ribbon->along), cg_pieces_mean (ribbon->across));
    color.alpha = cg_pieces_alpha (ribbon->along, &gaps_along).low *
                  cg_pieces_alpha (ribbon->across, &gaps_across).low;
    color.alpha *= !gaps_along && !gaps_across;
    return color;
}

static cairo_pattern_t *
create_mesh (const stroke_t *stroke)
{
    cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
    cg_corner_t corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (cg_corner_t){ cg_viewport_corner (stroke->viewport, i),
                                    backing_color (&stroke->exact) };
    cg_mesh_add (mesh, corners);
    cg_ribbon_add_patches (&stroke->loose, mesh);
    cg_ribbon_add_patches (&stroke->exact, mesh);
    return cg_mesh_finish (mesh);
}

typedef struct {
    const cg_ribbon_t *ribbon;
    const cg_pieces_t *along;
} masked_t;

static void
trace_along (const void *closure, cairo_t *cr, cg_range_t range)
{
    cg_ribbon_trace (((const masked_t *) closure)->ribbon, cr, range, (cg_range_t){ 0, 1 });
}

static void
trace_across (const void *closure, cairo_t *cr, cg_range_t range)
{
    const masked_t *masked = closure;
    for (guint i = 0; i < masked->along->len; i++) {
        cg_range_t run = { cg_piece_at (masked->along, i)->from, 0 };
        while (i + 1 < masked->along->len &&
               cg_piece_at (masked->along, i + 1)->from == cg_piece_at (masked->along, i)->to)
            i++;
        run.high = cg_piece_at (masked->along, i)->to;
        cg_ribbon_trace (masked->ribbon, cr, run, range);
    }
}

/* Finishes a recording of opaque strips, and gives it the alpha along and across. */
static cairo_pattern_t *
finish_strips (const stroke_t *stroke, cairo_t *cr, const cg_pieces_t *along)
{
    masked_t masked = { &stroke->mask, along };
    cairo_pattern_t *pattern =
        cg_apply_alpha (stroke->viewport, cg_viewport_finish (stroke->viewport, cr), along,
                        &(cg_tracer_t){ trace_along, &masked, CAIRO_FILL_RULE_WINDING, false });
    return cg_apply_alpha (stroke->viewport, pattern, stroke->mask.across,
                           &(cg_tracer_t){ trace_across, &masked, CAIRO_FILL_RULE_WINDING, false });
}

static cairo_pattern_t *
record_strips (const stroke_t *stroke)
{
    const cg_viewport_t *viewport = stroke->viewport;
    cairo_t *cr = cg_viewport_record (viewport);
    cg_set_opaque (cr, backing_color (&stroke->exact));
    cairo_paint (cr);
    cg_ribbon_paint (&stroke->loose, stroke->loose.along, viewport, cr);
    cg_ribbon_paint (&stroke->exact, stroke->exact.along, viewport, cr);
    return finish_strips (stroke, cr, stroke->exact.along);
}

static void
paint_and_destroy (cairo_t *cr, cairo_pattern_t *pattern)
{
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    cairo_pattern_destroy (pattern);
}

/* To blend crossings, each stretch is drawn again beneath the stroke, where later parts cover it.
 */
static cairo_pattern_t *
record_blended (const stroke_t *stroke)
{
    cg_viewport_t *viewport = stroke->viewport;
    g_autoptr (GArray) stretches = cg_ribbon_find_stretches (&stroke->exact);
    if ((double) stretches->len * stroke->exact.ribs->len > MAX_CROSSING_TESTS)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);

    cairo_t *cr = cg_viewport_record (viewport);
    for (guint i = 0; i < stretches->len; i++) {
        const cg_stretch_t *stretch = &g_array_index (stretches, cg_stretch_t, i);
        g_autoptr (GArray) along = cg_pieces_cut (stroke->exact.along, stretch->places);
        cairo_t *layer = cg_viewport_record (viewport);
        cg_ribbon_trace_crossers (&stroke->exact, stretch, layer);
        cairo_clip (layer);
        cg_ribbon_paint (&stroke->exact, along, viewport, layer);
        paint_and_destroy (cr, finish_strips (stroke, layer, along));
    }
    paint_and_destroy (cr, record_strips (stroke));
    return cg_viewport_finish (viewport, cr);
}

static cairo_pattern_t *
choose_form (stroke_t *stroke, const cg_chain_t *chain)
{
    cg_viewport_t *viewport = stroke->viewport;
    if (stroke->exact.along->len == 0)
        return cairo_pattern_create_rgba (0, 0, 0, 0);
    bool is_solid =
        cg_pieces_are_solid (stroke->exact.along) && cg_pieces_are_solid (stroke->exact.across);
    if (viewport->medium == CG_MEDIUM_PS && !is_solid)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_ALPHA);

    bool blends = chain->blends && !is_solid, has_gaps;
    cg_range_t alpha = cg_pieces_alpha (stroke->exact.along, &has_gaps);

    /* Only a mesh can put less alpha on top of more. */
    bool needs_mesh = chain->across || alpha.high - alpha.low > viewport->tolerance;
    size_t n_patches =
        cg_ribbon_count_patches (&stroke->exact) + cg_ribbon_count_patches (&stroke->loose);
    if (chain->across &&
        n_patches > CG_MAX_PIECE_COST + (size_t) PATCHES_PER_LINK * chain->links.len)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);
    if (viewport->medium != CG_MEDIUM_ANY && !blends &&
        (needs_mesh || n_patches <= MAX_CHEAP_PATCHES))
        return create_mesh (stroke);

    double excess = CG_VIEWPORT_FRINGE / 2 * chain->pen.pixel;
    if (!cg_ribbon_init (&stroke->mask, chain,
                         (cg_ribbon_style_t){ excess, FLATNESS, viewport->tolerance, false }))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);
    return blends ? record_blended (stroke) : record_strips (stroke);
}

cairo_pattern_t *
cg_stroke_to_vectors (G_GNUC_UNUSED const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_chain_t *chain = viewport->view->chain;
    if (chain->pen.radius > CG_VIEWPORT_MAX_DISTANCE)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);
    if (!cg_has_room ((size_t) BYTES_PER_LINK * chain->links.len))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    cg_ribbon_style_t exact = { 0, FLATNESS, viewport->tolerance, false };
    cg_ribbon_style_t loose = { CG_VIEWPORT_FRINGE * chain->pen.pixel + LOOSE_FLATNESS,
                                LOOSE_FLATNESS, LOOSENESS * viewport->tolerance, true };

    stroke_t stroke = { .viewport = viewport };
    cairo_pattern_t *pattern =
        cg_ribbon_init (&stroke.exact, chain, exact) && cg_ribbon_init (&stroke.loose, chain, loose)
            ? choose_form (&stroke, chain)
            : cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);
    cg_ribbon_clear (&stroke.exact);
    cg_ribbon_clear (&stroke.loose);
    cg_ribbon_clear (&stroke.mask);
    return pattern;
}
