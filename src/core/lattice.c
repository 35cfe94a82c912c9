#include "core/lattice.h"

#include "base/range.h"

bool
cg_lattice_init (cg_lattice_t *lattice, size_t columns, size_t rows, const char *items)
{
    lattice->interpolation = CGRAD_INTERPOLATION_LINEAR;
    if (columns > CG_MAX_POINTS || rows > CG_MAX_POINTS || (guint64) columns * rows > CG_MAX_POINTS)
        return cg_error_set (&lattice->owner.source.error, CGRAD_STATUS_TOO_LARGE,
                             "%zu by %zu %s are past the limit of %d", columns, rows, items,
                             CG_MAX_POINTS);
    lattice->columns = (int) columns;
    lattice->rows = (int) rows;
    lattice->owner.n = columns * rows;
    return true;
}

bool
cg_lattice_check_colors (const cg_lattice_t *lattice, cg_error_t *error)
{
    return lattice->owner.values || lattice->owner.colors ||
           cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                         "the %s has no colours: call cgrad_source_set_values or _set_colors",
                         lattice->owner.source.class->name);
}

void
cgrad_source_set_interpolation (cgrad_source_t *source, cgrad_interpolation_t interpolation)
{
    if (!source || source->error.status)
        return;
    if (!source->class->is_lattice)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE,
                      "interpolation is for a grid or a mesh, not a %s", source->class->name);
    else if ((unsigned) interpolation > CGRAD_INTERPOLATION_SMOOTH)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE, "there is no interpolation %d",
                      (int) interpolation);
    else
        ((cg_lattice_t *) source)->interpolation = interpolation;
}

/* A third of the slope at `middle`, which is how far a cubic's control lies from its end. */
static double
control_step (double before, double middle, double after)
{
    if (!isunordered (before, after))
        return (after - before) / 6;
    double step = isnan (after) ? middle - before : after - middle;
    return isnan (step) ? 0 : step / 3;
}

cg_spline_node_t
cg_spline_fit (double around[3][3])
{
    double steps[3];
    for (int y = 0; y < 3; y++)
        steps[y] =
            isnan (around[y][1]) ? NAN : control_step (around[y][0], around[y][1], around[y][2]);
    return (cg_spline_node_t){ around[1][1], steps[1],
                               control_step (around[0][1], around[1][1], around[2][1]),
                               control_step (steps[0], steps[1], steps[2]) };
}

/* A Bézier patch lies within the range of its controls. Unlike the usual monotone slopes, these
 * stay whole along a ridge, so that contours are not squared off there. */
cg_spline_node_t
cg_spline_fit_within (double around[3][3])
{
    cg_spline_node_t node = cg_spline_fit (around), offsets = node;
    cg_range_t room = { 0, 0 }, reach = { 0, 0 };
    offsets.node = 0;
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            if (!isnan (around[y][x])) {
                room = cg_range_include (room, around[y][x] - node.node);
                reach = cg_range_include (reach, cg_spline_control (&offsets, x - 1, y - 1));
            }
    double below = reach.low < room.low ? room.low / reach.low : 1;
    double above = reach.high > room.high ? room.high / reach.high : 1, kept = MIN (below, above);
    return (cg_spline_node_t){ node.node, kept * node.slope_x, kept * node.slope_y,
                               kept * node.twist };
}
