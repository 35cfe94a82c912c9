/* Users' GLSL where it meets the limits of our own programs. */
#include "gpu/loader.h"

#include <math.h>

#define SIZE 128

#define WITH_DERIVATIVES "\nfloat unused (float x) { return fwidth (x); }"

static void
expect_pixel (cairo_surface_t *image, int x, int y, double red, double green, double blue)
{
    cairo_surface_flush (image);
    const unsigned char *row = cairo_image_surface_get_data (image) +
                               (ptrdiff_t) y * cairo_image_surface_get_stride (image);
    uint32_t pixel = ((const uint32_t *) row)[x];
    if (pixel >> 24 != 255 || fabs ((pixel >> 16 & 0xff) - 255 * red) > 1 ||
        fabs ((pixel >> 8 & 0xff) - 255 * green) > 1 || fabs ((pixel & 0xff) - 255 * blue) > 1)
        g_error ("(%d, %d) is %08x, not (%g, %g, %g)", x, y, pixel, 255 * red, 255 * green,
                 255 * blue);
}

static cairo_surface_t *
render (const cgrad_source_t *source, int width, int height)
{
    cairo_surface_t *image = cgrad_source_render (source, NULL, NULL, width, height);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    return image;
}

/* So many repeats are too many steps for a cell, which leaves all its pixels to the CPU. */
static void
test_undecided_gradient (void)
{
    const int side = 300;
    const double period = 0.3;
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("black, red, black");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    cgrad_source_t *source = cgrad_source_create_linear (0, 0, period, 0, ramp);

    for (int derives = 0; derives < 2; derives++) {
        g_autofree char *glsl = g_strconcat ("vec4 shade (vec4 c) { return vec4 (gl_FragCoord.x / "
                                             "300.0, c.r, gl_FragCoord.y / 300.0, 1); }",
                                             derives ? WITH_DERIVATIVES : "", NULL);
        cgrad_source_set_shade (source, glsl);
        cairo_surface_t *image = render (source, side, side);
        for (int y = 0; y < side; y++)
            for (int x = 0; x < side; x++)
                expect_pixel (image, x, y, (x + 0.5) / side,
                              1 - fabs (2 * fmod ((x + 0.5) / period, 1) - 1), (y + 0.5) / side);
        cairo_surface_destroy (image);
    }
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
}

/* Lines of 100 units, 20 wide, from x = 10. The last is at y = 80, and the others at `other_y`. */
static void
expect_last_line (int n_lines, double other_y, bool is_dashed, bool restarts)
{
    cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    cairo_t *cr = cairo_create (image);
    for (int i = 1; i <= n_lines; i++) {
        cairo_move_to (cr, 10, i < n_lines ? other_y : 80);
        cairo_rel_line_to (cr, 100, 0);
    }
    cairo_set_line_width (cr, 20);
    cairo_set_dash (cr, (const double[]){ 60, 20 }, is_dashed ? 2 : 0, 0);

    cgrad_ramp_t *ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *source = cgrad_source_create_stroke (ramp, NULL);
    cgrad_source_set_along_range (source, 5, 12);
    cgrad_source_set_along_restart (source, restarts);
    cgrad_source_set_shade (source, "vec4 shade (vec4 c) { return vec4 (cgrad_along, cgrad_across, "
                                    "(cgrad_length - cgrad_distance) / 100.0, 1); }");
    cgrad_stroke (cr, source);
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");

    int n_counted = restarts ? 1 : n_lines;
    for (int y = 70; y < 90; y++)
        for (int x = 10; x < 70; x++)
            expect_pixel (image, x, y, (n_counted - 1 + (x - 9.5) / 100) / n_counted,
                          (y - 69.5) / 20, (109.5 - x) / 100);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
    cairo_destroy (cr);
    cairo_surface_destroy (image);
}

static void
test_subpaths (void)
{
    for (int is_dashed = 0; is_dashed < 2; is_dashed++)
        for (int restarts = 0; restarts < 2; restarts++)
            expect_last_line (3, 20, is_dashed, restarts);
}

/* No pixel on the GPU visits so many links. */
static void
test_undecided_stroke (void)
{
    expect_last_line (1500, 80, false, false);
}

/* The picture is wider than a framebuffer, and each pixel must start with fresh globals. */
static void
test_wide_derivatives (void)
{
    const int width = 4200, height = 21;
    cgrad_source_t *source = cgrad_source_create_shader (
        "float sum = 0.0; void main () { vec2 p = gl_FragCoord.xy; sum += p.x / 4200.0;"
        "gl_FragColor = vec4 (sum, dFdx (p.x) * 0.2, dFdy (p.y) * 0.6, 1); }",
        width, height);
    cairo_surface_t *image = render (source, width, height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            expect_pixel (image, x, y, (x + 0.5) / width, 0.2, 0.6);
    cairo_surface_destroy (image);
    cgrad_source_destroy (source);
}

static void GL_APIENTRY
refuse_to_compile (G_GNUC_UNUSED GLuint shader)
{
    g_assert_not_reached ();
}

static void
test_one_compile (void)
{
    cgrad_source_t *source = cgrad_source_create_shader (
        "void main () { gl_FragColor = vec4 (u_time, 0, 0, 1); }", 1, 1);
    g_assert_cmpint (cgrad_source_prepare (source), ==, CGRAD_STATUS_SUCCESS);
    PFNGLCOMPILESHADERPROC compile = cg_gl.CompileShader;
    cg_gl.CompileShader = refuse_to_compile;
    for (int frame = 0; frame < 5; frame++) {
        double time = frame / 5.0;
        cgrad_source_set_uniform (source, "u_time", &time, 1);
        cairo_surface_t *image = render (source, 1 + frame, 1);
        expect_pixel (image, 0, 0, time, 0, 0);
        cairo_surface_destroy (image);
    }
    cg_gl.CompileShader = compile;
    cgrad_source_destroy (source);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/glsl/programs/undecided-gradient", test_undecided_gradient);
    g_test_add_func ("/glsl/programs/undecided-stroke", test_undecided_stroke);
    g_test_add_func ("/glsl/programs/subpaths", test_subpaths);
    g_test_add_func ("/glsl/programs/wide-derivatives", test_wide_derivatives);
    g_test_add_func ("/glsl/programs/one-compile", test_one_compile);
    return g_test_run ();
}
