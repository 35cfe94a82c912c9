/* Layers in SIMD. The lanes are first a row of pixel centres, and then the samples of each of those
 * pixels that lies near an edge. */
#include "composite/write.h"
#include "sources/layers/kernel/probe.h"

typedef floats real_t;
#include "sources/layers/blend.h"

#define SAMPLE_VECTORS (CG_LAYER_SAMPLES / LANES)

typedef struct {
    const cg_layers_job_t *job;
    floats sample_x[SAMPLE_VECTORS], sample_y[SAMPLE_VECTORS];
    int x, y; /* Its middle pixel. */
    int n_anchors;
    cg_layer_anchor_t anchors[CG_MAX_LAYERS];
} cell_t;

static __attribute__ ((noinline)) colors_t
blend_colors_of (cg_blend_mode_t mode, colors_t below, colors_t above)
{
    floats layer[] = { above.red, above.green, above.blue, above.alpha };
    blend_layer (mode, (floats[]){ below.red, below.green, below.blue, below.alpha }, layer);
    return (colors_t){ layer[CG_RED], layer[CG_GREEN], layer[CG_BLUE], layer[CG_ALPHA] };
}

/* Colours run from 0 to 1 here. */
INLINE colors_t
paint_over (cg_blend_mode_t mode, colors_t below, const probe_t *probe)
{
    const floats *color = probe->color;
    colors_t above = { color[CG_RED], color[CG_GREEN], color[CG_BLUE], color[CG_ALPHA] };
    if (mode != CG_BLEND_NORMAL)
        above = blend_colors_of (mode, below, above);
    return add_scaled_colors (above, 1 - above.alpha, below);
}

INLINE float
sum_lanes (floats values)
{
    float sum = 0;
#pragma GCC unroll 16
    for (int lane = 0; lane < LANES; lane++)
        sum += values[lane];
    return sum;
}

static bool
spans_half_turn (const floats angles[SAMPLE_VECTORS])
{
    float low = INFINITY, high = -INFINITY;
    for (int i = 0; i < CG_LAYER_SAMPLES; i++) {
        low = MIN (low, angles[i / LANES][i % LANES]);
        high = MAX (high, angles[i / LANES][i % LANES]);
    }
    return high - low > (float) G_PI;
}

typedef enum {
    SMOOTH,
    CROSSED,
    DOUBTFUL
} verdict_t;

/* Samples the pixel at that offset from the cell's middle. Sets `mean` if an edge crosses it. */
static verdict_t
supersample (const cell_t *cell, int x, int y, float mean[CG_CHANNELS])
{
    const cg_layers_job_t *job = cell->job;
    colors_t colors[SAMPLE_VECTORS];
    for (int i = 0; i < SAMPLE_VECTORS; i++)
        colors[i] = splat_color (job->color);

    ints is_doubtful = { 0 }, differs = { 0 };
    for (const cg_layer_anchor_t *anchor = cell->anchors; anchor < cell->anchors + cell->n_anchors;
         anchor++) {
        floats angles[SAMPLE_VECTORS];
        float tile_x = 0, tile_y = 0, n_edges = 0;
        ints is_turned = { 0 };
        for (int i = 0; i < SAMPLE_VECTORS; i++) {
            probe_t probe = probe_layer (job, anchor, cell->sample_x[i] + (float) x,
                                         cell->sample_y[i] + (float) y);
            if (i == 0) {
                tile_x = probe.tile[0][0];
                tile_y = probe.tile[1][0];
                n_edges = probe.n_edges[0];
            }
            angles[i] = probe.angle;
            is_turned |= magnitude (probe.angle - angles[0][0]) > (float) G_PI_2;
            differs |=
                (probe.tile[0] != tile_x) | (probe.tile[1] != tile_y) | (probe.n_edges != n_edges);
            is_doubtful |= probe.is_doubtful;
            colors[i] = paint_over (job->layers[anchor->layer].blend, colors[i], &probe);
        }
        if (any (is_turned) && spans_half_turn (angles))
            differs = ~(ints){ 0 };
    }
    if (any (is_doubtful) || !any (differs))
        return any (is_doubtful) ? DOUBTFUL : SMOOTH;

    for (int i = 1; i < SAMPLE_VECTORS; i++)
        colors[0] = add_scaled_colors (colors[0], splat (1), colors[i]);
    mean[CG_RED] = sum_lanes (colors[0].red) / CG_LAYER_SAMPLES;
    mean[CG_GREEN] = sum_lanes (colors[0].green) / CG_LAYER_SAMPLES;
    mean[CG_BLUE] = sum_lanes (colors[0].blue) / CG_LAYER_SAMPLES;
    mean[CG_ALPHA] = sum_lanes (colors[0].alpha) / CG_LAYER_SAMPLES;
    return CROSSED;
}

/* The pixels from (x, y) on, in levels. Only the `wanted` lanes need be right. */
INLINE colors_t
shade_vector (const cell_t *cell, int x, int y, ints wanted)
{
    const cg_layers_job_t *job = cell->job;
    const float full = (float) (255 * job->stack->opacity);
    floats across = to_floats (lane_numbers () + (x - cell->x)),
           down = splat ((float) (y - cell->y));
    colors_t colors = splat_color (job->color);
    ints is_near_edge = { 0 }, is_doubtful = (ints){ 0 } - (cell->n_anchors < 0);
    for (int i = 0; i < cell->n_anchors; i++) {
        probe_t probe = probe_layer (job, &cell->anchors[i], across, down);
        colors = paint_over (job->layers[cell->anchors[i].layer].blend, colors, &probe);
        is_near_edge |= probe.is_near_edge;
        is_doubtful |= probe.is_doubtful;
    }

    for (ints rest = wanted & is_near_edge; job->job.antialias && any (rest);) {
        int lane = first_lane (rest);
        ints is_lane = lane_numbers () == lane;
        rest &= ~is_lane;
        float mean[CG_CHANNELS];
        verdict_t verdict = supersample (cell, x + lane - cell->x, y - cell->y, mean);
        if (verdict == CROSSED) {
            colors_t means = splat_color (mean);
            colors = (colors_t){ pick (is_lane, means.red, colors.red),
                                 pick (is_lane, means.green, colors.green),
                                 pick (is_lane, means.blue, colors.blue),
                                 pick (is_lane, means.alpha, colors.alpha) };
            is_doubtful &= ~is_lane;
        } else if (verdict == DOUBTFUL) {
            is_doubtful |= is_lane;
        }
    }

    colors = scale_colors (colors, splat (full));
    is_doubtful &= wanted;
    for (int lane = 0; any (is_doubtful) && lane < LANES; lane++)
        if (is_doubtful[lane])
            set_lane (&colors, lane,
                      cg_stack_pixel (job->stack, &job->view, x + lane + 0.5, y + 0.5));
    if (job->job.opaque)
        colors.alpha = splat (255);
    return colors;
}

/* Shades columns `from` to `end` - 1, which lie in one cell. They are written `shift` further
 * right, and then at every period, within the window. */
static void
shade_columns (cell_t *cell, int from, int end, int shift, cg_rect_t window,
               const cg_canvas_t *canvas)
{
    const cg_job_t *job = &cell->job->job;
    const int left = cg_grid_floor (from, job->grid_x, CG_LAYER_CELL_SIZE);
    const int top = cg_grid_floor (window.y0, job->grid_y, CG_LAYER_CELL_SIZE);
    const int step = cell->job->period ? cell->job->period : cg_rect_width (window);
    cell->x = left + CG_LAYER_CELL_SIZE / 2;
    cell->y = top + CG_LAYER_CELL_SIZE / 2;
    cell->n_anchors = cg_layers_anchor (cell->job, left, top, cell->anchors);

    for (int y = window.y0; y < window.y1; y++)
        for (int x = cg_grid_floor (from, left, LANES); x < end; x += LANES) {
            int first = MAX (x, from), last = MIN (x + LANES, end);
            colors_t colors = shade_vector (
                cell, x, y, (lane_numbers () + x >= first) & (lane_numbers () + x < last));
            for (int to = shift; first + to < window.x1; to += step)
                write_colors_within (canvas, x + to, y, colors, first + to,
                                     MIN (last + to, window.x1));
        }
}

void
CG_THIS_BUILD_OF (cg_layers_shade) (const cg_job_t *base, cg_rect_t window,
                                    const cg_canvas_t *canvas)
{
    const cg_layers_job_t *job = (const cg_layers_job_t *) base;
    cell_t cell;
    cell.job = job;
    for (int i = 0; i < CG_LAYER_SAMPLES; i++) {
        cell.sample_x[i / LANES][i % LANES] = (float) cg_layer_sample (i).x;
        cell.sample_y[i / LANES][i % LANES] = (float) cg_layer_sample (i).y;
    }

    const int period = job->period, stop = period ? MIN (window.x1, window.x0 + period) : window.x1;
    for (int x = window.x0, width; x < stop; x += width) {
        int phase = period ? ((x - job->period_x) % period + period) % period : 0;
        int from = period ? job->period_x + phase : x;
        width = cg_grid_floor (from, base->grid_x, CG_LAYER_CELL_SIZE) + CG_LAYER_CELL_SIZE - from;
        width = MIN (width, period ? MIN (period - phase, stop - x) : stop - x);
        shade_columns (&cell, from, from + width, x - from, window, canvas);
    }
}
