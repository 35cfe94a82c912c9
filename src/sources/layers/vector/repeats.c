/* Each layer as a repeating pattern. Most viewers draw one tile into whole pixels and wrap round
 * it, which leaves no seams. */
#include "sources/layers/vector/forms.h"

/* In units. A viewer draws all of a pattern's tile, however little of it shows. */
#define MAX_PERIOD 8192

/* Some viewers place each tile in turn. */
#define MAX_TILES 4e6

/* cairo repeats a recording from pixels of the recording's own size, so a tile has at least this
 * many units. */
#define MIN_PERIOD 64

/* One period of the pattern along one axis. */
typedef struct {
    double start, scale; /* A place in it is (the source's - start) * scale. */
    double length;       /* Whole. */
    double tile;         /* The place of the tile's start. */
    cg_range_t painted;
    bool repeats;
} period_t;

static period_t
find_period (const cg_board_t *board, const cg_tiling_t *tiling, int axis)
{
    cg_range_t seen = board->seen[axis];
    double start = tiling->start;
    if (tiling->period > 0)
        start += tiling->period * floor ((seen.low - start) / tiling->period);

    period_t period = { .start = seen.low, .scale = board->scale[axis] };
    period.repeats = tiling->period > 0 && start + tiling->period < seen.high;
    period.length = ceil ((period.repeats ? tiling->period : seen.high - seen.low) * period.scale);
    if (period.repeats) {
        period.start = start;
        period.length = fmax (period.length, MIN_PERIOD);
        period.scale = period.length / tiling->period;
    }
    period.tile = (start - period.start) * period.scale;
    period.painted = (cg_range_t){ 0, period.length };
    if (!tiling->is_endless)
        period.painted = cg_range_intersect (
            period.painted, (cg_range_t){ period.tile, period.tile + tiling->size * period.scale });
    return period;
}

static bool
paint_tile (const cg_board_t *board, cairo_t *cr, const cg_layer_t *layer, period_t x, period_t y,
            cairo_operator_t op)
{
    cairo_save (cr);
    cairo_rectangle (cr, x.painted.low, y.painted.low, x.painted.high - x.painted.low,
                     y.painted.high - y.painted.low);
    cairo_clip (cr);
    bool is_painted = cg_board_paint (
        board, cr, layer, &(cairo_matrix_t){ x.scale, 0, 0, y.scale, x.tile, y.tile }, op);
    cairo_restore (cr);
    return is_painted;
}

static bool
paint_layer (const cg_board_t *board, cairo_t *cr, const cg_layer_t *layer)
{
    period_t x = find_period (board, &layer->tiling[0], 0);
    period_t y = find_period (board, &layer->tiling[1], 1);
    if (!(x.painted.low < x.painted.high && y.painted.low < y.painted.high))
        return true;
    if (!x.repeats && !y.repeats)
        return paint_tile (board, cr, layer, x, y, cg_layer_operator (layer));

    double width = (board->seen[0].high - board->seen[0].low) * x.scale;
    double height = (board->seen[1].high - board->seen[1].low) * y.scale;
    bool is_too_fine = width / x.length * height / y.length > MAX_TILES ||
                       fmax (width, height) > CG_VIEWPORT_MAX_DISTANCE;
    if (is_too_fine || x.length > fmax (width + 1, MAX_PERIOD) ||
        y.length > fmax (height + 1, MAX_PERIOD)) {
        board->viewport->obstacle = is_too_fine ? CG_OBSTACLE_TILES : CG_OBSTACLE_DISTANCE;
        return false;
    }

    cairo_t *tile = cg_board_record (x.length, y.length);
    bool is_painted = paint_tile (board, tile, layer, x, y, CAIRO_OPERATOR_OVER);
    cairo_pattern_t *pattern = cg_board_finish (tile);
    cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_matrix (
        pattern, &(cairo_matrix_t){ x.scale / board->scale[0], 0, 0, y.scale / board->scale[1],
                                    (board->seen[0].low - x.start) * x.scale,
                                    (board->seen[1].low - y.start) * y.scale });
    cg_paint_with (cr, pattern, cg_layer_operator (layer));
    return is_painted;
}

bool
cg_board_paint_repeats (const cg_board_t *board, cairo_t *cr, size_t n)
{
    cg_board_paint_color (board, cr);
    for (size_t i = 0; i < n; i++)
        if (!paint_layer (board, cr, &board->stack->layers[i].layer))
            return false;
    return true;
}
