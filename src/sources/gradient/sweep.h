/* The sweep (conic) gradient. */
#pragma once

#include "sources/gradient/gradient.h"

/* A pixel centre this close to the sweep's centre, in pixels, is on it and has t = 0. Matrices
 * leave rounding errors far smaller than this, which would otherwise pick its angle. */
#define CG_SWEEP_CENTER_RADIUS 1e-9

typedef struct {
    cg_gradient_t gradient;
    double cx, cy;
    double angle;     /* Where t = 0. */
    double direction; /* 1 as cairo_arc goes, or -1. */
    double span;      /* The angle from t = 0 to t = 1, or 0 if the two are equal. */
    double seam; /* Where the turn that shows begins: past `angle`, in the sweep's direction. */
} cg_sweep_t;

/* The members of its class. */
cg_prepare_func_t cg_sweep_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_sweep_shade);
cg_vectorize_func_t cg_sweep_to_vectors;
