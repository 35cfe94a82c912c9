#include "ticks.h"

#include "calendar.h"
#include "format.h"

/* In steps. A tick that only rounding puts outside the range is kept. */
#define SLACK 1e-6

/* Steps grow by 2.5 at most, so three parts leave at least one tick. */
#define MIN_PARTS 3

/* In powers of ten: the least distance between the ticks 1, 2 and 5. */
#define LOG_OF_TWO 0.30103

double
cg_ticks_round_step (double least)
{
    double power = pow (10, floor (log10 (least))), lead = least / power * (1 - SLACK);
    return fmin ((lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10) * power, 1e308);
}

static cg_axis_range_t
ascending (cg_axis_range_t range)
{
    return (cg_axis_range_t){ fmin (range.min, range.max), fmax (range.min, range.max) };
}

static double
least_step (cg_axis_range_t range, double parts)
{
    return fabs (range.max / 2 - range.min / 2) / (CLAMP (parts, MIN_PARTS, CG_MAX_TICKS - 2) / 2);
}

static double
choose_step (const cg_axis_t *axis, cg_axis_range_t range, bool is_whole, double parts)
{
    double least = least_step (range, parts);
    if (is_whole && ceil (range.min) <= range.max)
        least = fmax (least, 1);
    if (axis->format == CGRAD_GTK_FORMAT_BINARY_BYTES && least > 1)
        return exp2 (fmin (ceil (log2 (least) - SLACK), DBL_MAX_EXP - 1));
    return cg_ticks_round_step (least);
}

void
cg_ticks_add (cg_ticks_t *ticks, cg_scale_t scale, double value, char *text)
{
    /* On a very short scale, rounding moves a tick at either end by a visible share. */
    double fraction = cg_scale_fraction (scale, value);
    if (ticks->n < CG_MAX_TICKS && fraction >= -1e-4 && fraction <= 1 + 1e-4) {
        ticks->fraction[ticks->n] = CLAMP (fraction, 0, 1);
        ticks->text[ticks->n++] = text;
    } else {
        g_free (text);
    }
}

static void
add_multiples (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale, cg_axis_range_t range,
               double step)
{
    double first = ceil (range.min / step - SLACK), last = floor (range.max / step + SLACK);
    double largest = fmax (fabs (range.min), fabs (range.max));
    for (int i = 0; i < CG_MAX_TICKS && first + i <= last; i++) {
        double value = (first + i) * step;
        cg_ticks_add (ticks, scale, value, cg_format_tick (axis, value, step, largest));
    }
}

/* Powers of ten, with their doubles and fives if there is room. */
static void
add_powers (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale, double parts)
{
    static const double leads[] = { 1, 2, 5 };
    cg_axis_range_t range = ascending (scale.range);
    double least = least_step (range, parts);
    /* Prefixes change at every third power. */
    double stride = least <= 1 ? 1 : least > 2 && least <= 3 ? 3 : cg_ticks_round_step (least);
    size_t n_leads = least <= LOG_OF_TWO || range.max - range.min < 2 ? G_N_ELEMENTS (leads) : 1;
    for (int i = (int) floor (range.min / stride); i * stride <= range.max + SLACK; i++) {
        for (size_t k = 0; k < n_leads; k++) {
            double value = leads[k] * pow (10, i * stride);
            if (value >= DBL_MIN && isfinite (value))
                cg_ticks_add (ticks, scale, value, cg_format_tick (axis, value, value, value));
        }
    }
}

cg_ticks_t
cg_ticks_choose (const cg_axis_t *axis, cg_scale_t scale, double parts)
{
    cg_ticks_t ticks = { 0 };
    cg_axis_range_t range = ascending (scale.range);
    if (axis->n_categories > 0) {
        double step = ceil (least_step (range, parts) - SLACK);
        range = (cg_axis_range_t){ fmax (range.min, 0),
                                   fmin (range.max, (double) axis->n_categories - 1) };
        add_multiples (&ticks, axis, scale, range, fmax (step, 1));
    } else if (scale.is_log && range.max - range.min >= 1) {
        add_powers (&ticks, axis, scale, parts);
    } else if (scale.is_log) {
        /* Within one power of ten, even steps serve. They are closest together at the top. */
        range = (cg_axis_range_t){ pow (10, range.min), fmin (pow (10, range.max), DBL_MAX) };
        double crowding = (1 - range.min / range.max) / log (range.max / range.min);
        if (!cg_axis_range_is_flat (range) && range.min > 0)
            add_multiples (&ticks, axis, scale, range,
                           choose_step (axis, range, scale.is_whole, parts * crowding));
    } else if (axis->scale != CGRAD_GTK_SCALE_TIME ||
               !cg_calendar_add_ticks (&ticks, axis, scale, least_step (range, parts))) {
        add_multiples (&ticks, axis, scale, range,
                       choose_step (axis, range, scale.is_whole, parts));
    }
    return ticks;
}

void
cg_ticks_round_out (const cg_axis_t *axis, cg_scale_t *scale, cg_axis_range_t limits, double parts)
{
    /* The wider range may need a longer step, which it is then rounded to. */
    const cg_axis_range_t given = scale->range;
    for (int pass = 0; pass < 3 && given.min < given.max; pass++) {
        double step = choose_step (axis, scale->range, scale->is_whole, parts);
        double min = floor (given.min / step + SLACK) * step,
               max = ceil (given.max / step - SLACK) * step;
        scale->range.min = isfinite (limits.min) || isinf (min) ? given.min : fmin (min, given.min);
        scale->range.max = isfinite (limits.max) || isinf (max) ? given.max : fmax (max, given.max);
        if (choose_step (axis, scale->range, scale->is_whole, parts) == step)
            break;
    }
}

double
cg_ticks_measure (const cg_ticks_t *ticks, const cg_chart_frame_t *frame, cg_text_style_t style)
{
    double widest = 0;
    for (int i = 0; i < ticks->n; i++)
        widest = fmax (widest, cg_frame_measure_text (frame, ticks->text[i], style));
    return widest;
}

void
cg_ticks_clear (cg_ticks_t *ticks)
{
    for (; ticks->n > 0; ticks->n--)
        g_free (ticks->text[ticks->n - 1]);
}
