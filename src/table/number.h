/* A cell's text as a number, with either decimal mark. */
#pragma once

#include "table.h"

/* Reads `text` with '.' or ',' as its decimal `mark`. The other of the two, a space or an
 * apostrophe may group thousands. */
bool cg_table_parse_number (const char *text, char mark, double *number);

/* Whether it is one with either mark. */
bool cg_table_is_number (const char *text);

/* Whether it starts as a number does, like "12 kg" or "$5". */
bool cg_table_resembles_number (const char *text);

/* The length of the spreadviewport's error, such as #DIV/0!, that `text` starts with, or 0. */
size_t cg_table_match_formula_error (const char *text);

cg_table_kind_t cg_table_classify (const char *text);
