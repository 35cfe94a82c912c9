/* The bar chart: a panel for each group, all to one scale. */
#pragma once

#include <cgrad.h>
#include <glib.h>

void cg_plot_measure (const GPtrArray *groups, int *width, int *height);
cgrad_status_t cg_plot_draw (cairo_t *cr, const GPtrArray *groups, const char *processor);
