/* cgrad-bench-chart: draws cgrad-bench's output as a bar chart. */
#include "bench/chart/plot.h"
#include "bench/chart/results.h"

#include <cairo-svg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MAIN_SCENES                                                                                \
    "^sweep/(\\d|Thin|Translucent|64|Oklch)|^radial/(Concentric, 1024|Offset)|^linear/Diagonal"

/* Pixels a unit in a PNG, for dense screens. */
#define PNG_SCALE 2

static int
fail (const char *subject, const char *cause)
{
    fprintf (stderr, "cgrad-bench-chart: %s: %s\n", subject, cause);
    return EXIT_FAILURE;
}

static cairo_status_t
append (void *file, const unsigned char *data, unsigned length)
{
    g_byte_array_append (file, data, length);
    return CAIRO_STATUS_SUCCESS;
}

/* Returns why it failed, or NULL. */
static const char *
encode (GByteArray *file, bool is_svg, const GPtrArray *groups, const char *processor)
{
    int width, height, scale = is_svg ? 1 : PNG_SCALE;
    cg_plot_measure (groups, &width, &height);
    cairo_surface_t *surface =
        is_svg ? cairo_svg_surface_create_for_stream (append, file, width, height)
               : cairo_image_surface_create (CAIRO_FORMAT_RGB24, scale * width, scale * height);
    cairo_t *cr = cairo_create (surface);
    cairo_scale (cr, scale, scale);
    cgrad_status_t drawn = cg_plot_draw (cr, groups, processor);
    cairo_status_t written = cairo_status (cr);
    cairo_destroy (cr);

    if (!written && !is_svg)
        written = cairo_surface_write_to_png_stream (surface, append, file);
    cairo_surface_destroy (surface);
    if (written)
        return cairo_status_to_string (written);
    return drawn ? cgrad_status_to_string (drawn) : NULL;
}

int
main (int argc, char **argv)
{
    if (argc < 3 || argc > 4) {
        fprintf (stderr,
                 "Usage: cgrad-bench-chart RESULTS.md CHART.png|CHART.svg [FILTER]\n"
                 "FILTER is a regular expression for SUITE/WORK, such as '^radial/Cone'.\n");
        return EXIT_FAILURE;
    }
    const char *input = argv[1], *output = argv[2];
    g_autofree char *lowered = g_ascii_strdown (output, -1);
    bool is_svg = g_str_has_suffix (lowered, ".svg");
    if (!is_svg && !g_str_has_suffix (lowered, ".png"))
        return fail (output, "the name must end in .png or .svg");

    g_autoptr (GError) error = NULL;
    g_autoptr (GRegex) filter =
        g_regex_new (argc > 3 ? argv[3] : MAIN_SCENES, G_REGEX_CASELESS, 0, &error);
    if (!filter)
        return fail ("the filter", error->message);

    g_autofree char *markdown = NULL;
    if (!g_file_get_contents (input, &markdown, NULL, &error))
        return fail (input, error->message);
    if (!g_utf8_validate (markdown, -1, NULL))
        return fail (input, "the text is not UTF-8");

    g_autoptr (GPtrArray) groups = cg_results_parse (markdown, filter);
    if (groups->len == 0)
        return fail (input, "no scene that the filter picks has a time for Blend2D");

    g_autofree char *processor = cg_results_get_processor (markdown);
    g_autoptr (GByteArray) file = g_byte_array_new ();
    const char *failure = encode (file, is_svg, groups, processor);
    if (failure)
        return fail (output, failure);
    if (!g_file_set_contents (output, (const char *) file->data, file->len, &error))
        return fail (output, error->message);
    return EXIT_SUCCESS;
}
