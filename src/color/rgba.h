/* The colour that every layer above the ramp works in. */
#pragma once

#include <cgrad.h>
#include <math.h>
#include <stdbool.h>

enum {
    CG_RED,
    CG_GREEN,
    CG_BLUE,
    CG_ALPHA,
    CG_CHANNELS
};

/* Premultiplied sRGB from 0 to 1, or a difference of two such colours. */
typedef struct {
    double channel[CG_CHANNELS];
} cg_rgba_t;

/* a + weight * b */
static inline cg_rgba_t
cg_rgba_add_scaled (cg_rgba_t a, double weight, cg_rgba_t b)
{
#pragma GCC unroll 4
    for (int i = 0; i < CG_CHANNELS; i++)
        a.channel[i] += weight * b.channel[i];
    return a;
}

static inline cg_rgba_t
cg_rgba_subtract (cg_rgba_t a, cg_rgba_t b)
{
    return cg_rgba_add_scaled (a, -1, b);
}

static inline cg_rgba_t
cg_rgba_mix (cg_rgba_t from, cg_rgba_t to, double fraction)
{
    return cg_rgba_add_scaled (from, fraction, cg_rgba_subtract (to, from));
}

/* The nearest valid premultiplied colour. */
static inline cg_rgba_t
cg_rgba_clamp (cg_rgba_t color)
{
    color.channel[CG_ALPHA] = fmin (fmax (color.channel[CG_ALPHA], 0), 1);
    for (int i = 0; i < CG_ALPHA; i++)
        color.channel[i] = fmin (fmax (color.channel[i], 0), color.channel[CG_ALPHA]);
    return color;
}

/* The size of the largest channel. */
static inline double
cg_rgba_norm (cg_rgba_t color)
{
    double norm = 0;
#pragma GCC unroll 4
    for (int i = 0; i < CG_CHANNELS; i++)
        norm = fabs (color.channel[i]) > norm ? fabs (color.channel[i]) : norm;
    return norm;
}

static inline bool
cg_rgba_equal (cg_rgba_t a, cg_rgba_t b)
{
    return cg_rgba_norm (cg_rgba_subtract (a, b)) == 0;
}

/* With straight alpha, as cairo and vector files mix. */
static inline cgrad_color_t
cg_color_mix (cgrad_color_t a, cgrad_color_t b, double share)
{
    return (cgrad_color_t){ a.red + share * (b.red - a.red), a.green + share * (b.green - a.green),
                            a.blue + share * (b.blue - a.blue),
                            a.alpha + share * (b.alpha - a.alpha) };
}
