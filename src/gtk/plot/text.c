/* A plot's points and series from a table. */
#include "plot.h"
#include "table/date.h"

#include <string.h>

/* Each is searched for by its label, so the time grows with their square. */
#define MAX_COLUMNS 1000

/* A first row of rising numbers between these is a header. */
#define FIRST_YEAR 1900
#define LAST_YEAR 2100

/* The rows of a table from `first` on, and their x. */
typedef struct {
    const cg_table_t *table;
    size_t first, n;
    size_t y_column; /* The first that is not x. */
    double *x;       /* NULL to count from 0. */
    bool has_dates, has_categories;
} columns_t;

static const cg_table_cell_t *
cell_at (const columns_t *columns, size_t row, size_t column)
{
    return cg_table_cell (columns->table, columns->first + row, column);
}

static double *
copy_column (const columns_t *columns, size_t column)
{
    double *numbers = g_new (double, columns->n);
    for (size_t i = 0; i < columns->n; i++)
        numbers[i] = cell_at (columns, i, column)->number;
    return numbers;
}

/* The first column has dates if any cell starts like one. It has categories if they are allowed and
 * text outnumbers numbers, so that one mistyped number is an error. */
static bool
read_x (columns_t *columns, bool allows_categories, GError **error)
{
    size_t n_texts = 0, n_numbers = 0;
    for (size_t i = 0; i < columns->n; i++) {
        const cg_table_cell_t *cell = cell_at (columns, i, 0);
        double unused;
        n_texts += cell->kind == CG_TABLE_TEXT;
        n_numbers += cell->kind == CG_TABLE_NUMBER;
        columns->has_dates = columns->has_dates || cg_table_has_shape (cell->text, "0000-00-") ||
                             cg_table_parse_date (cell->text, &unused);
    }
    /* Seasons such as "2011-12" and "2012-13" are no months. */
    for (size_t i = 0; allows_categories && i < columns->n; i++) {
        const char *text = cell_at (columns, i, 0)->text;
        if (cg_table_has_shape (text, "0000-00") && strlen (text) == 7 &&
            strcmp (text + 5, "12") > 0)
            columns->has_dates = false;
    }
    columns->has_categories = allows_categories && !columns->has_dates && n_texts > n_numbers;
    if (columns->has_categories)
        return true;

    columns->x = copy_column (columns, 0);
    for (size_t i = 0; i < columns->n; i++) {
        const cg_table_cell_t *cell = cell_at (columns, i, 0);
        if (cell->kind == CG_TABLE_EMPTY || cell->kind == CG_TABLE_MISSING)
            continue;
        if (columns->has_dates && !cg_table_parse_date (cell->text, &columns->x[i]))
            return cg_table_refuse (cell, error, "is not a date such as 2024-03-09 14:30");
        if (!columns->has_dates && cell->kind == CG_TABLE_TEXT)
            return cg_table_refuse (cell, error, "is not a number");
    }
    return true;
}

/* On success the caller frees `x`. */
static bool
read_columns (columns_t *columns, bool allows_categories, GError **error)
{
    const cg_table_t *table = columns->table;
    columns->n = table->n_rows - columns->first;
    columns->y_column = table->n_columns > 1;
    bool is_read = table->n_columns < 2 || read_x (columns, allows_categories, error);
    for (size_t k = columns->y_column; is_read && k < table->n_columns; k++)
        is_read = cg_table_check_numbers (table, k, error);
    if (!is_read)
        g_free (columns->x);
    return is_read;
}

/* Sets the x axis up for dates or categories, or undoes what an earlier table did. */
static void
suit_axis (CgradGtkPlot *self, const columns_t *columns)
{
    bool is_from_table = columns->has_dates || columns->has_categories;
    const char **names = columns->has_categories ? g_new0 (const char *, columns->n + 1) : NULL;
    for (size_t i = 0; names && i < columns->n; i++)
        names[i] = cell_at (columns, i, 0)->text;
    if (is_from_table || self->has_x_from_table)
        g_object_set (self, "x-categories", names, "x-scale",
                      columns->has_dates ? CGRAD_GTK_SCALE_TIME : CGRAD_GTK_SCALE_LINEAR, NULL);
    self->has_x_from_table = is_from_table;
    g_free (names);
}

static void
fill_series (CgradGtkSeries *series, const columns_t *columns, size_t column)
{
    double *y = copy_column (columns, column);
    cgrad_gtk_series_set_data (series, columns->x, columns->x ? columns->n : 0, y, columns->n);
    g_free (y);
}

/* One set of points ---------------------------------------------------------------------------- */

static bool
store_own_data (gpointer self, const cg_table_t *table, GError **error)
{
    if (table->n_columns > CG_AXES)
        return cg_table_refuse (cg_table_cell (table, 0, CG_AXES), error,
                                "is in a fourth column, but a line must be one point: y, x y, or "
                                "x y value");
    columns_t columns = { .table = table };
    if (!read_columns (&columns, false, error))
        return false;
    double *y = copy_column (&columns, columns.y_column);
    double *values = table->n_columns == CG_AXES ? copy_column (&columns, CG_VALUE) : NULL;
    suit_axis (self, &columns);
    cgrad_gtk_plot_set_data (self, columns.x, columns.x ? columns.n : 0, y, columns.n, values,
                             values ? columns.n : 0);
    g_free (columns.x);
    g_free (y);
    g_free (values);
    return true;
}

gboolean
cgrad_gtk_plot_parse_data (CgradGtkPlot *self, const char *text, GError **error)
{
    g_return_val_if_fail (CGRAD_GTK_IS_PLOT (self), FALSE);
    return cg_chart_parse (self, text, CG_TABLE_GRID, store_own_data, error);
}

static bool
store_one_series (gpointer self, const cg_table_t *table, GError **error)
{
    if (table->n_columns > 2)
        return cg_table_refuse (cg_table_cell (table, 0, 2), error,
                                "is in a third column, but a line must be one point: y, or x y");
    columns_t columns = { .table = table };
    if (!read_columns (&columns, false, error))
        return false;
    fill_series (self, &columns, columns.y_column);
    g_free (columns.x);
    return true;
}

bool
cg_series_parse (CgradGtkSeries *self, const char *text, GError **error)
{
    return cg_chart_parse (self, text, CG_TABLE_GRID, store_one_series, error);
}

/* A series for each column --------------------------------------------------------------------- */

static bool
is_row_of_years (const cg_table_t *table, size_t row)
{
    double last = FIRST_YEAR - 1;
    for (size_t k = 1; k < table->n_columns; k++) {
        double year = cg_table_cell (table, row, k)->number;
        if (!(year > last && year <= LAST_YEAR && year == floor (year)))
            return false;
        last = year;
    }
    return true;
}

/* To the table reader, "Month,2023,2024" is a row of data. */
static bool
has_years_for_names (const cg_table_t *table)
{
    return !table->names && table->n_columns > 2 && table->n_rows > 1 &&
           cg_table_cell (table, 0, 0)->kind != CG_TABLE_NUMBER && is_row_of_years (table, 0) &&
           !is_row_of_years (table, 1);
}

static CgradGtkSeries *
find_series (const CgradGtkPlot *self, const char *label, GPtrArray *taken)
{
    for (guint i = 0; i < self->series->len; i++) {
        CgradGtkSeries *series = cg_plot_series (self, i);
        if (g_strcmp0 (series->label, label) == 0 &&
            !(taken && g_ptr_array_find (taken, series, NULL)))
            return series;
    }
    return NULL;
}

static char *
name_column (const columns_t *columns, size_t column)
{
    const cg_table_t *table = columns->table;
    const char *name = table->names         ? table->names[column]
                       : columns->first > 0 ? cg_table_cell (table, 0, column)->text
                                            : "";
    return *name ? g_strdup (name) : table->n_columns > 2 ? g_strdup_printf ("%zu", column) : NULL;
}

static bool
store_series (gpointer data, const cg_table_t *table, GError **error)
{
    CgradGtkPlot *self = data;
    if (table->n_columns > MAX_COLUMNS)
        return cg_table_refuse (cg_table_cell (table, 0, MAX_COLUMNS), error,
                                "is past the limit of %d columns", MAX_COLUMNS);
    columns_t columns = { .table = table, .first = has_years_for_names (table) };
    if (!read_columns (&columns, true, error))
        return false;
    suit_axis (self, &columns);

    g_autoptr (GPtrArray) filled = g_ptr_array_new_with_free_func (g_object_unref);
    for (size_t k = columns.y_column; k < table->n_columns; k++) {
        g_autofree char *label = name_column (&columns, k);
        CgradGtkSeries *series = find_series (self, label, filled);
        g_ptr_array_add (filled, series ? g_object_ref (series) : cgrad_gtk_series_new (label));
        fill_series (g_ptr_array_index (filled, filled->len - 1), &columns, k);
    }
    g_free (columns.x);

    /* The old ones go first, so that the new ones get their colours. */
    for (guint i = self->series->len; i-- > 0;) {
        CgradGtkSeries *series = cg_plot_series (self, i);
        if (series->is_from_table && !g_ptr_array_find (filled, series, NULL))
            cgrad_gtk_plot_remove_series (self, series);
    }
    for (guint i = 0; i < filled->len; i++) {
        CgradGtkSeries *series = g_ptr_array_index (filled, i);
        if (series->plot)
            continue;
        series->is_from_table = true;
        cgrad_gtk_plot_add_series (self, series);
    }
    return true;
}

gboolean
cgrad_gtk_plot_parse_series (CgradGtkPlot *self, const char *text, GError **error)
{
    g_return_val_if_fail (CGRAD_GTK_IS_PLOT (self), FALSE);
    return cg_chart_parse (self, text, CG_TABLE_GRID, store_series, error);
}

void
cg_plot_adopt_series (CgradGtkPlot *self, CgradGtkSeries *series)
{
    CgradGtkSeries *column = find_series (self, series->label, NULL);
    guint index;
    if (!column || !column->is_from_table || series->samples.n > 0 ||
        !g_ptr_array_find (self->series, column, &index)) {
        cgrad_gtk_plot_add_series (self, series);
        return;
    }
    cg_samples_clear (&series->samples);
    series->samples = column->samples;
    column->samples = (cg_series_samples_t){ 0 };
    cgrad_gtk_plot_remove_series (self, column);
    cgrad_gtk_plot_add_series (self, series);
    g_ptr_array_insert (self->series, (int) index,
                        g_ptr_array_steal_index (self->series, self->series->len - 1));
    cg_plot_update (self);
}
