/* A stroke's colour, patch by patch. sources/stroke/chain.h has the definition. */
#include "sources/stroke/kernel/places.h"

/* The layers of a vector's pixels so far. */
typedef struct {
    colors_t sum;
    floats covered; /* The share of the pixel that layers cover. */
    floats clear;   /* The share that they cover but let light through. */
    ints run;       /* Of the lowest layer's anchor. */
    floats anchor;  /* Its travel from the present leader. */
} layer_stack_t;

static inline void
color_layer (const stroke_patch_t *patch, layer_t *layer, colors_t colors[PATCH_VECTORS])
{
    const cg_chain_t *chain = patch->chain;
    places_t places;
    if (chain->along) {
        if (!layer->is_compact)
            find_nearest (patch, layer);
        find_places_along (patch, layer, &places);
        if (chain->places)
            look_up_places (chain->places, &places);
        look_up_colors (chain->along, &places, colors);
    }
    if (chain->across) {
        colors_t across[PATCH_VECTORS];
        find_places_across (patch, layer, &places);
        look_up_colors (chain->across, &places, chain->along ? across : colors);
        FOR_EACH_VECTOR (i, chain->along ? layer->set : 0) {
            colors_t factor = scale_colors (across[i], splat (1 / 255.0f));
            colors[i].red *= factor.red;
            colors[i].green *= factor.green;
            colors[i].blue *= factor.blue;
            colors[i].alpha *= factor.alpha;
        }
    }
}

/* How fully a layer shows through the one above. A closed run's end is next to its start. */
INLINE floats
layer_separation (const stroke_patch_t *patch, const layer_t *layer, const layer_stack_t *stack,
                  unsigned vector)
{
    floats travel = magnitude (stack->anchor - layer->anchors[vector]);
    if (layer->leader->lap > 0)
        travel = lesser (travel, magnitude ((float) layer->leader->lap - travel));
    return pick (stack->run == (int) layer->leader->run,
                 lesser (remoteness (patch, travel), splat (1)), splat (1));
}

static inline void
stack_layer (const stroke_patch_t *patch, layer_t *layer, peeler_t *peeler,
             layer_stack_t stacks[PATCH_VECTORS])
{
    colors_t colors[PATCH_VECTORS];
    color_layer (patch, layer, colors);
    FOR_EACH_VECTOR (i, layer->set) {
        layer_stack_t *stack = &stacks[i];
        colors[i] = clamp_colors (colors[i]);
        floats coverage = layer->coverage[i], open = 1 - stack->covered, seen = splat (0);
        if (patch->chain->blends && !peeler->is_loose) {
            floats alpha = colors[i].alpha * (1 / 255.0f);
            ints takes = coverage > 0;
            seen = stack->clear * layer_separation (patch, layer, stack, i);
            stack->clear += coverage * (open * (1 - alpha) - seen * alpha);
            stack->run = (takes & (int) layer->leader->run) | (~takes & stack->run);
            stack->anchor = pick (takes, layer->anchors[i], stack->anchor);
        }
        colors_t share = scale_colors (colors[i], coverage * (open + seen));
        stack->sum.red += share.red;
        stack->sum.green += share.green;
        stack->sum.blue += share.blue;
        stack->sum.alpha += share.alpha;
        stack->covered += coverage * open;

        peeler->ends[i] &= 1 - stack->covered + stack->clear > (float) CG_SETTLED;
        peeler->set &= ~((unsigned) !any (peeler->ends[i] > 0) << i);
    }
}

static inline void
shade_layers (stroke_patch_t *patch, colors_t colors[PATCH_VECTORS])
{
    layer_stack_t stacks[PATCH_VECTORS] = { 0 };
    double travel = 0;
    bound_travel (patch);

    for (int is_loose = 0; is_loose < 2; is_loose++) {
        peeler_t peeler = { .is_loose = is_loose, .end = patch->n_links };
        FOR_EACH_VECTOR (i, ALL_VECTORS) {
            peeler.ends[i] = (stacks[i].covered == 0) & patch->n_links;
            peeler.set |= (unsigned) any (peeler.ends[i] > 0) << i;
        }
        for (layer_t layer; peel_layer (patch, &peeler, &layer); travel = layer.leader->travel) {
            FOR_EACH_VECTOR (i, patch->chain->blends ? peeler.set : 0)
                stacks[i].anchor += (float) (travel - layer.leader->travel);
            stack_layer (patch, &layer, &peeler, stacks);
        }
    }
    FOR_EACH_VECTOR (i, ALL_VECTORS)
        colors[i] = scale_colors (stacks[i].sum,
                                  pick (stacks[i].covered > 0, 1 / stacks[i].covered, splat (0)));
}

/* Returns the vectors that have colours. */
static inline vector_set_t
shade_stroke_patch (stroke_patch_t *patch, colors_t colors[PATCH_VECTORS])
{
    layer_t layer;
    if (!take_only_layer (patch, &layer)) {
        shade_layers (patch, colors);
        return ALL_VECTORS;
    }
    if (layer.set)
        color_layer (patch, &layer, colors);
    FOR_EACH_VECTOR (i, layer.set)
        colors[i] = scale_colors (colors[i], layer.coverage[i]);
    return layer.set;
}

void
CG_THIS_BUILD_OF (cg_stroke_shade) (const cg_job_t *job, cg_rect_t window,
                                    const cg_canvas_t *canvas)
{
    const cg_stroke_job_t *stroke = (const cg_stroke_job_t *) job;
    stroke_patch_t patch;
    init_stroke_patch (&patch, stroke);

    for (int x = cg_grid_floor (window.x0, job->grid_x, PATCH_SIZE); x < window.x1; x += PATCH_SIZE)
        for (int y = cg_grid_floor (window.y0, job->grid_y, PATCH_SIZE); y < window.y1;
             y += PATCH_SIZE) {
            guint n;
            const guint *indices = cg_bins_at (&stroke->bins, x, y, &n);
            colors_t colors[PATCH_VECTORS];
            vector_set_t set =
                gather_links (&patch, indices, n, x, y) ? shade_stroke_patch (&patch, colors) : 0;
            write_patch (colors, set, x, y, window, canvas);
        }
    g_free (patch.links);
}
