/* A cased route. Its colour shows speed, and its width traffic. Usage: route [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define N_POINTS 600

static void
draw_streets (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.91, 0.92, 0.89);
    cairo_paint (cr);
    for (int i = -4; i < 14; i++) {
        cairo_move_to (cr, 56 * i, 0);
        cairo_rel_line_to (cr, 70, 280);
        cairo_move_to (cr, 0, 48 * i);
        cairo_rel_line_to (cr, 640, -160);
    }
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, 4);
    cairo_stroke (cr);
}

static void
draw (cairo_t *cr)
{
    cgrad_point_t points[N_POINTS];
    double speeds[N_POINTS], traffic[N_POINTS];
    for (int i = 0; i < N_POINTS; i++) {
        double t = (double) i / (N_POINTS - 1);
        points[i] = (cgrad_point_t){ 40 + 540 * t + 75 * sin (13 * t) * sin (M_PI * t),
                                     140 + 80 * cos (13 * t + 0.4) + 14 * sin (31 * t) };
        speeds[i] = 55 + 30 * sin (9 * t + 1) + 12 * sin (23 * t);
        traffic[i] = 0.6 + 0.4 * sin (7 * t - 1.5);
    }

    cgrad_ramp_t *ramp = cgrad_ramp_parse ("turbo");
    cgrad_source_t *route = cgrad_source_create_polyline (points, N_POINTS, 0);
    cgrad_source_set_values (route, speeds, N_POINTS, 0, 100, ramp);
    cgrad_source_set_widths (route, traffic, N_POINTS);
    cgrad_source_set_outline (route, 2, &(cgrad_color_t){ 0.1, 0.1, 0.2, 1 });

    draw_streets (cr);
    cairo_set_line_width (cr, 22);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cgrad_stroke (cr, route);

    cgrad_source_destroy (route);
    cgrad_ramp_destroy (ramp);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/route.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 640, 280);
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
