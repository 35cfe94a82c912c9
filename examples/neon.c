/* A glow that crosses itself, in one stroke. Usage: neon [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define N_POINTS 800

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.04, 0.03, 0.09);
    cairo_paint (cr);
    for (int i = 0; i < N_POINTS; i++) {
        double angle = 6 * M_PI * i / (N_POINTS - 1);
        cairo_line_to (cr, 70 + 26.5 * angle + 72 * sin (angle), 130 + 78 * cos (angle));
    }

    /* The ramp across is a bright core, in a halo that fades to nothing. */
    cgrad_ramp_t *along = cgrad_ramp_parse ("in oklch, #ff5ad1, #b48cff, #4be8ff, #7dffa8");
    cgrad_ramp_t *across = cgrad_ramp_parse (
        "#fff0, #fff2 25%, #fff7 43%, white 46% 54%, #fff7 57%, #fff2 75%, #fff0");
    cgrad_source_t *tube = cgrad_source_create_stroke (along, across);
    cairo_set_line_width (cr, 64);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cgrad_stroke (cr, tube);

    cgrad_source_destroy (tube);
    cgrad_ramp_destroy (across);
    cgrad_ramp_destroy (along);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/neon.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 640, 260);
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
