/* cairo gets two families of operators wrong where coverage is partial. Both are led round the
 * fault without reading the target, so that the same steps serve recordings and documents. */
#include "draw/apply.h"

static void
apply_verb (cairo_t *cr, const cg_application_t *what, cairo_operator_t op)
{
    cairo_matrix_t ctm;
    cairo_get_matrix (cr, &ctm);
    cairo_identity_matrix (cr);
    cairo_set_source (cr, what->source);
    cairo_set_operator (cr, op);
    if (what->mask)
        cairo_mask (cr, what->mask);
    cairo_set_matrix (cr, &ctm);
    if (what->mask)
        return;
    if (what->verb == CG_VERB_PAINT)
        cairo_paint (cr);
    else if (what->verb == CG_VERB_FILL)
        cairo_fill_preserve (cr);
    else
        cairo_stroke_preserve (cr);
}

/* These operators clear what lies outside the shape. */
static bool
is_unbounded (cairo_operator_t op)
{
    return op == CAIRO_OPERATOR_IN || op == CAIRO_OPERATOR_OUT || op == CAIRO_OPERATOR_DEST_IN ||
           op == CAIRO_OPERATOR_DEST_ATOP;
}

/* Opaque everywhere, but not so that cairo can tell, or it would turn masking into painting. */
static cairo_pattern_t *
create_full_mask (void)
{
    cairo_surface_t *pixel = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create (pixel);
    cairo_paint (cr);
    cairo_destroy (cr);
    cairo_pattern_t *mask = cairo_pattern_create_for_surface (pixel);
    cairo_pattern_set_extend (mask, CAIRO_EXTEND_REPEAT);
    cairo_surface_destroy (pixel);
    return mask;
}

/* Under a clip that is not one box of whole pixels, cairo's paint, fill and stroke misplace these
 * operators by the clip's corner, and erase between its boxes. Only cairo_mask is right, and only
 * with a source and a mask that reach over the whole clip. */
static void
apply_unbounded (cairo_t *cr, const cg_application_t *what)
{
    cairo_push_group (cr);
    cairo_reset_clip (cr);
    apply_verb (cr, what, CAIRO_OPERATOR_OVER);
    cairo_pop_group_to_source (cr);

    cairo_pattern_t *mask = create_full_mask ();
    cairo_identity_matrix (cr);
    cairo_set_operator (cr, what->op);
    cairo_mask (cr, mask);
    cairo_pattern_destroy (mask);
}

/* pixman's HSL operators apply coverage to green twice and not to blue. They scale with the
 * source's alpha, so the shape and the clip can go into that instead. */
static void
apply_hsl (cairo_t *cr, const cg_application_t *what)
{
    cairo_push_group (cr);
    apply_verb (cr, what, CAIRO_OPERATOR_OVER);
    cairo_pop_group_to_source (cr);
    cairo_reset_clip (cr);
    cairo_set_operator (cr, what->op);
    cairo_paint (cr);
}

static bool
is_clip_one_box (cairo_t *cr)
{
    g_autoptr (cairo_rectangle_list_t) clip = cg_context_list_clip (cr);
    return clip->status == CAIRO_STATUS_SUCCESS && clip->num_rectangles <= 1;
}

void
cg_apply (cairo_t *cr, cg_application_t what)
{
    cairo_save (cr);
    if (is_unbounded (what.op) && (what.mask || !is_clip_one_box (cr)))
        apply_unbounded (cr, &what);
    else if (what.op >= CAIRO_OPERATOR_HSL_HUE)
        apply_hsl (cr, &what);
    else
        apply_verb (cr, &what, what.op);
    cairo_restore (cr);
    cairo_pattern_destroy (what.source);
    cairo_pattern_destroy (what.mask);
}
