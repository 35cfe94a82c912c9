/* The options of commands that draw with one ramp. */
#pragma once

#include "cli/value.h"

#define CG_RAMP_HELP                                                                               \
    "A ramp is a list of CSS colour stops, such as 'in oklab, gold, #dc143c 80%', or\n"            \
    "a map such as viridis, magma, RdBu, coolwarm, twilight or tab10. Add _r to a\n"               \
    "map's name to reverse it.\n"

/* The library's limit. */
#define CG_MAX_BANDS (1 << 19)

extern const GOptionEntry cg_ramp_options[];
extern const cg_keyword_t cg_extend_modes[];

/* Returns the ramp that the options ask for, or NULL. */
cgrad_ramp_t *cg_ramp_from_options (GError **error);
