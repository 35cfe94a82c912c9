/* Numbers to and from text. */
#pragma once

#include "library.h"

/* Returns an array of the doubles in `text`, parted by spaces, commas or semicolons, or NULL. An
 * empty field is NaN. With `columns`, every line that is not blank must have that many. */
GArray *cg_numbers_parse (const char *text, guint *columns, GError **error);

/* In the user's locale. A negative `decimals` gives six significant digits at most. */
char *cg_number_format (double value, int decimals);

/* Where `value` lies from `min`, at 0, to `max`, at 1. Nothing overflows on the way. */
static inline double
cg_fraction (double value, double min, double max)
{
    return (value / 2 - min / 2) / (max / 2 - min / 2);
}
