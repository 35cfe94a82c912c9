/* Custom properties and var(), after CSS Variables 1. */
#pragma once

#include "css/declarations.h"

/* The most text that var() may stand for, over all its uses. */
#define CG_CSS_MAX_EXPANSION CG_CSS_MAX_BYTES

typedef struct cg_css_variables cg_css_variables_t;

/* `declarations` must outlast the result. */
cg_css_variables_t *cg_css_variables_create (const GArray *declarations);
void cg_css_variables_destroy (cg_css_variables_t *variables);

/* Moves the scanner to the declaration's value, with each var() replaced. Its tokens keep their
 * places in the text, and last as long as `variables`. Opening the same declaration again at once
 * does not count towards the limit. */
bool cg_css_open_value (cg_css_variables_t *variables, const cg_css_declaration_t *declaration,
                        cg_scanner_t *scanner);
