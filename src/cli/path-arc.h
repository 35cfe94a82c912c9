/* SVG's elliptical arcs as cubic curves. */
#pragma once

#include "cli/value.h"

/* Curves of 30 degrees stray from the ellipse by less than a millionth of its larger radius. */
#define CG_ARC_MAX_CURVES 12

typedef struct {
    cg_pair_t from, to; /* They differ. */
    cg_pair_t radii;    /* More than 0. If they cannot span the ends, they grow until they do. */
    double rotation;    /* Of the first radius, in radians. */
    bool large, clockwise;
} cg_arc_t;

/* Stores each curve's two control points and its end. Returns how many curves there are. */
int cg_arc_to_curves (const cg_arc_t *arc, cg_pair_t curves[CG_ARC_MAX_CURVES][3]);
