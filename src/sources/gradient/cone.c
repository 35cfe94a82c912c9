#include "sources/gradient/cone.h"

#include <float.h>

/* Circles that miss touching by less than this share of their largest number differ by rounding. */
#define TANGENT_ROUNDING (16 * DBL_EPSILON)

/* Unless the miss is more than this share of the distance between them: they are nearly equal. */
#define MAX_TANGENT_MISS 1e-4

cg_cone_t
cg_cone_between (cg_vector_t center0, double radius0, cg_vector_t center1, double radius1)
{
    cg_cone_t cone = { center0, cg_vector_subtract (center1, center0), radius0, radius1 - radius0,
                       0 };
    double distance = hypot (cone.step.x, cone.step.y), miss = distance - fabs (cone.growth);
    double largest = fmax (fmax (hypot (center0.x, center0.y), hypot (center1.x, center1.y)),
                           fmax (radius0, radius1));
    if (fabs (miss) > fmin (TANGENT_ROUNDING * largest, MAX_TANGENT_MISS * distance))
        cone.a = miss * (distance + fabs (cone.growth));
    return cone;
}
