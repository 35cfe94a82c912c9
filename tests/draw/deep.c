/* Deep targets keep their depth by every route. The expected colours are written out here. */
#include "support/backends.h"
#include "support/pixels.h"

#define WIDTH 601
#define HEIGHT 37

/* Shapes and clips leave the pixels within this margin covered in part or not at all. */
#define MARGIN 3

static const cg_rgba_t backdrop = { { 200 / 1023.0, 401 / 1023.0, 90 / 1023.0, 1 } };

/* A dark ramp, which 8 bits would cut into a few dozen bands. */
static cg_rgba_t
color_at (int x, bool is_opaque)
{
    double t = (x + 0.5) / WIDTH, alpha = is_opaque ? 1 : 0.3 + 0.4 * t;
    return (
        cg_rgba_t){ { 0.2 * t * alpha, (0.1 + 0.05 * t) * alpha, (0.2 - 0.2 * t) * alpha, alpha } };
}

static cgrad_source_t *
create_gradient (bool is_opaque)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgba (ramp, 0, 0, 0.1, 0.2, is_opaque ? 1 : 0.3);
    cgrad_ramp_add_color_stop_rgba (ramp, 1, 0.2, 0.15, 0, is_opaque ? 1 : 0.7);
    return cgrad_source_create_linear (0, 0, WIDTH, 0, ramp);
}

static cairo_t *
create_target (void)
{
    cairo_t *cr = create_context_in (default_format (), WIDTH, HEIGHT);
    cairo_set_source_rgb (cr, backdrop.channel[0], backdrop.channel[1], backdrop.channel[2]);
    cairo_paint (cr);
    return cr;
}

static void
assert_color (cairo_surface_t *image, int x, int y, cg_rgba_t color, double limit)
{
    cairo_format_t format = cairo_image_surface_get_format (image);
    for (int i = 0; i < CG_ALPHA + has_alpha (format); i++)
        g_assert_cmpfloat_with_epsilon (exact_level_at (image, x, y, i),
                                        levels_of_format (format) * color.channel[i], limit);
}

/* `op` is OVER, SOURCE or ADD. */
static void
assert_drawn (cairo_t *cr, bool is_opaque, cairo_operator_t op)
{
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");
    for (int y = MARGIN; y < HEIGHT - MARGIN; y++)
        for (int x = MARGIN; x < WIDTH - MARGIN; x++) {
            cg_rgba_t color = color_at (x, is_opaque);
            double kept =
                op == CAIRO_OPERATOR_OVER ? 1 - color.channel[CG_ALPHA] : op == CAIRO_OPERATOR_ADD;
            color = cg_rgba_add_scaled (color, kept, backdrop);
            color.channel[CG_ALPHA] = MIN (color.channel[CG_ALPHA], 1);
            assert_color (cairo_get_target (cr), x, y, color, 1);
        }
}

static void
add_soft_shape (cairo_t *cr)
{
    cairo_move_to (cr, 1.3, 1.2);
    cairo_line_to (cr, WIDTH - 1.5, 2.4);
    cairo_line_to (cr, WIDTH - 2.2, HEIGHT - 1.7);
    cairo_line_to (cr, 2.6, HEIGHT - 2.1);
    cairo_close_path (cr);
}

static void
paint (cairo_t *cr, const cgrad_source_t *source)
{
    cgrad_paint (cr, source);
}

static void
fill (cairo_t *cr, const cgrad_source_t *source)
{
    add_soft_shape (cr);
    cgrad_fill (cr, source);
    assert_color (cairo_get_target (cr), 0, 0, backdrop, 0.1);
}

static void
stroke (cairo_t *cr, const cgrad_source_t *source)
{
    cairo_move_to (cr, 1.5, HEIGHT / 2.0);
    cairo_line_to (cr, WIDTH - 1.5, HEIGHT / 2.0 + 0.3);
    cairo_set_line_width (cr, HEIGHT - 4);
    cgrad_stroke (cr, source);
    assert_color (cairo_get_target (cr), 0, 0, backdrop, 0.1);
}

static void
paint_under_soft_clip (cairo_t *cr, const cgrad_source_t *source)
{
    add_soft_shape (cr);
    cairo_clip (cr);
    cgrad_paint (cr, source);
    assert_color (cairo_get_target (cr), 0, 0, backdrop, 0.1);
}

/* A group has the target's format if it has its content. */
static void
paint_in_group (cairo_t *cr, const cgrad_source_t *source)
{
    cairo_rectangle (cr, 2, 1, WIDTH, HEIGHT);
    cairo_clip (cr);
    cairo_push_group_with_content (cr, cairo_surface_get_content (cairo_get_target (cr)));
    cairo_paint (cr);
    paint_under_soft_clip (cr, source);
    cairo_pop_group_to_source (cr);
    cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint (cr);
}

static void
paint_on_subsurface (cairo_t *cr, const cgrad_source_t *source)
{
    g_autoptr (cairo_surface_t) part =
        cairo_surface_create_for_rectangle (cairo_get_target (cr), 2, 1, WIDTH - 2, HEIGHT - 1);
    g_autoptr (cairo_t) inner = cairo_create (part);
    cairo_translate (inner, -2, -1);
    cairo_set_operator (inner, cairo_get_operator (cr));
    assert_ok (cgrad_paint (inner, source));
}

static void
test_verbs (void)
{
    static void (*const routes[]) (cairo_t * cr, const cgrad_source_t *source) = {
        paint, fill, stroke, paint_under_soft_clip, paint_in_group, paint_on_subsurface,
    };
    for (size_t i = 0; i < G_N_ELEMENTS (routes); i++)
        for (int is_opaque = 0; is_opaque < 2; is_opaque++)
            for (cairo_operator_t op = CAIRO_OPERATOR_SOURCE; op <= CAIRO_OPERATOR_OVER; op++) {
                g_test_message ("route %zu, opaque %d, operator %d", i, is_opaque, op);
                g_autoptr (cgrad_source_t) source = create_gradient (is_opaque);
                g_autoptr (cairo_t) cr = create_target ();
                cairo_set_operator (cr, op);
                routes[i](cr, source);
                assert_drawn (cr, is_opaque, op);
            }
}

/* For these cairo needs an image with alpha, unless the source is opaque. */
static void
test_cairo_blends (void)
{
    for (int is_opaque = !cg_cairo_has_float (); is_opaque < 2; is_opaque++) {
        g_autoptr (cgrad_source_t) source = create_gradient (is_opaque);
        g_autoptr (cairo_t) added = create_target ();
        cairo_set_operator (added, CAIRO_OPERATOR_ADD);
        fill (added, source);
        assert_drawn (added, is_opaque, CAIRO_OPERATOR_ADD);

        /* cairo replays a pattern with alpha in 8 bits, unless the target has alpha too. */
        if (!is_opaque && !has_alpha (default_format ()))
            continue;
        for (cgrad_lazy_t lazy = CGRAD_LAZY_AUTO; lazy <= CGRAD_LAZY_ALWAYS; lazy++) {
            g_autoptr (cairo_t) cr = create_target ();
            g_autoptr (cgrad_options_t) options = cgrad_options_create ();
            cgrad_options_set_lazy (options, lazy);
            cgrad_set_options (cr, options);
            g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (cr, source);
            cairo_set_source (cr, pattern);
            add_soft_shape (cr);
            cairo_fill (cr);
            assert_drawn (cr, is_opaque, CAIRO_OPERATOR_OVER);
        }
    }
}

/* A thin ring leaves most of its box unshaded. In float, stale memory there could be NaN. */
static void
test_unshaded_pixels (void)
{
    const int side = 500;
    g_autoptr (cgrad_source_t) source = create_gradient (false);
    g_autoptr (cairo_t) cr = create_context_in (default_format (), side, side);
    for (int i = 0; i < 2; i++) {
        g_autoptr (cairo_surface_t) stale = cgrad_source_render (source, NULL, NULL, side, side);
        memset (cairo_image_surface_get_data (stale), 0xff,
                (size_t) side * cairo_image_surface_get_stride (stale));
        g_clear_pointer (&stale, cairo_surface_destroy);
        cairo_set_operator (cr, i ? CAIRO_OPERATOR_ADD : CAIRO_OPERATOR_OVER);
        cairo_arc (cr, side / 2.0, side / 2.0, side / 2.0 - 5, 0, 2 * G_PI);
        assert_ok (cgrad_stroke (cr, source));
        assert_color (cairo_get_target (cr), side / 2, side / 2, (cg_rgba_t){ 0 }, 1e-9);
    }
}

static void
test_stroke_source (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgba (ramp, 0, 0, 0.1, 0.2, 0.3);
    cgrad_ramp_add_color_stop_rgba (ramp, 1, 0.2, 0.15, 0, 0.7);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (ramp, NULL);
    g_autoptr (cairo_t) cr = create_target ();
    cairo_move_to (cr, 0, HEIGHT / 2.0);
    cairo_line_to (cr, WIDTH, HEIGHT / 2.0);
    cairo_set_line_width (cr, HEIGHT - 3);
    cgrad_stroke (cr, source);
    assert_drawn (cr, false, CAIRO_OPERATOR_OVER);
}

static void
test_glsl (void)
{
    if (skip_without_gpu ())
        return;
    g_autoptr (cgrad_source_t) shader = cgrad_source_create_shader (
        "void mainImage (out vec4 color, vec2 at) { color = vec4 (at.x / iResolution.x); }", WIDTH,
        HEIGHT);
    cgrad_source_set_shade (
        shader, "vec4 shade (vec4 c) { float t = c.r;"
                " return vec4 (0.2 * t, 0.1 + 0.05 * t, 0.2 - 0.2 * t, 0.3 + 0.4 * t); }");
    g_autoptr (cairo_t) cr = create_target ();
    fill (cr, shader);
    assert_drawn (cr, false, CAIRO_OPERATOR_OVER);

    /* The GPU leaves all of so large a triangle to the CPU, and then shades what that supplies. */
    static const cgrad_point_t points[] = { { -1e5, -1e5 }, { 1e5, -1e5 }, { 0, 1e5 } };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("black, red");
    g_autoptr (cgrad_source_t) triangle = cgrad_source_create_triangles (points, 3, NULL, 0);
    cgrad_source_set_values (triangle, (double[]){ -1e5, 1e5, 0 }, 3, 0, WIDTH, ramp);
    cgrad_source_set_shade (
        triangle, "vec4 shade (vec4 c) { float t = c.r;"
                  " return vec4 (0.2 * t, 0.1 + 0.05 * t, 0.2 - 0.2 * t, 0.3 + 0.4 * t); }");
    for (cairo_operator_t op = CAIRO_OPERATOR_SOURCE; op <= CAIRO_OPERATOR_OVER; op++) {
        g_autoptr (cairo_t) other = create_target ();
        cairo_set_operator (other, op);
        cgrad_paint (other, triangle);
        assert_drawn (other, false, op);
    }
}

/* Large enough for the GPU's own buffer, or for several pieces. */
static void
test_render (void)
{
    const int height = 900;
    g_autoptr (cgrad_source_t) source = create_gradient (false);
    g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, NULL, WIDTH, height);
    g_assert_cmpint (cairo_image_surface_get_format (image), ==, default_format ());
    g_autoptr (cairo_t) cr = create_context_in (default_format (), WIDTH, height);
    assert_ok (cgrad_paint (cr, source));
    for (int y = 0; y < height; y += 31)
        for (int x = 0; x < WIDTH; x++) {
            assert_color (image, x, y, color_at (x, false), 1);
            assert_color (cairo_get_target (cr), x, y, color_at (x, false), 1);
        }
}

/* A flat colour between two levels of 1023 comes out right on average, and float stays flat. */
static void
test_dither (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_create ();
    cgrad_ramp_add_color_stop_rgba (ramp, 0, 200.6 / 1023, 0, 0, 0.5);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_linear (0, 0, 1, 0, ramp);
    cgrad_source_set_dither (source, TRUE);
    double exact = 100.3 / 1023 * levels_of_format (default_format ());

    for (int route = 0; route < 4; route++) {
        g_autoptr (cairo_t) cr = create_context_in (default_format (), WIDTH, HEIGHT);
        cairo_set_operator (cr, route & 1 ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
        if (route & 2) {
            add_soft_shape (cr);
            cairo_clip (cr);
        }
        assert_ok (cgrad_paint (cr, source));
        double sum = 0;
        for (int y = MARGIN; y < HEIGHT - MARGIN; y++)
            for (int x = MARGIN; x < WIDTH - MARGIN; x++) {
                double level = exact_level_at (cairo_get_target (cr), x, y, CG_RED);
                g_assert_cmpfloat_with_epsilon (level, exact,
                                                default_format () == CAIRO_FORMAT_RGB30 ? 1 : 0.01);
                sum += level;
            }
        g_assert_cmpfloat_with_epsilon (sum / (WIDTH - 2 * MARGIN) / (HEIGHT - 2 * MARGIN), exact,
                                        0.02);
    }
}

static void
test_format_option (void)
{
    g_autoptr (cgrad_source_t) source = create_gradient (true);
    for (int format = CAIRO_FORMAT_INVALID; format <= (int) CG_CAIRO_FORMAT_RGBA128F + 1;
         format++) {
        bool is_float = format == CG_CAIRO_FORMAT_RGB96F || format == CG_CAIRO_FORMAT_RGBA128F;
        bool is_valid = format == CAIRO_FORMAT_ARGB32 || format == CAIRO_FORMAT_RGB24 ||
                        format == CAIRO_FORMAT_RGB30 || (is_float && cg_cairo_has_float ());
        g_autoptr (cgrad_options_t) options = cgrad_options_create ();
        g_assert_cmpint (cgrad_options_get_format (options), ==, CAIRO_FORMAT_ARGB32);
        cgrad_options_set_format (options, format);
        for (int width = 0; width < 2; width++) {
            g_autoptr (cairo_surface_t) image =
                cgrad_source_render (source, options, NULL, width, 1);
            if (is_valid)
                g_assert_cmpint (cairo_image_surface_get_format (image), ==, format);
            else
                g_assert_nonnull (
                    strstr (cgrad_get_last_message (NULL), is_float ? "cairo 1.18" : "RGB30"));
        }
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_in_deep_formats ("/deep/verbs", test_verbs);
    add_test_in_deep_formats ("/deep/cairo-blends", test_cairo_blends);
    add_test_in_deep_formats ("/deep/unshaded-pixels", test_unshaded_pixels);
    add_test_in_deep_formats ("/deep/stroke-source", test_stroke_source);
    add_test_in_deep_formats ("/deep/glsl", test_glsl);
    add_test_in_deep_formats ("/deep/render", test_render);
    add_test_in_deep_formats ("/deep/dither", test_dither);
    g_test_add_func ("/deep/format-option", test_format_option);
    return g_test_run ();
}
