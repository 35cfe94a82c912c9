/* Our own coverage, against shapes that are built and supersampled without any of our code. */
#include "base/vector.h"
#include "sources/stroke/check.h"
#include "support/random.h"

#define SIZE 64
#define ZOOM 16

/* cairo's own stroker has faults at short segments, so the truth is a fill of simple pieces. Round
 * parts have this many sides to a turn. */
#define SIDES 96

#define MAX_POINTS 400

typedef struct {
    cgrad_point_t points[MAX_POINTS];
    double radii[MAX_POINTS];
    int n;
    bool is_closed;
    cairo_line_cap_t cap;
    cairo_line_join_t join;
    cairo_matrix_t matrix;
} line_t;

static cg_vector_t
polar (cg_vector_t center, double radius, double angle)
{
    return (cg_vector_t){ center.x + radius * cos (angle), center.y + radius * sin (angle) };
}

static void
add_polygon (cairo_t *cr, const cgrad_point_t *points, size_t n)
{
    double area = 0;
    for (size_t i = 0; i < n; i++)
        area += cg_vector_cross (points[i], points[(i + 1) % n]);

    /* All wind the same way, so that one fill gives their union. */
    cairo_new_sub_path (cr);
    for (size_t i = 0; i < n; i++)
        cairo_line_to (cr, points[area < 0 ? n - 1 - i : i].x, points[area < 0 ? n - 1 - i : i].y);
}

static void
add_sector (cairo_t *cr, cg_vector_t center, double radius, double from, double turn)
{
    cgrad_point_t points[SIDES + 2] = { center };
    for (int i = 0; i <= SIDES; i++)
        points[i + 1] = polar (center, radius, from + turn * i / SIDES);
    add_polygon (cr, points, G_N_ELEMENTS (points));
}

static double
angle_between (cg_vector_t from, cg_vector_t to)
{
    return atan2 (to.y - from.y, to.x - from.x);
}

static void
add_join (cairo_t *cr, const line_t *line, cg_vector_t at, double radius, double in, double out)
{
    double turn = remainder (out - in, 2 * G_PI), from = in - copysign (G_PI_2, turn);
    bool has_miter = line->join == CAIRO_LINE_JOIN_MITER && 10 * cos (turn / 2) >= 1;
    if (line->join == CAIRO_LINE_JOIN_ROUND)
        add_sector (cr, at, radius, from, turn);
    else
        add_polygon (cr,
                     POINTS (at, polar (at, radius, from),
                             polar (at, radius * (has_miter ? 1 / cos (turn / 2) : cos (turn / 2)),
                                    from + turn / 2),
                             polar (at, radius, from + turn)));
}

static void
add_body (cairo_t *cr, cg_vector_t a, cg_vector_t b, double from, double to, double angle,
          double side)
{
    add_polygon (cr, POINTS (polar (a, from, angle + side), polar (b, to, angle + side),
                             polar (b, to, angle - side), polar (a, from, angle - side)));
}

static void
add_cap (cairo_t *cr, const line_t *line, cg_vector_t at, double radius, double angle)
{
    if (line->cap == CAIRO_LINE_CAP_ROUND)
        add_sector (cr, at, radius, angle - G_PI_2, G_PI);
    else if (line->cap == CAIRO_LINE_CAP_SQUARE)
        add_body (cr, at, polar (at, radius, angle), radius, radius, angle, G_PI_2);
}

/* With a round pen, the hull of each two discs. */
static void
add_sweep (cairo_t *cr, const line_t *line)
{
    for (int i = 0; i < line->n; i++) {
        int next = (i + 1) % line->n;
        cg_vector_t a = line->points[i], b = line->points[next];
        double slope = (line->radii[i] - line->radii[next]) / hypot (b.x - a.x, b.y - a.y);
        add_sector (cr, a, line->radii[i], 0, 2 * G_PI);
        if ((next > 0 || line->is_closed) && fabs (slope) < 1)
            add_body (cr, a, b, line->radii[i], line->radii[next], angle_between (a, b),
                      acos (slope));
    }
}

static void
add_line (cairo_t *cr, const line_t *line)
{
    const cgrad_point_t *p = line->points;
    const int n = line->n;
    if (line->cap == CAIRO_LINE_CAP_ROUND && line->join == CAIRO_LINE_JOIN_ROUND) {
        add_sweep (cr, line);
        return;
    }
    for (int i = 0; i < n - !line->is_closed; i++) {
        int next = (i + 1) % n;
        double angle = angle_between (p[i], p[next]);
        add_body (cr, p[i], p[next], line->radii[i], line->radii[next], angle, G_PI_2);
        if (line->is_closed || i + 2 < n)
            add_join (cr, line, p[next], line->radii[next], angle,
                      angle_between (p[next], p[(i + 2) % n]));
    }
    if (!line->is_closed) {
        add_cap (cr, line, p[0], line->radii[0], angle_between (p[1], p[0]));
        add_cap (cr, line, p[n - 1], line->radii[n - 1], angle_between (p[n - 2], p[n - 1]));
    }
}

static cairo_t *
create_truth (const cairo_matrix_t *matrix)
{
    cairo_t *cr = create_context_in (CAIRO_FORMAT_A8, SIZE * ZOOM, SIZE * ZOOM);
    cairo_scale (cr, ZOOM, ZOOM);
    cairo_transform (cr, matrix);
    return cr;
}

static void
assert_covers_as (cairo_surface_t *image, cairo_t *truth, double alpha)
{
    cairo_surface_flush (cairo_get_target (truth));
    const uint8_t *samples = cairo_image_surface_get_data (cairo_get_target (truth));
    tally_t tally = { 0 };
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++) {
            double level = 0, ours = level_at (image, x, y, CG_ALPHA) / alpha;
            for (int row = y * ZOOM; row < (y + 1) * ZOOM; row++)
                for (int i = 0; i < ZOOM; i++)
                    level += samples[(row * SIZE + x) * ZOOM + i];
            level /= ZOOM * ZOOM;
            tally_pixel (&tally, x, y, fabs (ours - level),
                         fabs (ours - level) > 1 || (level > 0 && level < 255));
            tally.ink += ours;
            tally.true_ink += level;
        }
    assert_accurate (&tally);
}

static void
check_line (const line_t *line, cgrad_source_t *source, double width)
{
    g_autoptr (cairo_t) truth = create_truth (&line->matrix);
    add_line (truth, line);
    cairo_fill (truth);

    g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, width);
    cairo_set_matrix (cr, &line->matrix);
    cairo_set_line_cap (cr, line->cap);
    cairo_set_line_join (cr, line->join);
    add_lines (cr, line->points, line->n);
    if (line->is_closed)
        cairo_close_path (cr);
    assert_covers_as (draw (cr, source), truth, 1);
}

/* A scribble, a zigzag or a wandering track, on cairo's grid so that it is not rounded. */
static void
make_random_line (line_t *line, GRand *rand, double width)
{
    int kind = g_rand_int_range (rand, 0, 3);
    double step = random_magnitude (rand, 0.3, 30), heading = g_rand_double_range (rand, 0, 7);
    double wander = kind == 0 ? G_PI : random_magnitude (rand, 0.02, 1);
    *line = (line_t){
        .n = (int) random_magnitude (rand, 6, MAX_POINTS / MAX (1, step / 4)),
        .is_closed = g_rand_int_range (rand, 0, 4) == 0,
        .cap = g_rand_int_range (rand, 0, 3),
        .join = g_rand_int_range (rand, 0, 3),
        .matrix = random_matrix (rand, 3),
    };
    line->matrix.x0 = line->matrix.y0 = SIZE / 2.0;
    cairo_matrix_t inverse = line->matrix;
    cairo_matrix_invert (&inverse);
    cg_vector_t at = { 0, 0 };
    for (int i = 0; i < line->n; i++) {
        heading += g_rand_double_range (rand, -wander, wander) + (kind == 1 ? G_PI : 0);
        at = polar (at, step * g_rand_double_range (rand, 0.5, 1), heading);
        cg_vector_t pixel = cg_point_transform (&line->matrix, at);
        line->points[i] = cg_point_transform (
            &inverse, (cg_vector_t){ round (pixel.x * 256) / 256, round (pixel.y * 256) / 256 });
        line->radii[i] = width / 2;
    }
}

static cgrad_source_t *
create_polyline (const line_t *line)
{
    cgrad_source_t *source = cgrad_source_create_polyline (line->points, line->n, line->is_closed);
    cgrad_source_set_colors (source, COLORS ({ 1, 0, 0, 1 }));
    return source;
}

/* As a stroke source, a polyline, or another source that is the pen's colour. */
static void
check_random_line (GRand *rand)
{
    line_t line;
    double width = random_magnitude (rand, 0.3, 24);
    make_random_line (&line, rand, width);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    int kind = g_rand_int_range (rand, 0, 3);
    g_autoptr (cgrad_source_t) source = kind == 0   ? cgrad_source_create_stroke (ramp, NULL)
                                        : kind == 1 ? create_polyline (&line)
                                                    : cgrad_source_create_sweep (3, 4, 0, 7, ramp);
    check_line (&line, source, width);
}

static void
test_random_lines (void)
{
    for_each_case (40, check_random_line);
}

/* From gentle pressure to widths that change faster than the line advances, and fall to 0. */
static void
check_widths (GRand *rand)
{
    line_t line;
    double width = random_magnitude (rand, 2, 24), change = random_magnitude (rand, 0.02, 2);
    make_random_line (&line, rand, width);
    if (line.join == CAIRO_LINE_JOIN_ROUND)
        line.cap = CAIRO_LINE_CAP_ROUND;

    double factors[MAX_POINTS], factor = 1;
    for (int i = 0; i < line.n; i++) {
        factor += g_rand_double_range (rand, -change, change);
        factors[i] = factor = CLAMP (factor, 0, 2);
        line.radii[i] *= factor;
    }
    g_autoptr (cgrad_source_t) source = create_polyline (&line);
    cgrad_source_set_widths (source, factors, line.n);

    /* With an outline of its own colour, a round pen sweeps larger discs. */
    if (line.join == CAIRO_LINE_JOIN_ROUND && g_rand_boolean (rand)) {
        double outline = random_magnitude (rand, 0.5, 4);
        cgrad_source_set_outline (source, outline, &(cgrad_color_t){ 1, 0, 0, 1 });
        for (int i = 0; i < line.n; i++)
            line.radii[i] += outline;
    }
    check_line (&line, source, width);
}

static void
test_widths (void)
{
    for_each_case (40, check_widths);
}

static void
check_radii (const line_t *line)
{
    g_autoptr (cgrad_source_t) source = create_polyline (line);
    cgrad_source_set_widths (source, line->radii, line->n);
    check_line (line, source, 2);
}

/* The slopes on the two sides of each join are opposite. */
static void
test_sawtooth (void)
{
    line_t line = { .n = 40, .matrix = { 1, 0, 0, 1, 6.3, 20 } };
    for (int i = 0; i < line.n; i++) {
        line.points[i] = (cgrad_point_t){ i, i / 2.0 };
        line.radii[i] = i % 2 ? 8 : 2;
    }
    check_radii (&line);
}

/* Both legs of the closing join widen past its bisector. */
static void
test_closing_at_point (void)
{
    check_radii (&(line_t){ .points = { { 6, 32 }, { 30, 29 }, { 58, 32 }, { 40, 35 } },
                            .radii = { 0, 3, 3, 14 },
                            .n = 4,
                            .is_closed = true,
                            .join = CAIRO_LINE_JOIN_BEVEL,
                            .matrix = { .xx = 1, .yy = 1 } });
}

/* The truth is the discs along the arc itself, however it is flattened. */
static void
check_tapered_arc (double width, double radius, double turn, double first, double last)
{
    const double factors[] = { first, 1, last };
    line_t line = { .n = 201, .matrix = { 1, 0, 0, 1, SIZE / 2.0, SIZE / 2.0 } };
    for (int i = 0; i < line.n; i++) {
        line.points[i] = polar ((cg_vector_t){ 0, 0 }, radius, turn * i / 200);
        line.radii[i] = width / 2 * (1 + (factors[i < 100 ? 0 : 2] - 1) * abs (i - 100) / 100);
    }
    g_autoptr (cairo_t) truth = create_truth (&line.matrix);
    add_sweep (truth, &line);
    cairo_fill (truth);

    g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, width);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_arc (cr, SIZE / 2.0, SIZE / 2.0, radius, 0, turn);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, blue");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (ramp, NULL);
    cgrad_source_set_widths (source, factors, G_N_ELEMENTS (factors));
    assert_covers_as (draw (cr, source), truth, 1);
}

static void
check_random_tapered_arc (GRand *rand)
{
    const double first = g_rand_double (rand), last = g_rand_double (rand);
    const double width = random_magnitude (rand, 3, 20), radius = g_rand_double_range (rand, 6, 21);
    check_tapered_arc (width, radius, g_rand_double_range (rand, 1, 6), first, last);
}

static void
test_tapered_arcs (void)
{
    for_each_case (30, check_random_tapered_arc);

    /* The edges lean by several chords, and the inner one curves tightly. */
    check_tapered_arc (18.1, 15.1, 2.45, 0.42, 0.65);
    check_tapered_arc (18.8, 14.4, 3.17, 0.9, 0.31);
}

/* Hundreds of hairlines that all cross, where neither a maximum nor a sum of areas will do. */
static void
test_scribbles (void)
{
    static const double widths[] = { 0.3, 0.5, 1 };
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    for (size_t k = 0; k < G_N_ELEMENTS (widths); k++) {
        line_t line = { .n = (int) (100 / widths[k]), .matrix = { .xx = 1, .yy = 1 } };
        for (int i = 0; i < line.n; i++) {
            line.points[i] =
                (cg_vector_t){ k ? g_rand_double_range (rand, 0, SIZE) : (double) i * SIZE / line.n,
                               g_rand_double_range (rand, 0, SIZE) };
            line.radii[i] = widths[k] / 2;
        }
        g_autoptr (cgrad_source_t) source = create_polyline (&line);
        check_line (&line, source, widths[k]);
    }
}

/* On smooth curves and long dashes, cairo's stroker is right once it is fine enough. */
static void
check_curves (GRand *rand)
{
    cairo_matrix_t matrix = random_matrix (rand, 2);
    matrix.x0 = matrix.y0 = SIZE / 2.0;
    g_autoptr (cairo_t) truth = create_truth (&matrix);
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    cairo_set_matrix (cr, &matrix);
    double width = random_magnitude (rand, 0.3, 12), radius = g_rand_double_range (rand, 12, 25);
    double start = g_rand_double_range (rand, 0, 7), turn = g_rand_double_range (rand, 1, 6);
    double dashes[] = { random_magnitude (rand, 1, 20), random_magnitude (rand, 2, 20), 0,
                        3 + width };
    int n_dashes = g_rand_int_range (rand, 0, 5), cap = g_rand_int_range (rand, 0, 3);
    bool is_box = g_rand_int_range (rand, 0, 3) == 0;
    for (int i = 0; i < 2; i++) {
        cairo_t *each = i ? truth : cr;
        cairo_set_line_width (each, width);
        cairo_set_line_cap (each, cap);
        cairo_set_dash (each, dashes, n_dashes == 3 ? 0 : n_dashes, start);
        if (is_box)
            cairo_rectangle (each, -radius, -15, 2 * radius, 24 + turn);
        else
            cairo_arc (each, 0, 0, radius, start, start + turn);
    }
    cairo_set_tolerance (truth, 0.01);
    cairo_stroke (truth);
    assert_covers_as (draw_ramps (cr, "#f008, #00f8", NULL), truth, 0x88 / 255.0);
}

static void
test_curves (void)
{
    for_each_case (40, check_curves);
}

/* Where an edge is alone in a pixel, the area is exact. */
static void
test_lone_edges (void)
{
    static const double widths[] = { 0.1, 0.3, 1, 7 };
    for (size_t k = 0; k < G_N_ELEMENTS (widths); k++)
        for (int degrees = 0; degrees < 180; degrees += 15) {
            g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, widths[k]);
            g_autoptr (cairo_t) filled = create_context (SIZE, SIZE);
            cg_vector_t a = polar ((cg_vector_t){ 32.2, 32.1 }, 60, degrees * DEGREES);
            cg_vector_t b = polar (a, -120, degrees * DEGREES);
            add_lines (cr, POINTS (a, b));
            for (int i = 0; i < 4; i++) {
                cg_vector_t corner = polar (i < 2 ? a : b, widths[k] / 2,
                                            degrees * DEGREES + (i % 3 ? G_PI_2 : -G_PI_2));
                cairo_line_to (filled, corner.x, corner.y);
            }
            g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("red, red");
            g_autoptr (cgrad_source_t) red = cgrad_source_create_linear (0, 0, 1, 0, ramp);
            assert_ok (cgrad_fill (filled, red));
            assert_alpha_near (draw_ramps (cr, "red, blue", NULL), cairo_get_target (filled), 2);
        }
}

/* Every route to the target has the same shape and colours, to within one sample. */
static void
test_routes (void)
{
    g_autoptr (cairo_surface_t) first = NULL;
    for (int route = 0; route < 4; route++) {
        g_autoptr (cairo_t) cr = create_pen (SIZE, SIZE, 5);
        if (route & 1) {
            cairo_arc (cr, 32, 32, 44, 0, 2 * G_PI);
            cairo_clip (cr);
        }
        cairo_set_operator (cr, route & 2 ? CAIRO_OPERATOR_SOURCE : CAIRO_OPERATOR_OVER);
        cairo_move_to (cr, 10, 50);
        cairo_curve_to (cr, 90, 0, -20, 0, 54, 50);
        cairo_line_to (cr, 30, 54);
        cairo_surface_t *image = draw_ramps (cr, "#f008, blue", NULL);
        first = first ? first : cairo_surface_reference (image);
        g_assert_cmpint (image_difference (first, image), <=, 256 / 32);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/stroke/coverage/random-lines", test_random_lines);
    add_test_on_each_backend ("/stroke/coverage/scribbles", test_scribbles);
    add_test_on_each_backend ("/stroke/coverage/widths", test_widths);
    add_test_on_cpu_and_gpu ("/stroke/coverage/sawtooth", test_sawtooth);
    add_test_on_cpu_and_gpu ("/stroke/coverage/closing-at-point", test_closing_at_point);
    add_test_on_cpu_and_gpu ("/stroke/coverage/tapered-arcs", test_tapered_arcs);
    add_test_on_cpu_and_gpu ("/stroke/coverage/curves", test_curves);
    add_test_on_each_backend ("/stroke/coverage/lone-edges", test_lone_edges);
    add_test_on_cpu_and_gpu ("/stroke/coverage/routes", test_routes);
    return g_test_run ();
}
