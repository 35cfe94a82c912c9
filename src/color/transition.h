/* The stretch of a ramp between two neighbouring stops. */
#pragma once

#include "color/mix.h"

#include <stdint.h>

typedef struct {
    double offset;
    cg_space_color_t color;
    uint32_t order; /* How many stops were added before this one. */
} cg_color_stop_t;

/* The course of a transition's premultiplied colour. */
typedef enum {
    CG_TRANSITION_FLAT,
    CG_TRANSITION_STRAIGHT,
    CG_TRANSITION_CURVED
} cg_transition_shape_t;

typedef struct {
    double start, end;
    double exponent;           /* The hint's: 1 without one, 0 at the start, infinite at the end. */
    cgrad_color_t first, last; /* The two stops as a screen shows them. */
    cg_mix_t mix;
    cg_transition_shape_t shape;
} cg_transition_t;

void cg_transition_init (cg_transition_t *transition, const cg_mix_rules_t *rules,
                         const cg_color_stop_t *from, const cg_color_stop_t *to);

/* Makes a transition of one colour. Its ends may be infinite. */
void cg_transition_init_flat (cg_transition_t *transition, double start, double end,
                              cgrad_color_t color);

/* `offset` lies from the start to the end. */
void cg_transition_set_hint (cg_transition_t *transition, double offset);

/* How much of the second stop there is at `t`. At either end it is the limit from inside. */
double cg_transition_weight (const cg_transition_t *transition, double t);

/* The colour at `t`, likewise. */
cgrad_color_t cg_transition_color (const cg_transition_t *transition, double t);
