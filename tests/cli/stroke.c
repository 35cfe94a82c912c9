/* Each option of cgrad stroke reaches the picture. The values come from the geometry. */
#include "cli/run.h"

#define STROKE "cgrad stroke -o a.png "
#define RED_BLUE STROKE "--size 128 --along 'red, blue' "

/* Column x is x - 10 along it, and rows 15 to 24 are covered. */
#define LINE RED_BLUE "'M 10.5 20 h 100' "
#define CORNER STROKE "--size 128 --along 'red, red' -w 40 'M 10 30 H 90 V 120' "

/* The colour of "red, blue" at t. */
static void
assert_position (int x, int y, double t)
{
    cg_assert_pixel ("a.png", x, y, 255 * (1 - t), 0, 255 * t, 255);
}

static void
assert_empty (int x, int y)
{
    cg_assert_pixel ("a.png", x, y, 0, 0, 0, 0);
}

static void
test_ramps (void)
{
    cg_succeeds (LINE);
    cg_assert_size ("a.png", 128, 128);
    assert_position (35, 15, 0.25);
    assert_position (85, 24, 0.75);
    assert_empty (35, 14);
    assert_empty (9, 20);

    cg_succeeds (STROKE "'M 10 20 h 100' --size 128 --across 'red, blue'");
    assert_position (60, 17, 0.25);
    cg_succeeds (LINE "--across 'black, white' --width 20px");
    cg_assert_pixel ("a.png", 35, 25, 255 * 0.75 * 0.775, 0, 255 * 0.25 * 0.775, 255);
}

static void
test_arc (void)
{
    cg_succeeds (STROKE "'M128 32a96 96 0 11-96 96' --along 'red, blue' -w 32 --cap round -s 256");
    assert_position (120, 32, 0);
    assert_position (195, 195, 0.5);
    assert_position (32, 120, 1);
}

static void
test_range (void)
{
    cg_succeeds (LINE "--along-range 20,60");
    assert_position (40, 20, 0.25);
    assert_position (80, 20, 1);
    cg_succeeds (LINE "--along-range '60 20'");
    assert_position (40, 20, 0.75);
    cg_succeeds (LINE "--along-range '(-20px, 20 px)' --extend repeat");
    assert_position (40, 20, 0.25);
    cg_succeeds (LINE "--along-range 20,60 --extend none");
    assert_empty (80, 20);
}

static void
test_restart (void)
{
    cg_succeeds (RED_BLUE "'M 10.5 20 h 100 m -100 40 h 100'");
    assert_position (60, 60, 0.75);
    cg_succeeds (RED_BLUE "'M 10.5 20 h 100 m -100 40 h 100' --along-restart");
    assert_position (60, 60, 0.5);
}

#define LOOP STROKE "'M10 50H90V10H50V90' --along '#f008, #f008' --join round --size 100 "

static void
test_crossings (void)
{
    cg_succeeds (LOOP);
    cg_assert_pixel ("a.png", 50, 50, 136, 0, 0, 136);
    cg_succeeds (LOOP "--blend-crossings");
    double twice = 136 * (2 - 136 / 255.0);
    cg_assert_pixel ("a.png", 50, 50, twice, 0, 0, twice);
    cg_assert_pixel ("a.png", 88, 48, 136, 0, 0, 136);
}

static void
test_caps (void)
{
    cg_succeeds (LINE "-w 20 --cap round");
    assert_position (2, 20, 0);
    assert_empty (1, 11);
    cg_succeeds (LINE "-w 20 --cap SQUARE");
    assert_position (1, 11, 0);
}

/* The miter of a right angle is 1.414 widths long. */
static void
test_joins (void)
{
    cg_succeeds (CORNER "--miter-limit 1.5");
    assert_position (108, 11, 0);
    cg_succeeds (CORNER "--join round");
    assert_empty (108, 11);
    assert_position (102, 17, 0);
    cg_succeeds (CORNER "--join bevel");
    assert_empty (102, 17);
    assert_position (97, 22, 0);
    cg_succeeds ("mv a.png bevel.png;" CORNER "--miter-limit 1.4; cmp a.png bevel.png");
}

static void
test_dashes (void)
{
    cg_succeeds (LINE "--dash 20,10");
    assert_empty (35, 20);
    assert_position (45, 20, 0.35);
    cg_succeeds ("mv a.png b.png; for dash in '20 10' '[20, 10]' '20px 10PX 20 10'; do " LINE
                 "--dash \"$dash\"; cmp a.png b.png; done");
    cg_succeeds (LINE "--dash 20,10 --dash-offset -10");
    assert_empty (15, 20);
    assert_position (35, 20, 0.25);
    cg_succeeds (LINE "; mv a.png b.png; for dash in none 0 0,0; do " LINE
                      "--dash $dash; cmp a.png b.png; done");
}

/* The line covers 100x10, so the margin is 4. */
static void
test_fit (void)
{
    cg_succeeds (STROKE "'M 0 0 h 100' --along 'red, blue'");
    cg_assert_size ("a.png", 108, 18);
    assert_position (4, 4, 0.005);
    assert_position (103, 13, 0.995);
    cg_succeeds ("mv a.png b.png;" STROKE
                 "'M -1e9 5e8 h 100' --along 'red, blue'; cmp a.png b.png");
    cg_succeeds (STROKE "'M 0 0 h 100' --along 'red, blue' --dash 10,40 --scale 3");
    cg_assert_size ("a.png", 324, 54);

    /* The miter's tip is 14.14 above the corner. The butts end 7.07 beside and below the ends. */
    cg_succeeds (STROKE "'M 0 50 L 50 0 L 100 50' --along 'red, blue' -w 20");
    cg_assert_size ("a.png", 116 + 10, 73 + 10);
}

static void
test_nothing_to_draw (void)
{
    cg_succeeds (STROKE "'' --along viridis; mv a.png b.png;" STROKE
                        "'M 5 5 h 0' --along viridis; cmp a.png b.png");
    cg_assert_size ("a.png", 500, 500);
    assert_empty (5, 5);
    cg_succeeds (STROKE "'M 5 5 z' --along 'red, red' --cap round");
    assert_position (6, 6, 0);
}

static void
test_canvas (void)
{
    cg_succeeds (LINE "--scale 3 --background lime --backend gpu");
    assert_position (106, 60, 0.25);
    cg_assert_pixel ("a.png", 106, 44, 0, 255, 0, 255);
}

static void
test_examples_in_help_run (void)
{
    cg_succeeds ("cgrad stroke --help >help; sed '1,/^Examples:/d' help >examples; sh -e examples;"
                 "test $(ls *.png | wc -l) = $(grep -c 'cgrad stroke' examples)");
}

static void
test_widths (void)
{
    cg_succeeds (LINE "--width 20 --widths 0,1,0 --outline 3 --outline-color lime");
    assert_position (60, 28, 0.5);
    cg_assert_pixel ("a.png", 35, 26, 0, 255, 0, 255);
    assert_empty (35, 29);

    /* The picture has room for the widest part, and its outline. */
    cg_succeeds (STROKE "'M 0 0 h 68' --along viridis --cap round --widths 1,3 --outline 1");
    cg_assert_size ("a.png", 108, 40);

    g_assert_true (g_file_set_contents ("flow.csv", "x,y,n\n0,0,0\n1,0,8\n2,0,4\n", -1, NULL));
    cg_succeeds (STROKE
                 "flow.csv -x x -y y --width-by n -w 20 -s 100 --along red,red --join bevel");
    cg_assert_pixel ("a.png", 50, 58, 255, 0, 0, 255);
    assert_empty (82, 57);
    assert_empty (20, 53);

    cg_fails (2, "negative factor", LINE "--widths 1,-1");
    cg_fails (2, "two or more", LINE "--widths 2");
    cg_fails (2, "needs --outline", LINE "--outline-color red");
    cg_fails (2, "--width-by", STROKE "flow.csv --widths 1,2");
}

static void
test_misuse (void)
{
    cg_fails (2, "the path is missing", RED_BLUE);
    cg_fails (2, "'0' belongs to no option", RED_BLUE "M 0 0 L 9 9");
    cg_fails (2, "path: column 10: expected a number", RED_BLUE "'M 0 0 L 9'");
    cg_fails (2, "--along or --across is missing", STROKE "'M0 0h9'");
    cg_fails (2, "need --along", STROKE "'M0 0h9' --across viridis --extend repeat");
    cg_fails (2, "--across: ", LINE "--across 'red, gren'");
    cg_fails (2, "more than 0", LINE "--width 0");
    cg_fails (2, "not a length", LINE "--width 3em");
    cg_fails (2, "butt, round or square", LINE "--cap flat");
    cg_fails (2, "miter, round or bevel", LINE "--join arcs");
    cg_fails (2, "1 or more", LINE "--miter-limit 0.5");
    cg_fails (2, "negative", LINE "--dash 5,-1");
    cg_fails (2, "not lengths", LINE "--dash 5,,1");
    cg_fails (2, "not lengths", LINE "--dash ''");
    cg_fails (2, "two different lengths", LINE "--along-range 5");
    cg_fails (2, "two different lengths", LINE "--along-range 5,5");
    cg_succeeds ("test -z \"$(ls -A)\"");
}

static void
test_limits (void)
{
    cg_fails (2, "the path reaches", RED_BLUE "'M 0 0 L 1e6 1e6'");
    cg_fails (2, "the path reaches", STROKE "--along viridis 'M -1e308 0 H 1e308'");
    cg_fails (2, "32767 a side", STROKE "--along viridis 'M 0 0 H 50000'");
    cg_fails (2, "--width and --scale", LINE "--width 1e9");
    cg_fails (2, "dashes, but the limit", LINE "--dash 1e-6");
    cg_fails (2, "too large", LINE "--dash 1e308,1e308");
    cg_succeeds ("test -z \"$(ls -A)\";" STROKE
                 "--along viridis 'M 0 0 H 1e6' -w 1e5 --scale 1e-4");
    cg_assert_size ("a.png", 108, 18);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/stroke/ramps", test_ramps);
    cg_add_test ("/cli/stroke/arc", test_arc);
    cg_add_test ("/cli/stroke/range", test_range);
    cg_add_test ("/cli/stroke/restart", test_restart);
    cg_add_test ("/cli/stroke/crossings", test_crossings);
    cg_add_test ("/cli/stroke/caps", test_caps);
    cg_add_test ("/cli/stroke/joins", test_joins);
    cg_add_test ("/cli/stroke/dashes", test_dashes);
    cg_add_test ("/cli/stroke/fit", test_fit);
    cg_add_test ("/cli/stroke/nothing-to-draw", test_nothing_to_draw);
    cg_add_test ("/cli/stroke/canvas", test_canvas);
    cg_add_test ("/cli/stroke/examples-in-help-run", test_examples_in_help_run);
    cg_add_test ("/cli/stroke/widths", test_widths);
    cg_add_test ("/cli/stroke/misuse", test_misuse);
    cg_add_test ("/cli/stroke/limits", test_limits);
    return g_test_run ();
}
