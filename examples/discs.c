/* Thousands of coloured discs that fly, fall and bounce. It saves the last frame, or with FRAMES
 * that many, numbered, at 60 a second. Usage: discs [FOLDER [FRAMES]] */
#include <cgrad.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define WIDTH 800
#define HEIGHT 500
#define N_DISCS 6000
#define DEFAULT_FRAMES 80

/* In pixels and frames. */
#define GRAVITY 0.12

static cgrad_point_t places[N_DISCS], speeds[N_DISCS];
static double sizes[N_DISCS], headings[N_DISCS];

/* They burst from one point in a sunflower's pattern, coloured by the way that they set off. */
static cgrad_source_t *
create_discs (void)
{
    const double golden_turn = (3 - sqrt (5)) / 2;
    for (int i = 0; i < N_DISCS; i++) {
        double speed = 6.5 * sqrt ((i + 0.5) / N_DISCS);
        headings[i] = 2 * M_PI * fmod (i * golden_turn, 1);
        places[i] = (cgrad_point_t){ WIDTH / 2.0, HEIGHT / 2.0 };
        speeds[i] =
            (cgrad_point_t){ speed * cos (headings[i]), 0.6 * speed * sin (headings[i]) - 3.5 };
        sizes[i] = 3 + 6 * pow (fmod (i * M_SQRT2, 1), 3);
    }

    cgrad_ramp_t *hues =
        cgrad_ramp_parse ("in oklch longer hue, oklch(75% 0.16 0 / 85%), oklch(75% 0.16 0 / 85%)");
    cgrad_source_t *discs = cgrad_source_create_markers (places, N_DISCS, CGRAD_MARKER_CIRCLE, 1);
    cgrad_source_set_sizes (discs, sizes, N_DISCS);
    cgrad_source_set_values (discs, headings, N_DISCS, 0, 2 * M_PI, hues);
    cgrad_ramp_destroy (hues);
    return discs;
}

/* One step along one axis, between walls at 0 and `side`. */
static void
move (double *place, double *speed, double radius, double side)
{
    *place += *speed;
    double inside = fmin (fmax (*place, radius), side - radius);
    if (inside != *place) {
        *place = 2 * inside - *place;
        *speed = -*speed;
    }
}

static bool
draw_frame (cairo_t *cr, cgrad_source_t *discs)
{
    for (int i = 0; i < N_DISCS; i++) {
        speeds[i].y += GRAVITY;
        move (&places[i].x, &speeds[i].x, sizes[i] / 2, WIDTH);
        move (&places[i].y, &speeds[i].y, sizes[i] / 2, HEIGHT);
    }
    cgrad_source_set_points (discs, places, N_DISCS);

    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
    if (cgrad_paint (cr, discs) == CGRAD_STATUS_SUCCESS)
        return true;
    fprintf (stderr, "%s\n", cgrad_get_last_message (cr));
    return false;
}

static bool
save (cairo_surface_t *surface, const char *path)
{
    if (cairo_surface_write_to_png (surface, path) == CAIRO_STATUS_SUCCESS)
        return true;
    perror (path);
    return false;
}

int
main (int argc, char **argv)
{
    const char *folder = argc > 1 ? argv[1] : ".";
    bool numbered = argc > 2;
    long n_frames = numbered ? strtol (argv[2], NULL, 10) : DEFAULT_FRAMES;
    if (n_frames < 1) {
        fputs ("Usage: discs [FOLDER [FRAMES]]\n", stderr);
        return 2;
    }

    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create (surface);
    cgrad_source_t *discs = create_discs ();

    char path[FILENAME_MAX];
    bool done = true;
    for (long frame = 0; done && frame < n_frames; frame++) {
        snprintf (path, sizeof path, "%s/discs-%04ld.png", folder, frame);
        done = draw_frame (cr, discs) && (!numbered || save (surface, path));
    }
    snprintf (path, sizeof path, "%s/discs.png", folder);
    done = done && save (surface, path);

    cgrad_source_destroy (discs);
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return !done;
}
