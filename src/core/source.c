#include "core/source.h"

#include "base/matrix.h"

static const char null_message[] = "the source is NULL";

void *
cg_source_create (const cg_source_class_t *class)
{
    cgrad_source_t *source = g_atomic_rc_box_alloc0 (class->size);
    source->class = class;
    cairo_matrix_init_identity (&source->shape);
    source->to_user = source->shape;
    return source;
}

cgrad_source_t *
cg_source_create_failed (cg_error_t *error)
{
    static const cg_source_class_t class = { .name = "source", .size = sizeof (cgrad_source_t) };
    cgrad_source_t *source = cg_source_create (&class);
    cg_error_inherit (&source->error, error);
    cg_error_clear (error);
    return source;
}

void
cg_source_set_shape (cgrad_source_t *source, const cairo_matrix_t *shape)
{
    source->to_user = source->shape = *shape;
}

cgrad_source_t *
cgrad_source_reference (cgrad_source_t *source)
{
    return source ? g_atomic_rc_box_acquire (source) : NULL;
}

static void
finalize (void *data)
{
    cgrad_source_t *source = data;
    if (source->class->finalize)
        source->class->finalize (source);
    cg_glsl_destroy (source->shader);
    cg_glsl_destroy (source->shade);
    g_clear_pointer (&source->uniforms, g_hash_table_unref);
    cg_error_clear (&source->error);
}

void
cgrad_source_destroy (cgrad_source_t *source)
{
    if (source)
        g_atomic_rc_box_release_full (source, finalize);
}

cgrad_status_t
cgrad_source_status (const cgrad_source_t *source)
{
    return source ? source->error.status : CGRAD_STATUS_NULL_POINTER;
}

const char *
cgrad_source_get_message (const cgrad_source_t *source)
{
    return source ? cg_error_message (&source->error) : null_message;
}

bool
cg_source_check (const cgrad_source_t *source, cg_error_t *error)
{
    return source ? cg_error_inherit (error, &source->error)
                  : cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "%s", null_message);
}

void
cgrad_source_set_matrix (cgrad_source_t *source, const cairo_matrix_t *matrix)
{
    if (!source)
        return;
    cairo_matrix_t inverse;
    if (!matrix)
        cg_error_set (&source->error, CGRAD_STATUS_NULL_POINTER, "the source's matrix is NULL");
    else if (cg_matrix_invert (matrix, &inverse, "the source's matrix", &source->error))
        cairo_matrix_multiply (&source->to_user, &source->shape, &inverse);
}

void
cgrad_source_set_dither (cgrad_source_t *source, cairo_bool_t dither)
{
    if (source)
        source->dither = dither;
}

bool
cg_view_init (cg_view_t *view, const cgrad_source_t *source, const cairo_matrix_t *user_to_pixels,
              bool antialias, cg_error_t *error)
{
    *view = (cg_view_t){ .area = CG_EVERYWHERE, .antialias = antialias };
    cairo_matrix_multiply (&view->to_pixels, &source->to_user, user_to_pixels);
    return cg_matrix_invert (&view->to_pixels, &view->to_source,
                             "the matrix from the source to the pixels", error);
}
