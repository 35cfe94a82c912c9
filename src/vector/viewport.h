/* The part of a page that a source is to fill with vectors. Its unit is the device's. */
#pragma once

#include "base/rect.h"
#include "base/vector.h"
#include "core/source.h"
#include "path/flatten.h"

typedef enum {
    CG_MEDIUM_ANY, /* SVG, and recordings, which may end up in it: no meshes, only nested circles.
                    */
    CG_MEDIUM_PDF,
    CG_MEDIUM_PS /* As PDF, without alpha. */
} cg_medium_t;

/* Why a source has no vectors. */
typedef enum {
    CG_OBSTACLE_NONE,
    CG_OBSTACLE_ALPHA,
    CG_OBSTACLE_REPEATS,
    CG_OBSTACLE_DISTANCE,
    CG_OBSTACLE_DETAIL,
    CG_OBSTACLE_BUDGET,
    CG_OBSTACLE_TILES,
    CG_OBSTACLE_BLENDING,
    CG_OBSTACLE_OPERATOR,
    CG_OBSTACLE_GLSL,
    CG_OBSTACLE_MEMORY
} cg_obstacle_t;

struct cg_viewport {
    cg_medium_t medium;
    const cg_view_t *view; /* Its pixels are the viewport's units. */
    cg_rect_t area;
    cg_rect_t focus;      /* If not empty, the small part of the area that is likely to show. */
    double tolerance;     /* Of colours from 0 to 1. */
    double budget;        /* See CG_VECTOR_BUDGET. */
    double resolution;    /* The most pixels for each unit, for a form that is an image. */
    bool may_be_enlarged; /* cairo may draw it into pixels at any scale. */
    bool masks_edges;  /* A shape is cut out with a mask. A recording may end up in PostScript. */
    bool allows_bands; /* Fewer flat shapes matter more than a smooth look. */

    /* A verb paints only within `reach` of this flattened path, and inside it if it has a rule. */
    const cairo_path_t *outline;
    const cairo_fill_rule_t *rule;
    double reach;

    /* A stroke's form may be cut to its shape, and is then painted instead of stroked. */
    bool may_have_shape, has_shape;

    cg_obstacle_t obstacle;
};

/* What one shape may write unless the options insist on vectors, in points of paths. A point takes
 * about 25 bytes of SVG. A path and a patch each count as several. */
#define CG_VECTOR_BUDGET 600000
#define CG_PATH_COST 12
#define CG_PATCH_COST 10

/* The bytes that sampling and cairo's recordings may need for that. */
#define CG_VECTOR_ROOM (200 << 20)

/* How far past a shape, in units, a viewer's antialiasing reads its paint at 72 dpi. */
#define CG_VIEWPORT_FRINGE 1.0

/* cairo's coordinates end at 8 million, and viewers that use float misplace points long before. */
#define CG_VIEWPORT_MAX_DISTANCE 1e6

/* Notes the obstacle, and returns NULL. */
cairo_pattern_t *cg_viewport_refuse (cg_viewport_t *viewport, cg_obstacle_t obstacle);

/* Starts a recording of the area, with the viewport's space as its user space. */
cairo_t *cg_viewport_record (const cg_viewport_t *viewport);

/* Destroys the context, and returns what it recorded as a pattern for the viewport's space. */
cairo_pattern_t *cg_viewport_finish (const cg_viewport_t *viewport, cairo_t *cr);

/* The same, but drops the recording and returns NULL unless it `is_complete`. */
cairo_pattern_t *cg_viewport_finish_if (const cg_viewport_t *viewport, cairo_t *cr,
                                        bool is_complete);

/* Fills the path of a recording with its source, which may be a recording too, times `alpha`. */
void cg_viewport_fill (const cg_viewport_t *viewport, cairo_t *cr, double alpha);

/* Corners 0 to 3 go round the area. */
static inline cg_vector_t
cg_viewport_corner (const cg_viewport_t *viewport, int index)
{
    cg_rect_t area = viewport->area;
    return (cg_vector_t){ index == 1 || index == 2 ? area.x1 : area.x0,
                          index < 2 ? area.y0 : area.y1 };
}

static inline cg_vector_t
cg_viewport_middle (const cg_viewport_t *viewport)
{
    return cg_vector_mix (cg_viewport_corner (viewport, 0), cg_viewport_corner (viewport, 2), 0.5);
}

static inline double
cg_viewport_radius (const cg_viewport_t *viewport)
{
    return hypot (cg_rect_width (viewport->area), cg_rect_height (viewport->area)) / 2;
}

/* Clips to the part of `area` that lies outside the path, and clears that. */
void cg_clip_outside (cairo_t *cr, cg_rect_t area, bool is_clockwise);

/* Adds each contour to the path. */
void cg_add_polygons (cairo_t *cr, const cg_path_t *path);

/* Makes a colour the source, without its alpha. */
void cg_set_opaque (cairo_t *cr, cgrad_color_t color);

void cg_add_stop (cairo_pattern_t *gradient, double offset, cgrad_color_t color);

/* Paints all of a bounded recording. cairo 1.18 writes cairo_paint into SVG as a rectangle round
 * the page, which can miss part of a recording that is repeated. */
void cg_fill_recording (cairo_t *cr);

/* Fills the path with a gradient, which it destroys. */
void cg_fill_with (cairo_t *cr, cairo_pattern_t *gradient);
