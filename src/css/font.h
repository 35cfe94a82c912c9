/* A font's size, which is what em and rem stand for. */
#pragma once

#include "css/scanner.h"

/* In pixels: a browser's default. */
#define CG_CSS_MEDIUM_FONT 16

/* Each reads a whole value, relative to the size that the scanner's context has. */
bool cg_css_parse_font_size (cg_scanner_t *scanner, double *size);
bool cg_css_parse_font (cg_scanner_t *scanner, const char *end, double *size);
