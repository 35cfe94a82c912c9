/* A ramp as the stops of a native cairo gradient. */
#pragma once

#include "cli/value.h"

/* Adds stops to `gradient` that show the padded `ramp`, whatever its colour space and hints. */
bool cg_stops_add (cairo_pattern_t *gradient, const cgrad_ramp_t *ramp, GError **error);
