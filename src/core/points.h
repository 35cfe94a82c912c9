/* What the sources that own their points share. Each point can carry a value or a colour. */
#pragma once

#include "base/memory.h"
#include "base/range.h"
#include "color/ramp-table.h"
#include "core/revision.h"
#include "core/source.h"

#define CG_MAX_POINTS (1 << 24)

typedef struct {
    cgrad_source_t source;
    size_t n;
    cgrad_point_t *points; /* NULL if they come from cairo's path, or from a box. */
    cg_range_t box[2];     /* Of their x and y. Each is empty if all are NaN. */

    /* The style is all else that each point has: its value, colour or size. */
    cg_revision_t points_revision, style_revision;

    /* The ramp, if there are no colours. Without values, the kind of source says what indexes it.
     */
    cg_ramp_table_t *ramp;
    double *values; /* As places in the ramp, whatever their scale: finite, or NaN. */
    bool has_nan_values;
    cg_rgba_t *colors;

    /* The flat colour of each marker, cell, segment or face that has a NaN value. */
    cg_rgba_t nan_color;
} cg_points_t;

/* Takes a copy of the points. */
bool cg_points_init (cg_points_t *owner, const cgrad_point_t *points, size_t n);
void cg_points_finalize (cgrad_source_t *source);

/* Replaces the values, colours and ramp with `ramp`, which it takes over and may be NULL. */
void cg_points_set_ramp (cg_points_t *owner, cg_ramp_table_t *ramp);

/* Whether the point, or its value, has a NaN. */
bool cg_points_is_gap (const cg_points_t *owner, size_t index);

/* Whether a point is left out for its value, which is a NaN that has no colour. */
static inline bool
cg_points_hides_value (const cg_points_t *owner, size_t index)
{
    return owner->values && isnan (owner->values[index]) && owner->nan_color.channel[CG_ALPHA] == 0;
}

/* The colour of a value, once it is a place. */
static inline cg_rgba_t
cg_points_look_up (const cg_points_t *owner, double place)
{
    return isnan (place) ? owner->nan_color : cg_ramp_table_color (owner->ramp, place);
}

/* For a setter: returns NULL, and sets the source's error, unless it has `n` points for an array of
 * `name`. If `may_share`, one item will do for all. */
cg_points_t *cg_points_owner_for (cgrad_source_t *source, const char *name, const void *array,
                                  size_t n, bool may_share);
