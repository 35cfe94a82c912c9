/* Tables as they are typed and saved. In this file's texts a slash between spaces ends a line. */
#include "table/date.h"

#include <math.h>
#include <string.h>

typedef struct {
    const char *text, *expected;
} case_t;

/* Gives "names: row / row", with ? for a gap, or else the error. */
static char *
read_as_text (const char *text, cg_table_shape_t shape)
{
    g_autoptr (GString) lines = g_string_new (text);
    g_string_replace (lines, " / ", "\n", 0);
    g_autoptr (GError) error = NULL;
    g_autoptr (cg_table_t) table = cg_table_read (lines->str, -1, shape, &error);
    if (!table)
        return g_strdup (error->message);

    GString *out = g_string_new (NULL);
    for (size_t k = 0; table->names && k < table->n_columns; k++)
        g_string_append_printf (out, "%s%s", table->names[k],
                                k + 1 < table->n_columns ? "|" : ": ");
    for (size_t i = 0; i < table->n_rows * table->n_columns; i++) {
        const cg_table_cell_t *cell = &table->cells[i];
        g_string_append (out, i == 0 ? "" : i % table->n_columns ? " " : " / ");
        if (cell->kind == CG_TABLE_TEXT)
            g_string_append_printf (out, "'%s'", cell->text);
        else if (isnan (cell->number))
            g_string_append_c (out, '?');
        else
            g_string_append_printf (out, "%.10g", cell->number);
    }
    return g_string_free (out, FALSE);
}

/* Only the start of an error is given. */
static void
check_cases (const case_t *cases, size_t n, cg_table_shape_t shape)
{
    for (size_t i = 0; i < n; i++) {
        g_autofree char *got = read_as_text (cases[i].text, shape);
        bool is_error = g_str_has_prefix (cases[i].expected, "line ");
        if (is_error ? g_str_has_prefix (got, cases[i].expected)
                     : g_str_equal (got, cases[i].expected))
            continue;
        g_test_message ("%s gave %s, not %s", cases[i].text, got, cases[i].expected);
        g_test_fail ();
    }
}

static void
test_separators (void)
{
    static const case_t cases[] = {
        { "", "" },
        { " \n# nothing\n;;\n", "" },
        { "1,5 / 2,6", "1 5 / 2 6" },
        { "1,250 / 2,300", "1 250 / 2 300" },
        { "1, 5\r\n\r\n2 , 6\r3,7", "1 5 / 2 6 / 3 7" },
        { "  1   5 /   2 6  ", "1 5 / 2 6" },
        { "\n\t\t1 5\n\t\t2 6\n\t", "1 5 / 2 6" },
        { "\n\t\t1, 5\n\t\t2, 6\n\t", "1 5 / 2 6" },
        { "5\n\t\t6\n\t", "5 / 6" },
        { "1\t\t5 / 1000\t6", "1 5 / 1000 6" },
        { "1\t\t5 / 2\t\t6", "1 5 / 2 6" },
        { "1\t\t5 / 2\t6\t", "1 ? 5 / 2 6 ?" },
        { "1,5, / 2,6,", "1 5 / 2 6" },
        { ";1;5 / ;2;6 / ;;", "1 5 / 2 6" },
        { "1,,5 / 2,,6", "1 ? 5 / 2 ? 6" },
        { "\"1\",\"5\" / \"2\" , \"6\"", "1 5 / 2 6" },
        { "\"a, \"\"b\"\"\nc\",5 / d;e,6", "'a, \"b\" c' 5 / 'd;e' 6" },
        { "Rent, flat;42 / 1 Jan 2020;23", "'Rent, flat' 42 / '1 Jan 2020' 23" },
        { "1,5 # first / #2,6 / Room #2,7", "1 5 / 'Room #2' 7" },
        { "1;2 / 3,4 / 5,6", "line 1, column 1: \"1;2\" is not one number" },
        { "1,250 300,5", "line 1, column 2: \"250 300\" is not one number" },
        { "2021, 1,250", "line 1, column 2: \"1,250\" may be one number or several" },
        { "1 2 /  / 3", "line 3, column 1: \"3\" ends a row of 1, but line 1 has 2 columns" },
        { "a,980 / b,1,250", "line 2, column 3: \"250\" ends a row of 3, but line 1 has 2" },
        { "x,y / 1,1,250 / 2,2,300", "line 2, column 3: \"250\" ends a row of 3" },
        { "1,2 / 3,\"4 / 5,6", "line 2, column 2: \"4 5,6\" has no closing quote" },
    };
    check_cases (cases, G_N_ELEMENTS (cases), CG_TABLE_GRID);
}

static void
test_numbers (void)
{
    static const case_t cases[] = {
        { "1;12,5 / 2;13,25", "1 12.5 / 2 13.25" },
        { "1\t12,5 / 2\t13,25", "1 12.5 / 2 13.25" },
        { "2021;1 250 / 2022;1\u202f250\u00a0000 / 2023;1'250",
          "2021 1250 / 2022 1250000 / 2023 1250" },
        { "1;1.250,5 / 2;2.300 / 3;1,250", "1 1250.5 / 2 2300 / 3 1.25" },
        { "1\t1,250 / 2\t0.5", "1 1250 / 2 0.5" },
        { "1;0,125 / 2;1,250", "1 0.125 / 2 1.25" },
        { "1;1.250", "1 1.25" },
        { "1,\"1,250\"", "1 1250" },
        { "1,\"12,5\" / 2,\"1,250\"", "1 12.5 / 2 1.25" },
        { "\u22126 +.5 5E1 -1e-2 inf", "-6 0.5 50 -0.01 inf" },
        { "42%;12,5 %", "42 12.5" },
        { "42 % / 23 %", "42 / 23" },
        { "NA / 1 / n/a / #N/A / NaN / -", "? / 1 / ? / ? / ? / ?" },
        { "1, / 2,#DIV/0! / 3,4", "1 ? / 2 ? / 3 4" },
        { "1;2 / 3;4x / 5;--6 / 7;8% off", "1 2 / 3 '4x' / 5 '--6' / 7 '8% off'" },
        { "2021\t1,250", "line 1, column 2: \"1,250\" may be 1250 or 1.25" },
        { "1.5;2,5 / 3;1.250", "line 2, column 2: \"1.250\" may be" },
        { "2021;1 25", "line 1, column 2: \"1 25\" is not one number" },
        { "three", "line 1, column 1: \"three\" is not a number" },
        { "a,4 kg / b,5 kg", "line 2, column 2: \"5 kg\" is not a number" },
    };
    check_cases (cases, G_N_ELEMENTS (cases), CG_TABLE_GRID);
}

static void
test_headings (void)
{
    static const case_t cases[] = {
        { "\ufeffx,y / 1,5", "x|y: 1 5" },
        { "Sales / 1,5 / 2,6", "1 5 / 2 6" },
        { "Sales / 5 / 6", "Sales: 5 / 6" },
        { "Sales 2024 / 5 / 6", "5 / 6" },
        { "Sales 2024 / 1, 5 / 2, 6", "1 5 / 2 6" },
        { "Sales in 2024 / 1 5 / 2 6", "1 5 / 2 6" },
        { "Sales, 2024 / 1 5 / 2 6 / 3 7", "1 5 / 2 6 / 3 7" },
        { "Sales, 2024 /  / 1,5 / 2,6", "1 5 / 2 6" },
        { "Sales, 2024 / x,y / 1,5", "x|y: 1 5" },
        { "2024 sales /  / x y / 1 5", "x|y: 1 5" },
        { "sep=; / Sales; /  / # note / x;y / ;kg / 1;5", "x|y: 1 5" },
        { "Budget, March / Item,Cost / Tea,1", "Item|Cost: 'Tea' 1" },
        { "Item,Cost / ,EUR / Tea,1", "Item|Cost: 'Tea' 1" },
        { "Rows,1 /  / Item,a,b / Tea,1,5", "Item|a|b: 'Tea' 1 5" },
        { "```csv / Year,EU,NA / 1,2,3 / ```", "Year|EU|NA: 1 2 3" },
        { ",a,b / 0,1,2", "|a|b: 0 1 2" },
        { "x,y / 1, / 2,", "x|y: 1 ? / 2 ?" },
        { "Item,Cost / Tea, / Milk,2", "Item|Cost: 'Tea' ? / 'Milk' 2" },
        { "Tea,NA / Milk,2", "'Tea' ? / 'Milk' 2" },
        { "Tea,1 / Milk,2 / Total,3", "'Tea' 1 / 'Milk' 2" },
        /* Mistyped rows stay, for the caller to refuse. */
        { "12x / 13", "'12x' / 13" },
        { "l,5 / 2,6", "'l' 5 / 2 6" },
        { "Tea,$4 / Milk,2", "'Tea' '$4' / 'Milk' 2" },
        { "Tea,4 / Jam,some / Milk,2", "'Tea' 4 / 'Jam' 'some' / 'Milk' 2" },
        { "Item,Cost / Tea,about 4 / Milk,2", "Item|Cost: 'Tea' 'about 4' / 'Milk' 2" },
        { "Item;Cost / Tea;some / Jam;lots / Milk;2",
          "Item|Cost: 'Tea' 'some' / 'Jam' 'lots' / 'Milk' 2" },
        { "1,2 / a,b / 3,4", "1 2 / 'a' 'b' / 3 4" },
    };
    check_cases (cases, G_N_ELEMENTS (cases), CG_TABLE_GRID);
}

static void
test_lists (void)
{
    static const case_t cases[] = {
        { "42,5; 23,1; 15,4", "42.5 / 23.1 / 15.4" },
        { "42%, 23%, 35%", "42 / 23 / 35" },
        { "100,200,300", "100 / 200 / 300" },
        { "1.5,4.5, 3", "1.5 / 4.5 / 3" },
        { "1, 2, / 3", "1 / 2 / 3" },
        { "1 2 / 3", "1 / 2 / 3" },
        { "1,,3", "1 / ? / 3" },
        { "\n\t1\n\t2\n", "1 / 2" },
        { "Rent,42 / Food,23", "'Rent' 42 / 'Food' 23" },
        { "Rent,Food / 42,23", "Rent|Food: 42 23" },
        { "1,250 / 2,300 / 980", "line 1, column 1: \"1,250\" may be one number or several" },
        { "980 / 1 250", "line 2, column 1: \"1 250\" may be" },
        { "42,5 / 23,1", "line 1, column 1: \"42,5\" may be" },
        { "2021;42 / 2022;23", "line 1, column 1: \"2021\" may be a label or a value" },
        { "Year;Sold / 2021;42 / 2022;23", "Year|Sold: 2021 42 / 2022 23" },
        { "980, 1,250", "line 1, column 2: \"1,250\" may be" },
    };
    check_cases (cases, G_N_ELEMENTS (cases), CG_TABLE_LIST);
}

static void
test_encodings (void)
{
    const char *const texts[] = { "1,2\n\xb0"
                                  "C",
                                  "1\0,\0002\0" };
    for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
        g_autoptr (GError) error = NULL;
        g_assert_null (cg_table_read (texts[i], 6, CG_TABLE_GRID, &error));
        g_assert_nonnull (strstr (error->message, "UTF-8"));
    }
}

/* The seconds are those of `date -d TEXT +%s`, an hour east of Greenwich. */
static void
test_dates (void)
{
    const struct {
        const char *text;
        double seconds;
    } good[] = {
        { "2024-03", 1709247600 },
        { "2024-03-09", 1709938800 },
        { "2024-03-09 9:30", 1709973000 },
        { "2024-03-09T14:30Z", 1709994600 },
        { "2024-03-09t14:30:05.25-02:00", 1710001805.25 },
        { "1969-12-31 23:59:59.5z", -0.5 },
    };
    double seconds;
    for (size_t i = 0; i < G_N_ELEMENTS (good); i++) {
        g_assert_true (cg_table_parse_date (good[i].text, &seconds));
        g_assert_cmpfloat (seconds, ==, good[i].seconds);
    }
    const char *const bad[] = { "",
                                "2024",
                                "2024-13",
                                "2023-02-29",
                                "2024-03-9",
                                "2024-03-09 25:00",
                                "2024-03-09x",
                                "09/03/2024" };
    for (size_t i = 0; i < G_N_ELEMENTS (bad); i++)
        g_assert_false (cg_table_parse_date (bad[i], &seconds));

    static const case_t cases[] = { { "2024-03-09 14:30 5 / 2024-03-10 6",
                                      "'2024-03-09 14:30' 5 / '2024-03-10' 6" } };
    check_cases (cases, G_N_ELEMENTS (cases), CG_TABLE_GRID);
}

int
main (int argc, char **argv)
{
    g_setenv ("TZ", "CET-1", TRUE);
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/table/separators", test_separators);
    g_test_add_func ("/table/numbers", test_numbers);
    g_test_add_func ("/table/headings", test_headings);
    g_test_add_func ("/table/lists", test_lists);
    g_test_add_func ("/table/encodings", test_encodings);
    g_test_add_func ("/table/dates", test_dates);
    return g_test_run ();
}
