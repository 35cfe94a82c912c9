/* Values as people type and paste them give the plain spelling's picture, or a clear error. */
#include "cli/run.h"

#include <locale.h>

/* The ramp ends before the turn does and is translucent, so that every option shows. */
#define SWEEP "cgrad sweep --ramp 'red, #00f8' --size 40x20 --end-angle 200 "
#define LIST(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define NO_BREAK_SPACE "\u00a0"

static void
assert_alike (const char *option, const char *const *spellings)
{
    cg_succeeds (SWEEP "%s '%s' -o plain.png", option, spellings[0]);
    while (*++spellings)
        cg_succeeds (SWEEP "%s '%s' -o a.png; cmp a.png plain.png", option, *spellings);
}

static void
assert_refused (const char *option, const char *cause, const char *const *values)
{
    for (; *values; values++)
        cg_fails (2, cause, SWEEP "%s '%s' -o refused.png", option, *values);
    cg_succeeds ("test ! -e refused.png");
}

static void
test_size (void)
{
    assert_alike ("--size", LIST ("30x20", "30X20", "30×20", " 30 x 20 ", "30 20", "30*20",
                                  "30px x 20PX", "30" NO_BREAK_SPACE "×" NO_BREAK_SPACE "20"));
    cg_assert_size ("a.png", 30, 20);
    assert_alike ("--size", LIST ("30x30", "30", "030px"));
    assert_refused ("--size", "whole numbers",
                    LIST ("", "x", "30x", "-30x20", "1.5", "1,024", "1x2x3", "nan", "\xff"));
    assert_refused ("--size", "from 1 to", LIST ("0", "0x10", "10x0", "99999999999999999999999"));
    assert_refused ("--size", "32767 a side", LIST ("32768x1", "16385"));
}

static void
test_angle (void)
{
    assert_alike ("--start-angle", LIST ("-90", "−90", "-90°", " -90 DEG ", "-.25turn", "-100grad",
                                         "-1.5707963267948966rad", "-9e1", "-90."));
    assert_refused ("--start-angle", "not an angle",
                    LIST ("", "nan", "inf", "0x10", "90px", "1 2"));
    assert_refused ("--start-angle", "too large", LIST ("1e999", "1e308turn"));
    assert_refused ("--start-angle", "with a point", LIST ("22,5"));
}

static void
test_point (void)
{
    assert_alike ("--center", LIST ("10,-5", "10 -5", " 10 , −5 ", "(10, -5)", "25%,-25%",
                                    "+10.0px; -5PX", "10x-5"));
    assert_refused ("--center", "two numbers", LIST ("", "10", "10,", "1,2,3", "1,5 2,5", "nan,0"));
    assert_refused ("--center", "too large", LIST ("1e999,0", "0,-1e999"));
}

static void
test_factor (void)
{
    assert_alike ("--scale", LIST ("1.5", "1.5x", "1.5×", "150%", " 150 % "));
    assert_refused ("--scale", "more than 0", LIST ("0", "-1"));
    assert_refused ("--scale", "32767 a side", LIST ("1e-300", "1000", "1e308"));
}

static void
test_keyword (void)
{
    assert_alike ("--extend", LIST ("reflect", "REFLECT", " Reflect "));
    assert_refused ("--extend", "pad, repeat, reflect or none", LIST ("", "mirror"));
    assert_refused ("--backend", "auto, gpu or cpu", LIST ("vulkan"));
}

static void
test_color (void)
{
    assert_alike ("--background",
                  LIST ("#ff0", " YELLOW ", "rgb(255, 255, 0)", "HSL(60 100% 50%)"));
    assert_refused ("--background", "one colour",
                    LIST ("", "red, blue", "red 10%", "rgb(0 0 0), rgb(1 1 1)"));
    assert_refused ("--background", "yelow", LIST ("yelow"));
    assert_refused ("--background", "viridis", LIST ("viridis"));
}

static void
test_ramp (void)
{
    assert_alike ("--ramp", LIST ("lime, red", "LIME,Red", " #0f0 0% ,\n rgb(255 0 0) "));
    assert_refused ("--ramp", "gren", LIST ("red, gren"));
    assert_refused ("--ramp", "--ramp: ", LIST ("", "red,, blue", "\xff"));
}

static void
test_comma_locale (void)
{
    if (!setlocale (LC_NUMERIC, "de_DE.UTF-8")) {
        g_test_skip ("the locale de_DE.UTF-8 is not installed");
        return;
    }
    setlocale (LC_NUMERIC, "C");

#define DECIMALS "--ramp 'red 12.5%%, blue' --center 10.5,5 --scale 1.5 "
    cg_succeeds (SWEEP DECIMALS
                 "--start-angle 22.5 -o plain.png; export LC_ALL=de_DE.UTF-8;" SWEEP DECIMALS
                 "--start-angle 22.5 -o a.png; cmp a.png plain.png;" SWEEP DECIMALS
                 "--start-angle 22,5° -o a.png; cmp a.png plain.png");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/values/size", test_size);
    cg_add_test ("/cli/values/angle", test_angle);
    cg_add_test ("/cli/values/point", test_point);
    cg_add_test ("/cli/values/factor", test_factor);
    cg_add_test ("/cli/values/keyword", test_keyword);
    cg_add_test ("/cli/values/color", test_color);
    cg_add_test ("/cli/values/ramp", test_ramp);
    cg_add_test ("/cli/values/comma-locale", test_comma_locale);
    return g_test_run ();
}
