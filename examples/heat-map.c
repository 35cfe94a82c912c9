/* One coarse field as flat cells, interpolated, and as filled contours. Usage: heat-map [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define CELLS 24
#define N_CELLS ((size_t) CELLS * CELLS)
#define N_BANDS 12

#define PANEL 288
#define GAP 16
#define BAR 16

static double values[N_CELLS];

/* The potential round four charges. */
static void
measure_field (void)
{
    static const struct {
        double x, y, charge;
    } charges[] = {
        { 0.3, 0.3, 1.2 }, { 0.72, 0.4, -1.3 }, { 0.62, 0.8, 0.9 }, { 0.2, 0.72, -0.8 }
    };
    for (int row = 0; row < CELLS; row++)
        for (int column = 0; column < CELLS; column++)
            for (size_t i = 0; i < sizeof charges / sizeof *charges; i++) {
                double distance = hypot ((column + 0.5) / CELLS - charges[i].x,
                                         (row + 0.5) / CELLS - charges[i].y);
                values[row * CELLS + column] += charges[i].charge / hypot (1, 7 * distance);
            }
}

static void
draw_panel (cairo_t *cr, int place, const cgrad_ramp_t *ramp, cgrad_interpolation_t interpolation)
{
    cgrad_source_t *map =
        cgrad_source_create_grid (CELLS, CELLS, GAP + place * (PANEL + GAP), GAP, PANEL, PANEL);
    cgrad_source_set_values (map, values, N_CELLS, -1, 1, ramp);
    cgrad_source_set_interpolation (map, interpolation);
    cgrad_paint (cr, map);
    cgrad_source_destroy (map);
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);

    measure_field ();
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("RdBu_r");
    draw_panel (cr, 0, ramp, CGRAD_INTERPOLATION_NEAREST);
    draw_panel (cr, 1, ramp, CGRAD_INTERPOLATION_LINEAR);
    cgrad_ramp_set_bands (ramp, N_BANDS);
    draw_panel (cr, 2, ramp, CGRAD_INTERPOLATION_SMOOTH);

    cgrad_source_t *bar = cgrad_source_create_linear (0, GAP + PANEL, 0, GAP, ramp);
    cairo_rectangle (cr, GAP + 3 * (PANEL + GAP), GAP, BAR, PANEL);
    cgrad_fill (cr, bar);
    cgrad_source_destroy (bar);
    cgrad_ramp_destroy (ramp);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/heat-map.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (
        CAIRO_FORMAT_ARGB32, 3 * (PANEL + GAP) + BAR + 2 * GAP, PANEL + 2 * GAP);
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
