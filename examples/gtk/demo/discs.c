/* Thousands of discs that fly, fall and bounce, as one source whose points move. */
#include "demo.h"

#include <math.h>

#define N_DISCS 6000

/* In scene units and seconds. */
#define GRAVITY 260.0
#define TOP_SPEED 330.0
/* How far into its flight the first burst is, so that it makes a picture while paused. */
#define HEAD_START 0.7

static cgrad_point_t places[N_DISCS], speeds[N_DISCS];
static double sizes[N_DISCS], headings[N_DISCS];
static cgrad_source_t *discs;

/* They leave one point in a sunflower's pattern. */
static void
burst (cgrad_point_t origin, G_GNUC_UNUSED gboolean first)
{
    for (int i = 0; i < N_DISCS; i++) {
        double speed = TOP_SPEED * sqrt ((i + 0.5) / N_DISCS);
        places[i] = origin;
        speeds[i] = (cgrad_point_t){ speed * cos (headings[i]), speed * sin (headings[i]) - 100 };
    }
    cgrad_source_set_points (discs, places, N_DISCS);
}

/* One step along one axis, between walls at 0 and `side`. */
static void
move (double *place, double *speed, double seconds, double radius, double side)
{
    *place += *speed * seconds;
    double inside = CLAMP (*place, radius, side - radius);
    if (inside != *place) {
        *place = 2 * inside - *place;
        *speed = copysign (*speed, side / 2 - inside);
    }
}

static void
advance (double seconds)
{
    for (int i = 0; i < N_DISCS; i++) {
        /* Half of the pull before the move and half after follows the parabola exactly. */
        speeds[i].y += GRAVITY * seconds / 2;
        move (&places[i].x, &speeds[i].x, seconds, sizes[i] / 2, SCENE_WIDTH);
        move (&places[i].y, &speeds[i].y, seconds, sizes[i] / 2, SCENE_HEIGHT);
        speeds[i].y += GRAVITY * seconds / 2;
    }
    cgrad_source_set_points (discs, places, N_DISCS);
}

static gboolean
draw (cairo_t *cr, GError **error)
{
    paint_backdrop (cr);
    return check_drawn (cr, cgrad_paint (cr, discs), error);
}

static GtkWidget *
create (GtkBox *bar)
{
    const double golden_turn = (3 - sqrt (5)) / 2;
    for (int i = 0; i < N_DISCS; i++) {
        headings[i] = 2 * G_PI * fmod (i * golden_turn, 1);
        sizes[i] = 3 + 6 * pow (fmod (i * G_SQRT2, 1), 3);
    }

    cgrad_ramp_t *hues =
        cgrad_ramp_parse ("in oklch longer hue, oklch(75% 0.16 0 / 85%), oklch(75% 0.16 0 / 85%)");
    discs = cgrad_source_create_markers (places, N_DISCS, CGRAD_MARKER_CIRCLE, 1);
    cgrad_source_set_sizes (discs, sizes, N_DISCS);
    cgrad_source_set_values (discs, headings, N_DISCS, 0, 2 * G_PI, hues);
    cgrad_ramp_destroy (hues);
    burst ((cgrad_point_t){ SCENE_WIDTH / 2.0, SCENE_HEIGHT / 2.0 }, TRUE);
    advance (HEAD_START);

    static scene_t scene = { draw, NULL, burst };
    GtkWidget *canvas = create_canvas (&scene);
    add_player (bar, canvas, advance);
    return canvas;
}

const page_t discs_page = { "discs", "Discs", "Click to set them off again.", create, draw };
