/* The table of the sizes of documents, and the times to write them. */
#include "bench/harness/runner.h"
#include "bench/harness/tables.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A file is written this often, unless that would take longer than SECONDS. */
#define ROUNDS 7
#define SECONDS 0.4

typedef struct {
    const char *name;
    cairo_surface_t *(*create) (cairo_write_func_t write, void *closure, double width,
                                double height);
    const char *image_mark; /* Finds the images that cairo makes unasked, as well as cgrad's. */
} format_t;

static const format_t formats[] = {
    { "PDF", cairo_pdf_surface_create_for_stream, "/Subtype /Image" },
    { "SVG", cairo_svg_surface_create_for_stream, "<image" },
};

static cairo_status_t
append (void *file, const unsigned char *data, unsigned length)
{
    g_byte_array_append (file, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static bool
contains (const GByteArray *file, const char *text)
{
    size_t length = strlen (text);
    for (size_t i = 0; i + length <= file->len; i++)
        if (memcmp (file->data + i, text, length) == 0)
            return true;
    return false;
}

/* Returns the seconds from the first drawing call to the last byte. */
static double
write_file (const format_t *format, const cg_bench_scene_t *scene, const cg_entrant_t *entrant,
            GByteArray *file)
{
    g_byte_array_set_size (file, 0);
    cairo_surface_t *target = format->create (append, file, scene->width, scene->height);
    cg_runner_t runner;
    cg_runner_init (&runner, entrant, scene, target);
    cg_runner_take_turn (&runner);

    g_autoptr (GTimer) timer = g_timer_new ();
    cairo_surface_destroy (cg_runner_draw (&runner));
    cg_runner_clear (&runner);
    cairo_surface_finish (target);
    double seconds = g_timer_elapsed (timer, NULL);

    if (cairo_surface_status (target)) {
        fprintf (stderr, "cgrad-bench: %s, %s, %s: %s\n", scene->name, entrant->name, format->name,
                 cairo_status_to_string (cairo_surface_status (target)));
        exit (EXIT_FAILURE);
    }
    cairo_surface_destroy (target);
    return seconds;
}

static void
print_cells (const format_t *format, const cg_bench_scene_t *scene, const cg_entrant_t *entrant)
{
    g_autoptr (GByteArray) file = g_byte_array_new ();
    g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
    double spent = 0;
    while (times->len < ROUNDS && spent < SECONDS) {
        double seconds = write_file (format, scene, entrant, file);
        g_array_append_val (times, seconds);
        spent += seconds;
    }
    printf (" %.1f%s | %.2f |", file->len / 1e3,
            contains (file, format->image_mark) ? " (image)" : "", 1e3 * cg_timing_median (times));
}

void
cg_files_print_head (G_GNUC_UNUSED const cg_suite_t *suite)
{
    printf ("Each file is one page, written to memory. Times are medians on one core, and include "
            "cairo's writing.\nA kB is 1,000 bytes. A file that holds any image is marked.\n\n"
            "| Work | Drawn by |");
    g_autoptr (GString) rule = g_string_new ("|---|---|");
    for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
        printf (" %s kB | %s ms |", formats[i].name, formats[i].name);
        g_string_append (rule, "--:|--:|");
    }
    printf ("\n%s\n", rule->str);
}

void
cg_files_print_scene (G_GNUC_UNUSED const cg_suite_t *suite, const cg_bench_scene_t *scene)
{
    for (int i = 0; i < CG_MAX_ENTRANTS && scene->entrants[i]; i++) {
        printf ("| %s | %s |", i ? "" : scene->name, scene->entrants[i]->name);
        for (size_t j = 0; j < G_N_ELEMENTS (formats); j++)
            print_cells (&formats[j], scene, scene->entrants[i]);
        printf ("\n");
    }
}
