/* Cutting series down to what is in view, and stacking them. */
#include "view.h"

#include <stdlib.h>

#define STEPS_IN_MEDIAN 63

static bool
is_bars (const CgradGtkSeries *series)
{
    return series->style == CGRAD_GTK_SERIES_STYLE_BARS;
}

static bool
has_base (const CgradGtkSeries *series)
{
    return is_bars (series) || series->style == CGRAD_GTK_SERIES_STYLE_AREA;
}

static int
compare_x (const void *a, const void *b)
{
    double first = ((const cgrad_point_t *) a)->x, second = ((const cgrad_point_t *) b)->x;
    return (first > second) - (first < second);
}

/* NULL if they are in order already. */
static cgrad_point_t *
copy_sorted (const cg_series_samples_t *samples)
{
    if (samples->n_unsorted == 0)
        return NULL;
    cgrad_point_t *copy = g_memdup2 (samples->points, samples->n * sizeof *copy);
    qsort (copy, samples->n, sizeof *copy, compare_x);
    return copy;
}

static double
step_before (const cgrad_point_t *points, size_t i, bool is_log)
{
    double step = is_log ? log10 (points[i].x / points[i - 1].x) : points[i].x - points[i - 1].x;
    return step > 0 ? step : INFINITY;
}

static double
find_least_step (const cgrad_point_t *points, size_t n, bool is_log)
{
    double least = INFINITY;
    for (size_t i = 1; i < n; i++)
        least = fmin (least, step_before (points, i, is_log));
    return least;
}

/* The median of the latest, so that one early timer does not make every bar thin. */
static double
find_usual_step (const cgrad_point_t *points, size_t n, bool is_log)
{
    cgrad_point_t steps[STEPS_IN_MEDIAN];
    size_t count = 0;
    for (; count < STEPS_IN_MEDIAN && count + 1 < n; count++)
        steps[count].x = step_before (points, n - 1 - count, is_log);
    qsort (steps, count, sizeof *steps, compare_x);
    return count > 0 ? steps[(count - 1) / 2].x : INFINITY;
}

double
cg_plot_find_bar_pitch (const CgradGtkPlot *plot)
{
    const cg_axis_t *axis = &plot->axes[CG_X];
    bool is_log = cg_axis_has_scale (axis, CGRAD_GTK_SCALE_LOG), has_bars = false;
    double pitch = axis->n_categories > 0 ? 1 : INFINITY;
    for (guint k = 0; k < plot->series->len; k++) {
        const cg_series_samples_t *samples = &cg_plot_series (plot, k)->samples;
        if (!is_bars (cg_plot_series (plot, k)))
            continue;
        has_bars = true;
        g_autofree cgrad_point_t *copy = copy_sorted (samples);
        pitch = fmin (pitch, (plot->history > 0 ? find_usual_step : find_least_step) (
                                 copy ? copy : samples->points, samples->n, is_log));
    }
    return !has_bars ? 0 : isinf (pitch) ? 1 : pitch;
}

/* Keeps the points in view, and those beyond it that shape a line within it. A cloud of points is
 * kept whole, so that panning does not rescale y. */
static void
cut_to_view (cg_plot_layer_t *layer, cg_scale_t scale)
{
    if (!layer->is_sorted || layer->n == 0 || layer->series->style == CGRAD_GTK_SERIES_STYLE_POINTS)
        return;
    double start = cg_scale_value (scale, 0), end = cg_scale_value (scale, 1);
    size_t spare = layer->series->is_smooth ? 2 : 1;
    size_t first = cg_points_count_before (layer->points, layer->n, fmin (start, end));
    size_t last =
        cg_points_count_before (layer->points, layer->n, nextafter (fmax (start, end), INFINITY));
    first -= MIN (first, spare);
    layer->points += first;
    layer->n = MIN (last + spare, layer->n) - first;
}

/* The height of a layer at `x`, which is usually that of its point `guess`, or NaN if it has none.
 * Areas have one between their points too. */
static double
find_top (const cg_plot_layer_t *layer, double x, size_t guess)
{
    const cgrad_point_t *points = layer->points;
    size_t i = guess < layer->n && points[guess].x == x
                   ? guess
                   : cg_points_count_before (points, layer->n, x);
    if (i < layer->n && points[i].x == x)
        return cg_plot_layer_top (layer, i);
    if (i == 0 || i == layer->n || is_bars (layer->series))
        return NAN;
    cg_axis_range_t tops = { cg_plot_layer_top (layer, i - 1), cg_plot_layer_top (layer, i) };
    return cg_axis_range_at (tops, cg_fraction (x, points[i - 1].x, points[i].x));
}

/* Each point stands on the highest of the `n` layers below that has a height there. Bars that go
 * down make a stack of their own. */
static void
stack (cg_plot_layer_t *layer, const cg_plot_layer_t *const *below, size_t n)
{
    layer->bases = g_new0 (double, layer->n);
    layer->has_smooth_base = below[n - 1]->series->is_smooth;
    for (size_t i = 0; i < layer->n; i++) {
        cgrad_point_t point = layer->points[i];
        for (size_t k = n; k-- > 0;) {
            double top = find_top (below[k], point.x, i);
            if (isnan (top) || (is_bars (layer->series) && (top < 0) != (point.y < 0)))
                continue;
            layer->bases[i] = top;
            break;
        }
    }
}

void
cg_plot_build_layers (cg_plot_view_t *view)
{
    const CgradGtkPlot *plot = view->plot;
    view->layers = g_new (cg_plot_layer_t, plot->series->len);
    g_autoptr (GPtrArray) areas = g_ptr_array_new ();
    g_autoptr (GPtrArray) bars = g_ptr_array_new ();
    for (guint i = 0; i < plot->series->len; i++) {
        const CgradGtkSeries *series = cg_plot_series (plot, i);
        if (!series->is_visible)
            continue;
        cgrad_point_t *copy = has_base (series) ? copy_sorted (&series->samples) : NULL;
        cg_plot_layer_t *layer = &view->layers[view->n_layers++];
        *layer = (cg_plot_layer_t){
            .series = series,
            .index = i,
            .points = copy ? copy : series->samples.points,
            .n = series->samples.n,
            .is_sorted = copy || series->samples.n_unsorted == 0,
            .copy = copy,
        };
        cut_to_view (layer, view->at.scales[CG_X]);

        GPtrArray *below = !series->is_stacked || !has_base (series) ? NULL
                           : is_bars (series)                        ? bars
                                                                     : areas;
        if (below && below->len > 0) {
            stack (layer, (const cg_plot_layer_t *const *) below->pdata, below->len);
            layer->slot = ((const cg_plot_layer_t *) below->pdata[0])->slot;
        } else if (is_bars (series)) {
            layer->slot = view->n_slots++;
        }
        if (below)
            g_ptr_array_add (below, layer);
    }
}

cg_extent_t
cg_plot_layer_y_extent (const cg_plot_layer_t *layer)
{
    cg_extent_t extent = CG_EXTENT_EMPTY;
    extent.has_fractions = layer->series->samples.has_fractions[CG_Y];
    for (size_t i = 0; i < layer->n; i++)
        cg_extent_add (&extent, cg_plot_layer_top (layer, i));
    return extent;
}
