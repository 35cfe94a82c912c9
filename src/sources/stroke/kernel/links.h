/* The links near one patch, and its pixels as each of them sees them. */
#pragma once

#include "cpu/patch.h"
#include "sources/stroke/job.h"

typedef struct {
    const cg_link_t *link;
    float u, v; /* Of the patch's centre: forward from the link's start, and to its right. */
    float dx, dy, length, pace, cover2, reach2;
    float travel, arc; /* At its start, from the present layer's leader and base. */

    /* The greatest travel up to here in its run, and the least from here on. */
    double highest, lowest;
} near_link_t;

typedef struct {
    /* Each pixel's offset from the patch's centre in pen space, and the longest. */
    floats x[PATCH_VECTORS], y[PATCH_VECTORS];
    double extent;

    const cg_chain_t *chain;
    near_link_t *links;
    int n_links;
    float radius, blur, reach;
    bool antialias;
} stroke_patch_t;

typedef struct {
    floats u, v;
    floats foot;   /* The nearest place on the link. */
    floats beyond; /* Past its nearer end, or 0 beside it. */
    floats distance2;
} link_offset_t;

static inline void
init_stroke_patch (stroke_patch_t *patch, const cg_stroke_job_t *stroke)
{
    const cg_chain_t *chain = stroke->chain;
    const cairo_matrix_t *m = &chain->pen.from_pixels;
    const float middle = (PATCH_SIZE - 1) / 2.0f;
    *patch = (stroke_patch_t){
        .chain = chain,
        .antialias = stroke->job.antialias,
        .radius = (float) chain->pen.radius,
        .blur = (float) chain->pen.blur,
        .reach = (float) chain->reach,
        .extent = G_SQRT2 * middle * chain->pen.pixel,
        .links = g_new (near_link_t, stroke->bins.longest + 1),
    };
    FOR_EACH_VECTOR (i, ALL_VECTORS) {
        floats x = to_floats (patch_columns (i)) - middle, y = to_floats (patch_rows (i)) - middle;
        patch->x[i] = x * (float) m->xx + y * (float) m->xy;
        patch->y[i] = x * (float) m->yx + y * (float) m->yy;
    }
}

/* Keeps the links that reach the patch at (x, y). Returns whether any may cover a pixel of it. */
static inline bool
gather_links (stroke_patch_t *patch, const guint *indices, guint n, int x, int y)
{
    cg_vector_t center =
        cg_point_transform (&patch->chain->pen.from_pixels,
                            (cg_vector_t){ x + PATCH_SIZE / 2.0, y + PATCH_SIZE / 2.0 });
    bool may_cover = false;
    patch->n_links = 0;
    for (guint i = 0; i < n; i++) {
        const cg_link_t *link = cg_chain_link (patch->chain, indices[i]);
        cg_vector_t at =
            cg_vector_relative_to (cg_vector_subtract (center, link->start), link->direction);
        double beyond = fabs (at.x - link->length / 2) - link->length / 2;
        double distance2 = pow (beyond + fabs (beyond), 2) / 4 + at.y * at.y;
        may_cover |= distance2 < pow (link->cover + patch->extent, 2);

        /* Written before it is known to count, which saves a branch that is hard to predict. */
        near_link_t *near = &patch->links[patch->n_links];
        near->link = link;
        near->u = (float) at.x;
        near->v = (float) at.y;
        patch->n_links += distance2 < pow (link->reach + patch->extent, 2);
    }
    for (near_link_t *near = patch->links; may_cover && near < patch->links + patch->n_links;
         near++) {
        const cg_link_t *link = near->link;
        near->dx = (float) link->direction.x;
        near->dy = (float) link->direction.y;
        near->length = (float) link->length;
        near->pace = (float) link->pace;
        near->cover2 = (float) (link->cover * link->cover);
        near->reach2 = (float) (link->reach * link->reach);
    }
    return may_cover;
}

INLINE link_offset_t
offset_from_link (const stroke_patch_t *patch, const near_link_t *near, unsigned vector)
{
    link_offset_t at = {
        .u = near->u + patch->x[vector] * near->dx + patch->y[vector] * near->dy,
        .v = near->v + patch->y[vector] * near->dx - patch->x[vector] * near->dy,
    };
    at.foot = lesser (greater (at.u, splat (0)), splat (near->length));
    at.beyond = at.u - at.foot;
    at.distance2 = at.beyond * at.beyond + at.v * at.v;
    return at;
}

INLINE ints
is_in_wedge (const cg_link_t *link, link_offset_t at)
{
    return (at.beyond > 0) & (at.beyond * (float) link->next.x + at.v * (float) link->next.y <=
                              (float) CG_LINK_OVERLAP);
}

INLINE floats
miter_distance (const cg_link_t *link, link_offset_t at)
{
    return greater (magnitude (at.v),
                    magnitude (at.v * (float) link->next.x - at.beyond * (float) link->next.y));
}

/* 0 up to CG_NEAR, and 1 at CG_FAR. */
INLINE floats
remoteness (const stroke_patch_t *patch, floats travel)
{
    const float span = (float) (CG_FAR - CG_NEAR);
    return greater (magnitude (travel) * (1 / (span * patch->blur)) - (float) CG_NEAR / span,
                    splat (0));
}
