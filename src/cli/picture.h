/* What all drawing commands share: the picture's options, and drawing it into a file. */
#pragma once

#include "cli/format.h"
#include "cli/value.h"

typedef struct {
    const char *path;
    const cg_format_t *format;
    cg_pair_t size;   /* In the units of the command's coordinates. */
    double scale;     /* Pixels a unit. */
    double tolerance; /* Of vectors' colours, in levels. */
    int depth;        /* Bits a channel, in a PNG. */
    cgrad_color_t background;
    int backend;                             /* A cgrad_backend_t, or CG_BACKEND_UNSET. */
    bool has_size, has_scale, has_tolerance; /* Whether the user gave them. */
    bool dither, antialias, pixels;
    bool quiet; /* Leaves out notes, such as that an image stands in for vectors. */
} cg_command_picture_t;

/* Leaves the choice to CGRAD_BACKEND in the environment. */
#define CG_BACKEND_UNSET (-1)

/* Draws `source` with one of the library's verbs, in the `shape` that its command describes. */
typedef cgrad_status_t (*cg_draw_func_t) (cairo_t *cr, const cgrad_source_t *source,
                                          const void *shape);

/* The verb for a source that fills the picture. */
cgrad_status_t cg_picture_paint (cairo_t *cr, const cgrad_source_t *source, const void *shape);

extern const GOptionEntry cg_picture_options[];

/* Fills in `picture` from the options. */
bool cg_picture_read (cg_command_picture_t *picture, GError **error);

/* Returns the pixels a unit, given or by default. */
double cg_picture_get_scale (const cg_command_picture_t *picture);

/* Draws `source` with `verb` over the background, writes the file, and says if an image stands
 * in for vectors. */
bool cg_picture_draw (const cg_command_picture_t *picture, cg_draw_func_t verb, const void *shape,
                      cgrad_source_t *source, GError **error);
