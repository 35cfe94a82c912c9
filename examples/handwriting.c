/* A pen that presses harder on its way down. Usage: handwriting [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

/* The word passes through these. */
static const cgrad_point_t knots[] = {
    { 30, 200 },  { 85, 160 },  { 135, 85 },  { 135, 35 },  { 108, 60 },  { 97, 140 },
    { 92, 205 },  { 108, 155 }, { 142, 132 }, { 155, 160 }, { 162, 202 }, { 205, 195 },
    { 250, 162 }, { 248, 130 }, { 220, 150 }, { 228, 198 }, { 280, 195 }, { 332, 120 },
    { 345, 45 },  { 318, 50 },  { 302, 140 }, { 322, 204 }, { 375, 180 }, { 422, 105 },
    { 430, 42 },  { 403, 54 },  { 390, 145 }, { 412, 204 }, { 455, 185 }, { 480, 142 },
    { 515, 130 }, { 533, 165 }, { 510, 204 }, { 478, 190 }, { 484, 146 }, { 520, 136 },
    { 565, 146 }, { 610, 122 },
};

#define N_KNOTS ((int) (sizeof knots / sizeof *knots))
#define STEPS 24
#define N_POINTS ((N_KNOTS - 1) * STEPS + 1)

/* On the Catmull-Rom spline through the knots. */
static cgrad_point_t
point_at (int step)
{
    double t = (double) (step % STEPS) / STEPS;
    const double weights[] = { t * (-1 + t * (2 - t)), 2 + t * t * (3 * t - 5),
                               t * (1 + t * (4 - 3 * t)), t * t * (t - 1) };
    cgrad_point_t point = { 0, 0 };
    for (int i = 0; i < 4; i++) {
        int knot = step / STEPS + i - 1;
        knot = knot < 0 ? 0 : knot < N_KNOTS ? knot : N_KNOTS - 1;
        point.x += weights[i] * knots[knot].x / 2;
        point.y += weights[i] * knots[knot].y / 2;
    }
    return point;
}

static void
draw (cairo_t *cr)
{
    cgrad_point_t points[N_POINTS];
    double pressures[N_POINTS], pressure = 0;
    for (int i = 0; i < N_POINTS; i++) {
        points[i] = point_at (i);
        double descent = i > 0 ? points[i].y - points[i - 1].y : 0;
        pressure += (0.25 + 0.3 * fmin (fmax (descent, 0), 2.5) - pressure) / 6;
        pressures[i] = pressure * fmin (1, fmin (i, N_POINTS - 1 - i) / (1.5 * STEPS));
    }

    cgrad_ramp_t *ink = cgrad_ramp_parse ("in oklch, #1b3a9c, #8a1f8f, #d23c50");
    cgrad_source_t *word = cgrad_source_create_polyline (points, N_POINTS, 0);
    cgrad_source_set_along_ramp (word, ink);
    cgrad_source_set_widths (word, pressures, N_POINTS);

    cairo_set_source_rgb (cr, 0.99, 0.97, 0.93);
    cairo_paint (cr);
    cairo_set_line_width (cr, 16);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cgrad_stroke (cr, word);

    cgrad_source_destroy (word);
    cgrad_ramp_destroy (ink);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/handwriting.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 640, 240);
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
