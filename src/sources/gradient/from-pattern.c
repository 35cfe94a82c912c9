/* cairo's gradients as sources. A ramp holds its end colours out to 0 and 1 in every extend mode.
 * cairo does not, so stops are added here that say what it shows there. */
#include "sources/mesh/mesh.h"

typedef struct {
    double offset;
    cgrad_color_t color;
} stop_t;

/* cairo keeps them sorted. */
static stop_t
get_stop (cairo_pattern_t *pattern, int index)
{
    stop_t stop = { 0 };
    cairo_pattern_get_color_stop_rgba (pattern, index, &stop.offset, &stop.color.red,
                                       &stop.color.green, &stop.color.blue, &stop.color.alpha);
    return stop;
}

static int
count_stops (cairo_pattern_t *pattern)
{
    int n = 0;
    cairo_pattern_get_color_stop_count (pattern, &n);
    return n;
}

static void
add_stop (cgrad_ramp_t *ramp, double offset, cgrad_color_t color)
{
    cgrad_ramp_add_color_stop_rgba (ramp, offset, color.red, color.green, color.blue, color.alpha);
}

/* The stops that go before the first and after the last. With NONE they are clear and leave the
 * geometry alone: a radial's circles between 0 and the first stop, or the last stop and 1, still
 * hide those of lesser t. */
static void
find_outer_stops (stop_t first, stop_t last, cairo_extend_t extend, stop_t *before, stop_t *after)
{
    *before = (stop_t){ 0, first.color };
    *after = (stop_t){ 1, last.color };
    double gap = first.offset + (1 - last.offset);
    if (extend == CAIRO_EXTEND_NONE) {
        *before = (stop_t){ .offset = first.offset };
        *after = (stop_t){ .offset = last.offset };
    } else if (extend == CAIRO_EXTEND_REPEAT && gap > 0) {
        /* The last stop fades into the first of the next period. */
        before->color = after->color =
            cg_color_mix (last.color, first.color, (1 - last.offset) / gap);
    }
}

/* Returns all the stops that the ramp needs, which is none if cairo paints nothing. */
static GArray *
list_stops (cairo_pattern_t *pattern)
{
    GArray *stops = g_array_new (FALSE, FALSE, sizeof (stop_t));
    int n = count_stops (pattern);
    if (n == 0)
        return stops;

    cairo_extend_t extend = cairo_pattern_get_extend (pattern);
    stop_t first = get_stop (pattern, 0), last = get_stop (pattern, n - 1), before, after;
    if (extend == CAIRO_EXTEND_NONE && first.offset == last.offset)
        return stops;

    find_outer_stops (first, last, extend, &before, &after);
    if (first.offset > 0)
        g_array_append_val (stops, before);
    for (int i = 0; i < n; i++) {
        stop_t stop = get_stop (pattern, i);
        g_array_append_val (stops, stop);
    }
    if (last.offset < 1)
        g_array_append_val (stops, after);
    return stops;
}

/* The mean of the straight colour, over all t. The stops reach from 0 to 1. */
static cgrad_color_t
mean_color (const stop_t *stops, guint n, cairo_extend_t extend)
{
    if (extend == CAIRO_EXTEND_PAD)
        return cg_color_mix (stops[0].color, stops[n - 1].color, 0.5);

    cgrad_color_t mean = { 0 };
    for (guint i = 1; i < n; i++) {
        double width = stops[i].offset - stops[i - 1].offset;
        if (width > 0)
            mean = cg_color_mix (mean, cg_color_mix (stops[i - 1].color, stops[i].color, 0.5),
                                 width / stops[i].offset);
    }
    return mean;
}

static cgrad_ramp_t *
create_ramp (cairo_pattern_t *pattern, bool averaged)
{
    g_autoptr (GArray) list = list_stops (pattern);
    const stop_t *stops = (void *) list->data;
    cairo_extend_t extend = cairo_pattern_get_extend (pattern);
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cgrad_ramp_set_extend (ramp, extend);

    if (!averaged)
        for (guint i = 0; i < list->len; i++)
            add_stop (ramp, stops[i].offset, stops[i].color);
    else if (list->len > 0 && extend != CAIRO_EXTEND_NONE)
        add_stop (ramp, 0, mean_color (stops, list->len, extend));
    return ramp;
}

/* With no length, cairo paints the mean colour everywhere, so any line will do. */
static cgrad_source_t *
copy_linear (cairo_pattern_t *pattern)
{
    double x0, y0, x1, y1;
    cairo_pattern_get_linear_points (pattern, &x0, &y0, &x1, &y1);
    bool has_no_length = x1 - x0 == 0 && y1 - y0 == 0; /* Infinities must reach the checks. */
    cgrad_ramp_t *ramp = create_ramp (pattern, has_no_length);
    cgrad_source_t *source = has_no_length ? cgrad_source_create_linear (0, 0, 1, 0, ramp)
                                           : cgrad_source_create_linear (x0, y0, x1, y1, ramp);
    cgrad_ramp_destroy (ramp);
    return source;
}

/* Equal circles paint nothing in cairo too, in every extend mode. */
static cgrad_source_t *
copy_radial (cairo_pattern_t *pattern)
{
    double x0, y0, r0, x1, y1, r1;
    cairo_pattern_get_radial_circles (pattern, &x0, &y0, &r0, &x1, &y1, &r1);
    cgrad_ramp_t *ramp = create_ramp (pattern, false);
    cgrad_source_t *source = cgrad_source_create_radial (x0, y0, r0, x1, y1, r1, ramp);
    cgrad_ramp_destroy (ramp);
    return source;
}

static bool
check_pattern (cairo_pattern_t *pattern, cg_error_t *error)
{
    if (!pattern)
        return cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the pattern is NULL");
    if (cairo_pattern_status (pattern) != CAIRO_STATUS_SUCCESS)
        return cg_error_set (error, CGRAD_STATUS_CAIRO_ERROR, "the pattern is in error: %s",
                             cairo_status_to_string (cairo_pattern_status (pattern)));

    cairo_pattern_type_t type = cairo_pattern_get_type (pattern);
    return type == CAIRO_PATTERN_TYPE_LINEAR || type == CAIRO_PATTERN_TYPE_RADIAL ||
           type == CAIRO_PATTERN_TYPE_MESH ||
           cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                         "the pattern is a %s, not a linear, radial or mesh gradient",
                         type == CAIRO_PATTERN_TYPE_SOLID     ? "solid colour"
                         : type == CAIRO_PATTERN_TYPE_SURFACE ? "surface"
                                                              : "raster source");
}

cgrad_source_t *
cgrad_source_create_from_pattern (cairo_pattern_t *pattern)
{
    cg_error_t error = { 0 };
    if (!check_pattern (pattern, &error))
        return cg_source_create_failed (&error);

    cairo_pattern_type_t type = cairo_pattern_get_type (pattern);
    cgrad_source_t *source = type == CAIRO_PATTERN_TYPE_LINEAR ? copy_linear (pattern)
                             : type == CAIRO_PATTERN_TYPE_RADIAL
                                 ? copy_radial (pattern)
                                 : cg_mesh_create_from_cairo (pattern);
    cairo_matrix_t matrix;
    cairo_pattern_get_matrix (pattern, &matrix);
    cgrad_source_set_matrix (source, &matrix);
    return source;
}
