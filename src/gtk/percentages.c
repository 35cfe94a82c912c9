#include "percentages.h"

#include <stdlib.h>

#define MAX_DECIMALS 2

/* In units of the last place. It keeps a share of just 1% from needing a decimal. */
#define ROUNDING_SLACK 1e-9

typedef struct {
    double size;
    size_t index;
} remainder_t;

static int
compare_largest_first (const void *left, const void *right)
{
    const remainder_t *a = left, *b = right;
    if (a->size != b->size)
        return a->size < b->size ? 1 : -1;
    return (a->index > b->index) - (a->index < b->index);
}

static double
units_in_whole (int decimals)
{
    return 100 * pow (10, decimals);
}

static int
choose_decimals (const double *shares, size_t n)
{
    double least = 1;
    for (size_t i = 0; i < n; i++)
        least = shares[i] > 0 ? MIN (least, shares[i]) : least;
    int decimals = 0;
    while (decimals < MAX_DECIMALS && least * units_in_whole (decimals) < 1 - ROUNDING_SLACK)
        decimals++;
    return decimals;
}

/* The largest remainder method: round all down, and give the units that are left over to the shares
 * that lost the most. */
cg_percentages_t
cg_percentages_round (const double *shares, size_t n)
{
    cg_percentages_t result = { choose_decimals (shares, n), g_new (int, n) };
    double whole = units_in_whole (result.decimals), left_over = whole;
    remainder_t *remainders = g_new (remainder_t, n);
    size_t n_remainders = 0;
    for (size_t i = 0; i < n; i++) {
        double exact = shares[i] * whole;
        result.units[i] = (int) exact;
        left_over -= result.units[i];
        if (exact > result.units[i])
            remainders[n_remainders++] = (remainder_t){ exact - result.units[i], i };
    }
    if (n_remainders > 0)
        qsort (remainders, n_remainders, sizeof *remainders, compare_largest_first);
    for (size_t i = 0; i < n_remainders && (double) i < left_over; i++)
        result.units[remainders[i].index]++;
    g_free (remainders);
    return result;
}

char *
cg_percentages_format (const cg_percentages_t *percentages, size_t i, bool is_whole)
{
    double whole = units_in_whole (percentages->decimals), units = percentages->units[i];
    double shown = is_whole ? whole : CLAMP (units, 1, whole - 1);
    const char *bound = units < shown ? "<" : units > shown ? ">" : "";
    return g_strdup_printf ("%s%.*f%%", bound, percentages->decimals, 100 * shown / whole);
}
