#include "core/points.h"

#include "base/pool.h"
#include "raster/bins.h"

#include <stdint.h>

/* The top value belongs to the ramp, not to what lies past its end. Float can tell this from 1. */
#define LAST_PLACE (1 - 2e-7)

/* Places further out are all the same to a padded ramp, and meaningless to a repeating one. */
#define MAX_PLACE 1e9

static bool
check_array (cg_error_t *error, const char *name, const void *array, size_t n)
{
    return array || n == 0 ||
           cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the array of %s is NULL", name);
}

/* Waking a thread takes about as long as copying this many points. */
#define POINTS_PER_THREAD 65536

typedef struct {
    cg_points_t *owner;
    const cgrad_point_t *points;
    int n_batches;
    cg_range_t boxes[CG_MAX_BIN_BATCHES][2];
} copy_t;

/* A comparison with NaN is false, so gaps stay out of the box. */
static inline void
copy_point (cgrad_point_t *to, const cgrad_point_t *from, cg_range_t box[2])
{
    const cgrad_point_t point = *to = *from;
    box[0] = (cg_range_t){ MIN (point.x, box[0].low), MAX (point.x, box[0].high) };
    box[1] = (cg_range_t){ MIN (point.y, box[1].low), MAX (point.y, box[1].high) };
}

static cg_range_t
unite (cg_range_t a, cg_range_t b)
{
    return (cg_range_t){ MIN (a.low, b.low), MAX (a.high, b.high) };
}

/* Two points at a time, with a box for each, keep up with memory. */
static void
copy_batch (void *closure, int index)
{
    copy_t *copy = closure;
    const cg_bin_batch_t batch = cg_bin_batch (copy->owner->n, copy->n_batches, index);
    const cgrad_point_t *from = copy->points;
    cgrad_point_t *to = copy->owner->points;
    const cg_range_t none = { INFINITY, -INFINITY };
    cg_range_t even[2] = { none, none }, odd[2] = { none, none };
    size_t i = batch.first;
    for (; i + 1 < batch.end; i += 2) {
        copy_point (&to[i], &from[i], even);
        copy_point (&to[i + 1], &from[i + 1], odd);
    }
    if (i < batch.end)
        copy_point (&to[i], &from[i], even);
    for (int axis = 0; axis < 2; axis++)
        copy->boxes[index][axis] = unite (even[axis], odd[axis]);
}

static bool
copy_points (cg_points_t *owner, const cgrad_point_t *points, int n_threads)
{
    copy_t copy = { owner, points, .n_batches = n_threads };
    cg_pool_run (n_threads, n_threads, copy_batch, &copy);
    cg_revision_advance (&owner->points_revision);

    bool has_infinity = false;
    for (int axis = 0; axis < 2; axis++) {
        cg_range_t range = copy.boxes[0][axis];
        for (int i = 1; i < n_threads; i++)
            range = unite (range, copy.boxes[i][axis]);
        owner->box[axis] = range;
        has_infinity |= range.low == -INFINITY || range.high == INFINITY;
    }
    for (size_t i = 0; has_infinity; i++)
        if (isinf (points[i].x) || isinf (points[i].y))
            return cg_error_set (&owner->source.error, CGRAD_STATUS_INVALID_VALUE,
                                 "point %zu is infinite; use NaN for a gap", i);
    return true;
}

bool
cg_points_init (cg_points_t *owner, const cgrad_point_t *points, size_t n)
{
    cg_error_t *error = &owner->source.error;
    if (n > CG_MAX_POINTS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "%zu points are past the limit of %d",
                             n, CG_MAX_POINTS);
    if (!check_array (error, "points", points, n))
        return false;

    owner->points = cg_allocate (n, sizeof *points, "points", error);
    owner->n = owner->points ? n : 0;
    cg_revision_advance (&owner->style_revision);

    /* On one thread, so that a program may make its sources and then fork workers that use many. */
    return owner->points && copy_points (owner, points, 1);
}

void
cg_points_set_ramp (cg_points_t *owner, cg_ramp_table_t *ramp)
{
    g_clear_pointer (&owner->values, g_free);
    g_clear_pointer (&owner->colors, g_free);
    cg_ramp_table_destroy (owner->ramp);
    owner->ramp = ramp;
    owner->has_nan_values = false;
    cg_revision_advance (&owner->style_revision);
}

void
cg_points_finalize (cgrad_source_t *source)
{
    cg_points_t *owner = (cg_points_t *) source;
    cg_points_set_ramp (owner, NULL);
    g_free (owner->points);
    cg_revision_end (owner->points_revision);
    cg_revision_end (owner->style_revision);
}

bool
cg_points_is_gap (const cg_points_t *owner, size_t index)
{
    return isnan (owner->points[index].x) || isnan (owner->points[index].y) ||
           (owner->values && isnan (owner->values[index]));
}

cg_points_t *
cg_points_owner_for (cgrad_source_t *source, const char *name, const void *array, size_t n,
                     bool may_share)
{
    if (!source || source->error.status)
        return NULL;
    cg_points_t *owner = (cg_points_t *) source;
    if (!source->class->owns_points)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE,
                      "%s need a source that owns its points, such as a polyline, not a %s", name,
                      source->class->name);
    else if (n != owner->n && !(may_share && n == 1))
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE, "there are %zu %s for %zu points",
                      n, name, owner->n);
    else if (check_array (&source->error, name, array, n))
        return owner;
    return NULL;
}

void
cgrad_source_set_points (cgrad_source_t *source, const cgrad_point_t *points, size_t n)
{
    cg_points_t *owner = cg_points_owner_for (source, "points", points, n, false);
    if (owner && !owner->points)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE, "a %s has no points to move",
                      source->class->name);
    else if (owner)
        copy_points (owner, points,
                     MIN (cg_bins_count_batches (n), (int) (n / POINTS_PER_THREAD) + 1));
}

/* Constant data, whose least and greatest values are equal, takes the ramp's middle. An infinite
 * value lies one whole range past the end: further out, it would swamp all that it is mixed with.
 */
static inline double
place_of (double value, double min, double max)
{
    double place = (value / 2 - min / 2) / (max / 2 - min / 2);
    if (fabs (place) <= MAX_PLACE)
        return place == 1 ? LAST_PLACE : place;
    if (isinf (value))
        return (value > 0) == (min <= max) ? 2 : -1;
    if (isnan (value))
        return value;
    if (min == max || isnan (place))
        return value > max ? LAST_PLACE : value < min ? 0 : 0.5;
    return copysign (MAX_PLACE, place);
}

/* Returns the source's array for `n` new places in `ramp`, or NULL. */
static double *
replace_values (cgrad_source_t *source, const double *values, size_t n, double min, double max,
                const cgrad_ramp_t *ramp)
{
    cg_points_t *owner = cg_points_owner_for (source, "values", values, n, false);
    if (!owner || !cg_error_check_finite (&source->error, "min", min) ||
        !cg_error_check_finite (&source->error, "max", max))
        return NULL;

    /* An animation sets them for every frame, and fresh memory is slow to fill. */
    double *old = g_steal_pointer (&owner->values);
    cg_points_set_ramp (owner, cg_ramp_table_create_for_ramp (ramp, &source->error));
    owner->values = old ? old : cg_allocate (n, sizeof *old, "values", &source->error);
    return owner->values;
}

void
cgrad_source_set_values (cgrad_source_t *source, const double *values, size_t n, double min,
                         double max, const cgrad_ramp_t *ramp)
{
    double *places = replace_values (source, values, n, min, max, ramp);
    bool has_nan = false;
    for (size_t i = 0; places && i < n; i++) {
        places[i] = place_of (values[i], min, max);
        has_nan |= isnan (values[i]);
    }
    if (has_nan)
        ((cg_points_t *) source)->has_nan_values = true;
}

void
cgrad_source_set_log_values (cgrad_source_t *source, const double *values, size_t n, double min,
                             double max, const cgrad_ramp_t *ramp)
{
    if (source && (min <= 0 || max <= 0))
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                      "a log scale needs a positive range, not %g to %g", min, max);
    double *places = replace_values (source, values, n, min, max, ramp);

    /* In base 10, decades fall exactly on the edges of bands. */
    double log_min = log10 (min), log_max = log10 (max);
    for (size_t i = 0; places && i < n; i++) {
        places[i] = place_of (values[i] <= 0 ? -INFINITY : log10 (values[i]), log_min, log_max);
        ((cg_points_t *) source)->has_nan_values |= isnan (values[i]);
    }
}

static bool
is_finite_color (cgrad_color_t color)
{
    return isfinite (color.red + color.green + color.blue + color.alpha);
}

static cg_rgba_t
clamp_color (cgrad_color_t color)
{
    double alpha = CLAMP (color.alpha, 0, 1);
    return (cg_rgba_t){ { CLAMP (color.red, 0, 1) * alpha, CLAMP (color.green, 0, 1) * alpha,
                          CLAMP (color.blue, 0, 1) * alpha, alpha } };
}

void
cgrad_source_set_nan_color (cgrad_source_t *source, const cgrad_color_t *color)
{
    cgrad_color_t given = color ? *color : (cgrad_color_t){ 0 };
    cg_points_t *owner = cg_points_owner_for (source, "colours for NaN", &given, 1, true);
    if (owner)
        cg_revision_advance (&owner->style_revision);
    if (owner && is_finite_color (given))
        owner->nan_color = clamp_color (given);
    else if (owner)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                      "the colour for NaN holds a NaN or infinite number");
}

void
cgrad_source_set_outline (cgrad_source_t *source, double width, const cgrad_color_t *color)
{
    if (!source || source->error.status)
        return;
    if (!source->class->takes_outline)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE,
                      "%s is for a stroke, a polyline or markers, not a %s", __func__,
                      source->class->name);
    else if (!isfinite (width) || width < 0)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                      "the outline's width is %g, but must be finite and not negative", width);
    else if (width > 0 && !color)
        cg_error_set (&source->error, CGRAD_STATUS_NULL_POINTER, "the outline's colour is NULL");
    else if (width > 0 && !is_finite_color (*color))
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                      "the outline's colour holds a NaN or infinite number");
    else
        source->outline =
            (cg_casing_t){ width, width > 0 ? clamp_color (*color) : (cg_rgba_t){ { 0 } } };
}

void
cgrad_source_set_colors (cgrad_source_t *source, const cgrad_color_t *colors, size_t n)
{
    cg_points_t *owner = cg_points_owner_for (source, "colours", colors, n, true);
    if (!owner)
        return;

    cg_rgba_t *old = g_steal_pointer (&owner->colors);
    cg_points_set_ramp (owner, NULL);
    owner->colors = old ? old : cg_allocate (owner->n, sizeof *old, "colours", &source->error);
    for (size_t i = 0; owner->colors && i < owner->n; i++) {
        cgrad_color_t color = colors[n == 1 ? 0 : i];
        if (!is_finite_color (color)) {
            cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                          "colour %zu holds a NaN or infinite number", i);
            return;
        }
        owner->colors[i] = clamp_color (color);
    }
}
