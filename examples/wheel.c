/* A colour picker's wheel: hue round the circle, saturation outwards. Usage: wheel [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define RADIUS 210

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    cairo_translate (cr, 250, 250);

    /* From red to red the long way round passes every hue. */
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in hsl longer hue, red, red");
    cgrad_source_t *hues = cgrad_source_create_sweep (0, 0, 0, 2 * M_PI, ramp);
    cairo_arc (cr, 0, 0, RADIUS, 0, 2 * M_PI);
    cgrad_fill_preserve (cr, hues);
    cgrad_source_destroy (hues);
    cgrad_ramp_destroy (ramp);

    cairo_pattern_t *white = cairo_pattern_create_radial (0, 0, 0, 0, 0, RADIUS);
    cairo_pattern_add_color_stop_rgba (white, 0, 1, 1, 1, 1);
    cairo_pattern_add_color_stop_rgba (white, 1, 1, 1, 1, 0);
    cairo_set_source (cr, white);
    cairo_fill (cr);
    cairo_pattern_destroy (white);

    /* The picker's handle. */
    cairo_arc (cr, 112, -104, 18, 0, 2 * M_PI);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, 5);
    cairo_stroke (cr);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/wheel.png", argc > 1 ? argv[1] : ".");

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
