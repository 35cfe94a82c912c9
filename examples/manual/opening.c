/* Draws the picture that a page of the manual opens with, from the very lines that stand under it.
 * The build names them in OPENING. Usage: PROGRAM FILE.png */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

static void
draw (cairo_t *cr)
{
#include OPENING
}

int
main (int argc, char **argv)
{
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 480, 200);
    cairo_t *cr = cairo_create (surface);
    draw (cr);
    fputs (cgrad_get_last_message (cr), stderr);
    int failed =
        argc != 2 || cgrad_get_last_status (cr) || cairo_surface_write_to_png (surface, argv[1]);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return failed;
}
