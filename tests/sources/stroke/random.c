/* Random strokes against the float64 reference. */
#include "support/random.h"
#include "draw/drawing.h"
#include "sources/stroke/check.h"
#include "sources/stroke/definition.h"
#include "support/random-path.h"

#define SIZE 48

/* The reference is sampled at this many points each way: in every pixel, and in those on edges. */
#define COARSE 4
#define FINE 16

/* In levels. Where the colours over a pixel and its rim stray further than this from a plane, it
 * lies on an edge or a crease. */
#define FLAT 0.5

static cgrad_source_t *
random_polyline (GRand *rand, const cgrad_ramp_t *along)
{
    cgrad_point_t points[60];
    cgrad_color_t colors[G_N_ELEMENTS (points)];
    double values[G_N_ELEMENTS (points)], step = random_magnitude (rand, 0.2, SIZE / 2.0);
    int n = g_rand_int_range (rand, 2, G_N_ELEMENTS (points));
    cgrad_point_t point = { SIZE / 2.0, SIZE / 2.0 };
    for (int i = 0; i < n; i++) {
        point.x += g_rand_double_range (rand, -step, step);
        point.y += g_rand_double_range (rand, -step, step);
        points[i] = point;
        values[i] = g_rand_int_range (rand, 0, 30) ? g_rand_double_range (rand, -0.2, 1.2) : NAN;
        colors[i] = (cgrad_color_t){ g_rand_double (rand), g_rand_double (rand),
                                     g_rand_double (rand), g_rand_double_range (rand, 0, 2) };
    }
    cgrad_source_t *line = cgrad_source_create_polyline (points, n, g_rand_boolean (rand));
    if (!along)
        cgrad_source_set_colors (line, colors, n);
    else if (g_rand_int_range (rand, 0, 4))
        cgrad_source_set_values (line, values, n, 0, 1, along);
    else
        cgrad_source_set_along_ramp (line, along);
    return line;
}

/* Slow enough that a pixel's centre stands for all of it. */
static cgrad_ramp_t *
gentle_ramp (GRand *rand)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    double alpha = g_rand_boolean (rand) ? 1 : g_rand_double (rand);
    for (int i = 0; i < 2; i++)
        cgrad_ramp_add_color_stop_rgba (ramp, i, g_rand_double (rand), g_rand_double (rand),
                                        g_rand_double (rand), i ? alpha : MIN (1, alpha * 1.5));
    return ramp;
}

static cgrad_source_t *
random_stroke (GRand *rand, bool is_gentle)
{
    int ramps = is_gentle ? 1 : g_rand_int_range (rand, 1, 4);
    g_autoptr (cgrad_ramp_t) along = is_gentle   ? gentle_ramp (rand)
                                     : ramps & 1 ? random_ramp (rand)
                                                 : NULL;
    g_autoptr (cgrad_ramp_t) across = ramps & 2 ? random_ramp (rand) : NULL;
    bool is_path = is_gentle || g_rand_int_range (rand, 0, 3);
    cgrad_source_t *stroke =
        is_path ? cgrad_source_create_stroke (along, across) : random_polyline (rand, along);
    cgrad_source_set_across_ramp (stroke, across);
    if (!is_gentle && g_rand_int_range (rand, 0, 3) == 0)
        cgrad_source_set_along_range (stroke, g_rand_double_range (rand, -20, 0),
                                      random_magnitude (rand, 20, 500));
    cgrad_source_set_along_restart (stroke, !is_gentle && g_rand_boolean (rand));
    cgrad_source_set_blend_crossings (stroke, g_rand_int_range (rand, 0, 3) == 0);
    if (is_path && g_rand_int_range (rand, 0, 3) == 0)
        cgrad_source_set_widths (stroke,
                                 NUMBERS (g_rand_double (rand), 1, 0.3, g_rand_double (rand)));
    if (g_rand_int_range (rand, 0, 3) == 0)
        cgrad_source_set_outline (stroke, random_magnitude (rand, 0.5, 5),
                                  &(cgrad_color_t){ 0.5, 1, 0, g_rand_double (rand) });
    cgrad_source_set_dither (stroke, g_rand_int_range (rand, 0, 5) == 0);
    return stroke;
}

typedef struct {
    cg_stroke_sampler_t sampler;
    GArray *indices;
    int x, y;
} probe_t;

/* Keeps the segments that are anywhere near the pixel, by a rule of its own. */
static void
aim_probe (probe_t *probe, int x, int y)
{
    const cg_stroke_t *stroke = probe->sampler.stroke;
    cg_vector_t center =
        cg_point_transform (&stroke->pen.from_pixels, (cg_vector_t){ x + 0.5, y + 0.5 });
    g_array_set_size (probe->indices, 0);
    for (guint i = 0; i < stroke->segments.len; i++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (stroke, i);
        cg_vector_t at =
            cg_vector_relative_to (cg_vector_subtract (center, segment->start), segment->direction);
        double radii = segment->ends[1] == CG_END_MITER_JOIN ? stroke->pen.miter_limit + 2 : 3;
        if (hypot (at.x - CLAMP (at.x, 0, segment->length), at.y) <
            radii * (stroke->max_radius + stroke->outline) + 2 * stroke->pen.pixel)
            g_array_append_val (probe->indices, i);
    }
    probe->sampler.indices = (guint *) probe->indices->data;
    probe->sampler.n_indices = probe->indices->len;
    probe->x = x;
    probe->y = y;
}

static cg_vector_t
point_at (const probe_t *probe, double dx, double dy)
{
    return cg_point_transform (&probe->sampler.stroke->pen.from_pixels,
                               (cg_vector_t){ probe->x + 0.5 + dx, probe->y + 0.5 + dy });
}

static cg_rgba_t
sample (const probe_t *probe, double dx, double dy)
{
    return cg_stroke_sample (&probe->sampler, point_at (probe, dx, dy));
}

/* On a grid of n by n that is sheared, so that no two points share a row or a column. */
static cg_vector_t
offset_of (int i, int n)
{
    int row = i % n * n + i / n;
    return (cg_vector_t){ (i + 0.5) / (n * n) - 0.5, (row + 0.5) / (n * n) - 0.5 };
}

static bool
add_layer (void *sum, const cg_stroke_layer_t *layer)
{
    *(double *) sum += 1 + layer->away + layer->distance / 100;
    return true;
}

/* The colour, and a number that jumps or bends wherever a layer's place does, seen or not. */
typedef struct {
    cg_rgba_t color;
    double layers;
} reading_t;

static reading_t
read_at (const probe_t *probe, double dx, double dy)
{
    reading_t reading = { sample (probe, dx, dy), 0 };
    cg_stroke_visit_layers (&probe->sampler, point_at (probe, dx, dy), add_layer, &reading.layers);
    return reading;
}

static reading_t
add_scaled (reading_t a, double weight, reading_t b)
{
    return (reading_t){ cg_rgba_add_scaled (a.color, weight, b.color),
                        a.layers + weight * b.layers };
}

static bool
is_flat (const probe_t *probe, int n, double tolerance)
{
    const reading_t center = read_at (probe, 0, 0);
    const reading_t right = add_scaled (read_at (probe, 0.5, 0), -1, read_at (probe, -0.5, 0));
    const reading_t down = add_scaled (read_at (probe, 0, 0.5), -1, read_at (probe, 0, -0.5));
    for (int i = 0; i < n * n; i++) {
        cg_vector_t at = cg_vector_scale (offset_of (i, n), 2);
        reading_t plane = add_scaled (add_scaled (center, at.x, right), at.y, down);
        reading_t off = add_scaled (read_at (probe, at.x, at.y), -1, plane);
        if (cg_rgba_norm (off.color) > tolerance || fabs (off.layers) > 0.05)
            return false;
    }
    return true;
}

static cg_rgba_t
mean_over_pixel (const probe_t *probe)
{
    cg_rgba_t mean = { 0 };
    for (int i = 0; i < FINE * FINE; i++)
        mean = cg_rgba_add_scaled (mean, 1.0 / (FINE * FINE),
                                   sample (probe, offset_of (i, FINE).x, offset_of (i, FINE).y));
    return mean;
}

/* From 0 to 1. */
static double
error_at (cairo_surface_t *image, int x, int y, cg_rgba_t truth)
{
    cairo_format_t format = cairo_image_surface_get_format (image);
    double error = 0;
    for (int i = 0; i < CG_ALPHA + has_alpha (format); i++) {
        double difference =
            fabs (exact_level_at (image, x, y, i) / levels_of_format (format) - truth.channel[i]);
        error = difference <= error ? error : difference;
    }
    return error;
}

/* Away from edges a pixel is within a level of its centre's colour. With a gentle ramp, the edges
 * are held to the mean over the pixel too. */
static void
compare_with_reference (cairo_t *cr, const cgrad_source_t *source, bool is_gentle)
{
    cg_drawing_t drawing;
    g_assert_true (cg_drawing_begin (&drawing, cr, source, CG_VERB_STROKE));
    cairo_surface_t *image = draw (cr, source);

    const cg_stroke_paint_t paint = cg_stroke_paint_of (source);
    g_autoptr (GArray) indices = g_array_sized_new (FALSE, FALSE, sizeof (guint), 1);
    probe_t probe = { { .stroke = drawing.view.stroke, .paint = &paint }, .indices = indices };
    const double level = 1 / MIN (levels_of_format (default_format ()), 1023);
    tally_t tally = { 0 };
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++) {
            aim_probe (&probe, x, y);
            cg_rgba_t center = sample (&probe, 0, 0);
            double error = error_at (image, x, y, center);
            bool is_off = !(error <= (source->dither ? 1.5 : 1) * level);
            if (is_off && is_flat (&probe, COARSE, FLAT * level) &&
                is_flat (&probe, 4 * FINE, FLAT * level))
                g_error ("(%d, %d) is %.1f levels off", x, y, error / level);
            if (is_gentle &&
                (is_off || error_at (image, x, y, sample (&probe, 0.4, 0.3)) > 8.0 / 255 ||
                 error_at (image, x, y, sample (&probe, -0.4, -0.3)) > 8.0 / 255))
                tally_pixel (&tally, x, y, 255 * error_at (image, x, y, mean_over_pixel (&probe)),
                             true);
        }
    assert_accurate (&tally);
    assert_ok (cg_drawing_end (&drawing));
}

static void
check_reference (GRand *rand, bool is_gentle)
{
    g_autoptr (cairo_t) cr = create_context_in (default_format (), SIZE, SIZE);
    cairo_matrix_t matrix = random_matrix (rand, 3);
    cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
    cairo_transform (cr, &matrix);
    cairo_translate (cr, -SIZE / 2.0, -SIZE / 2.0);
    add_random_path (cr, rand, SIZE);
    set_random_pen (cr, rand);
    cairo_set_line_width (cr, is_gentle ? cairo_get_line_width (cr) / 2
                                        : random_magnitude (rand, 3, 30));

    g_autoptr (cgrad_source_t) source = random_stroke (rand, is_gentle);
    compare_with_reference (cr, source, is_gentle);
}

static void
check_inside (GRand *rand)
{
    check_reference (rand, false);
}

static void
check_edges (GRand *rand)
{
    check_reference (rand, true);
}

static void
test_inside (void)
{
    for_each_case (40, check_inside);
}

static void
test_edges (void)
{
    for_each_case (10, check_edges);
}

/* The last leg is short and doubles back, so its wedge at the seam lies on the leg before it. Only
 * its own half of that has a say there. */
static void
test_seam (void)
{
    g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, 28);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    add_lines (cr, POINTS ({ 20, 20 }, { 38, 80 }, { -80, 80 }, { 80, 52 }, { 2, 20 }));
    cairo_close_path (cr);
    g_autoptr (cgrad_source_t) source = create_stroke (NULL, "red, white");
    compare_with_reference (cr, source, false);
}

static void
test_deep (void)
{
    for_each_case (10, check_inside);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/stroke/reference/inside", test_inside);
    add_test_on_each_backend ("/stroke/reference/edges", test_edges);
    add_test_on_each_backend ("/stroke/reference/seam", test_seam);
    add_test_in_deep_formats ("/stroke/deep", test_deep);
    return g_test_run ();
}
