/* Sources as ordinary cairo patterns.
 *
 * On a target of pixels, a pattern holds exact pixels for the clip, and round them a stand-in that
 * shows once it is moved: vectors for a gradient, and lazy tiles for the rest. */
#include "base/vector.h"
#include "core/points.h"
#include "draw/image.h"
#include "draw/layout.h"
#include "draw/lazy.h"
#include "draw/vectors.h"

/* Under a smaller clip, shading it all takes about as long as recording and replaying tiles. */
#define MIN_LAZY_PIXELS (384 * 384)

/* How far round the clip, in pixels, tiles stand in for a gradient that has no vectors. SVG shades
 * them all. */
#define TILED_REACH 1024

/* In a document, up to this many pixels outside the clip join its image. */
#define SPARE_DOCUMENT_PIXELS (4 << 20)

/* With no context, a source is scaled to span between these numbers of units or pixels. */
#define MIN_FREE_SIZE 1024
#define MAX_FREE_SIZE 4096

static const cairo_user_data_key_t status_key;

typedef struct {
    cg_vector_t low, high;
} box_t;

static void
add_to_box (box_t *box, const cairo_matrix_t *matrix, cg_vector_t point)
{
    point = cg_point_transform (matrix, point);
    if (isfinite (point.x + point.y))
        *box = (box_t){ { fmin (box->low.x, point.x), fmin (box->low.y, point.y) },
                        { fmax (box->high.x, point.x), fmax (box->high.y, point.y) } };
}

/* Bounds a source's points, or its box, under `matrix`. Fails if it has neither. */
static bool
find_box (const cgrad_source_t *source, const cairo_matrix_t *matrix, box_t *box)
{
    *box = (box_t){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
    for (int i = 0; source->shader && i < 4; i++)
        add_to_box (box, matrix,
                    (cg_vector_t){ i & 1 ? source->box.x : 0, i & 2 ? source->box.y : 0 });
    const cg_points_t *owner = source->class->owns_points ? (const cg_points_t *) source : NULL;
    if (source->class->find_corners) {
        cg_vector_t corners[4];
        source->class->find_corners (source, corners);
        for (int i = 0; i < 4; i++)
            add_to_box (box, matrix, corners[i]);
    } else {
        for (size_t i = 0; owner && i < owner->n; i++)
            add_to_box (box, matrix, owner->points[i]);
    }
    return box->low.x <= box->high.x;
}

static bool
has_bounds (const cg_job_t *job)
{
    return !cg_rect_contains (job->bounds, CG_EVERYWHERE);
}

/* What a pattern covers if it is all pixels. It holds `inner`. */
static cg_rect_t
find_tiled_area (const cg_drawing_t *drawing, cg_rect_t inner)
{
    cg_rect_t reach = drawing->view.area;
    box_t box;
    if (has_bounds (drawing->job))
        return drawing->job->bounds;
    if (!find_box (drawing->source, &drawing->view.to_pixels, &box))
        return cg_rect_intersect (reach, cg_rect_grow (inner, TILED_REACH));
    return (cg_rect_t){ (int) floor (CLAMP (box.low.x, reach.x0, inner.x0)),
                        (int) floor (CLAMP (box.low.y, reach.y0, inner.y0)),
                        (int) ceil (CLAMP (box.high.x, inner.x1, reach.x1)),
                        (int) ceil (CLAMP (box.high.y, inner.y1, reach.y1)) };
}

static bool
should_be_lazy (const cg_drawing_t *drawing, cg_rect_t area)
{
    const cg_target_t *target = &drawing->target;
    if (drawing->report.rasterized || drawing->job->shading || drawing->job->class->follow_pen ||
        target->depth != CG_DEPTH_8 || drawing->settings.backend == CGRAD_BACKEND_GPU)
        return false;
    return drawing->settings.lazy == CGRAD_LAZY_AUTO ? cg_rect_area (area) >= MIN_LAZY_PIXELS
                                                     : drawing->settings.lazy == CGRAD_LAZY_ALWAYS;
}

static bool
can_be_read (cg_rect_t area)
{
    cg_error_t error = { 0 };
    bool fits = cg_image_check_source_size (cg_rect_width (area), cg_rect_height (area), &error);
    cg_error_clear (&error);
    return fits;
}

/* The clip with the layout's margin, if an image can hold that. Returns false if none can hold the
 * clip. */
static bool
find_inner_area (cg_drawing_t *drawing, cg_rect_t *area)
{
    cg_rect_t clip = drawing->target.clip, bounds = drawing->job->bounds;
    *area = cg_rect_intersect (cg_rect_grow (clip, CG_LAYOUT_MARGIN), bounds);
    if (cg_rect_is_empty (*area) || can_be_read (*area))
        return true;
    *area = cg_rect_intersect (clip, bounds);
    return cg_rect_is_empty (*area) ||
           cg_image_check_source_size (cg_rect_width (*area), cg_rect_height (*area),
                                       &drawing->report.error);
}

/* Whether to shade all of `whole` in place of `inner`. Viewers of documents show a hairline where
 * two images meet, so that is worth more there. */
static bool
fits_one_image (const cg_drawing_t *drawing, cg_rect_t whole, cg_rect_t inner)
{
    size_t spare = drawing->target.is_document ? SPARE_DOCUMENT_PIXELS : 0;
    return cg_rect_is_empty (whole) || cg_rect_contains (inner, whole) ||
           (cg_rect_area (whole) <= cg_rect_area (inner) + spare && can_be_read (whole));
}

static cairo_pattern_t *
create_inner (cg_drawing_t *drawing, cg_rect_t area)
{
    if (should_be_lazy (drawing, area)) {
        drawing->report.backend = CGRAD_BACKEND_CPU;
        return cg_lazy_pattern_create (drawing->job, area, cg_drawing_format (drawing));
    }
    drawing->choice =
        cg_choose_backend (drawing->settings.backend, drawing->job, area, NULL, CG_ROUTE_IMAGE);
    cairo_pattern_t *pattern = cg_drawing_shade (drawing, area, NULL, cg_drawing_format (drawing),
                                                 &(cairo_matrix_t){ .xx = 1, .yy = 1 });

    /* Documents and deep targets would lose resolution or depth in one more recording. */
    cairo_surface_t *image;
    if (!pattern || cg_rect_area (area) < MIN_LAZY_PIXELS || drawing->report.rasterized ||
        drawing->target.depth != CG_DEPTH_8 || cairo_pattern_get_surface (pattern, &image))
        return pattern;
    cairo_pattern_t *shared = cg_lazy_pattern_share (image, area);
    cairo_pattern_destroy (pattern);
    return shared;
}

/* cairo replays a recording with alpha in 8 bits, unless the target has alpha too. It would cut
 * deep pixels down where we can round them. */
static bool
settle_depth (cg_drawing_t *drawing, cg_layout_t *layout)
{
    if (drawing->target.depth == CG_DEPTH_8 ||
        cairo_surface_get_content (drawing->target.surface) != CAIRO_CONTENT_COLOR)
        return true;
    layout->keeps_depth = layout->is_opaque && layout->outer;
    if (layout->keeps_depth)
        return true;
    drawing->target.depth = drawing->view.depth = CG_DEPTH_8;
    cg_job_destroy (drawing->job);
    drawing->job = cg_job_create (drawing->source, &drawing->view, &drawing->report.error);
    return drawing->job != NULL;
}

static cairo_pattern_t *
create_with_pixels (cg_drawing_t *drawing)
{
    const cg_target_t *target = &drawing->target;
    const cg_job_t *job = drawing->job;
    cg_rect_t inner;
    if ((!has_bounds (job) && !cg_drawing_check_bounded (drawing)) ||
        !find_inner_area (drawing, &inner))
        return NULL;

    cg_layout_t layout = {
        .outer = has_bounds (job) ? NULL : cg_drawing_vectorize_reach (drawing),
        .clip = target->clip,
        .reach = target->is_bounded ? drawing->view.area : job->bounds,
        .is_opaque = job->opaque && !job->class->follow_pen,
    };
    if (!settle_depth (drawing, &layout)) {
        cairo_pattern_destroy (layout.outer);
        return NULL;
    }
    layout.outer_area = layout.outer ? drawing->view.area : find_tiled_area (drawing, inner);
    if (!layout.outer && fits_one_image (drawing, layout.outer_area, inner))
        inner = layout.outer_area;
    else if (!layout.outer)
        layout.outer =
            cg_lazy_pattern_create (drawing->job, layout.outer_area, cg_drawing_format (drawing));
    layout.inner = cg_rect_is_empty (inner) ? NULL : create_inner (drawing, inner);
    return cg_layout_record (&layout, &target->user_to_pixels);
}

static cairo_pattern_t *
create_pattern (cg_drawing_t *drawing, bool is_for_any_scale)
{
    cairo_pattern_t *vectors = drawing->target.takes_vectors
                                   ? cg_drawing_vectorize_pattern (drawing, is_for_any_scale)
                                   : NULL;
    return vectors || !cg_drawing_make_job (drawing) ? vectors : create_with_pixels (drawing);
}

static cairo_pattern_t *
create_on_context (cairo_t *cr, const cgrad_source_t *source, bool is_for_any_scale)
{
    cg_drawing_t drawing;
    cairo_pattern_t *pattern = cg_drawing_begin (&drawing, cr, source, CG_VERB_NONE)
                                   ? create_pattern (&drawing, is_for_any_scale)
                                   : NULL;
    if (pattern && cairo_pattern_status (pattern))
        cg_error_set (&drawing.report.error, CGRAD_STATUS_CAIRO_ERROR,
                      "cairo refused the pattern: %s",
                      cairo_status_to_string (cairo_pattern_status (pattern)));

    cgrad_status_t status = cg_drawing_end (&drawing);
    if (pattern && !status)
        return pattern;

    /* A pattern in an error state would put `cr` in one for good. */
    cairo_pattern_destroy (pattern);
    pattern = cairo_pattern_create_rgba (0, 0, 0, 0);
    cairo_pattern_set_user_data (pattern, &status_key, GINT_TO_POINTER (status), NULL);
    return pattern;
}

/* Stands in for a missing context: a recording that takes vectors, clipped to the source. */
static cairo_t *
create_free_context (const cgrad_source_t *source)
{
    cairo_surface_t *recording = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create (recording);
    cairo_surface_destroy (recording);

    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_output (options, CGRAD_OUTPUT_AUTO);
    cgrad_options_set_pixel_scale (options, 0);
    cgrad_set_options (cr, options);
    cgrad_options_destroy (options);

    box_t box = { 0 };
    bool has_box =
        source && !cgrad_source_status (source) && find_box (source, &source->to_user, &box);
    double size = has_box ? fmax (box.high.x - box.low.x, box.high.y - box.low.y) : 0;
    if (isnormal (size * size)) {
        double scale = CLAMP (size, MIN_FREE_SIZE, MAX_FREE_SIZE) / size;
        cairo_scale (cr, scale, scale);
        cairo_translate (cr, -box.low.x, -box.low.y);
        cairo_rectangle (cr, box.low.x, box.low.y, box.high.x - box.low.x, box.high.y - box.low.y);
    } else {
        cairo_rectangle (cr, -MIN_FREE_SIZE, -MIN_FREE_SIZE, 2 * MIN_FREE_SIZE, 2 * MIN_FREE_SIZE);
    }
    cairo_clip (cr);
    return cr;
}

cairo_pattern_t *
cgrad_pattern_create (cairo_t *cr, const cgrad_source_t *source)
{
    /* A stroke has no shape without a context's pen, so it gets the error for NULL. */
    if (cr || (source && source->class->follow_pen))
        return create_on_context (cr, source, false);

    cr = create_free_context (source);
    cairo_pattern_t *pattern = create_on_context (cr, source, true);
    cg_report_pass_to_thread (cr);
    cairo_destroy (cr);
    return pattern;
}

cairo_pattern_t *
cgrad_pattern_create_sweep (cairo_t *cr, double cx, double cy, double angle1, double angle2,
                            const cgrad_ramp_t *ramp)
{
    cgrad_source_t *source = cgrad_source_create_sweep (cx, cy, angle1, angle2, ramp);
    cairo_pattern_t *pattern = cgrad_pattern_create (cr, source);
    cgrad_source_destroy (source);
    return pattern;
}

cairo_pattern_t *
cgrad_pattern_create_stroke (cairo_t *cr, const cgrad_ramp_t *along, const cgrad_ramp_t *across)
{
    cgrad_source_t *source = cgrad_source_create_stroke (along, across);
    cairo_pattern_t *pattern = cgrad_pattern_create (cr, source);
    cgrad_source_destroy (source);
    return pattern;
}

cgrad_status_t
cgrad_pattern_status (cairo_pattern_t *pattern)
{
    if (!pattern)
        return CGRAD_STATUS_NULL_POINTER;
    if (cairo_pattern_status (pattern))
        return CGRAD_STATUS_CAIRO_ERROR;
    return (cgrad_status_t) GPOINTER_TO_INT (cairo_pattern_get_user_data (pattern, &status_key));
}
