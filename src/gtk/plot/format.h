/* An axis's numbers as text, in the user's locale. */
#pragma once

#include "axis.h"

/* The text that the user's function or categories give `value`, or NULL. */
char *cg_format_custom (const cg_axis_t *axis, double value);

/* For one of the ticks that are `step` apart and reach `largest`, which are all written alike. */
char *cg_format_tick (const cg_axis_t *axis, double value, double step, double largest);

/* For a tooltip or a screen reader. A time is as exact as suits an axis of that `span`. */
char *cg_format_reading (const cg_axis_t *axis, double value, double span);
