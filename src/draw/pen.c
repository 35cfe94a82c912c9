#include "draw/pen.h"

#include "base/matrix.h"
#include "gpu/items.h"

static bool
read_dashes (cg_pen_t *pen, cairo_t *cr, cg_error_t *error)
{
    int n = cairo_get_dash_count (cr);
    if (n == 0)
        return true;
    double offset;
    g_autofree double *lengths = cg_allocate (n, sizeof *lengths, "dashes", error);
    if (!lengths)
        return false;
    cairo_get_dash (cr, lengths, &offset);
    return cg_dashes_init (&pen->dashes, lengths, n, offset, pen->unit, error);
}

static bool
read_pen (cg_pen_t *pen, cairo_t *cr, const cairo_matrix_t *user_to_pixels, cg_error_t *error)
{
    double least, greatest;
    cg_matrix_stretch (user_to_pixels, &least, &greatest);
    *pen = (cg_pen_t){
        .unit = greatest,
        .pixel = greatest / least,
        .to_pixels = *user_to_pixels,
        .radius = cairo_get_line_width (cr) * greatest / 2,
        .cap = cairo_get_line_cap (cr),
        .join = cairo_get_line_join (cr),
        .miter_limit = fabs (cairo_get_miter_limit (cr)),
        .tolerance = cairo_get_tolerance (cr),
    };
    cairo_matrix_scale (&pen->to_pixels, 1 / greatest, 1 / greatest);
    return cg_error_check_finite (error, "the line width", cairo_get_line_width (cr)) &&
           cg_matrix_invert (&pen->to_pixels, &pen->from_pixels, "the context's matrix", error) &&
           read_dashes (pen, cr, error);
}

bool
cg_drawing_leaves_stroke_to_cairo (const cg_drawing_t *drawing)
{
    const cg_target_t *target = &drawing->target;
    return drawing->verb == CG_VERB_NONE || !target->has_pixels || target->takes_vectors ||
           target->is_tee_over_document || !drawing->view.antialias;
}

/* Whether a long polyline's job is all that will need its segments: no mask, nor cairo. */
static bool
may_stay_uncut (const cg_drawing_t *drawing, const cg_pen_t *pen)
{
    const cgrad_source_t *source = drawing->source;
    return source->class->follow_pen && source->class->owns_points && !source->shade &&
           ((const cg_points_t *) source)->n >= cg_min_deferred_items && pen->dashes.n == 0 &&
           !cg_drawing_leaves_stroke_to_cairo (drawing) &&
           cairo_get_operator (drawing->cr) == CAIRO_OPERATOR_OVER;
}

cg_stroke_t *
cg_drawing_follow_pen (const cg_drawing_t *drawing, cg_rect_t area, cg_error_t *error)
{
    const cg_source_class_t *class = drawing->source->class;
    cg_pen_t pen;
    if (!read_pen (&pen, drawing->cr, &drawing->target.user_to_pixels, error))
        return NULL;
    if (may_stay_uncut (drawing, &pen))
        return cg_stroke_create_uncut (&pen);
    cairo_matrix_t to_pen;
    cairo_matrix_multiply (&to_pen, &drawing->target.device_to_pixels, &pen.from_pixels);

    /* A vector form can bring its own shape, and only our own dashes lie where the pixels' do. */
    bool keeps_dashes = class->follow_pen && pen.dashes.n > 0 && drawing->verb == CG_VERB_STROKE &&
                        drawing->target.takes_vectors &&
                        cairo_get_operator (drawing->cr) == CAIRO_OPERATOR_OVER;
    const cg_stroking_t how = { &pen, area,
                                .is_for_cairo =
                                    cg_drawing_leaves_stroke_to_cairo (drawing) && !keeps_dashes };

    cairo_path_t *curves =
        class->follow_pen && class->owns_points ? NULL : cg_context_copy_path (drawing->cr);
    cg_stroke_t *stroke = class->follow_pen
                              ? class->follow_pen (drawing->source, curves, &to_pen, &how, error)
                              : cg_stroke_curves (curves, &to_pen, (cg_line_t){ 0 }, &how, error);
    cairo_path_destroy (curves);
    cg_dashes_clear (&pen.dashes);
    return stroke;
}
