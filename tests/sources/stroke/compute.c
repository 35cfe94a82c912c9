/* A polyline that the device cuts looks as it does when the CPU cuts it, which random.c holds to
 * the reference. */
#include "check.h"

#include "gpu/items.h"
#include "gpu/resident.h"
#include "support/random.h"

#define SIZE 80
#define N_POINTS 600

typedef struct {
    size_t n;
    cgrad_point_t points[N_POINTS];
    double values[N_POINTS];
    cgrad_color_t colors[N_POINTS];
} track_t;

static bool
one_in (GRand *rand, int n)
{
    return g_rand_int_range (rand, 0, n) == 0;
}

/* From many points to a pixel up to edges that leave the picture far behind, with corners,
 * reversals, repeated points and gaps. */
static void
make_track (GRand *rand, track_t *track)
{
    const bool has_long_edges = one_in (rand, 6), has_gaps = one_in (rand, 2);
    const double step = random_magnitude (rand, 0.05, 12);
    const double wander = random_magnitude (rand, 0.01, 1);
    track->n = has_long_edges ? 24 : (size_t) MIN (500 / step, N_POINTS);
    double heading = 0, rate = random_magnitude (rand, 1e-4, 1e-2);
    cgrad_point_t at = { 0, 0 };
    for (size_t i = 0; i < track->n; i++) {
        heading += one_in (rand, 40)    ? g_rand_double_range (rand, -G_PI, G_PI)
                   : one_in (rand, 150) ? G_PI
                                        : g_rand_double_range (rand, -wander, wander);
        if (hypot (at.x, at.y) > 0.7 * SIZE)
            heading =
                atan2 (-at.y, -at.x) + g_rand_double_range (rand, -20, 20) / hypot (at.x, at.y);
        double length =
            has_long_edges ? hypot (at.x, at.y) + random_magnitude (rand, 10, 1e6) : step;
        length *= one_in (rand, 12) ? 0 : g_rand_double_range (rand, 0.7, 1);
        at = (cgrad_point_t){ at.x + length * cos (heading), at.y + length * sin (heading) };
        track->points[i] = has_gaps && one_in (rand, 30) ? (cgrad_point_t){ NAN, 0 } : at;
        track->values[i] = has_gaps && one_in (rand, 60) ? NAN : 0.4 + sin (rate * (double) i);
        track->colors[i] =
            (cgrad_color_t){ g_rand_double (rand), 0.5, 0.5 + 0.5 * sin (heading), 0.8 };
    }
}

static cgrad_source_t *
create_line (GRand *rand, const track_t *track)
{
    static const char *const ramps[] = { "red, blue", "#f008, yellow 40%, #00f4",
                                         "red 45%, blue 45%" };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (ramps[g_rand_int_range (rand, 0, 3)]);
    cgrad_ramp_set_extend (ramp, (cairo_extend_t) g_rand_int_range (rand, 0, 4));
    cgrad_source_t *source = cgrad_source_create_polyline (track->points, track->n, FALSE);
    cgrad_source_set_along_ramp (source, ramp);
    cgrad_source_set_along_restart (source, one_in (rand, 2));
    cgrad_source_set_blend_crossings (source, one_in (rand, 3));
    if (one_in (rand, 4))
        cgrad_source_set_colors (source, track->colors, track->n);
    else if (one_in (rand, 2))
        cgrad_source_set_values (source, track->values, track->n, 0, 1, ramp);
    else if (one_in (rand, 2))
        cgrad_source_set_along_range (source, 10, 90);
    if (one_in (rand, 2))
        cgrad_source_set_nan_color (source, &(cgrad_color_t){ 0, 1, 0, 1 });
    if (one_in (rand, 4))
        cgrad_source_set_outline (source, 1.5, &(cgrad_color_t){ 0, 0, 0, 1 });
    return source;
}

/* Returns the picture, and leaves `cr` clear. */
static cairo_surface_t *
draw_copy (cairo_t *cr, const cgrad_source_t *source, bool on_device)
{
    cg_min_deferred_items = on_device ? 1 : G_MAXSIZE;
    cairo_surface_t *copy = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIZE, SIZE);
    g_autoptr (cairo_t) copier = cairo_create (copy);
    cairo_set_source_surface (copier, draw (cr, source), 0, 0);
    cairo_paint (copier);
    cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint (cr);
    cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    return copy;
}

/* Float's rounding may move an edge across one of a pixel's 32 samples, but only here and there. */
static void
assert_alike (cairo_surface_t *a, cairo_surface_t *b)
{
    const unsigned char *first = cairo_image_surface_get_data (a),
                        *second = cairo_image_surface_get_data (b);
    int n_off = 0;
    for (int i = 0; i < 4 * SIZE * SIZE; i++)
        n_off += abs (first[i] - second[i]) > 1;
    g_assert_cmpint (n_off, <=, 4 * 2);
    g_assert_cmpint (image_difference (a, b), <=, 255 / 32 + 1);
}

/* Returns how many words of arrays the device's drawing uploaded. */
static size_t
check (cairo_t *cr, const cgrad_source_t *source)
{
    size_t before = cg_resident_count_bytes ().uploaded;
    g_autoptr (cairo_surface_t) device = draw_copy (cr, source, true);
    size_t uploaded = cg_resident_count_bytes ().uploaded - before;
    g_autoptr (cairo_surface_t) host = draw_copy (cr, source, false);
    assert_alike (device, host);
    return uploaded / CG_SCENE_WORD;
}

static void
check_random (GRand *rand)
{
    track_t track;
    make_track (rand, &track);
    g_autoptr (cgrad_source_t) source = create_line (rand, &track);
    g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, random_magnitude (rand, 0.5, 14));
    cairo_set_line_cap (cr, (cairo_line_cap_t) g_rand_int_range (rand, 0, 3));
    cairo_set_line_join (cr, (cairo_line_join_t) g_rand_int_range (rand, 0, 3));
    cairo_matrix_t matrix = random_matrix (rand, 2), own = random_matrix (rand, 2);
    matrix.x0 = matrix.y0 = SIZE / 2.0 + g_rand_double (rand);
    own.x0 = own.y0 = 0;
    cairo_set_matrix (cr, &matrix);
    cgrad_source_set_matrix (source, &own);
    g_assert_cmpuint (check (cr, source), ==, 2 * track.n);
}

static void
test_random (void)
{
    for_each_case (36, check_random);
}

static void
test_dots (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_polyline (
        POINTS ({ NAN, 0 }, { 10, 10 }, { 10, 10 }, { 10, 10 }, { NAN, 0 }, { 30, 10 }, { NAN, 0 },
                { 10, 40 }, { 10, 40 }, { 40, 40 }, { NAN, 0 }, { NAN, 0 }, { 40, 40 }, { 40, 70 },
                { 40, 70 }, { NAN, 0 }, { 70, 70 }, { 70, 70 }),
        FALSE);
    cgrad_source_set_along_ramp (source, ramp);
    g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, 9);
    for (cairo_line_cap_t cap = 0; cap <= CAIRO_LINE_CAP_SQUARE; cap++) {
        cairo_set_line_cap (cr, cap);
        check (cr, source);
    }

    /* Its box is in view, but none of it is. */
    cairo_translate (cr, -600, -100);
    cairo_scale (cr, 10, 10);
    cairo_set_line_width (cr, 0.2);
    check (cr, source);
}

static void
test_uploads (void)
{
    static cgrad_point_t points[N_POINTS + 1];
    static double values[N_POINTS];
    for (int i = 0; i <= N_POINTS; i++) {
        points[i] =
            (cgrad_point_t){ 40 + 0.06 * i * cos (0.04 * i), 40 + 0.06 * i * sin (0.05 * i) };
        values[i % N_POINTS] = i;
    }
    const size_t kept = cg_resident_count_bytes ().kept;
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *source = cgrad_source_create_polyline (points, N_POINTS, FALSE);
    cgrad_source_set_values (source, values, N_POINTS, 0, N_POINTS, ramp);
    g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, 4);
    g_assert_cmpuint (check (cr, source), ==, 2 * N_POINTS);
    cairo_rotate (cr, 0.2);
    cairo_scale (cr, 1.7, 1.4);
    cairo_set_line_width (cr, 2);
    g_assert_cmpuint (check (cr, source), ==, 0);
    cgrad_source_set_matrix (source, &(cairo_matrix_t){ 3, 0, 0, 0.5, -90, 0 });
    g_assert_cmpuint (check (cr, source), ==, 0);
    cgrad_source_set_points (source, points + 1, N_POINTS);
    g_assert_cmpuint (check (cr, source), ==, N_POINTS);

    /* Distances change only with the source's own matrix, where it stretches them. */
    cgrad_source_set_along_ramp (source, ramp);
    g_assert_cmpuint (check (cr, source), ==, N_POINTS);
    cairo_scale (cr, 0.5, 0.9);
    cgrad_source_set_matrix (source, &(cairo_matrix_t){ 1.5, 0, 0, 0.25, 0, 0 });
    g_assert_cmpuint (check (cr, source), ==, 0);
    cgrad_source_set_matrix (source, &(cairo_matrix_t){ 1, 0, 0, 1, 0, 0 });
    g_assert_cmpuint (check (cr, source), ==, N_POINTS);

    cgrad_source_destroy (source);
    g_assert_cmpuint (cg_resident_count_bytes ().kept, ==, kept);
}

int
main (int argc, char **argv)
{
    g_setenv ("CGRAD_BACKEND", "gpu", TRUE);
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/stroke/compute/random", test_random);
    g_test_add_func ("/stroke/compute/dots", test_dots);
    g_test_add_func ("/stroke/compute/uploads", test_uploads);
    return g_test_run ();
}
