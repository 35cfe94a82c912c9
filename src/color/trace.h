/* Follows a curved transition with points close enough to join by straight lines. */
#pragma once

#include "color/fit.h"
#include "color/transition.h"

/* Adds points to `fit`, from its latest one up to `end`, whose polyline stays within `tolerance`
 * of the transition. Returns false if that takes more work than any sensible colours need. */
bool cg_trace_transition (const cg_transition_t *transition, double end, double tolerance,
                          cg_fit_t *fit);
