/* Halves a ramp until cairo's straight mix of each piece's ends matches it. */
#include "cli/stops.h"

#include <math.h>

/* A quarter of a level. */
#define TOLERANCE (0.25 / 255)

/* Probes lie at most this far apart, and at least MIN_PROBES on a piece. */
#define PROBE_SPACING (1.0 / 4096)
#define MIN_PROBES 4

/* A hard stop ends the halving here, far below cairo's own step of 1/65536. */
#define MIN_WIDTH 1e-9

/* cairo's time to add stops grows with the square of their number. */
#define MAX_STOPS 20000

static bool
is_near (double from, double to, double share, double alpha, double wanted)
{
    return fabs ((from + share * (to - from)) * alpha - wanted) <= TOLERANCE;
}

static bool
is_straight (const cgrad_ramp_t *ramp, double start, double end)
{
    cgrad_color_t a = cgrad_ramp_sample (ramp, start), b = cgrad_ramp_sample (ramp, end);
    int n = MAX (MIN_PROBES, (int) ((end - start) / PROBE_SPACING));
    for (int i = 1; i < n; i++) {
        double share = (double) i / n, alpha = a.alpha + share * (b.alpha - a.alpha);
        cgrad_color_t c = cgrad_ramp_sample (ramp, start + share * (end - start));
        if (!is_near (a.red, b.red, share, alpha, c.red * c.alpha) ||
            !is_near (a.green, b.green, share, alpha, c.green * c.alpha) ||
            !is_near (a.blue, b.blue, share, alpha, c.blue * c.alpha) ||
            !is_near (a.alpha, b.alpha, share, 1, c.alpha))
            return false;
    }
    return true;
}

/* cairo clamps the offset, so one outside 0..1 gives the colour of the padding. */
static bool
add_stop (cairo_pattern_t *gradient, const cgrad_ramp_t *ramp, double t)
{
    cgrad_color_t color = cgrad_ramp_sample (ramp, t);
    cairo_pattern_add_color_stop_rgba (gradient, t, color.red, color.green, color.blue,
                                       color.alpha);
    int n = 0;
    cairo_pattern_get_color_stop_count (gradient, &n);
    return n <= MAX_STOPS;
}

/* `last_stop` is where the piece before this one starts. The two are joined if they are in line:
 * pixman draws specks in the slivers that halving leaves beside a hard stop. */
static bool
add_piece (cairo_pattern_t *gradient, const cgrad_ramp_t *ramp, double *last_stop, double start,
           double end)
{
    if (end - start >= MIN_WIDTH && !is_straight (ramp, start, end)) {
        double middle = (start + end) / 2;
        return add_piece (gradient, ramp, last_stop, start, middle) &&
               add_piece (gradient, ramp, last_stop, middle, end);
    }
    if (start == *last_stop || is_straight (ramp, *last_stop, end))
        return true;
    *last_stop = start;
    return add_stop (gradient, ramp, start);
}

bool
cg_stops_add (cairo_pattern_t *gradient, const cgrad_ramp_t *ramp, GError **error)
{
    double last_stop = 0;
    return (add_stop (gradient, ramp, -1) && add_stop (gradient, ramp, 0) &&
            add_piece (gradient, ramp, &last_stop, 0, 1) && add_stop (gradient, ramp, 1)) ||
           cg_fail (error, CG_FAILURE_USAGE, "--ramp: cairo would need more than %d stops for it",
                    MAX_STOPS);
}
