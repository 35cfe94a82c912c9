/* A scalar field on a mesh of triangles, through viridis. Usage: field [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

#define RINGS 40
#define SPOKES 160
#define N_POINTS ((RINGS + 1) * SPOKES)

static cgrad_point_t points[N_POINTS];
static double values[N_POINTS];
static unsigned indices[6 * RINGS * SPOKES];

/* The height of a round drumhead in one of its modes. The Bessel function is 0 at the rim. */
static double
height (double radius, double angle)
{
    const double third_zero = 13.0152;
    return jn (3, third_zero * radius) * cos (3 * angle);
}

static void
build_mesh (void)
{
    for (int i = 0; i < N_POINTS; i++) {
        int ring = i / SPOKES, spoke = i % SPOKES;
        double radius = (double) ring / RINGS, angle = 2 * M_PI * spoke / SPOKES;
        points[i] =
            (cgrad_point_t){ 250 + 210 * radius * sin (angle), 250 - 210 * radius * cos (angle) };
        values[i] = height (radius, angle);
    }

    /* Two triangles join each point to its neighbour and to the next ring. */
    for (unsigned i = 0; i < RINGS * SPOKES; i++) {
        unsigned next = i - i % SPOKES + (i + 1) % SPOKES;
        unsigned cell[] = { i, next, next + SPOKES, i, next + SPOKES, i + SPOKES };
        for (int j = 0; j < 6; j++)
            indices[6 * i + j] = cell[j];
    }
}

static void
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    build_mesh ();
    cgrad_ramp_t *viridis = cgrad_ramp_parse ("viridis");
    cgrad_source_t *field =
        cgrad_source_create_triangles (points, N_POINTS, indices, sizeof indices / sizeof *indices);
    cgrad_source_set_values (field, values, N_POINTS, -0.44, 0.44, viridis);
    cgrad_paint (cr, field);

    cgrad_source_destroy (field);
    cgrad_ramp_destroy (viridis);
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/field.png", argc > 1 ? argv[1] : ".");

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
