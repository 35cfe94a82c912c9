/* Bad CSS gets an error with its place and its cause. */
#include "picture.h"

#define MAX_BYTES (1 << 20)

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
        { "", "column 1: expected linear-gradient()" },
        { "red, blue", "column 1: expected linear-gradient()" },
        { "background: var(--g)", "column 13: \"var()\" cannot be resolved" },
        { "linear-gradient(var(--a), red)", "column 17: \"var()\" cannot be resolved" },
        { "linear-gradient(red var(--a), tan)", "column 21: \"var()\" cannot be resolved" },
        { "linear-gradient(red calc(1px + var(--a)))", "column 32: \"var()\" cannot be resolved" },
        { "radial-gradient(at 0 var(--y), red)", "column 22: \"var()\" cannot be resolved" },
        { "conic-gradient(from var(--a), red)", "column 21: \"var()\" cannot be resolved" },
        { "linear-gradient(red, currentColor)", "column 22: \"currentColor\" cannot be resolved" },
        { "linear-gradient(red 2em, blue)", "column 21: \"2em\" depends on a page's font" },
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
        { "linear-gradient(red), url(a)", "column 21: \",\" starts another layer" },
        { "linear-gradient(red) fixed", "column 22: expected nothing after the gradient" },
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
test_cut_short (void)
{
    const char *whole = "background: repeating-radial-gradient(ellipse 1in round(up, 9%, 2px) at "
                        "right 1px top 2% in hsl longer hue, /* é */ red 0 1px, 4px, #00f8 9px)";
    for (size_t length = 0; length < strlen (whole); length++) {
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
    g_test_add_func ("/css/errors/cut-short", test_cut_short);
    g_test_add_func ("/css/errors/extremes", test_extremes);
    return g_test_run ();
}
