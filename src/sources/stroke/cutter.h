/* What cutter.c, which chooses the parts of a spine, shares with link.c, which shapes them. */
#pragma once

#include "base/range.h"
#include "sources/stroke/chain.h"

typedef struct {
    cg_chain_t *chain;
    unsigned n_runs;

    const cg_subpath_t *subpath;
    const cg_leg_t *legs;
    cg_keying_t keying;
    bool is_ruled;
    double ruled_from, ruled_length; /* For notches: the subpath's start, and the whole. */
} cg_cutter_t;

/* A stretch of a subpath that is drawn without lifting the pen. */
typedef struct {
    cg_range_t arc;
    unsigned number;
    bool is_closed;
    bool is_ghost;
} cg_run_t;

/* Appends the link for `part` of `leg`, with the caps, joins and extensions that go with it. */
void cg_cutter_append_link (cg_cutter_t *cutter, const cg_run_t *run, const cg_leg_t *leg,
                            cg_range_t part, bool is_first, bool is_last);

static inline const cg_leg_t *
cg_cutter_neighbor (const cg_cutter_t *cutter, const cg_leg_t *leg, int step)
{
    int n = (int) cutter->subpath->n_legs, index = (int) (leg - cutter->legs) + step;
    if (index >= 0 && index < n)
        return leg + step;
    return cutter->subpath->is_closed ? &cutter->legs[(index + n) % n] : leg;
}

static inline double
cg_pen_fringe (const cg_pen_t *pen)
{
    return CG_PEN_FRINGE * pen->pixel;
}

/* Within a run's straight continuation past each end, the mean sees no end. */
static inline double
cg_pen_extension_length (const cg_pen_t *pen)
{
    return pen->radius + cg_pen_fringe (pen) + pen->blur;
}
