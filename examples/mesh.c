/* An animated background: a smooth mesh whose inner points drift. Usage: mesh [FOLDER [FRAMES]]
 *
 * It writes mesh.png, and with FRAMES, one loop of the animation as mesh-000.png and so on. */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define WIDTH 960
#define HEIGHT 400
#define COLUMNS 4
#define ROWS 3
#define N_POINTS ((size_t) COLUMNS * ROWS)

/* As a share of the distance between points. */
#define DRIFT 0.35

static const cgrad_color_t colors[N_POINTS] = {
    { 0.10, 0.08, 0.35, 1 }, { 0.35, 0.15, 0.65, 1 }, { 0.85, 0.25, 0.55, 1 },
    { 1.00, 0.60, 0.35, 1 }, { 0.10, 0.35, 0.70, 1 }, { 0.98, 0.45, 0.50, 1 },
    { 1.00, 0.85, 0.50, 1 }, { 0.90, 0.30, 0.40, 1 }, { 0.20, 0.80, 0.80, 1 },
    { 0.15, 0.40, 0.80, 1 }, { 0.45, 0.20, 0.70, 1 }, { 0.15, 0.08, 0.35, 1 },
};

/* `time` runs from 0 to 1 in a loop. Points on the frame only slide along it. */
static void
place_points (cgrad_point_t points[N_POINTS], double time)
{
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            double angle = 2 * M_PI * time + 0.9 * row + 1.3 * column;
            double x = column + (column % (COLUMNS - 1) ? DRIFT * cos (angle) : 0);
            double y = row + (row % (ROWS - 1) ? DRIFT * sin (angle + column) : 0);
            points[row * COLUMNS + column] =
                (cgrad_point_t){ x * WIDTH / (COLUMNS - 1), y * HEIGHT / (ROWS - 1) };
        }
}

/* Returns whether it was written. */
static int
write_frame (cairo_t *cr, cgrad_source_t *mesh, double time, const char *path)
{
    cgrad_point_t points[N_POINTS];
    place_points (points, time);
    cgrad_source_set_points (mesh, points, N_POINTS);

    if (cgrad_paint (cr, mesh) != CGRAD_STATUS_SUCCESS)
        fprintf (stderr, "%s\n", cgrad_get_last_message (cr));
    else if (cairo_surface_write_to_png (cairo_get_target (cr), path) != CAIRO_STATUS_SUCCESS)
        perror (path);
    else
        return 1;
    return 0;
}

int
main (int argc, char **argv)
{
    const char *folder = argc > 1 ? argv[1] : ".";
    const long n_frames = argc > 2 ? strtol (argv[2], NULL, 10) : 0;

    cgrad_point_t points[N_POINTS];
    place_points (points, 0);
    cgrad_source_t *mesh = cgrad_source_create_mesh (points, COLUMNS, ROWS);
    cgrad_source_set_colors (mesh, colors, N_POINTS);
    cgrad_source_set_interpolation (mesh, CGRAD_INTERPOLATION_SMOOTH);
    cgrad_source_set_color_space (mesh, CGRAD_COLOR_SPACE_OKLAB);

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create (surface);
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/mesh.png", folder);
    int is_written = write_frame (cr, mesh, 0, path);
    for (long frame = 0; frame < n_frames && is_written; frame++) {
        snprintf (path, sizeof path, "%s/mesh-%03ld.png", folder, frame);
        is_written = write_frame (cr, mesh, (double) frame / (double) n_frames, path);
    }

    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    cgrad_source_destroy (mesh);
    return !is_written;
}
