/* What the rest of the library needs of a ramp, beyond the public API. */
#pragma once

#include "base/error.h"
#include "color/curve.h"
#include "color/mix.h"
#include "color/ramp-table.h"

/* The most stops in a ramp, and the most hints. */
#define CG_RAMP_MAX_STOPS (1 << 20)

/* Each takes two stops. */
#define CG_RAMP_MAX_BANDS (CG_RAMP_MAX_STOPS / 2)

/* Returns a new reference to the ramp as it stands, or NULL with `error` set. Many threads may
 * call it on one ramp at once. */
cg_curve_t *cg_ramp_get_curve (const cgrad_ramp_t *ramp, cg_error_t *error);

/* For parsers: offsets are finite but may lie outside 0..1, and colours outside sRGB. */
void cg_ramp_add_stop (cgrad_ramp_t *ramp, double offset, const cg_space_color_t *color);
void cg_ramp_add_hint (cgrad_ramp_t *ramp, double offset);
void cg_ramp_set_rules (cgrad_ramp_t *ramp, cg_mix_rules_t rules);
cg_error_t *cg_ramp_error (cgrad_ramp_t *ramp);

/* Where a ramp keeps the table of its curve until it changes. */
cg_ramp_table_t *_Atomic *cg_ramp_table_cache (const cgrad_ramp_t *ramp);
