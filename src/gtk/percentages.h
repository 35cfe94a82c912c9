/* Shares of a whole as percentages that add up to 100. */
#pragma once

#include "library.h"

typedef struct {
    int decimals;
    int *units; /* For each share, its percentage in units of the last decimal place. */
} cg_percentages_t;

/* `shares` add up to 1, or are all 0. There are as many decimals as the smallest needs, up to two.
 * The caller frees `units`. */
cg_percentages_t cg_percentages_round (const double *shares, size_t n);

/* The text of a share that is above 0. It is never "0%", and is "100%" only if it `is_whole`. */
char *cg_percentages_format (const cg_percentages_t *percentages, size_t i, bool is_whole);
