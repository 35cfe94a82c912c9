/* Where cairo supplies the shape, an opaque stroke covers just what a solid one does, in colours of
 * its ramps. */
#include "sources/stroke/check.h"
#include "support/random-path.h"
#include "support/random.h"

#define SIZE 120
#define CASES 100

/* Red is full, green comes from along, and blue from across. */
#define ALONG "#ff40ff, #ffc0ff"
#define ACROSS "#ffff40, #ffffc0"

/* Two pictures that are each within a level of the truth. */
#define REDRAW_LEVELS 2

static cairo_t *
create_random_context (GRand *rand, int size)
{
    g_autoptr (cairo_surface_t) image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
    static const double scales[] = { 1, 1, 2, 1.5 };
    double scale = scales[g_rand_int_range (rand, 0, G_N_ELEMENTS (scales))];
    cairo_surface_set_device_scale (image, scale, scale);

    cairo_t *cr = cairo_create (image);
    cairo_matrix_t matrix = random_matrix (rand, 4);
    cairo_scale (cr, size / scale / SIZE, size / scale / SIZE);
    cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
    cairo_transform (cr, &matrix);
    cairo_translate (cr, -SIZE / 2.0, -SIZE / 2.0);
    if (g_rand_int_range (rand, 0, 8) == 0)
        cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    set_random_pen (cr, rand);
    return cr;
}

/* Leaves `rand` as it was, so that the next call gives the same stroke. */
static cairo_t *
create_random_stroke (GRand *rand, int size)
{
    g_autoptr (GRand) copy = g_rand_copy (rand);
    cairo_t *cr = create_random_context (copy, size);
    add_random_path (cr, copy, SIZE);
    return cr;
}

static void
assert_within_ramps (cairo_surface_t *image, bool across)
{
    const double least[] = { 255, 0x40, across ? 0x40 : 255 };
    const double greatest[] = { 255, 0xc0, across ? 0xc0 : 255 };
    for (int y = 0; y < cairo_image_surface_get_height (image); y++)
        for (int x = 0; x < cairo_image_surface_get_width (image); x++)
            for (int i = CG_RED; i <= CG_BLUE; i++) {
                int level = level_at (image, x, y, i), alpha = level_at (image, x, y, CG_ALPHA);
                if (level < floor (least[i] * alpha / 255) - 1 ||
                    level > ceil (greatest[i] * alpha / 255) + 1)
                    g_error ("(%d, %d) has %d in channel %d at alpha %d", x, y, level, i, alpha);
            }
}

static void
assert_covers_as_solid (cairo_t *cr, cairo_t *solid, bool across)
{
    cairo_stroke (solid);
    assert_same_alpha (cairo_get_target (cr), cairo_get_target (solid));
    assert_within_ramps (cairo_get_target (cr), across);
}

static void
stroke_with_pattern (cairo_t *cr, bool across)
{
    g_autoptr (cgrad_ramp_t) along_ramp = cgrad_ramp_parse (ALONG);
    g_autoptr (cgrad_ramp_t) across_ramp = across ? cgrad_ramp_parse (ACROSS) : NULL;
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create_stroke (cr, along_ramp, across_ramp);
    assert_ok (cgrad_pattern_status (pattern));
    cairo_set_source (cr, pattern);
    cairo_stroke (cr);
}

static void
check_verb (GRand *rand)
{
    bool across = g_rand_boolean (rand);
    g_autoptr (cgrad_source_t) source = create_stroke (ALONG, across ? ACROSS : NULL);
    cgrad_source_set_along_restart (source, g_rand_boolean (rand));
    cgrad_source_set_blend_crossings (source, g_rand_boolean (rand));
    g_autoptr (cairo_t) cr = create_random_stroke (rand, SIZE);
    g_autoptr (cairo_t) solid = create_random_stroke (rand, SIZE);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_antialias (solid, CAIRO_ANTIALIAS_NONE);
    draw (cr, source);
    assert_covers_as_solid (cr, solid, across);
}

static void
check_pattern (GRand *rand)
{
    bool across = g_rand_boolean (rand);
    g_autoptr (cairo_t) cr = create_random_stroke (rand, SIZE);
    g_autoptr (cairo_t) solid = create_random_stroke (rand, SIZE);
    stroke_with_pattern (cr, across);
    assert_covers_as_solid (cr, solid, across);
}

/* cairo's own coverage of an edge can change with the clip, so only the inside is compared. */
static void
assert_same_inside (cairo_surface_t *a, cairo_surface_t *b)
{
    for (int y = 0; y < cairo_image_surface_get_height (a); y++)
        for (int x = 0; x < cairo_image_surface_get_width (a); x++) {
            if (level_at (a, x, y, CG_ALPHA) < 255 || level_at (b, x, y, CG_ALPHA) < 255)
                continue;
            for (int i = CG_RED; i <= CG_BLUE; i++)
                if (abs (level_at (a, x, y, i) - level_at (b, x, y, i)) > REDRAW_LEVELS)
                    g_error ("(%d, %d) has %d and %d in channel %d", x, y, level_at (a, x, y, i),
                             level_at (b, x, y, i), i);
        }
}

static void
clip_to_pixels (cairo_t *cr, const cairo_rectangle_int_t *box)
{
    double scale;
    cairo_surface_get_device_scale (cairo_get_target (cr), &scale, &scale);
    cairo_matrix_t matrix;
    cairo_get_matrix (cr, &matrix);
    cairo_identity_matrix (cr);
    cairo_rectangle (cr, box->x / scale, box->y / scale, box->width / scale, box->height / scale);
    cairo_clip (cr);
    cairo_set_matrix (cr, &matrix);
}

static void
check_clip (GRand *rand)
{
    cairo_rectangle_int_t box;
    box.x = g_rand_int_range (rand, 0, SIZE / 2);
    box.y = g_rand_int_range (rand, 0, SIZE / 2);
    box.width = g_rand_int_range (rand, 1, SIZE / 2);
    box.height = g_rand_int_range (rand, 1, SIZE / 2);
    g_autoptr (cairo_t) whole = create_random_stroke (rand, SIZE);

    g_autoptr (cairo_t) part = NULL;
    g_autoptr (cairo_t) solid = NULL;
    for (int i = 0; i < 2; i++) {
        g_autoptr (GRand) copy = g_rand_copy (rand);
        cairo_t *cr = *(i ? &solid : &part) = create_random_context (copy, SIZE);
        clip_to_pixels (cr, &box);
        add_random_path (cr, copy, SIZE);
    }
    stroke_with_pattern (whole, true);
    stroke_with_pattern (part, true);
    assert_same_inside (cairo_get_target (whole), cairo_get_target (part));
    assert_covers_as_solid (part, solid, true);
}

static void
check_lazy_tiles (GRand *rand)
{
    const int size = 600; /* Several tiles each way. */
    g_autoptr (cairo_t) whole = create_random_stroke (rand, size);
    g_autoptr (cairo_t) tiled = create_random_stroke (rand, size);
    g_autoptr (cairo_t) solid = create_random_stroke (rand, size);
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_lazy (options, CGRAD_LAZY_ALWAYS);
    assert_ok (cgrad_set_options (tiled, options));

    stroke_with_pattern (tiled, true);
    stroke_with_pattern (whole, true);
    assert_same_inside (cairo_get_target (whole), cairo_get_target (tiled));
    assert_covers_as_solid (tiled, solid, true);
}

static void
test_verb (void)
{
    for_each_case (CASES, check_verb);
}

static void
test_pattern (void)
{
    for_each_case (CASES, check_pattern);
}

static void
test_clip (void)
{
    for_each_case (CASES / 2, check_clip);
}

static void
test_lazy_tiles (void)
{
    for_each_case (4, check_lazy_tiles);
}

/* This miter is 14 widths long in user space, and 3.6 on the device, where an image surface holds
 * it against the limit of 10. */
static void
test_miter_under_a_stretch (void)
{
    g_autoptr (cairo_t) cr = create_pen (200, 80, 6);
    g_autoptr (cairo_t) solid = create_pen (200, 80, 6);
    for (int i = 0; i < 2; i++) {
        cairo_scale (i ? solid : cr, 1, 4);
        add_lines (i ? solid : cr, POINTS ({ 10, 5 }, { 80, 10 }, { 10, 15 }));
    }
    stroke_with_pattern (cr, true);
    assert_covers_as_solid (cr, solid, true);
}

/* The path is `copies` of one point, and with none it is empty. */
static void
check_no_length (int copies, bool closed, cairo_line_cap_t cap, bool as_polyline)
{
    static const cgrad_point_t points[] = { { 15, 15 }, { 15, 15 }, { 15, 15 } };
    g_autoptr (cairo_t) cr = create_pen (30, 30, 20);
    g_autoptr (cairo_t) solid = create_pen (30, 30, 20);
    for (int i = 0; i < 2; i++) {
        cairo_t *each = i ? solid : cr;
        cairo_set_line_cap (each, cap);
        cairo_set_antialias (each, CAIRO_ANTIALIAS_NONE);
        add_lines (each, points, copies);
        if (closed)
            cairo_close_path (each);
    }
    if (as_polyline) {
        g_autoptr (cgrad_ramp_t) along = cgrad_ramp_parse (ALONG);
        g_autoptr (cgrad_ramp_t) across = cgrad_ramp_parse (ACROSS);
        g_autoptr (cgrad_source_t) line = cgrad_source_create_polyline (points, copies, closed);
        cgrad_source_set_along_ramp (line, along);
        cgrad_source_set_across_ramp (line, across);
        draw (cr, line);
    } else {
        draw_ramps (cr, ALONG, ACROSS);
    }
    assert_covers_as_solid (cr, solid, true);
}

static void
test_no_length (void)
{
    for (int copies = 0; copies <= 3; copies++)
        for (int cap = 0; cap <= CAIRO_LINE_CAP_SQUARE; cap++)
            for (int closed = 0; closed < 2; closed++) {
                check_no_length (copies, closed, cap, false);
                check_no_length (copies, closed, cap, true);
            }
}

static void
test_no_width (void)
{
    g_autoptr (cairo_t) cr = create_pen (30, 30, 0);
    g_autoptr (cairo_t) solid = create_pen (30, 30, 0);
    add_lines (cr, POINTS ({ 5, 5 }, { 25, 20 }));
    add_lines (solid, POINTS ({ 5, 5 }, { 25, 20 }));
    draw_ramps (cr, ALONG, ACROSS);
    assert_covers_as_solid (cr, solid, true);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/stroke/patterns/without-antialiasing", test_verb);
    add_test_on_cpu_and_gpu ("/stroke/patterns/pattern", test_pattern);
    add_test_on_cpu_and_gpu ("/stroke/patterns/clip", test_clip);
    add_test_on_cpu_and_gpu ("/stroke/patterns/lazy-tiles", test_lazy_tiles);
    add_test_on_cpu_and_gpu ("/stroke/patterns/miter-under-a-stretch", test_miter_under_a_stretch);
    add_test_on_cpu_and_gpu ("/stroke/patterns/no-length", test_no_length);
    add_test_on_cpu_and_gpu ("/stroke/patterns/no-width", test_no_width);
    return g_test_run ();
}
