/* A trefoil, stroked by plain cairo. Later parts lie over earlier ones. Usage: knot [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define N_POINTS 720
#define SIZE 68

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    cairo_translate (cr, 250, 222);

    for (int i = 0; i < N_POINTS; i++) {
        double t = 2 * M_PI * i / N_POINTS;
        cairo_line_to (cr, SIZE * (sin (t) + 2 * sin (2 * t)), SIZE * (2 * cos (2 * t) - cos (t)));
    }
    cairo_close_path (cr);
    cairo_set_line_width (cr, 46);

    /* The ramp ends as it starts, so the closed path has no seam. */
    cgrad_ramp_t *along =
        cgrad_ramp_parse ("in oklab, #35e6c8, #4f7cff, #e94fc1, #ffc24a, #35e6c8");
    cgrad_ramp_t *across = cgrad_ramp_parse ("#555, 12%, white, 88%, #555");

    /* A stroke's pattern is for the path and pen that cr has when it is made. */
    cairo_pattern_t *tube = cgrad_pattern_create_stroke (cr, along, across);
    cairo_set_source (cr, tube);
    cairo_stroke (cr);

    cairo_pattern_destroy (tube);
    cgrad_ramp_destroy (across);
    cgrad_ramp_destroy (along);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/knot.png", argc > 1 ? argv[1] : ".");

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
