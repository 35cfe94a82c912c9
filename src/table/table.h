/* Tables as people type them and spreadviewports save them. docs/tables.md gives the rules. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Its only code is 0. */
#define CG_TABLE_ERROR (g_quark_from_static_string ("cgrad-table-error-quark"))

typedef enum {
    CG_TABLE_EMPTY,
    CG_TABLE_MISSING, /* NA and the like. */
    CG_TABLE_NUMBER,
    CG_TABLE_TEXT
} cg_table_kind_t;

typedef struct {
    const char *text;   /* Without quotes or the blanks round it. */
    double number;      /* NaN unless it is a number. */
    guint line, column; /* Where it was written, from 1. */
    cg_table_kind_t kind;
    bool is_quoted;
    bool touches_previous; /* No blank follows the separator before it. */
} cg_table_cell_t;

typedef struct {
    size_t n_rows, n_columns;
    cg_table_cell_t *cells; /* Row by row, without the header. */
    const char **names;     /* One for each column, or NULL if there is no header. */
    GStringChunk *strings;
} cg_table_t;

typedef enum {
    CG_TABLE_GRID, /* Each line is a row. */
    CG_TABLE_LIST  /* The same, but bare numbers make one column, however many are on a line. */
} cg_table_shape_t;

/* Reads UTF-8. A `length` of -1 reads up to the NUL. A text with nothing in it has no rows. */
cg_table_t *cg_table_read (const char *text, gssize length, cg_table_shape_t shape, GError **error);

void cg_table_free (cg_table_t *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cg_table_t, cg_table_free)

static inline const cg_table_cell_t *
cg_table_cell (const cg_table_t *table, size_t row, size_t column)
{
    return &table->cells[row * table->n_columns + column];
}

/* The first cell of that kind in a column, or NULL. */
const cg_table_cell_t *cg_table_find (const cg_table_t *table, size_t column, cg_table_kind_t kind);

/* Fails, naming the cell, if a column has text. */
bool cg_table_check_numbers (const cg_table_t *table, size_t column, GError **error);

/* Sets an error such as `line 2, column 1: "x" is not a number`, and returns false. */
bool cg_table_refuse (const cg_table_cell_t *cell, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
