/* Makes the source for a CSS gradient. CSS's stops lie anywhere on an endless line, and a ramp
 * runs from 0 to 1, so each kind picks the stretch of the line that its ramp will hold. */
#include "core/source.h"

#include "color/ramp.h"
#include "css/gradient.h"

/* In pixels. CSS averages a repeat that is too fine to show, as this is at up to four times the
 * size. */
#define FINEST_PERIOD 0.25

/* A very small box is meant to be scaled up, so up to this many repeats across it always show. */
#define FEWEST_PERIODS 256

/* The ramp ends this many times further out than the box does, so that a very distant stop cannot
 * use up the precision that the box needs. */
#define REACH 64

/* Stands in for CSS's "arbitrary very large" ratio between the axes of a degenerate ellipse. */
#define MAX_ASPECT 1e9

/* An offset this close to an end of the ramp was meant to be on it, and differs by rounding. */
#define END_ROUNDING 1e-12

typedef struct {
    double start, length;
} stretch_t;

static cg_css_stop_t *
stop_at (const cg_css_gradient_t *gradient, guint i)
{
    return &g_array_index (gradient->stops, cg_css_stop_t, i);
}

/* From the first stop to the last. */
static stretch_t
stop_range (const cg_css_gradient_t *gradient)
{
    double first = stop_at (gradient, 0)->position;
    return (stretch_t){ first, stop_at (gradient, gradient->stops->len - 1)->position - first };
}

/* Moves the stops so that `stretch` becomes 0..1. */
static void
rescale (cg_css_gradient_t *gradient, stretch_t stretch)
{
    for (guint i = 0; i < gradient->stops->len; i++) {
        double offset = (stop_at (gradient, i)->position - stretch.start) / stretch.length;
        stop_at (gradient, i)->position = fabs (offset) < END_ROUNDING       ? 0
                                          : fabs (offset - 1) < END_ROUNDING ? 1
                                                                             : offset;
    }
}

/* Replaces the stops with two copies, `laps` and one more periods further on. Each is moved from
 * the original, so that a huge period does not round the copy that stays in place. */
static void
copy_twice (cg_css_gradient_t *gradient, double period, double laps)
{
    guint n = gradient->stops->len;
    g_array_set_size (gradient->stops, 2 * n);
    double joint = stop_at (gradient, n - 1)->position + laps * period;
    for (guint i = 0; i < n; i++) {
        cg_css_stop_t *first = stop_at (gradient, i), *second = stop_at (gradient, n + i);
        *second = *first;
        first->position += laps * period;
        second->position = MAX (second->position + (laps + 1) * period, joint);
    }
}

static cgrad_ramp_t *
create_ramp (const cg_css_gradient_t *gradient)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cg_css_fill_ramp (ramp, gradient->stops, gradient->has_rules ? &gradient->rules : NULL);
    cgrad_ramp_set_extend (ramp, gradient->repeating ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD);
    return ramp;
}

/* One colour --------------------------------------------------------------------------------- */

/* CSS's average colour: straight lines between the stops in premultiplied sRGB, whatever the hints
 * and the space. Stops that are all in one place count as evenly spread. */
static cg_space_color_t
average_color (const cg_css_gradient_t *gradient)
{
    bool spread = stop_range (gradient).length == 0;
    const cg_css_stop_t *before = stop_at (gradient, 0);
    cg_rgba_t from = cg_color_premultiply (cg_space_to_screen (before->color.color)), sum = { 0 };
    double total = 0;
    for (guint i = 1; i < gradient->stops->len; i++) {
        const cg_css_stop_t *stop = stop_at (gradient, i);
        if (stop->is_hint)
            continue;
        cg_rgba_t to = cg_color_premultiply (cg_space_to_screen (stop->color.color));
        double weight = spread ? 1 : stop->position - before->position;
        sum = cg_rgba_add_scaled (sum, weight, cg_rgba_mix (from, to, 0.5));
        total += weight;
        before = stop;
        from = to;
    }
    if (total == 0)
        return before->color.color;

    double alpha = sum.channel[CG_ALPHA];
    cg_space_color_t color = { CG_SPACE_SRGB, { [CG_ALPHA] = MIN (alpha / total, 1) } };
    for (int i = 0; i < CG_ALPHA && alpha > 0; i++)
        color.part[i] = sum.channel[i] / alpha;
    return color;
}

static cgrad_source_t *
create_solid (const cg_css_gradient_t *gradient)
{
    cg_space_color_t color = gradient->repeating
                                 ? average_color (gradient)
                                 : stop_at (gradient, gradient->stops->len - 1)->color.color;
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cg_ramp_add_stop (ramp, 0, &color);
    cgrad_source_t *source = cgrad_source_create_linear (0, 0, 0, gradient->box.y, ramp);
    cgrad_ramp_destroy (ramp);
    return source;
}

/* The distance to the box's farthest corner, with heights divided by `aspect`. */
static double
farthest_corner (const cg_css_gradient_t *gradient, double aspect)
{
    cgrad_point_t box = gradient->box, center = gradient->center;
    return hypot (MAX (center.x, box.x - center.x), MAX (center.y, box.y - center.y) / aspect);
}

static bool
is_solid (const cg_css_gradient_t *gradient)
{
    if (gradient->kind == CG_CSS_RADIAL && gradient->aspect == 0)
        return true;
    double pixels = stop_range (gradient).length;
    if (gradient->kind == CG_CSS_RADIAL)
        pixels *= MIN (gradient->aspect, 1);
    if (gradient->kind == CG_CSS_CONIC)
        pixels *= 2 * G_PI * farthest_corner (gradient, 1);
    double finest = MIN (FINEST_PERIOD, MAX (gradient->box.x, gradient->box.y) / FEWEST_PERIODS);
    return gradient->repeating && pixels <= finest;
}

/* Linear and radial -------------------------------------------------------------------------- */

/* Replaces the repeats with the period that holds `low` and the one after it. */
static void
unroll (cg_css_gradient_t *gradient, double low)
{
    stretch_t period = stop_range (gradient);
    copy_twice (gradient, period.length, floor ((low - period.start) / period.length));
    gradient->repeating = false;
}

/* Picks the ramp's stretch, and moves the stops into it. Without repeats it lies within `low` to
 * `high`, and with them it is the period that starts at or just after 0. */
static stretch_t
fit_stops (cg_css_gradient_t *gradient, double low, double high)
{
    if (gradient->repeating && stop_range (gradient).length > high - low)
        unroll (gradient, low);
    stretch_t range = stop_range (gradient);
    if (gradient->repeating) {
        rescale (gradient, range);
        double start = fmod (range.start, range.length);
        return (stretch_t){ start < 0 && low == 0 ? start + range.length : start, range.length };
    }
    double start = CLAMP (range.start, low, high);
    double end = CLAMP (stop_at (gradient, gradient->stops->len - 1)->position, low, high);
    /* Stops that are close together, or in one place, get a ramp that runs on past them. */
    stretch_t stretch = { start, MAX (end - start, high / REACH / REACH) };
    rescale (gradient, stretch);
    return stretch;
}

static cgrad_source_t *
create_linear (cg_css_gradient_t *gradient)
{
    double reach = REACH * gradient->length;
    stretch_t stretch = fit_stops (gradient, -reach, reach);
    cgrad_point_t step = gradient->direction;
    double x = gradient->center.x + (stretch.start - gradient->length / 2) * step.x;
    double y = gradient->center.y + (stretch.start - gradient->length / 2) * step.y;

    cgrad_ramp_t *ramp = create_ramp (gradient);
    cgrad_source_t *source = cgrad_source_create_linear (x, y, x + stretch.length * step.x,
                                                         y + stretch.length * step.y, ramp);
    cgrad_ramp_destroy (ramp);
    return source;
}

static cgrad_source_t *
create_radial (cg_css_gradient_t *gradient)
{
    double aspect = CLAMP (gradient->aspect, 1 / MAX_ASPECT, MAX_ASPECT);
    stretch_t stretch = fit_stops (gradient, 0, REACH * farthest_corner (gradient, aspect));

    cgrad_ramp_t *ramp = create_ramp (gradient);
    cgrad_source_t *source = cgrad_source_create_radial (0, 0, stretch.start, 0, 0,
                                                         stretch.start + stretch.length, ramp);
    cgrad_ramp_destroy (ramp);
    cairo_matrix_t shape = { 1, 0, 0, aspect, gradient->center.x, gradient->center.y };
    cg_source_set_shape (source, &shape);
    return source;
}

/* Conic -------------------------------------------------------------------------------------- */

/* CSS cuts the repeats off at the starting angle, and a short sweep has its seam opposite its
 * middle. So the ramp holds the one period that is centred on half a turn. That begins partway
 * through the stops, and takes two copies of them. */
static stretch_t
fit_repeats (cg_css_gradient_t *gradient)
{
    stretch_t period = stop_range (gradient);
    double length = MIN (period.length, 1), start = (1 - length) / 2;
    double phase = (start - period.start) / period.length;
    phase -= floor (phase);

    rescale (gradient, period);
    copy_twice (gradient, 1, 0);
    rescale (gradient, (stretch_t){ phase, length / period.length });
    return (stretch_t){ start, length };
}

static cgrad_source_t *
create_conic (cg_css_gradient_t *gradient)
{
    stretch_t turns = gradient->repeating ? fit_repeats (gradient) : (stretch_t){ 0, 1 };
    double angle = 2 * G_PI * ((gradient->from - 90) / 360 + turns.start);

    cgrad_ramp_t *ramp = create_ramp (gradient);
    cgrad_source_t *source = cgrad_source_create_sweep (
        gradient->center.x, gradient->center.y, angle, angle + 2 * G_PI * turns.length, ramp);
    cgrad_ramp_destroy (ramp);
    return source;
}

void
cg_css_fill_layer (cg_layer_t *layer, cg_css_gradient_t *gradient)
{
    bool solid = is_solid (gradient);
    if (solid || gradient->kind == CG_CSS_LINEAR) {
        layer->kind = CG_LAYER_LINEAR;
        layer->gradient = solid ? create_solid (gradient) : create_linear (gradient);
    } else if (gradient->kind == CG_CSS_RADIAL) {
        layer->kind = CG_LAYER_RADIAL;
        layer->gradient = create_radial (gradient);
    } else {
        layer->kind = CG_LAYER_SWEEP;
        layer->gradient = create_conic (gradient);
    }
}
