/* What a value may take from the declarations round it, and why the last one read was refused. */
#pragma once

#include "color/space.h"

typedef struct {
    cg_space_color_t color;
    bool legacy; /* A name, hex, rgb(), hsl() or hwb(). */
} cg_css_color_t;

typedef enum {
    CG_CSS_FAULT_INVALID,  /* A browser would drop the declaration too. */
    CG_CSS_FAULT_PREFIXED, /* Some browser would use it. */
    CG_CSS_FAULT_FINAL     /* Any browser would use it, so an earlier one is no substitute. */
} cg_css_fault_t;

/* All zeros is a context that knows nothing. */
typedef struct {
    bool has_font, has_color;
    double font_size, root_font_size; /* In pixels. */
    cg_css_color_t color;
    cg_css_fault_t fault;
} cg_css_context_t;

/* The keywords of a relative colour: three letters, and "alpha". NaN is a missing component. */
typedef struct {
    const char *letters;
    double values[CG_CHANNELS];
} cg_css_channels_t;
