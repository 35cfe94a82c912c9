/* A plot's points from a table. */
#include "plot.h"

static bool
store_table (CgradGtkChart *chart, const cg_table_t *table, GError **error)
{
    size_t columns = table->n_columns;
    if (columns > CG_AXES)
        return cg_table_refuse (cg_table_cell (table, 0, CG_AXES), error,
                                "is in a fourth column, but a line must be one point: y, x y, or "
                                "x y value");
    for (size_t k = 0; k < columns; k++) {
        if (!cg_table_check_numbers (table, k, error))
            return false;
    }

    double (*data)[CG_AXES] = g_malloc_n (table->n_rows, sizeof *data);
    for (size_t i = 0; i < table->n_rows; i++) {
        const cg_table_cell_t *row = cg_table_cell (table, i, 0);
        data[i][CG_X] = columns > 1 ? row[0].number : (double) i;
        data[i][CG_Y] = row[columns > 1].number;
        data[i][CG_VALUE] = row[columns - 1].number;
    }
    cg_plot_store (CGRAD_GTK_PLOT (chart), data, table->n_rows, columns == CG_AXES);
    return true;
}

gboolean
cgrad_gtk_plot_parse_data (CgradGtkPlot *self, const char *text, GError **error)
{
    g_return_val_if_fail (CGRAD_GTK_IS_PLOT (self), FALSE);
    return cg_chart_parse (CGRAD_GTK_CHART (self), text, CG_TABLE_GRID, store_table, error);
}
