/* Long lines, which the device bins and which are kept, look as short ones do. */
#include "check.h"

#include "gpu/items.h"
#include "gpu/resident.h"

#define SIZE 96
#define N_POINTS 120

typedef struct {
    cgrad_point_t points[N_POINTS];
    double values[N_POINTS];
    cgrad_color_t colors[N_POINTS];
} track_t;

/* Loops, with a corner now and then, that reach `radius` from the picture's middle. */
static track_t
create_track (double radius)
{
    track_t track;
    for (int i = 0; i < N_POINTS; i++) {
        double t = (double) i / N_POINTS, away = radius * (0.2 + 0.8 * t) + (i % 17 == 0 ? 5 : 0);
        track.points[i] =
            (cgrad_point_t){ SIZE / 2.0 + away * cos (14 * t), SIZE / 2.0 + away * sin (19 * t) };
        track.values[i] = t;
        track.colors[i] = (cgrad_color_t){ t, 1 - t, 0.5, 0.6 + 0.4 * t };
    }
    return track;
}

static cgrad_source_t *
create_line (const track_t *track)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    cgrad_source_t *source = cgrad_source_create_polyline (track->points, N_POINTS, FALSE);
    cgrad_source_set_along_ramp (source, ramp);
    return source;
}

static cairo_t *
draw_as (const cgrad_source_t *source, const cairo_matrix_t *matrix, double width, bool is_long)
{
    cg_min_deferred_items = is_long ? 1 : G_MAXSIZE;
    cairo_t *cr = create_pen (SIZE, SIZE, width);
    cairo_set_matrix (cr, matrix);
    draw (cr, source);
    return cr;
}

static void
check (const cgrad_source_t *source, cairo_matrix_t matrix, double width)
{
    g_autoptr (cairo_t) kept = draw_as (source, &matrix, width, true);
    g_autoptr (cairo_t) fresh = draw_as (source, &matrix, width, false);
    g_assert_cmpint (image_difference (cairo_get_target (kept), cairo_get_target (fresh)), <=, 1);
}

#define PAN(x, y) ((cairo_matrix_t){ 1, 0, 0, 1, x, y })

static void
test_pans (void)
{
    for (int radius = 35; radius < 200; radius *= 4) {
        track_t track = create_track (radius);
        g_autoptr (cgrad_source_t) source = create_line (&track);
        for (int i = 0; i < 8; i++)
            check (source, PAN (-19.37 * i, 7.21 * i), 7);
        for (int i = 0; i < 3; i++)
            check (source, (cairo_matrix_t){ 0.9, 0.4, -0.3, 0.6, 20 + 3.3 * i, -4.1 * i }, 7);
        for (int i = 0; i < 3; i++) {
            cgrad_source_set_matrix (source, &PAN (6.7 * i, -2.9 * i));
            check (source, (cairo_matrix_t){ 1.5, 0, 0, 1.5, -20, -20 }, 2);
        }
    }
}

static void
test_changes (void)
{
    track_t track = create_track (35), other = create_track (25);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("yellow, green");
    g_autoptr (cgrad_source_t) source = create_line (&track);
    check (source, PAN (0, 0), 7);
#define CHECK_AFTER(setter, ...)                                                                   \
    cgrad_source_set_##setter (source, __VA_ARGS__);                                               \
    check (source, PAN (0, 0), 7)
    CHECK_AFTER (along_range, 20, 200);
    CHECK_AFTER (points, other.points, N_POINTS);
    CHECK_AFTER (values, track.values, N_POINTS, 0, 1, ramp);
    CHECK_AFTER (values, track.values, N_POINTS, 0, 2, ramp);
    CHECK_AFTER (colors, track.colors, N_POINTS);
    CHECK_AFTER (outline, 2, &(cgrad_color_t){ 0, 0, 0, 1 });
    CHECK_AFTER (widths, track.values, N_POINTS);
    CHECK_AFTER (across_ramp, ramp);
    check (source, PAN (0, 0), 11);
}

static void
test_pan_uploads_nothing (void)
{
    track_t track = create_track (15);
    cgrad_source_t *source = create_line (&track);
    cg_resident_bytes_t start = cg_resident_count_bytes ();
    cairo_t *cr = draw_as (source, &PAN (0, 0), 7, true);
    cg_resident_bytes_t drawn = cg_resident_count_bytes ();
    g_assert_cmpint (drawn.uploaded > start.uploaded, ==,
                     cgrad_get_last_backend (cr) == CGRAD_BACKEND_GPU);
    cairo_destroy (cr);

    cairo_destroy (draw_as (source, &PAN (30.5, -3), 7, true));
    g_assert_cmpuint (cg_resident_count_bytes ().uploaded, ==, drawn.uploaded);
    cgrad_source_destroy (source);
    g_assert_cmpuint (cg_resident_count_bytes ().kept, ==, start.kept);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_cpu_and_gpu ("/stroke/redraw/pans", test_pans);
    add_test_on_cpu_and_gpu ("/stroke/redraw/changes", test_changes);
    add_test_on_cpu_and_gpu ("/stroke/redraw/pan-uploads-nothing", test_pan_uploads_nothing);
    return g_test_run ();
}
