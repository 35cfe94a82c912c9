/* Dash patterns, and the dashes on any stretch of a line, however far along it is. */
#pragma once

#include "base/error.h"
#include "base/range.h"

/* All zeros is a solid line. */
typedef struct {
    int n;
    cg_range_t *dashes; /* Where each lies in the period. */
    double period, offset;
} cg_dashes_t;

/* From cairo's lengths and offset, multiplied by `scale`. */
bool cg_dashes_init (cg_dashes_t *dashes, const double *lengths, int n, double offset, double scale,
                     cg_error_t *error);
void cg_dashes_clear (cg_dashes_t *dashes);

typedef struct {
    const cg_dashes_t *pattern;
    double lap;
    int index;
} cg_dash_cursor_t;

/* A cursor before which all dashes end before `distance`. */
cg_dash_cursor_t cg_dashes_seek (const cg_dashes_t *dashes, double distance);

/* Returns the distances of the next dash. They are the same from whichever place it is sought. */
static inline cg_range_t
cg_dash_cursor_next (cg_dash_cursor_t *cursor)
{
    const cg_dashes_t *pattern = cursor->pattern;
    double start = cursor->lap * pattern->period - pattern->offset;
    cg_range_t dash = pattern->dashes[cursor->index];
    if (++cursor->index == pattern->n) {
        cursor->index = 0;
        cursor->lap++;
    }
    return (cg_range_t){ start + dash.low, start + dash.high };
}
