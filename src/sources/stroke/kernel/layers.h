/* Peeling a patch's layers off from the last link to the first, as sources/stroke/chain.h defines
 * them.
 *
 * Each round has a leader: the last link that covers some pixel anew. It takes a layer for every
 * pixel whose anchor is close to the leader along the path, and measures from there, so that float
 * is enough however long the path. */
#pragma once

#include "sources/stroke/kernel/links.h"

typedef struct {
    const cg_link_t *leader;
    near_link_t *first, *end; /* The links that may count in it. */
    bool is_compact;          /* None of them has a penalty that matters. */
    double base;              /* An arc length near the patch, since a link can be long. */

    vector_set_t set;
    floats coverage[PATCH_VECTORS];
    floats anchors[PATCH_VECTORS]; /* In travel from the leader. */
    floats nearest[PATCH_VECTORS]; /* The least squared distance, with its penalty. */
} layer_t;

typedef struct {
    bool is_loose;
    int end; /* No link from here on has anything left to give. */
    vector_set_t set;
    ints ends[PATCH_VECTORS]; /* Each pixel has had the links from here on. */
} peeler_t;

/* What outline_depth needs of a link, besides the link. */
typedef struct {
    float along, across;  /* Pen units in a pixel. */
    float half_x, half_y; /* The direction halfway through the turn at its end. */
} link_metrics_t;

static inline link_metrics_t
measure_link (const cg_chain_t *chain, const cg_link_t *link)
{
    bool has_bisector = link->flags & (CG_LINK_BEVEL | CG_LINK_SEAM);
    cg_vector_t half = has_bisector ? cg_link_half_turn (link) : (cg_vector_t){ 1, 0 };
    return (link_metrics_t){ (float) cg_chain_pixel_size (chain, link->direction),
                             (float) cg_chain_pixel_size (chain, cg_link_right (link)),
                             (float) half.x, (float) half.y };
}

/* How many pixels inside the link's outline each centre is. */
INLINE floats
outline_depth (const stroke_patch_t *patch, const cg_link_t *link, link_metrics_t size,
               link_offset_t at)
{
    const floats outside = splat (-INFINITY);
    const float overlap = (float) CG_LINK_OVERLAP, cap = (float) patch->chain->cap_length;
    float radius = patch->radius, length = (float) link->length;
    floats distance = square_root (at.distance2), round = (radius - distance) * (1 / size.along);
    if (size.along != size.across) {
        floats x = at.beyond * size.along, y = at.v * size.across;
        round = (radius - distance) * distance / square_root (x * x + y * y);
    }

    floats depth = (radius - magnitude (at.v)) * (1 / size.across), join = round;
    if (link->flags & CG_LINK_MITER)
        join = (radius - miter_distance (link, at)) / size.across;
    if (link->flags & CG_LINK_BEVEL) {
        floats outwards =
            at.beyond * fabsf (size.half_y) - at.v * copysignf (size.half_x, size.half_y);
        join = lesser (round, (radius * size.half_x - outwards) / size.along);
    }
    if (!(link->flags & CG_LINK_FLAT_START))
        depth =
            pick (at.beyond < -overlap, link->flags & CG_LINK_ROUND_START ? round : outside, depth);
    if (!(link->flags & CG_LINK_FLAT_END))
        depth = pick (at.beyond > overlap, pick (is_in_wedge (link, at), join, outside), depth);

    if (link->flags & CG_LINK_FLAT_START)
        depth = lesser (depth, (at.u + cap) / size.along);
    if (link->flags & CG_LINK_FLAT_END)
        depth = lesser (depth, (length + cap - at.u) / size.along);
    if (link->flags & CG_LINK_SEAM)
        depth = lesser (depth, ((length - at.u) * size.half_x - at.v * size.half_y) / size.along);
    return depth;
}

INLINE floats
coverage_at_depth (const stroke_patch_t *patch, floats depth)
{
    floats share = patch->antialias ? lesser (depth + 0.5f, splat (1))
                                    : pick (depth >= 0, splat (1), splat (0));
    return pick (depth > (float) -CG_PEN_FRINGE, greater (share, splat ((float) CG_MIN_COVERAGE)),
                 splat (0));
}

/* Offers one link to the layer. A pixel that is covered by it but cannot take it is stopped for
 * this round. Returns whether any took it. */
static inline bool
offer_link (const stroke_patch_t *patch, peeler_t *peeler, int index, layer_t *layer,
            ints is_stopped[PATCH_VECTORS])
{
    const near_link_t *near = &patch->links[index];
    float travel = layer->leader ? (float) (near->link->travel - layer->leader->travel) : 0;
    float limit = (float) CG_NEAR * patch->blur;
    int may_anchor = travel >= -limit ? ~0 : 0;
    link_metrics_t size = measure_link (patch->chain, near->link);
    vector_set_t taken = 0;

    FOR_EACH_VECTOR (i, peeler->set) {
        link_offset_t at = offset_from_link (patch, near, i);
        ints covers = (at.distance2 < near->cover2) & (index < peeler->ends[i]) & ~is_stopped[i];
        if (!any (covers))
            continue;
        floats share = peeler->is_loose
                           ? splat (1)
                           : coverage_at_depth (patch, outline_depth (patch, near->link, size, at));
        covers &= share > 0;

        floats foot = travel + near->pace * at.foot;
        ints is_new = layer->coverage[i] == 0;
        ints takes = covers & ((is_new & may_anchor) |
                               (~is_new & (magnitude (foot - layer->anchors[i]) <= limit)));
        is_stopped[i] |= covers & ~takes;
        layer->anchors[i] = pick (takes & is_new, foot, layer->anchors[i]);
        layer->coverage[i] = greater (pick (takes, share, splat (0)), layer->coverage[i]);
        peeler->ends[i] = (takes & index) | (~takes & peeler->ends[i]);
        taken |= (unsigned) any (takes) << i;
    }
    layer->set |= taken;
    return taken;
}

/* Travel can step back at sharp joins, so it takes these bounds to tell where a search may stop. */
static inline void
bound_travel (stroke_patch_t *patch)
{
    near_link_t *links = patch->links;
    for (int i = 0; i < patch->n_links; i++) {
        links[i].highest = cg_link_end_travel (links[i].link);
        if (i > 0 && links[i - 1].link->run == links[i].link->run)
            links[i].highest = MAX (links[i].highest, links[i - 1].highest);
    }
    for (int i = patch->n_links - 1; i >= 0; i--) {
        links[i].lowest = links[i].link->travel;
        if (i + 1 < patch->n_links && links[i + 1].link->run == links[i].link->run)
            links[i].lowest = MIN (links[i].lowest, links[i + 1].lowest);
    }
}

/* Widens the layer's links to all those of its run whose travel may lie within low..high. */
static inline void
widen_layer (const stroke_patch_t *patch, layer_t *layer, double low, double high)
{
    unsigned run = layer->leader->run;
    while (layer->first > patch->links && layer->first[-1].link->run == run &&
           layer->first[-1].highest >= low)
        layer->first--;
    while (layer->end < patch->links + patch->n_links && layer->end->link->run == run &&
           layer->end->lowest <= high)
        layer->end++;
}

static inline void
rebase_layer (layer_t *layer)
{
    const near_link_t *middle = layer->first + (layer->end - layer->first) / 2;
    layer->base = middle->link->arc + CLAMP (middle->u, 0, middle->length);
    for (near_link_t *near = layer->first; near < layer->end; near++) {
        near->travel = (float) (near->link->travel - layer->leader->travel);
        near->arc = (float) (near->link->arc - layer->base);
    }
}

/* Returns false when there are no more layers. */
static inline bool
peel_layer (const stroke_patch_t *patch, peeler_t *peeler, layer_t *layer)
{
    ints is_stopped[PATCH_VECTORS] = { 0 };
    double blur = patch->chain->pen.blur, low = INFINITY, high = -INFINITY;
    *layer = (layer_t){ 0 };

    for (int i = peeler->end - 1; i >= 0 && peeler->set; i--) {
        near_link_t *near = &patch->links[i];
        if (layer->leader && (near->link->run != layer->leader->run ||
                              near->highest < layer->leader->travel - 2 * CG_NEAR * blur))
            break;
        if ((near->link->flags & CG_LINK_GHOST && !peeler->is_loose) ||
            !offer_link (patch, peeler, i, layer, is_stopped))
            continue;
        if (!layer->leader) {
            layer->leader = near->link;
            layer->first = layer->end = near;
            peeler->end = i;
        }
        low = MIN (low, near->link->travel);
        high = MAX (high, cg_link_end_travel (near->link));
    }
    if (!layer->leader)
        return false;
    widen_layer (patch, layer, low - CG_FAR * blur, high + CG_FAR * blur);
    rebase_layer (layer);
    return true;
}

/* Returns false if `may_be_remote` and some pixel is in reach of links that are far apart. */
INLINE bool
cover_vector (const stroke_patch_t *patch, layer_t *layer, unsigned vector, bool may_be_remote)
{
    floats nearest = splat (INFINITY), gap = nearest, low = nearest, high = -nearest;
    for (const near_link_t *near = layer->first; near < layer->end; near++) {
        link_offset_t at = offset_from_link (patch, near, vector);
        nearest = lesser (at.distance2, nearest);
        gap = lesser (at.distance2 - near->cover2, gap);
        if (may_be_remote) {
            /* All bits set are a NaN, which lesser and greater pass over. */
            floats travel = (floats) ((ints) (near->travel + near->pace * at.foot) |
                                      (at.distance2 > near->reach2));
            low = lesser (travel, low);
            high = greater (travel, high);
        }
    }
    layer->nearest[vector] = nearest;
    layer->coverage[vector] = pick (gap < 0, splat (1), splat (0));
    layer->set |= (unsigned) any (gap < 0) << vector;
    return !may_be_remote || !any ((gap < 0) & (high - low > (float) CG_NEAR * patch->blur));
}

/* Most patches see one short stretch of the path, which is then their only layer, whatever its
 * outline. Returns whether that is so. */
static inline bool
take_only_layer (const stroke_patch_t *patch, layer_t *layer)
{
    layer->first = patch->links;
    layer->end = patch->links + patch->n_links;
    layer->leader = layer->end[-1].link;
    layer->is_compact = true;
    layer->set = 0;

    float limit = (float) CG_NEAR * patch->blur, low = 0, high = 0, cover2 = 0;
    double gap = fabs (cg_link_end_travel (layer->first->link) - layer->leader->travel);
    if (layer->first->link->run != layer->leader->run || gap > 2 * (limit + patch->extent))
        return false;
    rebase_layer (layer);
    for (const near_link_t *near = layer->first; near < layer->end; near++) {
        low = MIN (low, near->travel);
        high = MAX (high, near->travel + near->pace * near->length);
        cover2 = MAX (cover2, near->cover2);
    }
    /* Only beside a long mitre can a link be out of reach and yet have weight. */
    if (cover2 * (float) (1 + CG_MIN_BLUR) > patch->reach * patch->reach)
        return false;

    FOR_EACH_VECTOR (i, ALL_VECTORS)
        if (high - low <= limit)
            cover_vector (patch, layer, i, false);
        else if (!cover_vector (patch, layer, i, true))
            return false;
    return true;
}
