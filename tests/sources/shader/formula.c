#include "sources/shader/formula.h"

#include <math.h>

/* The library's promise, in levels of 255. */
#define TOLERANCE 1

cgrad_color_t
uv_formula (double x, double y)
{
    return (cgrad_color_t){ x / WIDTH, 1 - y / HEIGHT, 0.25, 1 };
}

static bool
expect_pixel (cairo_surface_t *image, int x, int y, cgrad_color_t color)
{
    double alpha = 255 * color.alpha;
    double wanted[] = { color.red * alpha, color.green * alpha, color.blue * alpha, alpha };
    int got[CG_CHANNELS];
    bool close = true;
    for (int i = 0; i < CG_CHANNELS; i++) {
        got[i] = level_at (image, x, y, i);
        close = close && fabs (got[i] - wanted[i]) <= TOLERANCE;
    }
    if (!close) {
        g_test_message ("FAULT (%d, %d) is (%d, %d, %d, %d), not (%.1f, %.1f, %.1f, %.1f)", x, y,
                        got[0], got[1], got[2], got[3], wanted[0], wanted[1], wanted[2], wanted[3]);
        g_test_fail ();
    }
    return close;
}

void
expect_formula (cairo_surface_t *image, formula_t formula)
{
    int n_checked = 0;
    cairo_surface_flush (image);
    for (int y = 0; y < cairo_image_surface_get_height (image); y++) {
        for (int x = 0; x < cairo_image_surface_get_width (image); x++) {
            cgrad_color_t color = formula (x + 0.5, y + 0.5);
            if (isnan (color.alpha))
                continue;
            if (!expect_pixel (image, x, y, color))
                return;
            n_checked++;
        }
    }
    g_assert_cmpint (n_checked, >, 0);
}

static cairo_t *
paint (const cgrad_source_t *source)
{
    cairo_t *cr = create_context (WIDTH, HEIGHT);
    if (cgrad_paint (cr, source) != CGRAD_STATUS_SUCCESS) {
        g_test_message ("FAULT %s", cgrad_get_last_message (cr));
        g_test_fail ();
    }
    return cr;
}

void
expect_paints (const cgrad_source_t *source, formula_t formula)
{
    g_autoptr (cairo_t) cr = paint (source);
    expect_formula (cairo_get_target (cr), formula);
}

void
expect_paints_flat (const cgrad_source_t *source, cgrad_color_t color)
{
    g_autoptr (cairo_t) cr = paint (source);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (!expect_pixel (cairo_get_target (cr), i % WIDTH, i / WIDTH, color))
            return;
}

cgrad_source_t *
create_shader (const char *glsl)
{
    return cgrad_source_create_shader (glsl, WIDTH, HEIGHT);
}
