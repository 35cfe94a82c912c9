/* A fuzzer's bytes, read as choices and numbers. Past their end every choice is the first. */
#pragma once

#include <cgrad.h>
#include <stdint.h>

typedef struct {
    const uint8_t *next, *end;
} input_t;

/* From 0 to n - 1, where n is at most 256. */
int take_choice (input_t *input, int n);

/* One of an enumeration's `n` values, or rarely one outside it. */
int take_enum (input_t *input, int n);

double take_between (input_t *input, double least, double greatest);

/* Mostly from -size / 4 to 7 * size / 4, and otherwise any double at all. */
double take_number (input_t *input, double size);
void take_numbers (input_t *input, double size, double *numbers, size_t n);

cairo_matrix_t take_matrix (input_t *input);
