#include "sources/layers/job.h"

/* Stands in for infinity, which shaders need not have. */
#define FAR 1e30f

/* The squares of numbers up to this fit a float. */
#define MAX_TERM 1e15

/* In levels: the error that noise may add to one layer's colour. */
#define NOISE_TOLERANCE 0.2

/* The errors of more coarse tables than this could add up to half a level. */
#define MAX_COARSE_LAYERS 3

/* In pixels. A shorter period would not fill a vector, and a longer one saves little. */
#define MIN_PERIOD 16
#define MAX_PERIOD 2048

/* A count of tiles this close to a whole number, as a share of it, missed it by rounding. */
#define COUNT_ROUNDING 1e-14

static float
to_float (double value)
{
    return (float) CLAMP (value, -FAR, FAR);
}

static double
unit_of (const cg_tiling_t *tiling)
{
    return tiling->period > 0 ? tiling->period : tiling->size;
}

static const cg_ramp_table_t *
table_of (const cg_layers_job_t *job, const cg_stacked_layer_t *layer)
{
    cg_ramp_table_t *table = cg_layer_gradient (&layer->layer)->table;
    bool is_coarse = job->job.depth == CG_DEPTH_8 && job->stack->n <= MAX_COARSE_LAYERS &&
                     layer->layer.blend == CG_BLEND_NORMAL;
    return is_coarse ? table : cg_ramp_table_refine (table);
}

/* The hard stop of that number. With repeats, it may be one of the period before or after. */
static float
edge_at (const cg_stacked_layer_t *layer, bool repeats, ptrdiff_t index)
{
    ptrdiff_t n = (ptrdiff_t) layer->n_edges;
    int laps = index < 0 ? -1 : index >= n;
    if (laps != 0 && (!repeats || n == 0))
        return (float) laps * FAR;
    return (float) (layer->edges[index - laps * n] + laps);
}

static void
restate_ramp (const cg_stacked_layer_t *layer, const cg_ramp_table_t *table, cg_depth_t depth,
              cg_layer_segment_t *segments)
{
    bool repeats = table->period > 0;
    for (size_t i = 0; i < table->n_segments; i++) {
        const cg_segment_t *from = &table->segments[i];
        cg_rgba_t change = cg_rgba_subtract (from->last, from->first);
        double length = from[1].start - from->start, levels = 255 * cg_rgba_norm (change);
        ptrdiff_t n_edges = (ptrdiff_t) cg_layer_count_edges (layer, from->start);
        segments[i] = (cg_layer_segment_t){
            .start = i == 0 && !repeats ? -FAR : (float) from->start,
            .end = i + 1 == table->n_segments && !repeats ? FAR : (float) from[1].start,
            .scale = levels > 0 ? to_float (1 / length) : 0,
            .max_noise = levels > 0
                             ? to_float (NOISE_TOLERANCE * cg_depth_level (depth) * length / levels)
                             : FAR,
            .edge_before = edge_at (layer, repeats, n_edges - 1),
            .edge_after = edge_at (layer, repeats, n_edges),
            .n_edges = (float) n_edges,
        };
        for (int channel = 0; channel < CG_CHANNELS; channel++) {
            segments[i].first[channel] = (float) from->first.channel[channel];
            segments[i].change[channel] = (float) change.channel[channel];
        }
    }
}

static cg_float_layer_t
restate_geometry (const cg_stacked_layer_t *layer, const cg_view_t *view)
{
    const cairo_matrix_t *m = &view->to_source, *plane = &layer->to_plane;
    const cg_tiling_t *tiling = layer->layer.tiling;
    double width = unit_of (&tiling[0]), height = unit_of (&tiling[1]);
    cg_float_layer_t result = {
        .step_x = { to_float (m->xx / width), to_float (m->yx / height) },
        .step_y = { to_float (m->xy / width), to_float (m->yy / height) },
        .plane_x = { to_float (plane->xx * width), to_float (plane->yx * width) },
        .plane_y = { to_float (plane->xy * height), to_float (plane->yy * height) },
        .plane_origin = { to_float (plane->x0), to_float (plane->y0) },
        .scale = to_float (layer->scale),
        .offset = to_float (layer->offset),
        .n_edges = (float) layer->n_edges,
        .kind = layer->layer.kind,
        .blend = layer->layer.blend,
    };
    for (int axis = 0; axis < 2; axis++) {
        bool is_endless = tiling[axis].is_endless;
        result.low[axis] = is_endless ? -FAR : 0;
        result.high[axis] =
            is_endless ? FAR : (float) (tiling[axis].size / unit_of (&tiling[axis]));
        result.repeats[axis] = tiling[axis].period > 0;
        result.reach[axis] = (fabsf (result.step_x[axis]) + fabsf (result.step_y[axis])) / 2;
    }
    for (int side = -1; side <= 1; side += 2) {
        cg_vector_t corner = cg_vector_transform (m, (cg_vector_t){ 0.5, 0.5 * side });
        result.plane_reach = fmaxf (
            result.plane_reach, to_float (cg_vector_length (cg_vector_transform (plane, corner))));
    }
    return result;
}

/* The least multiple of `period` after which the layer repeats along a row, or 0. */
static int
extend_period (int period, const cg_stacked_layer_t *layer, int axis, const cg_view_t *view)
{
    const cg_tiling_t *tiling = &layer->layer.tiling[axis];
    double step = fabs (axis ? view->to_source.yx : view->to_source.xx);
    bool is_constant = tiling->is_endless && layer->layer.kind == CG_LAYER_LINEAR &&
                       (axis ? layer->to_plane.xy : layer->to_plane.xx) == 0;
    if (step == 0 || is_constant)
        return period;
    for (int n = period; n <= MAX_PERIOD && tiling->period > 0; n += period) {
        double n_tiles = n * step / tiling->period;
        if (fabs (n_tiles - rint (n_tiles)) <= COUNT_ROUNDING * n_tiles)
            return n;
    }
    return 0;
}

static void
find_period (cg_layers_job_t *job)
{
    double corner = ceil (job->view.to_pixels.x0 - 0.5);
    int period = fabs (corner) < CG_MAX_COORDINATE / 2.0;
    for (size_t i = 0; i < 2 * job->stack->n && period > 0; i++)
        period = extend_period (period, &job->stack->layers[i / 2], (int) (i % 2), &job->view);
    if (period > 0) {
        job->period = period * ((MIN_PERIOD + period - 1) / period);
        job->period_x = (int) corner;
    }
}

static void
finalize (cg_job_t *base)
{
    cg_layers_job_t *job = (cg_layers_job_t *) base;
    cg_stack_destroy (job->stack);
    g_free (job->layers);
    g_free (job->segments);
}

cg_job_t *
cg_layers_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    cg_vector_t corner = { view->to_pixels.x0, view->to_pixels.y0 };
    if (!cg_job_check_place (corner, "the background's corner", error))
        return NULL;

    cg_layers_job_t *job = cg_job_allocate (sizeof *job, source, view, corner.x, corner.y);
    const cg_stack_t *stack = job->stack =
        cg_stack_reference (((const cg_layers_t *) source)->stack);
    job->job.finalize = finalize;
    job->job.opaque = stack->color.alpha == 1 && stack->opacity == 1;
    job->job.n_points = stack->n;
    job->view = *view;
    find_period (job);
    for (int channel = 0; channel < CG_CHANNELS; channel++)
        job->color[channel] = (float) cg_color_premultiply (stack->color).channel[channel];

    const cg_ramp_table_t *tables[CG_MAX_LAYERS];
    const size_t n = stack->n;
    job->layers = g_new (cg_float_layer_t, n);
    for (size_t i = 0; i < n; i++) {
        tables[i] = table_of (job, &stack->layers[i]);
        job->layers[i] = restate_geometry (&stack->layers[i], view);
        job->layers[i].ramp_repeats = tables[i]->period > 0;
        job->layers[i].first_segment = (int32_t) job->n_segments;
        job->layers[i].n_segments = (int32_t) tables[i]->n_segments;
        job->n_segments += tables[i]->n_segments;
    }
    job->segments = cg_allocate (job->n_segments, sizeof *job->segments, "colours", error);
    if (!job->segments) {
        cg_job_destroy (&job->job);
        return NULL;
    }
    for (size_t i = 0; i < n; i++)
        restate_ramp (&stack->layers[i], tables[i], view->depth,
                      job->segments + job->layers[i].first_segment);
    return &job->job;
}

int
cg_layers_anchor (const cg_layers_job_t *job, int x, int y, cg_layer_anchor_t *anchors)
{
    const double half = CG_LAYER_CELL_SIZE / 2.0;
    cg_vector_t middle = cg_vector_transform (
        &job->view.to_source, (cg_vector_t){ x + half + 0.5 - job->view.to_pixels.x0,
                                             y + half + 0.5 - job->view.to_pixels.y0 });
    int n = 0;
    for (size_t i = 0; i < job->stack->n; i++) {
        const cg_float_layer_t *layer = &job->layers[i];
        cg_layer_anchor_t anchor = { .layer = (int32_t) i };
        double extent = hypot ((double) layer->plane_origin[0], (double) layer->plane_origin[1]);
        bool is_near = true, fits = true;
        for (int axis = 0; axis < 2; axis++) {
            const cg_tiling_t *tiling = &job->stack->layers[i].layer.tiling[axis];
            double origin = ((axis ? middle.y : middle.x) - tiling->start) / unit_of (tiling);
            origin -= tiling->period > 0 ? floor (origin) : 0;
            double span = (CG_LAYER_CELL_SIZE + 2.0) * layer->reach[axis];
            is_near &= tiling->period > 0 ||
                       (origin + span >= layer->low[axis] && origin - span <= layer->high[axis]);

            /* Taking whole periods from a place below 0 brings it up to 1. */
            double size = fmax (fabs (origin) + span, tiling->period > 0);
            const float *column = axis ? layer->plane_y : layer->plane_x;
            extent += size * (fabsf (column[0]) + fabsf (column[1]));
            fits &= size < MAX_TERM;
            anchor.origin[axis] = to_float (origin);
            anchor.noise[axis] = to_float (CG_LAYER_NOISE * size);
        }
        if (!is_near)
            continue;
        if (!(fits && extent < MAX_TERM && layer->scale < MAX_TERM && extent > 1 / MAX_TERM &&
              fabsf (layer->offset) < MAX_TERM && extent * layer->scale < MAX_TERM))
            return -1;
        anchor.plane_noise = (float) (CG_LAYER_NOISE * extent);
        anchors[n++] = anchor;
    }
    return n;
}
