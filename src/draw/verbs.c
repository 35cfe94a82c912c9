/* Paint, fill and stroke. */
#include "cpu/render.h"
#include "draw/apply.h"
#include "draw/backend.h"
#include "draw/image.h"
#include "draw/polyline.h"
#include "draw/shape.h"
#include "draw/vectors.h"

/* Whether the target is memory in a format that we write, and the operator one that the kernels
 * know. */
static bool
is_plain_target (const cg_drawing_t *drawing)
{
    cairo_surface_t *surface = drawing->target.surface;
    if (!drawing->target.has_pixels || cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE)
        return false;

    /* A subsurface or an observer of an image says that it is one, but has no format. */
    cg_pixel_format_t format;
    cairo_operator_t op = cairo_get_operator (drawing->cr);
    return cg_pixel_format_from_cairo (cairo_image_surface_get_format (surface), &format) &&
           (op == CAIRO_OPERATOR_OVER || op == CAIRO_OPERATOR_SOURCE);
}

/* Copying an image into the target would cost as much again as shading it. The GPU's image has to
 * be copied, but cairo would do that on one thread. */
static void
shade_in_place (cg_drawing_t *drawing, cg_rect_t area, const cg_mask_t *mask,
                const cairo_rectangle_list_t *clip)
{
    cairo_surface_t *surface = drawing->target.surface;
    bool blends = cairo_get_operator (drawing->cr) == CAIRO_OPERATOR_OVER && !drawing->job->opaque;

    /* A finished surface has no memory, and marking it is the only way to find that out. */
    cairo_surface_flush (surface);
    cairo_surface_mark_dirty (surface);
    if (!cg_surface_check (surface, &drawing->report.error))
        return;

    cg_canvas_t canvas = cg_image_canvas (surface, 0, 0, blends ? CG_WRITE_OVER : CG_WRITE_COPY);
    g_auto (cg_shaded_t) shaded = { 0 };
    if (!drawing->choice.uses_gpu)
        drawing->report.backend = CGRAD_BACKEND_CPU;
    else if (cg_rect_is_empty (area) || !cg_shade_for_canvas (&shaded, drawing->job, area, &canvas,
                                                              &drawing->choice, &drawing->report))
        return;

    cg_rect_t wide = mask ? cg_cpu_widen (drawing->job, area) : area;
    for (int i = 0; i < clip->num_rectangles; i++) {
        cairo_rectangle_t box = clip->rectangles[i];
        cg_rect_t part = cg_target_round_out (&drawing->target, box.x, box.y, box.x + box.width,
                                              box.y + box.height, 0);
        if (drawing->choice.uses_gpu)
            cg_cpu_copy (shaded.canvas, cg_rect_intersect (area, part), mask, canvas);
        else
            cg_cpu_render (drawing->job, cg_rect_intersect (wide, part), mask, canvas);
    }
    cairo_surface_mark_dirty (surface);
}

static void
shade_for_cairo (cg_drawing_t *drawing, cg_shape_t *shape, bool is_plain, cg_application_t *what)
{
    const cairo_matrix_t *to_pixels = &drawing->target.device_to_pixels;
    what->verb = shape->is_exact ? CG_VERB_PAINT : what->verb;

    /* Even an empty shape goes to cairo, for the sake of the unbounded operators. */
    if (cg_rect_is_empty (shape->area)) {
        what->source = cairo_pattern_create_rgba (0, 0, 0, 0);
        what->mask = shape->is_exact ? cairo_pattern_reference (what->source) : NULL;
        return;
    }
    if (shape->is_exact && shape->mask) {
        cairo_surface_t *levels = cg_shape_take_mask (shape, drawing);
        if (!levels)
            return;
        what->mask = cg_pattern_for_area (levels, shape->area, to_pixels);
    }

    /* cairo has a loop of its own for SOURCE between images of one format, and for an opaque
     * source that is the same as OVER. */
    bool copies = is_plain && drawing->job->opaque && drawing->job->depth == CG_DEPTH_8;
    cairo_format_t format = copies ? cairo_image_surface_get_format (drawing->target.surface)
                                   : cg_drawing_format (drawing);
    what->op = copies ? CAIRO_OPERATOR_SOURCE : what->op;
    what->source = cg_drawing_shade (drawing, shape->area, shape->mask, format, to_pixels);
    if (!what->source)
        g_clear_pointer (&what->mask, cairo_pattern_destroy);
}

static bool
complete_job (cg_drawing_t *drawing)
{
    g_autoptr (cg_job_t) old = drawing->job;
    drawing->job = cg_job_complete (old, NULL, &drawing->report.error);
    return drawing->job != NULL;
}

static void
shade_shape (cg_drawing_t *drawing, cg_application_t *what)
{
    g_autoptr (cairo_rectangle_list_t) clip = cg_context_list_clip (drawing->cr);
    bool is_plain = !clip->status && is_plain_target (drawing);
    cg_shape_t shape = cg_shape_measure (drawing, is_plain);
    if (drawing->report.error.status)
        return;
    bool is_in_place = is_plain && shape.is_exact;
    drawing->choice =
        cg_choose_backend (drawing->settings.backend, drawing->job, shape.area, shape.mask,
                           is_in_place ? CG_ROUTE_IN_PLACE : CG_ROUTE_CAIRO);
    bool is_ready = drawing->choice.uses_gpu || complete_job (drawing);
    if (is_ready && is_in_place)
        shade_in_place (drawing, shape.area, shape.mask, clip);
    else if (is_ready)
        shade_for_cairo (drawing, &shape, is_plain, what);
    cg_mask_destroy (shape.mask);
}

/* Draws all that it can itself. What it returns has no source if there is no more to do. */
static cg_application_t
shade (cg_drawing_t *drawing)
{
    cg_application_t what = { .verb = drawing->verb, .op = cairo_get_operator (drawing->cr) };
    if (drawing->target.takes_vectors)
        what = cg_drawing_vectorize (drawing);
    drawing->view.may_defer = !what.source;
    if (!what.source && cg_drawing_make_job (drawing) &&
        (drawing->verb != CG_VERB_PAINT || cg_drawing_check_bounded (drawing)))
        shade_shape (drawing, &what);
    return what;
}

/* Keeps the caller's path. */
static void
stroke_own_line (cg_drawing_t *drawing, cg_application_t what)
{
    cairo_t *cr = drawing->cr;
    cairo_path_t *path = cg_context_copy_path (cr);
    cairo_save (cr);
    cg_polyline_set_path (cr, drawing->view.stroke);
    cg_drawing_release (drawing);
    cg_apply (cr, what);
    cairo_identity_matrix (cr);
    cairo_new_path (cr);
    cairo_append_path (cr, path);
    cairo_restore (cr);
    cairo_path_destroy (path);
}

static cgrad_status_t
draw (cairo_t *cr, const cgrad_source_t *source, cg_verb_t verb, bool clears_path)
{
    cg_drawing_t drawing;
    if (cg_drawing_begin (&drawing, cr, source, verb)) {
        cg_application_t what = shade (&drawing);
        const cg_stroke_t *stroke = drawing.view.stroke;
        if (what.source && what.verb == CG_VERB_STROKE && stroke && source->class->owns_points) {
            stroke_own_line (&drawing, what);
        } else if (what.source) {
            cg_drawing_release (&drawing);
            cg_apply (cr, what);
        }
    }
    if (cr && clears_path)
        cairo_new_path (cr);
    return cg_drawing_end (&drawing);
}

cgrad_status_t
cgrad_paint (cairo_t *cr, const cgrad_source_t *source)
{
    return draw (cr, source, CG_VERB_PAINT, false);
}

cgrad_status_t
cgrad_fill (cairo_t *cr, const cgrad_source_t *source)
{
    return draw (cr, source, CG_VERB_FILL, true);
}

cgrad_status_t
cgrad_fill_preserve (cairo_t *cr, const cgrad_source_t *source)
{
    return draw (cr, source, CG_VERB_FILL, false);
}

cgrad_status_t
cgrad_stroke (cairo_t *cr, const cgrad_source_t *source)
{
    return draw (cr, source, CG_VERB_STROKE, true);
}

cgrad_status_t
cgrad_stroke_preserve (cairo_t *cr, const cgrad_source_t *source)
{
    return draw (cr, source, CG_VERB_STROKE, false);
}
