/* What all sources share. Each kind's struct begins with a cgrad_source_t. */
#pragma once

#include "core/class.h"
#include "glsl/rewrite.h"

/* How a source meets the pixels. */
struct cg_view {
    cairo_matrix_t to_pixels, to_source;
    cg_rect_t area; /* The pixels that may be asked for. */
    bool antialias;
    cg_depth_t depth;
    bool may_defer; /* The source outlasts the job, and stays as it is. See core/job.h. */

    /* For a source that follows a pen. If it omits its coverage, a mask or cairo supplies that, and
     * its colours hold wherever there is any. */
    cg_stroke_t *stroke;
    bool omits_coverage;
};

/* A source's outline: a band round its shapes. */
typedef struct {
    double width; /* In user units, or 0 for none. */
    cg_rgba_t color;
} cg_casing_t;

struct cgrad_source {
    const cg_source_class_t *class;
    cg_error_t error;
    cairo_matrix_t shape;   /* From its own space to the one that the user's matrix leads to. */
    cairo_matrix_t to_user; /* From its own space. */
    bool dither;
    cg_casing_t outline;

    cg_glsl_t *shader, *shade; /* Either may be NULL. */
    cgrad_point_t box;         /* The size of a shader's box. */
    GHashTable *uniforms;      /* Of cg_uniform_t by name, or NULL. */
};

static inline bool
cg_source_has_glsl (const cgrad_source_t *source)
{
    return source->shader || source->shade;
}

static inline bool
cg_source_is_bounded (const cgrad_source_t *source)
{
    return source->class->owns_points || source->class->find_corners;
}

/* Returns a zeroed source of the class's size. */
void *cg_source_create (const cg_source_class_t *class);

/* For a new source that has a matrix of its own, such as an ellipse, under any that the user sets.
 */
void cg_source_set_shape (cgrad_source_t *source, const cairo_matrix_t *shape);

/* A source in error, for a constructor that fails before it knows the kind. Clears `error`. */
cgrad_source_t *cg_source_create_failed (cg_error_t *error);

/* Passes on the error of a source that cannot be drawn. */
bool cg_source_check (const cgrad_source_t *source, cg_error_t *error);

bool cg_view_init (cg_view_t *view, const cgrad_source_t *source,
                   const cairo_matrix_t *user_to_pixels, bool antialias, cg_error_t *error);
