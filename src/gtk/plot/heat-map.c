/* A plot's grid of values. Its cells are evenly spaced on screen, whatever the axes' scales. */
#include "view.h"

/* cgrad's limit on the cells of a grid. */
#define MAX_CELLS (1 << 24)

static void
place_cells (cg_heat_map_t *map, int axis, size_t n, double start, double length)
{
    map->edges[axis] = length == 0 ? (cg_axis_range_t){ start - 0.5, start - 0.5 + (double) n }
                                   : (cg_axis_range_t){ start, start + length };
    cg_extent_add (&map->extents[axis], map->edges[axis].min);
    cg_extent_add (&map->extents[axis], map->edges[axis].max);
    map->extents[axis].has_fractions = length != 0 || start != floor (start);
}

void
cgrad_gtk_plot_set_grid (CgradGtkPlot *self, const double *values, gsize n, gsize columns, double x,
                         double y, double width, double height)
{
    g_return_if_fail (CGRAD_GTK_IS_PLOT (self));
    g_return_if_fail (n == 0 || (values != NULL && columns > 0));
    g_return_if_fail (n <= MAX_CELLS && columns <= MAX_CELLS);
    g_return_if_fail (isfinite (x + width) && isfinite (y + height));
    cg_heat_map_t *map = &self->heat_map;
    g_free (map->values);
    *map = (cg_heat_map_t){ .columns = columns,
                            .rows = n > 0 ? (n - 1) / columns + 1 : 0,
                            .extents = { CG_EXTENT_EMPTY, CG_EXTENT_EMPTY, CG_EXTENT_EMPTY } };
    place_cells (map, CG_X, map->columns, x, width);
    place_cells (map, CG_Y, map->rows, y, height);

    cg_extent_t *extent = &map->extents[CG_VALUE];
    map->values = g_new (double, map->columns * map->rows);
    for (size_t i = 0; i < map->columns * map->rows; i++) {
        double value = map->values[i] = i < n ? values[i] : NAN;
        cg_extent_add (extent, isfinite (value) ? value : NAN);
        extent->has_fractions = extent->has_fractions || value > floor (value);
    }
    cg_plot_update (self);
}

/* From the start of the first cell to the end of the last, so a side may be negative. */
static cg_box_t
locate (const cg_plot_view_t *view)
{
    const cg_axis_range_t *edges = view->plot->heat_map.edges;
    double x = cg_plot_locate_x (view, edges[CG_X].min),
           y = cg_plot_locate_y (view, edges[CG_Y].min);
    return (cg_box_t){ x, y, cg_plot_locate_x (view, edges[CG_X].max) - x,
                       cg_plot_locate_y (view, edges[CG_Y].max) - y };
}

void
cg_plot_draw_heat_map (const cg_plot_view_t *view, cg_chart_frame_t *frame)
{
    const cg_heat_map_t *map = &view->plot->heat_map;
    cg_box_t box = locate (view), area = view->at.area;
    const double least = 1e-3; /* In units: a thinner map cannot be seen. */
    if (!map->values || !(fabs (box.width) > least && fabs (box.height) > least))
        return;

    g_autoptr (cgrad_source_t) grid =
        cgrad_source_create_grid (map->columns, map->rows, box.x, box.y, box.width, box.height);
    cg_scale_t scale = view->at.scales[CG_VALUE];
    double min = cg_scale_value (scale, 0), max = cg_scale_value (scale, 1);
    size_t n = map->columns * map->rows;
    if (scale.is_log)
        cgrad_source_set_log_values (grid, map->values, n, CLAMP (min, DBL_MIN, DBL_MAX),
                                     CLAMP (max, DBL_MIN, DBL_MAX), frame->ramp);
    else
        cgrad_source_set_values (grid, map->values, n, min, max, frame->ramp);
    cgrad_source_set_interpolation (grid, view->plot->interpolation);

    cairo_save (frame->cr);
    cg_frame_clip (frame, area);
    cg_paint_source (frame, grid);
    cairo_restore (frame->cr);
}

bool
cg_plot_find_cell (const cg_plot_view_t *view, cgrad_point_t point, double place[CG_AXES])
{
    const cg_heat_map_t *map = &view->plot->heat_map;
    cg_box_t box = locate (view);
    const double counts[] = { (double) map->columns, (double) map->rows };
    const double cell[] = { floor ((point.x - box.x) / box.width * counts[CG_X]),
                            floor ((point.y - box.y) / box.height * counts[CG_Y]) };
    for (int axis = CG_X; axis <= CG_Y; axis++) {
        if (!(cell[axis] >= 0 && cell[axis] < counts[axis]))
            return false;
        cg_axis_range_t edges = map->edges[axis];
        double centre = cell[axis] + 0.5;
        place[axis] = view->at.scales[axis].is_log
                          ? edges.min * pow (edges.max / edges.min, centre / counts[axis])
                          : edges.min + (edges.max - edges.min) / counts[axis] * centre;
    }
    place[CG_VALUE] = map->values[(size_t) cell[CG_Y] * map->columns + (size_t) cell[CG_X]];
    return cg_plot_is_in_view (view, point);
}
