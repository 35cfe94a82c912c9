/* A row is left out only where it cannot be data. Any other stays in, so that a mistyped first row
 * is an error, and is not lost as a title. */
#include "heading.h"

#include "number.h"

/* "Rent, NA" has a value, but "Year, EU, NA" is a header. */
static bool
has_value (const cg_table_row_t *row)
{
    return row->n_numbers > 0 || (row->n_missing > 0 && row->n_texts <= 1);
}

/* The first row from `i` that has a value, or else `end`. */
static size_t
find_value (const cg_table_rows_t *rows, size_t i, size_t end)
{
    while (i < end && !has_value (cg_table_row (rows, i)))
        i++;
    return i;
}

/* Whether rows with values, such as "Sales, 2024" or "Rows: 12", are a title all the same. They run
 * from `first` up to `end`. */
static bool
are_titles (const cg_table_rows_t *rows, size_t first, size_t end, const cg_table_row_t *model)
{
    const cg_table_row_t *below = cg_table_row (rows, end);
    for (size_t i = first; i < end; i++) {
        const cg_table_row_t *row = cg_table_row (rows, i);
        bool is_unlike_data = model->n_texts == 0 || (!has_value (below) && below->n_texts > 1 &&
                                                      row->extent != below->extent);
        /* "2024 sales" is a title only if a gap and a header follow. */
        bool has_words = cg_table_row_cells (rows, row)->kind == CG_TABLE_TEXT ||
                         (row->n_texts > 0 && below->follows_gap && !has_value (below));
        if (!has_words || !is_unlike_data)
            return false;
    }
    return true;
}

/* The first row of data that has a value. Row `last` is the last, and a model of the rest. */
static size_t
skip_titles (const cg_table_rows_t *rows, size_t last)
{
    const cg_table_row_t *model = cg_table_row (rows, last);
    for (size_t first = 0, end;; first = end) {
        first = find_value (rows, first, last);
        end = first + 1;
        while (end <= last && has_value (cg_table_row (rows, end)) &&
               !cg_table_row (rows, end)->follows_gap)
            end++;
        if (end <= last && are_titles (rows, first, end, model))
            continue;
        /* Directly above bare numbers, only its length or its punctuation tells a title from a
         * mistyped row. */
        const cg_table_row_t *row = cg_table_row (rows, first);
        const char *word = cg_table_row_cells (rows, row)->text;
        bool stands_out = row->extent != model->extent || g_str_has_suffix (word, ",") ||
                          g_str_has_suffix (word, ":");
        bool is_title = model->n_texts == 0 && stands_out && first < last &&
                        cg_table_row (rows, first + 1)->n_texts == 0 &&
                        are_titles (rows, first, first + 1, model);
        return first + is_title;
    }
}

/* Whether a row without values has, wherever `model` has a number, only what `accepts` does. */
static bool
fits (const cg_table_rows_t *rows, const cg_table_row_t *row, const cg_table_row_t *model,
      bool (*accepts) (const char *text))
{
    if (row->n < model->extent)
        return false;
    const cg_table_cell_t *cells = cg_table_row_cells (rows, row);
    for (size_t i = 0; i < model->extent; i++) {
        cg_table_kind_t kind = cg_table_row_cells (rows, model)[i].kind;
        if ((kind == CG_TABLE_NUMBER || kind == CG_TABLE_MISSING) && !accepts (cells[i].text))
            return false;
    }
    return true;
}

static bool
is_empty (const char *text)
{
    return !*text;
}

/* Whether a row has text in each of the columns of `model`, and is spaced as that is, which a title
 * such as "Budget, March" seldom is. */
static bool
is_all_names (const cg_table_rows_t *rows, const cg_table_row_t *row, const cg_table_row_t *model)
{
    return model->extent > 1 && row->extent == model->extent && row->n_texts == row->extent &&
           cg_table_row_cells (rows, row)[1].touches_previous ==
               cg_table_row_cells (rows, model)[1].touches_previous;
}

/* Whether row `i`, such as "Rent,unknown", has a label as the data do, and a header above it. */
static bool
is_labelled_below_header (const cg_table_rows_t *rows, size_t i, const cg_table_row_t *model)
{
    return i > 0 && model->n_texts > 0 && !cg_table_row (rows, i)->follows_gap &&
           is_all_names (rows, cg_table_row (rows, i), model) &&
           is_all_names (rows, cg_table_row (rows, i - 1), model);
}

/* The row with the most names, so that neither a title nor a row of units is taken. */
static const cg_table_row_t *
choose_header (const cg_table_rows_t *rows, size_t first)
{
    const cg_table_row_t *header = NULL, *data = cg_table_row (rows, first);
    for (size_t i = 0; i < first; i++) {
        const cg_table_row_t *row = cg_table_row (rows, i);
        /* A header that is too short is kept, since then a number may have been cut at a comma. */
        bool may_be_short = rows->separator == ',' && i + 1 == first && !data->follows_gap;
        if (!has_value (row) && row->extent <= data->n &&
            (row->extent >= data->extent || (may_be_short && row->n_texts > 1)) &&
            (!header || row->n_texts >= header->n_texts))
            header = row;
    }
    return header;
}

static bool
is_total (const cg_table_rows_t *rows, const cg_table_row_t *row)
{
    static const char *const words[] = { "total", "totals", "total:", "grand total", "sum", NULL };
    g_autofree char *label = g_ascii_strdown (cg_table_row_cells (rows, row)->text, -1);
    return g_strv_contains (words, label);
}

bool
cg_table_find_body (const cg_table_rows_t *rows, cg_table_body_t *body, GError **error)
{
    size_t end = rows->rows->len;
    if (find_value (rows, 0, end) == end) {
        const cg_table_row_t *row = cg_table_row (rows, end - 1);
        return cg_table_refuse (&cg_table_row_cells (rows, row)[row->extent - 1], error,
                                "is not a number, and no other cell is");
    }
    if (find_value (rows, 0, end) < end - 1 && is_total (rows, cg_table_row (rows, end - 1)))
        end--;

    size_t last = end - 1;
    while (!has_value (cg_table_row (rows, last)))
        last--;
    size_t first = skip_titles (rows, last);
    const cg_table_row_t *model = cg_table_row (rows, first);

    /* A row such as "Rent, 42 kg" is mistyped data. */
    while (first > 0 && !cg_table_row (rows, first)->follows_gap &&
           (fits (rows, cg_table_row (rows, first - 1), model, cg_table_resembles_number) ||
            is_labelled_below_header (rows, first - 1, model)))
        first--;
    const cg_table_row_t *header = choose_header (rows, first);
    /* Below a header, a label without a value is data too. */
    while (header && cg_table_row (rows, first - 1) != header &&
           fits (rows, cg_table_row (rows, first - 1), model, is_empty))
        first--;
    *body = (cg_table_body_t){ header, first, end };
    return true;
}
