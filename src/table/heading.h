/* Telling the data from the title and header above them, and from a total below. */
#pragma once

#include "rows.h"

typedef struct {
    const cg_table_row_t *header; /* Or NULL. */
    size_t first, end;            /* The rows of data. */
} cg_table_body_t;

/* There must be at least one row. Fails if none has a value. */
bool cg_table_find_body (const cg_table_rows_t *rows, cg_table_body_t *body, GError **error);
