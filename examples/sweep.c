/* A sweep from green to red that starts at twelve o'clock. Usage: sweep [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

static void
draw (cairo_t *cr)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgb (ramp, 0, 0, 1, 0);
    cgrad_ramp_add_color_stop_rgb (ramp, 1, 1, 0, 0);

    /* Angles are cairo_arc's: clockwise from three o'clock. */
    double noon = -M_PI / 2;
    cgrad_source_t *sweep = cgrad_source_create_sweep (250, 250, noon, noon + 2 * M_PI, ramp);
    cgrad_paint (cr, sweep);

    cgrad_source_destroy (sweep);
    cgrad_ramp_destroy (ramp);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/sweep.png", argc > 1 ? argv[1] : ".");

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
