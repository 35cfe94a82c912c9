/* A pie's values and labels from a table. */
#include "pie.h"

/* `first` is the first of `n` cells that are `stride` apart. */
static void
store_values (CgradGtkPie *self, const cg_table_cell_t *first, size_t n, size_t stride)
{
    double *values = g_new (double, n);
    for (size_t i = 0; i < n; i++)
        values[i] = first[i * stride].number;
    cgrad_gtk_pie_set_values (self, values, n);
    g_free (values);
}

/* Whether the labels are a header, with one row of values below it. */
static bool
is_row_of_slices (const cg_table_t *table)
{
    if (!table->names || table->n_rows != 1 || table->n_columns < 2)
        return false;
    for (size_t k = 0; k < table->n_columns; k++) {
        if (table->cells[k].kind == CG_TABLE_TEXT)
            return false;
    }
    return true;
}

static void
store_row (CgradGtkPie *self, const cg_table_t *table)
{
    g_autofree const char **labels = g_new0 (const char *, table->n_columns + 1);
    for (size_t k = 0; k < table->n_columns; k++)
        labels[k] = table->names[k];
    store_values (self, table->cells, table->n_columns, 1);
    cgrad_gtk_pie_set_labels (self, labels);
}

/* Labels come before their values, unless only the first column has numbers. */
static bool
store_pairs (CgradGtkPie *self, const cg_table_t *table, GError **error)
{
    bool values_lead = cg_table_find (table, 0, CG_TABLE_NUMBER) &&
                       !cg_table_find (table, 1, CG_TABLE_NUMBER) &&
                       cg_table_find (table, 1, CG_TABLE_TEXT);
    size_t value_column = values_lead ? 0 : 1;
    if (!cg_table_check_numbers (table, value_column, error))
        return false;

    g_autofree const char **labels = g_new0 (const char *, table->n_rows + 1);
    for (size_t i = 0; i < table->n_rows; i++)
        labels[i] = cg_table_cell (table, i, 1 - value_column)->text;
    store_values (self, &table->cells[value_column], table->n_rows, 2);
    cgrad_gtk_pie_set_labels (self, labels);
    return true;
}

static bool
store_table (gpointer chart, const cg_table_t *table, GError **error)
{
    CgradGtkPie *self = CGRAD_GTK_PIE (chart);
    if (is_row_of_slices (table)) {
        store_row (self, table);
        return true;
    }
    if (table->n_columns == 2)
        return store_pairs (self, table, error);

    /* A line of values with one mistyped also gets here as several columns. */
    for (size_t k = table->n_columns > 1; k < table->n_columns; k++) {
        if (!cg_table_check_numbers (table, k, error))
            return false;
    }
    if (table->n_columns > 2)
        return cg_table_refuse (cg_table_cell (table, 0, 2), error,
                                "is in a third column, but a slice is a value, or a label and a "
                                "value");
    store_values (self, table->cells, table->n_rows, 1);
    return true;
}

gboolean
cgrad_gtk_pie_parse_values (CgradGtkPie *self, const char *text, GError **error)
{
    g_return_val_if_fail (CGRAD_GTK_IS_PIE (self), FALSE);
    return cg_chart_parse (self, text, CG_TABLE_LIST, store_table, error);
}
