/* A contour as vertices that know their distance along it, and the line's width and value there. */
#pragma once

#include "base/range.h"
#include "path/flatten.h"

/* A flattened path, and what varies along it. */
typedef struct {
    const cg_path_t *path;
    const double *values; /* One for each point, or NULL. */
    bool keeps_points; /* The values count the points, and go on counting where a contour closes. */

    /* Of the pen's width. NULL, or one for each point, or `n_spread` spread evenly by length. */
    const double *factors;
    size_t n_spread;
    bool spreads_by_contour;
} cg_line_t;

typedef struct {
    cg_vector_t point;
    cg_vector_t direction; /* To the next vertex. Where that is in the same place, the last one. */
    double length;         /* To the next vertex. */
    double distance;       /* From the contour's start. It counts detours that were dropped. */
    double value;
    double factor; /* NaN leaves out the edges on both sides. */
    bool is_corner;
} cg_line_vertex_t;

double cg_contour_length (const cg_path_t *path, const cg_contour_t *contour);

/* Replaces `vertices` with those of a contour. A closed one comes back to its first. `spread` has
 * the distances, from its start, of the first and last of the factors that are spread evenly.
 * Vertices are dropped where that changes nothing visibly. */
void cg_line_measure (const cg_line_t *line, const cg_contour_t *contour, cg_range_t spread,
                      double radius, cg_array_t *vertices);

/* The greatest of its widths, as a factor of the pen's. */
double cg_line_max_factor (const cg_line_t *line);
