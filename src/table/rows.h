/* A text cut into rows of cells, before anything is known of what they mean. */
#pragma once

#include "table.h"

typedef struct {
    size_t first;  /* Its first cell, among all the text's. */
    size_t n;      /* Its cells. */
    size_t extent; /* Its cells up to the last that is not empty. */
    size_t n_numbers, n_missing, n_texts;
    bool follows_gap; /* An empty row is above it. */
} cg_table_row_t;

typedef struct {
    char separator;
    GArray *cells, *rows; /* Comments and empty rows are left out. */
    GStringChunk *strings;
} cg_table_rows_t;

/* The tab, semicolon, comma or space that parts the most lines of `text`. */
char cg_table_choose_separator (const char *text);

/* A run of spaces is one separator, and with `merges_tabs` so is a run of tabs. The caller clears
 * `rows`, even on failure. */
bool cg_table_split (const char *text, char separator, bool merges_tabs, cg_table_rows_t *rows,
                     GError **error);

void cg_table_rows_clear (cg_table_rows_t *rows);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_table_rows_t, cg_table_rows_clear)

static inline const cg_table_row_t *
cg_table_row (const cg_table_rows_t *rows, size_t i)
{
    return &g_array_index (rows->rows, cg_table_row_t, i);
}

static inline cg_table_cell_t *
cg_table_row_cells (const cg_table_rows_t *rows, const cg_table_row_t *row)
{
    return &g_array_index (rows->cells, cg_table_cell_t, row->first);
}
