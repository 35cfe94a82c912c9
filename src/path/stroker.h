/* A stroked line as straight segments in pen space: dashed, and only where they can be seen. They
 * define its shape for the rasteriser, the kernels, the GPU and documents alike.
 *
 * In a segment's frame, u runs forward from its start and v to its right. Its radius r goes
 * linearly from one end to the other. Its shape has three parts, which do not overlap:
 *
 * - The body, where 0 <= u + taper |v| <= length, and |v| <= r (u) sqrt (1 + taper²). With round
 *   joins, that is the part of the hull of its two end discs that lies between them. With other
 *   joins, or a flat cap, `taper` is 0 and it is a trapezoid.
 * - A cap before the body, if it has one.
 * - A cap after the body, or the wedge of a join, which lies between it and the next body.
 *
 * Most joins within curves and dense data are *smooth*: they turn so little that no wedge shows.
 * There both bodies run up to the bisector and stop. */
#pragma once

#include "path/measure.h"
#include "path/pen.h"

/* The most points in a flattened path, and the most segments in view. */
#define CG_MAX_SEGMENTS (1 << 25)

/* In pixels. Further out, a double no longer places a line within a fraction of one. */
#define CG_MAX_LINE_COORDINATE 1e13

/* The taper of a segment whose one end disc holds the other, so that it has no body. */
#define CG_STEEPEST_TAPER 1e9f

/* In radii: how far outside its edge a segment still has a say in a join's colour. */
#define CG_BLEND_FRINGE 0.4

/* The same in pixels, for thin lines: a pixel's corner is no further from its centre. */
#define CG_PIXEL_FRINGE 0.75

/* In radii. Round each vertex, the parts before and after it are one layer up to its `overlap`,
 * and two from this much further out. */
#define CG_LAYER_FADE 0.55

/* A line that turns by more than half a circle between two parts has made a loop, however small.
 * They are two layers once it has turned by this many radians more, and has meanwhile gone further
 * than either from the point: from the first of these numbers of radii, and fully from the second.
 * Jitter makes loops too, but stays close. */
#define CG_LOOP_FADE 0.6
#define CG_MIN_LOOP_DEPTH 0.15
#define CG_FULL_LOOP_DEPTH 0.45

typedef enum {
    CG_END_SMOOTH,
    CG_END_ROUND_JOIN, /* At a start, it stands for any join with a wedge. */
    CG_END_MITER_JOIN,
    CG_END_BEVEL_JOIN,
    CG_END_ROUND_CAP,
    CG_END_FLAT_CAP /* Butt or square, as the pen is. */
} cg_end_t;

enum {
    CG_SEGMENT_CORNER = 1 << 0, /* Its end is a corner of the path, where the pen's join applies. */
    CG_SEGMENT_ROUGH = 1 << 1,  /* Its end turns too much to be smooth. */
    CG_SEGMENT_BLENDS = 1 << 2, /* It is near such an end, so its fringe matters. */
    CG_SEGMENT_JUMPS = 1 << 3,  /* The next one does not start with the value that it ends with. */
    CG_SEGMENT_NO_VALUE = 1 << 4, /* An end's value is NaN. */
    CG_SEGMENT_HIDDEN = 1 << 5,   /* It has no shape. See `is_for_cairo`. */

    /* A closed contour's ends meet at a seam. With room, both stop at the join's bisector: the last
     * segment, the first, and before that one of no length that holds its half of the wedge. */
    CG_SEGMENT_NEAR_SEAM = 1 << 6,
    CG_SEGMENT_SEAM_START = 1 << 7,
    CG_SEGMENT_SEAM_END = 1 << 8,

    /* It comes within a pixel of its run's start, or of its end. */
    CG_SEGMENT_NEAR_START = 1 << 9,
    CG_SEGMENT_NEAR_END = 1 << 10,

    CG_SEGMENT_STUB = 1 << 11 /* See path/stubs.h. */
};

typedef struct {
    cg_vector_t start, direction;
    double length;
    double distance;  /* At its start, from its contour's. */
    double values[2]; /* At its ends. For a line without values, its distances. */
    float radii[2];
    float taper, next_taper;
    float turn[2];  /* The next segment's direction, in this one's frame. */
    float angle;    /* The same, in radians to the right. */
    float skews[2]; /* Smooth ends lie on u = skews[0] v and u = length - skews[1] v. */

    /* The way that the line goes, in its frame: beside and before it, and past its end. A point's
     * offset to the right is its cross product with that, limited to its distance. */
    float headings[2][2];

    float overlap; /* Of its end. See CG_LAYER_FADE. */
    float reach;   /* It has no say in pixels whose centres lie further from it. */
    guint run;     /* Segments of one run are drawn without lifting the pen. */
    guint contour;
    guint8 ends[2]; /* Of cg_end_t. */
    guint16 flags;
} cg_stroke_segment_t;

typedef struct cg_stroke {
    cg_pen_t pen; /* Without its dashes. */
    bool is_dashed, has_widths, is_for_cairo;
    bool is_cropped; /* Parts of the line lie far out of view, and are left out. */
    bool is_uncut;   /* It is only a pen, since the GPU may cut the line into segments itself. */
    double outline;
    double max_radius;
    cg_array_t segments;
    cg_array_t contours; /* Of cg_range_t: their distances along the whole line. */
    double length;
    cg_vector_t origin; /* The line's first point, in pixels. */
    cg_rect_t area;     /* The pixels for which it has all the segments. */
    cg_rect_t bounds;   /* Those of them that it may touch. */
} cg_stroke_t;

typedef struct {
    const cg_pen_t *pen;
    cg_rect_t area;
    double outline;      /* The width of a band round the shape, in pen units. */
    bool needs_headings; /* Without it, left and right may be swapped where a line jitters. */

    /* cairo is to supply the shape, and its own strays a little. Reaches then allow for that, and
     * the whole of a dashed contour comes before its dashes as hidden segments. */
    bool is_for_cairo;
} cg_stroking_t;

/* Both return NULL on failure. The line is in pen space, and `to_pen` takes the curves there, which
 * stand in for the line's path. */
cg_stroke_t *cg_stroke_line (const cg_line_t *line, const cg_stroking_t *how, cg_error_t *error);
cg_stroke_t *cg_stroke_curves (const cairo_path_t *curves, const cairo_matrix_t *to_pen,
                               cg_line_t line, const cg_stroking_t *how, cg_error_t *error);

/* The pen must have no dashes. */
cg_stroke_t *cg_stroke_create_uncut (const cg_pen_t *pen);

cg_stroke_t *cg_stroke_reference (cg_stroke_t *stroke);
void cg_stroke_destroy (cg_stroke_t *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cg_stroke_t, cg_stroke_destroy)

static inline cg_stroke_segment_t *
cg_stroke_segment (const cg_stroke_t *stroke, guint index)
{
    return &g_array_index (&stroke->segments, cg_stroke_segment_t, index);
}

static inline cg_vector_t
cg_segment_end (const cg_stroke_segment_t *segment)
{
    return cg_vector_add_scaled (segment->start, segment->length, segment->direction);
}

/* A direction in the segment's frame, in pen space. */
static inline cg_vector_t
cg_segment_rotate (const cg_stroke_segment_t *segment, double u, double v)
{
    cg_vector_t d = segment->direction;
    return (cg_vector_t){ u * d.x - v * d.y, u * d.y + v * d.x };
}

/* The change of its radius for each unit of u. */
static inline float
cg_segment_slope (const cg_stroke_segment_t *segment)
{
    float change = segment->radii[1] - segment->radii[0];
    return change == 0 || fabsf (segment->taper) == CG_STEEPEST_TAPER
               ? 0
               : change / (float) segment->length;
}

static inline bool
cg_end_is_join (cg_end_t end)
{
    return end >= CG_END_ROUND_JOIN && end <= CG_END_BEVEL_JOIN;
}

static inline bool
cg_end_is_cap (cg_end_t end)
{
    return end >= CG_END_ROUND_CAP;
}

/* The radius that lengths round a vertex are measured in: a thin line's is a pixel. */
static inline double
cg_stroke_scale (const cg_stroke_t *stroke, double radius)
{
    return MAX (radius, stroke->pen.pixel);
}

static inline double
cg_stroke_fringe (const cg_stroke_t *stroke, double radius)
{
    return MAX (CG_BLEND_FRINGE * radius, CG_PIXEL_FRINGE * stroke->pen.pixel);
}
