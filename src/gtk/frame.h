/* One picture of a chart: its room, its theme, and plain text. */
#pragma once

#include "library.h"

typedef struct {
    double x, y, width, height;
} cg_box_t;

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;          /* NULL when the frame is only measured. */
    cg_box_t box;         /* What the title leaves. */
    const double *places; /* The chart's numbers, part of the way through any animation. */
    size_t n_places;
    const cgrad_ramp_t *ramp;
    GdkRGBA color;
    double em; /* The font's size. */
    GError *error;
} cg_chart_frame_t;

/* Shares of the text's opacity. */
#define CG_DIM 0.7
#define CG_FAINT 0.12

typedef struct {
    double size;  /* In units, or 0 for the widget's font. */
    double width; /* Where the text is cut short, or 0. */
    double align_x,
        align_y; /* The place in the text's box, from 0 to 1, that is put on the point. */
    bool is_bold, is_dim;
} cg_text_style_t;

GdkRGBA cg_theme_foreground (GtkWidget *widget);
GdkRGBA cg_theme_background (GtkWidget *widget);
double cg_theme_em (GtkWidget *widget);

/* Makes the text's colour the source, at `opacity` of its own. */
void cg_frame_set_color (const cg_chart_frame_t *frame, double opacity);

double cg_frame_measure_text (const cg_chart_frame_t *frame, const char *text,
                              cg_text_style_t style);
void cg_frame_draw_text (const cg_chart_frame_t *frame, const char *text, double x, double y,
                         cg_text_style_t style);

static inline bool
cg_has_text (const char *text)
{
    return text && *text;
}
