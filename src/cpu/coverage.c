#include "cpu/coverage.h"

#include <string.h>

/* In cells, from the coverage's corner. */
typedef struct {
    double x, y;
} point_t;

typedef struct {
    cg_coverage_t *coverage;
    point_t reach;
    int *windings; /* For fills: how the winding number at a cell's centre differs from its left. */
} tracer_t;

static int
clamp_cell (double position, int n)
{
    return (int) CLAMP (floor (position), 0, n);
}

static double
x_at (point_t top, point_t bottom, double y)
{
    return top.x + (bottom.x - top.x) * CLAMP ((y - top.y) / (bottom.y - top.y), 0, 1);
}

static void
trace_line (tracer_t *tracer, point_t from, point_t to)
{
    cg_coverage_t *coverage = tracer->coverage;
    point_t top = from.y < to.y ? from : to, bottom = from.y < to.y ? to : from;
    point_t reach = tracer->reach;
    int end_row = clamp_cell (bottom.y + reach.y + 1, coverage->rows);

    for (int row = clamp_cell (top.y - reach.y, coverage->rows); row < end_row; row++) {
        bool is_level = top.y == bottom.y;
        double a = is_level ? top.x : x_at (top, bottom, row - reach.y);
        double b = is_level ? bottom.x : x_at (top, bottom, row + 1 + reach.y);
        int first = clamp_cell (MIN (a, b) - reach.x, coverage->columns);
        int end = clamp_cell (MAX (a, b) + reach.x + 1, coverage->columns);
        memset (&coverage->cells[row * coverage->columns + first], 1, end - first);

        double middle = row + 0.5;
        if (tracer->windings && top.y <= middle && middle < bottom.y) {
            int column = clamp_cell (x_at (top, bottom, middle) + 0.5, coverage->columns);
            if (column < coverage->columns)
                tracer->windings[row * coverage->columns + column] += from.y < to.y ? 1 : -1;
        }
    }
}

static void
trace_path (tracer_t *tracer, const cairo_path_t *path, const cairo_matrix_t *matrix)
{
    point_t start = { 0, 0 }, current = start;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        cairo_path_data_type_t type = path->data[i].header.type;
        point_t next = start;
        if (type != CAIRO_PATH_CLOSE_PATH) {
            next = (point_t){ path->data[i + 1].point.x, path->data[i + 1].point.y };
            cairo_matrix_transform_point (matrix, &next.x, &next.y);
            next.x = (next.x - tracer->coverage->x) / CG_CELL_WIDTH;
            next.y = (next.y - tracer->coverage->y) / CG_CELL_HEIGHT;
        }
        if (type != CAIRO_PATH_MOVE_TO)
            trace_line (tracer, current, next);
        else if (tracer->windings && i > 0)
            trace_line (tracer, current, start);
        start = type == CAIRO_PATH_MOVE_TO ? next : start;
        current = next;
    }
    if (tracer->windings && path->num_data > 0)
        trace_line (tracer, current, start);
}

cg_coverage_t *
cg_coverage_create_empty (const cg_job_t *job, cg_rect_t area)
{
    int x = cg_grid_floor (area.x0, job->grid_x, CG_CELL_WIDTH);
    int y = cg_grid_floor (area.y0, job->grid_y, CG_CELL_HEIGHT);
    int columns = (area.x1 - x + CG_CELL_WIDTH - 1) / CG_CELL_WIDTH;
    int rows = (area.y1 - y + CG_CELL_HEIGHT - 1) / CG_CELL_HEIGHT;
    cg_coverage_t *coverage = g_malloc0 (sizeof *coverage + (size_t) columns * rows);
    *coverage = (cg_coverage_t){ x, y, columns, rows, 0 };
    return coverage;
}

cg_coverage_t *
cg_coverage_create (const cg_job_t *job, cg_rect_t area, const cairo_path_t *path,
                    const cairo_matrix_t *matrix, double reach, const cairo_fill_rule_t *fill_rule)
{
    cg_coverage_t *coverage = cg_coverage_create_empty (job, area);
    int columns = coverage->columns, rows = coverage->rows;
    int *windings = fill_rule ? g_new0 (int, (size_t) (columns * rows)) : NULL;
    tracer_t tracer = { coverage, { reach / CG_CELL_WIDTH, reach / CG_CELL_HEIGHT }, windings };
    trace_path (&tracer, path, matrix);

    int inside = fill_rule && *fill_rule == CAIRO_FILL_RULE_EVEN_ODD ? 1 : ~0;
    for (int row = 0; row < rows; row++)
        for (int i = row * columns, winding = 0; i < (row + 1) * columns; i++) {
            winding += windings ? windings[i] : 0;
            coverage->cells[i] |= (winding & inside) != 0;
            coverage->n_covered += coverage->cells[i];
        }
    g_free (windings);
    return coverage;
}

bool
cg_coverage_find_run (const cg_coverage_t *coverage, cg_rect_t *run)
{
    int row = (run->y0 - coverage->y) / CG_CELL_HEIGHT;
    const uint8_t *cells = &coverage->cells[row * coverage->columns];
    int first = (run->x0 - coverage->x) / CG_CELL_WIDTH;
    while (first < coverage->columns && !cells[first])
        first++;
    int end = first;
    while (end < coverage->columns && cells[end])
        end++;

    run->x0 = MAX (run->x0, coverage->x + first * CG_CELL_WIDTH);
    run->x1 = MIN (run->x1, coverage->x + end * CG_CELL_WIDTH);
    return !cg_rect_is_empty (*run);
}

cg_coverage_t *
cg_coverage_from_bins (const cg_bins_t *bins, const cg_job_t *job, cg_rect_t area)
{
    cg_coverage_t *coverage = cg_coverage_create_empty (job, area);
    uint8_t *cell = coverage->cells;
    for (int row = 0; row < coverage->rows; row++)
        for (int column = 0; column < coverage->columns; column++, cell++) {
            for (int y = 0; y < CG_CELL_HEIGHT; y += 1 << bins->shift_y) {
                guint n;
                cg_bins_at (bins, coverage->x + column * CG_CELL_WIDTH,
                            coverage->y + row * CG_CELL_HEIGHT + y, &n);
                *cell |= n > 0;
            }
            coverage->n_covered += *cell;
        }
    return coverage;
}
