/* Seeded input for property tests. */
#pragma once

#include <cgrad.h>
#include <glib.h>

/* Calls `check` for each of `n` cases, with a generator that has the case's number as its seed.
 * Without CGRAD_TEST_ALL, which `scripts/test --all` sets, it takes the first eighth of them.
 * CGRAD_TEST_CASES=FIRST,COUNT replaces the range, for a longer search or to repeat one case. */
void for_each_case (int n, void (*check) (GRand *rand));

/* Evenly spread over the orders of magnitude between the two. */
double random_magnitude (GRand *rand, double least, double greatest);

/* With hard, close and translucent stops, hints, and any space and extend mode. */
cgrad_ramp_t *random_ramp (GRand *rand);

/* The identity, or a rotation, or up to `max_stretch` of uneven scale, perhaps mirrored. */
cairo_matrix_t random_matrix (GRand *rand, double max_stretch);
