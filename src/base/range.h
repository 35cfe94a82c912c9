/* Interval arithmetic, for bounds on a function over a tile. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
    double low, high;
} cg_range_t;

static inline cg_range_t
cg_range_around (double middle, double reach)
{
    return (cg_range_t){ middle - reach, middle + reach };
}

static inline cg_range_t
cg_range_add (cg_range_t a, cg_range_t b)
{
    return (cg_range_t){ a.low + b.low, a.high + b.high };
}

static inline cg_range_t
cg_range_scale (cg_range_t a, double factor)
{
    return factor < 0 ? (cg_range_t){ factor * a.high, factor * a.low }
                      : (cg_range_t){ factor * a.low, factor * a.high };
}

/* The divisor is positive, but may come as close to 0 as it likes. */
static inline cg_range_t
cg_range_divide (cg_range_t a, cg_range_t divisor)
{
    double least = MAX (divisor.low, 0);
    return (cg_range_t){ a.low / (a.low < 0 ? least : divisor.high),
                         a.high / (a.high > 0 ? least : divisor.high) };
}

static inline cg_range_t
cg_range_intersect (cg_range_t a, cg_range_t b)
{
    return (cg_range_t){ MAX (a.low, b.low), MIN (a.high, b.high) };
}

static inline cg_range_t
cg_range_include (cg_range_t a, double value)
{
    return (cg_range_t){ MIN (a.low, value), MAX (a.high, value) };
}

/* The range of the absolute value. */
static inline cg_range_t
cg_range_magnitude (cg_range_t a)
{
    double least = MAX (a.low, -a.high);
    return (cg_range_t){ MAX (least, 0), MAX (-a.low, a.high) };
}
