/* Translucent shapes stamped one after another on a canvas that keeps them. Usage: stamps [FOLDER]
 */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define WIDTH 800
#define HEIGHT 500
#define STAMPS 260
#define SHAPES 5

/* Steps of these sizes cover a rectangle evenly and never repeat. They are the powers of 1 over the
 * plastic number. */
#define STEP_X 0.7548776662
#define STEP_Y 0.5698402910

static void
set_heart (cgrad_source_t *marker, cairo_t *cr)
{
    /* cairo keeps a path to 1/256 of a pixel, so a tiny one is built magnified. */
    cairo_save (cr);
    cairo_scale (cr, 1000, 1000);
    cairo_move_to (cr, 0, 0.45);
    cairo_curve_to (cr, -0.95, -0.15, -0.25, -0.7, 0, -0.2);
    cairo_curve_to (cr, 0.25, -0.7, 0.95, -0.15, 0, 0.45);
    cairo_path_t *path = cairo_copy_path (cr);
    cairo_new_path (cr);
    cairo_restore (cr);

    cgrad_source_set_marker_path (marker, path, CAIRO_FILL_RULE_WINDING);
    cairo_path_destroy (path);
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    static const cgrad_marker_t shapes[SHAPES] = { CGRAD_MARKER_CIRCLE, CGRAD_MARKER_CIRCLE,
                                                   CGRAD_MARKER_SQUARE, CGRAD_MARKER_TRIANGLE,
                                                   CGRAD_MARKER_STAR };
    cgrad_source_t *stamps[SHAPES];
    for (int i = 0; i < SHAPES; i++)
        stamps[i] = cgrad_source_create_markers (&(cgrad_point_t){ 0, 0 }, 1, shapes[i], 1);
    set_heart (stamps[0], cr);

    /* Nothing is drawn twice: the surface keeps each stamp, so a new one costs only its own area.
     */
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklch, #35e8c8, #4f7cff, #e94fc4, #ffc24a");
    for (int i = 1; i <= STAMPS; i++) {
        double u = fmod (i * STEP_X, 1), v = fmod (i * STEP_Y, 1), age = 1 - (double) i / STAMPS;
        double size = 22 + 70 * age * age;
        cgrad_point_t place = { 50 + (WIDTH - 100) * u, 50 + (HEIGHT - 100) * v };
        cgrad_color_t color = cgrad_ramp_sample (ramp, 0.8 * u + 0.2 * v + 0.12 * sin (i));
        color.alpha = 0.65 - 0.4 * age;

        cgrad_source_t *stamp = stamps[i % SHAPES];
        cgrad_source_set_points (stamp, &place, 1);
        cgrad_source_set_sizes (stamp, &size, 1);
        cgrad_source_set_colors (stamp, &color, 1);
        if (cgrad_paint (cr, stamp) != CGRAD_STATUS_SUCCESS)
            break;
    }

    cgrad_ramp_destroy (ramp);
    for (int i = 0; i < SHAPES; i++)
        cgrad_source_destroy (stamps[i]);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/stamps.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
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
