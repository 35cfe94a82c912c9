/* Bad CSS gets an error with its place and its cause. */
#include "picture.h"

#define MAX_BYTES (1 << 20)
#define MAX_LAYERS 1024

static void
assert_fails (const char *text, double width, double height, cgrad_status_t status,
              const char *start)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_css (text, width, height);
    g_autofree char *message = g_strndup (cgrad_source_get_message (source), strlen (start));
    g_assert_cmpstr (message, ==, start);
    g_assert_cmpint (cgrad_source_status (source), ==, status);
    g_autoptr (cairo_t) cr = create_context (1, 1);
    g_assert_cmpint (cgrad_paint (cr, source), ==, status);
}

static void
test_malformed (void)
{
    static const struct {
        const char *text, *start;
    } cases[] = {
        { "", "column 1: expected a gradient or a background" },
        { "red, blue", "column 1: \"red\" is a colour, which only the last layer" },
        { "background: var(--g)", "column 17: \"--g\" is not defined" },
        { "linear-gradient(var(--a), red)", "column 21: \"--a\" is not defined" },
        { "linear-gradient(red var(--a), tan)", "column 25: \"--a\" is not defined" },
        { "linear-gradient(red calc(1px + var(--a)))", "column 36: \"--a\" is not defined" },
        { "radial-gradient(at 0 var(--y), red)", "column 26: \"--y\" is not defined" },
        { "conic-gradient(from var(--a), red)", "column 25: \"--a\" is not defined" },
        { "linear-gradient(red, currentColor)", "column 22: \"currentColor\" cannot be resolved" },
        { "linear-gradient(red 2ch, blue)", "column 21: \"2ch\" depends on a page's font" },
        { "radial-gradient(9vmin, red)", "column 17: \"9vmin\" depends on a page's viewport" },
        { "linear-gradiant(red)", "column 1: \"linear-gradiant()\" is not a gradient; did you" },
        { "linear-gradient (red)", "column 1: \"linear-gradient\" needs \"(\"" },
        { "-moz-linear-gradient(top, red)", "column 1: \"-moz-linear-gradient()\" is an old" },
        { "linear-gradient()", "column 17: expected a colour" },
        { "linear-gradient(red, blue", "column 26: expected a comma or \")\"" },
        { "linear-gradient(red, blue,)", "column 27: expected a colour" },
        { "linear-gradient(red, 1%, 2%, blue)", "column 26: expected a colour" },
        { "linear-gradient(red 1% 2% 3%)", "column 27: expected a comma" },
        { "linear-gradient(45, red)", "column 17: \"45\" is not an angle: it needs a unit" },
        { "linear-gradient(45deg red)", "column 23: expected a comma" },
        { "linear-gradient(left, red)", "column 17: \"left\" is out of place" },
        { "linear-gradient(to left right, red)", "column 25: expected a comma" },
        { "linear-gradient(in lab 0deg in lab, red)", "column 29: expected a comma" },
        { "linear-gradient(red 9deg)", "column 21: expected a length or a percentage" },
        { "conic-gradient(red 9px)", "column 20: expected an angle or a percentage" },
        { "radial-gradient(9px -1px, red)", "column 21: \"-1px\" is a negative radius" },
        { "radial-gradient(circle 50%, red)", "column 24: expected a length (a circle's" },
        { "radial-gradient(circle 1px 2px, red)", "column 24: \"1px\" starts two radii" },
        { "radial-gradient(ellipse 1px, red)", "column 25: \"1px\" is one radius" },
        { "radial-gradient(at, red)", "column 19: expected a position" },
        { "radial-gradient(at top 9px, red)", "column 24: \"9px\" is out of place" },
        { "radial-gradient(at left 9px top, red)", "column 20: \"left\" starts a position of" },
        { "radial-gradient(at left 0 right 0, red)", "column 27: \"right\" is out of place" },
        { "linear-gradient(red), url(a)",
          "column 23: \"url()\" cannot be resolved outside a web page" },
        { "linear-gradient(red) fixd", "column 22: \"fixd\" is not a colour" },
        { "background: red;\nbackground: url(//a.b/c;d.png)",
          "line 2, column 13: \"url()\" cannot" },
        { "background: red; background: image-set('a' 1x)", "column 30: \"image-set()\" cannot" },
        { "background: red; background: conic-gradient(at 1vw, red)",
          "column 48: \"1vw\" depends" },
        { "background: red; background: -o-linear-gradient(red)",
          "column 30: \"-o-linear-gradient()\" is an old" },
        { "background-color: red; background-image: conic-gradient(bleu)",
          "column 57: \"bleu\" is not" },
        { "background-image: conic-gradient(red); background-size: -1px",
          "column 57: \"-1px\" is a negative size" },
        { "background: red\nbackground-size: 1px", "line 2, column 1: expected a comma or \";\"" },
        { "background: conic-gradient(red) / 2px", "column 33: \"/\" must follow a position" },
        { "background-position: 1px left 2px", "column 22: \"1px\" is out of place" },
        { "background-position-x: top", "column 24: \"top\" belongs to the other axis" },
        { "background-blend-mode: add", "column 24: expected a blend mode" },
        { "--a: bleu; background: red; background: var(--a)",
          "column 6: \"bleu\" is not a colour" },
        { "--a: var(--b); --b: var(--a); background: var(--a)",
          "column 47: \"--a\" is defined in terms of itself" },
        { "--n: 2; background: 0 0/var(--n)px", "column 6: \"2\" is not a length" },
        { "background: var(a)", "column 17: expected a name that starts with" },
        { "font-size: 2vw; background: 1em 0", "column 29: \"1em\" depends on a page's font" },
        { ".a { background: red } .b { background: tan }", "column 24: \".b\" is a second rule" },
        { "color: red", "column 1: expected a gradient or a background" },
        { "linear-gradient(red) /* a", "column 22: this comment is never closed" },
        { "linear-gradient(\r\n  red,\r\n  bleu)", "line 3, column 3: \"bleu\" is not a colour" },
        { "linear-gradient(\xff)", "column 17: the text is not UTF-8" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
        assert_fails (cases[i].text, 200, 100, CGRAD_STATUS_PARSE_ERROR, cases[i].start);
}

static void
test_arguments (void)
{
    const char *text = "linear-gradient(red, blue)";
    assert_fails (NULL, 1, 1, CGRAD_STATUS_NULL_POINTER, "the text is NULL");
    assert_fails (text, NAN, 1, CGRAD_STATUS_INVALID_VALUE, "width");
    assert_fails (text, 1, 0, CGRAD_STATUS_INVALID_VALUE, "height is 0");
    assert_fails (text, -1, 1, CGRAD_STATUS_INVALID_VALUE, "width is -1");
    assert_fails (text, 1, 1e10, CGRAD_STATUS_TOO_LARGE, "height is 1e+10");
}

static void
test_limits (void)
{
    g_autoptr (GString) text = g_string_new ("linear-gradient(red");
    while (text->len < MAX_BYTES - 8)
        g_string_append (text, ",red");
    g_string_append_printf (text, "%*s", (int) (MAX_BYTES - text->len), ")");
    g_autoptr (cairo_surface_t) image = draw_css (text->str, 8, 8, (cgrad_point_t){ 0 });
    assert_pixel (image, 4, 4, 255, 0, 0, 255);

    g_string_append_c (text, ' ');
    assert_fails (text->str, 8, 8, CGRAD_STATUS_TOO_LARGE, "the text is longer than 1048576 bytes");

    g_string_assign (text, "linear-gradient(red ");
    for (int i = 0; i < 100000; i++)
        g_string_append (text, "min(");
    assert_fails (text->str, 8, 8, CGRAD_STATUS_TOO_LARGE, "column 145: brackets are nested");
}

static void
test_background_limits (void)
{
    g_autoptr (GString) text = g_string_new ("conic-gradient(#f001) 0 0/3px");
    for (int i = 1; i < MAX_LAYERS; i++)
        g_string_append (text, ",\nconic-gradient(#f001) 0 0/3px");
    g_autoptr (cairo_surface_t) image = draw_css (text->str, 8, 8, (cgrad_point_t){ 0 });
    assert_pixel (image, 4, 4, 255, 0, 0, 255);
    g_string_append (text, ",\nnone");
    assert_fails (text->str, 8, 8, CGRAD_STATUS_TOO_LARGE,
                  "line 1025, column 1: \"none\" is past the limit of 1024 layers");
    assert_fails ("conic-gradient(red) 0 0/2e9px", 8, 8, CGRAD_STATUS_TOO_LARGE,
                  "column 1: \"conic-gradient()\" has a size past");

    /* Each variable doubles the last, whether that is something or nothing. */
    for (int is_empty = 0; is_empty < 2; is_empty++) {
        g_string_printf (text, "background: conic-gradient(var(--30) red); --0:%s;",
                         is_empty ? "" : "red,");
        for (int i = 1; i <= 30; i++)
            g_string_append_printf (text, "--%d:var(--%d)var(--%d);", i, i - 1, i - 1);
        g_autoptr (cgrad_source_t) source = cgrad_source_create_from_css (text->str, 8, 8);
        g_assert_cmpint (cgrad_source_status (source), ==, CGRAD_STATUS_TOO_LARGE);
        g_assert_true (
            g_str_has_suffix (cgrad_source_get_message (source), "more than 1048576 bytes"));
    }

    g_string_assign (text, "--0: red;");
    for (int i = 1; i <= 32; i++)
        g_string_append_printf (text, "--%d: var(--%d);", i, i - 1);
    g_string_append (text, "background: var(--31);");
    cairo_surface_destroy (draw_css (text->str, 8, 8, (cgrad_point_t){ 0 }));
    g_string_append (text, "background: var(--32);");
    assert_fails (text->str, 8, 8, CGRAD_STATUS_TOO_LARGE,
                  "column 19: \"--0\" is nested more than 32");

    /* Declarations that are passed over must not each cost a search for their line. */
    g_string_assign (text, "background: red;");
    while (text->len < MAX_BYTES - 16)
        g_string_append (text, "background: #1;\n");
    cairo_surface_destroy (draw_css (text->str, 8, 8, (cgrad_point_t){ 0 }));
}

static void
test_cut_short (void)
{
    const char *whole = "repeating-radial-gradient(ellipse 1in round(up, 9%, 2px) at "
                        "right 1px top 2% in hsl longer hue, /* é */ red 0 1px, 4px, #00f8 9px)";
    for (size_t length = strlen ("repeating"); length < strlen (whole); length++) {
        g_autofree char *text = g_strndup (whole, length);
        assert_fails (text, 200, 100, CGRAD_STATUS_PARSE_ERROR, "column ");
    }
    cairo_surface_destroy (draw_css (whole, 8, 8, (cgrad_point_t){ 0 }));
}

/* Whatever is good CSS draws, and opaque stops leave no hole. */
static void
test_extremes (void)
{
    static const char *const forms[] = {
        "linear-gradient(33deg, red @px, @%, blue @px)",
        "radial-gradient(calc(@px) calc(@px) at @px 50%, red @%, blue @px)",
        "radial-gradient(circle closest-side at @px @%, red @px, blue @%)",
        "conic-gradient(from @deg at @px @px, red @deg, blue @%)",
        ("conic-gradient(at @px @%, red @deg, blue @%) @px @%/min(@px, 1e9px) min(@%, 1e9px), "
         "radial-gradient(circle at @px @px, #0000 @px, red @%) @% @px/min(@%, 1e9px) space round "
         "tan"),
    };
    static const char *const numbers[] = { "0",  "1e-300", "1e-9", "0.3",  "7",
                                           "-7", "1e6",    "1e12", "-1e12" };
    for (int i = 0; i < 2000; i++) {
        g_autoptr (GString) text = g_string_new (i % 2 ? "repeating-" : "");
        g_string_append (text, forms[i / 2 % G_N_ELEMENTS (forms)]);
        while (g_string_replace (text, "@",
                                 numbers[g_test_rand_int_range (0, G_N_ELEMENTS (numbers))], 1))
            continue;
        g_autoptr (cairo_surface_t) image = draw_css (text->str, 9, 5, (cgrad_point_t){ 0 });
        for (int pixel = 0; pixel < 9 * 5; pixel++)
            g_assert_cmpint (level_at (image, pixel % 9, pixel / 9, CG_ALPHA), ==, 255);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/css/errors/malformed", test_malformed);
    g_test_add_func ("/css/errors/arguments", test_arguments);
    g_test_add_func ("/css/errors/limits", test_limits);
    g_test_add_func ("/css/errors/background-limits", test_background_limits);
    g_test_add_func ("/css/errors/cut-short", test_cut_short);
    g_test_add_func ("/css/errors/extremes", test_extremes);
    return g_test_run ();
}
