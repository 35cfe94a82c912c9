#include "draw/deep.h"

#include "cpu/render.h"
#include "draw/backend.h"
#include "draw/image.h"

static bool
is_image (cairo_surface_t *surface)
{
    return cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE;
}

cairo_format_t
cg_deep_format (const cg_drawing_t *drawing)
{
    /* A stroke's job is opaque only within its shape, which a pattern is not cut to. */
    const cg_job_t *job = drawing->job;
    bool is_verb = drawing->verb != CG_VERB_NONE;
    bool is_opaque = job->opaque && (is_verb || !job->class->follow_pen);
    bool replaces = is_verb && cairo_get_operator (drawing->cr) == CAIRO_OPERATOR_SOURCE;
    if (job->depth == CG_DEPTH_10 && (is_opaque || replaces))
        return CAIRO_FORMAT_RGB30;

    /* An X server has no float. */
    return is_image (drawing->target.surface) && cg_cairo_has_float () ? CG_CAIRO_FORMAT_RGBA128F
                                                                       : CAIRO_FORMAT_ARGB32;
}

/* No 10-bit format has alpha, and from float pixman would neither round to the nearest level nor
 * dither. So a translucent OVER is blended onto a copy of the target, for cairo to draw as an
 * opaque image. Under any coverage that gives the same colour. */
static bool
needs_backdrop (const cg_drawing_t *drawing)
{
    return drawing->job->depth == CG_DEPTH_10 && !drawing->job->opaque &&
           drawing->verb != CG_VERB_NONE && cairo_get_operator (drawing->cr) == CAIRO_OPERATOR_OVER;
}

/* Mapping fetches only the area from an X server, where painting would fetch it all. */
static bool
read_backdrop (cairo_surface_t *target, cg_rect_t area, const cg_canvas_t *to, cg_error_t *error)
{
    cairo_surface_t *mapped = cairo_surface_map_to_image (
        target,
        &(cairo_rectangle_int_t){ area.x0, area.y0, cg_rect_width (area), cg_rect_height (area) });
    if (!cg_surface_check (mapped, error)) {
        cairo_surface_destroy (mapped);
        return false;
    }
    cg_cpu_copy (cg_image_canvas (mapped, area.x0, area.y0, CG_WRITE_COPY), area, NULL, *to);
    cairo_surface_unmap_image (target, mapped);
    return true;
}

static bool
blend (cg_drawing_t *drawing, cg_rect_t area, const cg_mask_t *mask, cg_canvas_t canvas)
{
    canvas.write = CG_WRITE_OVER;
    if (!drawing->choice.uses_gpu) {
        cg_cpu_render (drawing->job, area, mask, canvas);
        drawing->report.backend = CGRAD_BACKEND_CPU;
        return true;
    }
    g_auto (cg_shaded_t) shaded = { 0 };
    if (!cg_shade_for_canvas (&shaded, drawing->job, area, &canvas, &drawing->choice,
                              &drawing->report))
        return false;
    cg_cpu_copy (shaded.canvas, area, NULL, canvas);
    return true;
}

static cairo_surface_t *
shade_on_backdrop (cg_drawing_t *drawing, cg_rect_t area, const cg_mask_t *mask)
{
    cg_error_t *error = &drawing->report.error;
    cairo_surface_t *image =
        cg_image_create (CAIRO_FORMAT_RGB30, cg_rect_width (area), cg_rect_height (area), error);
    if (!image)
        return NULL;
    cg_canvas_t canvas = cg_image_canvas (image, area.x0, area.y0, CG_WRITE_COPY);
    if (!read_backdrop (drawing->target.surface, area, &canvas, error) ||
        !blend (drawing, area, mask, canvas))
        g_clear_pointer (&image, cairo_surface_destroy);
    return image;
}

/* Takes over `image`. cairo 1.18 sends an image to the X server in 8 bits, unless it is only to be
 * copied. So it is copied to a pixmap first. */
static cairo_surface_t *
upload (cairo_surface_t *image, cairo_surface_t *target)
{
    cairo_surface_t *pixmap = cg_surface_create_alike (
        target, cairo_image_surface_get_width (image), cairo_image_surface_get_height (image));
    cairo_t *cr = cairo_create (pixmap);
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface (cr, image, 0, 0);
    cairo_paint (cr);
    cairo_destroy (cr);
    cairo_surface_destroy (image);
    return pixmap;
}

cairo_surface_t *
cg_deep_shade (cg_drawing_t *drawing, cg_rect_t area, const cg_mask_t *mask)
{
    cairo_surface_t *image =
        needs_backdrop (drawing)
            ? shade_on_backdrop (drawing, area, mask)
            : cg_shade_image (drawing->job, area, mask, cg_deep_format (drawing), &drawing->choice,
                              &drawing->report);
    cairo_surface_t *target = drawing->target.surface;
    return image && !is_image (target) &&
                   cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB30
               ? upload (image, target)
               : image;
}
