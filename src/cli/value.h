/* Reading the values of options, as people type or paste them.
 *
 * Each reader names `option` in its error. Given no `text`, it succeeds and leaves the result
 * alone, so set the default first. */
#pragma once

#include "cli/failure.h"

#include <cgrad.h>

typedef struct {
    double x, y;
} cg_pair_t;

/* A table of them ends with a NULL name. */
typedef struct {
    const char *name;
    int value;
} cg_keyword_t;

/* "2", "1.5x" or "150%": more than 0. */
bool cg_read_factor (const char *option, const char *text, double *factor, GError **error);

/* "2.5": levels of 255. */
bool cg_read_levels (const char *option, const char *text, double *levels, GError **error);

/* "2.5", "2.5s" or "40ms". */
bool cg_read_seconds (const char *option, const char *text, double *seconds, GError **error);

/* "30" or "29.97fps": more than 0. */
bool cg_read_rate (const char *option, const char *text, double *rate, GError **error);

/* A whole number from 1 to `max`. */
bool cg_read_count (const char *option, const char *text, int max, int *count, GError **error);

/* "-90", "90°", "1.57rad", "100grad" or "0.25turn", to radians. */
bool cg_read_angle (const char *option, const char *text, double *angle, GError **error);

/* "12", "-0.5" or "12px". */
bool cg_read_length (const char *option, const char *text, double *length, GError **error);

/* "20,10", "20px 10px", "[20, 10]" or "none", appended as doubles. `wanted` goes in the error. */
bool cg_read_lengths (const char *option, const char *text, const char *wanted, GArray *lengths,
                      GError **error);

/* "0,120": two lengths that differ. */
bool cg_read_range (const char *option, const char *text, const char *wanted, double *start,
                    double *end, GError **error);

/* "1,0.5,0", "vec2(1, 2)" or "true": one number or more, appended as doubles. */
bool cg_read_uniform (const char *option, const char *text, GArray *numbers, GError **error);

/* "640x480", or "500" for a square: whole numbers from 1. */
bool cg_read_size (const char *option, const char *text, cg_pair_t *size, GError **error);

/* "10,20", "10 20" or "(50%, 20px)". Percentages are of `size`. */
bool cg_read_point (const char *option, const char *text, cg_pair_t size, cg_pair_t *point,
                    GError **error);

bool cg_read_keyword (const char *option, const char *text, const cg_keyword_t *keywords,
                      int *value, GError **error);

/* One CSS colour. */
bool cg_read_color (const char *option, const char *text, cgrad_color_t *color, GError **error);

/* What cgrad_ramp_parse() takes. The caller owns the ramp. */
bool cg_read_ramp (const char *option, const char *text, cgrad_ramp_t **ramp, GError **error);
