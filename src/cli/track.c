#include "cli/track.h"

#include "cli/columns.h"
#include "cli/command.h"

#include <math.h>

/* Round the line, as a share of the picture's shorter side. */
#define MARGIN 0.04

enum {
    FIT_STRETCH,
    FIT_CONTAIN,
    FIT_MAP
};

static const cg_keyword_t fits[] = {
    { "stretch", FIT_STRETCH },
    { "contain", FIT_CONTAIN },
    { "map", FIT_MAP },
    { 0 },
};

static struct {
    char *range, *fit;
    gboolean log;
} typed;

const GOptionEntry cg_track_options[] = {
    CG_OPTION ("value-range", 0, &typed.range, "MIN,MAX", "The values at the ends of --along"),
    CG_FLAG ("log", &typed.log, "Put the values on a log scale"),
    CG_OPTION ("fit", 0, &typed.fit, "MODE", "stretch, contain or map (default: by the header)"),
    { 0 },
};

bool
cg_track_is_asked_for (void)
{
    return typed.range || typed.log || typed.fit || cg_columns_are_given ();
}

typedef struct {
    double min, max;
} extent_t;

static const extent_t no_extent = { INFINITY, -INFINITY };

/* A NaN leaves it as it is. */
static void
include (extent_t *extent, double number)
{
    *extent = (extent_t){ fmin (extent->min, number), fmax (extent->max, number) };
}

/* These two halve first, so that no finite numbers overflow. */
static double
middle (extent_t extent)
{
    return extent.min / 2 + extent.max / 2;
}

static double
radius (extent_t extent)
{
    return extent.max / 2 - extent.min / 2;
}

/* From the table ------------------------------------------------------------------------------- */

static bool
read_rows (cg_track_t *track, const cg_table_t *table, const cg_columns_t *columns, GError **error)
{
    track->n = table->n_rows;
    track->points = g_new (cgrad_point_t, track->n);
    track->values = columns->index[CG_ROLE_VALUE] != CG_NO_COLUMN ? g_new (double, track->n) : NULL;
    track->widths = columns->index[CG_ROLE_WIDTH] != CG_NO_COLUMN ? g_new (double, track->n) : NULL;

    double widest = 0;
    bool has_segment = false, follows_point = false;
    for (size_t row = 0; row < track->n; row++) {
        double numbers[CG_N_ROLES] = { [CG_ROLE_X] = (double) row };
        bool is_gap = false;
        for (int role = 0; role < CG_N_ROLES; role++) {
            if (columns->index[role] != CG_NO_COLUMN)
                numbers[role] = cg_table_cell (table, row, columns->index[role])->number;
            is_gap |= isnan (numbers[role]);
        }
        for (int role = 0; is_gap && role < CG_N_ROLES; role++)
            numbers[role] = NAN;

        track->points[row] = (cgrad_point_t){ numbers[CG_ROLE_X], numbers[CG_ROLE_Y] };
        if (track->values)
            track->values[row] = numbers[CG_ROLE_VALUE];
        if (track->widths)
            track->widths[row] = numbers[CG_ROLE_WIDTH];
        widest = fmax (widest, numbers[CG_ROLE_WIDTH]);
        has_segment |= follows_point && !is_gap;
        follows_point = !is_gap;
    }
    for (size_t row = 0; track->widths && widest > 0 && row < track->n; row++)
        track->widths[row] /= widest;
    return has_segment || cg_fail (error, CG_FAILURE_USAGE,
                                   "a line needs two rows running that have all their numbers");
}

static bool
check_latitudes (const cg_table_t *table, size_t column, GError **error)
{
    for (size_t row = 0; row < table->n_rows; row++) {
        const cg_table_cell_t *cell = cg_table_cell (table, row, column);
        if (fabs (cell->number) > 90)
            return cg_table_refuse (cell, error,
                                    "is not a latitude, from -90 to 90; try --fit contain");
    }
    return true;
}

static bool
read_table (cg_track_t *track, const char *text, GError **error)
{
    g_autoptr (cg_table_t) table = cg_table_read (text, -1, CG_TABLE_GRID, error);
    if (!table)
        return false;
    if (table->n_rows == 0)
        return cg_fail (error, CG_FAILURE_USAGE, "there is no path or table in it");

    cg_columns_t columns;
    if (!cg_columns_choose (table, &columns, error))
        return false;
    if (!typed.fit)
        track->fit = columns.is_geographic ? FIT_MAP : FIT_STRETCH;
    return (track->fit != FIT_MAP || check_latitudes (table, columns.index[CG_ROLE_Y], error)) &&
           read_rows (track, table, &columns, error);
}

static bool
read_range (cg_track_t *track, GError **error)
{
    if (!track->values)
        return !(typed.range || typed.log) || cg_fail (error, CG_FAILURE_USAGE, "%s needs --value",
                                                       typed.range ? "--value-range" : "--log");

    track->is_log = typed.log;
    extent_t values = no_extent;
    for (size_t i = 0; i < track->n; i++)
        if (isfinite (track->values[i]) && (!typed.log || track->values[i] > 0))
            include (&values, track->values[i]);
    track->min = values.min;
    track->max = values.max;
    if (!typed.range && values.min > values.max)
        return cg_fail (error, CG_FAILURE_USAGE, "no value is finite%s; give --value-range",
                        typed.log ? " and positive" : "");
    if (!cg_read_range ("--value-range", typed.range, "two different numbers such as 0,50",
                        &track->min, &track->max, error))
        return false;
    return !typed.log || MIN (track->min, track->max) > 0 ||
           cg_fail (error, CG_FAILURE_USAGE, "--log needs a positive --value-range, such as 1,100");
}

bool
cg_track_read (cg_track_t *track, const char *text, const char *name, GError **error)
{
    g_autoptr (GError) cause = NULL;
    if (!cg_read_keyword ("--fit", typed.fit, fits, &track->fit, error))
        return false;
    if (!read_table (track, text, &cause))
        return cg_fail (error, CG_FAILURE_USAGE, "%s: %s", name, cause->message);
    return read_range (track, error);
}

void
cg_track_clear (cg_track_t *track)
{
    g_clear_pointer (&track->points, g_free);
    g_clear_pointer (&track->values, g_free);
    g_clear_pointer (&track->widths, g_free);
}

/* Into the picture ----------------------------------------------------------------------------- */

/* The equirectangular projection, true to scale at the middle latitude. Each step goes the shorter
 * way round the globe, so a track may cross the 180th meridian. */
static void
project (cg_track_t *track)
{
    extent_t latitudes = no_extent;
    for (size_t i = 0; i < track->n; i++)
        include (&latitudes, track->points[i].y);

    double shrink = cos (middle (latitudes) * G_PI / 180), longitude = 0;
    for (size_t i = 0; i < track->n; i++) {
        cgrad_point_t *point = &track->points[i];
        if (isnan (point->x))
            continue;
        longitude = point->x - 360 * round ((point->x - longitude) / 360);
        point->x = longitude * shrink;
    }
}

/* Takes `number` from its extent to between -reach and reach. */
static double
spread (double number, extent_t extent, double reach)
{
    return radius (extent) > 0 ? (number - middle (extent)) / radius (extent) * reach : 0;
}

bool
cg_track_fit (cg_track_t *track, cg_pair_t size, const cg_line_style_t *pen, GError **error)
{
    double inset =
        MARGIN * MIN (size.x, size.y) +
        cg_line_style_full_width (pen) / 2 * (pen->cap == CAIRO_LINE_CAP_SQUARE ? G_SQRT2 : 1);
    cg_pair_t reach = { size.x / 2 - inset, size.y / 2 - inset };
    if (reach.x <= 0 || reach.y <= 0)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "a --width of %g leaves no room for the line in a --size of %gx%g",
                        pen->width, size.x, size.y);

    if (track->fit == FIT_MAP)
        project (track);
    extent_t x = no_extent, y = no_extent;
    for (size_t i = 0; i < track->n; i++) {
        include (&x, track->points[i].x);
        include (&y, track->points[i].y);
    }
    if (track->fit != FIT_STRETCH && radius (x) > 0 && radius (y) > 0) {
        double aspect = radius (x) / radius (y);
        reach = (cg_pair_t){ MIN (reach.x, reach.y * aspect), MIN (reach.y, reach.x / aspect) };
    }

    for (size_t i = 0; i < track->n; i++) {
        cgrad_point_t *point = &track->points[i];
        if (!isnan (point->x))
            *point = (cgrad_point_t){ size.x / 2 + spread (point->x, x, reach.x),
                                      size.y / 2 - spread (point->y, y, reach.y) };
    }
    return true;
}

GArray *
cg_track_to_path (const cg_track_t *track)
{
    GArray *path = g_array_new (FALSE, FALSE, sizeof (cairo_path_data_t));
    for (size_t i = 0; i < track->n; i++) {
        const cgrad_point_t *point = &track->points[i];
        bool starts = i == 0 || isnan (point[-1].x);
        cairo_path_data_t item[] = {
            { .header = { starts ? CAIRO_PATH_MOVE_TO : CAIRO_PATH_LINE_TO, 2 } },
            { .point = { point->x, point->y } },
        };
        if (!isnan (point->x))
            g_array_append_vals (path, item, G_N_ELEMENTS (item));
    }
    return path;
}
