#include "support/moves.h"

#include <math.h>

#define MIDDLE (MOVES_SIZE / 2.0)
#define RADIUS 72
#define BLOCK 5
#define MAX_BLOCK_MEAN 20
#define EDGE_STEP 64

#define COS 0.7648421872844885
#define SIN 0.644217687237691

/* clang-format off */
#define IDENTITY { 1, 0, 0, 1, 0, 0 }
#define SCALED(x, y) { x, 0, 0, y, MIDDLE, MIDDLE }
#define TURNED { COS, SIN, -SIN, COS, MIDDLE, MIDDLE }
/* clang-format on */

/* 1.3 and 0.37 are far from multiples of 1/256, to which cairo rounds a recording's scale. */
const move_t moves[] = {
    { "moved", IDENTITY, SCALED (1, 1), false },
    { "turned", SCALED (1, 1), TURNED, false },
    { "turned back", TURNED, SCALED (1, 1), false },
    { "enlarged", IDENTITY, SCALED (1.3, 1.3), false },
    { "shrunk", SCALED (1, 1), SCALED (0.37, 0.37), false },
    { "mirrored", SCALED (2, -2), SCALED (1, 1), false },
    { "given a turn", SCALED (1, 1), TURNED, true },
    { "given a move", IDENTITY, SCALED (1, 1), true },
};
const size_t n_moves = G_N_ELEMENTS (moves);

static cgrad_source_t *
with_colors (cgrad_source_t *source)
{
    static const cgrad_color_t colors[] = { { 1, 0, 0, 1 }, { 0, 1, 0, 1 }, { 0, 0, 1, 0.5 } };
    cgrad_source_set_colors (source, colors, 3);
    return source;
}

cgrad_source_t *
moved_source_create (moved_source_t which)
{
    static const cgrad_point_t points[] = { { -130, -20 }, { 30, -30 }, { 10, 40 } };
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse (
        which == MOVED_TRANSLUCENT_SWEEP ? "#f008, #00fc, #f008" : "red, lime, blue, red");
    cgrad_source_t *source;
    switch (which) {
    case MOVED_LINEAR:
        return cgrad_source_create_linear (-90, -40, 90, 60, ramp);
    case MOVED_RADIAL:
        return cgrad_source_create_radial (10, 5, 0, 0, 0, 150, ramp);
    case MOVED_TRIANGLE:
        return with_colors (cgrad_source_create_triangles (points, 3, NULL, 0));
    case MOVED_MARKERS:
        return with_colors (cgrad_source_create_markers (points, 3, CGRAD_MARKER_CIRCLE, 30));
    case MOVED_SHADER:
        source = cgrad_source_create_shader (
            "void main () { gl_FragColor = vec4 (gl_FragCoord.xy / u_resolution, 0, 1); }", 400,
            400);
        cgrad_source_set_matrix (source, &(cairo_matrix_t){ 1, 0, 0, 1, 200, 200 });
        return source;
    default:
        return cgrad_source_create_sweep (0, 0, 0, 2 * G_PI, ramp);
    }
}

static void
fill_disc (cairo_t *cr)
{
    cairo_identity_matrix (cr);
    cairo_arc (cr, MIDDLE, MIDDLE, RADIUS, 0, 2 * G_PI);
    cairo_fill (cr);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
}

void
move_draw (const move_t *move, const cgrad_source_t *source, cairo_t *maker, cairo_t *cr)
{
    if (maker)
        cairo_set_matrix (maker, &move->made);
    g_autoptr (cairo_pattern_t) pattern = cgrad_pattern_create (maker, source);
    g_assert_cmpstr (cgrad_get_last_message (maker), ==, "");

    cairo_matrix_t inverse = move->used;
    cairo_matrix_invert (&inverse);
    cairo_identity_matrix (cr);
    if (move->sets_own_matrix)
        cairo_pattern_set_matrix (pattern, &inverse);
    else
        cairo_set_matrix (cr, &move->used);
    cairo_set_source (cr, pattern);
    fill_disc (cr);
}

cairo_surface_t *
move_expect (const move_t *move, const cgrad_source_t *source)
{
    g_autoptr (cairo_surface_t) image =
        cgrad_source_render (source, NULL, &move->used, MOVES_SIZE, MOVES_SIZE);
    g_autoptr (cairo_t) cr = create_context (MOVES_SIZE, MOVES_SIZE);
    cairo_set_source_surface (cr, image, 0, 0);
    fill_disc (cr);
    return cairo_surface_reference (cairo_get_target (cr));
}

static cairo_surface_t *
over_white (cairo_surface_t *picture)
{
    g_autoptr (cairo_t) cr = create_context (MOVES_SIZE, MOVES_SIZE);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);
    cairo_set_source_surface (cr, picture, 0, 0);
    cairo_paint (cr);
    return cairo_surface_reference (cairo_get_target (cr));
}

/* Viewers, and cairo's meshes, each treat the pixels on a hard edge in their own way. */
static bool
is_near_edge (cairo_surface_t *image, int x, int y)
{
    const uint8_t *data = cairo_image_surface_get_data (image);
    int stride = cairo_image_surface_get_stride (image);
    for (int v = MAX (y - 1, 0); v <= MIN (y + 1, MOVES_SIZE - 1); v++)
        for (int u = MAX (x - 1, 0); u <= MIN (x + 1, MOVES_SIZE - 1); u++)
            for (int i = 0; i < 4; i++)
                if (abs (data[v * stride + 4 * u + i] - data[y * stride + 4 * x + i]) > EDGE_STEP)
                    return true;
    return false;
}

void
assert_looks_like (cairo_surface_t *picture, cairo_surface_t *expected, double mean,
                   const char *label)
{
    g_autoptr (cairo_surface_t) a = over_white (picture);
    g_autoptr (cairo_surface_t) b = over_white (expected);
    double sums[MOVES_SIZE / BLOCK][MOVES_SIZE / BLOCK] = { { 0 } }, total = 0, worst = 0;
    for (int y = 0; y < MOVES_SIZE; y++)
        for (int x = 0; x < MOVES_SIZE; x++) {
            if (is_near_edge (b, x, y))
                continue;
            for (int channel = CG_RED; channel <= CG_BLUE; channel++) {
                double error =
                    abs (level_at (a, x, y, channel) - level_at (b, x, y, channel)) / 3.0;
                total += error / (MOVES_SIZE * MOVES_SIZE);
                worst = fmax (worst, sums[y / BLOCK][x / BLOCK] += error / (BLOCK * BLOCK));
            }
        }
    if (total > mean || worst > MAX_BLOCK_MEAN) {
        g_test_message ("FAULT %s: mean %.2f, worst block %.1f", label, total, worst);
        g_test_fail ();
    }
}
