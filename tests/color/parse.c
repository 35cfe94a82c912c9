/* Ramps from text. The expected colours are the CSS specs' examples, or follow from their rules. */
#include "check.h"

#include <locale.h>

/* The specs print their examples to about four digits. */
#define PRINTED 5e-4

typedef struct {
    const char *text;
    cgrad_color_t color;
} color_case_t;

typedef struct {
    const char *text, *expected;
} pair_t;

static void
test_srgb_colors (void)
{
    static const color_case_t cases[] = {
        { "aliceblue", { 240 / 255.0, 248 / 255.0, 1, 1 } },
        { "RebeccaPurple", { 0.4, 0.2, 0.6, 1 } },
        { "yellowgreen", { 154 / 255.0, 205 / 255.0, 50 / 255.0, 1 } },
        { "blue", { 0, 0, 1, 1 } },
        { "blueviolet", { 138 / 255.0, 43 / 255.0, 226 / 255.0, 1 } },
        { "transparent", { 0, 0, 0, 0 } },
        { "#36F", { 0.2, 0.4, 1, 1 } },
        { "#36fc", { 0.2, 0.4, 1, 0.8 } },
        { "#1e3366", { 30 / 255.0, 0.2, 0.4, 1 } },
        { "#0000ffcc", { 0, 0, 1, 0.8 } },
        { "rgb(51,102,255)", { 0.2, 0.4, 1, 1 } },
        { "rgba(20%, 40%, 100%, .5)", { 0.2, 0.4, 1, 0.5 } },
        { "rgb(300 -5 2.55e1 / 150%)", { 1, 0, 0.1, 1 } },
        { "rgb(none 40% 255/25%)", { 0, 0.4, 1, 0.25 } },
        { "rgb(calc(255 / 5) calc((1 + 1) * 20%) calc(2 - 3 * -51 - 2))", { 0.2, 0.4, 0.6, 1 } },
        { "hsl(120, 100%, 25%)", { 0, 0.5, 0, 1 } },
        { "hsla(-90deg 100 50 / 0.5)", { 0.5, 0, 1, 0.5 } },
        { "hsl(0.5turn 100% 75%)", { 0.5, 1, 1, 1 } },
        { "hsl(100grad 100% 50%)", { 0.5, 1, 0, 1 } },
        { "hsl(calc(pi * 1rad) 100% 50%)", { 0, 1, 1, 1 } },
        { "hwb(150 20% 10%)", { 0.2, 0.9, 0.55, 1 } },
        { "hwb(45 40% 80%)", { 1 / 3.0, 1 / 3.0, 1 / 3.0, 1 } },
        { "color(srgb 1.5 50% -1)", { 1, 0.5, 0, 1 } },
        { "color(srgb-linear 0.001 1 0)", { 0.01292, 1, 0, 1 } },
        { "color(display-p3-linear 0.001 0.001 0.001)", { 0.01292, 0.01292, 0.01292, 1 } },
        { "color-mix(in srgb, red, blue 25%)", { 0.75, 0, 0.25, 1 } },
        { "color-mix(in srgb, 90% red, blue 30%)", { 0.75, 0, 0.25, 1 } },
        { "color-mix(in srgb, red 0%, blue 0%)", { 0.5, 0, 0.5, 0 } },
        { "color-mix(in srgb, red calc(120%), blue 25%)", { 0.8, 0, 0.2, 1 } },
        { "hsl(30 150% 40%)", { 1, 0.4, 0, 1 } },
        { "hsl(45, 150%, 40%)", { 0.8, 0.6, 0, 1 } },
        { "hsl(45 150% 40%)", { 1, 0.7, 0, 1 } },
        { "rgb(from #369c b calc(g / 2) r)", { 0.6, 0.2, 0.2, 0.8 } },
        { "rgb(from rgb(from red g r b) r g g / calc(alpha / 4))", { 0, 1, 1, 0.25 } },
        { "hsl(from red calc(h + 180) s calc(l + 25))", { 0.5, 1, 1, 1 } },
        { "hsl(from gray h 100 50)", { 1, 0, 0, 1 } },
        { "hwb(from blue calc(h / 2) calc(w + 20) b)", { 0.2, 1, 0.2, 1 } },
        { "oklch(from #369 l c h)", { 0.2, 0.4, 0.6, 1 } },
        { "color(from #369 xyz x y z)", { 0.2, 0.4, 0.6, 1 } },
        { "color-mix(in hsl longer hue, red, blue)", { 0, 1, 0, 1 } },
        { "color-mix(in srgb, rgb(100% 0% 0% / 0.7) 20%, rgb(0% 100% 0% / 0.2) 60%)",
          { 0.175 / 0.325, 0.15 / 0.325, 0, 0.26 } },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
        check_color (cases[i].text, sample_text (cases[i].text, 0.5), cases[i].color, EXACT);
}

static void
test_other_spaces (void)
{
    static const pair_t cases[] = {
        { "lab(29.2345% 39.3825 20.0664)", "rgb(49.06% 13.87% 15.9%)" },
        { "lch(52.2345% 72.2 56.2)", "rgb(77.61% 36.34% 2.45%)" },
        { "lch(51.2345% 21.2 130)", "color(srgb 0.41587 0.503670 0.36664)" },
        { "lab(51.2345% -13.6271 16.2401)", "color(srgb 0.41587 0.503670 0.36664)" },
        { "color(display-p3 0.43313 0.50108 0.37950)", "color(srgb 0.41587 0.503670 0.36664)" },
        { "color(a98-rgb 0.44091 0.49971 0.37408)", "color(srgb 0.41587 0.503670 0.36664)" },
        { "color(prophoto-rgb 0.36589 0.41717 0.31333)", "color(srgb 0.41587 0.503670 0.36664)" },
        { "color(rec2020 0.332322 0.509792 0.191779)", "green" },
        { "color(xyz-d50 0.2005 0.14089 0.4472)", "#7654CD" },
        { "color(xyz 0.21661 0.14602 0.59452)", "#7654CD" },
        { "oklab(0.627955 0.224863 0.125846)", "red" },
        { "oklch(62.7955% 0.257683 29.2339)", "red" },
        { "oklab(50% 25% -25%)", "oklab(0.5 0.1 -0.1)" },
        { "oklch(0.5 25% 30)", "oklch(0.5 0.1 30)" },
        { "lab(50 20% -20%)", "lab(50 25 -25)" },
        { "lch(50 20% 30)", "lch(50 30 30)" },
        { "lch(50 -20 30)", "lab(50 0 0)" },
        { "color-mix(in lch, peru 40%, palegoldenrod)", "lch(79.7256% 40.448 84.771)" },
        { "color-mix(red, blue)", "color-mix(in oklab, red, blue)" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
        check_color (cases[i].text, sample_text (cases[i].text, 0),
                     sample_text (cases[i].expected, 0), PRINTED);
}

static void
test_midpoints (void)
{
    static const pair_t cases[] = {
        { "in oklch, oklch(0.6 0.24 30), oklch(0.8 0.15 90)", "oklch(0.7 0.195 60)" },
        { "in oklch longer hue, oklch(0.6 0.24 30), oklch(0.8 0.15 90)", "oklch(0.7 0.195 240)" },
        { "in oklch increasing hue, oklch(0.5 0.1 30), oklch(0.7 0.1 230)", "oklch(0.6 0.1 130)" },
        { "in oklch decreasing hue, oklch(0.5 0.1 30), oklch(0.7 0.1 190)", "oklch(0.6 0.1 290)" },
        { "in oklch, oklch(78.3% 0.108 326.5), oklch(39.2% 0.4 none)",
          "oklch(58.75% 0.254 326.5)" },
        { "in oklch, oklch(0.783 0.108 326.5 / 0.5), oklch(0.392 0.4 0 / none)",
          "oklch(0.5875 0.254 343.25 / 0.5)" },
        { "rgb(24% 12% 98% / 0.4), rgb(62% 26% 64% / 0.6)", "rgb(46.8% 20.4% 77.6% / 0.5)" },
        { "in lch, lch(40 20 20 / 0.2), lch(80 40 100 / 0.6)", "lch(70 35 60 / 0.4)" },
        { "in hsl longer hue, red, red", "cyan" },
        { "in hsl, hsl(0 0% 50%), hsl(120 100% 50%)", "hsl(60 50% 50%)" },
        { "in hsl, gray, hsl(120 100% calc(12800% / 255))", "hsl(120 50% calc(12800% / 255))" },
        { "in hsl, hwb(none 0% 0%), blue", "blue" },
        { "in oklab, lab(none 0 0), oklab(0.7 0.1 0)", "oklab(0.7 0.05 0)" },
        { "in lch, oklab(.6 none none), lch(50 40 30)", "lch(51.8 40 30)" },
        { "in hsl, hwb(30 none none), hsl(90 40% 60%)", "hsl(60 40% 60%)" },
        { "in oklch, rgb(none none none), blue", "blue" },
        { "hsl(0 150% 50%), blue", "rgb(62.5% 0 37.5%)" },
        { "in srgb, rgb(from red calc(r * 1.5) g b), black", "rgb(75% 0 0)" },
        { "rgb(from black r g b), white", "oklab(0.5 0 0)" },
        { "in xyz, rgb(none 0 0), color(xyz 0.2 0.4 0.4)", "color(xyz 0.2 0.2 0.2)" },
        { "in display-p3, color(display-p3 0.2 0.3 0.4), color(display-p3 0.6 0.5 0.4)",
          "color(display-p3 0.4 0.4 0.4)" },
        { "in srgb, color(srgb -0.5 0 0), red", "rgb(25% 0 0)" },
        { "black, hwb(0 100% 0%)", "rgb(50% 50% 50%)" },
        { "black, color(srgb 1 1 1)", "oklab(0.5 0 0)" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
        check_color (cases[i].text, sample_text (cases[i].text, 0.5),
                     sample_text (cases[i].expected, 0.5), EXACT);
}

static void
check_same_ramps (const pair_t *cases, size_t n_cases)
{
    for (size_t i = 0; i < n_cases; i++) {
        for (int step = 0; step < 41; step++) {
            double t = (step + 0.37) / 41;
            check_color (cases[i].text, sample_text (cases[i].text, t),
                         sample_text (cases[i].expected, t), EXACT);
        }
    }
}

static void
test_positions (void)
{
    static const pair_t cases[] = {
        { "red, white 20%, blue", "red 0%, white 20%, blue 100%" },
        { "red 40%, white, black, blue", "red 40%, white 60%, black 80%, blue 100%" },
        { "red -50%, white, blue", "red -50%, white 25%, blue 100%" },
        { "red 20%, white 0%, blue 40%", "red 20%, white 20%, blue 40%" },
        { "red, white -50%, black 150%, blue", "red 0%, white 0%, black 150%, blue 150%" },
        { "red -50%, blue 150%", "rgb(75% 0 25%), rgb(25% 0 75%)" },
        { "red 120%, blue 150%", "red" },
        { "red -120%, blue -50%", "blue" },
        { "red 0 25%, blue 0 100%", "red 0%, red 25%, blue 25%, blue 100%" },
        { "red 90deg, lime 0.5, blue 0.75turn", "red 25%, lime 50%, blue 75%" },
        { "red calc(50% - 90deg), blue calc(3 / 4)", "red 25%, blue 75%" },
        { "red, 50%, blue", "red, blue" },
        { "red, 50%, lime 50%, blue", "red 50%, lime 50%, blue" },
        { "red, lime 50%, 10%, blue", "red, lime 50%, blue 50%" },
        { "red, 80%, lime, blue", "red, 80%, lime 90%, blue" },
    };
    check_same_ramps (cases, G_N_ELEMENTS (cases));
    check_color ("a hint", sample_text ("red -100%, -50%, blue", 0.28),
                 (cgrad_color_t){ 0.2, 0, 0.8, 1 }, EXACT);
}

static void
test_pasted_text (void)
{
    static const pair_t cases[] = {
        { "IN HSL LONGER HUE,RED 10DEG,RGB(0,0,255)", "in hsl longer hue, red 10deg, blue" },
        { "\ufeff red\u00a020%,\r\n\tblue\u200b ;\n", "red 20%, blue" },
        { "/* a, b */red/**/20%/***/,blue/* é */", "red 20%, blue" },
        { " Viridis;\n", "viridis" },
        { "BWR_R", "red, white, blue" },
    };
    check_same_ramps (cases, G_N_ELEMENTS (cases));
}

static void
test_comma_locale (void)
{
    static const char *const names[] = { "de_DE.UTF-8", "fr_FR.UTF-8", "es_ES.UTF-8",
                                         "ru_RU.UTF-8" };
    for (size_t i = 0; i < G_N_ELEMENTS (names); i++) {
        if (setlocale (LC_ALL, names[i])) {
            g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
            cgrad_color_t color =
                sample_text ("rgba(127.5,0,0,0.25) 12.5%, rgba(0,0,0,0.25) 0.875", 0.5);
            setlocale (LC_ALL, "C");
            check_color (names[i], color, (cgrad_color_t){ 0.25, 0, 0, 0.25 }, EXACT);
            return;
        }
    }
    g_test_skip ("no locale with a decimal comma is installed");
}

static void
test_maps (void)
{
    static const color_case_t entry_128[] = {
        { "viridis", { 0.127568, 0.566949, 0.550556, 1 } },
        { "magma", { 0.716387, 0.214982, 0.47529, 1 } },
        { "plasma", { 0.798216, 0.280197, 0.469538, 1 } },
        { "inferno", { 0.735683, 0.215906, 0.330245, 1 } },
        { "cividis", { 0.488697, 0.485318, 0.471008, 1 } },
        { "turbo", { 0.64362, 0.98999, 0.23356, 1 } },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (entry_128); i++)
        check_color (entry_128[i].text, sample_text (entry_128[i].text, 128 / 255.0),
                     entry_128[i].color, EXACT);
    check_color ("the start", sample_text ("turbo", 0),
                 (cgrad_color_t){ 0.18995, 0.07176, 0.23217, 1 }, EXACT);
    check_color ("the end", sample_text ("turbo", 1),
                 (cgrad_color_t){ 0.4796, 0.01583, 0.01055, 1 }, EXACT);
}

static void
check_error (const char *text, cgrad_status_t status, const char *opening)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse (text);
    const char *message = cgrad_ramp_get_message (ramp);
    if (cgrad_ramp_status (ramp) != status || !g_str_has_prefix (message, opening)) {
        g_test_message ("got '%s' instead of '%s'", message, opening);
        g_test_fail ();
    }
    cgrad_ramp_destroy (ramp);
}

static void
test_errors (void)
{
    static const pair_t cases[] = {
        { "", "column 1: expected a colour, but found the end of the text" },
        { "red, bleu", "column 6: \"bleu\" is not a colour; did you mean \"blue\"?" },
        { "Virdis", "column 1: \"Virdis\" is not a colour or a map; did you mean \"viridis\"?" },
        { "RdBl", "column 1: \"RdBl\" is not a colour or a map; did you mean \"RdBu\"?" },
        { "redd", "column 1: \"redd\" is not a colour or a map; did you mean \"red\"?" },
        { "viridis, red", "column 8: expected nothing after the name of a map" },
        { "red,\r\n\u00a0rbg(0 0 0)",
          "line 2, column 2: \"rbg()\" is not a colour function; did you" },
        { "rde,\nblue", "line 1, column 1: \"rde\"" },
        { "\ufeffrde, blue\n", "column 1: \"rde\"" },
        { "in okclh, red", "column 4: \"okclh\" is not a colour space; did you mean \"oklch\"?" },
        { "in oklab longer hue, red", "column 10: \"longer\" needs a space with a hue" },
        { "in hsl longer, red", "column 14: expected \"hue\"" },
        { "red blue", "column 5: expected a comma, but found \"blue\"" },
        { "red, blue,", "column 11: expected a colour" },
        { "red; blue", "column 4: expected a comma, but found \";\"" },
        { "red, #12345", "column 6: \"#12345\" is not a colour: it needs 3, 4, 6 or 8" },
        { "red, 00ff00", "column 6: \"00ff00\" is not a colour; did you mean \"#00ff00\"?" },
        { "red 50, blue", "column 5: \"50\" needs a unit" },
        { "red 5px", "column 5: expected a percentage, an angle or a number from 0 to 1" },
        { "red 0x1", "column 5: expected a percentage" },
        { "red 1e999%", "column 5: \"1e999%\" is too large" },
        { "red 0 0 0", "column 9: expected a comma" },
        { "10%, red", "column 1: expected a colour, but found \"10%\"" },
        { "red, 10%", "column 6: \"10%\" must follow its colour, or stand alone" },
        { "red, 10%, 20%, blue", "column 11: expected a colour" },
        { "red calc(1 / 0)", "column 12: \"/\" divides by zero" },
        { "red calc(5% + 1)", "column 13: \"+\" joins values whose units do not match" },
        { "red calc(5% * 5%)", "column 5: \"calc()\" is not a percentage" },
        { "red calc(9%-5%)", "column 12: \"-5%\" needs a space" },
        { "rgb(1, 2 3)", "column 10: expected a comma" },
        { "rgb(1 2 3", "column 10: expected \")\", but found the end" },
        { "rgb (1 2 3)", "column 1: \"rgb\" needs \"(\"" },
        { "rgb(from red r, g, b)", "column 15: \",\" has no place in rgb(from)" },
        { "rgb(from red h g b)", "column 14: expected a number or a percentage" },
        { "rgb(from red r g b), rgb(r 0 0)", "column 26: expected a number or a percentage" },
        { "oklch(1, 0, 0)", "column 8: \",\" has no place in oklch()" },
        { "color(hsl 1 0 0)", "column 7: \"hsl\" is not a colour space of color()" },
        { "color-mix(in lab, red 120%, blue)", "column 23: \"120%\" must lie from 0% to 100%" },
        { "red, var(--x)", "column 6: \"var()\" cannot be resolved" },
        { "rgb(var(--x) 0 0)", "column 5: \"var()\" cannot be resolved" },
        { "currentColor", "column 1: \"currentColor\" cannot be resolved" },
        { "conic-gradient(red, blue)", "column 1: \"conic-gradient()\" is a whole gradient" },
        { "“red”", "column 1: expected a colour, but found \"“\"" },
        { "red\x1b", "column 4: expected a comma, but found the character U+001B" },
        { "red, \xff", "column 6: the text is not UTF-8" },
        { "red /* , blue", "column 5: this comment is never closed" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
        check_error (cases[i].text, CGRAD_STATUS_PARSE_ERROR, cases[i].expected);
    check_error (NULL, CGRAD_STATUS_NULL_POINTER, "the text is NULL");
}

static void
test_limits (void)
{
    GString *text = g_string_new ("lime");
    while (text->len < 1 << 20)
        g_string_append (text, ",red");
    check_color ("the longest text", sample_text (text->str, 0.5), (cgrad_color_t){ 1, 0, 0, 1 },
                 EXACT);
    check_error (g_string_append (text, " ")->str, CGRAD_STATUS_TOO_LARGE,
                 "the text is longer than 1048576 bytes");

    g_string_assign (text, "red calc");
    for (int i = 0; i < 100000; i++)
        g_string_append_c (text, '(');
    check_error (text->str, CGRAD_STATUS_TOO_LARGE, "column 41: brackets are nested more than 32");
    g_string_free (text, TRUE);
}

/* Every slip of the keyboard gives a valid ramp or a message with a place. */
static void
test_typos (void)
{
    static const char good[] =
        "in lch longer hue, color-mix(in hwb, #f008 20%, oklch(.5 none 1e2deg)) "
        "calc((1% + 2deg) * 3), 40%, /* é */ color(xyz 1 0 0 / 50%) 0.5 1turn;";
    GRand *random = g_rand_new_with_seed (1);
    for (int round = 0; round < 5000; round++) {
        g_autofree char *text = g_strdup (good);
        for (int slips = round % 3; slips >= 0; slips--)
            text[g_rand_int_range (random, 0, sizeof good - 1)] =
                good[g_rand_int_range (random, 0, sizeof good)];
        cgrad_ramp_t *ramp = cgrad_ramp_parse (text);
        const char *message = cgrad_ramp_get_message (ramp);
        g_assert_true (g_utf8_validate (message, -1, NULL));
        g_assert_true (cgrad_ramp_status (ramp) == CGRAD_STATUS_SUCCESS ||
                       g_str_has_prefix (message, "column "));
        cgrad_color_t color = cgrad_ramp_sample (ramp, 0.3);
        check_color (text, color, (cgrad_color_t){ 0.5, 0.5, 0.5, 0.5 }, 0.5);
        cgrad_ramp_destroy (ramp);
    }
    g_rand_free (random);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/parse/srgb-colors", test_srgb_colors);
    g_test_add_func ("/parse/other-spaces", test_other_spaces);
    g_test_add_func ("/parse/midpoints", test_midpoints);
    g_test_add_func ("/parse/positions", test_positions);
    g_test_add_func ("/parse/pasted-text", test_pasted_text);
    g_test_add_func ("/parse/comma-locale", test_comma_locale);
    g_test_add_func ("/parse/maps", test_maps);
    g_test_add_func ("/parse/errors", test_errors);
    g_test_add_func ("/parse/limits", test_limits);
    g_test_add_func ("/parse/typos", test_typos);
    return g_test_run ();
}
