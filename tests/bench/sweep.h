/* What the sweep suite asks of cgrad and of its peers. */
#pragma once

#include "bench/harness/suite.h"

typedef enum {
    CG_COLORS_HUES,      /* Seven stops: red, yellow, green, cyan, blue, magenta, red. */
    CG_COLORS_64_STOPS,  /* Unrelated colours. */
    CG_COLORS_OKLCH_HUES /* Every hue at one lightness and chroma. */
} cg_colors_t;

/* One turn from three o'clock, round the middle of the scene. It ends in the colour that it starts
 * with, so that peers that leave the seam jagged are not marked down. */
typedef struct {
    cg_colors_t colors;
    double transparency;
    bool dither;

    /* A ring whose centre is `shift` to the right of the sweep's. All zeros is the whole scene. */
    double outer, inner, shift;
} cg_sweep_t;

#define CG_MAX_STOPS 64

/* Fills in evenly spaced stops with straight alpha, and returns their number. For Oklch, which no
 * peer has, they are samples. */
int cg_sweep_stops (const cg_sweep_t *sweep, cgrad_color_t stops[CG_MAX_STOPS]);

/* Adds the scene's shape to the path. */
void cg_sweep_add_shape (cairo_t *cr, const cg_scene_t *scene);

void cg_sweep_pixman (cg_stage_t *stage);
void cg_sweep_mesh (cg_stage_t *stage);
void cg_sweep_memset (cg_stage_t *stage);
void cg_sweep_blend2d (cg_stage_t *stage);
void cg_sweep_blend2d_threaded (cg_stage_t *stage);
