#include "sources/gradient/linear.h"
#include "sources/gradient/radial.h"
#include "sources/gradient/sweep.h"
#include "sources/layers/stack.h"

#include "layers.glsl.h"

/* Keeps t finite where a gradient's ends have been rounded into one. */
#define MIN_LENGTH 1e-100

static void
place_linear (cg_stacked_layer_t *layer, const cg_linear_t *linear)
{
    cg_vector_t axis = cg_vector_subtract (linear->end, linear->start);
    cg_vector_t unit = cg_vector_unit (axis, (cg_vector_t){ 1, 0 });
    cairo_matrix_init (&layer->to_plane, unit.x, 0, unit.y, 0, -cg_vector_dot (unit, linear->start),
                       0);
    layer->scale = 1 / fmax (cg_vector_length (axis), MIN_LENGTH);
}

static void
place_radial (cg_stacked_layer_t *layer, const cg_radial_t *radial)
{
    layer->to_plane = radial->gradient.source.to_user;
    cairo_matrix_translate (&layer->to_plane, radial->cone.center.x, radial->cone.center.y);
    cairo_matrix_invert (&layer->to_plane);
    layer->scale = 1 / fmax (radial->cone.growth, MIN_LENGTH);
    layer->offset = -radial->cone.radius * layer->scale;
}

/* The plane is turned so that the seam is where the angle jumps from π to -π. */
static void
place_sweep (cg_stacked_layer_t *layer, const cg_sweep_t *sweep)
{
    double middle = sweep->seam + G_PI;
    cairo_matrix_init_rotate (&layer->to_plane, -sweep->angle - middle);
    cairo_matrix_translate (&layer->to_plane, -sweep->cx, -sweep->cy);
    layer->scale = 1 / fmax (sweep->span, MIN_LENGTH);
    layer->offset = middle * layer->scale;
}

static bool
find_edges (cg_stacked_layer_t *layer, cg_error_t *error)
{
    const cg_ramp_table_t *table = cg_layer_gradient (&layer->layer)->table;
    layer->edges = cg_allocate (table->n_segments, sizeof *layer->edges, "stops", error);
    for (size_t i = 1; layer->edges && i <= table->n_segments; i++)
        if (!cg_rgba_equal (table->segments[i].first, table->segments[i - 1].last))
            layer->edges[layer->n_edges++] = table->segments[i].start;
    return layer->edges != NULL;
}

static void
clear_stack (void *data)
{
    cg_stack_t *stack = data;
    for (size_t i = 0; i < stack->n; i++) {
        cgrad_source_destroy (stack->layers[i].layer.gradient);
        g_free (stack->layers[i].edges);
    }
}

cg_stack_t *
cg_stack_reference (cg_stack_t *stack)
{
    return g_atomic_rc_box_acquire (stack);
}

void
cg_stack_destroy (cg_stack_t *stack)
{
    g_atomic_rc_box_release_full (stack, clear_stack);
}

static cg_rgba_t
layers_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    return cg_stack_pixel (((const cg_layers_t *) source)->stack, view, x, y);
}

static void
finalize (cgrad_source_t *source)
{
    cg_stack_destroy (((cg_layers_t *) source)->stack);
}

static cgrad_source_t *
create_source (const cg_layer_t *layers, size_t n, cgrad_color_t color, double opacity)
{
    static const cg_source_class_t class = {
        .name = "background",
        .size = sizeof (cg_layers_t),
        .finalize = finalize,
        .reference = layers_color,
        .prepare = cg_layers_job_create,
        .shade = { CG_BUILDS_OF (cg_layers_shade) },
        .glsl = layers_glsl,
        .pack = cg_layers_pack,
        .vectorize = cg_layers_to_vectors,
    };
    cg_layers_t *source = cg_source_create (&class);
    cg_stack_t *stack = source->stack =
        g_atomic_rc_box_alloc0 (sizeof *stack + n * sizeof *stack->layers);
    stack->color = color;
    stack->opacity = opacity;

    while (stack->n < n) {
        cg_stacked_layer_t *layer = &stack->layers[stack->n++];
        layer->layer = layers[n - stack->n];
        const void *gradient = cgrad_source_reference (layer->layer.gradient);
        if (!cg_source_check (gradient, &source->source.error) ||
            !find_edges (layer, &source->source.error))
            break;
        if (layer->layer.kind == CG_LAYER_LINEAR)
            place_linear (layer, gradient);
        else if (layer->layer.kind == CG_LAYER_RADIAL)
            place_radial (layer, gradient);
        else
            place_sweep (layer, gradient);
    }
    return &source->source;
}

static bool
hides_all_below (const cg_layer_t *layer)
{
    for (int axis = 0; axis < 2; axis++)
        if (!layer->tiling[axis].is_endless &&
            layer->tiling[axis].period != layer->tiling[axis].size)
            return false;
    return layer->blend == CG_BLEND_NORMAL && !cgrad_source_status (layer->gradient) &&
           cg_layer_gradient (layer)->table->opaque;
}

cgrad_source_t *
cg_layers_create (const cg_layer_t *layers, size_t n, cgrad_color_t color, double opacity)
{
    size_t n_shown = 0;
    bool is_covered = false;
    while (n_shown < n && !is_covered)
        is_covered = hides_all_below (&layers[n_shown++]);
    if (is_covered) {
        /* It shows only through the cracks that a document's viewer may leave. */
        cg_rgba_t middle =
            cg_ramp_table_color (cg_layer_gradient (&layers[n_shown - 1])->table, 0.5);
        color = (cgrad_color_t){ middle.channel[CG_RED], middle.channel[CG_GREEN],
                                 middle.channel[CG_BLUE], 1 };
    }

    bool is_plain = n_shown == 1 && (is_covered || color.alpha == 0) && opacity == 1 &&
                    layers->tiling[0].is_endless && layers->tiling[1].is_endless;
    cgrad_source_t *source = is_plain ? cgrad_source_reference (layers->gradient)
                                      : create_source (layers, n_shown, color, opacity);
    for (size_t i = 0; i < n; i++)
        cgrad_source_destroy (layers[i].gradient);
    return source;
}
