/* Verbs and patterns give what cairo gives with the same pixels as an image, on any target. */
#include "composite/format.h"
#include "support/backends.h"
#include "support/pixels.h"
#include "support/random.h"

#define WIDTH 330
#define HEIGHT 270

typedef enum {
    BY_VERB,
    BY_EAGER_PATTERN,
    BY_LAZY_PATTERN
} way_t;

/* cairo has several loops for pixels that a shape or clip covers in part, and they round apart
 * by one step of the format. */
static int
coverage_rounding (cairo_format_t format)
{
    return format == CAIRO_FORMAT_RGB16_565 ? 9 : 1;
}

static void
add_random_path (cairo_t *cr, GRand *rand)
{
    if (g_rand_int_range (rand, 0, 4) == 0) {
        cairo_rectangle (cr, -90, -70, 200, g_rand_boolean (rand) ? 190 : 190.5);
        return;
    }
    for (int n = g_rand_int_range (rand, 0, 7); n > 0; n--) {
        double v[6];
        for (int i = 0; i < 6; i++)
            v[i] = g_rand_double_range (rand, -200, 200);
        int choice = g_rand_int_range (rand, 0, 6);
        if (choice == 0)
            cairo_move_to (cr, v[0], v[1]);
        else if (choice == 1)
            cairo_close_path (cr);
        else if (choice == 2)
            cairo_arc (cr, v[0] / 2, v[1] / 2, fabs (v[2]), 0, v[3] / 20);
        else if (choice == 3)
            cairo_curve_to (cr, v[0], v[1], v[2], v[3], v[4], v[5]);
        else
            cairo_line_to (cr, v[0], v[1]);
    }
}

/* Returns whether it set one. */
static bool
set_random_clip (cairo_t *cr, GRand *rand)
{
    int choice = g_rand_int_range (rand, 0, 6);
    if (choice == 0) {
        cairo_rectangle (cr, 10, 20, 190, 211);
        cairo_rectangle (cr, 150, 3, 133, 100);
    } else if (choice == 1) {
        cairo_rectangle (cr, 10.5, 20.25, 250, 200);
    } else if (choice == 2) {
        /* How cairo samples a soft curved clip depends on the extents of what is drawn, so it
         * gives no one picture to expect. operators.c has such clips. */
        cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
        cairo_arc (cr, 140, 130, 120, 0, 2 * G_PI);
    }
    if (choice > 2 && g_rand_int_range (rand, 0, 20) > 0)
        return false;
    cairo_clip (cr);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
    return true;
}

/* cairo is no guide to the others where coverage is partial. operators.c has their formulas. */
static cairo_operator_t
random_operator (GRand *rand, bool is_clipped)
{
    if (g_rand_boolean (rand))
        return g_rand_boolean (rand) ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER;
    cairo_operator_t op = g_rand_int_range (rand, 0, CAIRO_OPERATOR_HSL_HUE);
    bool is_unbounded = op == CAIRO_OPERATOR_IN || op == CAIRO_OPERATOR_OUT ||
                        op == CAIRO_OPERATOR_DEST_IN || op == CAIRO_OPERATOR_DEST_ATOP;
    return is_clipped && is_unbounded ? CAIRO_OPERATOR_ATOP : op;
}

/* The depth that docs/drawing.md promises. */
static cairo_format_t
source_format (cairo_t *cr, way_t way, bool is_opaque)
{
    cairo_format_t target = cairo_image_surface_get_format (cairo_get_group_target (cr));
    bool is_deep = target == CG_CAIRO_FORMAT_RGBA128F ||
                   (target == CG_CAIRO_FORMAT_RGB96F && (way == BY_VERB || is_opaque));
    return is_deep ? CG_CAIRO_FORMAT_RGBA128F : CAIRO_FORMAT_ARGB32;
}

/* `to_pixels` is from the device space of the context's own surface. */
static void
set_source_by_image (cairo_t *cr, const cgrad_source_t *source, const cairo_matrix_t *to_pixels,
                     cairo_format_t format, bool in_device_space)
{
    cairo_matrix_t ctm, matrix;
    cairo_get_matrix (cr, &ctm);
    cairo_matrix_multiply (&matrix, &ctm, to_pixels);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_format (options, format);
    g_autoptr (cairo_surface_t) image =
        cgrad_source_render (source, options, &matrix, WIDTH, HEIGHT);
    g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_for_surface (image);
    cairo_pattern_set_matrix (pattern, in_device_space ? to_pixels : &matrix);
    if (in_device_space)
        cairo_identity_matrix (cr);
    cairo_set_source (cr, pattern);
    cairo_set_matrix (cr, &ctm);
}

static void
set_source_by_pattern (cairo_t *cr, const cgrad_source_t *source, cgrad_lazy_t lazy)
{
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_lazy (options, lazy);
    assert_ok (cgrad_set_options (cr, options));
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
    assert_ok (cgrad_pattern_status (pattern));
    cairo_set_source (cr, pattern);
}

/* Where docs/drawing.md says that a fill has cgrad's own edges. */
static bool
has_own_edges (cairo_t *cr)
{
    cairo_save (cr);
    cairo_identity_matrix (cr);
    cairo_rectangle_list_t *clip = cairo_copy_clip_rectangle_list (cr);
    bool is_whole_pixels = clip->status == CAIRO_STATUS_SUCCESS;
    cairo_rectangle_list_destroy (clip);
    cairo_restore (cr);
    cairo_format_t format = cairo_image_surface_get_format (cairo_get_group_target (cr));
    return is_whole_pixels && (format <= CAIRO_FORMAT_RGB24 || format >= CAIRO_FORMAT_RGB30) &&
           (cairo_get_operator (cr) == CAIRO_OPERATOR_OVER ||
            cairo_get_operator (cr) == CAIRO_OPERATOR_SOURCE);
}

/* Takes the edges from white on a plain image, which other tests hold to the true area. */
static void
draw_with_own_edges (cairo_t *cr, cgrad_status_t (*verb) (cairo_t *, const cgrad_source_t *),
                     const cairo_matrix_t *to_pixels)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("white, white");
    g_autoptr (cgrad_source_t) white = cgrad_source_create_sweep (3, 4, 1, 7, ramp);
    g_autoptr (cairo_t) plain = create_context (WIDTH, HEIGHT);
    cairo_matrix_t user;
    cairo_get_matrix (cr, &user);
    cairo_identity_matrix (cr);
    cairo_path_t *path = cairo_copy_path (cr);
    cairo_set_matrix (plain, to_pixels);
    cairo_append_path (plain, path);
    cairo_path_destroy (path);
    cairo_set_fill_rule (plain, cairo_get_fill_rule (cr));
    cairo_transform (plain, &user);
    cairo_set_line_width (plain, cairo_get_line_width (cr));
    cairo_set_line_cap (plain, cairo_get_line_cap (cr));
    cairo_set_line_join (plain, cairo_get_line_join (cr));
    assert_ok (verb (plain, white));

    g_autoptr (cairo_pattern_t) mask = cairo_pattern_create_for_surface (cairo_get_target (plain));
    cairo_pattern_set_matrix (mask, to_pixels);
    cairo_mask (cr, mask);
}

static void
draw_random_shape (cairo_t *cr, GRand *rand, way_t way, bool is_expected,
                   const cairo_matrix_t *to_pixels)
{
    static cgrad_status_t (*const verbs[]) (
        cairo_t *, const cgrad_source_t *) = { cgrad_paint, cgrad_fill, cgrad_stroke };
    static void (*const cairo_verbs[]) (cairo_t *) = { cairo_paint, cairo_fill, cairo_stroke };
    bool is_opaque = g_rand_boolean (rand);
    g_autoptr (cgrad_ramp_t) ramp =
        cgrad_ramp_parse (is_opaque ? "red, lime 40%, blue 40%, white" : "#f008, lime, #00f0");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (3, 4, 1, 7, ramp);

    int verb = g_rand_int_range (rand, 0, 3);
    cairo_matrix_t matrix = random_matrix (rand, 3);
    cairo_translate (cr, 120, 110);
    cairo_transform (cr, &matrix);
    cairo_set_fill_rule (cr, g_rand_int_range (rand, 0, 2));
    cairo_set_line_width (cr, random_magnitude (rand, 0.5, 60));
    cairo_set_line_cap (cr, g_rand_int_range (rand, 0, 3));
    cairo_set_line_join (cr, g_rand_int_range (rand, 0, 3));
    add_random_path (cr, rand);

    if (way == BY_VERB && !is_expected) {
        assert_ok (verbs[verb](cr, sweep));
        return;
    }

    if (is_expected)
        set_source_by_image (cr, sweep, to_pixels, source_format (cr, way, is_opaque),
                             way == BY_VERB);
    else
        set_source_by_pattern (cr, sweep,
                               way == BY_LAZY_PATTERN ? CGRAD_LAZY_ALWAYS : CGRAD_LAZY_NEVER);
    if (way == BY_VERB &&
        (verbs[verb] == cgrad_stroke || (verbs[verb] == cgrad_fill && has_own_edges (cr))))
        draw_with_own_edges (cr, verbs[verb], to_pixels);
    else
        cairo_verbs[verb](cr);
}

/* Returns the scene that the generator describes, as ARGB32. */
static cairo_surface_t *
draw_scene (GRand *seed, cairo_format_t format, way_t way, bool is_expected)
{
    g_autoptr (GRand) rand = g_rand_copy (seed);
    g_autoptr (cairo_surface_t) image = cairo_image_surface_create (format, WIDTH, HEIGHT);

    cairo_matrix_t to_pixels = { 1, 0, 0, 1, 0, 0 };
    /* Never 0.5 by 2: cairo takes any scale of area 1 for none, and cuts strokes short. */
    if (g_rand_boolean (rand))
        to_pixels = (cairo_matrix_t){ g_rand_int_range (rand, 3, 9) / 4.0, 0, 0, 2, -7.5, 11 };
    cairo_surface_set_device_scale (image, to_pixels.xx, to_pixels.yy);
    cairo_surface_set_device_offset (image, to_pixels.x0, to_pixels.y0);

    g_autoptr (cairo_t) cr = cairo_create (image);
    cairo_set_source_rgba (cr, 0.2, 0.7, 0.4, 0.6);
    cairo_paint (cr);
    cairo_set_operator (cr, random_operator (rand, set_random_clip (cr, rand)));
    int n_groups = MAX (0, g_rand_int_range (rand, -3, 3));
    for (int i = 0; i < n_groups; i++)
        cairo_push_group (cr);
    draw_random_shape (cr, rand, way, is_expected, &to_pixels);
    for (int i = 0; i < n_groups; i++) {
        cairo_pop_group_to_source (cr);
        cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
        cairo_paint (cr);
    }
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);

    g_autoptr (cairo_t) result = create_context (WIDTH, HEIGHT);
    cairo_surface_set_device_scale (image, 1, 1);
    cairo_surface_set_device_offset (image, 0, 0);
    cairo_set_source_surface (result, image, 0, 0);
    cairo_paint (result);
    return cairo_surface_reference (cairo_get_target (result));
}

static void
check_scene (GRand *rand)
{
    /* cairo 1.18 adds two formats of floats. */
    int n_formats =
        CAIRO_FORMAT_RGB30 + (cairo_version () >= CAIRO_VERSION_ENCODE (1, 18, 0) ? 3 : 1);
    cairo_format_t format = g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 2 : n_formats);
    for (way_t way = BY_VERB; way <= BY_LAZY_PATTERN; way++) {
        g_autoptr (cairo_surface_t) expected = draw_scene (rand, format, way, true);
        g_autoptr (cairo_surface_t) actual = draw_scene (rand, format, way, false);
        int difference = image_difference (expected, actual);
        if (difference > coverage_rounding (format))
            g_error ("way %d is %d levels off", way, difference);
    }
}

static void
test_scenes (void)
{
    for_each_case (300, check_scene);
}

static cgrad_source_t *
create_sweep (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, #0f08 40%, blue 40%, white");
    return cgrad_source_create_sweep (40, 30, 0, 2 * G_PI, ramp);
}

static void
test_subsurface (void)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_autoptr (cairo_t) whole = create_context (120, 100);
    g_autoptr (cairo_surface_t) part =
        cairo_surface_create_for_rectangle (cairo_get_target (whole), 10, 20, 80, 60);
    g_autoptr (cairo_t) cr = cairo_create (part);
    assert_ok (cgrad_paint (cr, sweep));

    g_autoptr (cairo_t) expected = create_context (120, 100);
    g_autoptr (cairo_surface_t) pixels = cgrad_source_render (sweep, NULL, NULL, 80, 60);
    cairo_set_source_surface (expected, pixels, 10, 20);
    cairo_paint (expected);
    g_assert_cmpint (image_difference (cairo_get_target (whole), cairo_get_target (expected)), ==,
                     0);
}

/* As in GTK 4: the recording says scale 1, and is replayed at 2 after our image is gone. */
static void
test_recording (void)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_pixel_scale (options, 2);

    for (int bounded = 0; bounded < 2; bounded++) {
        g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
            CAIRO_CONTENT_COLOR_ALPHA, bounded ? &(cairo_rectangle_t){ -20, -10, 300, 300 } : NULL);
        g_autoptr (cairo_t) recorder = cairo_create (recording);
        cgrad_set_options (recorder, options);
        cairo_rectangle (recorder, -20, -10, 300, 300);
        assert_ok (cgrad_fill (recorder, sweep));
        cairo_surface_destroy (cgrad_source_render (sweep, NULL, NULL, 600, 600));

        g_autoptr (cairo_t) cr = create_context (200, 160);
        cairo_matrix_t matrix = { 2, 0, 0, 2, 40, 20 };
        cairo_set_matrix (cr, &matrix);
        cairo_set_source_surface (cr, recording, 0, 0);
        cairo_paint (cr);
        assert_matches_reference (cairo_get_target (cr), sweep, &matrix, true);
    }
}

/* Shading in place must leave the snapshots that others hold of the target as they were. */
static void
test_snapshot_of_target (void)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_autoptr (cairo_t) cr = create_context (80, 60);
    cairo_set_source_rgb (cr, 0, 1, 1);
    cairo_paint (cr);

    g_autoptr (cairo_surface_t) recording =
        cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    g_autoptr (cairo_t) recorder = cairo_create (recording);
    cairo_set_source_surface (recorder, cairo_get_target (cr), 0, 0);
    cairo_paint (recorder);
    assert_ok (cgrad_paint (cr, sweep));

    g_autoptr (cairo_t) replay = create_context (80, 60);
    cairo_set_source_surface (replay, recording, 0, 0);
    cairo_paint (replay);
    assert_pixel (cairo_get_target (replay), 70, 31, 0, 255, 255, 255);
}

static void
test_state_is_kept (void)
{
    g_autoptr (cgrad_source_t) sweep = create_sweep ();
    g_autoptr (cairo_t) cr = create_context (80, 60);
    cairo_pattern_t *source = cairo_get_source (cr);

    cairo_rectangle (cr, 5, 5, 40, 40);
    assert_ok (cgrad_fill_preserve (cr, sweep));
    assert_ok (cgrad_stroke_preserve (cr, sweep));
    assert_ok (cgrad_paint (cr, sweep));
    g_assert_true (cairo_in_fill (cr, 20, 20));
    assert_ok (cgrad_fill (cr, sweep));
    g_assert_false (cairo_has_current_point (cr));
    g_assert_true (cairo_get_source (cr) == source);
}

static void
test_source_matrix (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (0, 0, 0, 2 * G_PI, ramp);
    cgrad_source_set_matrix (sweep, &(cairo_matrix_t){ 1, 0, 0, 2, -50.5, -41 });
    g_autoptr (cairo_surface_t) image = cgrad_source_render (sweep, NULL, NULL, 100, 100);
    assert_pixel (image, 90, 40, 223, 0, 32,
                  255); /* (40, 40) in the source: an eighth of a turn. */
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/targets/scenes", test_scenes);
    add_test_on_cpu_and_gpu ("/targets/subsurface", test_subsurface);
    add_test_on_cpu_and_gpu ("/targets/recording", test_recording);
    add_test_on_cpu_and_gpu ("/targets/snapshot-of-target", test_snapshot_of_target);
    add_test_on_cpu_and_gpu ("/targets/state-is-kept", test_state_is_kept);
    add_test_on_cpu_and_gpu ("/targets/source-matrix", test_source_matrix);
    return g_test_run ();
}
