#include "sources/gradient/steps.h"

/* Smaller differences between colours, in levels, are rounding in the walk. */
#define NO_CHANGE 1e-7

/* Kernels multiply places by scales, and both must stay well inside the range of float. */
#define FLOAT_RANGE 1e18

typedef struct {
    cg_steps_t *steps;
    const cg_frame_t *frame;
    bool antialias;
    double tolerance; /* For noise, in levels of 255. */
    double low, high; /* What the kernels' t can be. */
    int n_pieces, max_pieces;
    cg_rgba_t base;
    cg_rgba_t color, gradient; /* At the end of the piece before. */
} collector_t;

static cg_step_t
make_step (double start, double scale, cg_rgba_t change)
{
    cg_step_t step = { .start = (float) start, .scale = (float) scale };
    for (int i = 0; i < CG_CHANNELS; i++)
        step.change[i] = (float) (255 * change.channel[i]);
    return step;
}

/* Marks a change of `size` levels as doubtful if noise can move it by too much of its `width`. */
static void
weigh_doubt (collector_t *collector, double size, double width, double from, double to)
{
    cg_steps_t *steps = collector->steps;
    double noise = collector->frame->noise;
    if (size <= collector->tolerance || size * noise <= collector->tolerance * width)
        return;

    cg_interval_t doubt = { (float) (from - 2 * noise), (float) (to + 2 * noise) };
    while (steps->n_doubts > 0 && steps->doubts[steps->n_doubts - 1].high >= doubt.low) {
        cg_interval_t earlier = steps->doubts[--steps->n_doubts];
        doubt = (cg_interval_t){ MIN (earlier.low, doubt.low), MAX (earlier.high, doubt.high) };
    }
    steps->doubts[steps->n_doubts++] = doubt;
}

static void
add_edge (collector_t *collector, double t, cg_rgba_t change)
{
    cg_steps_t *steps = collector->steps;
    double size = 255 * cg_rgba_norm (change);
    if (size <= NO_CHANGE)
        return;
    double width = collector->antialias ? collector->frame->min_window : 0;
    double reach = collector->antialias ? collector->frame->max_window / 2 : 0;

    /* Only pixels with a narrow window are in doubt, and they lie close to the edge. */
    reach = MIN (reach, size * collector->frame->noise / collector->tolerance / 2);
    weigh_doubt (collector, size, width, t - reach, t + reach);
    steps->edges[steps->n_edges++] = make_step (t, 0, change);
}

static void
add_slope (collector_t *collector, double start, double end, cg_rgba_t change)
{
    cg_steps_t *steps = collector->steps;
    double size = 255 * cg_rgba_norm (change), width = MAX (end - start, 1 / FLOAT_RANGE);
    double scale = 1 / width;
    cg_rgba_t gradient = cg_rgba_add_scaled ((cg_rgba_t){ 0 }, 255 * scale, change);
    double kink = cg_rgba_norm (cg_rgba_subtract (gradient, collector->gradient));

    collector->gradient = gradient;
    if (start > collector->low && kink > 0)
        steps->kinks[steps->n_kinks++] = (cg_kink_t){ (float) start, (float) kink };
    if (size > NO_CHANGE) {
        weigh_doubt (collector, size, width, start, end);
        steps->slopes[steps->n_slopes++] = make_step (start, scale, change);
        steps->steepest = MAX (steps->steepest, (float) (size * scale));
    }
}

static bool
add_piece (void *closure, double start, double end, cg_rgba_t first, cg_rgba_t last)
{
    collector_t *collector = closure;
    if (collector->n_pieces == collector->max_pieces)
        return false;

    collector->steps->opaque &= first.channel[CG_ALPHA] == 1 && last.channel[CG_ALPHA] == 1;
    if (collector->n_pieces++ == 0)
        collector->base = first;
    else
        add_edge (collector, start, cg_rgba_subtract (first, collector->color));
    collector->color = last;

    /* The walk is wider than the tile, for the sake of edges whose antialiasing reaches in. */
    cg_rgba_t change = cg_rgba_subtract (last, first);
    if (end <= collector->low)
        collector->base = cg_rgba_add_scaled (collector->base, 1, change);
    else if (start < collector->high)
        add_slope (collector, start, end, change);
    return true;
}

bool
cg_steps_collect (cg_steps_t *steps, const cg_field_t *field, const cg_frame_t *frame,
                  int max_pieces)
{
    collector_t collector = {
        .steps = steps,
        .frame = frame,
        .max_pieces = max_pieces,
        .antialias = field->job.antialias,
        .tolerance = CG_NOISE_TOLERANCE * cg_depth_level (field->job.depth),
        .low = frame->low - 2 * frame->noise,
        .high = frame->high + 2 * frame->noise,
    };
    double window = MIN (frame->max_window, cg_profile_max_window (&field->profile));
    double reach = field->job.antialias ? window / 2 : 0;
    double from = collector.low - reach, to = collector.high + reach;

    steps->n_slopes = steps->n_edges = steps->n_kinks = steps->n_doubts = 0;
    steps->steepest = 0;
    steps->opaque = !frame->is_clear && !frame->has_gaps;
    if (!(from > -FLOAT_RANGE && to < FLOAT_RANGE && fabs (frame->origin) < FLOAT_RANGE))
        return false;
    if (!frame->is_clear &&
        !cg_profile_walk (&field->profile, frame->origin, from, to, add_piece, &collector))
        return false;
    for (int i = 0; i < CG_CHANNELS; i++)
        steps->base[i] = (float) (255 * collector.base.channel[i]);
    return true;
}

float
cg_steps_min_sharpness (const cg_field_t *field)
{
    double sharpness = 1 / cg_profile_max_window (&field->profile);
    return (float) (field->job.antialias ? sharpness : FLOAT_RANGE);
}
