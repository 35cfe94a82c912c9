/* Each kernel's writes, in every format and operator. The memory is the test's own, so that float
 * is tested with any cairo. */
#include "cpu/render.h"
#include "draw/drawing.h"
#include "support/pixels.h"

#define WIDTH 75
#define HEIGHT 45

/* No side of it lies on a vector's or a tile's. */
static const cg_rect_t window = { 3, 2, 70, 41 };

static const cg_rgba_t backdrop = { { 0.2, 0.4, 0.6, 0.8 } };

static const struct {
    cg_pixel_format_t format;
    cg_depth_t depth;
    uint32_t backdrop[CG_CHANNELS];
    double tolerance;
} formats[] = {
    { CG_PIXEL_ARGB32, CG_DEPTH_8, { 0xcc336699 }, 1.0 / 255 },
    { CG_PIXEL_RGB30, CG_DEPTH_10, { 205 << 20 | 409 << 10 | 614 }, 1.0 / 1023 },
    { CG_PIXEL_RGB96F, CG_DEPTH_FLOAT, { 0x3e4ccccd, 0x3ecccccd, 0x3f19999a }, 1.0 / 4096 },
    { CG_PIXEL_RGBA128F,
      CG_DEPTH_FLOAT,
      { 0x3e4ccccd, 0x3ecccccd, 0x3f19999a, 0x3f4ccccd },
      1.0 / 4096 },
};

static double
channel_of (cg_pixel_format_t format, const uint32_t *pixel, int channel)
{
    if (format == CG_PIXEL_ARGB32)
        return (*pixel >> (channel == CG_ALPHA ? 24 : 16 - 8 * channel) & 255) / 255.0;
    if (format == CG_PIXEL_RGB30)
        return (*pixel >> (20 - 10 * channel) & 1023) / 1023.0;
    float value;
    memcpy (&value, pixel + channel, sizeof value);
    return value;
}

static void
check_write (const cgrad_source_t *source, cg_stroke_t *stroke, size_t index, cg_write_t write)
{
    cg_pixel_format_t format = formats[index].format;
    const ptrdiff_t words = cg_pixel_words (format);
    const int size = (int) (words * sizeof (uint32_t));
    const int n_channels = format == CG_PIXEL_RGB30 || format == CG_PIXEL_RGB96F ? 3 : 4;
    g_autofree uint32_t *memory = g_new (uint32_t, words * WIDTH * HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        memcpy (memory + i * words, formats[index].backdrop, size);

    cg_view_t view;
    cg_error_t error = { 0 };
    g_assert_true (
        cg_view_init (&view, source, &(cairo_matrix_t){ .xx = 1, .yy = 1 }, true, &error));
    view.area = window;
    view.stroke = stroke;
    view.depth = formats[index].depth;
    cg_job_t *job = cg_job_create (source, &view, &error);
    cg_cpu_render (job, window, NULL,
                   (cg_canvas_t){ memory, words * WIDTH, .write = write, .format = format });
    cg_job_destroy (job);

    /* In 8 bits the source is rounded before it is blended, as cairo does. */
    double tolerance =
        formats[index].tolerance * (format == CG_PIXEL_ARGB32 && write == CG_WRITE_OVER ? 2 : 1);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++) {
            const uint32_t *pixel = memory + (y * WIDTH + x) * words;
            if (x < window.x0 || x >= window.x1 || y < window.y0 || y >= window.y1) {
                g_assert_cmpmem (pixel, size, formats[index].backdrop, size);
                continue;
            }
            cg_rgba_t color = source->class->reference (source, &view, x + 0.5, y + 0.5);
            if (write == CG_WRITE_OVER)
                color = cg_rgba_add_scaled (color, 1 - color.channel[CG_ALPHA], backdrop);
            for (int i = 0; i < n_channels; i++)
                g_assert_cmpfloat_with_epsilon (channel_of (format, pixel, i), color.channel[i],
                                                tolerance);
        }
}

static void
check_writes (const cgrad_source_t *source, cg_stroke_t *stroke)
{
    assert_ok (cgrad_source_status (source));
    for (int isa = 0; isa < cg_isa_count (); isa++) {
        cg_isa_force (isa);
        for (size_t i = 0; i < G_N_ELEMENTS (formats); i++)
            for (cg_write_t write = CG_WRITE_COPY; write <= CG_WRITE_OVER; write++)
                check_write (source, stroke, i, write);
    }
}

static void
test_gradients (void)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("#f008, lime 40%, blue 40%, #fff2");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (30, 20, 0, 2 * G_PI, ramp);
    g_autoptr (cgrad_source_t) cone = cgrad_source_create_radial (10, 10, 2, 50, 30, 12, ramp);
    check_writes (sweep, NULL);
    check_writes (cone, NULL);
}

static const cgrad_point_t points[] = { { 1, 4.5 }, { 60.3, 9 }, { 20, 43 } };
static const cgrad_color_t colors[] = { { 1, 0, 0, 1 }, { 0, 0.7, 0.1, 0.3 }, { 0.2, 0, 1, 0.8 } };

static void
test_triangles (void)
{
    g_autoptr (cgrad_source_t) source = cgrad_source_create_triangles (points, 3, NULL, 0);
    cgrad_source_set_colors (source, colors, 3);
    check_writes (source, NULL);
}

static void
test_markers (void)
{
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_markers (points, 3, CGRAD_MARKER_STAR, 25);
    cgrad_source_set_colors (source, colors, 3);
    check_writes (source, NULL);
}

static void
test_stroke (void)
{
    /* The reference is for points, so the edges lie between pixels. */
    static const cgrad_point_t ends[] = { { 6, 21 }, { 53, 21 } };
    g_autoptr (cgrad_source_t) source = cgrad_source_create_polyline (ends, 2, FALSE);
    cgrad_source_set_colors (source, colors, 2);
    g_autoptr (cairo_t) cr = create_context (WIDTH, HEIGHT);
    cairo_set_line_width (cr, 30);
    cg_drawing_t drawing;
    g_assert_true (cg_drawing_begin (&drawing, cr, source, CG_VERB_STROKE));
    check_writes (source, drawing.view.stroke);
    assert_ok (cg_drawing_end (&drawing));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/write/gradients", test_gradients);
    g_test_add_func ("/write/triangles", test_triangles);
    g_test_add_func ("/write/markers", test_markers);
    g_test_add_func ("/write/stroke", test_stroke);
    return g_test_run ();
}
