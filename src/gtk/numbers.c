#include "numbers.h"

/* Numbers from here up are too long to read without an exponent. */
#define MIN_EXPONENTIAL 1e12

char *
cg_number_format (double value, int decimals)
{
    if (isnan (value))
        return g_strdup ("–");
    if (isinf (value))
        return g_strdup (value > 0 ? "∞" : "-∞");
    if (fabs (value) >= MIN_EXPONENTIAL)
        return g_strdup_printf ("%g", value);
    /* Adding 0 turns -0 into 0. Large numbers keep their whole digits, as counts and sums need. */
    if (decimals < 0 && fabs (value) < 1e5)
        return g_strdup_printf ("%g", value + 0.0);
    decimals = MAX (decimals, 0);
    bool rounds_to_zero = fabs (value) <= 0.5 * pow (10, -decimals);
    return g_strdup_printf ("%.*f", decimals, rounds_to_zero ? 0 : value);
}
