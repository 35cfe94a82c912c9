/* A stroke as short straight links near the pixels that are drawn, and what colours them.
 *
 * The colour at a pixel is defined on the links, in layers from the last to the first:
 *
 * 1. A layer's anchor is the last link that covers the pixel and that no layer has taken. The layer
 *    takes the links that lie within CG_NEAR of it, in travel, and covers what they cover.
 * 2. Its arc length is a mean over the anchor's run, weighted by how much less than
 *    nearest² + blur² the squared distance is. On lines and circles that is the nearest point's,
 * but it has no jump inside a join. Links lose their weight between CG_NEAR and CG_FAR of the
 * anchor.
 * 3. Its place across is the signed distance to the nearest link.
 * 4. Layers mix by their coverage, and the result is divided by the coverage of them all, since
 *    cairo's own stroke supplies that. */
#pragma once

#include "base/rect.h"
#include "sources/stroke/spine.h"

/* In blur lengths, which are radii. */
#define CG_NEAR 6.0
#define CG_FAR 9.0

/* The least coverage of a pixel within the fringe, so that it has a colour. */
#define CG_MIN_COVERAGE 1e-3

/* Links overlap by this much, in pen units, so that rounding leaves no crack between them. */
#define CG_LINK_OVERLAP 0.01

/* Places across stay this far inside 0..1, so that the edges show the ramp and not its extension.
 */
#define CG_ACROSS_INSET 1e-5

/* Links whose squared distances differ by less than this share are equally near, as at a corner or
 * where a path turns back on itself. The later one then says which side a pixel is on. */
#define CG_TIE 1e-4

/* The least weight that the mean has, as a share of nearest². It keeps the mean stable in float. */
#define CG_MIN_BLUR 0.01

/* A link's body is a rectangle. With no flag, it ends in the wedge of a round join or cap. */
enum {
    CG_LINK_ROUND_START = 1 << 0,
    CG_LINK_FLAT_START = 1 << 1,
    CG_LINK_FLAT_END = 1 << 2,
    CG_LINK_MITER = 1 << 3,
    CG_LINK_BEVEL = 1 << 4,
    CG_LINK_SEAM = 1 << 5, /* A closed path ends here, cut along the join's bisector. */
    CG_LINK_GHOST = 1 << 6 /* It covers nothing, but counts in means. */
};

/* Directions other than its own are relative to it: x is forward and y is right. */
typedef struct {
    cg_vector_t start, direction;
    double length;
    cg_vector_t next;        /* The direction after its end. */
    cg_vector_t tangents[3]; /* What left and right are judged by: before, beside and after. */
    unsigned flags;

    /* Links of different runs, which are subpaths or dashes, are always distant. */
    unsigned run;
    double travel, pace;
    double lap; /* The travel round a closed run, or 0. */

    double arc, min_arc, max_arc; /* At its start; and the limits of its run. */
    double key, rate;             /* The place in the table along, at its start and a unit on. */

    /* Within `cover` of it cairo may paint, and within `reach` it counts. */
    double cover, reach;
} cg_link_t;

/* Where a link lies along its path, in user units, for a shade function. */
typedef struct {
    float distance; /* At the link's start. */
    float length;   /* Of the path, or of the subpath if the ramp along restarts on each. */
    float pace;     /* For each pen unit along the link. */
    float padding;
} cg_notch_t;

typedef struct cg_chain {
    cg_pen_t pen;
    double cap_length;  /* Of a flat cap. */
    double reach;       /* The least of any link. */
    cg_vector_t origin; /* The path's first point, in pixels. */
    cg_rect_t area;     /* The pixels for which it has all the links. */
    cg_array_t links;
    cg_array_t ruler; /* A notch for each link, if there is a shade function. */

    /* Each may be NULL. `places` holds a polyline's values, in its red, as places in `along`. */
    cg_ramp_table_t *places, *along, *across;
    bool blends;
} cg_chain_t;

/* Follows the pen of `cr`, and its path unless the stroke has points. Returns NULL on failure. */
cg_chain_t *cg_chain_create (const cg_stroke_t *stroke, cairo_t *cr,
                             const cairo_matrix_t *user_to_pixels, cg_rect_t area,
                             cg_error_t *error);
cg_chain_t *cg_chain_reference (cg_chain_t *chain);
void cg_chain_destroy (cg_chain_t *chain);

/* The pixels of its area that the stroke may paint. */
cg_rect_t cg_chain_bounds (const cg_chain_t *chain);

/* How a subpath's arc lengths give places in the chain's first table. */
typedef struct {
    double key, rate;
} cg_keying_t;

cg_keying_t cg_chain_keying (const cg_stroke_t *stroke, const cg_spine_t *spine,
                             const cg_pen_t *pen, guint index);
bool cg_chain_cut (cg_chain_t *chain, const cg_stroke_t *stroke, const cg_spine_t *spine,
                   cg_error_t *error);
bool cg_chain_set_tables (cg_chain_t *chain, const cg_stroke_t *stroke, const cg_spine_t *spine,
                          cg_error_t *error);

static inline const cg_link_t *
cg_chain_link (const cg_chain_t *chain, guint index)
{
    return &g_array_index (&chain->links, cg_link_t, index);
}

static inline cg_vector_t
cg_link_end (const cg_link_t *link)
{
    return cg_vector_add_scaled (link->start, link->length, link->direction);
}

/* Whether the two meet so closely that they were cut from one line. */
static inline bool
cg_link_follows (const cg_link_t *link, const cg_link_t *previous)
{
    return cg_vector_length (cg_vector_subtract (link->start, cg_link_end (previous))) <
           CG_LINK_OVERLAP;
}

static inline double
cg_link_end_travel (const cg_link_t *link)
{
    return link->travel + link->pace * link->length;
}

static inline cg_vector_t
cg_link_right (const cg_link_t *link)
{
    return (cg_vector_t){ -link->direction.y, link->direction.x };
}

/* The direction halfway through the turn at its end, relative to it. */
static inline cg_vector_t
cg_link_half_turn (const cg_link_t *link)
{
    return (cg_vector_t){ sqrt (MAX (0, 1 + link->next.x) / 2),
                          sqrt (MAX (0, 1 - link->next.x) / 2) * (link->next.y < 0 ? -1 : 1) };
}

/* How many pen units a pixel spans when one measures along `direction`. */
static inline double
cg_chain_pixel_size (const cg_chain_t *chain, cg_vector_t direction)
{
    return cg_vector_length (cg_vector_pull_back (&chain->pen.from_pixels, direction));
}
