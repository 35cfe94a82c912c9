/* The ticks of an axis, at numbers that people would choose. */
#pragma once

#include "axis.h"
#include "gtk/frame.h"

#define CG_MAX_TICKS 64

typedef struct {
    int n;
    double fraction[CG_MAX_TICKS]; /* Where each is on the scale. */
    char *text[CG_MAX_TICKS];
} cg_ticks_t;

/* Ticks that part the scale into at most `parts`, or three if that is less. For data that are whole
 * numbers, such as years, so are the ticks, if the range holds any. */
cg_ticks_t cg_ticks_choose (const cg_axis_t *axis, cg_scale_t scale, double parts);

/* Moves each end of a linear scale out to a tick, unless `limits` fix it. */
void cg_ticks_round_out (const cg_axis_t *axis, cg_scale_t *scale, cg_axis_range_t limits,
                         double parts);

/* The least of 1, 2 or 5 times a power of ten that is at least `least`. */
double cg_ticks_round_step (double least);

/* Takes over `text`. A tick that is off the scale, or one too many, is left out. */
void cg_ticks_add (cg_ticks_t *ticks, cg_scale_t scale, double value, char *text);

/* The width of the widest label. */
double cg_ticks_measure (const cg_ticks_t *ticks, const cg_chart_frame_t *frame,
                         cg_text_style_t style);

void cg_ticks_clear (cg_ticks_t *ticks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_ticks_t, cg_ticks_clear)
