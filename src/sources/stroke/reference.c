/* A stroke's colour in plain float64, over all its links. sources/stroke/chain.h has the
 * definition. */
#include "sources/stroke/chain.h"

typedef struct {
    const cg_chain_t *chain;
    const cg_link_t *links;
    int n_links;
    cg_vector_t position; /* In pen space. */
    bool antialias;
} pixel_t;

/* The pixel as one link sees it. */
typedef struct {
    double u, v;   /* Forward from its start, and to its right. */
    double beyond; /* Past its nearer end, or 0 beside it. */
    double distance2;
    bool in_wedge;
} offset_t;

typedef struct {
    const cg_link_t *link;
    double travel;
} anchor_t;

static offset_t
offset_from (const pixel_t *pixel, const cg_link_t *link)
{
    cg_vector_t q =
        cg_vector_relative_to (cg_vector_subtract (pixel->position, link->start), link->direction);
    double beyond = q.x - CLAMP (q.x, 0, link->length);
    return (offset_t){ q.x, q.y, beyond, beyond * beyond + q.y * q.y,
                       beyond > 0 &&
                           beyond * link->next.x + q.y * link->next.y <= CG_LINK_OVERLAP };
}

static double
miter_distance (const cg_link_t *link, offset_t at)
{
    return MAX (fabs (at.v), fabs (at.v * link->next.x - at.beyond * link->next.y));
}

/* How many pixels inside the link's outline the pixel's centre is. */
static double
depth_in (const pixel_t *pixel, const cg_link_t *link, offset_t at)
{
    const cg_chain_t *chain = pixel->chain;
    double radius = chain->pen.radius, distance = sqrt (at.distance2);
    double along = cg_chain_pixel_size (chain, link->direction);
    double across = cg_chain_pixel_size (chain, cg_link_right (link));
    double side = (radius - fabs (at.v)) / across;
    double round = (radius - distance) * distance / hypot (at.beyond * along, at.v * across);
    cg_vector_t half = cg_link_half_turn (link);

    double depth = side;
    if (at.beyond < -CG_LINK_OVERLAP && !(link->flags & CG_LINK_FLAT_START))
        depth = link->flags & CG_LINK_ROUND_START ? round : -INFINITY;
    if (at.beyond > CG_LINK_OVERLAP && !(link->flags & CG_LINK_FLAT_END)) {
        double outwards = at.beyond * fabs (half.y) - at.v * copysign (half.x, half.y);
        depth = !at.in_wedge                  ? -INFINITY
                : link->flags & CG_LINK_MITER ? (radius - miter_distance (link, at)) / across
                : link->flags & CG_LINK_BEVEL ? MIN (round, (radius * half.x - outwards) / along)
                                              : round;
    }
    if (link->flags & CG_LINK_FLAT_START)
        depth = MIN (depth, (at.u + chain->cap_length) / along);
    if (link->flags & CG_LINK_FLAT_END)
        depth = MIN (depth, (link->length + chain->cap_length - at.u) / along);
    if (link->flags & CG_LINK_SEAM)
        depth = MIN (depth, ((link->length - at.u) * half.x - at.v * half.y) / along);
    return depth;
}

/* `is_loose` is for a pixel that no outline claims, where any link close by will do. */
static double
coverage_by (const pixel_t *pixel, const cg_link_t *link, offset_t at, bool is_loose)
{
    if (!(at.distance2 < link->cover * link->cover))
        return 0;
    if (is_loose)
        return 1;
    double depth = link->flags & CG_LINK_GHOST ? -INFINITY : depth_in (pixel, link, at);
    double coverage = pixel->antialias ? MIN (depth + 0.5, 1) : depth >= 0;
    return depth > -CG_PEN_FRINGE ? MAX (coverage, CG_MIN_COVERAGE) : 0;
}

/* The travel at the link's nearest place. */
static double
travel_at (const cg_link_t *link, offset_t at)
{
    return link->travel + link->pace * (at.u - at.beyond);
}

/* 0 up to CG_NEAR, and 1 at CG_FAR. */
static double
remoteness (const pixel_t *pixel, double travel)
{
    return MAX (0, (fabs (travel) / pixel->chain->pen.blur - CG_NEAR) / (CG_FAR - CG_NEAR));
}

/* What is added to a link's squared distance, for its lying far along the path from the anchor. */
static double
penalty (const pixel_t *pixel, anchor_t anchor, const cg_link_t *link, offset_t at)
{
    double remote = remoteness (pixel, travel_at (link, at) - anchor.travel);
    if (link->run != anchor.link->run || remote >= 1 || at.distance2 > link->reach * link->reach)
        return INFINITY;
    return remote * remote * pixel->chain->reach * pixel->chain->reach;
}

static cg_rgba_t
color_across (const pixel_t *pixel, anchor_t anchor)
{
    double nearest = INFINITY, side = 0, window = 0;
    for (const cg_link_t *link = pixel->links; link < pixel->links + pixel->n_links; link++) {
        offset_t at = offset_from (pixel, link);
        bool is_mitered = at.in_wedge && link->flags & CG_LINK_MITER;
        double distance2 = penalty (pixel, anchor, link, at) +
                           (is_mitered ? pow (miter_distance (link, at), 2) : at.distance2);
        if (distance2 < nearest + CG_TIE * (1 + nearest)) {
            nearest = MIN (nearest, distance2);
            side = cg_vector_cross (link->tangents[1 + (at.beyond > 0) - (at.beyond < 0)],
                                    (cg_vector_t){ at.beyond, at.v });
            window = cg_chain_pixel_size (pixel->chain, cg_link_right (link));
        }
    }
    double width = 2 * pixel->chain->pen.radius;
    double t = CLAMP (0.5 + (side < 0 ? -1 : 1) * sqrt (nearest) / width, CG_ACROSS_INSET,
                      1 - CG_ACROSS_INSET);
    window = MIN (window / width, 2 * (MIN (t, 1 - t) - CG_ACROSS_INSET));
    return cg_ramp_table_filter (pixel->chain->across, t, pixel->antialias ? window : 0);
}

/* The mean arc length, and how much it changes over a pixel. */
static double
mean_arc (const pixel_t *pixel, anchor_t anchor, double *window)
{
    const cg_chain_t *chain = pixel->chain;
    const cg_link_t *end = pixel->links + pixel->n_links;
    double nearest = INFINITY;
    for (const cg_link_t *link = pixel->links; link < end; link++) {
        offset_t at = offset_from (pixel, link);
        nearest = MIN (nearest, at.distance2 + penalty (pixel, anchor, link, at));
    }
    double level =
        nearest + MAX (CG_MIN_BLUR * nearest, MIN (chain->pen.blur * chain->pen.blur,
                                                   chain->reach * chain->reach - nearest));

    /* The weight is a - t², for t along the link from the pixel's foot. Its gradient is twice the
     * way to the point, so the mean's is twice the covariance of place and arc over the mass. */
    double mass = 0, moment = 0, length = 0, arcs = 0;
    cg_vector_t places = { 0, 0 }, products = { 0, 0 };
    for (const cg_link_t *link = pixel->links; link < end; link++) {
        offset_t at = offset_from (pixel, link);
        double a = level - penalty (pixel, anchor, link, at) - at.v * at.v,
               half = sqrt (MAX (a, 0));
        double t0 = MAX (-at.u, -half), t1 = MIN (link->length - at.u, half);
        if (t1 <= t0)
            continue;
        double foot = link->arc - anchor.link->arc + at.u, span = t1 - t0, middle = (t0 + t1) / 2;
        double weight = a * span - (pow (t1, 3) - pow (t0, 3)) / 3;
        mass += weight;
        moment += foot * weight + a * (t1 * t1 - t0 * t0) / 2 - (pow (t1, 4) - pow (t0, 4)) / 4;

        cg_vector_t place = cg_vector_add_scaled (cg_vector_subtract (link->start, pixel->position),
                                                  at.u + middle, link->direction);
        length += span;
        arcs += span * (foot + middle);
        places = cg_vector_add_scaled (places, span, place);
        products = cg_vector_add_scaled (products, span * (foot + middle), place);
        products = cg_vector_add_scaled (products, pow (span, 3) / 12, link->direction);
    }
    *window = 0;
    if (!(mass > 0))
        return anchor.link->arc;
    *window = 2 *
              cg_chain_pixel_size (chain, cg_vector_add_scaled (products, -arcs / length, places)) /
              mass;
    return anchor.link->arc + moment / mass;
}

static cg_rgba_t
color_along (const pixel_t *pixel, anchor_t anchor)
{
    const cg_chain_t *chain = pixel->chain;
    const cg_link_t *link = anchor.link;
    double window, arc = mean_arc (pixel, anchor, &window);
    arc = CLAMP (arc, link->min_arc, link->max_arc);
    window = MIN (window, 2 * MIN (arc - link->min_arc, link->max_arc - arc));
    window = pixel->antialias ? window * fabs (link->rate) : 0;

    double t = link->key + link->rate * (arc - link->arc);
    if (chain->places) {
        window *= fabs (cg_ramp_table_slope (chain->places, t, CG_RED));
        t = cg_ramp_table_color (chain->places, t).channel[CG_RED];
    }
    return cg_ramp_table_filter (chain->along, t, window);
}

static cg_rgba_t
layer_color (const pixel_t *pixel, anchor_t anchor)
{
    cg_rgba_t color =
        pixel->chain->along ? color_along (pixel, anchor) : (cg_rgba_t){ { 1, 1, 1, 1 } };
    if (pixel->chain->across) {
        cg_rgba_t across = color_across (pixel, anchor);
        for (int i = 0; i < CG_CHANNELS; i++)
            color.channel[i] *= across.channel[i];
    }
    /* Averaging an edge between steep slopes can overshoot. */
    color.channel[CG_ALPHA] = CLAMP (color.channel[CG_ALPHA], 0, 1);
    for (int i = 0; i < CG_ALPHA; i++)
        color.channel[i] = CLAMP (color.channel[i], 0, color.channel[CG_ALPHA]);
    return color;
}

/* Finds the next layer among the links before `*end`, and moves that to the first that it leaves.
 */
static double
take_layer (const pixel_t *pixel, bool is_loose, int *end, anchor_t *anchor)
{
    double coverage = 0;
    *anchor = (anchor_t){ 0 };
    for (; *end > 0; --*end) {
        const cg_link_t *link = &pixel->links[*end - 1];
        offset_t at = offset_from (pixel, link);
        double share = coverage_by (pixel, link, at, is_loose), travel = travel_at (link, at);
        if (!(share > 0))
            continue;
        if (!anchor->link)
            *anchor = (anchor_t){ link, travel };
        else if (link->run != anchor->link->run || remoteness (pixel, travel - anchor->travel) > 0)
            break;
        coverage = MAX (coverage, share);
    }
    return coverage;
}

/* How fully one layer shows through the one above. A closed run's end is next to its start. */
static double
separation (const pixel_t *pixel, anchor_t above, anchor_t below)
{
    if (!above.link || above.link->run != below.link->run)
        return 1;
    double travel = fabs (above.travel - below.travel);
    if (below.link->lap > 0)
        travel = MIN (travel, fabs (below.link->lap - travel));
    return MIN (1, remoteness (pixel, travel));
}

cg_rgba_t
cg_stroke_color (G_GNUC_UNUSED const cgrad_source_t *source, const cg_view_t *view, double x,
                 double y)
{
    const cg_chain_t *chain = view->chain;
    pixel_t pixel = { chain, cg_chain_link (chain, 0), (int) chain->links.len,
                      cg_point_transform (&chain->pen.from_pixels, (cg_vector_t){ x, y }),
                      view->antialias };

    /* The share of the pixel that no layer covers yet, and that layers cover but let light through.
     */
    double open = 1, clear = 0;
    cg_rgba_t sum = { 0 };
    for (int is_loose = 0; is_loose < 2 && open == 1; is_loose++) {
        anchor_t above = { 0 }, anchor = { 0 };
        for (int end = pixel.n_links; end > 0; above = anchor) {
            double coverage = take_layer (&pixel, is_loose, &end, &anchor);
            if (!anchor.link)
                break;
            cg_rgba_t color = layer_color (&pixel, anchor);
            double alpha = color.channel[CG_ALPHA],
                   seen = clear * separation (&pixel, above, anchor);
            sum = cg_rgba_add_scaled (sum, coverage * (open + seen), color);
            if (chain->blends && !is_loose)
                clear += coverage * (open * (1 - alpha) - seen * alpha);
            open *= 1 - coverage;
        }
    }
    return open < 1 ? cg_rgba_add_scaled ((cg_rgba_t){ 0 }, 1 / (1 - open), sum) : sum;
}
