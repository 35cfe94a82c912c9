/* One curve from pink to cyan: plain, shaded on one side, and as a tube. Usage: curve [FOLDER] */
#include <cgrad.h>
#include <stdio.h>

#define N_POINTS 7
#define TUBE_STOPS 32

static const cgrad_point_t points[N_POINTS] = {
    { 62, 360 },  { 68, 170 },  { 165, 75 }, { 250.5, 210.5 },
    { 336, 346 }, { 433, 251 }, { 439, 61 },
};

/* A natural cubic spline, whose curvature has no jumps. Each point's handle depends on those beside
 * it, and each pass over them at least halves the error. */
static void
add_curve (cairo_t *cr)
{
    cgrad_point_t handles[N_POINTS] = { 0 };
    for (int pass = 0; pass < 20; pass++) {
        for (int i = 0; i < N_POINTS; i++) {
            int a = i > 0 ? i - 1 : i, b = i + 1 < N_POINTS ? i + 1 : i;
            double weight = 2 * (b - a);
            handles[i] = (cgrad_point_t){ 0, 0 }; /* An end is its own missing neighbour. */
            handles[i].x = (points[b].x - points[a].x - handles[a].x - handles[b].x) / weight;
            handles[i].y = (points[b].y - points[a].y - handles[a].y - handles[b].y) / weight;
        }
    }

    cairo_move_to (cr, points[0].x, points[0].y);
    for (int i = 1; i < N_POINTS; i++)
        cairo_curve_to (cr, points[i - 1].x + handles[i - 1].x, points[i - 1].y + handles[i - 1].y,
                        points[i].x - handles[i].x, points[i].y - handles[i].y, points[i].x,
                        points[i].y);
}

/* The ramp across multiplies the one along, so its greys are brightnesses. */
static void
add_brightness (cgrad_ramp_t *ramp, double v, double brightness)
{
    cgrad_ramp_add_color_stop_rgb (ramp, v, brightness, brightness, brightness);
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    cairo_set_line_width (cr, 75);

    cgrad_ramp_t *rising = cgrad_ramp_create ();
    add_brightness (rising, 0, 0.5);
    add_brightness (rising, 1, 1);

    /* This many stops follow the parabola within a seventh of a level. */
    cgrad_ramp_t *tube = cgrad_ramp_create ();
    for (int i = 0; i <= TUBE_STOPS; i++) {
        double v = (double) i / TUBE_STOPS;
        add_brightness (tube, v, 1 - (2 * v - 1) * (2 * v - 1) / 2);
    }

    cgrad_ramp_t *along = cgrad_ramp_parse ("pink, cyan");
    const cgrad_ramp_t *across[] = { NULL, rising, tube };
    for (size_t i = 0; i < sizeof across / sizeof *across; i++) {
        cgrad_source_t *colors = cgrad_source_create_stroke (along, across[i]);
        add_curve (cr);
        cgrad_stroke (cr, colors);
        cgrad_source_destroy (colors);
        cairo_translate (cr, 500, 0);
    }

    cgrad_ramp_destroy (along);
    cgrad_ramp_destroy (tube);
    cgrad_ramp_destroy (rising);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/curve.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 1500, 420);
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
