/* Columns go by the user's choice, then by what the header calls them, then by their order. */
#include "cli/columns.h"

#include "cli/command.h"

#include <math.h>

/* A role whose column is still to be found. */
#define UNDECIDED (-2)

/* Enough names to choose from, on one line. */
#define MAX_LISTED 20

/* Whole words of a name, as in "Longitude (deg)" or "gps_lat". */
#define WORD(words) "(?<![a-z])(?:" words ")(?![a-z])"
#define LONGITUDE WORD ("lon|lng|long|longitude")
#define LATITUDE WORD ("lat|latitude")

static char *typed[CG_N_ROLES];

/* In the order of the roles. */
const GOptionEntry cg_column_options[] = {
    CG_OPTION ("x", 'x', &typed[CG_ROLE_X], "COLUMN", "A table's column for x; none counts rows"),
    CG_OPTION ("y", 'y', &typed[CG_ROLE_Y], "COLUMN", "Its column for y, which runs up"),
    CG_OPTION ("value", 0, &typed[CG_ROLE_VALUE], "COLUMN",
               "Its column to look up in --along, or none"),
    CG_OPTION ("width-by", 0, &typed[CG_ROLE_WIDTH], "COLUMN",
               "Its column for widths, up to --width"),
    { 0 },
};

bool
cg_columns_are_given (void)
{
    for (int role = 0; role < CG_N_ROLES; role++) {
        if (typed[role])
            return true;
    }
    return false;
}

static char *
describe_columns (const cg_table_t *table)
{
    if (!table->names)
        return g_strdup_printf ("the table has no header, and its columns are 1 to %zu",
                                table->n_columns);

    GString *text = g_string_new ("the columns are ");
    for (size_t i = 0; i < MIN (table->n_columns, MAX_LISTED); i++)
        g_string_append_printf (text, "%s%zu '%s'", i ? ", " : "", i + 1, table->names[i]);
    if (table->n_columns > MAX_LISTED)
        g_string_append_printf (text, " and %zu more", table->n_columns - MAX_LISTED);
    return g_strdelimit (g_string_free (text, FALSE), "\r\n", ' ');
}

/* The user's choice ---------------------------------------------------------------------------- */

static char *
fold (const char *name)
{
    g_autofree char *valid = g_utf8_make_valid (name, -1);
    g_autofree char *lower = g_utf8_casefold (g_strstrip (valid), -1);
    return g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
}

/* Returns how many columns have that name, and sets `index` to the last. */
static size_t
count_named (const cg_table_t *table, const char *name, char *(*spell) (const char *),
             gssize *index)
{
    g_autofree char *wanted = spell (name);
    size_t n = 0;
    for (size_t i = 0; table->names && i < table->n_columns; i++) {
        g_autofree char *found = spell (table->names[i]);
        if (g_str_equal (found, wanted)) {
            *index = (gssize) i;
            n++;
        }
    }
    return n;
}

static bool
read_choice (const cg_table_t *table, cg_column_role_t role, gssize *index, GError **error)
{
    const char *text = typed[role];
    if (!text) {
        /* Someone who picks x or y gets no column that they did not ask for. */
        bool has_default =
            role <= CG_ROLE_Y || (role == CG_ROLE_VALUE && !typed[CG_ROLE_X] && !typed[CG_ROLE_Y]);
        *index = has_default ? UNDECIDED : CG_NO_COLUMN;
        return true;
    }

    /* Letter case counts only between columns such as "T" and "t". */
    size_t n = count_named (table, text, g_strdup, index);
    if (n == 0)
        n = count_named (table, text, fold, index);
    if (n == 1)
        return true;

    g_autofree char *word = fold (text);
    guint64 number;
    if (g_ascii_string_to_unsigned (word, 10, 1, table->n_columns, &number, NULL)) {
        *index = (gssize) number - 1;
        return true;
    }
    if (n == 0 && role != CG_ROLE_Y && g_str_equal (word, "none")) {
        *index = CG_NO_COLUMN;
        return true;
    }
    g_autofree char *columns = describe_columns (table);
    return cg_fail (error, CG_FAILURE_USAGE, "--%s: '%s' %s; %s", cg_column_options[role].long_name,
                    text, n ? "names several columns, so give a number" : "is not a column",
                    columns);
}

/* The defaults --------------------------------------------------------------------------------- */

static bool
is_called (const cg_table_t *table, gssize index, const char *pattern)
{
    return table->names && index >= 0 &&
           g_regex_match_simple (pattern, table->names[index], G_REGEX_CASELESS, 0);
}

static bool
is_taken (const cg_columns_t *columns, gssize index)
{
    for (int role = 0; role < CG_N_ROLES; role++) {
        if (columns->index[role] == index)
            return true;
    }
    return false;
}

/* The one column whose name matches, or UNDECIDED. */
static gssize
find_called (const cg_table_t *table, const char *pattern)
{
    gssize found = UNDECIDED;
    for (gssize i = 0; i < (gssize) table->n_columns; i++) {
        if (!is_called (table, i, pattern))
            continue;
        if (found != UNDECIDED)
            return UNDECIDED;
        found = i;
    }
    return found;
}

/* Takes a pair of columns such as "lat" and "lon", unless the user chose others. */
static void
choose_by_name (const cg_table_t *table, const char *x_pattern, const char *y_pattern,
                cg_columns_t *columns)
{
    gssize x = find_called (table, x_pattern), y = find_called (table, y_pattern);
    gssize *index = columns->index;
    if (x != UNDECIDED && y != UNDECIDED && x != y &&
        (index[CG_ROLE_X] == UNDECIDED || index[CG_ROLE_X] == x) &&
        (index[CG_ROLE_Y] == UNDECIDED || index[CG_ROLE_Y] == y)) {
        index[CG_ROLE_X] = x;
        index[CG_ROLE_Y] = y;
    }
}

/* The first column without a role, or CG_NO_COLUMN. */
static gssize
find_free (const cg_table_t *table, const cg_columns_t *columns)
{
    for (gssize i = 0; i < (gssize) table->n_columns; i++) {
        if (!is_taken (columns, i))
            return i;
    }
    return CG_NO_COLUMN;
}

/* As in a plot, the columns that are left are y, or x and y, or x, y and the value. */
static bool
choose_by_order (const cg_table_t *table, cg_columns_t *columns, GError **error)
{
    gssize *index = columns->index;
    /* "--x none" leaves the first of two columns unused. */
    if (index[CG_ROLE_X] == CG_NO_COLUMN && index[CG_ROLE_Y] == UNDECIDED &&
        table->n_columns == 2 && !is_taken (columns, 1))
        index[CG_ROLE_Y] = 1;

    size_t n_free = 0, n_wanted = 0;
    for (gssize i = 0; i < (gssize) table->n_columns; i++)
        n_free += !is_taken (columns, i);
    for (int role = CG_ROLE_X; role <= CG_ROLE_VALUE; role++)
        n_wanted += index[role] == UNDECIDED;
    /* "--value none" leaves the third of three columns unused. */
    size_t n_spare = index[CG_ROLE_VALUE] == CG_NO_COLUMN && n_wanted == 2;

    bool lacks_y = index[CG_ROLE_Y] == UNDECIDED, lacks_x = index[CG_ROLE_X] == UNDECIDED;
    if ((n_wanted > 0 && n_free > n_wanted + n_spare) || (lacks_y && n_free == 0)) {
        g_autofree char *names = describe_columns (table);
        return cg_fail (error, CG_FAILURE_USAGE, "choose %s; %s",
                        lacks_x || lacks_y ? "columns with --x and --y"
                                           : "the colours' column with --value, or none",
                        names);
    }

    if (lacks_x && lacks_y && n_free == 1)
        index[CG_ROLE_X] = CG_NO_COLUMN;
    for (int role = CG_ROLE_X; role <= CG_ROLE_VALUE; role++) {
        if (index[role] == UNDECIDED)
            index[role] = find_free (table, columns);
    }
    return true;
}

static bool
check_column (const cg_table_t *table, cg_column_role_t role, size_t column, GError **error)
{
    const cg_table_cell_t *text = cg_table_find (table, column, CG_TABLE_TEXT);
    bool has_numbers = cg_table_find (table, column, CG_TABLE_NUMBER);
    if (!text && !has_numbers)
        return cg_fail (error, CG_FAILURE_USAGE, "column %zu, for --%s, has no numbers", column + 1,
                        cg_column_options[role].long_name);
    if (!has_numbers && !typed[role])
        return cg_table_refuse (text, error, "is not a number; give --%s another column%s",
                                cg_column_options[role].long_name,
                                role == CG_ROLE_Y ? "" : ", or none");

    for (size_t row = 0; row < table->n_rows; row++) {
        const cg_table_cell_t *cell = cg_table_cell (table, row, column);
        if (isinf (cell->number) && role != CG_ROLE_VALUE)
            return cg_table_refuse (cell, error, "is not finite");
        if (cell->number < 0 && role == CG_ROLE_WIDTH)
            return cg_table_refuse (cell, error, "is a negative width");
    }
    return cg_table_check_numbers (table, column, error);
}

bool
cg_columns_choose (const cg_table_t *table, cg_columns_t *columns, GError **error)
{
    gssize *index = columns->index;
    for (int role = 0; role < CG_N_ROLES; role++) {
        if (!read_choice (table, role, &index[role], error))
            return false;
    }
    choose_by_name (table, LONGITUDE, LATITUDE, columns);
    choose_by_name (table, WORD ("x"), WORD ("y"), columns);
    if (!choose_by_order (table, columns, error))
        return false;

    columns->is_geographic = is_called (table, index[CG_ROLE_X], LONGITUDE) &&
                             is_called (table, index[CG_ROLE_Y], LATITUDE);
    for (int role = 0; role < CG_N_ROLES; role++) {
        if (index[role] != CG_NO_COLUMN && !check_column (table, role, index[role], error))
            return false;
    }
    return true;
}
