/* Paint, fill and stroke. */
#include "cpu/render.h"
#include "draw/image.h"
#include "draw/shape.h"

/* Whether the kernels can do the work of cairo's operator on the target's own memory. */
static bool
choose_write (const cg_drawing_t *drawing, cg_write_t *write)
{
    cairo_surface_t *surface = drawing->target.surface;
    cairo_operator_t op = cairo_get_operator (drawing->cr);
    *write = op == CAIRO_OPERATOR_OVER && !drawing->job->opaque ? CG_WRITE_OVER : CG_WRITE_COPY;

    /* A subsurface or an observer of an image says that it is one, but has no format. */
    if (!drawing->target.has_pixels || cairo_surface_get_type (surface) != CAIRO_SURFACE_TYPE_IMAGE)
        return false;
    cairo_format_t format = cairo_image_surface_get_format (surface);
    return (format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24) &&
           (op == CAIRO_OPERATOR_OVER || op == CAIRO_OPERATOR_SOURCE) &&
           drawing->settings.backend != CGRAD_BACKEND_GPU;
}

/* Copying an image into the target costs as much as shading it, so where the result is the same,
 * shade in place. That needs a clip of whole pixels, which is when cairo will list it. */
static bool
shade_in_place (cg_drawing_t *drawing, cg_rect_t area)
{
    cairo_surface_t *surface = drawing->target.surface;
    cg_write_t write;
    if (!choose_write (drawing, &write))
        return false;

    /* A finished surface has no memory, and marking it is the only way to find that out. */
    cairo_surface_flush (surface);
    cairo_surface_mark_dirty (surface);
    if (cairo_surface_status (surface))
        return false;

    cairo_save (drawing->cr);
    cairo_identity_matrix (drawing->cr);
    cairo_rectangle_list_t *clip = cairo_copy_clip_rectangle_list (drawing->cr);
    cairo_restore (drawing->cr);

    for (int i = 0; i < clip->num_rectangles; i++) {
        cairo_rectangle_t box = clip->rectangles[i];
        cg_rect_t part = cg_rect_intersect (area, cg_target_round_out (&drawing->target, box.x,
                                                                       box.y, box.x + box.width,
                                                                       box.y + box.height, 0));
        if (!cg_rect_is_empty (part))
            cg_cpu_render (drawing->job, part, NULL, cg_image_canvas (surface, 0, 0, write));
    }
    bool is_done = clip->status == CAIRO_STATUS_SUCCESS;
    cairo_rectangle_list_destroy (clip);
    if (is_done) {
        cairo_surface_mark_dirty (surface);
        drawing->report.backend = CGRAD_BACKEND_CPU;
    }
    return is_done;
}

/* `pattern` is in device space, where its matrix is a whole-pixel translation: cairo's fastest. */
static void
apply_verb (cairo_t *cr, cg_verb_t verb, cairo_pattern_t *pattern)
{
    cairo_matrix_t ctm;
    cairo_get_matrix (cr, &ctm);
    cairo_save (cr);
    cairo_identity_matrix (cr);
    cairo_set_source (cr, pattern);
    cairo_set_matrix (cr, &ctm);
    if (verb == CG_VERB_PAINT)
        cairo_paint (cr);
    else if (verb == CG_VERB_FILL)
        cairo_fill_preserve (cr);
    else
        cairo_stroke_preserve (cr);
    cairo_restore (cr);
}

static void
draw_shape (cg_drawing_t *drawing, cg_verb_t verb, const cg_shape_t *shape)
{
    if (shape->is_solid && shade_in_place (drawing, shape->area))
        return;

    /* Even an empty shape goes to cairo, because some operators clear what lies outside it. */
    cairo_pattern_t *pattern = cg_rect_is_empty (shape->area)
                                   ? cairo_pattern_create_rgba (0, 0, 0, 0)
                                   : cg_drawing_shade (drawing, shape->area, shape->coverage,
                                                       &drawing->target.device_to_pixels);
    if (pattern)
        apply_verb (drawing->cr, verb, pattern);
    cairo_pattern_destroy (pattern);
}

static cgrad_status_t
draw (cairo_t *cr, const cgrad_source_t *source, cg_verb_t verb, bool clears_path)
{
    cg_drawing_t drawing;
    if (cg_drawing_begin (&drawing, cr, source) &&
        (verb != CG_VERB_PAINT || cg_drawing_check_bounded (&drawing))) {
        cg_shape_t shape = cg_shape_measure (&drawing, verb);
        draw_shape (&drawing, verb, &shape);
        g_free (shape.coverage);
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
