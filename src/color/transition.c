/* The stretch of a ramp between two neighbouring stops. */
#include "color/transition.h"

#include <glib.h>

/* A stop is shown as it was given, free of the noise of a round trip through the mixing space,
 * unless it borrows components there. */
static cgrad_color_t
show_stop (const cg_space_color_t *given, cg_space_t space, const double *mixed)
{
    const double *part = given->part;
    if (isnan (part[0] + part[1] + part[2] + part[3]))
        return cg_space_to_screen (
            (cg_space_color_t){ space, { mixed[0], mixed[1], mixed[2], mixed[3] } });
    if (given->space != CG_SPACE_SRGB)
        return cg_space_to_screen (*given);
    return (cgrad_color_t){ CLAMP (part[0], 0, 1), CLAMP (part[1], 0, 1), CLAMP (part[2], 0, 1),
                            part[3] };
}

static cg_transition_shape_t
find_shape (const cg_transition_t *transition)
{
    if (transition->exponent == 0 || isinf (transition->exponent))
        return CG_TRANSITION_FLAT;

    const cg_mix_t *mix = &transition->mix;
    bool same_alpha = transition->first.alpha == transition->last.alpha;
    bool same_color = true, within_srgb = mix->space == CG_SPACE_SRGB;
    for (int i = 0; i < 3; i++) {
        double from = mix->from[i], to = mix->to[i];
        same_color &= from == to || isnan (from);
        within_srgb &= MIN (from, to) >= 0 && MAX (from, to) <= 1;
    }

    if (same_alpha && (same_color || transition->first.alpha == 0))
        return CG_TRANSITION_FLAT;
    bool straight = same_color || (within_srgb && (same_alpha || mix->premultiplied));
    return straight && transition->exponent == 1 ? CG_TRANSITION_STRAIGHT : CG_TRANSITION_CURVED;
}

void
cg_transition_init (cg_transition_t *transition, const cg_mix_rules_t *rules,
                    const cg_color_stop_t *from, const cg_color_stop_t *to)
{
    transition->start = from->offset;
    transition->end = to->offset;
    transition->exponent = 1;
    cg_mix_init (&transition->mix, rules, &from->color, &to->color);
    transition->first = show_stop (&from->color, rules->space, transition->mix.from);
    transition->last = show_stop (&to->color, rules->space, transition->mix.to);
    transition->shape = find_shape (transition);
}

void
cg_transition_init_flat (cg_transition_t *transition, double start, double end, cgrad_color_t color)
{
    transition->start = start;
    transition->end = end;
    transition->exponent = INFINITY;
    transition->first = transition->last = color;
    transition->shape = CG_TRANSITION_FLAT;
}

/* The logarithm of how far along `t` is, from the nearer end, which loses no digits. */
static double
log_progress (const cg_transition_t *transition, double t)
{
    double width = transition->end - transition->start;
    double done = t - transition->start, left = transition->end - t;
    return done <= left ? log (done / width) : log1p (-left / width);
}

/* CSS Images: weight = progress ^ log_H (1/2), where H is the progress at the hint. */
void
cg_transition_set_hint (cg_transition_t *transition, double offset)
{
    if (offset <= transition->start)
        transition->exponent = 0;
    else if (offset >= transition->end)
        transition->exponent = INFINITY;
    else
        transition->exponent = -G_LN2 / log_progress (transition, offset);
    transition->shape = find_shape (transition);
}

double
cg_transition_weight (const cg_transition_t *transition, double t)
{
    if (transition->exponent == 1)
        return (t - transition->start) / (transition->end - transition->start);
    if (transition->exponent == 0)
        return 1;
    if (isinf (transition->exponent))
        return 0;
    return exp (transition->exponent * log_progress (transition, t));
}

cgrad_color_t
cg_transition_color (const cg_transition_t *transition, double t)
{
    double weight = cg_transition_weight (transition, t);
    if (weight == 0)
        return transition->first;
    if (weight == 1)
        return transition->last;
    return cg_space_to_screen (cg_mix_color (&transition->mix, weight));
}
