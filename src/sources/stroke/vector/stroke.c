/* A stroke as vectors: its definition is sampled a little past its edges and painted as bands,
 * which are then cut to its shape. So the size follows what can be seen, not the number of points.
 */
#include "sources/stroke/stroke.h"

#include "sources/stroke/definition.h"
#include "sources/stroke/vector/shape.h"
#include "vector/alpha.h"
#include "vector/bands.h"

/* Pitches, in units. Edges are located between samples, but their corners are cut by this much. */
#define FINE_PITCH 0.5
#define FINEST_PITCH 0.125
#define WIDEST_PITCH 4.0

/* Noise is shown as squares of this many units for each level of tolerance: 1 by default. */
#define GRAIN (255 / 2.5)

/* A dense line is noisy if this share of the steps between its samples are grains. */
#define NOISY_SHARE 0.2

/* The pitch doubles until there are no more samples than the first number, while the line stays
 * several samples wide. The second number is 100 MB. */
#define USUAL_SAMPLES 1500000
#define MAX_SAMPLES 3000000

/* What samples and bands take at most for a square unit of the line. */
#define BYTES_PER_AREA 4096

/* A shape of more points than this is traced from samples, if its segments are short. */
#define MAX_PLAIN_POINTS 12000

/* In units: how far past its edge a shape needs colour, and how far where cairo makes the shape. */
#define MARGIN 0.75
#define CAIRO_MARGIN 1.5

typedef struct {
    const cg_stroke_t *stroke;
    cg_stroke_paint_t paint;
    cg_viewport_t *viewport;
    bool has_shape; /* The form is cut to it. Otherwise cairo will stroke with the form. */
    bool is_dense;  /* Its segments are many, and shorter than its radius. */
    double margin;  /* In pen units: how far past the edge samples are taken. */
    double growth;  /* Of the shape that is being sampled. */
    double budget;
} exporter_t;

/* The stroke as a picture ---------------------------------------------------------------------- */

static cg_vector_t
in_pen_space (const exporter_t *exporter, cg_vector_t point)
{
    return cg_point_transform (&exporter->stroke->pen.from_pixels, point);
}

static bool
is_within (const cg_stroke_segment_t *segment, cg_vector_t point, double distance)
{
    cg_vector_t at =
        cg_vector_relative_to (cg_vector_subtract (point, segment->start), segment->direction);
    at.x -= CLAMP (at.x, 0, segment->length);
    return cg_vector_dot (at, at) <= distance * distance;
}

/* How far from a segment samples are taken. */
static double
extent_of (const exporter_t *exporter, const cg_stroke_segment_t *segment)
{
    bool has_corners = segment->ends[0] == CG_END_FLAT_CAP || segment->ends[1] == CG_END_FLAT_CAP ||
                       segment->ends[1] == CG_END_MITER_JOIN || !exporter->has_shape;
    return exporter->margin + (has_corners
                                   ? segment->reach
                                   : MAX (segment->radii[0], segment->radii[1]) + exporter->growth);
}

static bool
is_near (const void *closure, guint item, cg_vector_t point, double radius)
{
    const exporter_t *exporter = closure;
    const cg_stroke_segment_t *segment = cg_stroke_segment (exporter->stroke, item);
    return !(exporter->has_shape && segment->flags & CG_SEGMENT_HIDDEN) &&
           is_within (segment, in_pen_space (exporter, point),
                      MAX (extent_of (exporter, segment), segment->reach) +
                          radius * exporter->stroke->pen.pixel);
}

static bool
is_sampled (const exporter_t *exporter, const guint *items, guint n, cg_vector_t point)
{
    for (guint i = 0; i < n; i++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (exporter->stroke, items[i]);
        if (is_within (segment, point, extent_of (exporter, segment)))
            return true;
    }
    return false;
}

/* Outside the shape, the colour is that of the nearest edge. */
static bool
sample_color (const void *closure, const guint *items, guint n, cg_vector_t point, cg_rgba_t *color)
{
    const exporter_t *exporter = closure;
    const cg_stroke_sampler_t sampler = { exporter->stroke, &exporter->paint, items, n };
    point = in_pen_space (exporter, point);
    if (!is_sampled (exporter, items, n, point))
        return false;
    cg_stroke_layer_t nearest;
    if (!cg_stroke_sample_line (&sampler, point, color) &&
        cg_stroke_find_nearest (&sampler, point, &nearest))
        *color = cg_stroke_layer_color (&exporter->paint, &nearest);
    return true;
}

static bool
sample_shape (const void *closure, const guint *items, guint n, cg_vector_t point, cg_rgba_t *color)
{
    const exporter_t *exporter = closure;
    const cg_stroke_sampler_t sampler = { exporter->stroke, &exporter->paint, items, n };
    point = in_pen_space (exporter, point);
    *color = (cg_rgba_t){ 0 };
    if (!is_sampled (exporter, items, n, point))
        return false;
    color->channel[CG_ALPHA] = cg_stroke_holds (&sampler, point, exporter->growth);
    return true;
}

/* Choosing the pitch --------------------------------------------------------------------------- */

static bool
sample_at (exporter_t *exporter, cg_sampling_t *sampling, cg_sampling_t how, bool is_shape,
           guint max_samples)
{
    double margin = is_shape              ? 2 * how.pitch
                    : exporter->has_shape ? MAX (MARGIN, MARGIN * how.pitch)
                                          : MAX (CAIRO_MARGIN, MARGIN * how.pitch);
    exporter->margin = margin * exporter->stroke->pen.pixel;
    cg_sampling_clear (sampling);
    *sampling = how;
    sampling->area = exporter->viewport->area;
    sampling->tolerance = exporter->viewport->tolerance;
    const cg_picture_t picture = { exporter, exporter->stroke->segments.len, is_near,
                                   is_shape ? sample_shape : sample_color };
    return cg_sampling_take (sampling, &picture, max_samples);
}

/* In units, where the matrix makes it least. */
static double
radius_of (const cg_stroke_t *stroke)
{
    return stroke->max_radius / stroke->pen.pixel;
}

/* A power of two, so that squares of noise are whole pixels and have short numbers. */
static double
round_pitch (double pitch, double most)
{
    return exp2 (floor (log2 (CLAMP (pitch, FINEST_PITCH, most)) + 1e-6));
}

static bool
sample_finely (exporter_t *exporter, cg_sampling_t *sampling, bool is_shape)
{
    double radius = radius_of (exporter->stroke);
    bool needs_width = is_shape || exporter->paint.across;
    cg_sampling_t how = { .pitch =
                              needs_width ? round_pitch (radius / 2, FINE_PITCH) : FINE_PITCH };
    if (exporter->viewport->allows_bands)
        how.pitch = round_pitch (MAX (radius / 3, needs_width ? 0 : 2), WIDEST_PITCH);
    for (;; how.pitch *= 2) {
        bool is_last = how.pitch >= MAX (radius / 8, needs_width ? 0 : 1);
        if (sample_at (exporter, sampling, how, is_shape, is_last ? MAX_SAMPLES : USUAL_SAMPLES))
            return true;
        if (is_last)
            return false;
    }
}

/* Whether a few samples across the line are sure to notice any detail that it has. */
static bool
is_gradual (const exporter_t *exporter, double pitch)
{
    const cg_stroke_paint_t *paint = &exporter->paint;
    if (!paint->is_by_distance || paint->across || paint->along->has_edges)
        return false;
    double slope =
        cg_ramp_table_steepest_slope (paint->along) * pitch * exporter->stroke->pen.pixel;
    for (guint i = 0; i < exporter->stroke->segments.len; i++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (exporter->stroke, i);
        if (slope * fabs (segment->values[1] - segment->values[0]) >
            8 * exporter->viewport->tolerance * segment->length)
            return false;
    }
    return true;
}

/* Tries the cheaper ways first, and keeps one if its samples show that it suits the line. */
static bool
sample_colors (exporter_t *exporter, cg_sampling_t *sampling)
{
    cg_sampling_t wide = { .pitch = round_pitch (radius_of (exporter->stroke) / 3, WIDEST_PITCH) };
    if (wide.pitch > FINE_PITCH && is_gradual (exporter, wide.pitch) &&
        sample_at (exporter, sampling, wide, false, MAX_SAMPLES) && sampling->n_bent == 0)
        return true;

    cg_sampling_t grainy = { .pitch = round_pitch (GRAIN * exporter->viewport->tolerance, 1),
                             .is_grainy = true };
    if (exporter->is_dense && !exporter->paint.is_by_distance &&
        sample_at (exporter, sampling, grainy, false, MAX_SAMPLES) &&
        sampling->n_grains > NOISY_SHARE * sampling->n_steps)
        return true;
    return sample_finely (exporter, sampling, false);
}

/* The shape ----------------------------------------------------------------------------------- */

/* A boundary that is traced from samples would lose sharp corners and hairlines. */
static bool
prefers_boundary (const exporter_t *exporter)
{
    return exporter->is_dense && exporter->stroke->pen.join == CAIRO_LINE_JOIN_ROUND &&
           radius_of (exporter->stroke) >= FINE_PITCH;
}

/* Adds the shape's boundary alone, so that it serves either fill rule. */
static bool
trace_boundary (exporter_t *exporter, double growth, cairo_t *cr)
{
    if (!prefers_boundary (exporter) &&
        cg_stroke_trace_boundary (exporter->stroke, growth, exporter->viewport->area, cr,
                                  &exporter->budget))
        return true;
    g_auto (cg_sampling_t) sampling = { 0 };
    exporter->growth = growth;
    return sample_finely (exporter, &sampling, true) &&
           cg_bands_trace_solid (&sampling, cr, &exporter->budget);
}

static bool
trace_shape (exporter_t *exporter, double growth, cairo_t *cr)
{
    return prefers_boundary (exporter)
               ? trace_boundary (exporter, growth, cr)
               : cg_stroke_trace_boundary (exporter->stroke, growth, exporter->viewport->area, cr,
                                           &exporter->budget) ||
                     cg_stroke_trace (exporter->stroke, growth, cr, &exporter->budget);
}

/* It goes beneath the line, and is cut away there unless the line hides it. */
static bool
paint_outline (exporter_t *exporter, bool is_hidden, cairo_t *cr)
{
    const double *color = exporter->paint.outline_color.channel;
    double alpha = color[CG_ALPHA];
    if (exporter->stroke->outline == 0 || alpha == 0)
        return true;
    cairo_save (cr);
    double width = exporter->stroke->outline;
    bool fits = is_hidden
                    ? trace_shape (exporter, width, cr)
                    : trace_boundary (exporter, width, cr) && trace_boundary (exporter, 0, cr);
    cairo_set_fill_rule (cr, is_hidden ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
    cairo_set_source_rgba (cr, color[CG_RED] / alpha, color[CG_GREEN] / alpha,
                           color[CG_BLUE] / alpha, alpha);
    cairo_fill (cr);
    cairo_restore (cr);
    return fits;
}

/* Takes over `colors`, and returns them within the shape, on its outline. */
static cairo_pattern_t *
cut_to_shape (exporter_t *exporter, cairo_pattern_t *colors, double alpha, bool is_opaque)
{
    cairo_t *cr = cg_viewport_record (exporter->viewport);
    bool fits = paint_outline (exporter, is_opaque, cr) && trace_shape (exporter, 0, cr);
    cairo_set_source (cr, colors);
    cairo_pattern_destroy (colors);
    cg_viewport_fill (exporter->viewport, cr, alpha);
    return cg_viewport_finish_if (exporter->viewport, cr, fits);
}

/* The form ------------------------------------------------------------------------------------ */

/* Takes over `colors`, and returns them with the sampling's alpha. */
static cairo_pattern_t *
apply_alpha (exporter_t *exporter, const cg_sampling_t *sampling, cairo_pattern_t *colors,
             cg_range_t alpha, bool is_even)
{
    const cg_viewport_t *viewport = exporter->viewport;
    cairo_t *cr = cg_viewport_record (viewport);
    cairo_set_source (cr, colors);
    cairo_pattern_destroy (colors);
    bool fits = true;
    if (is_even) {
        cairo_paint_with_alpha (cr, cg_mask_alpha ((alpha.low + alpha.high) / 2));
    } else if (viewport->medium == CG_MEDIUM_PS) {
        fits = cg_bands_trace_solid (sampling, cr, &exporter->budget);
        cg_viewport_fill (viewport, cr, 1);
    } else {
        cairo_pattern_t *mask = cg_bands_mask (sampling, viewport, &exporter->budget);
        fits = mask != NULL;
        if (mask)
            cairo_mask (cr, mask);
        cairo_pattern_destroy (mask);
    }
    return cg_viewport_finish_if (viewport, cr, fits);
}

static cairo_pattern_t *
create_form (exporter_t *exporter)
{
    cg_viewport_t *viewport = exporter->viewport;
    g_auto (cg_sampling_t) sampling = { 0 };
    if (!sample_colors (exporter, &sampling))
        return NULL;
    bool is_translucent;
    cg_range_t alpha = cg_bands_alpha (&sampling, &is_translucent);
    double outline =
        exporter->stroke->outline > 0 ? exporter->paint.outline_color.channel[CG_ALPHA] : 0;
    if (viewport->medium == CG_MEDIUM_PS && (is_translucent || (outline > 0 && outline < 1)))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_ALPHA);

    bool is_opaque = cg_mask_level (alpha.low) == CG_MASK_LEVELS;
    bool is_even = alpha.high - alpha.low < 1.0 / CG_MASK_LEVELS;
    cairo_pattern_t *form = cg_bands_paint (&sampling, viewport, &exporter->budget);
    if (form && !is_opaque && !(is_even && exporter->has_shape))
        form = apply_alpha (exporter, &sampling, form, alpha, is_even);
    cg_sampling_clear (&sampling);
    if (!form || !exporter->has_shape)
        return form;
    return cut_to_shape (exporter, form, is_even && !is_opaque ? cg_mask_alpha (alpha.high) : 1,
                         is_opaque);
}

cairo_pattern_t *
cg_stroke_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_stroke_t *stroke = viewport->view->stroke;
    if (stroke->max_radius + stroke->outline > CG_VIEWPORT_MAX_DISTANCE)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);

    double n_points = cg_stroke_count_points (stroke), length = 0;
    for (guint i = 0; i < stroke->segments.len; i++)
        length += cg_stroke_segment (stroke, i)->length;
    double area = (length + stroke->segments.len) * 2 * (stroke->max_radius + CAIRO_MARGIN);
    if (!cg_has_room ((size_t) MIN (CG_VECTOR_ROOM, BYTES_PER_AREA * area)))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    exporter_t exporter = {
        .stroke = stroke,
        .paint = cg_stroke_paint_of (source),
        .viewport = viewport,
        .is_dense = n_points > MAX_PLAIN_POINTS &&
                    length < cg_stroke_scale (stroke, stroke->max_radius) * stroke->segments.len,
        .budget = viewport->budget,
    };

    /* cairo's own stroke takes one point for each segment, so it is the smaller for a long line. */
    bool is_small = n_points <= CG_VECTOR_BUDGET / 8.0 || prefers_boundary (&exporter);
    exporter.has_shape = !stroke->is_for_cairo || (viewport->may_have_shape && is_small);
    exporter.budget -= exporter.has_shape ? 0 : stroke->segments.len;
    cairo_pattern_t *form = exporter.budget > 0 ? create_form (&exporter) : NULL;
    viewport->has_shape = form && exporter.has_shape;
    return form || viewport->obstacle ? form : cg_viewport_refuse (viewport, CG_OBSTACLE_BUDGET);
}
