/* A draw function, a paintable and a widget give each pixel of the screen the geometry's colour. */
#include "probe.h"
#include "screen.h"

#include <math.h>

/* cgrad's own bound. GTK must add nothing to it. */
#define TOLERANCE 1.0

/* In the screen's pixels. A hard stop is antialiased over one, so those beside the diagonal, whose
 * centres are 0.707 from it, are pure. */
#define EDGE_REACH 0.7

/* In units: a band that lies within the gauge's arc. In turns: the reach of its caps. */
#define INNER_RADIUS 64
#define OUTER_RADIUS 84
#define CAP_REACH 0.06

/* How far `seen` is from the ramp at `t`, in levels. */
static double
measure_error (rgb_t seen, double t)
{
    gboolean before = t < PROBE_HARD_STOP;
    double mix =
        255 * (before ? t / PROBE_HARD_STOP : (t - PROBE_HARD_STOP) / (1 - PROBE_HARD_STOP));
    double red = before ? 255 - mix : mix, green = before ? mix : 0, blue = before ? 0 : 255 - mix;
    return fmax (fabs (seen.red - red), fmax (fabs (seen.green - green), fabs (seen.blue - blue)));
}

static char *
judge_cell (const shot_t *shot, int cell)
{
    int side = PROBE_SIDE * shot->scale;
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double dx = x + 0.5 - side / 2.0, dy = y + 0.5 - side / 2.0;
            double t = 0.5 + atan2 (-dx, dy) / (2 * G_PI), radius = hypot (dx, dy) / shot->scale;
            gboolean on_arc = radius > INNER_RADIUS && radius < OUTER_RADIUS && t > CAP_REACH &&
                              t < 1 - CAP_REACH;
            gboolean on_edge = dx > -1 && dy > -1 && fabs (dx - dy) / G_SQRT2 < EDGE_REACH;
            if (on_edge || (cell == PROBE_GAUGE && !on_arc))
                continue;

            rgb_t seen = shot->pixels[y * shot->width + cell * side + x];
            double error = measure_error (seen, t);
            if (error > TOLERANCE)
                return g_strdup_printf ("cell %d: (%d, %d) is (%d, %d, %d), %.1f levels off", cell,
                                        x, y, seen.red, seen.green, seen.blue, error);
        }
    }
    return NULL;
}

static char *
judge (const shot_t *shot)
{
    int side = PROBE_SIDE * shot->scale;
    if (shot->width != PROBE_CELLS * side || shot->height != side)
        return g_strdup_printf ("the window is %d by %d", shot->width, shot->height);

    char *fault = NULL;
    for (int cell = 0; !fault && cell < PROBE_CELLS; cell++)
        fault = judge_cell (shot, cell);
    return fault;
}

static void
test_sharp (const void *data)
{
    const setup_t *setup = data;
    g_autoptr (GSubprocess) probe = start_program (setup, "tests/gtk/windows/probe", NULL);
    await_picture (probe, setup, judge);

    /* GTK changes to another renderer if the one asked for fails. */
    g_autofree char *report = close_program (probe);
    g_autofree char *expected = g_strdup_printf ("%s %d gpu", setup->renderer_type, setup->scale);
    g_assert_cmpstr (report, ==, expected);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_setup ("/sharp", test_sharp);
    return g_test_run ();
}
