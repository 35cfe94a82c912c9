/* The circles of a radial gradient, and which of them pass through a point.
 *
 * The circle at t has its centre at center + t * step and the radius radius + t * growth. With p
 * measured from `center`, it passes through p where a t² - 2 b t + c = 0, for
 *
 *   a = step² - growth²    b = p . step + radius * growth    c = p² - radius² */
#pragma once

#include "base/vector.h"

#include <stdbool.h>

typedef struct {
    cg_vector_t center, step;
    double radius, growth;

    /* Negative if one circle lies inside the other, and exactly 0 if they touch there to within
     * the rounding of their numbers. */
    double a;
} cg_cone_t;

cg_cone_t cg_cone_between (cg_vector_t center0, double radius0, cg_vector_t center1,
                           double radius1);

/* Equal circles paint nothing, and nor do two of no radius. */
static inline bool
cg_cone_is_empty (const cg_cone_t *cone)
{
    return cone->growth == 0 && (cone->radius == 0 || (cone->step.x == 0 && cone->step.y == 0));
}
