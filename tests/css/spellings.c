/* Texts that CSS defines to mean the same, in a box of 200 by 100. */
#include "picture.h"

typedef struct {
    const char *text, *plain;
} pair_t;

/* Each text goes in place of the @ in `form`. */
static void
check (const char *form, const pair_t *pairs, size_t n)
{
    g_auto (GStrv) around = g_strsplit (form, "@", 2);
    for (size_t i = 0; i < n; i++) {
        g_autofree char *text = g_strjoinv (pairs[i].text, around);
        g_autofree char *plain = g_strjoinv (pairs[i].plain, around);
        g_autoptr (cairo_surface_t) a = draw_css (text, 200, 100, (cgrad_point_t){ 0 });
        g_autoptr (cairo_surface_t) b = draw_css (plain, 200, 100, (cgrad_point_t){ 0 });
        g_assert_cmpint (image_difference (a, b), <=, 1);
    }
}

static void
test_declarations (void)
{
    static const char plain[] = "linear-gradient(90deg, red, blue)";
    static const pair_t pairs[] = {
        { "background: linear-gradient(to right, red, blue);", plain },
        { "BACKGROUND-IMAGE : Linear-Gradient(TO RIGHT,RED,BLUE) ! Important ;", plain },
        { "\xef\xbb\xbf/* a */ --fade:linear-gradient(\r\n\tto/**/right,\r\n\tred,\r\n\tblue\r\n);"
          " /* b */\r\n",
          plain },
        { "linear-gradient(in srgb 100grad, red 0, 50%, blue)", plain },
        { "linear-gradient(-.75turn in srgb, #f00, rgb(0 0 255) 200px 300px)", plain },
        { "linear-gradient(calc(pi / 2 * 1rad), red, blue)", plain },
        { "linear-gradient(atan2(1px, 0px), red, blue)", plain },
        { "linear-gradient(0, red, blue)", "linear-gradient(to top, red, blue)" },
        { "linear-gradient(color(srgb 1 0 0), blue)", "linear-gradient(in oklab, red, blue)" },
        { "radial-gradient(farthest-corner ellipse at center, red, blue)",
          "radial-gradient(red, blue)" },
        { "radial-gradient(30px circle, red, blue)", "radial-gradient(30px 30px, red, blue)" },
        { "radial-gradient(calc(-5px), red, blue 50px)", "radial-gradient(50px, red, blue)" },
        { "conic-gradient(from 0 at 50%, red 0, blue 1turn)", "conic-gradient(red, blue)" },
        { "conic-gradient(red calc(25% + 90deg), blue)", "conic-gradient(red 50%, blue)" },
    };
    check ("@", pairs, G_N_ELEMENTS (pairs));
}

static void
test_positions (void)
{
    static const pair_t pairs[] = {
        { "center", "100px 50px" },
        { "left", "0 50px" },
        { "bottom", "100px 100px" },
        { "10%", "20px 50px" },
        { "top right", "200px 0" },
        { "center left", "0 50px" },
        { "top center", "100px 0" },
        { "right 10%", "200px 10px" },
        { "10% top", "20px 0" },
        { "right 10% bottom 10%", "180px 90px" },
        { "bottom -5px left 30px", "30px 105px" },
        { "calc(100% - 1pc) calc(50% + 4px)", "184px 54px" },
    };
    check ("conic-gradient(at @, red, blue)", pairs, G_N_ELEMENTS (pairs));
}

static void
test_lengths (void)
{
    static const pair_t pairs[] = {
        { "0.5in", "48px" },
        { "1.27cm", "48px" },
        { "12.7MM", "48px" },
        { "50.8Q", "48px" },
        { "36pt", "48px" },
        { "3pc", "48px" },
        { "+4.8e1px", "48px" },
        { "calc((100% - 4px) / 2)", "48px" },
        { "min(60%, 1in, 48px)", "48px" },
        { "max(48%, 1px)", "48px" },
        { "clamp(48px, 1%, 20px)", "48px" },
        { "clamp(none, 90%, 48px)", "48px" },
        { "round(50%, 12px)", "48px" },
        { "round(up, 37px, 12px)", "48px" },
        { "mod(-2px, 50px)", "48px" },
        { "calc(50px + rem(-2px, 50px))", "48px" },
        { "calc(abs(-96px) * sin(30deg))", "48px" },
        { "calc(-6px * pow(2, sqrt(9)) * sign(-1%))", "48px" },
        { "calc(NaN * 1px)", "0" },
        { "calc(infinity * 1px)", "100%" },
        { "hypot(30px, 40px)", "50px" },
    };
    check ("linear-gradient(red @, blue 60px)", pairs, G_N_ELEMENTS (pairs));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/css/spellings/declarations", test_declarations);
    g_test_add_func ("/css/spellings/positions", test_positions);
    g_test_add_func ("/css/spellings/lengths", test_lengths);
    return g_test_run ();
}
