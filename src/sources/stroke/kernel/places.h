/* Where a layer's pixels lie along and across the stroke. sources/stroke/reference.c derives the
 * formulas. */
#pragma once

#include "cpu/lookup.h"
#include "sources/stroke/kernel/layers.h"

/* What is added to a link's squared distance, for its lying far along the path from the anchor. */
INLINE floats
link_penalty (const stroke_patch_t *patch, const layer_t *layer, bool is_compact,
              const near_link_t *near, link_offset_t at, unsigned vector)
{
    ints is_out = at.distance2 > near->reach2;
    if (is_compact)
        return pick (is_out, splat (INFINITY), splat (0));
    floats travel = near->travel + near->pace * at.foot;
    floats remote = remoteness (patch, travel - layer->anchors[vector]);
    return pick (is_out | (remote >= 1), splat (INFINITY),
                 remote * remote * (patch->reach * patch->reach));
}

static inline void
find_nearest (const stroke_patch_t *patch, layer_t *layer)
{
    FOR_EACH_VECTOR (i, layer->set) {
        floats nearest = splat (INFINITY);
        for (const near_link_t *near = layer->first; near < layer->end; near++) {
            link_offset_t at = offset_from_link (patch, near, i);
            nearest =
                lesser (at.distance2 + link_penalty (patch, layer, false, near, at, i), nearest);
        }
        layer->nearest[i] = nearest;
    }
}

/* The mean arc length from the layer's base, and if `window` is given, its change over a pixel.
 */
INLINE floats
mean_arc (const stroke_patch_t *patch, const layer_t *layer, bool is_compact, unsigned vector,
          floats *window)
{
    const floats zero = splat (0);
    floats nearest = layer->nearest[vector];
    floats level = nearest + greater ((float) CG_MIN_BLUR * nearest,
                                      lesser (splat (patch->blur * patch->blur),
                                              patch->reach * patch->reach - nearest));
    floats mass = zero, moment = zero, length = zero, arcs = zero;
    floats place_x = zero, place_y = zero, product_x = zero, product_y = zero;

    for (const near_link_t *near = layer->first; near < layer->end; near++) {
        link_offset_t at = offset_from_link (patch, near, vector);
        floats height = level - at.v * at.v;
        if (!is_compact)
            height -= link_penalty (patch, layer, false, near, at, vector);
        height = greater (height, zero);
        floats half = square_root (height);
        floats from = greater (-at.u, -half), to = lesser (near->length - at.u, half);
        floats span = greater (to - from, zero), middle = 0.5f * (from + to);
        floats arc = near->arc + at.u + middle;
        floats spread = span * span * span * (1 / 12.0f);
        floats weight = span * (height - middle * middle) - spread;
        mass += weight;
        moment += arc * weight - 2 * middle * spread;
        if (window) {
            floats x = middle * near->dx + at.v * near->dy, y = middle * near->dy - at.v * near->dx;
            length += span;
            arcs += span * arc;
            place_x += span * x;
            place_y += span * y;
            product_x += span * arc * x + spread * near->dx;
            product_y += span * arc * y + spread * near->dy;
        }
    }
    ints has_mass = mass > 0;
    if (window) {
        const cairo_matrix_t *m = &patch->chain->pen.from_pixels;
        floats x = product_x - arcs / length * place_x, y = product_y - arcs / length * place_y;
        floats across = x * (float) m->xx + y * (float) m->yx;
        floats down = x * (float) m->xy + y * (float) m->yy;
        *window = pick (has_mass, 2 * square_root (across * across + down * down) / mass, zero);
    }
    return pick (has_mass, moment / mass, zero);
}

static inline void
begin_places (places_t *places, const layer_t *layer, bool has_windows)
{
    places->set = layer->set;
    places->has_windows = has_windows;
    places->origin = 0;
    FOR_EACH_VECTOR (i, layer->set)
        places->is_used[i] = layer->coverage[i] > 0;
}

/* In the chain's first table. */
static inline void
find_places_along (const stroke_patch_t *patch, const layer_t *layer, places_t *places)
{
    const cg_link_t *link = layer->first[(layer->end - layer->first) / 2].link;
    double base = layer->base;
    floats min = splat ((float) (link->min_arc - base)),
           max = splat ((float) (link->max_arc - base));
    float rate = (float) link->rate;

    begin_places (places, layer, patch->antialias && patch->chain->along->has_edges);
    places->origin = link->key + link->rate * (base - link->arc);
    FOR_EACH_VECTOR (i, layer->set) {
        floats *window = &places->windows[i];
        floats arc = places->has_windows ? mean_arc (patch, layer, layer->is_compact, i, window)
                     : layer->is_compact ? mean_arc (patch, layer, true, i, NULL)
                                         : mean_arc (patch, layer, false, i, NULL);
        arc = lesser (greater (arc, min), max);
        places->offsets[i] = arc * rate;
        if (places->has_windows)
            *window = lesser (*window, 2 * lesser (arc - min, max - arc)) * fabsf (rate);
    }
}

/* Positive to the right of the link. */
INLINE floats
side_of_link (const cg_link_t *link, link_offset_t at)
{
    const cg_vector_t *tangents = link->tangents;
    ints is_before = at.beyond < 0;
    floats x = pick (is_before, splat ((float) tangents[0].x), splat ((float) tangents[2].x));
    floats y = pick (is_before, splat ((float) tangents[0].y), splat ((float) tangents[2].y));
    return pick (at.beyond == 0, splat ((float) tangents[1].x), x) * at.v - y * at.beyond;
}

static inline void
find_places_across (const stroke_patch_t *patch, const layer_t *layer, places_t *places)
{
    begin_places (places, layer, patch->antialias && patch->chain->across->has_edges);
    floats nearest[PATCH_VECTORS], sides[PATCH_VECTORS] = { 0 }, sizes[PATCH_VECTORS] = { 0 };
    FOR_EACH_VECTOR (i, ALL_VECTORS)
        nearest[i] = splat (INFINITY);

    for (const near_link_t *near = layer->first; near < layer->end; near++) {
        const cg_link_t link = *near->link;
        float size = (float) cg_chain_pixel_size (patch->chain, cg_link_right (&link));
        FOR_EACH_VECTOR (i, layer->set) {
            link_offset_t at = offset_from_link (patch, near, i);
            floats distance2 = at.distance2;
            if (link.flags & CG_LINK_MITER) {
                floats distance = miter_distance (&link, at);
                distance2 = pick (is_in_wedge (&link, at), distance * distance, distance2);
            }
            distance2 += link_penalty (patch, layer, layer->is_compact, near, at, i);
            ints is_nearer = distance2 < nearest[i] + (float) CG_TIE * (1 + nearest[i]);
            nearest[i] = lesser (distance2, nearest[i]);
            sides[i] = pick (is_nearer, side_of_link (&link, at), sides[i]);
            if (places->has_windows)
                sizes[i] = pick (is_nearer, splat (size), sizes[i]);
        }
    }

    const float inset = (float) CG_ACROSS_INSET;
    float scale = 0.5f / patch->radius;
    FOR_EACH_VECTOR (i, layer->set) {
        floats distance = lesser (square_root (nearest[i]) * scale, splat (0.5f - inset));
        places->offsets[i] = 0.5f + pick (sides[i] < 0, -distance, distance);
        places->windows[i] = lesser (sizes[i] * scale, 2 * (0.5f - inset - distance));
    }
}
