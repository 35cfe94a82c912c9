/* The named colours of CSS Color 4. */
#pragma once

#include "css/spelling.h"

#include <stdint.h>

/* Looks the token up, and gives its colour as 0xRRGGBBAA. */
bool cg_css_find_color_name (const cg_css_token_t *token, uint32_t *rgba);

void cg_css_offer_color_names (cg_spelling_t *spelling);
