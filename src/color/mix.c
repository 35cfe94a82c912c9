/* Interpolation between two colours, as CSS Color 4 defines it. */
#include "color/mix.h"

#include <string.h>

/* Hues are rounded to this many steps a degree. Otherwise the noise of a conversion would decide
 * which way equal or opposite hues turn. */
#define HUE_STEPS 0x1p30

static double
normalize_hue (double hue)
{
    hue = round (fmod (hue, 360) * HUE_STEPS) / HUE_STEPS;
    return hue - 360 * floor (hue / 360);
}

/* The signed turn that `method` makes of a difference between -360 and 360. */
static double
hue_turn (double difference, cgrad_hue_method_t method)
{
    double other_way = difference > 0 ? difference - 360 : difference + 360;
    switch (method) {
    case CGRAD_HUE_METHOD_SHORTER:
        return fabs (difference) > 180 ? other_way : difference;
    case CGRAD_HUE_METHOD_LONGER:
        return fabs (difference) < 180 ? other_way : difference;
    case CGRAD_HUE_METHOD_INCREASING:
        return difference < 0 ? other_way : difference;
    case CGRAD_HUE_METHOD_DECREASING:
        return difference > 0 ? other_way : difference;
    }
    return difference;
}

static void
convert (const cg_space_color_t *color, cg_space_t space, double *parts)
{
    if (color->space == space) {
        memcpy (parts, color->part, sizeof color->part);
    } else {
        cg_space_color_t converted = cg_space_convert (*color, space);
        memcpy (parts, converted.part, sizeof converted.part);
    }
}

void
cg_mix_init (cg_mix_t *mix, const cg_mix_rules_t *rules, const cg_space_color_t *from,
             const cg_space_color_t *to)
{
    mix->space = rules->space;
    mix->premultiplied = rules->premultiplied;
    convert (from, rules->space, mix->from);
    convert (to, rules->space, mix->to);

    for (int i = 0; i < CG_CHANNELS; i++) {
        if (isnan (mix->from[i]))
            mix->from[i] = mix->to[i];
        else if (isnan (mix->to[i]))
            mix->to[i] = mix->from[i];
    }

    int hue = cg_space_hue_index (rules->space);
    if (hue >= 0) {
        double start = normalize_hue (mix->from[hue]), end = normalize_hue (mix->to[hue]);
        mix->from[hue] = start;
        mix->to[hue] = start + hue_turn (end - start, rules->hue_method);
    }
}

/* Premultiplying, mixing and dividing by the mixed alpha comes to a plain mix with this weight,
 * which stays within 0..1 however small the alphas are. */
double
cg_mix_share (const cg_mix_t *mix, double weight)
{
    double from = mix->from[CG_ALPHA], to = mix->to[CG_ALPHA];
    if (!mix->premultiplied || from == to || isnan (from))
        return weight;
    double first = from * (1 - weight), second = to * weight;
    return first + second > 0 ? second / (first + second) : to > from;
}

cg_space_color_t
cg_mix_color (const cg_mix_t *mix, double weight)
{
    double share = cg_mix_share (mix, weight);
    int hue = cg_space_hue_index (mix->space);
    cg_space_color_t color = { .space = mix->space };
    for (int i = 0; i < CG_CHANNELS; i++) {
        double fraction = i == hue || i == CG_ALPHA ? weight : share;
        color.part[i] = mix->from[i] + fraction * (mix->to[i] - mix->from[i]);
    }
    return color;
}

double
cg_mix_hue_travel (const cg_mix_t *mix)
{
    int hue = cg_space_hue_index (mix->space);
    return hue < 0 || isnan (mix->from[hue]) ? 0 : fabs (mix->to[hue] - mix->from[hue]);
}
