#include "rows.h"

#include "date.h"
#include "number.h"

#include <math.h>
#include <string.h>

#define LINE_ENDS "\r\n"

/* A line is parted by the first of these that works. So a semicolon wins over a decimal comma, and
 * a comma over a space in a label. */
#define SEPARATORS "\t;, "

/* Enough for the data to outnumber any heading. */
#define MAX_VOTING_LINES 1000

typedef struct {
    const char *at;
    guint line;
    char separator;
    bool merges;        /* A run of separators is one. */
    const char *blanks; /* What is trimmed from cells. */
    GString *text;      /* The cell being read. */
} scanner_t;

static bool
ends_line (char c)
{
    return c == '\0' || c == '\r' || c == '\n';
}

static bool
starts_comment (const char *at)
{
    return *at == '#' && !cg_table_match_formula_error (at);
}

/* Besides comments, Excel's hint of the separator and the fences of Markdown hold no data. */
static bool
is_remark (const char *line)
{
    line += strspn (line, " \t");
    return starts_comment (line) || g_str_has_prefix (line, "sep=") ||
           g_str_has_prefix (line, "```");
}

/* Reads a cell in quotes, where "" stands for one. Returns false if they are never closed. */
static bool
scan_quoted (scanner_t *scanner)
{
    const char *at = scanner->at + 1;
    for (; *at != '"' || at[1] == '"'; at += *at == '"' ? 2 : 1) {
        if (!*at)
            return false;
        scanner->line += *at == '\n' || (*at == '\r' && at[1] != '\n');
        g_string_append_c (scanner->text, ends_line (*at) ? ' ' : *at);
    }
    scanner->at = at + 1;
    return true;
}

/* The space in "42 %" or "2024-03-09 14:30" parts no cells. */
static bool
is_inner_space (const GString *before, const char *at)
{
    return *at == ' ' && (at[1] == '%' || (before->len == strlen ("0000-00-00") &&
                                           cg_table_has_shape (before->str, "0000-00-00") &&
                                           cg_table_has_shape (at, " 00:00")));
}

/* Reads up to the separator. A comment may follow a number, but "Room #2" is a label. */
static void
scan_bare (scanner_t *scanner)
{
    const char *at = scanner->at;
    for (; !ends_line (*at); at++) {
        if (*at == scanner->separator && !is_inner_space (scanner->text, at))
            break;
        g_string_append_c (scanner->text, *at);
        if (!g_ascii_isdigit (*at) && *at != '%')
            continue;
        const char *next = at + 1 + strspn (at + 1, " \t");
        if (next > at + 1 && starts_comment (next) && (next[-1] == ' ' || next[1] == ' ')) {
            at = next + strcspn (next, LINE_ENDS);
            break;
        }
    }
    scanner->at = at;
}

static bool
scan_cell (scanner_t *scanner, GStringChunk *strings, cg_table_cell_t *cell, GError **error)
{
    g_string_truncate (scanner->text, 0);
    cell->is_quoted = *scanner->at == '"';
    if (cell->is_quoted && !scan_quoted (scanner)) {
        cell->text = scanner->text->str;
        return cg_table_refuse (cell, error, "has no closing quote");
    }
    scan_bare (scanner);
    cell->text = g_string_chunk_insert (strings, g_strstrip (scanner->text->str));
    cell->kind = cg_table_classify (cell->text);
    return true;
}

static bool
scan_row (scanner_t *scanner, cg_table_rows_t *rows, cg_table_row_t *row, GError **error)
{
    for (;; scanner->at++) {
        size_t blanks = strspn (scanner->at, scanner->blanks);
        scanner->at += blanks;
        if (scanner->merges && ends_line (*scanner->at))
            return true;

        cg_table_cell_t cell = { .number = NAN,
                                 .line = scanner->line,
                                 .column = (guint) ++row->n,
                                 .touches_previous = blanks == 0 };
        if (!scan_cell (scanner, rows->strings, &cell, error))
            return false;
        g_array_append_val (rows->cells, cell);
        row->extent = cell.kind == CG_TABLE_EMPTY ? row->extent : row->n;
        row->n_numbers += cell.kind == CG_TABLE_NUMBER;
        row->n_missing += cell.kind == CG_TABLE_MISSING;
        row->n_texts += cell.kind == CG_TABLE_TEXT;
        if (ends_line (*scanner->at))
            return true;
    }
}

static const char *
next_line (const char *at)
{
    at += strcspn (at, LINE_ENDS);
    return at + (at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0');
}

bool
cg_table_split (const char *text, char separator, bool merges_tabs, cg_table_rows_t *rows,
                GError **error)
{
    *rows = (cg_table_rows_t){ separator, g_array_new (FALSE, FALSE, sizeof (cg_table_cell_t)),
                               g_array_new (FALSE, FALSE, sizeof (cg_table_row_t)),
                               g_string_chunk_new (1024) };
    g_autoptr (GString) buffer = g_string_new (NULL);
    bool merges = separator == ' ' || (separator == '\t' && merges_tabs);
    const char *blanks = separator == '\t' && !merges ? " " : " \t";
    scanner_t scanner = { text, 1, separator, merges, blanks, buffer };

    for (bool follows_gap = false; *scanner.at;
         scanner.at = next_line (scanner.at), scanner.line++) {
        if (is_remark (scanner.at))
            continue;
        cg_table_row_t row = { .first = rows->cells->len, .follows_gap = follows_gap };
        if (!scan_row (&scanner, rows, &row, error))
            return false;
        follows_gap = row.extent == 0;
        if (follows_gap)
            g_array_set_size (rows->cells, (guint) row.first);
        else
            g_array_append_val (rows->rows, row);
    }
    return true;
}

void
cg_table_rows_clear (cg_table_rows_t *rows)
{
    g_clear_pointer (&rows->cells, g_array_unref);
    g_clear_pointer (&rows->rows, g_array_unref);
    g_clear_pointer (&rows->strings, g_string_chunk_free);
}

/* Whether `separator` cuts a line into cells, of which one is a value. */
static bool
parts_line (const char *line, char separator)
{
    /* A spreadviewport saves an empty row as its separators alone. */
    if (*line && !line[strspn (line, (char[]){ separator, '\0' })])
        return true;
    g_auto (cg_table_rows_t) rows = { 0 };
    if (!strchr (line, separator) || !cg_table_split (line, separator, false, &rows, NULL) ||
        rows.rows->len == 0)
        return false;
    const cg_table_row_t *row = cg_table_row (&rows, 0);
    const cg_table_cell_t *last = &cg_table_row_cells (&rows, row)[row->n - 1];
    return row->n > 1 && (row->n_numbers + row->n_missing > 0 ||
                          (separator != ' ' && cg_table_resembles_number (last->text)));
}

char
cg_table_choose_separator (const char *text)
{
    size_t votes[sizeof SEPARATORS] = { 0 }, best = 0;
    for (int i = 0; *text && i < MAX_VOTING_LINES; text = next_line (text)) {
        /* Tabs at the ends of a line may be only its indentation. */
        g_autofree char *line = g_strstrip (g_strndup (text, strcspn (text, LINE_ENDS)));
        size_t k = 0;
        while (SEPARATORS[k] && !parts_line (line, SEPARATORS[k]))
            k++;
        votes[k]++;
        i += *line && !is_remark (line);
    }
    for (size_t k = 1; SEPARATORS[k]; k++)
        best = votes[k] > votes[best] ? k : best;
    return SEPARATORS[best];
}
