/* CSS colours, and the clause that says how to mix them. */
#pragma once

#include "color/mix.h"
#include "css/spelling.h"

bool cg_css_parse_color (cg_scanner_t *scanner, cg_css_color_t *result);

/* rgb(), lab(), color() and the like. The last of these needs the next token to open one. */
bool cg_css_names_color_function (const cg_css_token_t *token);
void cg_css_offer_color_functions (cg_spelling_t *spelling);
bool cg_css_parse_color_function (cg_scanner_t *scanner, cg_css_color_t *result);

/* The predefined spaces are those that color() allows. */
bool cg_css_parse_space (cg_scanner_t *scanner, bool only_predefined, cg_space_t *space);

/* Whether the token is six or eight hex digits that lack their "#". */
bool cg_css_token_is_bare_hex (const cg_css_token_t *token);

/* Reads the "SPACE [METHOD hue]" that follows "in". */
bool cg_css_parse_mix_rules (cg_scanner_t *scanner, cg_mix_rules_t *rules);

/* The rules where the text gives none. */
cg_mix_rules_t cg_css_default_mix_rules (bool all_legacy);
