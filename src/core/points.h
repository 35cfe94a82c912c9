/* What the sources that own their points share. Each point can carry a value or a colour. */
#pragma once

#include "base/memory.h"
#include "color/ramp-table.h"
#include "core/source.h"

#define CG_MAX_POINTS (1 << 24)

typedef struct {
    cgrad_source_t source;
    size_t n;
    cgrad_point_t *points; /* NULL for a source that takes cairo's path instead. */

    /* The ramp, if there are no colours. Without values, the kind of source says what indexes it.
     */
    cg_ramp_table_t *ramp;
    double *values; /* As places in the ramp. */
    cg_rgba_t *colors;
} cg_points_t;

/* Takes a copy of the points. */
bool cg_points_init (cg_points_t *owner, const cgrad_point_t *points, size_t n);
void cg_points_finalize (cgrad_source_t *source);

/* Replaces the values, colours and ramp with `ramp`, which it takes over and may be NULL. */
void cg_points_set_ramp (cg_points_t *owner, cg_ramp_table_t *ramp);

bool cg_points_is_gap (const cg_points_t *owner, size_t index);

/* For a setter: returns NULL, and sets the source's error, unless it has `n` points for an array of
 * `name`. If `may_share`, one item will do for all. */
cg_points_t *cg_points_owner_for (cgrad_source_t *source, const char *name, const void *array,
                                  size_t n, bool may_share);
