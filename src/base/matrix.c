#include "base/matrix.h"

#include <math.h>

static bool
is_finite (const cairo_matrix_t *m)
{
    return isfinite (m->xx) && isfinite (m->yx) && isfinite (m->xy) && isfinite (m->yy) &&
           isfinite (m->x0) && isfinite (m->y0);
}

bool
cg_matrix_invert (const cairo_matrix_t *matrix, cairo_matrix_t *inverse, const char *name,
                  cg_error_t *error)
{
    if (!is_finite (matrix))
        return cg_error_set (error, CGRAD_STATUS_INVALID_MATRIX,
                             "%s holds a NaN or infinite number", name);
    *inverse = *matrix;
    if (cairo_matrix_invert (inverse) != CAIRO_STATUS_SUCCESS || !is_finite (inverse))
        return cg_error_set (error, CGRAD_STATUS_INVALID_MATRIX,
                             "%s is singular: it has no inverse", name);
    return true;
}

/* The singular values. A 2×2 matrix is a rotation plus a reflection, whose scales add up to the
 * greater one. The lesser comes from the determinant, since their difference would cancel. */
void
cg_matrix_stretch (const cairo_matrix_t *m, double *least, double *greatest)
{
    *greatest = (hypot (m->xx + m->yy, m->yx - m->xy) + hypot (m->xx - m->yy, m->yx + m->xy)) / 2;
    *least = fabs (m->xx / *greatest * m->yy - m->xy / *greatest * m->yx);
}
