/* cgrad linear, radial and check-radial. The values come from the geometry. */
#include "cli/run.h"

#define RED_BLUE " --ramp 'red, blue' --size 200 -o a.png "
#define CHECK "cgrad check-radial --size 64x48 "
#define TANGENT CHECK "20,24,5,27.2,33.6,17 "
#define DEVIATES "leaves the canvas rule"

static void
assert_position (int x, int y, double t)
{
    cg_assert_pixel ("a.png", x, y, 255 * (1 - t), 0, 255 * t, 255);
}

static void
test_linear (void)
{
    cg_succeeds ("cgrad linear 0,20.5,0,120.5" RED_BLUE);
    assert_position (7, 45, 0.25);
    assert_position (7, 145, 1);
    cg_succeeds ("cgrad linear" RED_BLUE "-19.5,0,80.5,0 --extend reflect");
    assert_position (105, 7, 0.75);
}

static void
test_radial (void)
{
    cg_succeeds ("cgrad radial '(100.5, 90.5, 10, 100.5, 90.5, 50)'" RED_BLUE);
    assert_position (120, 90, 0.25);
    assert_position (100, 130, 0.75);
    cg_succeeds ("cgrad radial 50.5,100.5,20,150.5,100.5,20" RED_BLUE);
    assert_position (100, 100, 0.7);
    cg_assert_pixel ("a.png", 100, 130, 0, 0, 0, 0);
    cg_succeeds ("cgrad radial -9.5,0.5,0,-9.5,0.5,40 --extend repeat" RED_BLUE);
    assert_position (40, 0, 0.25);
}

static void
test_misuse (void)
{
    cg_fails (2, "geometry is missing", "cgrad radial" RED_BLUE);
    cg_fails (2, "'1,2,3,4' is not six numbers", "cgrad radial 1,2,3,4" RED_BLUE);
    cg_fails (2, "is not four numbers", "cgrad linear 1,2,3,4,5,6" RED_BLUE);
    cg_fails (2, "'-1,2,x,4' is not", "cgrad linear -1,2,x,4" RED_BLUE);
    cg_fails (2, "'2' belongs to no option", "cgrad linear 1 2 3 4" RED_BLUE);
    cg_fails (2, "R0, the third number, is -3", "cgrad radial 1,2,-3,4,5,6" RED_BLUE);
    cg_fails (2, "R1, the sixth number, is -6", CHECK "1,2,3,4,5,-6 -o a.png");
    cg_fails (2, "--matrix: '1,0' is not", TANGENT "--matrix 1,0 -o a.png");
    cg_fails (2, "singular", TANGENT "--matrix 1,1,1,1,0,0 -o a.png");
    cg_fails (2, "past the limit", TANGENT "--size 5000 -o a.png");
    cg_fails (2, "'.jpg'", TANGENT "-o a.jpg");
    cg_fails (2, "survey takes no options", "cgrad check-radial -o a.png");
    cg_fails (1, "cannot write", TANGENT "-o missing/a.png");
    cg_fails (1, "cannot write", TANGENT ">/dev/full");
    cg_succeeds ("test -z \"$(ls -A)\"");
}

static void
test_report (void)
{
    cg_succeeds (CHECK "14,24,4,44,24,12 >out; grep -q '^geometry: *cone' out;"
                       "grep -q '^wrong pixels: *0 of 3072' out; grep -q '^cause: *none' out");
    cg_succeeds (CHECK
                 "14,24,4,44,24,12 -r 'in oklch, red 30%%, gold 30%%, #00f4' --extend repeat");
    cg_succeeds ("cgrad check-radial 100,100,0,300,200,400 -s 1920x1080 --extend repeat "
                 "--matrix 1.3,.4,-.4,1.3,7,9 --ramp 'red 50%%, blue 50%%'");
    cg_fails (3, DEVIATES, TANGENT ">out");
    cg_succeeds ("grep -q '^geometry: *tangent' out; grep -q '^cause: *tangent' out;"
                 "grep -q '^worst error: *255.0 .* at [0-9]*,[0-9]*$' out");
}

static void
test_check_options (void)
{
    cg_fails (3, DEVIATES, CHECK "0,0,0,0,0,20e-6 --matrix 1e6,0,0,1e6,32,24 >out");
    cg_succeeds ("grep -q 'large scale' out");
    cg_succeeds (CHECK "32,24,0,32,24,1e6");
    cg_fails (3, DEVIATES, CHECK "32,24,0,32,24,1e6 --ramp 'red, blue 0.0032%%' >out");
    cg_succeeds ("grep -q 'huge radius' out");
    cg_fails (3, DEVIATES, CHECK "32,24,32,24");
    cg_succeeds (CHECK "32,24,32,24 --extend none");
}

/* Each panel is magnified 6 times, and they stand 396 apart from (12,32). (120,164) is inside the
 * first circle, which the rule pads with red. */
static void
test_picture (void)
{
    cg_fails (3, DEVIATES, TANGENT "-o a.png");
    cg_assert_size ("a.png", 1200, 332);
    cg_assert_pixel ("a.png", 120, 164, 0, 0, 255, 255);
    cg_assert_pixel ("a.png", 120 + 396, 164, 255, 0, 0, 255);
    cg_assert_pixel ("a.png", 120 + 792, 164, 255, 255, 0, 255);
    cg_assert_pixel ("a.png", 380 + 792, 300, 0, 0, 0, 255);

    /* The rightmost points of the circles, on the black of the difference. */
    cairo_surface_t *image = cairo_image_surface_create_from_png ("a.png");
    g_assert_cmpuint (cg_image_pixel (image, 804 + 150, 32 + 144) & 0xff, >, 100);
    g_assert_cmpuint (cg_image_pixel (image, 804 + 265, 32 + 201) & 0xff, >, 100);
    cairo_surface_destroy (image);

    cg_succeeds (TANGENT "-o - >b.png 2>report || test $? = 3; cmp a.png b.png;"
                         "grep -q '^cause' report");
}

static void
test_survey (void)
{
    cg_succeeds ("cgrad check-radial >out; grep -qF 'cairo %s' out;"
                 "test $(grep -c ' right ' out) -ge 7; test $(grep -c ' WRONG ' out) -ge 8;"
                 "grep -q '^Concentric .* right ' out; grep -q '^Radius .* WRONG .* huge' out;"
                 "test $(grep -c unknown out) = 0",
                 cairo_version_string ());
}

static void
test_examples_in_help_run (void)
{
    cg_succeeds ("for c in linear radial; do cgrad $c --help | sed '1,/^Examples:/d' | sh -e; done;"
                 "cgrad check-radial --help | sed '1,/^Examples:/d; /./s/$/ || test $? = 3/' |"
                 "sh -e 2>errors; ls out.png tape.png ball.png cone.png tangent.png");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/radial/linear", test_linear);
    cg_add_test ("/cli/radial/radial", test_radial);
    cg_add_test ("/cli/radial/misuse", test_misuse);
    cg_add_test ("/cli/radial/report", test_report);
    cg_add_test ("/cli/radial/check-options", test_check_options);
    cg_add_test ("/cli/radial/picture", test_picture);
    cg_add_test ("/cli/radial/survey", test_survey);
    cg_add_test ("/cli/radial/examples-in-help-run", test_examples_in_help_run);
    return g_test_run ();
}
