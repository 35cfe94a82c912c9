/* cgrad css draws its gradient into a box of the picture's size. */
#include "cli/run.h"

static void
test_box (void)
{
    cg_succeeds ("cgrad css 'conic-gradient(from 45deg, red, blue)' -s 201 -o a.png");
    cg_assert_pixel ("a.png", 150, 100, 255 * 0.875, 0, 255 * 0.125, 255);

    cg_succeeds ("cgrad css -s 200x100 --scale 2 -o a.png "
                 "'background: linear-gradient(red 10px, blue 60%%);'");
    cg_assert_size ("a.png", 400, 200);
    cg_assert_pixel ("a.png", 0, 39, 255 * 0.805, 0, 255 * 0.195, 255);
}

static void
test_background (void)
{
    cg_succeeds ("cgrad css '--s: 10px;\nbackground: linear-gradient(red 50%%, #0000 0) 0 "
                 "0/var(--s) var(--s) blue' -s 40 -o a.png");
    cg_assert_pixel ("a.png", 25, 22, 255, 0, 0, 255);
    cg_assert_pixel ("a.png", 25, 27, 0, 0, 255, 255);

    cg_succeeds ("echo '.a { background: lime }' > a.css; cgrad css a.css -s 4 -o a.png;"
                 "cgrad css - -s 4 -o b.png < a.css");
    cg_assert_pixel ("a.png", 1, 1, 0, 255, 0, 255);
    cg_assert_pixel ("b.png", 1, 1, 0, 255, 0, 255);
}

static void
test_errors (void)
{
    cg_fails (2, "the gradient is missing", "cgrad css -o a.png");
    cg_fails (2, "put quotes", "cgrad css background: 'conic-gradient(red, blue)' -o a.png");
    cg_fails (2, "column 25: \"--b\" is not defined",
              "cgrad css 'conic-gradient(red, var(--b))' -o a.png");
    cg_fails (2, "column 21: \"url()\"", "cgrad css '--a: 0; background: url(b)' -o a.png");
    cg_succeeds ("test ! -e a.png");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/css/box", test_box);
    cg_add_test ("/cli/css/background", test_background);
    cg_add_test ("/cli/css/errors", test_errors);
    return g_test_run ();
}
