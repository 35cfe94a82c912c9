/* Colours that tell slices, or series, apart. */
#pragma once

#include "library.h"

#define CG_MAX_PALETTE 24

typedef struct {
    const cgrad_ramp_t *ramp; /* A smooth one to spread them over, or else NULL. */
    size_t n;
    cgrad_color_t colors[CG_MAX_PALETTE];
} cg_palette_t;

/* A ramp of flat bands, such as tab10, gives its colours in order. NULL gives the default ones. */
cg_palette_t cg_palette_from_ramp (const cgrad_ramp_t *ramp);

/* Colour `i` of `n`. */
cgrad_color_t cg_palette_color (const cg_palette_t *palette, size_t i, size_t n);

/* Reads a colour as GTK's CSS writes it. */
bool cg_color_parse (const char *text, cgrad_color_t *color, GError **error);

static inline cgrad_color_t
cg_color_from_gdk (GdkRGBA color, double opacity)
{
    return (cgrad_color_t){ color.red, color.green, color.blue, color.alpha * opacity };
}

static inline void
cg_ramp_add_stop (cgrad_ramp_t *ramp, double offset, cgrad_color_t color)
{
    cgrad_ramp_add_color_stop_rgba (ramp, offset, color.red, color.green, color.blue, color.alpha);
}
