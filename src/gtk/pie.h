/* A pie's data. Its frames' places are the slices' shares. */
#pragma once

#include "chart.h"
#include "percentages.h"

struct _CgradGtkPie {
    CgradGtkChart parent;
    double *values;
    size_t n;
    char **labels;
    size_t n_labels;
    char **color_names;
    GArray *colors;  /* Those names, as cgrad_color_t. */
    size_t n_slices; /* The values that are positive and finite. */
    cg_percentages_t percentages;
    double hole;
    gboolean show_legend;
};

char *cg_pie_label (const CgradGtkPie *self, size_t i);
char *cg_pie_percentage (const CgradGtkPie *self, size_t i);

/* The label, value and percentage. */
char *cg_pie_describe (const CgradGtkPie *self, size_t i);

void cg_pie_draw (cg_chart_frame_t *frame);
char *cg_pie_explain (const cg_chart_frame_t *frame, double x, double y);
