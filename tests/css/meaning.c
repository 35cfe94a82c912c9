/* Pixels worked out from CSS Images 3 and 4. The box is 200 by 100, and the stops are greys. */
#include "picture.h"
#include "support/backends.h"

typedef struct {
    const char *text;
    int x, y;
    double grey;
} sample_t;

/* The shift puts the centre of pixel (x, y) on the point (x, y). */
static cairo_surface_t *
draw (const char *text)
{
    return draw_css (text, 200, 100, (cgrad_point_t){ 0.5, 0.5 });
}

static void
check (const sample_t *samples, size_t n)
{
    for (const sample_t *sample = samples; sample < samples + n; sample++) {
        g_autoptr (cairo_surface_t) image = draw (sample->text);
        int level = (int) lround (255 * sample->grey);
        assert_pixel (image, sample->x, sample->y, level, level, level, 255);
    }
}

static void
test_linear (void)
{
    static const sample_t samples[] = {
        { "linear-gradient(black, white)", 7, 20, 0.2 },
        { "linear-gradient(0deg, black, white)", 7, 20, 0.8 },
        { "linear-gradient(to left, black, white)", 20, 7, 0.9 },
        /* At 45 degrees the line's ends are level with the corners: t is (x + 100 - y) / 300. */
        { "linear-gradient(45deg, black, white)", 0, 0, 1 / 3.0 },
        { "linear-gradient(45deg, black, white)", 190, 20, 0.9 },
        /* Towards a corner, the two corners beside it are half way. */
        { "linear-gradient(to top right, black, white)", 0, 0, 0.5 },
        { "linear-gradient(to top right, black, white)", 100, 0, 0.75 },
        { "linear-gradient(to left bottom, black, white)", 100, 0, 0.25 },
        { "linear-gradient(black -100%, white 300%)", 7, 20, 0.3 },
        { "linear-gradient(black -1e9px, white 1e9px)", 7, 20, 0.5 },
        { "linear-gradient(black 20px, white 21px, black 1e9px)", 7, 22, 1 },
        { "linear-gradient(black 200%, white 300%)", 7, 99, 0 },
        { "linear-gradient(black -30%, white -20%)", 7, 0, 1 },
        { "linear-gradient(black 50%, white 10%)", 7, 49, 0 },
        { "linear-gradient(black 50%, white 10%)", 7, 51, 1 },
        /* A hint at a quarter makes the weight the square root of t. */
        { "linear-gradient(black, 25px, white)", 7, 64, 0.8 },
        { "linear-gradient(white)", 7, 20, 1 },
        { "repeating-linear-gradient(black 13px, white 23px)", 7, 5, 0.2 },
        { "repeating-linear-gradient(black -1007px, white -997px)", 7, 95, 0.2 },
        { "repeating-linear-gradient(black 20px, #333 30px, white 1e20px)", 7, 25, 0.1 },
        { "repeating-linear-gradient(black 20px, #333 1e9px)", 7, 19, 0.2 },
        { "repeating-linear-gradient(black 50%, white 250%)", 7, 10, 0.8 },
    };
    check (samples, G_N_ELEMENTS (samples));
}

static void
test_radial (void)
{
    static const sample_t samples[] = {
        { "radial-gradient(black, white)", 100, 50, 0 },
        { "radial-gradient(black, white)", 50, 25, 0.5 },
        { "radial-gradient(black, white)", 100, 0, 1 / G_SQRT2 },
        { "radial-gradient(circle, black, white)", 50, 25, 0.5 },
        { "radial-gradient(circle closest-side at 40px 30px, black, white)", 46, 30, 0.2 },
        { "radial-gradient(circle closest-corner at 40px 30px, black, white)", 50, 30, 0.2 },
        { "radial-gradient(circle farthest-side at 40px 30px, black, white)", 40, 62, 0.2 },
        { "radial-gradient(closest-side at 40px 30px, black, white)", 48, 30, 0.2 },
        { "radial-gradient(farthest-side at 40px 30px, black, white)", 40, 44, 0.2 },
        { "radial-gradient(closest-corner at 40px 30px, black, white)", 20, 15, 0.5 },
        { "radial-gradient(circle closest-side at -40px 50%, black 0, white 200%)", 20, 50, 0.75 },
        { "radial-gradient(10% 40%, black, white)", 100, 60, 0.25 },
        /* Lengths are measured along the horizontal radius. */
        { "radial-gradient(20px 40px, black 10px, white 20px)", 100, 80, 0.5 },
        { "radial-gradient(40px, black -100%, white)", 100, 50, 0.5 },
        { "radial-gradient(40px, black -20px, white -10px)", 100, 50, 1 },
        { "radial-gradient(40px, #333 50%, white)", 100, 50, 0.2 },
        { "repeating-radial-gradient(circle, black -1e20px, white -7px)", 101, 50, 0 },
        { "repeating-radial-gradient(circle, black 33px, white 43px)", 101, 50, 0.8 },
        { "repeating-radial-gradient(circle, black -33px, white -23px)", 151, 50, 0.4 },
    };
    check (samples, G_N_ELEMENTS (samples));
}

static void
test_conic (void)
{
    static const sample_t samples[] = {
        { "conic-gradient(black, white)", 150, 50, 0.25 },
        { "conic-gradient(black, white)", 70, 20, 0.875 },
        { "conic-gradient(from -90deg at 10px 20px, black, white)", 10, 90, 0.75 },
        { "conic-gradient(black -180deg, white 540deg)", 150, 50, 0.375 },
        { "conic-gradient(black 25%, white 50%)", 99, 0, 1 },
        { "repeating-conic-gradient(black 10deg, white 110deg)", 150, 50, 0.8 },
        /* 100 degrees do not divide a turn, and the repeats are cut at the start alone. */
        { "repeating-conic-gradient(black 10deg, white 110deg)", 70, 20, 0.05 },
        { "repeating-conic-gradient(from 89deg, black 10deg, white 110deg)", 150, 50, 0.91 },
        { "repeating-conic-gradient(from 91deg, black 10deg, white 110deg)", 150, 50, 0.49 },
        { "repeating-conic-gradient(black 50%, white 250%)", 150, 50, 0.875 },
        { "repeating-conic-gradient(black 50%, white 250%)", 50, 50, 0.125 },
    };
    check (samples, G_N_ELEMENTS (samples));
}

static void
test_degenerate (void)
{
    static const sample_t samples[] = {
        { "radial-gradient(0px, black, white)", 101, 50, 1 },
        { "radial-gradient(0px, black, white 50px)", 100, 60, 0.2 },
        /* With no width, it is a mirrored linear gradient. */
        { "radial-gradient(0px 9px, black, white 50px)", 90, 3, 0.2 },
        { "radial-gradient(closest-side at 0 0, black, white 50px)", 10, 90, 0.2 },
        { "radial-gradient(9px 0px, black, white 50px)", 100, 50, 1 },
        { "repeating-radial-gradient(9px 0px, black, white 50px)", 100, 50, 0.5 },
        { "repeating-linear-gradient(black 9px, white 9px, black 9px, black 9px)", 7, 20, 1 / 3.0 },
        { "repeating-linear-gradient(black, white .01px, white .04px)", 7, 20, 0.875 },
        { "repeating-conic-gradient(black 9deg, white 9deg)", 7, 20, 0.5 },
        { "repeating-linear-gradient(white)", 7, 20, 1 },
    };
    check (samples, G_N_ELEMENTS (samples));
}

/* The user's matrix applies on top of an ellipse's own. */
static void
test_matrix (void)
{
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_from_css ("radial-gradient(20px 40px, black, white)", 200, 100);
    cgrad_source_set_matrix (source, &(cairo_matrix_t){ 2, 0, 0, 2, -1, -1 });
    g_autoptr (cairo_surface_t) image = cgrad_source_render (source, NULL, NULL, 100, 50);
    assert_pixel (image, 52, 25, 51, 51, 51, 255);
    assert_pixel (image, 50, 29, 51, 51, 51, 255);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/css/linear", test_linear);
    add_test_on_cpu_and_gpu ("/css/radial", test_radial);
    add_test_on_cpu_and_gpu ("/css/conic", test_conic);
    add_test_on_cpu_and_gpu ("/css/degenerate", test_degenerate);
    add_test_on_cpu_and_gpu ("/css/matrix", test_matrix);
    return g_test_run ();
}
