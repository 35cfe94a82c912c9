/* A doughnut chart whose parts share one sweep, filled by plain cairo. Usage: doughnut [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define OUTER 210.0
#define INNER 132.0
#define GAP 7.0

static const int gigabytes[] = { 164, 118, 92, 64, 44, 30 };
static const int total = 512;

/* Each edge gives up half the gap, which is a wider angle on the inner circle. */
static void
add_part (cairo_t *cr, double start, double end)
{
    double outer_trim = asin (GAP / 2 / OUTER), inner_trim = asin (GAP / 2 / INNER);
    cairo_new_sub_path (cr);
    cairo_arc (cr, 0, 0, OUTER, start + outer_trim, end - outer_trim);
    cairo_arc_negative (cr, 0, 0, INNER, end - inner_trim, start + inner_trim);
    cairo_close_path (cr);
}

static void
show_centered (cairo_t *cr, double baseline, double size, const char *text)
{
    cairo_text_extents_t box;
    cairo_set_font_size (cr, size);
    cairo_text_extents (cr, text, &box);
    cairo_move_to (cr, -box.x_bearing - box.width / 2, baseline);
    cairo_show_text (cr, text);
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    cairo_translate (cr, 250, 250);

    double noon = -M_PI / 2, start = noon;
    for (size_t i = 0; i < sizeof gigabytes / sizeof *gigabytes; i++) {
        double end = start + 2 * M_PI * gigabytes[i] / total;
        add_part (cr, start, end);
        start = end;
    }

    /* A pattern is exact for the matrix that cr has when it is made. */
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklab, #35e6c8, #4f7cff, #e94fc1, #ffc24a");
    cairo_pattern_t *sweep = cgrad_pattern_create_sweep (cr, 0, 0, noon, noon + 2 * M_PI, ramp);
    cairo_set_source (cr, sweep);
    cairo_fill (cr);
    cairo_pattern_destroy (sweep);
    cgrad_ramp_destroy (ramp);

    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_source_rgb (cr, 0.95, 0.96, 1);
    show_centered (cr, 14, 72, "512");
    cairo_set_source_rgb (cr, 0.58, 0.62, 0.74);
    show_centered (cr, 54, 26, "gigabytes");
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/doughnut.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 500, 500);
    cairo_t *cr = cairo_create (surface);
    draw (cr);

    int status = 1;
    if (cgrad_get_last_status (cr) != CGRAD_STATUS_SUCCESS)
        fprintf (stderr, "%s\n", cgrad_get_last_message (cr));
    else if (cairo_surface_write_to_png (surface, path) != CAIRO_STATUS_SUCCESS)
        perror (path);
    else
        status = 0;

    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return status;
}
