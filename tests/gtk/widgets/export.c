/* Files from charts that were never shown. */
#include "common.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* cairo 1.16 and 1.18 leak a struct for each recording that is drawn on an SVG surface. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#define WATCH_LEAKS(on) ((on) ? __lsan_enable () : __lsan_disable ())
#else
#define WATCH_LEAKS(on)
#endif

static char *folder;

/* Exports, and returns the file's bytes with any NUL made a space. */
static char *
export_text (gpointer chart, const char *name)
{
    g_autofree char *path = g_build_filename (folder, name, NULL);
    g_autoptr (GError) error = NULL;
    cgrad_gtk_chart_export (chart, path, 0, 0, 1, &error);
    g_assert_no_error (error);
    char *text;
    gsize length;
    g_assert_true (g_file_get_contents (path, &text, &length, NULL));
    for (gsize i = 0; i < length; i++)
        text[i] = text[i] ? text[i] : ' ';
    g_remove (path);
    return text;
}

static void
test_documents (void)
{
    GObject *charts[] = {
        create_chart (GAUGE, "value", 100.0, "sweep", 360.0, NULL),
        create_chart (PIE, "values-text", "1 2 3", "title", "<script>", NULL),
        create_chart (PLOT, "data-text", "1\n3\n2", "show-points", TRUE, "y-label", "y", NULL),
        create_chart (GAUGE, "value", 40.0, "origin", 50.0, "zones-text", "70 90 gold",
                      "show-ticks", TRUE, NULL),
        create_chart (PLOT, "series-text", "x,<script>,b,c,d\n1,1,2,3,4\n2,3,1,2,5\n3,2,2,2,1",
                      NULL),
    };
    for (guint style = 0; style <= CGRAD_GTK_SERIES_STYLE_BARS; style++)
        g_object_set (cgrad_gtk_plot_get_series (CGRAD_GTK_PLOT (charts[4]), style), "style", style,
                      "smooth", TRUE, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (charts); i++) {
        g_autofree char *pdf = export_text (charts[i], "chart.PDF");
        g_assert_true (g_str_has_prefix (pdf, "%PDF"));
        g_assert_null (strstr (pdf, "/Subtype /Image"));
        WATCH_LEAKS (FALSE);
        g_autofree char *svg = export_text (charts[i], "chart.svg");
        WATCH_LEAKS (TRUE);
        g_assert_nonnull (strstr (svg, "</svg>"));
        g_assert_null (strstr (svg, "<image"));
        g_assert_null (strstr (svg, "<script"));
        g_object_unref (charts[i]);
    }
}

/* A line that leaves the picture for far beyond cairo's range is still one plain stroke. */
static void
test_line_is_a_stroke (void)
{
    g_autoptr (CgradGtkPlot) plot = create_chart (PLOT, "y-min", 0.0, "y-max", 1.0, NULL);
    add_series (plot, "data-text", "0 0.5\n1 0.5\n2 -1e5\n3 NA\n4 0.2", NULL);
    g_autofree char *pdf = export_text (plot, "line.pdf");
    g_assert_null (strstr (pdf, "/ShadingType"));

    g_autoptr (cairo_surface_t) document =
        cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr (cairo_t) cr = cairo_create (document);
    g_assert_true (cgrad_gtk_chart_draw (CGRAD_GTK_CHART (plot), cr, 116, 116, NULL));
    g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 116, 116);
    g_autoptr (cairo_t) replay = cairo_create (image);
    cairo_set_source_surface (replay, document, 0, 0);
    cairo_paint (replay);
    /* The data span 102 from 7. */
    assert_ramp_at (image, 20, 58, 0);
    assert_ramp_at (image, 32, 100, 0);
    g_assert_cmphex (pixel_at (image, 108, 88) >> 24, >, 0x80);
    for (int y = 0; y < 116; y++)
        g_assert_cmphex (pixel_at (image, 45, y) | pixel_at (image, 80, y), ==, 0);
}

static void
test_svg_ids_do_not_collide (void)
{
    g_autoptr (CgradGtkGauge) speed = create_chart (GAUGE, "title", "Speed", "value", 72.0, NULL);
    g_autoptr (CgradGtkGauge) load = create_chart (GAUGE, "title", "Load", "value", 35.0, NULL);
    WATCH_LEAKS (FALSE);
    g_autofree char *first = export_text (speed, "speed.svg");
    g_autofree char *second = export_text (load, "load.svg");
    WATCH_LEAKS (TRUE);

    g_auto (GStrv) parts = g_strsplit (first, " id=", -1);
    g_assert_cmpuint (g_strv_length (parts), >, strlen ("Speed"));
    for (char **part = parts + 1; *part; part++) {
        g_autofree char *quoted = g_strndup (*part, strcspn (*part + 1, "\"") + 2);
        g_assert_null (strstr (second, quoted));
    }
}

static void
test_file_keeps_link_and_mode (void)
{
    g_autofree char *path = g_build_filename (folder, "private.png", NULL);
    g_autofree char *link = g_build_filename (folder, "link.png", NULL);
    g_assert_true (g_file_set_contents_full (path, "", 0, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_assert_no_errno (symlink (path, link));
    g_autoptr (CgradGtkChart) chart = create_chart (GAUGE, NULL);
    g_assert_true (cgrad_gtk_chart_export (chart, link, 0, 0, 1, NULL));

    GStatBuf status;
    g_assert_no_errno (g_stat (path, &status));
    g_assert_cmpint (status.st_size, >, 0);
    g_assert_cmphex (status.st_mode & 0777, ==, 0600);
    g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
    g_remove (link);
    g_remove (path);
}

static void
test_png_in_both_themes (void)
{
    g_autofree char *path = g_build_filename (folder, "ring.png", NULL);
    g_autoptr (CgradGtkGauge) ring = create_chart (GAUGE, "sweep", 360.0, "value", 60.0, NULL);
    for (int dark = 1; dark >= 0; dark--) {
        g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", dark, NULL);
        g_assert_true (cgrad_gtk_chart_export (CGRAD_GTK_CHART (ring), path, 217, 217, 3, NULL));
        g_autoptr (cairo_surface_t) image = cairo_image_surface_create_from_png (path);
        g_assert_cmpint (cairo_image_surface_get_width (image), ==, 651);
        g_assert_cmpint (pixel_at (image, 595, 325) & 0xff, ==, 64);
        guint32 background = pixel_at (image, 0, 0) & 0xff,
                track = pixel_at (image, 55, 325) & 0xff;
        g_assert_cmpint (background < 128, ==, dark);
        g_assert_true (dark ? track > background + 10 : track + 10 < background);
    }
    g_remove (path);
}

static void
test_failures (void)
{
    const struct {
        const char *name;
        double scale;
        int width;
        CgradGtkError code;
    } cases[] = {
        { "old.jpg", 1, 100, CGRAD_GTK_ERROR_FORMAT },
        { "old", 1, 100, CGRAD_GTK_ERROR_FORMAT },
        { "old.png", 1, -1, CGRAD_GTK_ERROR_SIZE },
        { "old.png", 1, 30000, CGRAD_GTK_ERROR_SIZE },
        { "old.pdf", NAN, 100, CGRAD_GTK_ERROR_SIZE },
        { "old.svg", 0.01, 90000, CGRAD_GTK_ERROR_SIZE },
    };
    g_autoptr (CgradGtkChart) chart = create_chart (GAUGE, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autofree char *path = g_build_filename (folder, cases[i].name, NULL);
        g_assert_true (g_file_set_contents (path, "kept", -1, NULL));
        g_autoptr (GError) error = NULL;
        g_assert_false (cgrad_gtk_chart_export (chart, path, cases[i].width, cases[i].width,
                                                cases[i].scale, &error));
        g_assert_error (error, CGRAD_GTK_ERROR, (int) cases[i].code);
        g_autofree char *text = NULL;
        g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
        g_assert_cmpstr (text, ==, "kept");
        g_remove (path);
    }

    g_autofree char *path = g_build_filename (folder, "missing", "chart.png", NULL);
    g_autoptr (GError) error = NULL;
    g_assert_false (cgrad_gtk_chart_export (chart, path, 0, 0, 1, &error));
    g_assert_error (error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
    g_assert_null (strstr (error->message, "chart.png."));
}

int
main (int argc, char **argv)
{
    start_tests (&argc, &argv);
    folder = g_dir_make_tmp ("cgrad-export-XXXXXX", NULL);
    g_assert_nonnull (folder);
    g_test_add_func ("/export/documents", test_documents);
    g_test_add_func ("/export/line-is-a-stroke", test_line_is_a_stroke);
    g_test_add_func ("/export/svg-ids-do-not-collide", test_svg_ids_do_not_collide);
    g_test_add_func ("/export/file-keeps-link-and-mode", test_file_keeps_link_and_mode);
    g_test_add_func ("/export/png-in-both-themes", test_png_in_both_themes);
    g_test_add_func ("/export/failures", test_failures);
    int status = g_test_run ();
    g_rmdir (folder);
    return status;
}
