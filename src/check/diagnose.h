/* Naming a gradient's geometry, and the fault of cairo that goes with it. */
#pragma once

#include "core/source.h"

/* The pattern is linear or radial. */
cgrad_radial_kind_t cg_diagnose_kind (cairo_pattern_t *pattern);

bool cg_diagnose_has_no_length (cairo_pattern_t *pattern);

/* For a pattern that cairo drew wrongly in an area of this size. */
cgrad_radial_cause_t cg_diagnose_cause (cairo_pattern_t *pattern, const cg_view_t *view, int width,
                                        int height);
