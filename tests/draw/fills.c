/* cgrad_fill's own coverage, against a supersampled truth and beside cairo's. */
#include "base/pool.h"
#include "support/backends.h"
#include "support/pixels.h"
#include "support/random-path.h"
#include "support/random.h"

#include <math.h>

#define SIZE 112

/* The truth is exact along each of this many lines in a row of pixels. */
#define SUBROWS 256

/* One level for the truth's own sampling, and one for rounding. */
#define MAX_AREA_ERROR 2

typedef struct {
    double x;
    int winding;
} crossing_t;

static int
compare_crossings (const void *a, const void *b)
{
    double difference = ((const crossing_t *) a)->x - ((const crossing_t *) b)->x;
    return (difference > 0) - (difference < 0);
}

static void
cross_line (GArray **subrows, cgrad_point_t from, cgrad_point_t to)
{
    int first = (int) CLAMP (ceil (MIN (from.y, to.y) * SUBROWS - 0.5), 0, SIZE * SUBROWS);
    int end = (int) CLAMP (ceil (MAX (from.y, to.y) * SUBROWS - 0.5), 0, SIZE * SUBROWS);
    for (int i = first; i < end; i++) {
        double share = ((i + 0.5) / SUBROWS - from.y) / (to.y - from.y);
        crossing_t crossing = { from.x + share * (to.x - from.x), to.y > from.y ? 1 : -1 };
        g_array_append_val (subrows[i], crossing);
    }
}

/* The share of each pixel, in levels, that the context's path covers once cairo has flattened it.
 */
static double *
find_truth (cairo_t *cr)
{
    g_autofree GArray **subrows = g_new (GArray *, SIZE * SUBROWS);
    for (int i = 0; i < SIZE * SUBROWS; i++)
        subrows[i] = g_array_new (FALSE, FALSE, sizeof (crossing_t));

    cairo_save (cr);
    cairo_identity_matrix (cr);
    cairo_path_t *path = cairo_copy_path_flat (cr);
    cairo_restore (cr);
    cgrad_point_t start = { 0 }, current = start;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *data = &path->data[i];
        cgrad_point_t next = data->header.type == CAIRO_PATH_CLOSE_PATH
                                 ? start
                                 : (cgrad_point_t){ data[1].point.x, data[1].point.y };
        bool moves = data->header.type == CAIRO_PATH_MOVE_TO;
        cross_line (subrows, current, moves ? start : next);
        start = moves ? next : start;
        current = next;
    }
    cross_line (subrows, current, start);
    cairo_path_destroy (path);

    double *truth = g_new0 (double, SIZE *SIZE);
    for (int i = 0; i < SIZE * SUBROWS; i++) {
        g_autoptr (GArray) subrow = subrows[i];
        g_array_sort (subrow, compare_crossings);
        const crossing_t *crossings = (const crossing_t *) subrow->data;
        for (int j = 0, winding = 0; j + 1 < (int) subrow->len; j++) {
            winding += crossings[j].winding;
            if (cairo_get_fill_rule (cr) == CAIRO_FILL_RULE_EVEN_ODD ? winding % 2 == 0 : !winding)
                continue;
            double left = CLAMP (crossings[j].x, 0, SIZE);
            double right = CLAMP (crossings[j + 1].x, 0, SIZE);
            for (int x = (int) left; x < right; x++)
                truth[i / SUBROWS * SIZE + x] +=
                    (MIN (right, x + 1) - MAX (left, x)) * 255 / SUBROWS;
        }
    }
    return truth;
}

/* A sweep, so that the mask's grid lies anywhere. */
static cgrad_source_t *
create_white (double x, double y)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("white, white");
    return cgrad_source_create_sweep (x, y, 0, 2 * G_PI, ramp);
}

static void
clear (cairo_t *cr)
{
    cairo_save (cr);
    cairo_reset_clip (cr);
    cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
    cairo_paint (cr);
    cairo_restore (cr);
}

static double
worst_error (cairo_t *cr, const double *truth)
{
    double worst = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        worst = MAX (worst, fabs (level_at (cairo_get_target (cr), i % SIZE, i / SIZE, CG_ALPHA) -
                                  truth[i]));
    return worst;
}

/* Under both rules. Takes the path off the context. */
static void
assert_covers_true_area (cairo_t *cr, const cgrad_source_t *white)
{
    for (int rule = CAIRO_FILL_RULE_WINDING; rule <= CAIRO_FILL_RULE_EVEN_ODD; rule++) {
        cairo_set_fill_rule (cr, rule);
        g_autofree double *truth = find_truth (cr);
        clear (cr);
        assert_ok (cgrad_fill_preserve (cr, white));
        g_assert_cmpfloat (worst_error (cr, truth), <=, MAX_AREA_ERROR);
    }
    cairo_new_path (cr);
}

static void
add_polygon (cairo_t *cr, int n, const cgrad_point_t *corners)
{
    cairo_new_sub_path (cr);
    for (int i = 0; i < n; i++)
        cairo_line_to (cr, corners[i].x, corners[i].y);
}

static void
test_overlaps (void)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    g_autoptr (cgrad_source_t) white = create_white (50, 50);

    cairo_arc (cr, 56, 56, 40.3, 0, 4 * G_PI);
    assert_covers_true_area (cr, white);

    /* Parts of opposite winding that abut along a slope and an upright. */
    add_polygon (cr, 4, (cgrad_point_t[]){ { 9, 9 }, { 40.5, 9 }, { 40.5, 50 }, { 9, 91 } });
    add_polygon (cr, 4, (cgrad_point_t[]){ { 99, 9 }, { 40.5, 9 }, { 40.5, 50 }, { 9, 91 } });
    assert_covers_true_area (cr, white);

    for (int i = 0; i < 2; i++) {
        cairo_rectangle (cr, 20.1, 5, 0.3, 100);
        cairo_rectangle (cr, 5, 30.6, 100, 0.3);
        add_polygon (cr, 3, (cgrad_point_t[]){ { 3, 4 }, { 108, 77 }, { 108, 77.3 } });
    }
    assert_covers_true_area (cr, white);

    /* Far corners, where float alone would misplace the edge. */
    add_polygon (cr, 3, (cgrad_point_t[]){ { -4e6, -3e6 }, { 4e6, 3e6 + 70 }, { -4e6, 4e6 } });
    add_polygon (cr, 3, (cgrad_point_t[]){ { 80, -4e6 }, { 91, 4e6 }, { 4e6, 0 } });
    assert_covers_true_area (cr, white);
}

static void
test_text (void)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    g_autoptr (cgrad_source_t) white = create_white (7, 3);
    cairo_rotate (cr, 0.1);
    cairo_select_font_face (cr, "DejaVu Sans", CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    for (int size = 6; size < 100; size *= 2) {
        cairo_set_font_size (cr, size);
        cairo_move_to (cr, 3, size);
        cairo_text_path (cr, "Wg&8@ fill");
    }
    assert_covers_true_area (cr, white);
}

static void
add_random_shape (cairo_t *cr, GRand *rand)
{
    cairo_matrix_t matrix = random_matrix (rand, 3);
    cairo_translate (cr, SIZE / 2.0, SIZE / 2.0);
    cairo_transform (cr, &matrix);
    cairo_translate (cr, -SIZE / 2.0, -SIZE / 2.0);
    add_random_path (cr, rand, SIZE);

    /* Corners on a coarse lattice give edges that coincide, and many that meet in one point. */
    if (g_rand_boolean (rand)) {
        cairo_new_sub_path (cr);
        for (int n = g_rand_int_range (rand, 3, 24); n > 0; n--)
            cairo_line_to (cr, 22.25 * g_rand_int_range (rand, 0, 6),
                           22.25 * g_rand_int_range (rand, 0, 6));
    }
}

static void
check_random_path (GRand *rand)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    g_autoptr (cgrad_source_t) white =
        create_white (g_rand_double_range (rand, 0, SIZE), g_rand_double_range (rand, 0, SIZE));
    add_random_shape (cr, rand);
    assert_covers_true_area (cr, white);
}

static void
test_random_paths (void)
{
    for_each_case (12, check_random_path);
}

/* The two routes through cairo: no antialiasing, and a path with too many crossings to follow. */
static void
test_left_to_cairo (void)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autoptr (cgrad_source_t) white = create_white (50, 50);
    for (int is_tangled = 0; is_tangled < 2; is_tangled++) {
        g_autoptr (cairo_t) ours = create_context (SIZE, SIZE);
        g_autoptr (cairo_t) theirs = create_context (SIZE, SIZE);
        for (int i = 0; i < (is_tangled ? 3000 : 9); i++) {
            double x = g_rand_double_range (rand, 0, SIZE), y = g_rand_double_range (rand, 0, SIZE);
            cairo_line_to (ours, x, y);
            cairo_line_to (theirs, x, y);
        }
        cairo_set_antialias (ours, is_tangled ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
        cairo_set_antialias (theirs, cairo_get_antialias (ours));
        assert_ok (cgrad_fill (ours, white));
        cairo_set_source_rgb (theirs, 1, 1, 1);
        cairo_fill (theirs);
        g_assert_cmpint (image_difference (cairo_get_target (ours), cairo_get_target (theirs)), <=,
                         1);
    }
}

/* How far the coverage of a disc and of the hole that it fits is from adding up to a whole. */
static double
mean_seam (const cgrad_source_t *white, double radius)
{
    g_autoptr (cairo_t) disc = create_context (SIZE, SIZE);
    g_autoptr (cairo_t) hole = create_context (SIZE, SIZE);
    cairo_set_fill_rule (hole, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle (hole, 0, 0, SIZE, SIZE);
    cairo_new_sub_path (hole);
    cairo_arc (hole, 56.3, 55.8, radius, 0, 2 * G_PI);
    cairo_fill (hole);
    cairo_arc (disc, 56.3, 55.8, radius, 0, 2 * G_PI);
    assert_ok (cgrad_fill (disc, white));

    double gap = 0;
    for (int i = 0; i < SIZE * SIZE; i++)
        gap += 255 - level_at (cairo_get_target (disc), i % SIZE, i / SIZE, CG_ALPHA) -
               level_at (cairo_get_target (hole), i % SIZE, i / SIZE, CG_ALPHA);
    return gap / (2 * G_PI * radius);
}

static void
test_seam (void)
{
    /* Other vertices within the same tolerance would leave about 10 levels all round. */
    g_autoptr (cgrad_source_t) white = create_white (50, 50);
    for (int radius = 5; radius < 55; radius += 7)
        g_assert_cmpfloat (fabs (mean_seam (white, radius)), <=, 1.5);
}

static void
paint_backdrop (cairo_t *cr)
{
    cairo_set_source_rgba (cr, 0.9, 0.5, 0.1, 0.7);
    cairo_paint (cr);
}

/* A fill is the painted source, mixed in by the shape's coverage as the operator's formula says. */
static void
check_compositing (GRand *rand)
{
    const int width = 900, height = 620;
    g_autoptr (cgrad_ramp_t) ramp = random_ramp (rand);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_sweep (
        g_rand_double_range (rand, 0, SIZE), g_rand_double_range (rand, 0, SIZE), 0, 5, ramp);
    g_autoptr (cgrad_source_t) white = create_white (0, 0);
    cgrad_source_set_dither (source, g_rand_boolean (rand));
    bool is_over = g_rand_boolean (rand);

    cairo_t *contexts[4];
    for (int i = 0; i < 4; i++) {
        contexts[i] = create_context (width, height);
        cairo_scale (contexts[i], 8, 6);
    }
    g_autoptr (cairo_t) filled = contexts[0], colors = contexts[1];
    g_autoptr (cairo_t) coverage = contexts[2], backdrop = contexts[3];
    paint_backdrop (backdrop);
    assert_ok (cgrad_paint (colors, source));

    cairo_arc (coverage, 56, 50, 58, 0, 2 * G_PI);
    add_random_path (coverage, rand, SIZE);
    cairo_path_t *path = cairo_copy_path (coverage);
    assert_ok (cgrad_fill (coverage, white));

    /* Two boxes of whole pixels, and a group whose corner is not the target's. */
    const cg_rect_t boxes[] = { { 3, 5, 437, 620 }, { 442, 37, 899, 601 } };
    cairo_save (filled);
    cairo_identity_matrix (filled);
    for (int i = 0; i < 2; i++)
        cairo_rectangle (filled, boxes[i].x0, boxes[i].y0, cg_rect_width (boxes[i]),
                         cg_rect_height (boxes[i]));
    cairo_restore (filled);
    cairo_clip (filled);
    cairo_push_group (filled);
    paint_backdrop (filled);
    cairo_set_operator (filled, is_over ? CAIRO_OPERATOR_OVER : CAIRO_OPERATOR_SOURCE);
    cairo_append_path (filled, path);
    cairo_path_destroy (path);
    assert_ok (cgrad_fill (filled, source));

    cairo_surface_t *group = cairo_get_group_target (filled);
    double worst = 0;
    for (int y = boxes[0].y0; y < height; y += 3)
        for (int x = boxes[0].x0; x < boxes[1].x1; x++) {
            cg_rect_t pixel = { x, y, x + 1, y + 1 };
            bool is_inside = cg_rect_area (cg_rect_intersect (pixel, boxes[x >= boxes[1].x0]));
            double share = level_at (cairo_get_target (coverage), x, y, CG_ALPHA) / 255.0;
            double hidden =
                is_over ? level_at (cairo_get_target (colors), x, y, CG_ALPHA) / 255.0 : 1;
            for (int c = 0; c < CG_CHANNELS; c++) {
                double right =
                    share * level_at (cairo_get_target (colors), x, y, c) +
                    (1 - share * hidden) * level_at (cairo_get_target (backdrop), x, y, c);
                int level = level_at (group, x - boxes[0].x0, y - boxes[0].y0, c);
                worst = MAX (worst, fabs (level - (is_inside ? right : 0)));
            }
        }

    /* Half a level for each of three roundings, and one for the coverage's. */
    g_assert_cmpfloat (worst, <=, 2.5);
}

static void
test_compositing (void)
{
    cg_pool_set_threads (3);
    for_each_case (4, check_compositing);
    cg_pool_set_threads (0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_test_on_each_backend ("/fills/overlaps", test_overlaps);
    add_test_on_each_backend ("/fills/text", test_text);
    add_test_on_each_backend ("/fills/random-paths", test_random_paths);
    add_test_on_each_backend ("/fills/compositing", test_compositing);
    g_test_add_func ("/fills/left-to-cairo", test_left_to_cairo);
    g_test_add_func ("/fills/seam", test_seam);
    return g_test_run ();
}
