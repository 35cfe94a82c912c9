/* A translucent track over a grid, coloured by the speed at each point. Usage: track [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define N_POINTS 900

/* A made-up ride, sampled at equal times from 0 to 1. */
static cgrad_point_t
position (double time)
{
    return (cgrad_point_t){ 110 + 790 * time + 95 * sin (25 * time) + 6 * sin (83 * time),
                            250 + 115 * cos (25 * time) + 75 * sin (9 * time + 3) };
}

static void
draw_grid (cairo_t *cr)
{
    for (int x = 50; x < 1000; x += 50)
        cairo_rectangle (cr, x - 1, 25, 2, 450);
    for (int y = 50; y < 500; y += 50)
        cairo_rectangle (cr, 25, y - 1, 950, 2);
    cairo_set_source_rgb (cr, 0.2, 0.22, 0.3);
    cairo_fill (cr);
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    draw_grid (cr);

    cgrad_point_t points[N_POINTS];
    double speeds[N_POINTS];
    for (int i = 0; i < N_POINTS; i++) {
        points[i] = position ((double) i / N_POINTS);
        cgrad_point_t next = position ((i + 1.0) / N_POINTS);
        speeds[i] = hypot (next.x - points[i].x, next.y - points[i].y);
    }

    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklab, #4f7cffb0, #35e6c8b0, #ffc24ab0, #ff4d6db0");
    cgrad_source_t *track = cgrad_source_create_polyline (points, N_POINTS, 0);
    cgrad_source_set_values (track, speeds, N_POINTS, 1.5, 4.5, ramp);

    /* Where the ride crosses itself both passes show. Its bends do not darken. */
    cgrad_source_set_blend_crossings (track, 1);
    cairo_set_line_width (cr, 24);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cgrad_stroke (cr, track);

    cgrad_source_destroy (track);
    cgrad_ramp_destroy (ramp);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/track.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1000, 500);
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
