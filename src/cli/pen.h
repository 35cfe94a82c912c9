/* The options of the pen that strokes a path. */
#pragma once

#include "cli/value.h"

typedef struct {
    double width, miter_limit, dash_offset;
    int cap, join;  /* A cairo_line_cap_t and a cairo_line_join_t. */
    GArray *dashes; /* Of double. */
    double period;  /* Their sum. With 0 the line is solid. */
} cg_pen_t;

extern const GOptionEntry cg_pen_options[];

/* Fills in `pen` from the options. Clear it even if this fails. */
bool cg_pen_read (cg_pen_t *pen, GError **error);

void cg_pen_clear (cg_pen_t *pen);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_pen_t, cg_pen_clear)

/* Makes it the pen of `cr`. */
void cg_pen_apply (const cg_pen_t *pen, cairo_t *cr);
