/* A stroke's colours as vectors. cairo's own stroke supplies the shape, unless it needs shape.h.
 *
 * A ribbon of the stroke's own width gives the edges where it crosses itself. Under it go a wider,
 * coarser one and a flat colour, so that the viewer finds paint wherever it puts the outline. */
#include "sources/stroke/stroke.h"

#include "sources/stroke/vector/crossings.h"
#include "sources/stroke/vector/ribbon.h"
#include "sources/stroke/vector/shape.h"
#include "vector/alpha.h"
#include "vector/mesh.h"

/* In pen units: how far the exact ribbon may stray, and the loose one. */
#define FLATNESS 0.1
#define LOOSE_FLATNESS 1.0

/* The loose ribbon shows only in part of a pixel, so its colours may be this much coarser. */
#define LOOSENESS 4

/* A patch takes 153 bytes of PDF, or 290 with alpha. A strip takes about 40, but shows bands. */
#define MAX_CHEAP_PATCHES 400

/* The pieces along and across multiply. This many for each segment are allowed beyond the usual
 * cost.
 */
#define PATCHES_PER_SEGMENT 128

/* Each stretch that blends is held against every rib. This many take about a second. */
#define MAX_CROSSING_TESTS 2e8

/* What the three ribbons and their colours take at most for a segment of a usual pen. */
#define BYTES_PER_SEGMENT 4096

typedef struct {
    cg_viewport_t *viewport;
    cg_stroke_paint_t paint;
    cg_ribbon_t exact, loose, mask;
} ribbons_t;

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

static bool
is_opaque (const cg_ribbon_t *ribbon)
{
    return ribbon->along->len > 0 && backing_color (ribbon).alpha == 1;
}

static cairo_pattern_t *
create_mesh (const ribbons_t *ribbons)
{
    cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
    cg_corner_t corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = (cg_corner_t){ cg_viewport_corner (ribbons->viewport, i),
                                    backing_color (&ribbons->exact) };
    cg_mesh_add (mesh, corners);
    cg_ribbon_add_patches (&ribbons->loose, mesh);
    cg_ribbon_add_patches (&ribbons->exact, mesh);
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
finish_strips (const ribbons_t *ribbons, cairo_t *cr, const cg_pieces_t *along)
{
    masked_t masked = { &ribbons->mask, along };
    cairo_pattern_t *pattern =
        cg_apply_alpha (ribbons->viewport, cg_viewport_finish (ribbons->viewport, cr), along,
                        &(cg_tracer_t){ trace_along, &masked, CAIRO_FILL_RULE_WINDING, false });
    return cg_apply_alpha (ribbons->viewport, pattern, ribbons->mask.across,
                           &(cg_tracer_t){ trace_across, &masked, CAIRO_FILL_RULE_WINDING, false });
}

static cairo_pattern_t *
record_strips (const ribbons_t *ribbons)
{
    const cg_viewport_t *viewport = ribbons->viewport;
    cairo_t *cr = cg_viewport_record (viewport);
    cg_set_opaque (cr, backing_color (&ribbons->exact));
    cairo_paint (cr);
    cg_ribbon_paint (&ribbons->loose, ribbons->loose.along, viewport, cr);
    cg_ribbon_paint (&ribbons->exact, ribbons->exact.along, viewport, cr);
    return finish_strips (ribbons, cr, ribbons->exact.along);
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
record_blended (const ribbons_t *ribbons)
{
    cg_viewport_t *viewport = ribbons->viewport;
    g_autoptr (GArray) stretches = cg_ribbon_find_stretches (&ribbons->exact);
    if ((double) stretches->len * ribbons->exact.ribs->len > MAX_CROSSING_TESTS)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);

    cairo_t *cr = cg_viewport_record (viewport);
    for (guint i = 0; i < stretches->len; i++) {
        const cg_stretch_t *stretch = &g_array_index (stretches, cg_stretch_t, i);
        g_autoptr (GArray) along = cg_pieces_cut (ribbons->exact.along, stretch->places);
        cairo_t *layer = cg_viewport_record (viewport);
        cg_ribbon_trace_crossers (&ribbons->exact, stretch, layer);
        cairo_clip (layer);
        cg_ribbon_paint (&ribbons->exact, along, viewport, layer);
        paint_and_destroy (cr, finish_strips (ribbons, layer, along));
    }
    paint_and_destroy (cr, record_strips (ribbons));
    return cg_viewport_finish (viewport, cr);
}

static cairo_pattern_t *
choose_form (ribbons_t *ribbons, const cg_stroke_t *stroke)
{
    cg_viewport_t *viewport = ribbons->viewport;
    if (ribbons->exact.along->len == 0)
        return cairo_pattern_create_rgba (0, 0, 0, 0);
    bool is_solid =
        cg_pieces_are_solid (ribbons->exact.along) && cg_pieces_are_solid (ribbons->exact.across);
    if (viewport->medium == CG_MEDIUM_PS && !is_solid)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_ALPHA);

    bool blends = ribbons->paint.blends && !is_solid, has_gaps;
    cg_range_t alpha = cg_pieces_alpha (ribbons->exact.along, &has_gaps);

    /* Only a mesh can put less alpha on top of more. */
    bool needs_mesh = ribbons->paint.across || alpha.high - alpha.low > viewport->tolerance;
    size_t n_patches =
        cg_ribbon_count_patches (&ribbons->exact) + cg_ribbon_count_patches (&ribbons->loose);
    if (ribbons->paint.across &&
        n_patches > CG_MAX_PIECE_COST + (size_t) PATCHES_PER_SEGMENT * stroke->segments.len)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);
    if (viewport->medium != CG_MEDIUM_ANY && !blends &&
        (needs_mesh || n_patches <= MAX_CHEAP_PATCHES))
        return create_mesh (ribbons);

    double excess = CG_VIEWPORT_FRINGE / 2 * stroke->pen.pixel;
    if (!cg_ribbon_init (&ribbons->mask, stroke, &ribbons->paint,
                         (cg_ribbon_style_t){ excess, FLATNESS, viewport->tolerance, false }))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);
    return blends ? record_blended (ribbons) : record_strips (ribbons);
}

cairo_pattern_t *
cg_stroke_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_stroke_t *stroke = viewport->view->stroke;
    if (stroke->max_radius + stroke->outline > CG_VIEWPORT_MAX_DISTANCE)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);
    if (!cg_has_room ((size_t) BYTES_PER_SEGMENT * stroke->segments.len))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    cg_ribbon_style_t exact = { 0, FLATNESS, viewport->tolerance, false };
    cg_ribbon_style_t loose = { CG_VIEWPORT_FRINGE * stroke->pen.pixel + LOOSE_FLATNESS,
                                LOOSE_FLATNESS, LOOSENESS * viewport->tolerance, true };

    ribbons_t ribbons = { .viewport = viewport, .paint = cg_stroke_paint_of (source) };
    cairo_pattern_t *pattern =
        cg_ribbon_init (&ribbons.exact, stroke, &ribbons.paint, exact) &&
                cg_ribbon_init (&ribbons.loose, stroke, &ribbons.paint, loose)
            ? choose_form (&ribbons, stroke)
            : cg_viewport_refuse (viewport, CG_OBSTACLE_REPEATS);
    if (pattern && !stroke->is_for_cairo)
        pattern = cg_stroke_cut_to_shape (stroke, &ribbons.paint, pattern,
                                          is_opaque (&ribbons.exact), viewport);
    cg_ribbon_clear (&ribbons.exact);
    cg_ribbon_clear (&ribbons.loose);
    cg_ribbon_clear (&ribbons.mask);
    return pattern;
}
