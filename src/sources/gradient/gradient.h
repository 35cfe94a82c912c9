/* What the sources that look one number up in one ramp share. */
#pragma once

#include "color/ramp-table.h"
#include "core/source.h"

typedef struct {
    cgrad_source_t source;
    cg_curve_t *curve;      /* Exact, for the reference. */
    cg_ramp_table_t *table; /* Flattened, for the renderers. */
} cg_gradient_t;

/* Takes a copy of the ramp, or its error. */
bool cg_gradient_set_ramp (cg_gradient_t *gradient, const cgrad_ramp_t *ramp);

/* Fails, calling it `name`, for a coordinate or length that is not finite or is past the limit. */
bool cg_gradient_check_number (cg_gradient_t *gradient, const char *name, double value);

void cg_gradient_finalize (cgrad_source_t *source);

cg_pack_func_t cg_gradient_pack;
