/* A gradient between two circles, by the HTML canvas rule. */
#pragma once

#include "sources/gradient/cone.h"
#include "sources/gradient/gradient.h"

typedef struct {
    cg_gradient_t gradient;
    cg_cone_t cone;
} cg_radial_t;

/* The members of its class. */
cg_prepare_func_t cg_radial_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_radial_shade);
cg_vectorize_func_t cg_radial_to_vectors;
