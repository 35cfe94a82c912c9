/* The argument that places a linear or radial gradient. */
#pragma once

#include "cli/value.h"

#define CG_LINE "X0,Y0,X1,Y1"
#define CG_CIRCLES "X0,Y0,R0,X1,Y1,R1"

#define CG_GEOMETRY_ARGUMENT(words, placeholder)                                                   \
    {                                                                                              \
        G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, words, NULL,       \
            placeholder                                                                            \
    }

typedef enum {
    CG_GEOMETRY_LINE = 1,
    CG_GEOMETRY_CIRCLES = 2
} cg_geometry_kind_t;

/* A line's radii are 0. */
typedef struct {
    cg_geometry_kind_t shape;
    double x0, y0, r0, x1, y1, r1;
} cg_geometry_t;

/* Reads one of the `shapes` from the command's arguments, which may be NULL. */
bool cg_geometry_read (char **words, unsigned shapes, cg_geometry_t *geometry, GError **error);

/* A padded cairo gradient with no stops. */
cairo_pattern_t *cg_geometry_create_pattern (const cg_geometry_t *geometry);
