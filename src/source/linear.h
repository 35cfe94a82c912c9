/* A linear gradient. */
#pragma once

#include "base/vector.h"
#include "source/gradient.h"

/* If the ends are equal, it paints nothing. */
typedef struct {
    cg_gradient_t gradient;
    cg_vector_t start, end;
} cg_linear_t;
