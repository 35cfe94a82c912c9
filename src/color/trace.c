/* Follows a curved transition with points close enough to join by straight lines.
 *
 * It advances in strides of five evenly spaced samples, and judges a stride by its bend: the
 * largest second difference. Between two samples a smooth curve leaves the chord by an eighth of
 * the bend, and one with a kink by no more than the bend. That holds while nothing can hide
 * between samples, and four things could:
 *
 *  - a turn of the hue that comes back to where it was;
 *  - a hint or a faint stop, which crowds much of the mix into one gap;
 *  - a channel that is clipped at the samples, but dips into the gamut between them;
 *  - a colour that changes just beside a sample whose alpha is 0.
 *
 * Each has its own test, on a quantity that clipping and fading do not flatten. */
#include "color/trace.h"

enum {
    N_SAMPLES = 5,
    LAST = N_SAMPLES - 1
};

/* The part of the tolerance that a bend may use. The rest is for kinks that share a gap. */
#define BEND_SHARE 0.7

/* Half the distance between the kinks of HSL, in degrees. A sine is nearly a parabola over it. */
#define MAX_HUE_TRAVEL 30

/* A weight advances evenly if its bend is at most this part of its advance, as a square's is. */
#define MAX_UNEVENNESS 0.125

/* An advance in weight too small to hide a hundredth of a level. */
#define NEGLIGIBLE_WEIGHT 1e-6

/* A stride aims a little short of the limit, since a rejected one costs more samples. */
#define STRIDE_CAUTION 0.85
#define MAX_GROWTH 2

/* A hint at the smallest double takes a few thousand. */
#define MAX_ATTEMPTS 100000

/* What is watched at each sample. */
enum {
    COLOR = 0,                     /* Four channels, as drawn. */
    UNFADED = COLOR + CG_CHANNELS, /* Three, before premultiplying. */
    UNCLIPPED = UNFADED + 3,       /* Three, before clipping and the transfer function. */
    WEIGHT = UNCLIPPED + 3,
    SHARE,
    N_VALUES
};

typedef struct {
    double t, value[N_VALUES];
} sample_t;

static void
take_sample (const cg_transition_t *transition, double t, sample_t *sample)
{
    double weight = cg_transition_weight (transition, t);
    cg_space_color_t rgb = cg_space_to_rgb (cg_mix_color (&transition->mix, weight));
    cgrad_color_t shown = cg_space_to_screen (rgb);
    cg_rgba_t color = cg_color_premultiply (weight == 0   ? transition->first
                                            : weight == 1 ? transition->last
                                                          : shown);
    sample->t = t;
    for (int i = 0; i < CG_CHANNELS; i++)
        sample->value[COLOR + i] = color.channel[i];
    sample->value[UNFADED + CG_RED] = shown.red;
    sample->value[UNFADED + CG_GREEN] = shown.green;
    sample->value[UNFADED + CG_BLUE] = shown.blue;
    for (int i = 0; i < 3; i++)
        sample->value[UNCLIPPED + i] = rgb.part[i];
    sample->value[WEIGHT] = weight;
    sample->value[SHARE] = cg_mix_share (&transition->mix, weight);
}

static void
sample_between (const cg_transition_t *transition, sample_t *stride, int first, int last)
{
    double t = stride[first].t + (stride[last].t - stride[first].t) / 2;
    take_sample (transition, t, &stride[(first + last) / 2]);
}

/* Whether samples coincide, because the stride holds no other doubles. */
static bool
is_exhaustive (const sample_t *stride)
{
    for (int i = 0; i < LAST; i++)
        if (stride[i].t == stride[i + 1].t)
            return true;
    return false;
}

/* Each bend is twice a sample's distance from its neighbours' chord, which is the second
 * difference, but allows for the rounding of t. */
static void
measure_bends (const sample_t *stride, double *bends)
{
    for (int i = 1; i < LAST; i++) {
        const sample_t *before = &stride[i - 1], *after = &stride[i + 1];
        double fraction = (stride[i].t - before->t) / (after->t - before->t);
        for (int v = 0; v < N_VALUES; v++) {
            double chord = before->value[v] + fraction * (after->value[v] - before->value[v]);
            double bend = 2 * fabs (stride[i].value[v] - chord);
            bends[v] = MAX (bends[v], bend);
        }
    }
}

static double
advance (const sample_t *stride, int value)
{
    return stride[LAST].value[value] - stride[0].value[value];
}

static bool
is_even (const sample_t *stride, const double *bends, int value)
{
    return bends[value] <= MAX_UNEVENNESS * advance (stride, value) + NEGLIGIBLE_WEIGHT;
}

/* How much of a channel's unclipped bend could show, if it may cross an edge of the gamut. */
static double
bend_at_gamut_edge (const sample_t *stride, const double *bends, int value)
{
    double low = INFINITY, high = -INFINITY, bend = bends[value];
    for (int i = 0; i < N_SAMPLES; i++) {
        low = MIN (low, stride[i].value[value] - bend);
        high = MAX (high, stride[i].value[value] + bend);
    }
    double gain = low < 0 && high > 0 ? CG_SRGB_TOE_SLOPE : low < 1 && high > 1 ? 1 : 0;
    return gain * bend;
}

/* How much of what is allowed the stride uses. It grows as the square of the length, and the
 * stride is good up to 1. */
static double
measure_strain (const cg_transition_t *transition, const sample_t *stride, double tolerance)
{
    if (is_exhaustive (stride))
        return 0;

    double bends[N_VALUES] = { 0 };
    measure_bends (stride, bends);
    if (!is_even (stride, bends, WEIGHT) || !is_even (stride, bends, SHARE))
        return INFINITY;

    double bend = 0;
    double alpha = MAX (stride[0].value[COLOR + CG_ALPHA], stride[LAST].value[COLOR + CG_ALPHA]);
    for (int i = 0; i < CG_CHANNELS; i++)
        bend = MAX (bend, bends[COLOR + i]);
    for (int i = 0; i < 3; i++) {
        double hidden = bend_at_gamut_edge (stride, bends, UNCLIPPED + i);
        bend = MAX (bend, alpha * MAX (hidden, bends[UNFADED + i]));
    }

    double turn = cg_mix_hue_travel (&transition->mix) * advance (stride, WEIGHT) / MAX_HUE_TRAVEL;
    return MAX (bend / (BEND_SHARE * tolerance), turn * turn);
}

static void
add_stride (cg_fit_t *fit, const sample_t *stride)
{
    for (int i = 1; i < N_SAMPLES; i++) {
        const double *color = &stride[i].value[COLOR];
        if (stride[i].t > fit->t)
            cg_fit_line_to (fit, stride[i].t,
                            (cg_rgba_t){ { color[0], color[1], color[2], color[3] } });
    }
}

bool
cg_trace_transition (const cg_transition_t *transition, double end, double tolerance, cg_fit_t *fit)
{
    sample_t stride[N_SAMPLES];
    take_sample (transition, fit->t, &stride[0]);
    take_sample (transition, end, &stride[LAST]);
    sample_between (transition, stride, 0, LAST);

    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        sample_between (transition, stride, 0, 2);
        sample_between (transition, stride, 2, LAST);
        double strain = measure_strain (transition, stride, tolerance);
        if (strain > 1) {
            stride[LAST] = stride[2];
            stride[2] = stride[1];
            continue;
        }

        add_stride (fit, stride);
        if (fit->t == end)
            return true;

        double growth = fmin (MAX_GROWTH, STRIDE_CAUTION / sqrt (strain));
        double next = fmax (fit->t + growth * (fit->t - stride[0].t), nextafter (fit->t, end));
        stride[0] = stride[LAST];
        take_sample (transition, fmin (next, end), &stride[LAST]);
        sample_between (transition, stride, 0, LAST);
    }
    return false;
}
