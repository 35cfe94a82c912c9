#include "support/random-path.h"

#include "support/random.h"

#include <cgrad.h>
#include <math.h>

static gboolean
one_in (GRand *rand, int n)
{
    return g_rand_int_range (rand, 0, n) == 0;
}

static cgrad_point_t
random_point (GRand *rand, double size)
{
    double margin = one_in (rand, 8) ? size / 2 : 0;
    double x = g_rand_double_range (rand, -margin, size + margin);
    double y = g_rand_double_range (rand, -margin, size + margin);
    /* Whole numbers put edges exactly between pixels. */
    return one_in (rand, 4) ? (cgrad_point_t){ round (x), round (y) } : (cgrad_point_t){ x, y };
}

static void
add_curve (cairo_t *cr, GRand *rand, cgrad_point_t from, cgrad_point_t to, double size)
{
    cgrad_point_t first = random_point (rand, size), second = random_point (rand, size);
    if (one_in (rand, 2)) {
        /* Handles on the diagonals of a parallelogram make a cusp, and longer ones a loop. */
        double reach = g_rand_boolean (rand) ? 1 : g_rand_double_range (rand, 0.8, 2);
        double dx = (first.x - from.x) / 2, dy = (first.y - from.y) / 2;
        first = (cgrad_point_t){ from.x + reach * (to.x - from.x) + dx,
                                 from.y + reach * (to.y - from.y) + dy };
        second = (cgrad_point_t){ to.x + reach * (from.x - to.x) + dx,
                                  to.y + reach * (from.y - to.y) + dy };
    } else if (one_in (rand, 4)) {
        first = from;
    }
    cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

static void
add_arc (cairo_t *cr, GRand *rand, cgrad_point_t center, double size)
{
    double radius = random_magnitude (rand, size / 100, size / 2);
    double start = g_rand_double_range (rand, -G_PI, G_PI);
    double turn = one_in (rand, 4) ? 2 * G_PI : g_rand_double_range (rand, 0, 2.5 * G_PI);
    if (g_rand_boolean (rand))
        cairo_arc (cr, center.x, center.y, radius, start, start + turn);
    else
        cairo_arc_negative (cr, center.x, center.y, radius, start, start - turn);
}

static void
add_track (cairo_t *cr, GRand *rand, cgrad_point_t at, double size)
{
    int n = g_rand_int_range (rand, 20, 150);
    double step = random_magnitude (rand, size / 1000, size / 100);
    double noise = step * random_magnitude (rand, 0.1, 4);
    double heading = atan2 (size / 2 - at.y, size / 2 - at.x);
    for (int i = 0; i < n; i++) {
        heading += g_rand_double_range (rand, -0.2, 0.2);
        at.x += step * cos (heading);
        at.y += step * sin (heading);
        double dx = g_rand_double_range (rand, -noise, noise);
        double dy = g_rand_double_range (rand, -noise, noise);
        cairo_line_to (cr, at.x + dx, at.y + dy);
    }
}

static void
add_piece (cairo_t *cr, GRand *rand, double size)
{
    cgrad_point_t from, to = random_point (rand, size);
    cairo_get_current_point (cr, &from.x, &from.y);
    switch (g_rand_int_range (rand, 0, 12)) {
    case 0:
    case 1:
    case 2:
        add_curve (cr, rand, from, to, size);
        break;
    case 3:
        add_arc (cr, rand, to, size);
        break;
    case 4:
        add_track (cr, rand, from, size);
        break;
    case 5: /* A repeated point. */
        cairo_rel_line_to (cr, 0, 0);
        break;
    case 6: /* Out and straight back. */
        cairo_line_to (cr, to.x, to.y);
        cairo_line_to (cr, from.x, from.y);
        break;
    case 7: /* Along the axes, for which cairo has a stroker of its own. */
        cairo_line_to (cr, to.x, from.y);
        cairo_line_to (cr, to.x, to.y);
        break;
    default:
        cairo_line_to (cr, to.x, to.y);
    }
}

static void
add_subpath (cairo_t *cr, GRand *rand, double size)
{
    cgrad_point_t start = random_point (rand, size), corner = random_point (rand, size);
    int choice = g_rand_int_range (rand, 0, 10);
    if (choice == 0) {
        cairo_rectangle (cr, start.x, start.y, corner.x - start.x, corner.y - start.y);
        return;
    }
    if (choice == 1) {
        cairo_new_sub_path (cr);
        add_arc (cr, rand, start, size);
    } else {
        cairo_move_to (cr, start.x, start.y);
    }
    for (int n = choice < 3 ? 0 : g_rand_int_range (rand, 1, 6); n > 0; n--)
        add_piece (cr, rand, size);
    if (one_in (rand, 3))
        cairo_close_path (cr);
}

void
add_random_path (cairo_t *cr, GRand *rand, double size)
{
    for (int n = g_rand_boolean (rand) ? 1 : g_rand_int_range (rand, 2, 5); n > 0; n--)
        add_subpath (cr, rand, size);
}

static void
set_random_dashes (cairo_t *cr, GRand *rand)
{
    double dashes[5];
    int n = g_rand_int_range (rand, 1, G_N_ELEMENTS (dashes) + 1);
    /* cairo refuses dashes that are all zero. */
    int solid = g_rand_int_range (rand, 0, n);
    for (int i = 0; i < n; i++)
        dashes[i] = i != solid && one_in (rand, 4) ? 0 : random_magnitude (rand, 1, 60);
    cairo_set_dash (cr, dashes, n, g_rand_boolean (rand) ? 0 : g_rand_double_range (rand, -99, 99));
}

void
set_random_pen (cairo_t *cr, GRand *rand)
{
    cairo_set_line_width (cr, random_magnitude (rand, 0.3, 60));
    cairo_set_line_cap (cr, g_rand_int_range (rand, 0, CAIRO_LINE_CAP_SQUARE + 1));
    cairo_set_line_join (cr, g_rand_int_range (rand, 0, CAIRO_LINE_JOIN_BEVEL + 1));
    cairo_set_miter_limit (cr, g_rand_boolean (rand) ? 10 : random_magnitude (rand, 1, 100));
    if (one_in (rand, 4))
        set_random_dashes (cr, rand);
    else
        cairo_set_dash (cr, NULL, 0, 0);
}
