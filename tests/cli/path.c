/* SVG path data. The expected segments come from the specification's rules and from geometry. */
#include "cli/path.h"

#include <math.h>
#include <string.h>

#define LIST(...) ((const char *const[]){ __VA_ARGS__, NULL })

/* What path-arc.h promises, as a share of the radius. */
#define ARC_TOLERANCE 1e-6

static GArray *
parse (const char *text)
{
    g_autoptr (GError) error = NULL;
    GArray *path = cg_path_parse (text, &error);
    g_assert_no_error (error);
    return path;
}

/* `segments` has a letter for each of cairo's segments, and its numbers to nine digits. */
static void
assert_path (const char *text, const char *segments)
{
    g_autoptr (GArray) path = parse (text);
    g_autoptr (GString) found = g_string_new (NULL);
    for (guint i = 0; i < path->len;) {
        const cairo_path_data_t *item = &g_array_index (path, cairo_path_data_t, i);
        g_string_append_printf (found, "%s%c", i ? " " : "", "MLCZ"[item->header.type]);
        for (int j = 1; j < item->header.length; j++)
            g_string_append_printf (found, " %.9g,%.9g", item[j].point.x, item[j].point.y);
        i += item->header.length;
    }
    g_assert_cmpstr (found->str, ==, segments);
}

static void
assert_all (const char *const *texts, const char *segments)
{
    for (; *texts; texts++)
        assert_path (*texts, segments);
}

static void
test_lines (void)
{
    assert_all (LIST ("M 1 2 L 4 6 H 9 V 3", "m 1 2 l 3 4 h 5 v -3", "M1 2 4 6 9 6 9 3",
                      "m1 2 3 4 5 0 0-3", "M1,2L4,6,9,6,9,3"),
                "M 1,2 L 4,6 L 9,6 L 9,3");
    assert_path ("M1 1h1 2v3 4", "M 1,1 L 2,1 L 4,1 L 4,4 L 4,8");
    assert_path ("M1 1m2 2l1 0m1 1", "M 1,1 M 3,3 L 4,3 M 5,4");
    assert_all (LIST ("", " \n", "d=\"\""), "");
}

static void
test_close (void)
{
    assert_path ("M1 2H5V7zl1 1", "M 1,2 L 5,2 L 5,7 Z L 2,3");
    assert_path ("M1 2H5V7Zm1 1h1z", "M 1,2 L 5,2 L 5,7 Z M 2,3 L 3,3 Z");
    assert_path ("M1 2H5zV7zzH3", "M 1,2 L 5,2 Z L 1,7 Z Z L 3,2");
}

static void
test_curves (void)
{
    assert_all (LIST ("M1 1C2 3 4 5 6 6S9 9 10 8", "m1 1c1 2 3 4 5 5s3 3 4 2",
                      "m1 1c1 2 3 4 5 5 2 1 3 3 4 2"),
                "M 1,1 C 2,3 4,5 6,6 C 8,7 9,9 10,8");
    assert_all (LIST ("M3 3Q6 9 9 3T15 3 21 3", "m3 3q3 6 6 0t6 0 6 0", "m3 3q3 6 6 0 3-6 6 0t6 0"),
                "M 3,3 C 5,7 7,7 9,3 C 11,-1 13,-1 15,3 C 17,7 19,7 21,3");
    assert_path ("M0 0S1 2 3 3 7 7 8 8", "M 0,0 C 0,0 1,2 3,3 C 5,4 7,7 8,8");
}

static void
test_nothing_to_reflect (void)
{
    assert_path ("M0 0Q3 6 6 0S7 7 8 8", "M 0,0 C 2,4 4,4 6,0 C 6,0 7,7 8,8");
    assert_path ("M0 0C1 1 2 2 3 0T9 3", "M 0,0 C 1,1 2,2 3,0 C 3,0 5,1 9,3");
    assert_path ("M0 0C1 1 2 2 3 0ZS4 4 5 5", "M 0,0 C 1,1 2,2 3,0 Z C 0,0 4,4 5,5");
    assert_path ("M0 0C1 1 2 2 3 0h1S4 4 5 5", "M 0,0 C 1,1 2,2 3,0 L 4,0 C 4,0 4,4 5,5");
    assert_path ("M0 0C1 1 2 2 3 0a1 1 0 000 0S4 4 5 5", "M 0,0 C 1,1 2,2 3,0 C 3,0 4,4 5,5");
}

static void
test_numbers (void)
{
    assert_path ("M1.5.5", "M 1.5,0.5");
    assert_path ("M1e-3-2", "M 0.001,-2");
    assert_path ("M+1.+.2E+1", "M 1,2");
    assert_path ("M1.e1.5e1", "M 10,5");
    assert_path ("M007-.5.25.125", "M 7,-0.5 L 0.25,0.125");
    assert_path ("M1e-999 123456789", "M 0,123456789");
}

static void
test_pasted (void)
{
    assert_all (LIST ("\t M\r\n1\f, -2 L3 ,4 ", "M 1 -2, L 3 4", "\ufeffM\u00a01 −2 L 3 4",
                      "d=\"M1-2 3 4\"", " d = 'M1-2 3 4 ' ", "d=M1-2 3 4", "\"M1-2 3 4\"",
                      "d=“M1-2 3 4”", "path('M1-2 3 4')", "d: PATH( \"M1-2 3 4\" );"),
                "M 1,-2 L 3,4");
}

typedef struct {
    double x, y, rx, ry, rotation;
} ellipse_t;

/* The path must be a move, then curves on the ellipse that turn by `degrees` about its centre. */
static void
assert_arc (const char *text, ellipse_t e, double degrees)
{
    g_autoptr (GArray) path = parse (text);
    double c = cos (e.rotation * G_PI / 180), s = sin (e.rotation * G_PI / 180);
    double turned = 0, last = NAN;
    for (guint i = 2; i < path->len; i += 4) {
        const cairo_path_data_t *item = &g_array_index (path, cairo_path_data_t, i);
        g_assert_cmpint (item->header.type, ==, CAIRO_PATH_CURVE_TO);
        for (int j = 0; j <= 10; j++) {
            double t = j / 10.0, u = 1 - t, x = -e.x, y = -e.y;
            double weights[] = { u * u * u, 3 * u * u * t, 3 * u * t * t, t * t * t };
            for (int k = 0; k < 4; k++) {
                x += weights[k] * item[k ? k : -1].point.x;
                y += weights[k] * item[k ? k : -1].point.y;
            }
            double a = (c * x + s * y) / e.rx, b = (c * y - s * x) / e.ry, angle = atan2 (b, a);
            g_assert_cmpfloat_with_epsilon (hypot (a, b), 1, ARC_TOLERANCE);
            if (!isnan (last))
                turned += remainder (angle - last, 2 * G_PI);
            last = angle;
        }
    }
    g_assert_cmpfloat_with_epsilon (turned, degrees * G_PI / 180, ARC_TOLERANCE);
}

static void
test_arc_flags (void)
{
    assert_arc ("M100 0A100 50 0 0 1 0 50", (ellipse_t){ 0, 0, 100, 50, 0 }, 90);
    assert_arc ("M100 0A100 50 0 1 0 0 50", (ellipse_t){ 0, 0, 100, 50, 0 }, -270);
    assert_arc ("M100 0A100 50 0 0 0 0 50", (ellipse_t){ 100, 50, 100, 50, 0 }, -90);
    assert_arc ("M100 0A100 50 0 1 1 0 50", (ellipse_t){ 100, 50, 100, 50, 0 }, 270);
    assert_arc ("M0 0a5 5 0 015 5 5,5,0,0,1-5,5", (ellipse_t){ 0, 5, 5, 5, 0 }, 180);
    assert_arc ("M0 0a.5.5 0 10.5.5", (ellipse_t){ 0, 0.5, 0.5, 0.5, 0 }, -270);
}

/* From points on random ellipses, back to those ellipses. */
static void
test_random_arcs (void)
{
    for (int i = 0; i < 1000; i++) {
        ellipse_t e = { g_test_rand_double_range (-99, 99), g_test_rand_double_range (-99, 99),
                        g_test_rand_double_range (1, 99), g_test_rand_double_range (1, 99),
                        g_test_rand_double_range (-720, 720) };
        double start = g_test_rand_double_range (0, 360), ends[2][2];
        double turn = (g_test_rand_double_range (1, 179) + 180 * (i & 1)) * (i & 2 ? 1 : -1);
        for (int j = 0; j < 2; j++) {
            double angle = (start + j * turn) * G_PI / 180, r = e.rotation * G_PI / 180;
            ends[j][0] = e.x + e.rx * cos (angle) * cos (r) - e.ry * sin (angle) * sin (r);
            ends[j][1] = e.y + e.rx * cos (angle) * sin (r) + e.ry * sin (angle) * cos (r);
        }
        g_autofree char *text = g_strdup_printf (
            "M%.17g %.17gA%.17g %.17g %.17g %d%d%.17g %.17g", ends[0][0], ends[0][1], e.rx, e.ry,
            e.rotation, fabs (turn) > 180, turn > 0, ends[1][0], ends[1][1]);
        assert_arc (text, e, turn);
    }
}

static void
test_arc_radii (void)
{
    assert_arc ("M0 0A2 1 0 0 1 40 0", (ellipse_t){ 20, 0, 20, 10, 0 }, 180);
    assert_arc ("M0 0A2 1 90 1 0 40 0", (ellipse_t){ 20, 0, 40, 20, 90 }, -180);
    assert_arc ("M0 0A1e-320 1e-320 0 0 1 40 0", (ellipse_t){ 20, 0, 20, 20, 0 }, 180);
    assert_arc ("M5 0A-5-5 0 0 1 0 5", (ellipse_t){ 0, 0, 5, 5, 0 }, 90);
    assert_all (LIST ("M1 2A0 5 0 1 1 3 4", "M1 2a5 0 0 002 2"), "M 1,2 L 3,4");
    assert_all (LIST ("M1 2A5 5 0 1 1 1 2", "M1 2a0 0 0 000 0"), "M 1,2");
    assert_path ("M1 1A1e300 1e300 0 0 1 4 7", "M 1,1 C 2,3 3,5 4,7");
}

static void
test_errors (void)
{
    static const char *const cases[][2] = {
        { "L 1 2", "column 1: expected the M that starts" },
        { " 10,10 20,20", "column 2: expected the M that starts" },
        { "drawing.svg", "column 1: expected the M that starts" },
        { "M", "column 2: expected a number for the x of 'M', but found the end" },
        { "M,1 2", "column 2: expected a number for the x of 'M', but found ','" },
        { "M1,,2", "column 4: expected a number for the y of 'M', but found ','" },
        { "m1 2 3z", "column 7: expected a number for the y of 'l', but found 'z'" },
        { "M0 0C1 2 3 L", "column 12: expected a number for the y2 of 'C'" },
        { "M0 0A1 1 0 2 1 3 3", "column 12: expected 0 or 1 for the large-arc flag of 'A'" },
        { "M0 0a1 1 0 1-1 3 3", "column 13: expected 0 or 1 for the sweep flag of 'a'" },
        { "M0 0Z 1 1", "column 7: expected a command" },
        { "M0 0x10", "column 5: expected a command" },
        { "M0 1e+", "column 5: expected a command" },
        { "M0 -.", "column 4: expected a number" },
        { "M0 nan", "column 4: expected a number" },
        { "M−1 é", "column 5: expected a number for the y of 'M', but found 'é'" },
        { "M0 \x1b", "found U+001B" },
        { "M0 0\xff", "column 5: expected a command" },
        { "M0 0\n L1 1\n  K", "line 3, column 3: expected a command" },
        { "M0 1e999", "column 4: this number is too large" },
        { "M1e308 0h1e308", "column 10: this segment is too large" },
        { "M0 0A1e-300 1e300 0 0 0 1 1", "column 6: this segment is too large" },
        { "d=\"M0 0 L1\"", "column 11: expected a number" },
        { "d=\"M0 0\" fill=none", "column 3: this quote must be closed" },
        { "\"", "column 1: this quote must be closed" },
        { "path('M0 0'", "column 1: path( needs a ')'" },
        { "<path d=\"M0 0\"/>", "column 1: this is markup" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (GError) error = NULL;
        g_assert_null (cg_path_parse (cases[i][0], &error));
        if (!strstr (error->message, cases[i][1]))
            g_error ("%s: wanted \"%s\", got \"%s\"", cases[i][0], cases[i][1], error->message);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/cli/path/lines", test_lines);
    g_test_add_func ("/cli/path/close", test_close);
    g_test_add_func ("/cli/path/curves", test_curves);
    g_test_add_func ("/cli/path/nothing-to-reflect", test_nothing_to_reflect);
    g_test_add_func ("/cli/path/numbers", test_numbers);
    g_test_add_func ("/cli/path/pasted", test_pasted);
    g_test_add_func ("/cli/path/arc-flags", test_arc_flags);
    g_test_add_func ("/cli/path/random-arcs", test_random_arcs);
    g_test_add_func ("/cli/path/arc-radii", test_arc_radii);
    g_test_add_func ("/cli/path/errors", test_errors);
    return g_test_run ();
}
