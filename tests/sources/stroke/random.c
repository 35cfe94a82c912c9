/* Random strokes against the float64 reference. */
#include "support/random.h"
#include "draw/backend.h"
#include "draw/drawing.h"
#include "sources/stroke/chain.h"
#include "support/backends.h"
#include "support/pixels.h"
#include "support/random-path.h"

#define SIZE 80

/* The stated accuracy: a pixel has the colour of some point this close to its centre, in pixels. */
#define PLACEMENT (1.0 / 256)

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

static cgrad_source_t *
random_stroke (GRand *rand)
{
    int ramps = g_rand_int_range (rand, 1, 4);
    g_autoptr (cgrad_ramp_t) along = ramps & 1 ? random_ramp (rand) : NULL;
    g_autoptr (cgrad_ramp_t) across = ramps & 2 ? random_ramp (rand) : NULL;
    cgrad_source_t *stroke = g_rand_int_range (rand, 0, 3)
                                 ? cgrad_source_create_stroke (along, across)
                                 : random_polyline (rand, along);
    cgrad_source_set_across_ramp (stroke, across);
    if (g_rand_int_range (rand, 0, 3) == 0)
        cgrad_source_set_along_range (stroke, g_rand_double_range (rand, -20, 0),
                                      random_magnitude (rand, 2, 500));
    cgrad_source_set_along_restart (stroke, g_rand_boolean (rand));
    cgrad_source_set_blend_crossings (stroke, g_rand_boolean (rand));
    cgrad_source_set_dither (stroke, g_rand_int_range (rand, 0, 5) == 0);
    return stroke;
}

static bool
lies_between (cairo_surface_t *image, int x, int y, cg_rgba_t low, cg_rgba_t high, double limit)
{
    cairo_format_t format = cairo_image_surface_get_format (image);
    double full = MIN (levels_of_format (format), 1023);
    for (int i = 0; i < CG_ALPHA + has_alpha (format); i++) {
        double level = exact_level_at (image, x, y, i) * full / levels_of_format (format);
        if (!(level >= full * CLAMP (low.channel[i], 0, 1) - limit &&
              level <= full * CLAMP (MIN (high.channel[i], high.channel[CG_ALPHA]), 0, 1) + limit))
            return false;
    }
    return true;
}

static void
check_pixel (cairo_surface_t *image, const cgrad_source_t *stroke, const cg_view_t *view, int x,
             int y)
{
    double limit = stroke->dither ? 1.5 : 1;
    cg_rgba_t exact = cg_stroke_color (stroke, view, x + 0.5, y + 0.5), low = exact, high = exact;
    for (int i = 0; i < 4096; i++) {
        for (int channel = 0; channel < CG_ALPHA; channel++)
            low.channel[channel] = MIN (low.channel[channel], low.channel[CG_ALPHA]);
        if (lies_between (image, x, y, low, high, limit))
            return;
        /* Points on a sunflower's spiral, which fill the disc evenly at every count. */
        double radius = PLACEMENT * sqrt (fmod (1 - 1e-9 + i * M_SQRT2, 1));
        cg_rgba_t near = cg_stroke_color (stroke, view, x + 0.5 + radius * cos (2.4 * i),
                                          y + 0.5 + radius * sin (2.4 * i));
        for (int channel = 0; channel < CG_CHANNELS; channel++) {
            low.channel[channel] = MIN (low.channel[channel], near.channel[channel]);
            high.channel[channel] = MAX (high.channel[channel], near.channel[channel]);
        }
    }
    double full = levels_of_format (cairo_image_surface_get_format (image));
    g_error ("(%d, %d) is %g %g %g %g, not %.1f %.1f %.1f %.1f", x, y,
             exact_level_at (image, x, y, CG_RED), exact_level_at (image, x, y, CG_GREEN),
             exact_level_at (image, x, y, CG_BLUE), exact_level_at (image, x, y, CG_ALPHA),
             full * exact.channel[CG_RED], full * exact.channel[CG_GREEN],
             full * exact.channel[CG_BLUE], full * exact.channel[CG_ALPHA]);
}

/* The job's own image shows the colours without cairo's coverage. */
static void
check_reference (GRand *rand)
{
    g_autoptr (cairo_t) cr = create_context_in (default_format (), SIZE, SIZE);
    cairo_matrix_t matrix = random_matrix (rand, 3);
    cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
    cairo_transform (cr, &matrix);
    cairo_translate (cr, -SIZE / 2.0, -SIZE / 2.0);
    add_random_path (cr, rand, SIZE);
    set_random_pen (cr, rand);
    bool antialias = g_rand_int_range (rand, 0, 4) > 0;
    cairo_set_antialias (cr, antialias ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);

    g_autoptr (cgrad_source_t) stroke = random_stroke (rand);
    cg_drawing_t drawing;
    g_assert_true (cg_drawing_begin (&drawing, cr, stroke, CG_VERB_STROKE) &&
                   cg_drawing_make_job (&drawing));
    cg_rect_t area = { 0, 0, SIZE, SIZE };
    drawing.choice =
        cg_choose_backend (drawing.settings.backend, drawing.job, area, NULL, CG_ROUTE_CAIRO);
    g_autoptr (cairo_surface_t) image = cg_shade_image (drawing.job, area, NULL, default_format (),
                                                        &drawing.choice, &drawing.report);
    g_assert_nonnull (image);
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            check_pixel (image, stroke, &drawing.view, x, y);
    assert_ok (cg_drawing_end (&drawing));
}

static void
test_reference (void)
{
    for_each_case (40, check_reference);
}

static void
test_deep (void)
{
    for_each_case (15, check_reference);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/stroke/reference", test_reference);
    add_test_in_deep_formats ("/stroke/deep", test_deep);
    return g_test_run ();
}
