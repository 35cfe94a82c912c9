/* Hard strokes, and random ones, in every viewer. Sixteen share a page, to start each viewer once.
 */
#include "compare.h"
#include "support/random-path.h"
#include "support/random.h"
#include "viewers.h"

#define CELL 240
#define COLUMNS 4
#define N_CELLS (COLUMNS * COLUMNS)

#define MAX_MEAN 3.0
#define MAX_FAR_SHARE 0.01

/* An edge that is not antialiased, or has a halo, is twice as far off. */
#define MAX_FRINGE 16.0

/* A few pixels make no mean. */
#define MIN_PIXELS 400

#define GLOW "#fff0, white, #fff0"

typedef void (*draw_cell_func_t) (cairo_t *cr, int cell, guint32 seed);

static void
draw_sheet (cairo_t *cr, draw_cell_func_t draw, guint32 seed)
{
    for (int cell = 0; cell < N_CELLS; cell++) {
        int row = cell / COLUMNS;
        cairo_save (cr);
        cairo_translate (cr, cell % COLUMNS * CELL, row * CELL);
        cairo_rectangle (cr, 4, 4, CELL - 8, CELL - 8);
        cairo_clip (cr);
        draw (cr, cell, seed);
        cairo_restore (cr);
    }
}

static void
check_picture (cairo_surface_t *ours, cairo_surface_t *theirs, viewer_t viewer, bool checks_edges)
{
    for (int cell = 0; cell < N_CELLS; cell++) {
        int x = cell % COLUMNS * CELL, y = cell / COLUMNS * CELL;
        g_autoptr (cairo_surface_t) wanted = crop_picture (ours, x, y, CELL);
        g_autoptr (cairo_surface_t) seen = crop_picture (theirs, x, y, CELL);
        g_autoptr (expectation_t) expected = expectation_create (wanted);
        errors_t errors = expectation_compare (expected, seen);
        double weight = MIN ((double) errors.n_inside / MIN_PIXELS, 1);
        g_autofree char *figures =
            g_strdup_printf ("%s, cell %d: mean %.2f, %.2f%% far off, %.1f at the edge, %d outside",
                             viewer_name (viewer), cell, errors.mean, 100 * errors.far_share,
                             errors.fringe, errors.outside);
        g_test_message ("%s", figures);
        expect (weight * errors.mean <= MAX_MEAN && weight * errors.far_share <= MAX_FAR_SHARE &&
                    (!checks_edges || errors.fringe <= MAX_FRINGE),
                "%s", figures);
    }
}

static void
check_sheet (draw_cell_func_t draw, guint32 seed, bool checks_edges)
{
    g_autofree char *label = g_strdup_printf ("%u", seed);
    g_autoptr (cairo_t) cr = create_context (COLUMNS * CELL, COLUMNS * CELL);
    draw_sheet (cr, draw, seed);
    keep_picture (cairo_get_target (cr), label);

    const format_t formats[] = { FORMAT_PDF, FORMAT_SVG };
    for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
        g_autoptr (document_t) document =
            document_create (label, formats[i], COLUMNS * CELL, POINTS_PER_INCH);
        draw_sheet (document->cr, draw, seed);
        expect (cgrad_get_rasterized_count (document->cr) == 0, "%zu images: %s",
                cgrad_get_rasterized_count (document->cr),
                cgrad_get_rasterized_reason (document->cr));
        document_finish (document);
        for (viewer_t viewer = 0; viewer < count_viewers (); viewer++) {
            g_autoptr (cairo_surface_t) picture =
                viewer_format (viewer) == formats[i]
                    ? document_render (document, viewer, POINTS_PER_INCH)
                    : NULL;
            if (picture)
                check_picture (cairo_get_target (cr), picture, viewer,
                               checks_edges && viewer != VIEWER_GHOSTSCRIPT_PDF);
        }
    }
}

/* Hard cases ---------------------------------------------------------------------------------- */

typedef enum {
    LINE,
    ZIGZAG,
    SPIKE,
    CROSS,
    LOOP,
    GAUGE,
    TRACK,
    DOUGHNUT
} figure_t;

static const struct {
    figure_t figure;
    double width;
    const char *along, *across;
    cairo_line_join_t join;
    bool is_tapered, is_outlined, blends;
} cases[N_CELLS] = {
    { LINE, 40, "blue, transparent", .join = CAIRO_LINE_JOIN_MITER },
    { LINE, 100, "cyan", "black, white, black", .join = CAIRO_LINE_JOIN_ROUND },
    { ZIGZAG, 50, "navy", GLOW, .join = CAIRO_LINE_JOIN_ROUND },
    { CROSS, 50, "red, blue", GLOW, .join = CAIRO_LINE_JOIN_ROUND },
    { SPIKE, 30, "viridis", .join = CAIRO_LINE_JOIN_ROUND },
    { ZIGZAG, 36, "orange, teal", "white, gray", .join = CAIRO_LINE_JOIN_MITER },
    { LOOP, 30, "red, #00f2", .join = CAIRO_LINE_JOIN_ROUND },
    { LOOP, 30, "#f008, #00f8", .join = CAIRO_LINE_JOIN_BEVEL, .blends = true },
    { GAUGE, 24, "green, gold, red", .join = CAIRO_LINE_JOIN_ROUND },
    { GAUGE, 24, "#004, #0042", .join = CAIRO_LINE_JOIN_ROUND },
    { GAUGE, 30, "green 0 50%, transparent 50% 70%, red 70%", .join = CAIRO_LINE_JOIN_MITER },
    { LOOP, 30, "#f00c, #00f4", .join = CAIRO_LINE_JOIN_ROUND, true, true },
    { TRACK, 12, "viridis", .join = CAIRO_LINE_JOIN_ROUND },
    { TRACK, 12, "viridis", .join = CAIRO_LINE_JOIN_ROUND, true, true },
    { DOUGHNUT, 0, "navy, teal, navy", .join = CAIRO_LINE_JOIN_ROUND },
    { DOUGHNUT, 0, "navy, #00808020", .join = CAIRO_LINE_JOIN_ROUND },
};

static cgrad_source_t *
create_track (const cgrad_ramp_t *ramp, bool is_tapered)
{
    enum {
        N = 3000
    };
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autofree cgrad_point_t *points = g_new (cgrad_point_t, N);
    g_autofree double *values = g_new (double, N);
    for (int i = 0; i < N; i++) {
        double t = 5.0 * i / N;
        points[i].x = 120 + 90 * sin (t) + g_rand_double_range (rand, -0.4, 0.4);
        points[i].y = 120 + 80 * sin (2 * t) + g_rand_double_range (rand, -0.4, 0.4);
        values[i] = 0.5 + 0.35 * sin (3 * t) + g_rand_double_range (rand, -0.1, 0.1);
    }
    cgrad_source_t *track = cgrad_source_create_polyline (points, N, false);
    cgrad_source_set_values (track, values, N, 0, 1, ramp);
    for (int i = 0; i < N; i++)
        values[i] = 0.8 + 0.3 * sin (i / 200.0);
    if (is_tapered)
        cgrad_source_set_widths (track, values, N);
    return track;
}

static void
add_figure (cairo_t *cr, figure_t figure)
{
    static const cgrad_point_t corners[][4] = {
        [LINE] = { { 60, 100 }, { 180, 100 } },
        [ZIGZAG] = { { 40, 180 }, { 90, 60 }, { 130, 180 }, { 200, 180 } },
        [SPIKE] = { { 90, 30 }, { 120, 200 }, { 150, 30 } },
        [CROSS] = { { 40, 40 }, { 200, 190 }, { 200, 50 }, { 40, 190 } },
    };
    for (int i = 0; figure <= CROSS && i < 4 && corners[figure][i].x > 0; i++)
        cairo_line_to (cr, corners[figure][i].x, corners[figure][i].y);
    if (figure == LOOP) {
        cairo_move_to (cr, 30, 200);
        cairo_curve_to (cr, 380, -10, -140, -10, 210, 200);
    } else if (figure == GAUGE) {
        cairo_arc (cr, 120, 120, 90, 135 * DEGREES, 405 * DEGREES);
    }
}

static void
draw_case (cairo_t *cr, int cell, G_GNUC_UNUSED guint32 seed)
{
    g_autoptr (cgrad_ramp_t) along = cgrad_ramp_parse (cases[cell].along);
    if (cases[cell].figure == DOUGHNUT) {
        g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (120, 120, 0, 2 * G_PI, along);
        cairo_arc (cr, 120, 120, 100, 0, 2 * G_PI);
        cairo_new_sub_path (cr);
        cairo_arc_negative (cr, 120, 120, 60, 2 * G_PI, 0);
        assert_ok (cgrad_fill (cr, sweep));
        return;
    }
    g_autoptr (cgrad_ramp_t) across =
        cases[cell].across ? cgrad_ramp_parse (cases[cell].across) : NULL;
    g_autoptr (cgrad_source_t) source = cases[cell].figure == TRACK
                                            ? create_track (along, cases[cell].is_tapered)
                                            : cgrad_source_create_stroke (along, across);
    if (cases[cell].is_tapered && cases[cell].figure != TRACK)
        cgrad_source_set_widths (source, (const double[]){ 0.4, 1.2, 0.7 }, 3);
    if (cases[cell].is_outlined)
        cgrad_source_set_outline (source, 2, &(cgrad_color_t){ 0, 0, 0, 1 });
    cgrad_source_set_blend_crossings (source, cases[cell].blends);
    bool is_round = cases[cell].join == CAIRO_LINE_JOIN_ROUND;
    cairo_set_line_width (cr, cases[cell].width);
    cairo_set_line_join (cr, cases[cell].join);
    cairo_set_line_cap (cr, is_round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
    add_figure (cr, cases[cell].figure);
    assert_ok (cgrad_stroke (cr, source));
}

static void
test_cases (void)
{
    check_sheet (draw_case, 0, true);
}

/* Random strokes ------------------------------------------------------------------------------ */

/* Two to four even stops. Viewers place colours only to half a pixel, so close stops would measure
 * that and nothing else. */
static cgrad_ramp_t *
random_plain_ramp (GRand *rand)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    bool is_opaque = g_rand_boolean (rand);
    for (int i = 0, n = g_rand_int_range (rand, 2, 5); i < n; i++) {
        double red = g_rand_double (rand), green = g_rand_double (rand),
               blue = g_rand_double (rand);
        double alpha = is_opaque ? 1 : g_rand_double_range (rand, -0.2, 1.2);
        cgrad_ramp_add_color_stop_rgba (ramp, i / (n - 1.0), red, green, blue, CLAMP (alpha, 0, 1));
    }
    return ramp;
}

static void
draw_random (cairo_t *cr, int cell, guint32 seed)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed + cell);
    g_autoptr (cgrad_ramp_t) along = random_plain_ramp (rand);
    bool has_across = g_rand_int_range (rand, 0, 4) == 0;
    g_autoptr (cgrad_ramp_t) across =
        has_across ? cgrad_ramp_parse (g_rand_boolean (rand) ? GLOW : "white, gray") : NULL;
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (along, across);
    cgrad_source_set_blend_crossings (source, g_rand_int_range (rand, 0, 4) == 0);
    if (g_rand_int_range (rand, 0, 4) == 0)
        cgrad_source_set_widths (source, (const double[]){ 0.6, 1.2, 0.8 }, 3);
    add_random_path (cr, rand, CELL);
    set_random_pen (cr, rand);
    cairo_set_line_width (cr, g_rand_double_range (rand, has_across ? 30 : 8, 50));
    assert_ok (cgrad_stroke (cr, source));
}

static void
check_random_sheet (GRand *rand)
{
    check_sheet (draw_random, g_rand_int (rand), false);
}

static void
test_random (void)
{
    for_each_case (1, check_random_sheet);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_set_nonfatal_assertions ();
    g_test_add_func ("/sheets/cases", test_cases);
    g_test_add_func ("/sheets/random", test_random);
    return g_test_run ();
}
