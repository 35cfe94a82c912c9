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

#define FADE "linear-gradient(red, blue)"
#define GLASS "conic-gradient(gold, #00f4)"

static void
test_cascade (void)
{
    static const pair_t pairs[] = {
        { "background: #1e5799; /* Old */ background: -moz-linear-gradient(top, tan, tan);"
          "background: " FADE "; background: -webkit-gradient(linear, 0 0, 0 100%, from(tan));"
          "filter: progid:DXImageTransform.Microsoft.gradient(startColorstr='#1e5799;');",
          FADE },
        { "background: " FADE "; background: linear-gradient(bleu, red)", FADE },
        { "background: " FADE " !important; background: tan", FADE },
        { "background: url(data:a;b,//*'); background: " FADE, FADE },
        { "background: url('a)') 0 0/30px; background-image: " FADE, FADE " 0 0/30px" },
        { "background-size: 9px; background-color: tan; background: " GLASS, GLASS },
        { "background: " GLASS " 0 0/9px tan; background-size: initial", GLASS " tan" },
        { "content: '};'; *zoom: 1; $a: 2; // note\n background: " FADE, FADE },
        { "mask-image: " FADE, FADE },
        { FADE "; background-size: 9px 7px", FADE " 0 0/9px 7px" },
        { "@import 'a'; .a > b:not(.c) { margin: 0; background: " FADE
          "; &:hover { background: tan } }"
          "b:hover { background: " GLASS " } @keyframes k { to { background: " GLASS " } }"
          "@media print { .a { background: " GLASS " } } body { background: black }",
          FADE },
        { ".a { background: " FADE " } .b { opacity: 0 } .a { background-size: 9px }",
          FADE " 0 0/9px" },
        { "@layer base { @supports (color: red) { a { background: " FADE " } } }", FADE },
        { "background-image: " GLASS ", none, " FADE "; background-size: 30px 20px, 1px;"
          "background-position: 5px 0, 0 0, 0 7px, 1px; background-repeat: repeat-x",
          GLASS " 5px 0/30px 20px repeat-x, " FADE " 0 7px/30px 20px repeat no-repeat" },
        { "background: " GLASS " 1px 2px/40px 20px; background-position-x: right 5px",
          GLASS " 155px 2px/40px 20px" },
        { "tan no-repeat border-box 0 0/cover fixed " GLASS, GLASS " tan" },
        { "background: red; opacity: 50%", "linear-gradient(rgb(255 0 0 / 0.5))" },
    };
    check ("@", pairs, G_N_ELEMENTS (pairs));
}

static void
test_context (void)
{
    static const pair_t pairs[] = {
        { "background: var(--g); --g: linear-gradient(var(--s)); --s: red, var(--c); --c: tan; "
          "--c: blue",
          FADE },
        { "--C: tan; --e:; --i: initial; background: var(--e) linear-gradient(var(--c, red), "
          "var(--i, var(--x, blue)))",
          FADE },
        { "--a: var(--b, tan); --b: var(--a, tan); background: var(--a, " FADE ")", FADE },
        { "--s: 9px; --t: /var(--s); background: 0 var(--s)var(--t)" FADE, FADE " 0 9px/9px" },
        { ".a { --b: blue; background: linear-gradient(var(--a), var(--b)) }"
          ":root { --a: red; --b: tan !important } .dark { --a: black }",
          FADE },
        { "@property --a { syntax: '<color>'; initial-value: red } a { background: "
          "linear-gradient(var(--a), blue) }",
          FADE },
        { "background: linear-gradient(currentColor, blue); color: var(--a); --a: red", FADE },
        { "body { color: red } a { color: inherit; background: linear-gradient(currentcolor, blue) "
          "}",
          FADE },
        { "color: canvastext; font-size: 2vw; background: " FADE, FADE },
        { FADE " 0 0/2em 1.5rem", FADE " 0 0/32px 24px" },
        { "background: " FADE " 0 0/2em 2rem; font-size: 10px", FADE " 0 0/20px 32px" },
        { "font: italic 700 20px/1.5 'A', serif; background: " FADE " 0 0/1em", FADE " 0 0/20px" },
        { "html { font-size: 62.5% } a { font-size: 2em; background: " FADE " 0 0/2em 3rem }",
          FADE " 0 0/40px 30px" },
    };
    check ("@", pairs, G_N_ELEMENTS (pairs));
}

static void
test_tiles (void)
{
    static const pair_t pairs[] = {
        { "0 0/20% 30%", "0 0/40px 30px" },
        { "0 0/40px", "0 0/40px 100px" },
        { "25% 50%/40px 20px no-repeat", "40px 40px/40px 20px no-repeat" },
        { "25% 50%/400px 300px", "-50px -100px/400px 300px" },
        { "right 10px bottom/40px 20px no-repeat", "150px 80px/40px 20px no-repeat" },
        { "top 10% center/40px 20px repeat-y", "80px 8px/40px 20px no-repeat repeat" },
        { "-130px 1e6px/40px 20px", "30px 0/40px 20px" },
        { "0 0/45px 30px round", "0 0/50px calc(100px / 3)" },
        { "0 0/80px auto round repeat", "0 0/calc(200px / 3) calc(250px / 3)" },
        { "7px 9px/60px 60px space",
          "0 9px/60px 60px no-repeat, " GLASS " 70px 9px/60px 60px no-repeat, " GLASS
          " 140px 9px/60px 60px no-repeat" },
        { "0 0/0 9px, " FADE, "0 -99px/9px 9px no-repeat, " FADE },
    };
    check (GLASS " @", pairs, G_N_ELEMENTS (pairs));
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
    g_test_add_func ("/css/spellings/cascade", test_cascade);
    g_test_add_func ("/css/spellings/context", test_context);
    g_test_add_func ("/css/spellings/tiles", test_tiles);
    g_test_add_func ("/css/spellings/positions", test_positions);
    g_test_add_func ("/css/spellings/lengths", test_lengths);
    return g_test_run ();
}
