/* How a suite describes its work. A suite is tables of scenes, each drawn by several entrants. */
#pragma once

#include <cgrad.h>
#include <glib.h>
#include <stdbool.h>

typedef struct cg_scene cg_bench_scene_t;

/* One entrant's view of a scene. It lasts for all its frames, as a window's context would. */
typedef struct {
    const cg_bench_scene_t *scene;
    cairo_t *cr; /* On an ARGB32 image, or a document, of the scene's size. */
    cgrad_options_t *options;
    cairo_surface_t *rendered; /* A frame that makes a surface of its own leaves it here. */

    /* For a peer that draws in another thread or process, whose frames include the way there. */
    double own_seconds; /* It times itself, and leaves the time here. */
    bool judged;        /* Only then must it bring its picture back. */
} cg_stage_t;

/* Draws one frame, and keeps nothing for the next. */
typedef void (*cg_frame_func_t) (cg_stage_t *stage);

#ifdef HAVE_BLEND2D
#define CG_IF_BLEND2D(frame) frame
#else
#define CG_IF_BLEND2D(frame) NULL
#endif

#ifdef HAVE_QT
#define CG_IF_QT(frame) frame
#else
#define CG_IF_QT(frame) NULL
#endif

typedef enum {
    CG_ROLE_CGRAD,
    CG_ROLE_PEER,
    CG_ROLE_FLOOR /* Moves as much memory, but does not draw the scene. */
} cg_role_t;

typedef struct {
    const char *name;
    cg_role_t role;
    cg_frame_func_t frame; /* NULL for a peer that is not installed. */
    bool (*start) (void);  /* If any: returns whether the peer can run here. */
    cgrad_backend_t backend;
    bool all_threads;
    const char
        *lesser_isa; /* If any: it runs with this instruction set, where there is a better. */
    cgrad_lazy_t lazy;
    bool unjudged; /* Draws a variation that the suite has no formula for. */
    bool partial;  /* Stops before compositing, so there is no picture and no fair ratio. */
} cg_entrant_t;

/* One of cgrad's entrants, for a table of scenes. */
#define CGRAD(label, function, device, ...)                                                        \
    (&(const cg_entrant_t){ label, CG_ROLE_CGRAD, function, .backend = CGRAD_BACKEND_##device,     \
                            __VA_ARGS__ })
#define ALL_THREADS .all_threads = true

#define CG_MAX_ENTRANTS 16

struct cg_scene {
    const char *name;
    int width, height;
    const void *work;                                /* For the suite's own functions. */
    const cg_entrant_t *entrants[CG_MAX_ENTRANTS];   /* Ends at the first NULL. */
    cgrad_color_t background;                        /* Transparent or opaque. */
    void (*prepare) (const cg_bench_scene_t *scene); /* Makes input that is not to be measured. */
};

#define CG_MAX_COLUMNS 6

typedef struct {
    const char *name;
    const char *summary;

    /* Sets the right premultiplied colour at a point, background included. Returns false for the
     * pixels that the scene does not cover wholly, which are not judged. Without this function,
     * none is. */
    bool (*reference) (const cg_bench_scene_t *scene, double x, double y, cgrad_color_t *color);

    /* How many pixels a frame covers. */
    double (*area) (const cg_bench_scene_t *scene);

    const cg_entrant_t *columns[CG_MAX_COLUMNS]; /* Those that cgrad's times are compared with. */
    const cg_entrant_t *baseline; /* If any: work that cgrad leaves to cairo, and cannot save. */
    const cg_bench_scene_t *timed, *weighed, *written; /* Each ends with a NULL name. */
    const cg_bench_scene_t *chosen, *started;
} cg_suite_t;

extern const cg_suite_t cg_suite_auto, cg_suite_knobs, cg_suite_frames, cg_suite_start,
    cg_suite_threads;
extern const cg_suite_t cg_suite_sweep, cg_suite_radial, cg_suite_linear, cg_suite_stroke;
extern const cg_suite_t cg_suite_triangles, cg_suite_markers, cg_suite_shader, cg_suite_vectors;
extern const cg_suite_t cg_suite_grid, cg_suite_mesh, cg_suite_redraw;
