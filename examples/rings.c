/* Progress rings, each showing as much of the ramp as it has earned. Usage: rings [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define RADIUS 88.0

static const int percents[] = { 30, 75, 98, 130 };

static void
draw_ring (cairo_t *cr, const cgrad_ramp_t *ramp, int percent)
{
    cairo_new_path (cr);
    cairo_arc (cr, 0, 0, RADIUS, 0, 2 * M_PI);
    cairo_set_source_rgb (cr, 0.14, 0.16, 0.23);
    cairo_stroke (cr);

    /* The ramp spans a full turn, or all of a ring that laps itself, so that its head stands out.
     */
    double turns = percent / 100.0, noon = -M_PI / 2;
    cgrad_source_t *colors = cgrad_source_create_stroke (ramp, NULL);
    cgrad_source_set_along_range (colors, 0, 2 * M_PI * RADIUS * fmax (turns, 1));
    cairo_arc (cr, 0, 0, RADIUS, noon, noon + 2 * M_PI * turns);
    cgrad_stroke (cr, colors);
    cgrad_source_destroy (colors);
}

static void
draw_label (cairo_t *cr, int percent)
{
    char text[16];
    snprintf (text, sizeof text, "%d%%", percent);

    cairo_text_extents_t box;
    cairo_text_extents (cr, text, &box);
    cairo_move_to (cr, -box.x_bearing - box.width / 2, -box.y_bearing - box.height / 2);
    cairo_set_source_rgb (cr, 0.95, 0.96, 1);
    cairo_show_text (cr, text);
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    cairo_select_font_face (cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_BOLD);
    cairo_set_font_size (cr, 34);
    cairo_set_line_width (cr, 34);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_translate (cr, 125, 125);

    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklab, #35e6c8, #4f7cff, #e94fc1, #ffc24a");
    for (size_t i = 0; i < sizeof percents / sizeof *percents; i++) {
        draw_ring (cr, ramp, percents[i]);
        draw_label (cr, percents[i]);
        cairo_translate (cr, 250, 0);
    }
    cgrad_ramp_destroy (ramp);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/rings.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1000, 250);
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
