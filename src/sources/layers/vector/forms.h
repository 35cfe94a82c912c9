/* The two ways to write tiles as vectors. Both work on a board: a viewport whose axes are the
 * tiles', whose units are about the page's, and whose area starts at (0, 0). */
#pragma once

#include "base/range.h"
#include "sources/layers/stack.h"
#include "vector/viewport.h"

typedef struct {
    const cg_stack_t *stack;
    cg_viewport_t *viewport; /* The page's, which takes any obstacle. */
    cg_range_t seen[2];      /* In the source's space, along each axis. */
    double scale[2];         /* The board's units in one of the source's. */
} cg_board_t;

/* Starts a recording of at least that size. */
cairo_t *cg_board_record (double width, double height);

/* Destroys the context, and returns what it recorded. */
cairo_pattern_t *cg_board_finish (cairo_t *cr);

/* Destroys the pattern. */
void cg_paint_with (cairo_t *cr, cairo_pattern_t *pattern, cairo_operator_t op);

/* Paints one tile's gradient over all of a recording's clip. `tile` leads from the tile's space to
 * the recording's. Returns false, with the obstacle set, if it has no vector form. */
bool cg_board_paint (const cg_board_t *board, cairo_t *cr, const cg_layer_t *layer,
                     const cairo_matrix_t *tile, cairo_operator_t op);

void cg_board_paint_color (const cg_board_t *board, cairo_t *cr);
cairo_operator_t cg_layer_operator (const cg_layer_t *layer);

/* Each paints the colour and the lowest `n` layers onto the board. Cells need an opaque colour. */
bool cg_board_paint_cells (const cg_board_t *board, cairo_t *cr, size_t n);
bool cg_board_paint_repeats (const cg_board_t *board, cairo_t *cr, size_t n);
