/* Layers as a recording of their gradients' own vector forms. */
#include "sources/layers/vector/forms.h"
#include "vector/vector.h"

cairo_t *
cg_board_record (double width, double height)
{
    return cg_viewport_record (
        &(cg_viewport_t){ .area = { 0, 0, (int) ceil (width), (int) ceil (height) } });
}

cairo_pattern_t *
cg_board_finish (cairo_t *cr)
{
    return cg_viewport_finish (&(cg_viewport_t){ 0 }, cr);
}

cairo_operator_t
cg_layer_operator (const cg_layer_t *layer)
{
    return layer->blend == CG_BLEND_NORMAL
               ? CAIRO_OPERATOR_OVER
               : (cairo_operator_t) (CAIRO_OPERATOR_MULTIPLY + (layer->blend - CG_BLEND_MULTIPLY));
}

void
cg_paint_with (cairo_t *cr, cairo_pattern_t *pattern, cairo_operator_t op)
{
    cairo_save (cr);
    cairo_set_operator (cr, op);
    cairo_set_source (cr, pattern);
    if (cairo_pattern_get_type (pattern) == CAIRO_PATTERN_TYPE_SURFACE)
        cairo_paint (cr);
    else
        cg_fill_recording (cr);
    cairo_restore (cr);
    cairo_pattern_destroy (pattern);
}

bool
cg_board_paint (const cg_board_t *board, cairo_t *cr, const cg_layer_t *layer,
                const cairo_matrix_t *tile, cairo_operator_t op)
{
    double x0, y0, x1, y1;
    cairo_clip_extents (cr, &x0, &y0, &x1, &y1);
    cg_view_t view;
    cg_viewport_t viewport = {
        .medium = board->viewport->medium,
        .view = &view,
        .area = { (int) floor (x0), (int) floor (y0), (int) ceil (x1), (int) ceil (y1) },
        .tolerance = board->viewport->tolerance,
        .obstacle = CG_OBSTACLE_DISTANCE,
    };
    cg_error_t error = { 0 };
    cairo_pattern_t *pattern = cg_view_init (&view, layer->gradient, tile, true, &error)
                                   ? cg_vector_create (layer->gradient, &viewport)
                                   : NULL;
    cg_error_clear (&error);
    if (!pattern) {
        board->viewport->obstacle = viewport.obstacle;
        return false;
    }
    cg_paint_with (cr, pattern, op);
    return true;
}

void
cg_board_paint_color (const cg_board_t *board, cairo_t *cr)
{
    cgrad_color_t color = board->stack->color;
    cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha);
    if (color.alpha > 0)
        cairo_paint (cr);
}

static cg_obstacle_t
find_obstacle (const cg_stack_t *stack, cg_medium_t medium)
{
    for (size_t i = 0; i < stack->n; i++)
        if (stack->layers[i].layer.blend != CG_BLEND_NORMAL && medium != CG_MEDIUM_PDF)
            return CG_OBSTACLE_BLENDING;
    bool has_alpha = stack->opacity < 1 || (stack->color.alpha > 0 && stack->color.alpha < 1);
    return has_alpha && medium == CG_MEDIUM_PS ? CG_OBSTACLE_ALPHA : CG_OBSTACLE_NONE;
}

/* Returns false if the board would be too large. */
static bool
place_board (cg_board_t *board)
{
    const cg_view_t *view = board->viewport->view;
    board->scale[0] = hypot (view->to_pixels.xx, view->to_pixels.yx);
    board->scale[1] = hypot (view->to_pixels.xy, view->to_pixels.yy);
    board->seen[0] = board->seen[1] = (cg_range_t){ INFINITY, -INFINITY };
    for (int i = 0; i < 4; i++) {
        cg_vector_t corner =
            cg_point_transform (&view->to_source, cg_viewport_corner (board->viewport, i));
        board->seen[0] = cg_range_include (board->seen[0], corner.x);
        board->seen[1] = cg_range_include (board->seen[1], corner.y);
    }
    for (int axis = 0; axis < 2; axis++) {
        double length = (board->seen[axis].high - board->seen[axis].low) * board->scale[axis];
        if (!(length > 0 && length <= CG_VIEWPORT_MAX_DISTANCE))
            return false;
    }
    return true;
}

static bool
is_endless (const cg_layer_t *layer)
{
    return layer->tiling[0].is_endless && layer->tiling[1].is_endless;
}

/* The layers above the last tiled one are painted whole. */
static bool
paint_board (const cg_board_t *board, cairo_t *cr, const cairo_matrix_t *to_board)
{
    const cg_stack_t *stack = board->stack;
    size_t n = stack->n;
    while (n > 0 && is_endless (&stack->layers[n - 1].layer))
        n--;
    bool suits_cells = n > 0 && stack->color.alpha == 1 && board->viewport->medium != CG_MEDIUM_ANY;
    bool is_painted = (suits_cells ? cg_board_paint_cells : cg_board_paint_repeats) (board, cr, n);
    for (; n < stack->n && is_painted; n++) {
        const cg_layer_t *layer = &stack->layers[n].layer;
        is_painted = cg_board_paint (board, cr, layer, to_board, cg_layer_operator (layer));
    }
    return is_painted;
}

cairo_pattern_t *
cg_layers_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    cg_board_t board = { .stack = ((const cg_layers_t *) source)->stack, .viewport = viewport };
    cg_obstacle_t obstacle = find_obstacle (board.stack, viewport->medium);
    if (obstacle || !place_board (&board))
        return cg_viewport_refuse (viewport, obstacle ? obstacle : CG_OBSTACLE_DISTANCE);

    cairo_matrix_t to_board, from_viewport;
    cairo_matrix_init_scale (&to_board, board.scale[0], board.scale[1]);
    cairo_matrix_translate (&to_board, -board.seen[0].low, -board.seen[1].low);
    cairo_matrix_multiply (&from_viewport, &viewport->view->to_source, &to_board);
    cg_vector_t size =
        cg_point_transform (&to_board, (cg_vector_t){ board.seen[0].high, board.seen[1].high });

    cairo_t *cr = cg_board_record (size.x, size.y);
    bool is_painted = paint_board (&board, cr, &to_board);
    cairo_pattern_t *pattern = cg_board_finish (cr);
    if (!is_painted) {
        cairo_pattern_destroy (pattern);
        return NULL;
    }
    cairo_pattern_set_matrix (pattern, &from_viewport);
    if (board.stack->opacity == 1)
        return pattern;

    cr = cg_viewport_record (viewport);
    cairo_set_source (cr, pattern);
    cairo_pattern_destroy (pattern);
    cairo_paint_with_alpha (cr, board.stack->opacity);
    return cg_viewport_finish (viewport, cr);
}
