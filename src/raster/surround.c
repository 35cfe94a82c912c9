/* Which cells a shape may touch, so that the rest is not shaded. */
#include "raster/mask.h"

/* Places are in cells, from the mask's corner. */
typedef struct {
    cg_mask_t *mask;
    cg_vector_t reach;
    int *windings; /* For fills: how the winding number at a cell's centre differs from its left. */
} tracer_t;

static int
clamp_cell (double position, int n)
{
    return (int) CLAMP (floor (position), 0, n);
}

static double
x_at (cg_vector_t top, cg_vector_t bottom, double y)
{
    return top.x + (bottom.x - top.x) * CLAMP ((y - top.y) / (bottom.y - top.y), 0, 1);
}

static void
trace_line (tracer_t *tracer, cg_vector_t from, cg_vector_t to)
{
    cg_mask_t *mask = tracer->mask;
    cg_vector_t top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    cg_vector_t reach = tracer->reach;
    int end_row = clamp_cell (bottom.y + reach.y + 1, mask->rows);

    for (int row = clamp_cell (top.y - reach.y, mask->rows); row < end_row; row++) {
        bool is_level = top.y == bottom.y;
        double a = is_level ? top.x : x_at (top, bottom, row - reach.y);
        double b = is_level ? bottom.x : x_at (top, bottom, row + 1 + reach.y);
        int end = clamp_cell (MAX (a, b) + reach.x + 1, mask->columns);
        for (int column = clamp_cell (MIN (a, b) - reach.x, mask->columns); column < end; column++)
            cg_mask_set_solid (mask, column, row);

        double middle = row + 0.5;
        if (tracer->windings && top.y <= middle && middle < bottom.y) {
            int column = clamp_cell (x_at (top, bottom, middle) + 0.5, mask->columns);
            if (column < mask->columns)
                tracer->windings[row * mask->columns + column] += from.y < to.y ? 1 : -1;
        }
    }
}

static cg_vector_t
to_cells (const cg_mask_t *mask, cg_vector_t point)
{
    return (cg_vector_t){ (point.x - mask->x) / CG_CELL_WIDTH,
                          (point.y - mask->y) / CG_CELL_HEIGHT };
}

void
cg_mask_surround (cg_mask_t *mask, const cg_path_t *path, double reach,
                  const cairo_fill_rule_t *rule)
{
    int *windings = rule ? g_new0 (int, (size_t) mask->columns * mask->rows) : NULL;
    tracer_t tracer = { mask, { reach / CG_CELL_WIDTH, reach / CG_CELL_HEIGHT }, windings };
    for (guint i = 0; i < path->contours.len; i++) {
        const cg_contour_t *contour = cg_path_contour (path, i);
        const cg_vector_t *points = cg_path_points (path, contour);
        guint n = contour->n, n_lines = rule || contour->is_closed ? n : n - 1;
        for (guint j = 0; j < n_lines; j++)
            trace_line (&tracer, to_cells (mask, points[j]), to_cells (mask, points[(j + 1) % n]));
    }

    int inside = rule && *rule == CAIRO_FILL_RULE_EVEN_ODD ? 1 : ~0;
    for (int row = 0; windings && row < mask->rows; row++)
        for (int column = 0, winding = 0; column < mask->columns; column++) {
            winding += windings[row * mask->columns + column];
            if (winding & inside)
                cg_mask_set_solid (mask, column, row);
        }
    g_free (windings);
}
