/* The class table: all that the rest of cgrad knows of a kind of source. */
#pragma once

#include "base/error.h"
#include "base/memory.h"
#include "base/rect.h"
#include "color/rgba.h"
#include "composite/canvas.h"
#include "path/stroker.h"

typedef struct cg_view cg_view_t;
typedef struct cg_job cg_job_t;
typedef struct cg_gpu_items cg_gpu_items_t;
typedef struct cg_viewport cg_viewport_t;

/* What a shade function is told of a pixel of a stroke. */
typedef struct {
    float distance, length, across;
    int32_t is_outline; /* Then it is not shaded. */
} cg_stroke_place_t;

/* Strokes the source's own line, or else `curves`, which `to_pen` takes to pen space. A source with
 * a shape that cairo lacks overrules `is_for_cairo`. Returns NULL on failure. */
typedef cg_stroke_t *cg_follow_pen_func_t (const cgrad_source_t *source, const cairo_path_t *curves,
                                           const cairo_matrix_t *to_pen, const cg_stroking_t *how,
                                           cg_error_t *error);

/* The reference: the colour of the pixel whose centre is (x, y), in plain float64. */
typedef cg_rgba_t cg_reference_func_t (const cgrad_source_t *source, const cg_view_t *view,
                                       double x, double y);

/* Prepares the source for the view's pixels. Returns NULL on failure. */
typedef cg_job_t *cg_prepare_func_t (const cgrad_source_t *source, const cg_view_t *view,
                                     cg_error_t *error);

/* Kernels work in bands of this many rows on the job's grid. */
#define CG_BAND_HEIGHT 32

/* Shades `window`, which lies within one band, on the CPU. */
typedef void cg_shade_func_t (const cg_job_t *job, cg_rect_t window, const cg_canvas_t *canvas);

/* Lays out what the GPU's program needs for `area`. See gpu/scene.h. */
typedef void cg_pack_func_t (const cg_job_t *job, cg_rect_t area, cg_array_t *scene);

/* Returns a pattern for the viewport's space, or NULL with the viewport's obstacle set. */
typedef cairo_pattern_t *cg_vectorize_func_t (const cgrad_source_t *source,
                                              cg_viewport_t *viewport);

typedef struct {
    const char *name; /* As messages call it. */
    size_t size;
    bool owns_points; /* It begins with a cg_points_t, with a value or colour for each point. */
    bool is_lattice;  /* It begins with a cg_lattice_t. */
    bool has_gaps;    /* Where it is clear there is nothing for a shade function to change. */

    bool takes_outline;
    bool has_point_coord; /* Its GLSL sets cgrad_point_coord. */
    void (*finalize) (cgrad_source_t *source);

    /* Optional: the corners of a box that holds it, in its own space, where its points would not.
     */
    void (*find_corners) (const cgrad_source_t *source, cgrad_point_t corners[4]);

    /* Set if its shape is a stroke's, so that only cgrad_stroke and patterns draw it. */
    cg_follow_pen_func_t *follow_pen;

    cg_reference_func_t *reference;
    cg_prepare_func_t *prepare;
    cg_shade_func_t *shade[CG_N_ISAS]; /* None if only the GPU can draw it. */

    const char *glsl;
    cg_pack_func_t *pack;

    /* For a class that defers its jobs: what the device is to place. See gpu/items.h. */
    cg_gpu_items_t (*list_items) (const cg_job_t *job);

    /* Optional: how many slices hold all that reaches `area`. See gpu/slices.h. */
    int (*count_slices) (const cg_job_t *job, cg_rect_t area);

    /* Optional, for the pixels that the GPU leaves to the CPU. */
    cg_stroke_place_t (*find_place) (const cg_job_t *job, int x, int y);

    cg_vectorize_func_t *vectorize;
} cg_source_class_t;
