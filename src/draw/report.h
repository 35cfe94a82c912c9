/* How the last drawing went. */
#pragma once

#include "base/error.h"

typedef struct {
    cg_error_t error;
    cgrad_backend_t backend; /* Auto until pixels are shaded. */
    const char *rasterized;  /* Why it is an image in a vector file, or NULL. */
} cg_report_t;

/* Moves `report` to `cr`, or with NULL to the calling thread. Returns its status. */
cgrad_status_t cg_report_file (cairo_t *cr, cg_report_t *report);

/* Moves the last report of `cr` to the calling thread. */
void cg_report_pass_to_thread (cairo_t *cr);
