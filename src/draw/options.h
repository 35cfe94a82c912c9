/* The options in force for a drawing. */
#pragma once

#include "base/error.h"

typedef struct {
    cgrad_backend_t backend;
    cgrad_lazy_t lazy;
    cgrad_output_t output;
    double tolerance;      /* In levels. */
    double pixel_scale;    /* 0 for the target's own. */
    cairo_format_t format; /* Of cgrad_source_render. */
} cg_settings_t;

cg_settings_t cg_settings_of_context (cairo_t *cr);

/* NULL stands for the process's defaults. */
bool cg_settings_of_options (const cgrad_options_t *options, cg_settings_t *settings,
                             cg_error_t *error);
