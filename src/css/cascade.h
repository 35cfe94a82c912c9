/* Picks the declarations that count, as a browser would for one box. */
#pragma once

#include "css/properties.h"
#include "css/variables.h"

/* Fills in `longhands`, and the font and the colour of the scanner's context. The items' scanners
 * last as long as `variables`. */
bool cg_css_cascade (const cg_scanner_t *scanner, const GArray *declarations,
                     cg_css_variables_t *variables, cg_css_longhands_t *longhands);
