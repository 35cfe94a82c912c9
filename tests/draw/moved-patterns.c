/* Patterns on images, used otherwise than as they were made. */
#include "core/job.h"
#include "support/moves.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <cairo-tee.h>

#define SIZE MOVES_SIZE
#define MAX_MEAN 1.5

static cairo_t *
context_for (cairo_surface_t *surface)
{
    cairo_t *cr = cairo_create (surface);
    cairo_surface_destroy (surface);
    return cr;
}

static cairo_t *
create_image (void)
{
    return create_context (SIZE, SIZE);
}

static cairo_t *
create_lazy_image (void)
{
    cairo_t *cr = create_image ();
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_lazy (options, CGRAD_LAZY_ALWAYS);
    cgrad_set_options (cr, options);
    return cr;
}

static cairo_t *
create_pixel (void)
{
    return create_context (1, 1);
}

static cairo_t *
create_pdf (void)
{
    return context_for (cairo_pdf_surface_create (NULL, SIZE, SIZE));
}

static cairo_t *
create_svg (void)
{
    return context_for (cairo_svg_surface_create (NULL, SIZE, SIZE));
}

static cairo_t *
create_nothing (void)
{
    return NULL;
}

typedef struct {
    const char *path;
    cairo_t *(*create) (void);
} maker_t;

static void
test_moves (const void *data)
{
    for (moved_source_t which = 0; which < N_MOVED_SOURCES; which++) {
        g_autoptr (cgrad_source_t) source = moved_source_create (which);
        for (const move_t *move = moves; move < moves + n_moves; move++) {
            g_autoptr (cairo_t) maker = ((const maker_t *) data)->create ();
            g_autoptr (cairo_t) cr = create_image ();
            move_draw (move, source, maker, cr);
            g_autoptr (cairo_surface_t) expected = move_expect (move, source);
            g_autofree char *label = g_strdup_printf ("source %d, %s", which, move->name);
            assert_looks_like (cairo_get_target (cr), expected, MAX_MEAN, label);
        }
    }
}

/* The parts of a pattern neither overlap nor leave gaps. */
static void
test_no_seams (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("#f008, #00f8");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_linear (0, 0, 500, 90, ramp);
    for (int i = 0; i < 20; i++) {
        g_autoptr (cairo_t) maker = create_lazy_image ();
        g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (maker, source);
        g_autoptr (cairo_t) cr = create_context (300, 300);
        cairo_translate (cr, 100.3, 60.7);
        cairo_rotate (cr, i % 2 * 0.1 * i);
        cairo_scale (cr, 0.2 + 0.07 * i, 0.2 + 0.05 * i);
        cairo_set_source (cr, pattern);
        cairo_paint (cr);
        int n_wrong = 0;
        for (int y = 0; y < 300; y++)
            for (int x = 0; x < 300; x++)
                n_wrong += abs (level_at (cairo_get_target (cr), x, y, CG_ALPHA) - 0x88) > 2;
        /* Under a turn, a pixel's centre may fall on an edge that two parts round differently. */
        g_assert_cmpint (n_wrong, <=, i % 2 * 5);
    }
}

static void
test_no_context_at_any_scale (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, lime 30%, blue 30%, red");
    const double scales[] = { 0.03, 1, 75, 3000 };
    for (size_t i = 0; i < G_N_ELEMENTS (scales); i++) {
        double k = scales[i], r = 100 / k;
        cgrad_source_t *sources[] = {
            cgrad_source_create_sweep (0.1 * r, 0, 0, 2 * G_PI, ramp),
            cgrad_source_create_linear (-r, 0, r, r, ramp),
            cgrad_source_create_radial (0, 0, 0, 0, 0, r, ramp),
        };
        for (size_t j = 0; j < G_N_ELEMENTS (sources); j++) {
            move_t move = { .used = { k, 0, 0, k, 70, 80 } };
            g_autoptr (cairo_t) cr = create_image ();
            move_draw (&move, sources[j], NULL, cr);
            g_autoptr (cairo_surface_t) expected = move_expect (&move, sources[j]);
            g_autofree char *label = g_strdup_printf ("source %zu at %g", j, k);
            assert_looks_like (cairo_get_target (cr), expected, MAX_MEAN, label);
            cgrad_source_destroy (sources[j]);
        }
    }
}

static void
test_no_context_errors (void)
{
    g_autoptr (cairo_pattern_t) no_source = cgrad_pattern_create (NULL, NULL);
    g_assert_cmpint (cgrad_pattern_status (no_source), ==, CGRAD_STATUS_NULL_POINTER);
    g_assert_nonnull (strstr (cgrad_get_last_message (NULL), "source is NULL"));

    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cairo_pattern_t) no_pen = cgrad_pattern_create_stroke (NULL, ramp, NULL);
    g_assert_cmpint (cgrad_pattern_status (no_pen), ==, CGRAD_STATUS_NULL_POINTER);
    g_assert_nonnull (strstr (cgrad_get_last_message (NULL), "context is NULL"));
}

/* The stroke starts left of the surface, and is then moved into view. */
static void
test_stroke_outside_clip (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red 50%, blue 50%");
    g_autoptr (cairo_t) cr = create_image ();
    cairo_set_line_width (cr, 20);
    cairo_move_to (cr, -400, 50);
    cairo_line_to (cr, 100, 50);
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create_stroke (cr, ramp, NULL);
    cairo_translate (cr, 225, 0);
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    assert_pixel (cairo_get_target (cr), 70, 50, 255, 0, 0, 255);
    assert_pixel (cairo_get_target (cr), 80, 50, 0, 0, 255, 255);
}

static void
test_far_on_unbounded_recording (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red 25%, lime 25% 50%, blue 50%");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (0, 0, 0, 2 * G_PI, ramp);
    for (int i = 0; i < 4; i++) {
        double x = i < 2 ? 5000 : 100000;
        g_autoptr (cairo_t) recorder =
            context_for (cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL));
        if (i % 2) {
            assert_ok (cgrad_paint (recorder, sweep));
        } else {
            g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (recorder, sweep);
            cairo_set_source (recorder, pattern);
            cairo_rectangle (recorder, x, -50, 100, 100);
            cairo_fill (recorder);
        }
        g_autoptr (cairo_t) cr = create_image ();
        cairo_set_source_surface (cr, cairo_get_target (recorder), -x, 50);
        cairo_paint (cr);
        assert_pixel (cairo_get_target (cr), 50, 40, 0, 0, 255, 255);
        assert_pixel (cairo_get_target (cr), 50, 60, 255, 0, 0, 255);
    }
}

static void
test_tee_is_counted (void)
{
    g_autoptr (cgrad_source_t) sweep = moved_source_create (MOVED_SWEEP);
    for (int i = 0; i < 3; i++) {
        g_autoptr (cairo_t) master = i == 1 ? create_pdf () : create_image ();
        g_autoptr (cairo_t) other = i == 2 ? create_svg () : create_image ();
        g_autoptr (cairo_t) cr = context_for (cairo_tee_surface_create (cairo_get_target (master)));
        cairo_tee_surface_add (cairo_get_target (cr), cairo_get_target (other));
        assert_ok (cgrad_paint (cr, sweep));
        cairo_pattern_destroy (cgrad_pattern_create (cr, sweep));
        g_assert_cmpuint (cgrad_get_rasterized_count (cr), ==, i == 0 ? 0 : 2);
    }
}

static const cg_source_class_t *real_class;
static _Atomic size_t n_shaded;

static void
shade_and_count (const cg_job_t *job, cg_rect_t window, const cg_canvas_t *canvas)
{
    n_shaded += cg_rect_area (window);
    real_class->shade[cg_isa_get ()](job, window, canvas);
}

static void
test_cost_follows_use (void)
{
    g_autoptr (cgrad_source_t) sweep = moved_source_create (MOVED_SWEEP);
    static cg_source_class_t counting;
    real_class = sweep->class;
    counting = *real_class;
    counting.shade[cg_isa_get ()] = shade_and_count;
    sweep->class = &counting;

    g_autoptr (cairo_t) cr = create_context (2560, 1440);
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, sweep);
    g_assert_cmpuint (n_shaded, ==, 0);
    cairo_set_source (cr, pattern);
    cairo_arc (cr, 512, 512, 40, 0, 2 * G_PI);
    cairo_fill (cr);
    g_assert_cmpuint (n_shaded, ==, 257 * 257);

    cairo_paint (cr);
    g_assert_cmpuint (n_shaded, >=, 2560 * 1440);
    n_shaded = 0;
    cairo_paint (cr);
    g_assert_cmpuint (n_shaded, ==, 0);
}

int
main (int argc, char **argv)
{
    static const maker_t makers[] = {
        { "/moved/from-image", create_image }, { "/moved/from-lazy", create_lazy_image },
        { "/moved/from-pixel", create_pixel }, { "/moved/from-pdf", create_pdf },
        { "/moved/from-svg", create_svg },     { "/moved/from-nothing", create_nothing },
    };
    g_test_init (&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (makers); i++)
        g_test_add_data_func (makers[i].path, &makers[i], test_moves);
    g_test_add_func ("/moved/no-seams", test_no_seams);
    g_test_add_func ("/moved/stroke-outside-clip", test_stroke_outside_clip);
    g_test_add_func ("/no-context/any-scale", test_no_context_at_any_scale);
    g_test_add_func ("/no-context/errors", test_no_context_errors);
    g_test_add_func ("/recording/far", test_far_on_unbounded_recording);
    g_test_add_func ("/tee/counted", test_tee_is_counted);
    g_test_add_func ("/lazy/cost-follows-use", test_cost_follows_use);
    return g_test_run ();
}
