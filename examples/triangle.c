/* A triangle with red, green and blue corners. Usage: triangle [FOLDER] */
#include <cgrad.h>
#include <stdio.h>

static void
draw (cairo_t *cr)
{
    static const cgrad_point_t corners[] = { { 250.5, 60.5 }, { 40.5, 420.5 }, { 460.5, 420.5 } };
    static const cgrad_color_t colors[] = { { 1, 0, 0, 1 }, { 0, 1, 0, 1 }, { 0, 0, 1, 1 } };

    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    cgrad_source_t *triangle = cgrad_source_create_triangles (corners, 3, NULL, 0);
    cgrad_source_set_colors (triangle, colors, 3);
    cgrad_paint (cr, triangle);
    cgrad_source_destroy (triangle);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/triangle.png", argc > 1 ? argv[1] : ".");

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
