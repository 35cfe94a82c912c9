/* Rectangles of whole pixels. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Columns x0 to x1 - 1 of rows y0 to y1 - 1. */
typedef struct {
    int x0, y0, x1, y1;
} cg_rect_t;

/* Pixels lie within this distance of the origin, which leaves tiles room to round outwards. */
#define CG_MAX_COORDINATE (1 << 30)

#define CG_EVERYWHERE                                                                              \
    ((cg_rect_t){ 1 - CG_MAX_COORDINATE, 1 - CG_MAX_COORDINATE, CG_MAX_COORDINATE - 1,             \
                  CG_MAX_COORDINATE - 1 })

static inline int
cg_rect_width (cg_rect_t rect)
{
    return rect.x1 - rect.x0;
}

static inline int
cg_rect_height (cg_rect_t rect)
{
    return rect.y1 - rect.y0;
}

static inline bool
cg_rect_is_empty (cg_rect_t rect)
{
    return rect.x0 >= rect.x1 || rect.y0 >= rect.y1;
}

static inline size_t
cg_rect_area (cg_rect_t rect)
{
    return cg_rect_is_empty (rect) ? 0 : (size_t) cg_rect_width (rect) * cg_rect_height (rect);
}

static inline cg_rect_t
cg_rect_intersect (cg_rect_t a, cg_rect_t b)
{
    return (cg_rect_t){ MAX (a.x0, b.x0), MAX (a.y0, b.y0), MIN (a.x1, b.x1), MIN (a.y1, b.y1) };
}

/* Neither may be empty. */
static inline cg_rect_t
cg_rect_unite (cg_rect_t a, cg_rect_t b)
{
    return (cg_rect_t){ MIN (a.x0, b.x0), MIN (a.y0, b.y0), MAX (a.x1, b.x1), MAX (a.y1, b.y1) };
}

/* The last grid line at or before `position`, where lines are a power of two apart. */
static inline int
cg_grid_floor (int position, int grid, int spacing)
{
    return position - ((position - grid) & (spacing - 1));
}

/* Stays within CG_EVERYWHERE. */
static inline cg_rect_t
cg_rect_grow (cg_rect_t rect, int margin)
{
    return cg_rect_intersect (CG_EVERYWHERE, (cg_rect_t){ rect.x0 - margin, rect.y0 - margin,
                                                          rect.x1 + margin, rect.y1 + margin });
}

static inline bool
cg_rect_contains (cg_rect_t outer, cg_rect_t inner)
{
    return outer.x0 <= inner.x0 && outer.y0 <= inner.y0 && outer.x1 >= inner.x1 &&
           outer.y1 >= inner.y1;
}
