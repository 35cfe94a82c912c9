#include "viewers.h"

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <glib/gstdio.h>
#include <math.h>

#define GHOSTSCRIPT                                                                                \
    "gs -q -dSAFER -sDEVICE=png16m -dGraphicsAlphaBits=4 -dTextAlphaBits=4 -dFIXEDMEDIA "          \
    "-r{dpi} -g{pixels}x{pixels} -o {out}-%d.png {in}"

/* It sees a page that holds the files, in a window with room for its own bars, and no network. */
#define CHROMIUM                                                                                   \
    "chromium --headless --no-sandbox --disable-gpu --disable-background-networking "              \
    "--host-resolver-rules=MAP\t*\t~NOTFOUND --hide-scrollbars --window-size={window},{window} "   \
    "--screenshot={out}.png {out}.html"
#define WINDOW_MARGIN 200

static const struct {
    const char *name;
    cairo_surface_t *(*create) (const char *, double, double);
    const char *image_width; /* Matches once for each image. */
} formats[] = {
    [FORMAT_PDF] = { "pdf", cairo_pdf_surface_create, "<fill_image[^>]*? width=\"(\\d+)" },
    [FORMAT_PS] = { "ps", cairo_ps_surface_create, "/ImageType 1\\s+/Width (\\d+)" },
    [FORMAT_SVG] = { "svg", cairo_svg_surface_create, "<image [^>]*?width=\"(\\d+)" },
};

static const struct {
    const char *name;
    format_t format;
    const char *command;
    bool is_slow_to_start; /* Its command takes several files. */
} viewers[] = {
    [VIEWER_MUPDF] = { "mupdf", FORMAT_PDF, "mutool draw -q -c rgb -r {dpi} -o {out}.png {in}",
                       false },
    [VIEWER_POPPLER] = { "poppler", FORMAT_PDF,
                         "pdftoppm -png -singlefile -r {dpi} -W {pixels} -H {pixels} {in} {out}",
                         false },
    [VIEWER_GHOSTSCRIPT_PDF] = { "gs-pdf", FORMAT_PDF, GHOSTSCRIPT, true },
    [VIEWER_GHOSTSCRIPT_PS] = { "gs-ps", FORMAT_PS, GHOSTSCRIPT, true },
    [VIEWER_LIBRSVG] = { "librsvg", FORMAT_SVG,
                         "rsvg-convert -b white -w {pixels} -h {pixels} -o {out}.png {in}", false },
    [VIEWER_CHROMIUM] = { "chromium", FORMAT_SVG, CHROMIUM, true },
};

const char *
format_name (format_t format)
{
    return formats[format].name;
}

const char *
viewer_name (viewer_t viewer)
{
    return viewers[viewer].name;
}

format_t
viewer_format (viewer_t viewer)
{
    return viewers[viewer].format;
}

bool
viewer_is_slow_to_start (viewer_t viewer)
{
    return viewers[viewer].is_slow_to_start;
}

viewer_t
count_viewers (void)
{
    return VIEWER_CHROMIUM + (g_getenv ("CGRAD_TEST_CHROMIUM") != NULL);
}

static const char *
kept_folder (void)
{
    return g_getenv ("CGRAD_TEST_KEEP");
}

static char *
create_path (const char *label, const char *extension)
{
    g_autofree char *name = g_strdup_printf ("%s-%s.%s", g_test_get_path () + 1, label, extension);
    g_autofree char *folder =
        kept_folder () ? g_strdup (kept_folder ()) : g_dir_make_tmp ("cgrad-XXXXXX", NULL);
    g_assert_nonnull (folder);
    g_assert_no_errno (g_mkdir_with_parents (folder, 0777));
    return g_build_filename (folder, g_strdelimit (name, "/", '-'), NULL);
}

/* Returns the program's output, or NULL after failing the test. */
static char *
run (const char *command, const document_t *const *documents, size_t n, const char *out, int dpi,
     int pixels)
{
    g_autofree char *dpi_text = g_strdup_printf ("%d", dpi);
    g_autofree char *pixels_text = g_strdup_printf ("%d", pixels);
    g_autofree char *window_text = g_strdup_printf ("%d", pixels + WINDOW_MARGIN);
    g_auto (GStrv) words = g_strsplit (command, " ", -1);
    g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
    for (char **arg = words; *arg; arg++) {
        if (g_str_equal (*arg, "{in}")) {
            for (size_t i = 0; i < n; i++)
                g_strv_builder_add (builder, documents[i]->path);
            continue;
        }
        g_autoptr (GString) word = g_string_new (*arg);
        g_string_replace (word, "{dpi}", dpi_text, 0);
        g_string_replace (word, "{pixels}", pixels_text, 0);
        g_string_replace (word, "{window}", window_text, 0);
        g_string_replace (word, "\t", " ", 0);
        g_string_replace (word, "{out}", out, 0);
        g_strv_builder_add (builder, word->str);
    }
    g_auto (GStrv) argv = g_strv_builder_end (builder);

    /* The viewers keep their own cairo, whichever one is under test. */
    g_auto (GStrv) env = g_environ_unsetenv (g_get_environ (), "LD_LIBRARY_PATH");
    g_autoptr (GError) error = NULL;
    g_autofree char *output = NULL, *complaints = NULL;
    int status;
    bool ok = g_spawn_sync (NULL, argv, env, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaints,
                            &status, &error) &&
              g_spawn_check_exit_status (status, &error);
    expect (ok, "%s on %s: %s %s", argv[0], documents[0]->path, error->message,
            complaints ? complaints : "");
    return ok ? g_steal_pointer (&output) : NULL;
}

document_t *
document_create (const char *label, format_t format, int size, int dpi)
{
    document_t *document = g_new (document_t, 1);
    *document = (document_t){ format, size, create_path (label, format_name (format)), NULL, NULL };
    g_autoptr (cairo_surface_t) page = formats[format].create (document->path, size, size);
    cairo_surface_set_fallback_resolution (page, dpi, dpi);
    document->cr = cairo_create (page);
    return document;
}

void
document_finish (document_t *document)
{
    cairo_surface_t *page = cairo_get_target (document->cr);
    cairo_status_t status = cairo_status (document->cr);
    cairo_surface_finish (page);
    status = status ? status : cairo_surface_status (page);
    expect (!status, "%s: %s", document->path, cairo_status_to_string (status));

    g_autofree char *contents = NULL;
    gsize length;
    g_assert_true (g_file_get_contents (document->path, &contents, &length, NULL));
    document->bytes = g_string_new_len (contents, (gssize) length);
}

void
document_destroy (document_t *document)
{
    cairo_destroy (document->cr);
    if (!kept_folder ()) {
        g_autofree char *folder = g_path_get_dirname (document->path);
        g_remove (document->path);
        g_rmdir (folder);
    }
    if (document->bytes)
        g_string_free (document->bytes, true);
    g_free (document->path);
    g_free (document);
}

GArray *
document_list_images (const document_t *document)
{
    GArray *widths = g_array_new (false, false, sizeof (int));
    /* pdfimages would miss the images inside patterns. */
    g_autofree char *text = document->format == FORMAT_PDF
                                ? run ("mutool trace {in}", &document, 1, "", 0, 0)
                                : g_strdup (document->bytes->str);
    g_autoptr (GRegex) regex =
        g_regex_new (formats[document->format].image_width, G_REGEX_RAW, 0, NULL);
    g_autoptr (GMatchInfo) match = NULL;
    g_regex_match (regex, text ? text : "", 0, &match);
    for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
        g_autofree char *digits = g_match_info_fetch (match, 1);
        int width = (int) g_ascii_strtoll (digits, NULL, 10);
        g_array_append_val (widths, width);
    }
    return widths;
}

cairo_surface_t *
crop_picture (cairo_surface_t *picture, int x, int y, int size)
{
    g_autoptr (cairo_t) cr = create_context (size, size);
    cairo_set_source_surface (cr, picture, -x, -y);
    cairo_paint (cr);
    return cairo_surface_reference (cairo_get_target (cr));
}

/* Returns NULL after failing the test. */
static cairo_surface_t *
read_picture (const char *stem, const char *ending)
{
    g_autofree char *path = g_strconcat (stem, ending, NULL);
    g_autoptr (cairo_surface_t) picture = cairo_image_surface_create_from_png (path);
    if (!kept_folder ())
        g_remove (path);
    expect (!cairo_surface_status (picture), "the viewer did not make %s", path);
    return cairo_surface_status (picture) ? NULL : g_steal_pointer (&picture);
}

static char *
name_output (const document_t *document, viewer_t viewer)
{
    return g_strdup_printf ("%s-%s", document->path, viewer_name (viewer));
}

/* The documents lie in a square grid on one web page. */
static void
render_in_browser (const document_t *const *documents, size_t n, int pixels,
                   cairo_surface_t **pictures)
{
    const int columns = (int) ceil (sqrt ((double) n));
    g_autoptr (GString) text = g_string_new ("<!doctype html>");
    for (int i = 0; i < (int) n; i++) {
        g_autofree char *file = g_canonicalize_filename (documents[i]->path, NULL);
        g_autofree char *address = g_filename_to_uri (file, NULL, NULL);
        g_string_append_printf (text,
                                "<img src=\"%s\" width=%d height=%d "
                                "style='position:absolute;left:%dpx;top:%dpx'>",
                                address, pixels, pixels, i % columns * pixels,
                                i / columns * pixels);
    }
    g_autofree char *stem = name_output (documents[0], VIEWER_CHROMIUM);
    g_autofree char *web_page = g_strconcat (stem, ".html", NULL);
    g_assert_true (g_file_set_contents (web_page, text->str, -1, NULL));
    g_free (run (CHROMIUM, documents, n, stem, 0, columns * pixels));
    g_remove (web_page);
    g_autoptr (cairo_surface_t) all = read_picture (stem, ".png");
    for (int i = 0; i < (int) n; i++)
        pictures[i] =
            all ? crop_picture (all, i % columns * pixels, i / columns * pixels, pixels) : NULL;
}

void
documents_render (const document_t *const *documents, size_t n, viewer_t viewer, int dpi,
                  cairo_surface_t **pictures)
{
    int pixels = documents[0]->size * dpi / POINTS_PER_INCH;
    if (viewer == VIEWER_CHROMIUM) {
        render_in_browser (documents, n, pixels, pictures);
        return;
    }
    const size_t batch = viewer_is_slow_to_start (viewer) ? n : 1;
    for (size_t first = 0; first < n; first += batch) {
        g_autofree char *stem = name_output (documents[first], viewer);
        g_free (run (viewers[viewer].command, documents + first, batch, stem, dpi, pixels));
        for (size_t i = 0; i < batch; i++) {
            g_autofree char *numbered = g_strdup_printf ("-%zu.png", i + 1);
            g_autoptr (cairo_surface_t) picture =
                read_picture (stem, viewer_is_slow_to_start (viewer) ? numbered : ".png");
            pictures[first + i] = picture ? crop_picture (picture, 0, 0, pixels) : NULL;
        }
    }
}

cairo_surface_t *
document_render (const document_t *document, viewer_t viewer, int dpi)
{
    cairo_surface_t *picture;
    documents_render (&document, 1, viewer, dpi, &picture);
    return picture;
}

void
keep_picture (cairo_surface_t *image, const char *label)
{
    if (!kept_folder ())
        return;
    g_autofree char *path = create_path (label, "png");
    g_assert_cmpint (cairo_surface_write_to_png (image, path), ==, CAIRO_STATUS_SUCCESS);
}
