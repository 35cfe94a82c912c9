/* Interpolation between two colours, as CSS Color 4 defines it. */
#pragma once

#include "color/space.h"

typedef struct {
    cg_space_t space;
    cgrad_hue_method_t hue_method;
    bool premultiplied;
} cg_mix_rules_t;

/* Two colours in one space. Each has lent the other its missing components, and the hues are
 * unwrapped so that a straight line between them goes the right way round. */
typedef struct {
    cg_space_t space;
    bool premultiplied;
    double from[CG_CHANNELS], to[CG_CHANNELS];
} cg_mix_t;

void cg_mix_init (cg_mix_t *mix, const cg_mix_rules_t *rules, const cg_space_color_t *from,
                  const cg_space_color_t *to);

/* The colour that has `weight`, from 0 to 1, of the second one. */
cg_space_color_t cg_mix_color (const cg_mix_t *mix, double weight);

/* The weight that premultiplying gives to all components but hue and alpha. */
double cg_mix_share (const cg_mix_t *mix, double weight);

/* The degrees that the hue turns through, or 0. */
double cg_mix_hue_travel (const cg_mix_t *mix);
