/* The promises that a curve's knots make to the renderers. "-m slow" tries many more ramps. */
#include "check.h"
#include "color/ramp.h"

static cg_curve_t *
take_curve (cgrad_ramp_t *ramp)
{
    cg_error_t error = { 0 };
    cg_curve_t *curve = cg_ramp_get_curve (ramp, &error);
    g_assert_cmpstr (cg_error_message (&error), ==, "");
    cgrad_ramp_destroy (ramp);
    return curve;
}

static double
levels_apart (cg_rgba_t a, cg_rgba_t b)
{
    return 255 * cg_rgba_norm (cg_rgba_subtract (a, b));
}

static void
check_premultiplied (cg_rgba_t color, bool opaque)
{
    double alpha = color.channel[CG_ALPHA];
    g_assert_true (opaque ? alpha == 1 : alpha <= 1);
    for (int i = 0; i < CG_ALPHA; i++)
        g_assert_true (color.channel[i] >= 0 && color.channel[i] <= alpha);
}

static double
error_at (const cg_curve_t *curve, const cg_knot_t *knot, double fraction)
{
    double width = knot[1].t - knot[0].t;
    double t = fmin (knot[0].t + fraction * width, nextafter (knot[1].t, 0));
    cg_rgba_t line = cg_rgba_mix (knot[0].after, knot[1].before, (t - knot[0].t) / width);
    return levels_apart (line, cg_curve_color (curve, t));
}

/* Probes evenly, more often in a long piece, and ever closer to both ends. */
static double
worst_error (const cg_curve_t *curve, const cg_knot_t *knot)
{
    double worst = 0;
    int n_probes = 24 + (int) (2000 * (knot[1].t - knot[0].t));
    for (int i = 0; i <= n_probes; i++)
        worst = fmax (worst, error_at (curve, knot, (double) i / n_probes));
    for (int octave = 6; octave < 30; octave += 3) {
        worst = fmax (worst, error_at (curve, knot, ldexp (1, -octave)));
        worst = fmax (worst, error_at (curve, knot, 1 - ldexp (1, -octave)));
    }
    return worst;
}

/* Consumes the ramp, and returns how many knots it has. */
static size_t
check_knots (const char *name, cgrad_ramp_t *ramp, bool opaque)
{
    cg_curve_t *curve = take_curve (ramp);
    size_t n;
    const cg_knot_t *knots = cg_curve_knots (curve, &n);
    g_assert_cmpuint (n, >=, 2);
    g_assert_true (knots[0].t == 0 && knots[n - 1].t == 1);
    g_assert_cmpfloat (levels_apart (knots[0].before, cg_curve_color (curve, -1)), ==, 0);
    g_assert_cmpfloat (levels_apart (knots[n - 1].after, cg_curve_color (curve, 2)), <, 1e-6);

    for (size_t i = 0; i < n; i++) {
        check_premultiplied (knots[i].before, opaque);
        check_premultiplied (knots[i].after, opaque);
        g_assert_cmpfloat (levels_apart (knots[i].after, cg_curve_color (curve, knots[i].t)), <,
                           1e-6);
        if (i == n - 1)
            break;
        g_assert_cmpfloat (knots[i].t, <, knots[i + 1].t);
        double error = worst_error (curve, &knots[i]);
        if (error > CG_CURVE_TOLERANCE)
            g_error ("%s: %g levels off after the knot at %.17g", name, error, knots[i].t);
    }
    cg_curve_destroy (curve);
    return n;
}

static size_t
count_knots (const char *text)
{
    return check_knots (text, parse (text), false);
}

static void
test_straight_runs (void)
{
    g_assert_cmpuint (check_knots ("no stops", cgrad_ramp_create (), false), ==, 2);
    g_assert_cmpuint (count_knots ("in oklch, red, 10%, red"), ==, 2);
    g_assert_cmpuint (count_knots ("#000, #333, #666, #999"), ==, 2);
    g_assert_cmpuint (count_knots ("red, yellow, lime, cyan, blue, magenta, red"), ==, 7);
    g_assert_cmpuint (count_knots ("red 20%, transparent 70%"), ==, 4);
    g_assert_cmpuint (count_knots ("in oklab, red, transparent"), ==, 2);
    g_assert_cmpuint (count_knots ("in hsl longer hue, red, red"), <=, 7 + 5);
}

/* A chord of length h leaves a curve by h² f'' / 8, so the fewest pieces that can do is the
 * integral of sqrt (f'' / (8 * tolerance)). Here f is the square of t. */
static void
test_few_knots (void)
{
    double fewest = sqrt (2 * 255 / (8 * CG_CURVE_TOLERANCE));
    g_assert_cmpfloat ((double) count_knots ("black, 70.71067811865476%, white"), <, 1.4 * fewest);
    g_assert_cmpuint (count_knots ("viridis"), <, 64);
}

static void
test_hard_stops (void)
{
    cg_curve_t *curve = take_curve (parse ("in oklch, red 0, lime 0, white 25%, oklab(1 0 0) 25%, "
                                           "blue 50%, tan 50%, black 50%, gray, gold"));
    size_t n, n_hard = 0;
    const cg_knot_t *knots = cg_curve_knots (curve, &n);
    for (size_t i = 0; i < n; i++) {
        if (cg_rgba_equal (knots[i].before, knots[i].after))
            continue;
        bool first = n_hard++ == 0;
        g_assert_cmpfloat (knots[i].t, ==, first ? 0 : 0.5);
        g_assert_true (cg_rgba_equal (knots[i].before, (cg_rgba_t){ { first, 0, !first, 1 } }));
        g_assert_true (cg_rgba_equal (knots[i].after, (cg_rgba_t){ { 0, first, 0, 1 } }));
    }
    g_assert_cmpuint (n_hard, ==, 2);
    cg_curve_destroy (curve);
}

static void
test_awkward_ramps (void)
{
    static const char *const texts[] = {
        "magma",
        "plasma",
        "inferno",
        "cividis",
        "turbo",
        "black, 1e-300%, white",
        "black 50%, 50.0000000001%, white",
        "in lch longer hue, red, 99.9999999999%, red",
        "in oklab, red 0.5, lime 0.500000000001, blue 0.5000000000010003",
        "in oklab, red 0, lime 1e-322, blue 2e-322, white 3e-322",
        "in oklch longer hue, oklch(0.5 40 0), oklch(0.5 40 0)",
        "oklab(0.5 -40 40), oklab(0.5 40 -39)",
        "in hsl, color(srgb 1.5 1 0.49999), color(rec2020 100 -100 3)",
        "in srgb, color(srgb -100 0 0 / 0.002), color(srgb 100 0 0)",
        "in lab, red -1e30%, 0%, blue 1e-10%",
        "in oklch, red, oklch(0.6 0.2 none), blue",
    };
    for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
        count_knots (texts[i]);

    /* Green shows only in the faint start of the fade, and is clipped from there on. */
    cgrad_ramp_t *ramp = parse ("in srgb, color(srgb 1 0.2 0 / 0), color(srgb 1 -2 0)");
    cgrad_ramp_set_premultiplied (ramp, FALSE);
    check_knots ("a clipped fade", ramp, false);
}

/* From 0 to 1, and often at or very near an end. */
static double
random_fraction (GRand *random)
{
    double tiny = pow (10, g_rand_double_range (random, -12, 0));
    const double awkward[] = { 0, 1, tiny, 1 - tiny };
    int pick = g_rand_int_range (random, 0, 10);
    return pick < 4 ? awkward[pick] : g_rand_double (random);
}

/* In sRGB, or else often well outside it and with missing components. */
static cg_space_color_t
random_color (GRand *random, bool wide, bool opaque)
{
    cg_space_color_t color = { CG_SPACE_SRGB,
                               { [CG_ALPHA] = opaque ? 1 : random_fraction (random) } };
    for (int i = 0; i < 3; i++)
        color.part[i] = random_fraction (random);
    if (wide) {
        color.space = g_rand_boolean (random) ? CG_SPACE_PROPHOTO_RGB : CG_SPACE_DISPLAY_P3;
        color = cg_space_convert (color, g_rand_int_range (random, 0, CG_N_SPACES));
        if (g_rand_int_range (random, 0, 4) == 0)
            color.part[g_rand_int_range (random, 0, 3)] = NAN;
    }
    return color;
}

static cgrad_ramp_t *
random_ramp (GRand *random, bool opaque)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    bool wide = g_rand_boolean (random);
    double overhang = g_rand_int_range (random, 0, 4) == 0 ? 0.5 : 0;
    for (int n = g_rand_int_range (random, 2, 5); n > 0; n--) {
        cg_space_color_t color = random_color (random, wide, opaque);
        cg_ramp_add_stop (ramp, random_fraction (random) * (1 + 2 * overhang) - overhang, &color);
        if (g_rand_int_range (random, 0, 5) == 0)
            cgrad_ramp_add_hint (ramp, random_fraction (random));
    }
    cg_mix_rules_t rules;
    rules.space = g_rand_int_range (random, 0, wide ? CG_N_SPACES : CG_SPACE_HWB + 1);
    rules.hue_method = g_rand_int_range (random, 0, CGRAD_HUE_METHOD_DECREASING + 1);
    rules.premultiplied = g_rand_boolean (random);
    cg_ramp_set_rules (ramp, rules);
    return ramp;
}

static void
test_random_ramps (void)
{
    for (guint32 seed = 0; seed < (g_test_slow () ? 100000 : 1500); seed++) {
        GRand *random = g_rand_new_with_seed (seed);
        g_autofree char *name = g_strdup_printf ("seed %u", seed);
        bool opaque = g_rand_boolean (random);
        check_knots (name, random_ramp (random, opaque), opaque);
        g_rand_free (random);
    }
}

static void
test_snapshot (void)
{
    cg_error_t error = { 0 };
    cgrad_ramp_t *ramp = parse ("red");
    cg_curve_t *first = cg_ramp_get_curve (ramp, &error), *again = cg_ramp_get_curve (ramp, &error);
    g_assert_true (first == again);
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REPEAT);
    cg_curve_t *changed = take_curve (ramp);
    g_assert_cmpint (cg_curve_extend (first), ==, CAIRO_EXTEND_PAD);
    g_assert_cmpint (cg_curve_extend (changed), ==, CAIRO_EXTEND_REPEAT);
    cg_curve_destroy (first);
    cg_curve_destroy (again);
    cg_curve_destroy (changed);
}

static void
check_no_curve (cgrad_ramp_t *ramp, cgrad_status_t status, const char *opening)
{
    cg_error_t error = { 0 };
    g_assert_null (cg_ramp_get_curve (ramp, &error));
    g_assert_cmpint (error.status, ==, status);
    g_assert_true (g_str_has_prefix (error.message, opening));
    cg_error_clear (&error);
    cgrad_ramp_destroy (ramp);
}

static void
test_errors (void)
{
    check_no_curve (NULL, CGRAD_STATUS_NULL_POINTER, "the ramp is NULL");
    check_no_curve (cgrad_ramp_parse ("bleu"), CGRAD_STATUS_PARSE_ERROR, "column 1");

    enum {
        N_STOPS = 80000
    };
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = 0; i < N_STOPS; i++)
        cgrad_ramp_add_color_stop_rgba (ramp, (double) i / N_STOPS, i % 2, 0, 0, i % 2);
    check_sample (ramp, 0.5 / N_STOPS, 0.5, 0, 0, 0.5);
    check_no_curve (ramp, CGRAD_STATUS_TOO_LARGE, "the ramp needs more than 2097151 straight");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/knots/straight-runs", test_straight_runs);
    g_test_add_func ("/knots/few-knots", test_few_knots);
    g_test_add_func ("/knots/hard-stops", test_hard_stops);
    g_test_add_func ("/knots/awkward-ramps", test_awkward_ramps);
    g_test_add_func ("/knots/random-ramps", test_random_ramps);
    g_test_add_func ("/knots/snapshot", test_snapshot);
    g_test_add_func ("/knots/errors", test_errors);
    return g_test_run ();
}
