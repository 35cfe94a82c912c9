/* CSS colours, and the clause that says how to mix them. */
#pragma once

#include "color/mix.h"
#include "css/scanner.h"

typedef struct {
    cg_space_color_t color;
    bool legacy; /* A name, hex, rgb(), hsl() or hwb(). */
} cg_css_color_t;

bool cg_css_parse_color (cg_scanner_t *scanner, cg_css_color_t *result);

/* Whether the token is six or eight hex digits that lack their "#". */
bool cg_css_token_is_bare_hex (const cg_css_token_t *token);

/* Reads the "SPACE [METHOD hue]" that follows "in". */
bool cg_css_parse_mix_rules (cg_scanner_t *scanner, cg_mix_rules_t *rules);

/* The rules where the text gives none. */
cg_mix_rules_t cg_css_default_mix_rules (bool all_legacy);
