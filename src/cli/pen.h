/* The options of the pen that strokes a path. */
#pragma once

#include "cli/value.h"

typedef struct {
    double width, miter_limit, dash_offset;
    int cap, join;   /* A cairo_line_cap_t and a cairo_line_join_t. */
    GArray *dashes;  /* Of double. */
    double period;   /* Their sum. With 0 the line is solid. */
    GArray *factors; /* Of double: of the width, along the line. */
    double outline;
    cgrad_color_t outline_color;
} cg_line_style_t;

extern const GOptionEntry cg_line_style_options[];

/* Fills in `pen` from the options, with `join` as the default. Clear it even if this fails. */
bool cg_line_style_read (cg_line_style_t *pen, cairo_line_join_t join, GError **error);

void cg_line_style_clear (cg_line_style_t *pen);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_line_style_t, cg_line_style_clear)

/* The width of a plain line that holds this one, with its factors and its outline. */
double cg_line_style_full_width (const cg_line_style_t *pen);

/* Makes it the pen of `cr`. */
void cg_line_style_apply (const cg_line_style_t *pen, cairo_t *cr);
