/* Data read from text, and the numbers that charts write. */
#include "labels.h"

#include <locale.h>
#include <string.h>

static void
assert_refused (GError *error, const char *start)
{
    g_assert_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_PARSE);
    g_autofree char *got = g_strndup (error->message, strlen (start));
    g_assert_cmpstr (got, ==, start);
    g_error_free (error);
}

static void
test_plot (void)
{
    const char *const good[][2] = {
        { "1;12,5\n2;13,25", "x: 1 … 2; y: 12.5 … 13.25" },
        { "1\t12,5\n2\t13,25", "x: 1 … 2; y: 12.5 … 13.25" },
        { "1,5,\n2,6,", "x: 1 … 2; y: 5 … 6" },
        { "2021;1 250", "x: 2021 … 2021; y: 1250 … 1250" },
        { NULL, "" },
        { "7\n8", "x: 0 … 1; y: 7 … 8" },
    };
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (good); i++) {
        g_object_set (plot, "data-text", good[i][0], NULL);
        assert_described (plot, good[i][1]);
    }

    const char *const bad[][2] = {
        { "1 2\r\n3 4x", "line 2, column 2: \"4x\" is not a number" },
        { "2021\t1,250", "line 1, column 2: \"1,250\" may be" },
        { "1 2\n\n3", "line 3, column 1" },
        { "1 2 3 4", "line 1, column 4: \"4\" is in a fourth column" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (bad); i++) {
        GError *error = NULL;
        g_assert_false (cgrad_gtk_plot_parse_data (plot, bad[i][0], &error));
        assert_refused (error, bad[i][1]);
        assert_described (plot, "x: 0 … 1; y: 7 … 8");
    }
}

static void
test_plot_as_saved (void)
{
    const double x[] = { 1, 2, 3, 4, 5, 6, 7 }, y[] = { 5, -6, NAN, 2, NAN, 3, 4 };
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, NULL);
    cgrad_gtk_plot_set_data (plot, x, 7, y, 7, NULL, 0);
    g_autoptr (cairo_surface_t) clean = draw_chart (plot, 300, 200);
    g_assert_cmpint (count_ramp_pixels (clean), >, 0);

    g_autoptr (CgradGtkPlot) other = create_chart (
        PLOT, "data-text",
        "\ufeffFrost, 2024\r\n\r\n# Station 4\r\n\"Day\",\"Low, °C\"\r\n1,\"5\"\r\n2,\u22126\r\n"
        "3,NA\r\n4,2\r\n5,\r\n,\r\n6,3\r\n7,4\r\n",
        NULL);
    g_autoptr (cairo_surface_t) saved = draw_chart (other, 300, 200);
    g_assert_cmpmem (cairo_image_surface_get_data (saved), 300 * 200 * 4,
                     cairo_image_surface_get_data (clean), 300 * 200 * 4);
}

static void
test_pie (void)
{
    const char *const good[][2] = {
        { "42,5; 23,1; 15,4", "1: 42.5 (52%); 2: 23.1 (29%); 3: 15.4 (19%)" },
        { "42%, 23%, 35%", "1: 42 (42%); 2: 23 (23%); 3: 35 (35%)" },
        { "Cost\n1\nNA\n3", "1: 1 (25%); 2: –; 3: 3 (75%)" },
        { "Rent,42\nFood,23", "Rent: 42 (65%); Food: 23 (35%)" },
        { "42,Rent\n23,Food", "Rent: 42 (65%); Food: 23 (35%)" },
        { "Rent,Food\n42,23", "Rent: 42 (65%); Food: 23 (35%)" },
        { "Item,Cost\nRent,42\nFood,23\nTotal,65", "Rent: 42 (65%); Food: 23 (35%)" },
        { "Year,Sold\n2021,1\n2022,3", "2021: 1 (25%); 2022: 3 (75%)" },
        { NULL, "" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (good); i++) {
        g_autoptr (CgradGtkPie) pie = create_chart (PIE, "values-text", good[i][0], NULL);
        assert_described (pie, good[i][1]);
    }

    const char *const bad[][2] = {
        { "1,250\n2,300\n980", "line 1, column 1: \"1,250\" may be" },
        { "Rent,42\nFood,2x", "line 2, column 2: \"2x\" is not a number" },
        { "1, 2x, 3", "line 1, column 2: \"2x\" is not a number" },
        { "Rent,42,1\nFood,23,2", "line 1, column 3: \"1\" is in a third column" },
    };
    g_autoptr (CgradGtkPie) pie = create_chart (PIE, "values-text", "Tea,2", NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (bad); i++) {
        GError *error = NULL;
        g_assert_false (cgrad_gtk_pie_parse_values (pie, bad[i][0], &error));
        assert_refused (error, bad[i][1]);
        assert_described (pie, "Tea: 2 (100%)");
    }
}

static void
test_percentages (void)
{
    const char *const cases[][2] = {
        { "1 1 1", "1: 1 (34%); 2: 1 (33%); 3: 1 (33%)" },
        { "998 1 1", "1: 998 (99.8%); 2: 1 (0.1%); 3: 1 (0.1%)" },
        { "99 1", "1: 99 (99%); 2: 1 (1%)" },
        { "1 1 6", "1: 1 (13%); 2: 1 (12%); 3: 6 (75%)" },
        { "9999 1", "1: 9999 (99.99%); 2: 1 (0.01%)" },
        { "1e6 1", "1: 1000000 (>99.99%); 2: 1 (<0.01%)" },
        { "0 7 -1", "1: 0; 2: 7 (100%); 3: -1" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (CgradGtkPie) pie = create_chart (PIE, "values-text", cases[i][0], NULL);
        assert_described (pie, cases[i][1]);
    }
}

static void
test_whole_ticks (void)
{
    g_autoptr (CgradGtkPlot) plot =
        create_chart (PLOT, "data-text", "2021 0\n2022 2\n2023 1", NULL);
    g_assert_nonnull (strstr (labels_of (plot, 800, 500), "|2021|2022|2023|"));
    g_assert_null (strchr (labels_of (plot, 800, 500), '.'));

    /* An axis is not left without ticks. */
    g_object_set (plot, "x-min", 2021.2, "x-max", 2021.8, NULL);
    g_assert_nonnull (strstr (labels_of (plot, 800, 500), "|2021.5|"));

    g_autoptr (CgradGtkPlot) halves =
        create_chart (PLOT, "data-text", "2021 0\n2021.5 2\n2025 1", NULL);
    g_assert_nonnull (strstr (labels_of (halves, 800, 500), "|2021.5|"));
}

static void
test_series (void)
{
    const char *const good[][2] = {
        { "t,In,Out\n1,5,7\n2,6,NA", "In: 6 (5 … 6); Out: – (7 … 7); x: 1 … 2" },
        { "Traffic\n\nt;In\n1;5,5\n2;6", "In: 6 (5.5 … 6); x: 1 … 2" },
        { "1 5 7\n2 6 8", "1: 6 (5 … 6); 2: 8 (7 … 8); x: 1 … 2" },
        { "5\n6", "y: 6 (5 … 6); x: 0 … 1" },
        { "t,A,A\n1,5,7", "A: 5 (5 … 5); A: 7 (7 … 7); x: 1 … 1" },
        { "Day,Rain\n2024-02-28,1\n2024-03-01,2", "Rain: 2 (1 … 2); x: 2024-02-28 … 2024-03-01" },
        { "2024-02 1\n2024-03 2", "y: 2 (1 … 2); x: 2024-02-01 … 2024-03-01" },
        { "2024-03-09 14:30 1\n2024-03-09 14:31 2",
          "y: 2 (1 … 2); x: 2024-03-09 14:30 … 2024-03-09 14:31" },
        { "Side,Votes\nYes,3\nNo,4", "Votes: Yes 3, No 4; x: Yes … No" },
        { "Season,Goals\n2011-12,3\n2012-13,4",
          "Goals: 2011-12 3, 2012-13 4; x: 2011-12 … 2012-13" },
        { "Month,2023,2024\nMay,3,4", "2023: May 3; 2024: May 4; x: May … May" },
        { NULL, "" },
        { "t,In\n1,5", "In: 5 (5 … 5); x: 1 … 1" },
    };
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (good); i++) {
        g_object_set (plot, "series-text", good[i][0], NULL);
        assert_described (plot, good[i][1]);
    }

    const char *const bad[][2] = {
        { "t,A\n1,2\n2,3x", "line 3, column 2: \"3x\" is not a number" },
        { "t,A\n1,2\n2x,3\n3,4", "line 3, column 1: \"2x\" is not a number" },
        { "t,A\n2023-02-28,2\n2023-02-29,3", "line 3, column 1: \"2023-02-29\" is not a date" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (bad); i++) {
        GError *error = NULL;
        g_assert_false (cgrad_gtk_plot_parse_series (plot, bad[i][0], &error));
        assert_refused (error, bad[i][1]);
        assert_described (plot, "In: 5 (5 … 5); x: 1 … 1");
    }

    /* A series keeps its settings when its column comes again. */
    g_object_set (cgrad_gtk_plot_get_series (plot, 0), "visible", FALSE, NULL);
    g_object_set (plot, "series-text", "t,Out,In\n1,2,3", NULL);
    assert_described (plot, "Out: 2 (2 … 2); x: 1 … 1");

    g_autoptr (CgradGtkPlot) own =
        create_chart (PLOT, "data-text", "2024-03-09,1\n2024-03-10,2", NULL);
    assert_described (own, "x: 2024-03-09 … 2024-03-10; y: 1 … 2");
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    setlocale (LC_ALL, "C");
    g_test_add_func ("/text/plot", test_plot);
    g_test_add_func ("/text/plot-as-saved", test_plot_as_saved);
    g_test_add_func ("/text/series", test_series);
    g_test_add_func ("/text/pie", test_pie);
    g_test_add_func ("/text/percentages", test_percentages);
    g_test_add_func ("/text/whole-ticks", test_whole_ticks);
    return g_test_run ();
}
