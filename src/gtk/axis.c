#include "axis.h"

#include "numbers.h"

#include <float.h>

/* A span below this share of its ends is rounding, and too fine to put ticks in. */
#define MIN_RELATIVE_SPAN 1e-14

/* Keeps a tick's step clear of the denormals. */
#define MIN_SPAN 1e-300

/* In steps. A tick that only rounding puts outside the range is kept. */
#define TICK_SLACK 1e-6

/* Ticks between these powers of ten are written without an exponent. */
#define MIN_PLAIN_EXPONENT (-5)
#define MAX_PLAIN_EXPONENT 6

static bool
is_flat (cg_axis_range_t range)
{
    return fabs (range.max - range.min) <= MAX (fabs (range.max) * MIN_RELATIVE_SPAN, MIN_SPAN);
}

static cg_axis_range_t
widen (cg_axis_range_t range, double below, double above)
{
    return (cg_axis_range_t){ fmax (range.min - below, -DBL_MAX),
                              fmin (range.max + above, DBL_MAX) };
}

/* How far to look on each side of a lone value. */
static double
room_round (double value)
{
    return fabs (value) > 10 * MIN_SPAN ? fabs (value) / 10 : 1;
}

cg_axis_range_t
cg_axis_range_choose (cg_axis_range_t data, cg_axis_range_t limits, double margin)
{
    bool has_min = isfinite (limits.min), has_max = isfinite (limits.max);
    cg_axis_range_t range = isnan (data.min) ? (cg_axis_range_t){ 0, 1 } : data;
    if (has_min && has_max)
        range = limits;
    else if (has_min)
        range = (cg_axis_range_t){ limits.min, MAX (range.max, limits.min) };
    else if (has_max)
        range = (cg_axis_range_t){ MIN (range.min, limits.max), limits.max };

    double room =
        is_flat (range) ? room_round (range.max) : (range.max / 2 - range.min / 2) * (2 * margin);
    range = widen (range, has_min ? 0 : room, has_max ? 0 : room);
    return is_flat (range) ? widen (range, room_round (range.max), room_round (range.max)) : range;
}

cg_ticks_t
cg_ticks_choose (cg_axis_range_t range, double parts, bool whole)
{
    double low = MIN (range.min, range.max), high = MAX (range.min, range.max);
    /* Steps grow by 2.5 at most, so three parts leave at least one tick. */
    double least = (high / 2 - low / 2) / (CLAMP (parts, 3, CG_MAX_TICKS - 2) / 2);
    if (whole && ceil (low) <= high)
        least = fmax (least, 1);
    int exponent = (int) floor (log10 (least));
    double lead = least / pow (10, exponent) * (1 - TICK_SLACK);
    double multiple = lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 1;
    exponent += lead > 5;
    double step = fmin (multiple * pow (10, exponent), 1e308);

    int top = (int) floor (log10 (MAX (fabs (low), fabs (high))));
    bool is_plain = exponent >= MIN_PLAIN_EXPONENT &&
                    (top <= MAX_PLAIN_EXPONENT || (exponent < top - 3 && top < DBL_DIG));

    cg_ticks_t ticks = { 0 };
    double first = ceil (low / step - TICK_SLACK), last = floor (high / step + TICK_SLACK);
    for (; ticks.n < CG_MAX_TICKS && first + ticks.n <= last; ticks.n++) {
        double value = (first + ticks.n) * step;
        ticks.fraction[ticks.n] = cg_fraction (value, range.min, range.max);
        char *text = ticks.text[ticks.n];
        if (is_plain)
            g_snprintf (text, sizeof ticks.text[0], "%.*f", MAX (-exponent, 0), value);
        else
            g_snprintf (text, sizeof ticks.text[0], "%.*g", MAX (top - exponent + 1, 1), value);
    }
    return ticks;
}
