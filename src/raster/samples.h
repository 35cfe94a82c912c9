/* Which parts of a pixel a shape covers, as one bit for each of 32 samples.
 *
 * Exact areas cannot be united: their maximum loses a third of the ink of dense hairlines, and
 * their sum adds a quarter. With the samples, a union has the exact area of its largest part, and
 * a 32nd more for each sample that only the others cover. */
#pragma once

#include <math.h>
#include <stdint.h>

#define CG_N_SAMPLES 32

/* Each eighth of the circle has this many directions, from an axis to a diagonal. */
#define CG_OCTANT_DIRECTIONS 9
#define CG_N_DIRECTIONS (8 * CG_OCTANT_DIRECTIONS)

/* Added before a direction is cut down to one of those. It is not quite a half, so that no simple
 * slope lies between two and is rounded either way. */
#define CG_DIRECTION_ROUNDING 0.47f

typedef struct {
    /* For each direction and each k, the k samples that lie furthest that way. Those of opposite
     * directions fit together, so shapes that abut leave no seam. */
    int32_t masks[CG_N_DIRECTIONS][CG_N_SAMPLES];
    float x[CG_N_SAMPLES], y[CG_N_SAMPLES]; /* From the pixel's centre. */
} cg_samples_t;

const cg_samples_t *cg_samples_get (void);

/* `ratio` is the lesser of |x| and |y| over the greater. */
static inline int
cg_direction_index (float x, float y, float ratio)
{
    int octant = (x < 0) | (y < 0) << 1 | (fabsf (y) > fabsf (x)) << 2;
    return octant * CG_OCTANT_DIRECTIONS +
           (int) (ratio * (CG_OCTANT_DIRECTIONS - 1) + CG_DIRECTION_ROUNDING);
}
