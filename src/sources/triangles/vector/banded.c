#include "sources/triangles/vector/banded.h"

#include "raster/boundary.h"
#include "vector/bands.h"

/* In units. The pitch doubles once if the samples would be too many. */
#define PITCH 0.5
#define MAX_SAMPLES 2000000

/* In units: how far outside a triangle its colour is sampled. */
#define MARGIN 1.0

static cg_vector_t
corner_of (const cg_triangles_job_t *job, guint face, int corner)
{
    return job->vertices[job->faces[face].points[corner]].at;
}

static bool
is_near (const void *closure, guint face, cg_vector_t point, double radius)
{
    cg_vector_t a = corner_of (closure, face, 0), b = corner_of (closure, face, 1);
    cg_vector_t c = corner_of (closure, face, 2);
    radius += MARGIN;
    return point.y >= a.y - radius && point.y <= c.y + radius &&
           point.x >= MIN (a.x, MIN (b.x, c.x)) - radius &&
           point.x <= MAX (a.x, MAX (b.x, c.x)) + radius;
}

/* Sets the corners' weights at a point, or at one of the triangle's own near it. Returns how far
 * apart those are. */
static double
weigh_corners (const cg_triangles_job_t *job, guint face, cg_vector_t point, double weights[3])
{
    cg_vector_t ways[3], gap = { 0, 0 };
    for (int i = 0; i < 3; i++)
        ways[i] = cg_vector_subtract (corner_of (job, face, i), point);
    double area = 0, total = 0;
    for (int i = 0; i < 3; i++)
        area += weights[i] = cg_vector_cross (ways[(i + 1) % 3], ways[(i + 2) % 3]);
    if (area == 0)
        return INFINITY;
    for (int i = 0; i < 3; i++)
        total += weights[i] = MAX (weights[i] / area, 0);
    for (int i = 0; i < 3; i++)
        gap = cg_vector_add_scaled (gap, weights[i] /= total, ways[i]);
    return cg_vector_length (gap);
}

/* The top triangle that holds the point gives its colour, or else the nearest. */
static bool
sample (const void *closure, const guint *faces, guint n, cg_vector_t point, cg_rgba_t *color)
{
    const cg_triangles_job_t *job = closure;
    double least = 2 * MARGIN, weights[3], best[3];
    guint nearest = G_MAXUINT;
    for (guint i = n; i-- > 0 && least > 1e-9;) {
        double gap = is_near (job, faces[i], point, 0)
                         ? weigh_corners (job, faces[i], point, weights)
                         : INFINITY;
        if (gap < least) {
            least = gap;
            nearest = faces[i];
            memcpy (best, weights, sizeof best);
        }
    }
    if (nearest == G_MAXUINT)
        return false;

    cg_triangle_t triangle = cg_triangles_job_get (job, nearest);
    const double *values = triangle.values;
    *color = triangle.has_values
                 ? cg_ramp_table_color (job->ramp, values[0] + best[1] * (values[1] - values[0]) +
                                                       best[2] * (values[2] - values[0]))
                 : (cg_rgba_t){ 0 };
    for (int i = 0; i < 3 && !triangle.has_values; i++)
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            color->channel[channel] += best[i] * triangle.levels[i][channel] / 255;
    return true;
}

/* Adds the boundary of all the triangles to the path. */
static bool
trace_outline (const cg_triangles_job_t *job, cg_rect_t area, cairo_t *cr, double *budget)
{
    g_auto (cg_path_t) all = { 0 };
    for (guint face = 0; face < job->n_triangles; face++) {
        cg_vector_t at[] = { corner_of (job, face, 0), corner_of (job, face, 1),
                             corner_of (job, face, 2) };
        bool is_clockwise = cg_vector_cross (cg_vector_subtract (at[1], at[0]),
                                             cg_vector_subtract (at[2], at[0])) > 0;
        cg_contour_t contour = { all.points.len, 3, true };
        cg_array_append (&all.contours, &contour, sizeof contour);
        for (int i = 0; i < 3; i++)
            cg_array_append (&all.points, &at[is_clockwise ? i : 2 - i], sizeof at[0]);
    }
    cg_path_find_box (&all);
    double far = MAX (MAX (-all.low.x, -all.low.y), MAX (all.high.x, all.high.y));
    g_auto (cg_boundary_t) boundary = { 0 };
    g_auto (cg_path_t) loops = { 0 };
    if (all.points.has_failed || all.contours.has_failed || !(far < CG_VIEWPORT_MAX_DISTANCE) ||
        !cg_boundary_init (&boundary, &all, CAIRO_FILL_RULE_WINDING, area) ||
        !cg_boundary_to_path (&boundary, &loops) || (*budget -= loops.points.len) < 0)
        return false;
    cg_add_polygons (cr, &loops);
    return true;
}

cairo_pattern_t *
cg_triangles_to_bands (const cg_triangles_job_t *job, const cg_viewport_t *viewport)
{
    const cg_picture_t picture = { job, job->n_triangles, is_near, sample };
    g_auto (cg_sampling_t) sampling = { 0 };
    bool is_sampled = false;
    for (int i = 1; i <= 2 && job->is_solid && !is_sampled && cg_has_room (CG_VECTOR_ROOM); i++) {
        cg_sampling_clear (&sampling);
        sampling = (cg_sampling_t){ .area = viewport->area,
                                    .pitch = i * PITCH,
                                    .tolerance = viewport->tolerance };
        is_sampled = cg_sampling_take (&sampling, &picture, MAX_SAMPLES);
    }
    double budget = viewport->budget;
    cairo_pattern_t *colors = is_sampled ? cg_bands_paint (&sampling, viewport, &budget) : NULL;
    if (!colors)
        return NULL;
    cairo_t *cr = cg_viewport_record (viewport);
    cairo_set_source (cr, colors);
    cairo_pattern_destroy (colors);
    bool is_traced = trace_outline (job, viewport->area, cr, &budget);
    cg_viewport_fill (viewport, cr, 1);
    return cg_viewport_finish_if (viewport, cr, is_traced);
}
