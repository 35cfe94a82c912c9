/* CSS's <position>: a point in a box, such as "right 10px top 20%". */
#pragma once

#include "css/scanner.h"

/* Whether the next token starts one. */
bool cg_css_at_position (const cg_scanner_t *scanner);

/* `box` holds the width and the height, which may be negative. Only a background's position may
 * have three parts. */
bool cg_css_parse_position (cg_scanner_t *scanner, cgrad_point_t box, bool allows_three,
                            cgrad_point_t *point);

/* The part for one axis alone: 0 across, or 1 down. */
bool cg_css_parse_coordinate (cg_scanner_t *scanner, int axis, double length, double *coordinate);
