/* Bad strokes name their cause, draw nothing and leave the context usable. */
#include "sources/stroke/check.h"

#include <string.h>

#define assert_mentions(message, words)                                                            \
    g_assert_cmpstr (strstr ((message), (words)) ? (words) : (message), ==, (words))

static cgrad_source_t *
create_line (void)
{
    return cgrad_source_create_polyline (POINTS ({ 0, 10 }, { 10, 10 }, { 20, 10 }), FALSE);
}

static cairo_t *
create_with_path (void)
{
    cairo_t *cr = create_pen (20, 20, 10);
    add_lines (cr, POINTS ({ 0, 10 }, { 20, 10 }, { 20, 20 }));
    return cr;
}

static void
assert_untouched_and_usable (cairo_t *cr)
{
    assert_clear (cairo_get_target (cr), 14, 12);
    add_lines (cr, POINTS ({ 0, 10 }, { 20, 10 }));
    assert_red_to_blue (draw_ramps (cr, "red, blue", NULL), 14, 12, 14.5 / 20);
}

/* Takes over `source`. */
static void
assert_refused (cgrad_source_t *source, cgrad_status_t status, const char *cause)
{
    g_autoptr (cairo_t) cr = create_with_path ();
    g_assert_cmpint (cgrad_stroke_preserve (cr, source), ==, status);
    g_assert_true (cairo_has_current_point (cr));
    g_assert_cmpint (cgrad_stroke (cr, source), ==, status);
    g_assert_false (cairo_has_current_point (cr));
    assert_mentions (cgrad_get_last_message (cr), cause);
    assert_untouched_and_usable (cr);
    cgrad_source_destroy (source);
}

static void
test_wrong_counts (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *line = create_line ();
    cgrad_source_set_values (line, NUMBERS (0, 0, 0, 0, 0), 0, 1, ramp);
    assert_mentions (cgrad_source_get_message (line), "5");
    assert_refused (line, CGRAD_STATUS_INVALID_VALUE, "3");

    line = create_line ();
    cgrad_source_set_colors (line, COLORS ({ 1, 0, 0, 1 }, { 0, 0, 1, 1 }));
    assert_mentions (cgrad_source_get_message (line), "2");
    /* The first error sticks. */
    cgrad_source_set_colors (line, COLORS ({ 1, 0, 0, 1 }));
    assert_refused (line, CGRAD_STATUS_INVALID_VALUE, "3");
}

static void
test_wrong_verbs (void)
{
    g_autoptr (cgrad_source_t) stroke = create_stroke ("red, blue", NULL);
    g_autoptr (cgrad_source_t) line = create_line ();
    cgrad_source_set_colors (line, COLORS ({ 1, 0, 0, 1 }));
    for (int i = 0; i < 2; i++) {
        const cgrad_source_t *source = i ? line : stroke;
        g_autoptr (cairo_t) cr = create_with_path ();
        g_assert_cmpint (cgrad_paint (cr, source), ==, CGRAD_STATUS_WRONG_SOURCE);
        g_assert_cmpint (cgrad_fill (cr, source), ==, CGRAD_STATUS_WRONG_SOURCE);
        assert_mentions (cgrad_get_last_message (cr), "cgrad_stroke");
        assert_ok (cgrad_source_status (source));
        assert_untouched_and_usable (cr);

        g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, NULL, 20, 20);
        g_assert_cmpint (cairo_surface_status (image), !=, CAIRO_STATUS_SUCCESS);
        g_assert_cmpint (cgrad_get_last_status (NULL), ==, CGRAD_STATUS_WRONG_SOURCE);
    }
}

static void
test_wrong_setters (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *sources[7];
    for (int i = 0; i < 7; i++)
        sources[i] = i < 2 ? cgrad_source_create_stroke (ramp, NULL)
                           : cgrad_source_create_sweep (0, 0, 0, 1, ramp);
    cgrad_source_set_values (sources[0], NUMBERS (0, 1), 0, 1, ramp);
    cgrad_source_set_colors (sources[1], COLORS ({ 1, 0, 0, 1 }));
    cgrad_source_set_along_ramp (sources[2], ramp);
    cgrad_source_set_across_ramp (sources[3], ramp);
    cgrad_source_set_along_range (sources[4], 0, 1);
    cgrad_source_set_along_restart (sources[5], TRUE);
    cgrad_source_set_blend_crossings (sources[6], TRUE);
    for (int i = 0; i < 7; i++)
        assert_refused (sources[i], CGRAD_STATUS_WRONG_SOURCE, "polyline");
}

static void
test_null_pointers (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    assert_refused (cgrad_source_create_polyline (NULL, 2, FALSE), CGRAD_STATUS_NULL_POINTER,
                    "points");
    cgrad_source_t *line = create_line ();
    cgrad_source_set_values (line, NULL, 3, 0, 1, ramp);
    assert_refused (line, CGRAD_STATUS_NULL_POINTER, "values");
    line = create_line ();
    cgrad_source_set_values (line, NUMBERS (0, 0, 0), 0, 1, NULL);
    assert_refused (line, CGRAD_STATUS_NULL_POINTER, "ramp");
    line = create_line ();
    cgrad_source_set_colors (line, NULL, 3);
    assert_refused (line, CGRAD_STATUS_NULL_POINTER, "colo");
}

static void
test_nothing_to_color_with (void)
{
    for (int i = 0; i < 2; i++) {
        g_autoptr (cgrad_source_t) source = i ? create_line () : create_stroke (NULL, NULL);
        g_autoptr (cairo_t) cr = create_with_path ();
        g_assert_cmpint (cgrad_stroke (cr, source), !=, CGRAD_STATUS_SUCCESS);
        assert_mentions (cgrad_get_last_message (cr), "ramp");
        assert_untouched_and_usable (cr);
    }
}

static void
test_bad_ramps (void)
{
    assert_refused (create_stroke ("red, bleu", NULL), CGRAD_STATUS_PARSE_ERROR, "bleu");
    assert_refused (create_stroke ("red, blue", "wite, red"), CGRAD_STATUS_PARSE_ERROR, "wite");

    g_autoptr (cgrad_ramp_t) misspelt = cgrad_ramp_parse ("red, bleu");
    g_autoptr (cairo_t) cr = create_with_path ();
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create_stroke (cr, misspelt, NULL);
    g_assert_cmpint (cgrad_pattern_status (pattern), ==, CGRAD_STATUS_PARSE_ERROR);
    cairo_set_source (cr, pattern);
    cairo_stroke (cr);
    assert_untouched_and_usable (cr);
}

static void
test_bad_numbers (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    assert_refused (cgrad_source_create_polyline (POINTS ({ 0, 0 }, { 5, -INFINITY }), FALSE),
                    CGRAD_STATUS_INVALID_VALUE, "infinite");

    cgrad_source_t *line = create_line ();
    cgrad_source_set_values (line, NUMBERS (0, 0, 0), NAN, 1, ramp);
    assert_refused (line, CGRAD_STATUS_INVALID_VALUE, "min");
    line = create_line ();
    cgrad_source_set_values (line, NUMBERS (0, 0, 0), 0, INFINITY, ramp);
    assert_refused (line, CGRAD_STATUS_INVALID_VALUE, "max");
    line = create_line ();
    cgrad_source_set_colors (line, COLORS ({ 1, INFINITY, 0, 1 }));
    assert_refused (line, CGRAD_STATUS_INVALID_VALUE, "infinite");

    static const double ranges[][2] = { { NAN, 1 }, { 0, INFINITY }, { 7, 7 } };
    static const char *const causes[] = { "start is NaN", "end is infinite", "range" };
    for (size_t i = 0; i < G_N_ELEMENTS (ranges); i++) {
        cgrad_source_t *stroke = cgrad_source_create_stroke (ramp, NULL);
        cgrad_source_set_along_range (stroke, ranges[i][0], ranges[i][1]);
        assert_refused (stroke, CGRAD_STATUS_INVALID_VALUE, causes[i]);
    }
}

static void
test_bad_widths (void)
{
    cgrad_source_t *source = create_line ();
    cgrad_source_set_widths (source, NUMBERS (1, 1));
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "2 widths for 3 points");
    source = create_line ();
    cgrad_source_set_widths (source, NUMBERS (1, -0.5, 1));
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "width 1 is -0.5");
    source = create_stroke ("red, blue", NULL);
    cgrad_source_set_widths (source, NUMBERS (1));
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "2 or more");
    source = create_stroke ("red, blue", NULL);
    cgrad_source_set_widths (source, NULL, 2);
    assert_refused (source, CGRAD_STATUS_NULL_POINTER, "widths");
    source = create_stroke ("red, blue", NULL);
    cgrad_source_set_widths (source, NUMBERS (1, 1e300));
    assert_refused (source, CGRAD_STATUS_TOO_LARGE, "wide");
}

static void
test_bad_outlines (void)
{
    cgrad_source_t *source = create_line ();
    cgrad_source_set_outline (source, -1, &(cgrad_color_t){ 0 });
    assert_refused (source, CGRAD_STATUS_INVALID_VALUE, "outline's width is -1");
    source = create_line ();
    cgrad_source_set_outline (source, 1, NULL);
    assert_refused (source, CGRAD_STATUS_NULL_POINTER, "outline's colour");
    source = cgrad_source_create_from_css ("linear-gradient(red, blue)", 9, 9);
    cgrad_source_set_outline (source, 1, &(cgrad_color_t){ 0 });
    assert_refused (source, CGRAD_STATUS_WRONG_SOURCE, "markers");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/stroke/errors/wrong-counts", test_wrong_counts);
    g_test_add_func ("/stroke/errors/wrong-verbs", test_wrong_verbs);
    g_test_add_func ("/stroke/errors/wrong-setters", test_wrong_setters);
    g_test_add_func ("/stroke/errors/null-pointers", test_null_pointers);
    g_test_add_func ("/stroke/errors/nothing-to-color-with", test_nothing_to_color_with);
    g_test_add_func ("/stroke/errors/bad-ramps", test_bad_ramps);
    g_test_add_func ("/stroke/errors/bad-numbers", test_bad_numbers);
    g_test_add_func ("/stroke/errors/bad-widths", test_bad_widths);
    g_test_add_func ("/stroke/errors/bad-outlines", test_bad_outlines);
    return g_test_run ();
}
