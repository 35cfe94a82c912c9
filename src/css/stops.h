/* A CSS list of colour stops and hints. */
#pragma once

#include "css/color.h"
#include "css/value.h"

typedef struct {
    double position;
    bool is_hint;
    cg_css_color_t color;
} cg_css_stop_t;

/* Reads up to the first token that cannot continue the list. Returns an array of cg_css_stop_t
 * whose positions are all known and never fall, with a colour at each end; or NULL. */
GArray *cg_css_parse_stops (cg_scanner_t *scanner, const cg_css_scale_t *positions);

/* Adds the list to `ramp`. `rules` is NULL if the text gave none. */
void cg_css_fill_ramp (cgrad_ramp_t *ramp, const GArray *stops, const cg_mix_rules_t *rules);
