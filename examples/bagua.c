/* bagua.glsl with three, four and six bars to a figure. Usage: bagua [FOLDER] */
#include "bagua.glsl.h"

#include <cgrad.h>
#include <stdio.h>

#define SIZE 500

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    /* The shader declares an int, and the number takes that type. */
    static const double bars[] = { 3, 4, 6 };
    cgrad_source_t *bagua = cgrad_source_create_shader (bagua_glsl, SIZE, SIZE);
    for (size_t i = 0; i < sizeof bars / sizeof *bars; i++) {
        cgrad_source_set_uniform (bagua, "bars", &bars[i], 1);
        cairo_rectangle (cr, 0, 0, SIZE, SIZE);
        cgrad_fill (cr, bagua);
        cairo_translate (cr, SIZE, 0);
    }
    cgrad_source_destroy (bagua);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/bagua.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 3 * SIZE, SIZE);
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
