#include "sources/stroke/vector/picture.h"

/* Steps of the R2 sequence, whose points fill a square evenly: the inverse of the plastic number,
 * and its square. */
#define STEP_ALONG 0.7548776662466927
#define STEP_ACROSS 0.5698402909980532

typedef cg_stroke_segment_t segment_t;

static cg_vector_t
in_pen_space (const cg_stroke_picture_t *picture, cg_vector_t point)
{
    return cg_point_transform (&picture->stroke->pen.from_pixels, point);
}

static inline double
squared_distance (const segment_t *segment, cg_vector_t point)
{
    cg_vector_t at =
        cg_vector_relative_to (cg_vector_subtract (point, segment->start), segment->direction);

    /* How far it lies past either end, without a branch, which jitter would make unpredictable. */
    double past = fabs (at.x - segment->length / 2) - segment->length / 2;
    at.x = (past + fabs (past)) / 2;
    return cg_vector_dot (at, at);
}

static double
square (double x)
{
    return x * x;
}

/* How far from a segment its grown shape reaches. */
static double
extent_of (const cg_stroke_picture_t *picture, const segment_t *segment)
{
    bool has_corners = segment->ends[0] == CG_END_FLAT_CAP || segment->ends[1] == CG_END_FLAT_CAP ||
                       segment->ends[1] == CG_END_MITER_JOIN || !picture->has_shape;
    return has_corners ? segment->reach
                       : MAX (segment->radii[0], segment->radii[1]) + picture->growth;
}

static bool
is_near (const void *closure, guint item, cg_vector_t point, double radius)
{
    const cg_stroke_picture_t *picture = closure;
    const segment_t *segment = cg_stroke_segment (picture->stroke, item);
    double reach = MAX (extent_of (picture, segment) + picture->margin, segment->reach);
    return !(picture->has_shape && segment->flags & CG_SEGMENT_HIDDEN) &&
           squared_distance (segment, in_pen_space (picture, point)) <=
               square (reach + radius * picture->stroke->pen.pixel);
}

static bool
is_sampled (const cg_stroke_picture_t *picture, const guint *items, guint n, cg_vector_t point)
{
    for (guint i = 0; i < n; i++) {
        const segment_t *segment = cg_stroke_segment (picture->stroke, items[i]);
        if (squared_distance (segment, point) <=
            square (extent_of (picture, segment) + picture->margin))
            return true;
    }
    return false;
}

/* Lists the items that come within `margin` of having a say at a point. In dense data they are a
 * small part of a tile's, and the definition costs far more for each than this does. */
static cg_stroke_sampler_t
narrow (const cg_stroke_picture_t *picture, const guint *items, guint n, cg_vector_t point)
{
    guint n_kept = 0;
    for (guint i = 0; i < n; i++) {
        const segment_t *segment = cg_stroke_segment (picture->stroke, items[i]);
        picture->scratch[n_kept] = items[i];
        n_kept += squared_distance (segment, point) <= square (segment->reach + picture->margin);
    }
    return (cg_stroke_sampler_t){ picture->stroke, picture->paint, picture->scratch, n_kept };
}

static bool
sample_color (const void *closure, const guint *items, guint n, cg_vector_t point, cg_rgba_t *color)
{
    const cg_stroke_picture_t *picture = closure;
    point = in_pen_space (picture, point);
    const cg_stroke_sampler_t sampler = narrow (picture, items, n, point);
    if (!is_sampled (picture, sampler.indices, sampler.n_indices, point))
        return false;
    cg_stroke_layer_t nearest;
    if (!cg_stroke_sample_line (&sampler, point, color) &&
        cg_stroke_find_nearest (&sampler, point, &nearest))
        *color = cg_stroke_layer_color (picture->paint, &nearest);
    return true;
}

static bool
sample_shape (const void *closure, const guint *items, guint n, cg_vector_t point, cg_rgba_t *color)
{
    const cg_stroke_picture_t *picture = closure;
    point = in_pen_space (picture, point);
    bool has_color = false, holds = false;
    for (guint i = 0; i < n && !holds; i++) {
        const segment_t *segment = cg_stroke_segment (picture->stroke, items[i]);
        double distance = squared_distance (segment, point);
        if (distance > square (segment->reach + picture->margin))
            continue;
        double extent = extent_of (picture, segment);
        const cg_stroke_sampler_t one = { picture->stroke, picture->paint, &items[i], 1 };
        has_color |= distance <= square (extent + picture->margin);
        holds = distance <= square (extent + picture->margin / 4) &&
                cg_stroke_holds (&one, point, picture->growth);
    }
    *color = (cg_rgba_t){ .channel[CG_ALPHA] = holds };
    return has_color;
}

cg_picture_t
cg_stroke_picture_colors (const cg_stroke_picture_t *picture)
{
    return (cg_picture_t){ picture, picture->stroke->segments.len, is_near, sample_color };
}

cg_picture_t
cg_stroke_picture_shape (const cg_stroke_picture_t *picture)
{
    return (cg_picture_t){ picture, picture->stroke->segments.len, is_near, sample_shape };
}

static double
shown_length (const segment_t *segment)
{
    return segment->flags & CG_SEGMENT_HIDDEN ? 0 : segment->length;
}

void
cg_stroke_scatter (const cg_stroke_t *stroke, cg_vector_t *points, guint n)
{
    double total = 0, passed = 0;
    for (guint i = 0; i < stroke->segments.len; i++)
        total += shown_length (cg_stroke_segment (stroke, i));
    const segment_t *segment = cg_stroke_segment (stroke, 0);
    const segment_t *last = cg_stroke_segment (stroke, stroke->segments.len - 1);
    for (guint i = 0; i < n; i++) {
        double along = total * (i + fmod (i * STEP_ALONG, 1)) / n;
        for (; segment < last && passed + shown_length (segment) <= along; segment++)
            passed += shown_length (segment);
        double radius = MIN (segment->radii[0], segment->radii[1]);
        double across = radius * (2 * fmod (0.5 + i * STEP_ACROSS, 1) - 1);
        cg_vector_t point = cg_vector_add_scaled (
            segment->start, 1, cg_segment_rotate (segment, along - passed, across));
        points[i] = cg_point_transform (&stroke->pen.to_pixels, point);
    }
}
