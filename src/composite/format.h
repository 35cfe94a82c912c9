/* The layouts of pixels that cgrad can write, and how exact each needs its colours. */
#pragma once

#include <cairo.h>
#include <stdbool.h>

/* All are premultiplied, and made of 32-bit words. Those without alpha count as opaque. */
typedef enum {
    CG_PIXEL_ARGB32, /* Also cairo's RGB24, which ignores the top byte. */
    CG_PIXEL_RGB30,
    CG_PIXEL_RGB96F,
    CG_PIXEL_RGBA128F
} cg_pixel_format_t;

/* cairo has these from 1.17.2 on. A build against older headers still meets them at run time. */
#define CG_CAIRO_FORMAT_RGB96F ((cairo_format_t) 6)
#define CG_CAIRO_FORMAT_RGBA128F ((cairo_format_t) 7)

static inline bool
cg_cairo_has_float (void)
{
    return cairo_version () >= CAIRO_VERSION_ENCODE (1, 17, 2);
}

#define CG_MAX_PIXEL_WORDS 4

static inline int
cg_pixel_words (cg_pixel_format_t format)
{
    return format == CG_PIXEL_RGBA128F ? 4 : format == CG_PIXEL_RGB96F ? 3 : 1;
}

/* Returns false for a format that cgrad cannot write. */
static inline bool
cg_pixel_format_from_cairo (cairo_format_t from, cg_pixel_format_t *format)
{
    *format = from == CAIRO_FORMAT_RGB30         ? CG_PIXEL_RGB30
              : from == CG_CAIRO_FORMAT_RGB96F   ? CG_PIXEL_RGB96F
              : from == CG_CAIRO_FORMAT_RGBA128F ? CG_PIXEL_RGBA128F
                                                 : CG_PIXEL_ARGB32;
    return *format != CG_PIXEL_ARGB32 || from == CAIRO_FORMAT_ARGB32 || from == CAIRO_FORMAT_RGB24;
}

typedef enum {
    CG_DEPTH_8,
    CG_DEPTH_10,
    CG_DEPTH_FLOAT
} cg_depth_t;

static inline cg_depth_t
cg_depth_of_format (cairo_format_t from)
{
    cg_pixel_format_t format;
    cg_pixel_format_from_cairo (from, &format);
    return format == CG_PIXEL_ARGB32  ? CG_DEPTH_8
           : format == CG_PIXEL_RGB30 ? CG_DEPTH_10
                                      : CG_DEPTH_FLOAT;
}

/* The error that a pixel may have at this depth, in levels of 255. Tolerances scale with it. */
static inline double
cg_depth_level (cg_depth_t depth)
{
    return depth == CG_DEPTH_8 ? 1 : depth == CG_DEPTH_10 ? 255.0 / 1023 : 255.0 / 4096;
}

/* The same for the edges of shapes, which float arithmetic places no better than to 10 bits. */
static inline double
cg_depth_edge_level (cg_depth_t depth)
{
    return cg_depth_level (depth == CG_DEPTH_8 ? CG_DEPTH_8 : CG_DEPTH_10);
}
