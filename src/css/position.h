/* CSS's <position>: a point in a box, such as "right 10px top 20%". */
#pragma once

#include "css/scanner.h"

/* `box` holds the width and the height. */
bool cg_css_parse_position (cg_scanner_t *scanner, cgrad_point_t box, cgrad_point_t *point);
