#include "table.h"

#include "heading.h"
#include "number.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Characters: enough of a cell to recognise it by. */
#define MAX_QUOTED 40

/* Bytes: some millions of rows. Each cell takes about 100 more while it is read. */
#define MAX_LENGTH (1 << 26)

bool
cg_table_refuse (const cg_table_cell_t *cell, GError **error, const char *format, ...)
{
    va_list arguments;
    va_start (arguments, format);
    g_autofree char *reason = g_strdup_vprintf (format, arguments);
    va_end (arguments);
    glong length = g_utf8_strlen (cell->text, -1);
    g_autofree char *quoted = g_utf8_substring (cell->text, 0, MIN (length, MAX_QUOTED));
    g_set_error (error, CG_TABLE_ERROR, 0, "line %u, column %u: \"%s%s\" %s", cell->line,
                 cell->column, quoted, length > MAX_QUOTED ? "…" : "", reason);
    return false;
}

/* Separators that may be something else ------------------------------------------------------ */

static bool
is_several_numbers (const cg_table_cell_t *cell, char separator)
{
    /* Beside commas, "250 300" may be the middle of "1,250 300,5". */
    bool may_be =
        cell->kind == CG_TABLE_TEXT || (cell->kind == CG_TABLE_NUMBER && separator == ',');
    if (!may_be || cell->is_quoted || !strpbrk (cell->text, " \t,;"))
        return false;
    g_auto (GStrv) parts = g_strsplit_set (cell->text, " \t,;", -1);
    for (char **part = parts; *part; part++) {
        if (cg_table_classify (*part) == CG_TABLE_TEXT)
            return false;
    }
    return true;
}

static bool
check_one_separator (const cg_table_rows_t *rows, GError **error)
{
    for (size_t i = 0; i < rows->cells->len; i++) {
        const cg_table_cell_t *cell = &g_array_index (rows->cells, cg_table_cell_t, i);
        if (is_several_numbers (cell, rows->separator))
            return cg_table_refuse (cell, error,
                                    "is not one number: use the same separator throughout");
    }
    return true;
}

/* Whether `n` cells, with the separators between them, also read as one number. If so, and there
 * are several, sets an error. */
static bool
could_be_one_number (const cg_table_cell_t *cells, size_t n, char separator, GError **error)
{
    g_autoptr (GString) text = g_string_new (cells[0].text);
    for (size_t i = 1; i < n; i++) {
        if (cells[i].is_quoted || cells[i - 1].is_quoted || !cells[i].touches_previous)
            return false;
        g_string_append_printf (text, "%c%s", separator, cells[i].text);
    }
    if (n > 1 && !cg_table_is_number (text->str))
        return false;
    cg_table_cell_t joined = { text->str, .line = cells[0].line, .column = cells[0].column };
    if (n > 1)
        cg_table_refuse (&joined, error,
                         "may be one number or several: part numbers with semicolons, and do not "
                         "group thousands");
    return true;
}

/* In "1,250, 980" the commas are of two kinds. */
static bool
check_commas (const cg_table_rows_t *rows, const cg_table_row_t *row, GError **error)
{
    const cg_table_cell_t *cells = cg_table_row_cells (rows, row);
    bool has_blanks = false;
    for (size_t i = 1; i < row->extent; i++)
        has_blanks |= !cells[i].touches_previous;
    for (size_t i = 1; has_blanks && i < row->extent; i++) {
        if (cells[i - 1].kind == CG_TABLE_NUMBER && cells[i].kind == CG_TABLE_NUMBER &&
            could_be_one_number (&cells[i - 1], 2, ',', error))
            return false;
    }
    return true;
}

/* Lines such as "1,250" and "980" may be a number each. */
static bool
check_list (const cg_table_rows_t *rows, cg_table_body_t body, GError **error)
{
    g_autoptr (GError) doubt = NULL;
    for (size_t i = body.first; i < body.end && body.end - body.first > 1; i++) {
        const cg_table_row_t *row = cg_table_row (rows, i);
        if (!could_be_one_number (cg_table_row_cells (rows, row), row->extent, rows->separator,
                                  doubt ? NULL : &doubt))
            return true;
    }
    if (!doubt)
        return true;
    g_propagate_error (error, g_steal_pointer (&doubt));
    return false;
}

/* Lines such as "2021;42" and "2022;23" may be a label and a number each. */
static bool
check_pairs (const cg_table_rows_t *rows, cg_table_body_t body, GError **error)
{
    for (size_t i = body.first; i < body.end; i++) {
        if (cg_table_row (rows, i)->extent != 2)
            return true;
    }
    return body.end - body.first < 2 ||
           cg_table_refuse (cg_table_row_cells (rows, cg_table_row (rows, body.first)), error,
                            "may be a label or a value: add a header, or put all the values on one "
                            "line");
}

/* From rows to a table ----------------------------------------------------------------------- */

static bool
is_bare_numbers (const cg_table_rows_t *rows, cg_table_body_t body)
{
    for (size_t i = body.first; i < body.end; i++) {
        if (cg_table_row (rows, i)->n_texts > 0)
            return false;
    }
    return !body.header;
}

static void
fill_list (cg_table_t *table, const cg_table_rows_t *rows, cg_table_body_t body)
{
    table->n_columns = 1;
    table->cells = g_new (cg_table_cell_t, rows->cells->len);
    for (size_t i = body.first; i < body.end; i++) {
        const cg_table_row_t *row = cg_table_row (rows, i);
        const cg_table_cell_t *cells = cg_table_row_cells (rows, row);
        for (size_t k = 0; k < row->extent; k++)
            table->cells[table->n_rows++] = cells[k];
    }
}

/* Returns the number of columns, or 0 if the rows do not agree on it. */
static size_t
measure_width (const cg_table_rows_t *rows, cg_table_body_t body, GError **error)
{
    const cg_table_row_t *shortest = body.header, *longest = body.header;
    for (size_t i = body.first; i < body.end; i++) {
        const cg_table_row_t *row = cg_table_row (rows, i);
        shortest = shortest && shortest->n <= row->n ? shortest : row;
        longest = longest && longest->extent >= row->extent ? longest : row;
        if (shortest->n >= longest->extent)
            continue;
        const cg_table_row_t *other = row == longest ? shortest : longest;
        size_t n = row == longest ? row->extent : row->n;
        cg_table_refuse (&cg_table_row_cells (rows, row)[n - 1], error,
                         "ends a row of %zu, but line %u has %zu columns", n,
                         cg_table_row_cells (rows, other)->line,
                         row == longest ? other->n : other->extent);
        return 0;
    }
    return longest ? longest->extent : 0;
}

static bool
is_unused (const cg_table_rows_t *rows, cg_table_body_t body, size_t column)
{
    for (size_t i = body.first; i < body.end; i++) {
        if (*cg_table_row_cells (rows, cg_table_row (rows, i))[column].text)
            return false;
    }
    return !body.header || !*cg_table_row_cells (rows, body.header)[column].text;
}

static bool
fill_grid (cg_table_t *table, const cg_table_rows_t *rows, cg_table_body_t body, GError **error)
{
    size_t width = measure_width (rows, body, error);
    if (width == 0)
        return false;

    /* Unused columns are a margin, or tabs that line the others up. */
    size_t *columns = g_new (size_t, width);
    size_t n = 0;
    for (size_t k = 0; k < width; k++) {
        if ((n > 0 && rows->separator != '\t') || !is_unused (rows, body, k))
            columns[n++] = k;
    }

    table->n_rows = body.end - body.first;
    table->n_columns = n;
    table->cells = g_new (cg_table_cell_t, table->n_rows * n);
    for (size_t i = 0; i < table->n_rows; i++) {
        const cg_table_cell_t *cells =
            cg_table_row_cells (rows, cg_table_row (rows, body.first + i));
        for (size_t k = 0; k < n; k++)
            table->cells[i * n + k] = cells[columns[k]];
    }
    table->names = body.header ? g_new (const char *, n) : NULL;
    for (size_t k = 0; body.header && k < n; k++)
        table->names[k] = cg_table_row_cells (rows, body.header)[columns[k]].text;
    g_free (columns);
    return true;
}

/* "1,250" and "1.250" read with either decimal mark. They take the one that other cells show. */
static bool
read_numbers (cg_table_t *table, char separator, GError **error)
{
    size_t n = table->n_rows * table->n_columns;
    bool shows_point = false, shows_comma = false;
    for (size_t i = 0; i < n; i++) {
        const cg_table_cell_t *cell = &table->cells[i];
        double unused;
        if (cell->kind == CG_TABLE_NUMBER && strpbrk (cell->text, ".,")) {
            shows_point = shows_point || !cg_table_parse_number (cell->text, ',', &unused);
            shows_comma = shows_comma || !cg_table_parse_number (cell->text, '.', &unused);
        }
    }

    char mark = shows_comma ? ',' : '.', other = shows_comma ? '.' : ',';
    for (size_t i = 0; i < n; i++) {
        cg_table_cell_t *cell = &table->cells[i];
        if (cell->kind != CG_TABLE_NUMBER)
            continue;
        if (!cg_table_parse_number (cell->text, mark, &cell->number)) {
            cg_table_parse_number (cell->text, other, &cell->number);
            continue;
        }
        /* With no sign either way a point is decimal, and so a comma in a CSV groups thousands. */
        bool is_in_doubt = shows_point == shows_comma &&
                           (shows_point || (separator != ',' && strchr (cell->text, ',')));
        double rival;
        if (is_in_doubt && cg_table_parse_number (cell->text, other, &rival) &&
            rival != cell->number) {
            char texts[2][G_ASCII_DTOSTR_BUF_SIZE];
            return cg_table_refuse (
                cell, error, "may be %s or %s: write one of those",
                g_ascii_formatd (texts[0], sizeof texts[0], "%.15g", cell->number),
                g_ascii_formatd (texts[1], sizeof texts[1], "%.15g", rival));
        }
    }
    return true;
}

static bool
fill (cg_table_t *table, const cg_table_rows_t *rows, cg_table_shape_t shape, GError **error)
{
    cg_table_body_t body;
    if (!check_one_separator (rows, error) || !cg_table_find_body (rows, &body, error))
        return false;
    for (size_t i = body.first; rows->separator == ',' && i < body.end; i++) {
        if (!check_commas (rows, cg_table_row (rows, i), error))
            return false;
    }
    if (shape != CG_TABLE_LIST || !is_bare_numbers (rows, body))
        return fill_grid (table, rows, body, error);
    fill_list (table, rows, body);
    return check_list (rows, body, error) && check_pairs (rows, body, error);
}

/* Tabs that indent or align leave rows of unequal length, and mean nothing in a list. */
static bool
has_padding_tabs (const cg_table_rows_t *rows, cg_table_shape_t shape)
{
    cg_table_body_t body;
    return rows->separator == '\t' && rows->rows->len > 0 &&
           cg_table_find_body (rows, &body, NULL) &&
           (!measure_width (rows, body, NULL) ||
            (shape == CG_TABLE_LIST && is_bare_numbers (rows, body)));
}

static bool
check_text (const char *text, size_t length, GError **error)
{
    const char *end;
    if (length > MAX_LENGTH)
        g_set_error (error, CG_TABLE_ERROR, 0, "the table has %zu bytes, but the limit is %d",
                     length, MAX_LENGTH);
    else if (!g_utf8_validate_len (text, length, &end))
        g_set_error (error, CG_TABLE_ERROR, 0,
                     "byte %td is not UTF-8 text: save the table as UTF-8", end - text + 1);
    else
        return true;
    return false;
}

cg_table_t *
cg_table_read (const char *text, gssize length, cg_table_shape_t shape, GError **error)
{
    size_t size = length < 0 ? strlen (text) : (size_t) length;
    if (!check_text (text, size, error))
        return NULL;
    g_autofree char *copy = g_strndup (text, size);
    text = copy + (g_str_has_prefix (copy, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0);

    char separator = cg_table_choose_separator (text);
    g_auto (cg_table_rows_t) rows = { 0 };
    if (!cg_table_split (text, separator, false, &rows, error))
        return NULL;
    if (has_padding_tabs (&rows, shape)) {
        cg_table_rows_clear (&rows);
        if (!cg_table_split (text, separator, true, &rows, error))
            return NULL;
    }

    cg_table_t *table = g_new0 (cg_table_t, 1);
    table->strings = g_steal_pointer (&rows.strings);
    if (rows.rows->len == 0 ||
        (fill (table, &rows, shape, error) && read_numbers (table, separator, error)))
        return table;
    cg_table_free (table);
    return NULL;
}

void
cg_table_free (cg_table_t *table)
{
    g_free (table->cells);
    g_free (table->names);
    g_string_chunk_free (table->strings);
    g_free (table);
}

const cg_table_cell_t *
cg_table_find (const cg_table_t *table, size_t column, cg_table_kind_t kind)
{
    for (size_t row = 0; row < table->n_rows; row++) {
        if (cg_table_cell (table, row, column)->kind == kind)
            return cg_table_cell (table, row, column);
    }
    return NULL;
}

bool
cg_table_check_numbers (const cg_table_t *table, size_t column, GError **error)
{
    const cg_table_cell_t *cell = cg_table_find (table, column, CG_TABLE_TEXT);
    return !cell || cg_table_refuse (cell, error, "is not a number");
}
