#include "calendar.h"

#include "format.h"

/* In seconds. The month and the year are the mean ones. */
enum {
    MINUTE = 60,
    HOUR = 60 * MINUTE,
    DAY = 24 * HOUR,
    MONTH = 2629746,
    YEAR = 12 * MONTH
};

/* Some days within the years that GDateTime has. */
#define FIRST_SECOND (-62135e6)
#define LAST_SECOND 253402e6

/* In seconds. A double holds present times to a quarter of a microsecond. */
#define MIN_STEP 1e-5

/* In seconds. A shorter axis is read to the millisecond. */
#define MAX_FINE_SPAN 30

typedef struct {
    int unit, count;
} step_t;

static const step_t steps[] = {
    { 1, 1 },       { 1, 2 },       { 1, 5 },      { 1, 10 },     { 1, 15 },
    { 1, 30 },      { MINUTE, 1 },  { MINUTE, 2 }, { MINUTE, 5 }, { MINUTE, 10 },
    { MINUTE, 15 }, { MINUTE, 30 }, { HOUR, 1 },   { HOUR, 2 },   { HOUR, 3 },
    { HOUR, 6 },    { HOUR, 12 },   { DAY, 1 },    { DAY, 2 },    { DAY, 7 },
    { DAY, 14 },    { MONTH, 1 },   { MONTH, 2 },  { MONTH, 3 },  { MONTH, 6 },
};

static GDateTime *
date_at (double seconds)
{
    return g_date_time_new_from_unix_local ((gint64) floor (seconds));
}

static bool
is_midnight (GDateTime *date)
{
    return g_date_time_get_hour (date) == 0 && g_date_time_get_minute (date) == 0 &&
           g_date_time_get_second (date) == 0;
}

/* The time of day, with `decimals` places of a second. */
static char *
write_time (double seconds, int decimals)
{
    double whole = floor (seconds + pow (10, -decimals) / 2);
    g_autoptr (GDateTime) date = date_at (whole);
    g_autofree char *clock = g_date_time_format (date, "%H:%M:%S");
    g_autofree char *fraction = g_strdup_printf ("%.*f", decimals, fmax (seconds - whole, 0));
    return g_strconcat (clock, fraction + 1, NULL);
}

char *
cg_calendar_format (double seconds, double span)
{
    if (!(seconds > FIRST_SECOND && seconds < LAST_SECOND))
        return NULL;
    seconds = round (seconds * 1000) / 1000;
    g_autoptr (GDateTime) date = date_at (seconds);
    if (span > HOUR && g_date_time_get_second (date) == 0)
        return g_date_time_format (date, span > DAY && is_midnight (date) ? "%F" : "%F %H:%M");
    if (span > MAX_FINE_SPAN || seconds == floor (seconds))
        return g_date_time_format (date, "%F %T");
    g_autofree char *day = g_date_time_format (date, "%F");
    g_autofree char *time = write_time (seconds, 3);
    return g_strconcat (day, " ", time, NULL);
}

/* A tick that starts a day or a year names that instead. */
static void
add_tick (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale, GDateTime *date, int unit)
{
    bool starts_day = unit >= DAY || is_midnight (date);
    const char *format = !starts_day ? (unit == 1 ? "%H:%M:%S" : "%H:%M")
                         : unit >= DAY && g_date_time_get_day_of_year (date) == 1 ? "%Y"
                         : unit == MONTH                                          ? "%Ob"
                                                                                  : "%-d %b";
    double seconds = (double) g_date_time_to_unix (date);
    char *text = cg_format_custom (axis, seconds);
    cg_ticks_add (ticks, scale, seconds, text ? text : g_date_time_format (date, format));
}

static void
add_fractions (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale, cg_axis_range_t range,
               double step)
{
    double first = floor (range.min / step);
    for (int i = 0; (first + i - 1) * step <= range.max; i++) {
        double seconds = (first + i) * step;
        char *text = cg_format_custom (axis, seconds);
        cg_ticks_add (ticks, scale, seconds,
                      text ? text : write_time (seconds, (int) ceil (-log10 (step) - 1e-9)));
    }
}

/* Walks in steps of an hour at most, since the clocks may change between two ticks. */
static void
add_times (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale, cg_axis_range_t range,
           step_t step)
{
    int length = step.unit * step.count;
    gint64 stride = MIN (length, HOUR);
    for (gint64 seconds = (gint64) floor (range.min); (double) seconds <= range.max;) {
        g_autoptr (GDateTime) date = date_at ((double) seconds);
        int of_day = g_date_time_get_hour (date) * HOUR + g_date_time_get_minute (date) * MINUTE +
                     g_date_time_get_second (date);
        if (of_day % length == 0)
            add_tick (ticks, axis, scale, date, step.unit);
        seconds += stride - of_day % stride;
    }
}

static bool
is_round_day (const GDate *day, step_t step)
{
    int of_month = g_date_get_day (day) - 1;
    if (step.unit == YEAR)
        return g_date_get_year (day) % step.count == 0;
    if (step.unit == MONTH)
        return ((int) g_date_get_month (day) - 1) % step.count == 0;
    if (step.count == 7)
        return g_date_get_weekday (day) == G_DATE_MONDAY;
    /* Counting starts again each month, so a tick too close to the next 1st is left out. */
    return of_month % step.count == 0 &&
           of_month + step.count <=
               g_date_get_days_in_month (g_date_get_month (day), g_date_get_year (day));
}

static void
add_dates (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale, cg_axis_range_t range,
           step_t step)
{
    g_autoptr (GDateTime) first = date_at (range.min);
    g_autoptr (GDateTime) last = date_at (range.max);
    GDate day, end;
    g_date_clear (&day, 1);
    g_date_clear (&end, 1);
    g_date_set_dmy (&day, step.unit == DAY ? (GDateDay) g_date_time_get_day_of_month (first) : 1,
                    step.unit == YEAR ? 1 : g_date_time_get_month (first),
                    (GDateYear) g_date_time_get_year (first));
    g_date_set_dmy (&end, (GDateDay) g_date_time_get_day_of_month (last),
                    g_date_time_get_month (last), (GDateYear) g_date_time_get_year (last));
    void (*advance) (GDate *, guint) = step.unit == DAY     ? g_date_add_days
                                       : step.unit == MONTH ? g_date_add_months
                                                            : g_date_add_years;
    for (; g_date_compare (&day, &end) <= 0; advance (&day, 1)) {
        if (!is_round_day (&day, step))
            continue;
        g_autoptr (GDateTime) date = g_date_time_new_local (
            g_date_get_year (&day), (int) g_date_get_month (&day), g_date_get_day (&day), 0, 0, 0);
        if (date)
            add_tick (ticks, axis, scale, date, step.unit);
    }
}

bool
cg_calendar_add_ticks (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale, double least)
{
    cg_axis_range_t range = { fmin (scale.range.min, scale.range.max),
                              fmax (scale.range.min, scale.range.max) };
    if (range.min < FIRST_SECOND || range.max > LAST_SECOND || least < MIN_STEP)
        return false;
    if (least <= 0.5) {
        add_fractions (ticks, axis, scale, range, cg_ticks_round_step (least));
        return true;
    }

    /* The slack keeps the choice steady while a window of fixed length scrolls. */
    step_t step = { YEAR, (int) fmax (cg_ticks_round_step (least / YEAR), 1) };
    for (size_t i = G_N_ELEMENTS (steps);
         i-- > 0 && steps[i].unit * steps[i].count >= least * (1 - 1e-6);)
        step = steps[i];
    (step.unit < DAY ? add_times : add_dates) (ticks, axis, scale, range, step);
    return true;
}
