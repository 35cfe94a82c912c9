#include "draw/vectors.h"

#include "base/matrix.h"
#include "core/points.h"
#include "draw/bake.h"
#include "draw/layout.h"
#include "draw/shape.h"
#include "vector/vector.h"

/* In units. Viewers repeat an SVG pattern, and its far edge must not bleed into the shape. */
#define MARGIN 2

/* An unbounded recording is filled this many units from its origin, each of this many pixels.
 * cairo's coordinates end at 8 million, which leaves room to replay it 30 times as large. */
#define UNBOUNDED_REACH 16384
#define UNBOUNDED_UNIT 8
G_STATIC_ASSERT (2 * UNBOUNDED_REACH < CG_MAX_RECORDING_SIDE);

/* What stands in for pixels is made for every pattern and seldom seen, so it is this much coarser.
 */
#define STAND_IN_COARSENESS 2

/* An area that is refused shrinks towards the clip by this factor at a time. */
#define SHRINKAGE 8

/* When cairo replays a path under a plain scale, it rounds the factor to 1/256, which moves the
 * middle of a wide recording by many pixels. Under any other matrix it is exact. */
#define SHEAR 1e-12

/* In units, and units a unit. Past these, pixman and the digits in a file lose geometry that is
 * given in user space. */
#define MAX_BAKED_DISTANCE 16383
#define MAX_BAKED_SCALE 4096

/* How many pages round its own a translucent form reaches in cairo 1.16's SVG. */
#define MAX_PAGES_ROUND 4

/* The most pixels in an image that a shape becomes for its detail: 64 MB, or A3 at 300 dpi. */
#define MAX_FALLBACK_PIXELS (1 << 24)

/* What a recording takes at most for a small fill or stroke. */
#define BYTES_PER_COMMAND 2048

static bool
is_endless (cg_rect_t area)
{
    return cg_rect_width (area) > CG_MAX_COORDINATE / 2;
}

/* A recording may end up in a document, so it gets a document's resolution. */
static double
find_resolution (const cg_drawing_t *drawing)
{
    if (drawing->target.has_pixels)
        return 1;
    double across, down;
    cairo_surface_get_fallback_resolution (cairo_get_target (drawing->cr), &across, &down);
    return drawing->settings.pixel_scale > 0 ? drawing->settings.pixel_scale
                                             : fmax (across, down) / CG_POINTS_PER_INCH;
}

static cg_viewport_t
create_viewport (const cg_drawing_t *drawing, cg_rect_t area, cg_medium_t medium)
{
    return (cg_viewport_t){
        .medium = medium,
        .view = &drawing->view,
        .area = cg_rect_is_empty (area) ? area : cg_rect_grow (area, MARGIN),
        .tolerance = drawing->settings.tolerance / 255,
        .budget = drawing->settings.output == CGRAD_OUTPUT_VECTORS ? INFINITY : CG_VECTOR_BUDGET,
        .resolution = find_resolution (drawing),
    };
}

static void
prepend_matrix (cairo_pattern_t *pattern, const cairo_matrix_t *first)
{
    cairo_matrix_t matrix;
    cairo_pattern_get_matrix (pattern, &matrix);
    cairo_matrix_multiply (&matrix, first, &matrix);
    cairo_pattern_set_matrix (pattern, &matrix);
}

static cairo_pattern_t *
keep_scale_exact (cairo_pattern_t *pattern)
{
    if (pattern && cairo_pattern_get_type (pattern) == CAIRO_PATTERN_TYPE_SURFACE)
        prepend_matrix (pattern, &(cairo_matrix_t){ .xx = 1, .xy = SHEAR, .yy = 1 });
    return pattern;
}

/* For an area far larger than what will show. */
static cairo_pattern_t *
vectorize_wide (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    viewport->obstacle = CG_OBSTACLE_NONE;
    return keep_scale_exact (cg_vector_create (source, viewport));
}

/* Fills the viewport's area. Failing that it fills less, but at least `clip`. */
static cairo_pattern_t *
vectorize_round (const cgrad_source_t *source, cg_viewport_t *viewport, cg_rect_t clip)
{
    cg_rect_t least = cg_rect_grow (clip, MARGIN);
    cairo_pattern_t *pattern = vectorize_wide (source, viewport);
    int reach = MAX (cg_rect_width (viewport->area), cg_rect_height (viewport->area)) / 2;
    while (!pattern && !cg_rect_contains (least, viewport->area)) {
        reach /= SHRINKAGE;
        viewport->area = cg_rect_intersect (viewport->area, cg_rect_grow (least, reach));
        pattern = vectorize_wide (source, viewport);
    }
    return pattern;
}

/* For an area without end. Sets the viewport's area to the pixels that are filled. */
static cairo_pattern_t *
vectorize_plane (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    cairo_matrix_t shrink;
    cairo_matrix_init_scale (&shrink, 1.0 / UNBOUNDED_UNIT, 1.0 / UNBOUNDED_UNIT);
    cg_view_t view = *viewport->view;
    cairo_matrix_multiply (&view.to_pixels, &view.to_pixels, &shrink);
    cairo_matrix_scale (&view.to_source, UNBOUNDED_UNIT, UNBOUNDED_UNIT);

    cg_rect_t origin = { 0 }, all = cg_rect_grow (origin, UNBOUNDED_REACH);
    cg_viewport_t coarse = *viewport;
    coarse.view = &view;
    coarse.area = all;
    cairo_pattern_t *pattern = vectorize_round (source, &coarse, origin);
    viewport->area = cg_rect_grow (origin, UNBOUNDED_REACH * UNBOUNDED_UNIT);
    if (!pattern)
        return cg_viewport_refuse (viewport, coarse.obstacle);

    /* Less than all will do only for a gradient that repeats by itself. */
    if (!cg_rect_contains (coarse.area, all) &&
        cairo_pattern_get_extend (pattern) != CAIRO_EXTEND_REPEAT) {
        cairo_pattern_destroy (pattern);
        return cg_viewport_refuse (viewport, CG_OBSTACLE_DISTANCE);
    }
    prepend_matrix (pattern, &shrink);
    return pattern;
}

/* The part of the view's area where the source may show. */
static cg_rect_t
find_own_area (const cg_drawing_t *drawing)
{
    if (drawing->view.stroke)
        return cg_shape_bound (drawing);
    cg_error_t error = { 0 };
    cg_job_t *job = cg_source_is_bounded (drawing->source)
                        ? cg_job_create (drawing->source, &drawing->view, &error)
                        : NULL;
    cg_rect_t area = job ? job->bounds : drawing->view.area;
    cg_job_destroy (job);
    cg_error_clear (&error); /* The attempt with pixels will report it. */
    return area;
}

/* Takes over `pattern`, and returns it unless it is in error. Reports why there is none. */
static cairo_pattern_t *
report_outcome (cg_drawing_t *drawing, const cg_viewport_t *viewport, cairo_pattern_t *pattern)
{
    if (pattern && cairo_pattern_status (pattern)) {
        cg_error_set (&drawing->report.error, CGRAD_STATUS_CAIRO_ERROR,
                      "cairo refused the vectors: %s",
                      cairo_status_to_string (cairo_pattern_status (pattern)));
        g_clear_pointer (&pattern, cairo_pattern_destroy);
    } else if (!pattern && viewport->obstacle == CG_OBSTACLE_REPEATS &&
               drawing->settings.output == CGRAD_OUTPUT_VECTORS) {
        cg_error_set (&drawing->report.error, CGRAD_STATUS_TOO_LARGE, "%s",
                      cg_obstacle_describe (viewport->obstacle));
    } else if (!pattern) {
        drawing->report.rasterized = cg_obstacle_describe (viewport->obstacle);
    }
    return pattern;
}

static cairo_path_t *
copy_outline (const cg_drawing_t *drawing)
{
    cairo_matrix_t to_device = drawing->target.device_to_pixels;
    cairo_matrix_invert (&to_device);
    cairo_save (drawing->cr);
    cairo_set_matrix (drawing->cr, &to_device);
    cairo_path_t *path = cairo_copy_path_flat (drawing->cr);
    cairo_restore (drawing->cr);
    return path;
}

static void
copy_pen (cairo_t *to, cairo_t *from)
{
    int n_dashes = cairo_get_dash_count (from);
    double *dashes = g_new (double, n_dashes);
    double offset;
    cairo_get_dash (from, dashes, &offset);
    cairo_set_dash (to, dashes, n_dashes, offset);
    g_free (dashes);
    cairo_set_line_width (to, cairo_get_line_width (from));
    cairo_set_line_cap (to, cairo_get_line_cap (from));
    cairo_set_line_join (to, cairo_get_line_join (from));
    cairo_set_miter_limit (to, cairo_get_miter_limit (from));
}

/* The verb's shape, as a mask for the viewport's space. */
static cairo_pattern_t *
record_shape (const cg_drawing_t *drawing, const cg_viewport_t *viewport)
{
    cairo_t *cr = cg_viewport_record (viewport);
    cairo_path_t *path = cg_context_copy_path (drawing->cr);
    cairo_save (cr);
    cairo_transform (cr, &drawing->target.device_to_pixels);
    cairo_append_path (cr, path);
    cairo_restore (cr);
    cairo_path_destroy (path);

    cairo_transform (cr, &drawing->target.user_to_pixels);
    cairo_set_fill_rule (cr, cairo_get_fill_rule (drawing->cr));
    copy_pen (cr, drawing->cr);
    (drawing->verb == CG_VERB_FILL ? cairo_fill : cairo_stroke) (cr);
    return cg_viewport_finish (viewport, cr);
}

static bool
is_svg (const cg_drawing_t *drawing)
{
    return cairo_surface_get_type (cairo_get_target (drawing->cr)) == CAIRO_SURFACE_TYPE_SVG;
}

/* Whether a shape that is filled with the form would have a jagged edge. Poppler does not antialias
 * a mesh. cairo 1.18 writes a fill's recording into SVG under a clip, which viewers apply to each
 * of its shapes in turn, so that their partial coverage adds up. */
static bool
needs_mask (const cg_drawing_t *drawing, cairo_pattern_t *form)
{
    if (cairo_pattern_get_type (form) == CAIRO_PATTERN_TYPE_MESH)
        return drawing->target.medium == CG_MEDIUM_PDF;
    cairo_surface_t *surface;
    return drawing->verb == CG_VERB_FILL && is_svg (drawing) && !drawing->target.is_old_svg &&
           cairo_pattern_get_surface (form, &surface) == CAIRO_STATUS_SUCCESS &&
           cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_RECORDING;
}

/* An image that is made to keep a file small must not itself take gigabytes on a large page. */
static void
limit_fallback (cg_drawing_t *drawing, const cg_viewport_t *viewport)
{
    bool is_for_size =
        viewport->obstacle == CG_OBSTACLE_BUDGET || viewport->obstacle == CG_OBSTACLE_DETAIL;
    double most = sqrt (MAX_FALLBACK_PIXELS / (double) MAX (cg_rect_area (viewport->area), 1));
    if (is_for_size && drawing->target.is_document && drawing->settings.pixel_scale == 0 &&
        most < viewport->resolution)
        drawing->settings.pixel_scale = most;
}

cg_application_t
cg_drawing_vectorize (cg_drawing_t *drawing)
{
    const cairo_matrix_t *to_pixels = &drawing->target.device_to_pixels;
    cg_application_t what = { .verb = drawing->verb, .op = cairo_get_operator (drawing->cr) };
    bool has_outline =
        !drawing->view.stroke && (drawing->verb == CG_VERB_FILL || drawing->verb == CG_VERB_STROKE);
    cairo_path_t *outline = has_outline ? copy_outline (drawing) : NULL;
    cairo_fill_rule_t rule = cairo_get_fill_rule (drawing->cr);
    cg_rect_t area = cg_shape_bound (drawing);
    area = is_endless (area) ? find_own_area (drawing) : area;
    cg_viewport_t viewport = create_viewport (drawing, area, drawing->target.medium);
    viewport.outline = outline;
    viewport.rule = drawing->verb == CG_VERB_FILL ? &rule : NULL;
    viewport.reach = drawing->verb == CG_VERB_STROKE ? cg_shape_stroke_reach (drawing) : 0;
    viewport.masks_edges = viewport.medium == CG_MEDIUM_PDF || is_svg (drawing);
    viewport.may_have_shape = what.op == CAIRO_OPERATOR_OVER;
    cairo_pattern_t *pattern = is_endless (area) ? vectorize_plane (drawing->source, &viewport)
                                                 : cg_vector_create (drawing->source, &viewport);
    cairo_path_destroy (outline);

    /* A form with its own shape is painted, and these would erase all round it too. */
    if (viewport.has_shape && what.op <= CAIRO_OPERATOR_SOURCE) {
        cairo_pattern_destroy (pattern);
        pattern = cg_viewport_refuse (&viewport, CG_OBSTACLE_OPERATOR);
    }
    what.source = report_outcome (drawing, &viewport, pattern);
    if (!what.source) {
        limit_fallback (drawing, &viewport);
        return what;
    }
    prepend_matrix (what.source, to_pixels);
    what.verb = viewport.has_shape ? CG_VERB_PAINT : what.verb;

    if (has_outline && viewport.may_have_shape && needs_mask (drawing, what.source)) {
        what.mask = record_shape (drawing, &viewport);
        prepend_matrix (what.mask, to_pixels);
    }
    return what;
}

cairo_pattern_t *
cg_drawing_vectorize_reach (const cg_drawing_t *drawing)
{
    cg_viewport_t viewport = create_viewport (drawing, drawing->view.area, CG_MEDIUM_ANY);
    viewport.tolerance *= STAND_IN_COARSENESS;
    viewport.allows_bands = true;
    return vectorize_wide (drawing->source, &viewport);
}

static cairo_pattern_t *
bake (cairo_pattern_t *pattern, const cairo_matrix_t *to_pixels)
{
    double least, greatest;
    cg_matrix_stretch (to_pixels, &least, &greatest);
    bool is_tame = greatest <= MAX_BAKED_SCALE && least * MAX_BAKED_SCALE >= 1 &&
                   fmax (fabs (to_pixels->x0), fabs (to_pixels->y0)) <= MAX_BAKED_DISTANCE;
    return pattern && is_tame ? cg_pattern_bake (pattern, to_pixels) : NULL;
}

/* A mesh has no limit of scale, which a recording has. */
static cairo_pattern_t *
create_scalable_mesh (const cg_drawing_t *drawing)
{
    cg_viewport_t viewport = create_viewport (drawing, drawing->view.area, CG_MEDIUM_PDF);
    viewport.may_be_enlarged = true;
    cairo_pattern_t *form = cg_vector_create (drawing->source, &viewport);
    bool is_mesh = form && cairo_pattern_get_type (form) == CAIRO_PATTERN_TYPE_MESH;
    cairo_pattern_t *mesh = is_mesh ? bake (form, &drawing->target.user_to_pixels) : NULL;
    cairo_pattern_destroy (form);
    return mesh;
}

/* A layout gets a copy of the form's commands, and cairo crashes if it has no memory for that. */
static bool
has_room_to_copy (const cgrad_source_t *source)
{
    return !source->class->owns_points ||
           cg_has_room (BYTES_PER_COMMAND * ((const cg_points_t *) source)->n);
}

static bool
is_opaque (const cg_drawing_t *drawing)
{
    cg_error_t error = { 0 };
    cg_job_t *job = cg_job_create (drawing->source, &drawing->view, &error);
    bool opaque = job && job->opaque;
    cg_job_destroy (job);
    cg_error_clear (&error);
    return opaque;
}

/* Within an SVG <pattern>, librsvg applies a mask to only as much as the page would hold. So this
 * takes over `form`, and returns it as pieces of that size, which each become a <pattern>. They all
 * refer to one copy of it. */
static cairo_pattern_t *
cut_into_pages (cairo_pattern_t *form, const cg_viewport_t *viewport, cg_rect_t page)
{
    int width = cg_rect_width (page), height = cg_rect_height (page);

    /* cairo would turn the fill of a whole recording into a paint, which makes no <pattern>. */
    const cg_viewport_t whole = { .area = cg_rect_grow (viewport->area, 1) };
    cairo_t *cr = cg_viewport_record (&whole);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    for (int row = -MAX_PAGES_ROUND; row <= MAX_PAGES_ROUND; row++)
        for (int column = -MAX_PAGES_ROUND; column <= MAX_PAGES_ROUND; column++) {
            int x = page.x0 + column * width, y = page.y0 + row * height;
            cg_viewport_t part = { .area = cg_rect_intersect (
                                       viewport->area,
                                       (cg_rect_t){ x, y, x + width, y + height }) };
            if (cg_rect_is_empty (part.area))
                continue;
            cairo_rectangle (cr, part.area.x0, part.area.y0, cg_rect_width (part.area),
                             cg_rect_height (part.area));

            /* Resampling reads past a piece's edge, and would show a seam. Padding would mend that
             * too, but in PDF it makes images that MuPDF draws grey. */
            cg_rect_t grown = cg_rect_grow (part.area, MARGIN);
            bool is_own_page = row == 0 && column == 0; /* Its mask must start where it does. */
            part.area =
                is_own_page ? (cg_rect_t){ part.area.x0, part.area.y0, grown.x1, grown.y1 } : grown;
            cairo_t *piece = cg_viewport_record (&part);
            cairo_set_source (piece, form);
            cairo_paint (piece);
            cg_fill_with (cr, cg_viewport_finish (&part, piece));
        }
    cairo_pattern_destroy (form);
    return keep_scale_exact (cg_viewport_finish (&whole, cr));
}

cairo_pattern_t *
cg_drawing_vectorize_pattern (cg_drawing_t *drawing, bool is_for_any_scale)
{
    const cg_target_t *target = &drawing->target;
    const cgrad_source_t *source = drawing->source;
    bool has_bounds = drawing->view.stroke || cg_source_is_bounded (source);
    cg_rect_t area = find_own_area (drawing);
    cg_viewport_t viewport = create_viewport (drawing, area, target->medium);
    viewport.may_be_enlarged = is_for_any_scale;
    viewport.focus = target->is_bounded ? target->clip : viewport.focus;
    cairo_pattern_t *form = is_endless (area) ? vectorize_plane (source, &viewport)
                                              : vectorize_round (source, &viewport, target->clip);
    if (form && !has_room_to_copy (source)) {
        cairo_pattern_destroy (form);
        form = cg_viewport_refuse (&viewport, CG_OBSTACLE_MEMORY);
    }
    form = report_outcome (drawing, &viewport, form);
    if (!form)
        return NULL;

    cairo_pattern_t *baked = bake (form, &target->user_to_pixels);
    if (!baked && is_for_any_scale && !has_bounds)
        baked = create_scalable_mesh (drawing);
    if (baked) {
        cairo_pattern_destroy (form);
        return baked;
    }

    /* SVG would make an image of a whole recording for one form that it lacks. */
    if (!has_bounds && viewport.medium != CG_MEDIUM_ANY && !is_endless (area)) {
        viewport.medium = CG_MEDIUM_ANY;
        cairo_pattern_t *portable = vectorize_wide (source, &viewport);
        cairo_pattern_destroy (portable ? form : NULL);
        form = portable ? portable : form;
    }
    if (target->is_old_svg && cairo_pattern_get_type (form) == CAIRO_PATTERN_TYPE_SURFACE &&
        !is_opaque (drawing))
        form = cut_into_pages (form, &viewport, cg_target_page (target, drawing->cr));
    cg_rect_t reach = target->is_bounded ? drawing->view.area : viewport.area;
    return cg_layout_record (&(cg_layout_t){ .outer = form, .reach = reach },
                             &target->user_to_pixels);
}
