/* taiji.glsl at four moments of its turn, from one source. Usage: taiji [FOLDER] */
#include "taiji.glsl.h"

#include <cgrad.h>
#include <stdio.h>

#define SIZE 400
#define MOMENTS 4

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    /* It is compiled once. A new time costs nothing. */
    cgrad_source_t *taiji = cgrad_source_create_shader (taiji_glsl, SIZE, SIZE);
    for (int i = 0; i < MOMENTS; i++) {
        double seconds = 0.75 * i;
        cgrad_source_set_uniform (taiji, "u_time", &seconds, 1);
        cairo_rectangle (cr, 0, 0, SIZE, SIZE);
        cgrad_fill (cr, taiji);
        cairo_translate (cr, SIZE, 0);
    }
    cgrad_source_destroy (taiji);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/taiji.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MOMENTS * SIZE, SIZE);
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
