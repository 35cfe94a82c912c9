/* The rule of layers.h in plain float64. It also settles the pixels that float cannot. */
#include "base/range.h"
#include "sources/layers/stack.h"

/* In tiles, radians and t. It tips a point that lies on an edge, to within rounding, to the later
 * side. */
#define TIE_BREAK 1e-11

typedef double real_t;
#define splat(value) ((double) (value))
#define pick(condition, a, b) ((condition) ? (a) : (b))
#define lesser fmin
#define greater fmax
#define square_root sqrt
#include "sources/layers/blend.h"

/* Where a point lies in a layer. */
typedef struct {
    double tile[2]; /* Its number along each axis. All is 0 outside the tiles. */
    bool is_painted;
    double angle, t;
    double n_edges; /* The hard stops before it. */
} place_t;

size_t
cg_layer_count_edges (const cg_stacked_layer_t *layer, double t)
{
    size_t low = 0, high = layer->n_edges;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (layer->edges[middle] <= t)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Makes `position` relative to its tile. Returns whether it lies within one. */
static bool
enter_tile (const cg_tiling_t *tiling, double *position, double *tile)
{
    double tie = TIE_BREAK * tiling->size;
    *position -= tiling->start;
    *tile = tiling->period > 0 ? floor ((*position + tie) / tiling->period) : 0;
    *position -= *tile * tiling->period;
    return tiling->is_endless || tiling->period == tiling->size ||
           (*position + tie >= 0 && *position + tie < tiling->size);
}

static place_t
locate (const cg_stacked_layer_t *layer, cg_vector_t point)
{
    place_t place = { .is_painted = true };
    if (!enter_tile (&layer->layer.tiling[0], &point.x, &place.tile[0]) ||
        !enter_tile (&layer->layer.tiling[1], &point.y, &place.tile[1]))
        return (place_t){ 0 };

    cg_vector_t p = cg_point_transform (&layer->to_plane, point);
    double measure = layer->layer.kind == CG_LAYER_LINEAR ? p.x : cg_vector_length (p);
    if (layer->layer.kind == CG_LAYER_SWEEP) {
        bool is_center = measure <= TIE_BREAK * layer->layer.tiling[0].size;
        place.angle = is_center ? -G_PI : atan2 (p.y, p.x);
        measure = place.angle -= place.angle + TIE_BREAK >= G_PI ? 2 * G_PI : 0;
    }
    place.t = layer->scale * measure + layer->offset + TIE_BREAK;

    double laps = cg_layer_gradient (&layer->layer)->table->period > 0 ? floor (place.t) : 0;
    place.n_edges =
        laps * (double) layer->n_edges + (double) cg_layer_count_edges (layer, place.t - laps);
    return place;
}

/* Samples more than half a turn apart lie either side of a sweep's seam, or round its centre. */
static bool
has_edge (const cg_stacked_layer_t *layer, const cg_vector_t *samples)
{
    place_t first = locate (layer, samples[0]);
    cg_range_t angles = { first.angle, first.angle };
    for (int i = 1; i < CG_LAYER_SAMPLES; i++) {
        place_t place = locate (layer, samples[i]);
        if (place.is_painted != first.is_painted || place.tile[0] != first.tile[0] ||
            place.tile[1] != first.tile[1] || place.n_edges != first.n_edges)
            return true;
        angles = cg_range_include (angles, place.angle);
    }
    return angles.high - angles.low > G_PI;
}

static cg_rgba_t
color_at (const cg_stack_t *stack, cg_vector_t point)
{
    cg_rgba_t color = cg_color_premultiply (stack->color);
    for (const cg_stacked_layer_t *layer = stack->layers; layer < stack->layers + stack->n;
         layer++) {
        place_t place = locate (layer, point);
        if (!place.is_painted)
            continue;
        cg_rgba_t above = cg_curve_color (cg_layer_gradient (&layer->layer)->curve,
                                          isfinite (place.t) ? place.t : 0);
        if (layer->layer.blend != CG_BLEND_NORMAL)
            blend_layer (layer->layer.blend, color.channel, above.channel);
        color = cg_rgba_add_scaled (above, 1 - above.channel[CG_ALPHA], color);
    }
    return color;
}

cg_rgba_t
cg_stack_pixel (const cg_stack_t *stack, const cg_view_t *view, double x, double y)
{
    cg_vector_t offset = { x - view->to_pixels.x0, y - view->to_pixels.y0 };
    cg_vector_t center = cg_vector_transform (&view->to_source, offset), samples[CG_LAYER_SAMPLES];
    for (int i = 0; view->antialias && i < CG_LAYER_SAMPLES; i++)
        samples[i] = cg_vector_add_scaled (
            center, 1, cg_vector_transform (&view->to_source, cg_layer_sample (i)));

    bool is_crossed = false;
    for (size_t i = 0; view->antialias && i < stack->n && !is_crossed; i++)
        is_crossed = has_edge (&stack->layers[i], samples);

    cg_rgba_t sum = { 0 };
    for (int i = 0, n = is_crossed ? CG_LAYER_SAMPLES : 1; i < n; i++)
        sum = cg_rgba_add_scaled (sum, stack->opacity / n,
                                  color_at (stack, is_crossed ? samples[i] : center));
    return sum;
}
