/* Numbers as text, and as places in a range. */
#pragma once

#include "library.h"

/* In the user's locale. A negative `decimals` gives six significant digits at most. */
char *cg_number_format (double value, int decimals);

/* Where `value` lies from `min`, at 0, to `max`, at 1. Nothing overflows on the way. */
static inline double
cg_fraction (double value, double min, double max)
{
    return (value / 2 - min / 2) / (max / 2 - min / 2);
}
