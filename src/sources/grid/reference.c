/* The definition in sources/grid/grid.h, one pixel at a time and straight from the cells. */
#include "sources/grid/grid.h"

typedef struct {
    const cg_points_t *owner;
    const cg_ramp_table_t *ramp;
    cg_grid_axis_t axes[2];
    cgrad_interpolation_t interpolation;
    bool has_values; /* Its samples hold a value, in place of red. */
    bool antialias;
} sampler_t;

typedef struct {
    cg_rgba_t mean;
    double presence; /* The share of its cells that are not NaN. */
} sample_t;

static double
overlap (cg_range_t a, cg_range_t b)
{
    return fmax (fmin (a.high, b.high) - fmax (a.low, b.low), 0);
}

/* A running mean, in which equal terms stay exact. */
static void
add_to_mean (cg_rgba_t *mean, double *total, double weight, cg_rgba_t term)
{
    *total += weight;
    *mean = cg_rgba_mix (*mean, term, weight / *total);
}

static bool
is_sample (const sampler_t *sampler, int x, int y)
{
    return x >= 0 && y >= 0 && x < sampler->axes[0].n_samples && y < sampler->axes[1].n_samples;
}

static sample_t
average_cells (const sampler_t *sampler, int x, int y)
{
    const cg_points_t *owner = sampler->owner;
    const cg_grid_axis_t *axes = sampler->axes;
    cg_range_t across = cg_grid_cells_of (&axes[0], CLAMP (x, 0, axes[0].n_samples - 1));
    cg_range_t down = cg_grid_cells_of (&axes[1], CLAMP (y, 0, axes[1].n_samples - 1));
    sample_t sample = { 0 };
    for (int row = (int) down.low; row < down.high; row++)
        for (int column = (int) across.low; column < across.high; column++) {
            size_t cell = (size_t) row * axes[0].n_cells + column;
            double weight = overlap (across, (cg_range_t){ column, column + 1 }) *
                            overlap (down, (cg_range_t){ row, row + 1 });
            cg_rgba_t term = owner->colors         ? owner->colors[cell]
                             : sampler->has_values ? (cg_rgba_t){ { owner->values[cell] } }
                             : isnan (owner->values[cell])
                                 ? owner->nan_color
                                 : cg_ramp_table_color (sampler->ramp, owner->values[cell]);
            if (!isnan (term.channel[0]))
                add_to_mean (&sample.mean, &sample.presence, weight, term);
        }
    sample.presence /= (across.high - across.low) * (down.high - down.low);
    return sample;
}

/* The outer samples go on for ever. */
static cg_rgba_t
sample_at (const sampler_t *sampler, int x, int y)
{
    x = CLAMP (x, 0, sampler->axes[0].n_samples - 1);
    y = CLAMP (y, 0, sampler->axes[1].n_samples - 1);
    cg_rgba_t mean = { 0 };
    double count = 0;
    for (int ring = 0; ring <= CG_GRID_FILL_RINGS && count == 0; ring++)
        for (int j = y - ring; j <= y + ring; j++)
            for (int i = x - ring; i <= x + ring; i++) {
                sample_t sample = average_cells (sampler, i, j);
                if (is_sample (sampler, i, j) && sample.presence > 0)
                    add_to_mean (&mean, &count, 1, sample.mean);
            }
    return mean;
}

static double
share_of_footprint (const sampler_t *sampler, int axis, double position, cg_range_t range)
{
    double footprint = sampler->axes[axis].footprint, point = position + CG_GRID_TIE * footprint;
    if (!sampler->antialias)
        return point >= range.low && point < range.high;
    return overlap ((cg_range_t){ -footprint / 2, footprint / 2 },
                    (cg_range_t){ range.low - position, range.high - position }) /
           footprint;
}

static sample_t
average_footprint (const sampler_t *sampler, cg_vector_t at)
{
    sample_t sum = { 0 };
    for (int y = (int) floor (at.y) - 1; y < at.y + 1; y++)
        for (int x = (int) floor (at.x) - 1; x < at.x + 1; x++) {
            double weight = share_of_footprint (sampler, 0, at.x, (cg_range_t){ x, x + 1 }) *
                            share_of_footprint (sampler, 1, at.y, (cg_range_t){ y, y + 1 });
            sample_t sample = weight > 0 ? average_cells (sampler, x, y) : (sample_t){ 0 };
            sum.mean = cg_rgba_add_scaled (sum.mean, weight, sample.mean);
            sum.presence += weight * sample.presence;
        }
    return sum;
}

static cg_rgba_t
interpolate_linearly (const sampler_t *sampler, cg_vector_t at)
{
    int x = (int) floor (at.x - 0.5), y = (int) floor (at.y - 0.5);
    cg_rgba_t rows[2];
    for (int j = 0; j < 2; j++)
        rows[j] = cg_rgba_mix (sample_at (sampler, x, y + j), sample_at (sampler, x + 1, y + j),
                               at.x - 0.5 - x);
    return cg_rgba_mix (rows[0], rows[1], at.y - 0.5 - y);
}

/* Mirrors an index at the outer samples, so that the surface is level where it starts to hold. */
static int
mirror (int index, int n)
{
    return index < 0 ? -index : index >= n ? 2 * (n - 1) - index : index;
}

/* De Casteljau's construction. */
static double
bezier (const double at[4], double t, double *slope)
{
    double a = at[0] + t * (at[1] - at[0]), b = at[1] + t * (at[2] - at[1]);
    double c = at[2] + t * (at[3] - at[2]), from = a + t * (b - a), to = b + t * (c - b);
    *slope = 3 * (to - from);
    return from + t * (to - from);
}

/* Sets `slope` to that of the first channel. */
static cg_rgba_t
interpolate_smoothly (const sampler_t *sampler, cg_vector_t at, cg_vector_t *slope)
{
    int columns = sampler->axes[0].n_samples, rows = sampler->axes[1].n_samples;
    at = (cg_vector_t){ CLAMP (at.x - 0.5, 0, columns - 1), CLAMP (at.y - 0.5, 0, rows - 1) };
    int x = (int) at.x, y = (int) at.y;
    cg_rgba_t samples[4][4], result = { 0 };
    for (int i = 0; i < 16; i++)
        samples[i / 4][i % 4] =
            sample_at (sampler, mirror (x - 1 + i % 4, columns), mirror (y - 1 + i / 4, rows));

    for (int channel = sampler->has_values ? 0 : CG_ALPHA; channel >= 0; channel--) {
        double net[4][4], heights[4], slopes[4], unused;
        for (int corner = 0; corner < 4; corner++) {
            int right = corner % 2, down = corner / 2;
            double around[3][3];
            for (int i = 0; i < 9; i++)
                around[i / 3][i % 3] = samples[down + i / 3][right + i % 3].channel[channel];
            cg_spline_node_t node = cg_spline_fit_within (around);
            for (int i = 0; i < 4; i++)
                net[2 * down + i / 2][2 * right + i % 2] =
                    cg_spline_control (&node, i % 2 - right, i / 2 - down);
        }
        for (int j = 0; j < 4; j++)
            heights[j] = bezier (net[j], at.x - x, &slopes[j]);
        slope->x = bezier (slopes, at.y - y, &unused);
        result.channel[channel] = bezier (heights, at.y - y, &slope->y);
    }
    return result;
}

/* Over the footprint, since the slope at a point jumps on each sample. */
static double
linear_slope (const sampler_t *sampler, cg_vector_t at, cg_vector_t footprint)
{
    return (interpolate_linearly (sampler, cg_vector_add_scaled (at, 0.5, footprint)).channel[0] -
            interpolate_linearly (sampler, cg_vector_add_scaled (at, -0.5, footprint)).channel[0]) /
           (footprint.x + footprint.y);
}

static double
find_window (const sampler_t *sampler, cg_vector_t at, double value, cg_vector_t slope)
{
    const cg_grid_axis_t *axes = sampler->axes;
    if (sampler->interpolation == CGRAD_INTERPOLATION_LINEAR)
        slope = (cg_vector_t){ linear_slope (sampler, at, (cg_vector_t){ axes[0].footprint, 0 }),
                               linear_slope (sampler, at, (cg_vector_t){ 0, axes[1].footprint }) };
    double change = cg_vector_length (cg_vector_add_scaled (
        cg_vector_scale (axes[0].position.slope, slope.x), slope.y, axes[1].position.slope));

    int x = (int) CLAMP (at.x + CG_GRID_TIE, 0, axes[0].n_samples - 1);
    int y = (int) CLAMP (at.y + CG_GRID_TIE, 0, axes[1].n_samples - 1);
    cg_range_t range = { INFINITY, -INFINITY };
    for (int i = 0; i < 9; i++)
        range =
            cg_range_include (range, sample_at (sampler, x - 1 + i % 3, y - 1 + i / 3).channel[0]);
    return fmin (change, 2 * fmin (value - range.low, range.high - value));
}

static cg_rgba_t
color_at (const sampler_t *sampler, cg_vector_t at)
{
    sample_t mean = average_footprint (sampler, at);
    if (sampler->interpolation == CGRAD_INTERPOLATION_NEAREST)
        return mean.mean;
    cg_vector_t slope = { 0, 0 };
    cg_rgba_t color = sampler->interpolation == CGRAD_INTERPOLATION_LINEAR
                          ? interpolate_linearly (sampler, at)
                          : interpolate_smoothly (sampler, at, &slope);
    if (!sampler->has_values) {
        for (int i = 0; i < CG_ALPHA; i++)
            color.channel[i] = fmin (color.channel[i], color.channel[CG_ALPHA]);
        return color;
    }
    double value = color.channel[0];
    double window = sampler->antialias && sampler->ramp->has_edges
                        ? find_window (sampler, at, value, slope)
                        : 0;
    return cg_rgba_mix (sampler->owner->nan_color,
                        cg_ramp_table_filter (sampler->ramp, value, window), mean.presence);
}

cg_rgba_t
cg_grid_reference (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    const cg_grid_t *grid = (const cg_grid_t *) source;
    const cg_points_t *owner = &grid->lattice.owner;
    sampler_t sampler = {
        .owner = owner,
        .ramp = owner->values ? cg_ramp_table_refine (owner->ramp) : NULL,
        .interpolation = grid->lattice.interpolation,
        .has_values = owner->values && grid->lattice.interpolation != CGRAD_INTERPOLATION_NEAREST,
        .antialias = view->antialias,
    };
    const cg_rgba_t clear = { 0 };
    if (!cg_grid_place (grid, view, sampler.axes))
        return clear;
    cg_vector_t at = { cg_grid_position (&sampler.axes[0], x, y),
                       cg_grid_position (&sampler.axes[1], x, y) };
    double coverage = share_of_footprint (&sampler, 0, at.x, sampler.axes[0].box) *
                      share_of_footprint (&sampler, 1, at.y, sampler.axes[1].box);
    return coverage > 0 ? cg_rgba_add_scaled (clear, coverage, color_at (&sampler, at)) : clear;
}
