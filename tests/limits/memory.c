/* Each job is tried with more and more memory, so that its large allocations fail in turn. It must
 * say so every time, until it succeeds. */
#include "draw/drawing.h"
#include "gpu/render.h"
#include "limits/caps.h"

#include <malloc.h>
#include <string.h>

#define SIDE 512
#define N_ITEMS 300000
#define N_STOPS 100000

/* Each try has this much more memory than the last. */
#define GROWTH 1.15

typedef struct {
    const char *path;
    cgrad_source_t *(*create) (cairo_t *cr);
    cgrad_output_t output;
} job_t;

static cgrad_point_t points[N_ITEMS];
static double numbers[N_ITEMS];
static unsigned indices[3 * N_ITEMS];

/* The points snake across the image in short steps. */
static void
fill_arrays (void)
{
    for (int i = 0; i < N_ITEMS; i++) {
        int row = i / 1000, column = row % 2 ? 999 - i % 1000 : i % 1000;
        points[i] = (cgrad_point_t){ column / 2.0, 1.5 * row + i % 2 };
        numbers[i] = 1 + i % 2;
        for (int corner = 0; corner < 3; corner++)
            indices[3 * i + corner] = MIN (i + corner, N_ITEMS - 1);
    }
}

static cgrad_source_t *
create_with_stops (G_GNUC_UNUSED cairo_t *cr)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = N_STOPS; i > 0; i--)
        cgrad_ramp_add_color_stop_rgba (ramp, (double) i / N_STOPS, i % 2, 0, 0, 1);
    cgrad_source_t *source = cgrad_source_create_linear (0, 0, 1e6, 0, ramp);
    cgrad_ramp_destroy (ramp);
    return source;
}

static cgrad_source_t *
create_from_css (G_GNUC_UNUSED cairo_t *cr)
{
    static char text[4 * N_STOPS + 32];
    char *end = g_stpcpy (text, "linear-gradient(");
    for (int i = 0; i < N_STOPS; i++)
        end = g_stpcpy (end, i % 2 ? "red," : "tan,");
    g_stpcpy (end, "red)");
    return cgrad_source_create_from_css (text, 1e6, 1e6);
}

static cgrad_source_t *
create_background (G_GNUC_UNUSED cairo_t *cr)
{
    static char text[4 * N_STOPS + 128];
    char *end = g_stpcpy (text, "--stops: ");
    for (int i = 0; i < N_STOPS; i++)
        end = g_stpcpy (end, i % 2 ? "red," : "tan,");
    g_stpcpy (end, "; background: linear-gradient(var(--stops) red) 0 0/9px 1e6px");
    return cgrad_source_create_from_css (text, 1e6, 1e6);
}

static cgrad_source_t *
with_values (cgrad_source_t *source)
{
    cgrad_source_set_values (source, numbers, N_ITEMS, 0, 1000, plain_ramp ());
    return source;
}

static cgrad_source_t *
with_colors (cgrad_source_t *source)
{
    cgrad_source_set_colors (source, &(cgrad_color_t){ 1, 0, 0, 1 }, 1);
    return source;
}

static cgrad_source_t *
create_polyline (G_GNUC_UNUSED cairo_t *cr)
{
    return with_values (cgrad_source_create_polyline (points, N_ITEMS, FALSE));
}

static cgrad_source_t *
create_dashes (cairo_t *cr)
{
    cairo_new_path (cr);
    for (int y = 0; y < SIDE; y += 4)
        cairo_rectangle (cr, 0, y, SIDE, 2);
    cairo_set_dash (cr, &(double){ 2 }, 1, 0);
    return cgrad_source_create_stroke (plain_ramp (), NULL);
}

static cgrad_source_t *
create_triangles (G_GNUC_UNUSED cairo_t *cr)
{
    return with_colors (
        cgrad_source_create_triangles (points, N_ITEMS, indices, G_N_ELEMENTS (indices)));
}

static cgrad_source_t *
create_grid (G_GNUC_UNUSED cairo_t *cr)
{
    cgrad_source_t *source = cgrad_source_create_grid (600, N_ITEMS / 600, 0, 0, SIDE, SIDE);
    cgrad_source_set_interpolation (source, CGRAD_INTERPOLATION_SMOOTH);
    return with_values (source);
}

static cgrad_source_t *
create_mesh (G_GNUC_UNUSED cairo_t *cr)
{
    return with_colors (cgrad_source_create_mesh (points, 10, N_ITEMS / 100));
}

static cgrad_source_t *
create_markers (G_GNUC_UNUSED cairo_t *cr)
{
    cgrad_source_t *source = cgrad_source_create_markers (points, N_ITEMS, CGRAD_MARKER_CIRCLE, 1);
    cgrad_source_set_sizes (source, numbers, N_ITEMS);
    return with_colors (source);
}

static cgrad_source_t *
create_wavy_marker (cairo_t *cr)
{
    cairo_new_path (cr);
    for (int i = 0; i < 1000; i++)
        cairo_curve_to (cr, 300, i / 2.0 + 0.1, -300, i / 2.0 + 0.4, 0, i / 2.0 + 0.5);
    cairo_path_t *path = cairo_copy_path (cr);
    cgrad_source_t *source = cgrad_source_create_markers (points, 1, CGRAD_MARKER_CIRCLE, 1);
    cgrad_source_set_marker_path (source, path, CAIRO_FILL_RULE_WINDING);
    cairo_path_destroy (path);
    return with_colors (source);
}

static cgrad_source_t *
create_large_image (cairo_t *cr)
{
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_output (options, CGRAD_OUTPUT_PIXELS);
    cgrad_options_set_lazy (options, CGRAD_LAZY_NEVER);
    cgrad_options_set_pixel_scale (options, 8);
    cgrad_set_options (cr, options);
    cgrad_options_destroy (options);
    return cgrad_source_create_sweep (0, 0, 0, 1, plain_ramp ());
}

/* Leaves holes in the heap for small allocations, and makes every large one ask the kernel. */
static void
prepare_heap (void)
{
    enum {
        N_HOLES = 16,
        HOLE = 400 << 10
    };
    static void *volatile blocks[2 * N_HOLES];
    mallopt (M_MMAP_THRESHOLD, 512 << 10);
    for (int i = 0; i < 2 * N_HOLES; i++)
        blocks[i] = g_malloc (HOLE);
    for (int i = 0; i < 2 * N_HOLES; i += 2)
        g_free (blocks[i]);
}

/* Returns whether it succeeded. Vectors are kept by cairo, which may be the one to run out. */
static bool
try_job (const job_t *job, size_t memory)
{
    cairo_surface_t *surface = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, SIDE, SIDE });
    cairo_t *cr = cairo_create (surface);
    cairo_surface_destroy (surface);

    cap_memory (memory);
    cgrad_source_t *source = job->create (cr);
    cairo_pattern_destroy (cgrad_pattern_create (cr, source));
    cgrad_source_destroy (source);

    cgrad_status_t status = cgrad_get_last_status (cr);
    const char *message = cgrad_get_last_message (cr);
    bool is_cairos = job->output == CGRAD_OUTPUT_VECTORS && status == CGRAD_STATUS_CAIRO_ERROR;
    if (status && !((status == CGRAD_STATUS_NO_MEMORY || is_cairos) && strstr (message, "memory")))
        g_error ("with %zu bytes: %s: %s", memory, cgrad_status_to_string (status), message);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    bool fell_back = cgrad_get_rasterized_count (cr) > 0;
    cairo_destroy (cr);
    return !status && !fell_back;
}

/* Returns true in the process that is to run the test. */
static bool
set_up (void)
{
    if (!CAN_CAP_MEMORY) {
        g_test_skip ("a sanitizer cannot run under a cap on memory");
        return false;
    }
    if (!enter_subprocess ())
        return false;
    fill_arrays ();
    prepare_heap ();
    return true;
}

static void
test_job (const void *data)
{
    const job_t *job = data;
    if (!set_up ())
        return;
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_output (options, job->output);
    cgrad_set_default_options (options);
    cgrad_options_destroy (options);

    size_t memory = MEBIBYTE;
    g_assert_false (try_job (job, memory));
    while (!try_job (job, memory = (size_t) (GROWTH * (double) memory)))
        g_assert_cmpuint (memory, <, 2048 * MEBIBYTE);
}

/* Only our own copy for the GPU is put under the cap, since drivers do not all survive one. */
static void
test_gpu_scene (const void *data)
{
    const job_t *job = data;
    if (!set_up ())
        return;
    g_assert_cmpint (cgrad_backend_start (CGRAD_BACKEND_GPU), ==, CGRAD_STATUS_SUCCESS);
    cairo_t *cr = create_context (SIDE, SIDE);
    cg_drawing_t drawing;
    g_assert_true (cg_drawing_begin (&drawing, cr, job->create (cr), CG_VERB_NONE));
    g_assert_true (cg_drawing_make_job (&drawing));

    cg_error_t error = { 0 };
    cap_memory (MEBIBYTE);
    g_assert_null (cg_gpu_render (drawing.job, drawing.target.clip, CAIRO_FORMAT_ARGB32, &error));
    g_assert_cmpint (error.status, ==, CGRAD_STATUS_NO_MEMORY);

    cg_error_clear (&error);
    cap_memory (4096 * MEBIBYTE);
    g_assert_nonnull (
        cg_gpu_render (drawing.job, drawing.target.clip, CAIRO_FORMAT_ARGB32, &error));
}

int
main (int argc, char **argv)
{
    static const job_t jobs[] = {
        { "/memory/stops", create_with_stops, CGRAD_OUTPUT_PIXELS },
        { "/memory/css", create_from_css, CGRAD_OUTPUT_PIXELS },
        { "/memory/background", create_background, CGRAD_OUTPUT_PIXELS },
        { "/memory/polyline", create_polyline, CGRAD_OUTPUT_PIXELS },
        { "/memory/dashes", create_dashes, CGRAD_OUTPUT_PIXELS },
        { "/memory/triangles", create_triangles, CGRAD_OUTPUT_PIXELS },
        { "/memory/grid", create_grid, CGRAD_OUTPUT_PIXELS },
        { "/memory/mesh", create_mesh, CGRAD_OUTPUT_PIXELS },
        { "/memory/markers", create_markers, CGRAD_OUTPUT_PIXELS },
        { "/memory/marker-path", create_wavy_marker, CGRAD_OUTPUT_PIXELS },
        { "/memory/image", create_large_image, CGRAD_OUTPUT_PIXELS },
        { "/memory/vectors/dashes", create_dashes, CGRAD_OUTPUT_VECTORS },
        { "/memory/vectors/grid", create_grid, CGRAD_OUTPUT_VECTORS },
        { "/memory/vectors/markers", create_markers, CGRAD_OUTPUT_VECTORS },
    };
    static const job_t gpu_jobs[] = {
        { "/memory/gpu/polyline", create_polyline, CGRAD_OUTPUT_PIXELS },
        { "/memory/gpu/triangles", create_triangles, CGRAD_OUTPUT_PIXELS },
        { "/memory/gpu/grid", create_grid, CGRAD_OUTPUT_PIXELS },
        { "/memory/gpu/markers", create_markers, CGRAD_OUTPUT_PIXELS },
    };
    g_test_init (&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (jobs); i++)
        g_test_add_data_func (jobs[i].path, &jobs[i], test_job);
    for (size_t i = 0; i < G_N_ELEMENTS (gpu_jobs); i++)
        g_test_add_data_func (gpu_jobs[i].path, &gpu_jobs[i], test_gpu_scene);
    return g_test_run ();
}
