#include "sources/gradient/gradient.h"

#include "color/ramp.h"

/* Squares and products of such numbers stay finite. */
#define MAX_NUMBER 1e100

bool
cg_gradient_check_number (cg_gradient_t *gradient, const char *name, double value)
{
    cg_error_t *error = &gradient->source.error;
    return cg_error_check_finite (error, name, value) &&
           (fabs (value) <= MAX_NUMBER ||
            cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "%s is %g, past the limit of %g", name,
                          value, MAX_NUMBER));
}

bool
cg_gradient_set_ramp (cg_gradient_t *gradient, const cgrad_ramp_t *ramp)
{
    gradient->table = cg_ramp_table_create_for_ramp (ramp, &gradient->source.error);
    if (gradient->table)
        gradient->curve = cg_curve_reference (gradient->table->curve);
    return gradient->table != NULL;
}

void
cg_gradient_finalize (cgrad_source_t *source)
{
    cg_gradient_t *gradient = (cg_gradient_t *) source;
    g_clear_pointer (&gradient->curve, cg_curve_destroy);
    cg_ramp_table_destroy (gradient->table);
}
