/* One picture of a chart: its room, its theme, and plain text. */
#pragma once

#include "theme.h"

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
    bool has_own_ramp; /* The user chose `ramp`. */
    GdkRGBA color;
    double pixels; /* To a unit. A document counts as having those of print. */
    bool is_document;
    bool is_on_screen; /* It shows animation and the pointer, which exports leave out. */
    double em;         /* The font's size. */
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

/* Makes the text's colour the source, at `opacity` of its own. */
void cg_frame_set_color (const cg_chart_frame_t *frame, double opacity);

/* The nearest edge of a pixel. */
static inline double
cg_frame_snap (const cg_chart_frame_t *frame, double position)
{
    return round (position * frame->pixels) / frame->pixels;
}

/* Clips to the whole pixels nearest to `box`, which lets cgrad draw straight into an image, and
 * returns them. */
cg_box_t cg_frame_clip (const cg_chart_frame_t *frame, cg_box_t box);

/* Fills a thin box with the text's colour, on whole pixels so that it is crisp. */
void cg_frame_draw_rule (const cg_chart_frame_t *frame, cg_box_t box, double opacity);

void cg_frame_trace_rounded_box (const cg_chart_frame_t *frame, cg_box_t box, double radius);

double cg_frame_measure_text (const cg_chart_frame_t *frame, const char *text,
                              cg_text_style_t style);
void cg_frame_draw_text (const cg_chart_frame_t *frame, const char *text, double x, double y,
                         cg_text_style_t style);

static inline bool
cg_has_text (const char *text)
{
    return text && *text;
}

static inline bool
cg_box_contains (cg_box_t box, double x, double y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}
