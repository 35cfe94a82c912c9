/* Crowds that the device places and sorts, and the arrays that it keeps for them. */
#include "gpu/device.h"
#include "gpu/resident.h"
#include "support/pixels.h"

#define WIDTH 331
#define HEIGHT 203
#define N ((size_t) 18000)

static cgrad_point_t points[3 * N];
static cgrad_color_t colors[3 * N];

/* Threes of points that lie close together, and crowd to the left. */
static void
scatter (guint32 seed, cgrad_point_t origin)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    cgrad_point_t middle = origin;
    for (size_t i = 0; i < 3 * N; i++) {
        if (i % 3 == 0)
            middle = (cgrad_point_t){ origin.x + WIDTH * pow (g_rand_double (rand), 1.5),
                                      origin.y + HEIGHT * g_rand_double (rand) };
        points[i] =
            (cgrad_point_t){ middle.x + g_rand_double_range (rand, -4, 4),
                             i % 1001 ? middle.y + g_rand_double_range (rand, -4, 4) : NAN };
        colors[i] =
            (cgrad_color_t){ g_rand_double (rand), g_rand_double (rand), i % 2 ? 1 : 0, 0.8 };
    }
}

static cgrad_source_t *
create_discs (double size)
{
    cgrad_source_t *source = cgrad_source_create_markers (points, N, CGRAD_MARKER_CIRCLE, size);
    cgrad_source_set_colors (source, colors, N);
    return source;
}

static cgrad_source_t *
create_triangles (void)
{
    cgrad_source_t *source = cgrad_source_create_triangles (points, 3 * N, NULL, 0);
    cgrad_source_set_colors (source, colors, 3 * N);
    return source;
}

static cairo_surface_t *
render_on (cgrad_backend_t backend, const cgrad_source_t *source, const cairo_matrix_t *matrix)
{
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_backend (options, backend);
    cairo_surface_t *image = cgrad_source_render (source, options, matrix, WIDTH, HEIGHT);
    g_assert_cmpstr (cgrad_get_last_message (NULL), ==, "");
    return image;
}

/* Checks the GPU's picture against the CPU's. Returns how many words of arrays it uploaded. */
static size_t
draw (const cgrad_source_t *source, const cairo_matrix_t *matrix)
{
    size_t before = cg_resident_count_bytes ().uploaded;
    g_autoptr (cairo_surface_t) gpu = render_on (CGRAD_BACKEND_GPU, source, matrix);
    g_autoptr (cairo_surface_t) cpu = render_on (CGRAD_BACKEND_CPU, source, matrix);
    g_assert_cmpint (image_difference (gpu, cpu), <=, 1);
    return (cg_resident_count_bytes ().uploaded - before) / CG_SCENE_WORD;
}

static void
test_markers (void)
{
    static double numbers[N];
    for (size_t i = 0; i < N; i++)
        numbers[i] = i % 7 ? (double) (i % 9) : NAN;
    scatter (1, (cgrad_point_t){ 0, 0 });
    cgrad_source_t *source = create_discs (5);
    g_assert_cmpuint (draw (source, NULL), ==, 2 * N);

    /* Enlarged, they reach more bins than there is room for at first. */
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ 1, 0.2, -0.2, 1, 9.3, -30 }), ==, 0);
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ -3, 0, 0, 3, 400, -100.1 }), ==, 0);

    cgrad_source_set_points (source, points + N, N);
    g_assert_cmpuint (draw (source, NULL), ==, N);
    cgrad_source_set_sizes (source, numbers, N);
    g_assert_cmpuint (draw (source, NULL), ==, N);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("viridis");
    cgrad_source_set_sizes (source, &(double){ 30 }, 1);
    cgrad_source_set_values (source, numbers, N, 0, 8, ramp);
    g_assert_cmpuint (draw (source, NULL), ==, N);
    cgrad_source_set_nan_color (source, &(cgrad_color_t){ 1, 0, 0, 1 });
    g_assert_cmpuint (draw (source, NULL), ==, N);

    g_assert_cmpuint (cg_resident_count_bytes ().kept, >=, 2 * N * CG_SCENE_WORD);
    cgrad_source_destroy (source);
    g_assert_cmpuint (cg_resident_count_bytes ().kept, ==, 0);
}

static void
test_triangles (void)
{
    scatter (2, (cgrad_point_t){ 0, 0 });
    g_autoptr (cgrad_source_t) source = create_triangles ();
    g_assert_cmpuint (draw (source, NULL), ==, 7 * N);
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ 2, 0.5, -0.4, -2, 9.3, 250 }), ==, 0);

    /* So many in a bin are left to the CPU. */
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ 0.04, 0, 0, 0.04, 50, 50 }), ==, 0);

    scatter (3, (cgrad_point_t){ 0, 0 });
    cgrad_source_set_points (source, points, 3 * N);
    g_assert_cmpuint (draw (source, NULL), ==, 4 * N);
}

/* The two back ends cut it differently, so its outline is out of view. */
static void
test_mesh (void)
{
    const size_t side = 100, n = side * side;
    for (size_t i = 0; i < n; i++) {
        const size_t column = i % side, row = i / side;
        const double x = 8 * (double) column - 200, y = 8 * (double) row - 300;
        points[i] = (cgrad_point_t){ x + 3 * sin (y / 40), y };
        points[n + i] = (cgrad_point_t){ x, y + 3 * sin (x / 40) };
        colors[i] = (cgrad_color_t){ 0.5 + 0.4 * sin (x / 50), 0.5 + 0.4 * cos (y / 70), 0.3, 0.8 };
    }
    const size_t kept = cg_resident_count_bytes ().kept;
    cgrad_source_t *source = cgrad_source_create_mesh (points, side, side);
    cgrad_source_set_colors (source, colors, n);

    /* A patch has at least four corners, each with a colour, and two faces. */
    const size_t least = 10 * (side - 1) * (side - 1);
    g_assert_cmpuint (draw (source, NULL), >=, least);
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ 0.9, 0.1, -0.1, 0.8, 9.3, -3 }), ==, 0);
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ 1.1, 0, 0, 1.1, 0, 0 }), >=, least);
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ 1.4, 0, 0, 1.2, 5, 0 }), ==, 0);
    g_assert_cmpuint (draw (source, NULL), >=, least);

    cgrad_source_set_points (source, points + n, n);
    g_assert_cmpuint (draw (source, NULL), >=, least);
    cgrad_source_set_colors (source, colors + side, n);
    g_assert_cmpuint (draw (source, NULL), >=, least);
    cgrad_source_set_interpolation (source, CGRAD_INTERPOLATION_SMOOTH);
    g_assert_cmpuint (draw (source, NULL), >=, least);
    cgrad_source_set_color_space (source, CGRAD_COLOR_SPACE_OKLAB);
    g_assert_cmpuint (draw (source, NULL), >=, least);

    /* The device may drop the arrays that the source still knows the size of. */
    cg_resident_trim (0);
    g_assert_cmpuint (draw (source, NULL), >=, least);
    cgrad_source_destroy (source);
    g_assert_cmpuint (cg_resident_count_bytes ().kept, <=, kept);
}

/* Every pixel lies in every triangle's box, which takes llvmpipe the most turns of its loops. */
static void
test_slivers (void)
{
    static double values[3 * N];
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("viridis");
    scatter (7, (cgrad_point_t){ 0, 0 });
    for (size_t n = 2048; n >= 1024; n /= 2) {
        for (size_t i = 0; i < n; i++) {
            double x = 4.0 * (double) i / (double) n;
            points[3 * i] = (cgrad_point_t){ x, 0 };
            points[3 * i + 1] = (cgrad_point_t){ x + 0.004, 0 };
            points[3 * i + 2] = (cgrad_point_t){ x + 20, 20 };
        }
        g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (points, 3 * n, NULL, 0);
        cgrad_source_set_colors (source, colors, 3 * n);
        draw (source, NULL);
        cgrad_source_set_values (source, values, 3 * n, -1, 1, ramp);
        draw (source, NULL);
    }
}

static void
test_grid (void)
{
    static double values[N];
    for (size_t i = 0; i < N; i++)
        values[i] = sin (0.1 * (double) i);
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("viridis");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_grid (150, N / 150, 3, 2, 310, 190);
    cgrad_source_set_interpolation (source, CGRAD_INTERPOLATION_LINEAR);
    cgrad_source_set_values (source, values, N, -1, 1, ramp);
    g_assert_cmpuint (draw (source, NULL), ==, N);
    g_assert_cmpuint (draw (source, &(cairo_matrix_t){ 3, 0.5, -0.4, 2, -90.3, -70 }), ==, 0);
    cgrad_source_set_interpolation (source, CGRAD_INTERPOLATION_SMOOTH);
    g_assert_cmpuint (draw (source, NULL), ==, 4 * N);
    cgrad_source_set_colors (source, colors, N);
    g_assert_cmpuint (draw (source, NULL), ==, 4 * N);
}

/* As on an axis of seconds since 1970, where floats are 128 apart. */
static void
test_far (void)
{
    const cgrad_point_t origin = { 1.7e9, -3.1e10 };
    const cairo_matrix_t matrix = { 1.3, 0, 0, 0.9, -1.3 * origin.x, -0.9 * origin.y };
    scatter (4, origin);
    g_autoptr (cgrad_source_t) discs = create_discs (4);
    g_assert_cmpuint (draw (discs, &matrix), ==, 2 * N);

    /* One point is past what the device can place. */
    points[5].x += 0x1p32 / 1.3;
    cgrad_source_set_points (discs, points, N);
    g_assert_cmpuint (draw (discs, &matrix), ==, 0);
}

static void
test_no_room (void)
{
    scatter (5, (cgrad_point_t){ 0, 0 });
    g_autoptr (cgrad_source_t) source = create_discs (5);
    assert_ok (cgrad_backend_start (CGRAD_BACKEND_GPU));
    cg_gpu_traits_t traits = *cg_gpu_traits ();
    traits.max_block_size = 800000;
    cg_gpu_override_traits (&traits);
    g_assert_cmpuint (draw (source, NULL), ==, 0);

    /* The least that OpenGL ES promises. */
    traits.max_block_size = 1 << 27;
    traits.max_storage_blocks = 4;
    traits.has_buffer_storage = false;
    cg_gpu_override_traits (&traits);
    g_assert_cmpuint (draw (source, NULL), ==, 2 * N);
    cg_gpu_override_traits (NULL);
}

static void
test_bound (void)
{
    const size_t usual = cg_min_deferred_items;
    cgrad_source_t *sources[CG_MAX_RESIDENT_ARRAYS / 2 + 1];
    cg_min_deferred_items = 1;
    size_t each = 0;
    for (size_t i = 0; i < G_N_ELEMENTS (sources); i++) {
        sources[i] = cgrad_source_create_markers (&(cgrad_point_t){ 2, 2 }, 1, 0, 3);
        cairo_surface_destroy (cgrad_source_render (sources[i], NULL, NULL, 4, 4));
        each = each ? each : cg_resident_count_bytes ().kept;
    }
    g_assert_cmpuint (cg_resident_count_bytes ().kept, <=, each * CG_MAX_RESIDENT_ARRAYS / 2);
    g_assert_cmpuint (draw (sources[1], NULL), ==, 0);
    g_assert_cmpuint (draw (sources[0], NULL), ==, 2);
    for (size_t i = 0; i < G_N_ELEMENTS (sources); i++)
        cgrad_source_destroy (sources[i]);
    cg_min_deferred_items = usual;
}

/* Each pixel sees few of the markers, but has to look through thousands. */
static void
test_dense_shade (void)
{
    scatter (6, (cgrad_point_t){ 0, 0 });
    for (int i = 0; i < 4; i++) {
        const size_t n = i < 2 ? N : N / 3;
        const cgrad_marker_t shape = i % 2 ? CGRAD_MARKER_STAR : CGRAD_MARKER_CIRCLE;
        const cairo_matrix_t matrix = { 0.04, 0, 0, 0.04, 1, 1 };
        g_autoptr (cgrad_source_t) source = cgrad_source_create_markers (points, n, shape, 10);
        cgrad_source_set_colors (source, colors, n);
        g_autoptr (cairo_surface_t) plain = render_on (CGRAD_BACKEND_CPU, source, &matrix);
        cgrad_source_set_shade (source, "vec4 shade (vec4 color) { return color; }");
        g_autoptr (cairo_surface_t) shaded = render_on (CGRAD_BACKEND_GPU, source, &matrix);
        g_assert_cmpint (image_difference (plain, shaded), <=, 1);
    }
}

int
main (int argc, char **argv)
{
    g_setenv ("CGRAD_BACKEND", "gpu", TRUE);
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/binner/markers", test_markers);
    g_test_add_func ("/binner/triangles", test_triangles);
    g_test_add_func ("/binner/mesh", test_mesh);
    g_test_add_func ("/binner/slivers", test_slivers);
    g_test_add_func ("/binner/grid", test_grid);
    g_test_add_func ("/binner/far", test_far);
    g_test_add_func ("/binner/no-room", test_no_room);
    g_test_add_func ("/binner/bound", test_bound);
    g_test_add_func ("/binner/dense-shade", test_dense_shade);
    return g_test_run ();
}
