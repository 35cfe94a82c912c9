/* A linear gradient. */
#pragma once

#include "base/vector.h"
#include "sources/gradient/gradient.h"

/* If the ends are equal, it paints nothing. */
typedef struct {
    cg_gradient_t gradient;
    cg_vector_t start, end;
} cg_linear_t;

/* The members of its class. */
cg_prepare_func_t cg_linear_job_create;
cg_shade_func_t CG_BUILDS_OF (cg_linear_shade);
cg_vectorize_func_t cg_linear_to_vectors;
