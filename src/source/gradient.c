#include "source/gradient.h"

#include "color/ramp.h"

bool
cg_gradient_set_ramp (cg_gradient_t *gradient, const cgrad_ramp_t *ramp)
{
    gradient->curve = cg_ramp_get_curve (ramp, &gradient->source.error);
    if (gradient->curve)
        gradient->table = cg_ramp_table_create_for_curve (gradient->curve);
    return gradient->curve != NULL;
}

void
cg_gradient_finalize (cgrad_source_t *source)
{
    cg_gradient_t *gradient = (cg_gradient_t *) source;
    g_clear_pointer (&gradient->curve, cg_curve_destroy);
    cg_ramp_table_destroy (gradient->table);
}
