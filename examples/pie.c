/* A pie chart, each slice with a sweep of its own, filled by plain cairo. Usage: pie [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

static const struct {
    int percent;
    const char *ramp;
} slices[] = {
    { 38, "in oklch, #ffd166, #ff5d73" },
    { 27, "in oklch, #f78fe0, #8a6bff" },
    { 21, "in oklch, #7fdcff, #3d8bff" },
    { 14, "in oklch, #c5f277, #19c79a" },
};

static void
draw_label (cairo_t *cr, double x, double y, int percent)
{
    char text[16];
    snprintf (text, sizeof text, "%d%%", percent);

    cairo_text_extents_t box;
    cairo_text_extents (cr, text, &box);
    cairo_move_to (cr, x - box.x_bearing - box.width / 2, y - box.y_bearing - box.height / 2);
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_show_text (cr, text);
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size (cr, 32);
    cairo_set_line_width (cr, 6);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_translate (cr, 250, 250);

    double start = -M_PI / 2;
    for (size_t i = 0; i < sizeof slices / sizeof *slices; i++) {
        double end = start + 2 * M_PI * slices[i].percent / 100, middle = (start + end) / 2;

        cgrad_ramp_t *ramp = cgrad_ramp_parse (slices[i].ramp);
        cairo_pattern_t *sweep = cgrad_pattern_create_sweep (cr, 0, 0, start, end, ramp);
        cairo_set_source (cr, sweep);
        cairo_move_to (cr, 0, 0);
        cairo_arc (cr, 0, 0, 213, start, end);
        cairo_close_path (cr);
        cairo_fill_preserve (cr);
        cairo_pattern_destroy (sweep);
        cgrad_ramp_destroy (ramp);

        /* An outline in the background's colour parts the slices. */
        cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
        cairo_stroke (cr);
        draw_label (cr, 135 * cos (middle), 135 * sin (middle), slices[i].percent);
        start = end;
    }
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/pie.png", argc > 1 ? argv[1] : ".");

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
