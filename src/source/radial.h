/* A gradient between two circles, by the HTML canvas rule. */
#pragma once

#include "source/cone.h"
#include "source/gradient.h"

typedef struct {
    cg_gradient_t gradient;
    cg_cone_t cone;
} cg_radial_t;
