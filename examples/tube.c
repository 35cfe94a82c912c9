/* A pink stroke that tube.glsl rounds, and turns to cyan. Usage: tube [FOLDER] */
#include "tube.glsl.h"

#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define STEPS 400

/* A wheel's point draws loops as it rolls. */
static void
add_loops (cairo_t *cr)
{
    for (int i = 0; i <= STEPS; i++) {
        double angle = 4.9 * M_PI * (2.0 * i / STEPS - 1);
        cairo_line_to (cr, 750 + 45 * angle - 115 * sin (angle), 180 - 120 * cos (angle));
    }
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    cgrad_ramp_t *pink = cgrad_ramp_parse ("hotpink, hotpink");
    cgrad_source_t *tube = cgrad_source_create_stroke (pink, NULL);
    cgrad_source_set_shade (tube, tube_glsl);
    cgrad_source_set_uniform (tube, "end_color", (double[]){ 0, 1, 1 }, 3);

    add_loops (cr);
    cairo_set_line_width (cr, 46);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cgrad_stroke (cr, tube);

    cgrad_source_destroy (tube);
    cgrad_ramp_destroy (pink);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/tube.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1500, 360);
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
