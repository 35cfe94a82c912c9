/* What all sources share. Each kind's struct begins with a cgrad_source_t. */
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "color/rgba.h"
#include "glsl/rewrite.h"

/* Each later layer has one table, indexed by this, of what it does for each kind. */
typedef enum {
    CG_KIND_SWEEP,
    CG_KIND_LINEAR,
    CG_KIND_RADIAL,
    CG_KIND_STROKE,
    CG_KIND_TRIANGLES,
    CG_KIND_MARKERS,
    CG_KIND_SHADER,
    CG_N_KINDS
} cg_kind_t;

/* How a source meets the pixels. */
typedef struct {
    cairo_matrix_t to_pixels, to_source;
    cg_rect_t area; /* The pixels that may be asked for. */
    bool antialias;
    struct cg_chain *chain; /* For strokes, which also meet a path and a pen. */
} cg_view_t;

typedef struct {
    const char *name;
    cg_kind_t kind;
    bool owns_points; /* It begins with a cg_points_t, whose points are set. */
    size_t size;
    void (*finalize) (cgrad_source_t *source);

    /* The reference: the colour of the pixel whose centre is (x, y), in plain float64. */
    cg_rgba_t (*color) (const cgrad_source_t *source, const cg_view_t *view, double x, double y);
} cg_source_class_t;

struct cgrad_source {
    const cg_source_class_t *class;
    cg_error_t error;
    cairo_matrix_t shape;   /* From its own space to the one that the user's matrix leads to. */
    cairo_matrix_t to_user; /* From its own space. */
    bool dither;

    cg_glsl_t *shader, *shade; /* Either may be NULL. */
    GHashTable *uniforms;      /* Of cg_uniform_t by name, or NULL. */
};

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
