/* Seconds since 1970 as local dates and times. */
#pragma once

#include "ticks.h"

/* Adds ticks on the clock's or the calendar's round numbers, about `least` seconds apart or more.
 * Returns false if the scale is beyond the years 1 to 9999, or finer than a clock reads. */
bool cg_calendar_add_ticks (cg_ticks_t *ticks, const cg_axis_t *axis, cg_scale_t scale,
                            double least);

/* The date and time, for an axis that spans `span` seconds. A long one leaves out what is zero at
 * the end. NULL beyond those years. */
char *cg_calendar_format (double seconds, double span);
