/* A stroke as vectors: its definition is sampled a little past its edges and painted as bands,
 * which are then cut to its shape. So the size follows what can be seen, not the number of points.
 */
#include "sources/stroke/stroke.h"

#include "sources/stroke/vector/picture.h"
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

/* The points at which doubtful samples are checked. A fault in 1% of the line meets 40 of them. */
#define N_PROBES 4096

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
    guint *scratch; /* For the picture. */
    double budget;
} exporter_t;

/* Choosing the pitch --------------------------------------------------------------------------- */

/* As a growth, this asks for the colours in place of the shape. */
#define COLORS (-1.0)

static cg_stroke_picture_t
describe (const exporter_t *exporter, double pitch, double growth)
{
    double margin = growth != COLORS      ? 2 * pitch
                    : exporter->has_shape ? MAX (MARGIN, MARGIN * pitch)
                                          : MAX (CAIRO_MARGIN, MARGIN * pitch);
    return (cg_stroke_picture_t){
        .stroke = exporter->stroke,
        .paint = &exporter->paint,
        .has_shape = exporter->has_shape,
        .margin = margin * exporter->stroke->pen.pixel,
        .growth = MAX (growth, 0),
        .scratch = exporter->scratch,
    };
}

static bool
sample_at (const exporter_t *exporter, cg_sampling_t *sampling, cg_sampling_t how, double growth,
           guint max_samples)
{
    cg_sampling_clear (sampling);
    *sampling = how;
    sampling->area = exporter->viewport->area;
    sampling->tolerance = exporter->viewport->tolerance;
    const cg_stroke_picture_t line = describe (exporter, how.pitch, growth);
    const cg_picture_t picture =
        growth == COLORS ? cg_stroke_picture_colors (&line) : cg_stroke_picture_shape (&line);
    return cg_sampling_take (sampling, &picture, max_samples);
}

/* Whether the line has no colours between the samples that they miss. */
static bool
misses_nothing (const exporter_t *exporter, const cg_sampling_t *sampling)
{
    if (exporter->stroke->segments.len == 0)
        return true;
    g_autofree cg_vector_t *probes = g_new (cg_vector_t, N_PROBES);
    cg_stroke_scatter (exporter->stroke, probes, N_PROBES);
    const cg_stroke_picture_t line = describe (exporter, sampling->pitch, COLORS);
    const cg_picture_t picture = cg_stroke_picture_colors (&line);
    return cg_sampling_agrees (sampling, &picture, probes, N_PROBES);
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

/* Fails if there is no room for samples that are sure to be close enough. */
static bool
sample_finely (const exporter_t *exporter, cg_sampling_t *sampling, double growth)
{
    double radius = radius_of (exporter->stroke);
    bool needs_width = growth != COLORS || exporter->paint.across;
    cg_sampling_t how = { .pitch =
                              needs_width ? round_pitch (radius / 2, FINE_PITCH) : FINE_PITCH };
    if (exporter->viewport->allows_bands)
        how.pitch = round_pitch (MAX (radius / 3, needs_width ? 0 : 2), WIDEST_PITCH);
    for (;; how.pitch *= 2) {
        bool is_last = how.pitch >= MAX (radius / 8, needs_width ? 0 : 1);
        if (sample_at (exporter, sampling, how, growth, is_last ? MAX_SAMPLES : USUAL_SAMPLES))
            return true;
        if (is_last)
            return false;
    }
}

/* For a line too large for that. Its shape is traced apart, so colours that change slowly may be
 * sampled further apart than it is wide. */
static bool
sample_sparsely (const exporter_t *exporter, cg_sampling_t *sampling, double least_pitch)
{
    const cg_rect_t area = exporter->viewport->area;
    for (cg_sampling_t how = { .pitch = least_pitch };; how.pitch *= 2) {
        if (sample_at (exporter, sampling, how, COLORS, MAX_SAMPLES))
            return misses_nothing (exporter, sampling);

        /* If samples all over the area would fit, it is the segments that are too many. */
        if ((cg_rect_width (area) / how.pitch + 1) * (cg_rect_height (area) / how.pitch + 1) <
            USUAL_SAMPLES)
            return false;
    }
}

/* Samples can fall in step with a repeating ramp, and would show stripes that it does not have. */
static bool
resolve_repeats (const exporter_t *exporter, cg_sampling_t *sampling)
{
    const cg_ramp_table_t *along = exporter->paint.along, *across = exporter->paint.across;
    bool repeats = (along && along->period > 0) || (across && across->period > 0);
    while (repeats && !exporter->viewport->allows_bands && !misses_nothing (exporter, sampling)) {
        cg_sampling_t how = { .pitch = sampling->pitch / 2 };
        if (how.pitch < FINEST_PITCH || !sample_at (exporter, sampling, how, COLORS, MAX_SAMPLES))
            return false;
    }
    return true;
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
sample_colors (const exporter_t *exporter, cg_sampling_t *sampling)
{
    cg_sampling_t wide = { .pitch = round_pitch (radius_of (exporter->stroke) / 3, WIDEST_PITCH) };
    if (wide.pitch > FINE_PITCH && is_gradual (exporter, wide.pitch) &&
        sample_at (exporter, sampling, wide, COLORS, MAX_SAMPLES) && sampling->n_bent == 0)
        return true;

    cg_sampling_t grainy = { .pitch = round_pitch (GRAIN * exporter->viewport->tolerance, 1),
                             .is_grainy = true };
    if (exporter->is_dense && !exporter->paint.is_by_distance &&
        sample_at (exporter, sampling, grainy, COLORS, MAX_SAMPLES) &&
        sampling->n_grains > NOISY_SHARE * sampling->n_steps)
        return true;
    if (sample_finely (exporter, sampling, COLORS))
        return resolve_repeats (exporter, sampling);
    return !exporter->viewport->allows_bands &&
           sample_sparsely (exporter, sampling, 2 * sampling->pitch);
}

/* The shape ----------------------------------------------------------------------------------- */

/* A boundary that is traced from samples would lose sharp corners and hairlines. */
static bool
prefers_boundary (const exporter_t *exporter)
{
    return exporter->is_dense && exporter->stroke->pen.join == CAIRO_LINE_JOIN_ROUND &&
           radius_of (exporter->stroke) >= FINE_PITCH;
}

static bool
trace_samples (exporter_t *exporter, double growth, cairo_t *cr)
{
    g_auto (cg_sampling_t) sampling = { 0 };
    double budget = exporter->budget;
    bool fits = sample_finely (exporter, &sampling, growth) &&
                cg_bands_trace_solid (&sampling, cr, &budget);
    exporter->budget = fits ? budget : exporter->budget;
    return fits;
}

static bool
trace_exactly (exporter_t *exporter, double growth, cairo_t *cr)
{
    return cg_stroke_trace_boundary (exporter->stroke, growth, exporter->viewport->area, cr,
                                     &exporter->budget);
}

/* Adds the shape's boundary alone, so that it serves either fill rule. */
static bool
trace_boundary (exporter_t *exporter, double growth, cairo_t *cr)
{
    return prefers_boundary (exporter)
               ? trace_samples (exporter, growth, cr) || trace_exactly (exporter, growth, cr)
               : trace_exactly (exporter, growth, cr) || trace_samples (exporter, growth, cr);
}

static bool
trace_shape (exporter_t *exporter, double growth, cairo_t *cr)
{
    return (prefers_boundary (exporter) && trace_samples (exporter, growth, cr)) ||
           trace_exactly (exporter, growth, cr) ||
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
    g_auto (cg_error_t) error = { 0 };
    g_autofree guint *scratch =
        cg_allocate (stroke->segments.len, sizeof *scratch, "segments", &error);
    if (!scratch || !cg_has_room ((size_t) MIN (CG_VECTOR_ROOM, BYTES_PER_AREA * area)))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    exporter_t exporter = {
        .stroke = stroke,
        .paint = cg_stroke_paint_of (source),
        .viewport = viewport,
        .is_dense = n_points > MAX_PLAIN_POINTS &&
                    length < cg_stroke_scale (stroke, stroke->max_radius) * stroke->segments.len,
        .scratch = scratch,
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
