/* What cgrad needs of matrices beyond cairo's own functions. */
#pragma once

#include "base/error.h"

/* Fails, calling the matrix `name`, if it is not finite or has no inverse. */
bool cg_matrix_invert (const cairo_matrix_t *matrix, cairo_matrix_t *inverse, const char *name,
                       cg_error_t *error);

/* The least and the greatest factor by which a matrix stretches a length. */
void cg_matrix_stretch (const cairo_matrix_t *matrix, double *least, double *greatest);
