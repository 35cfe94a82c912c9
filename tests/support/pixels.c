#include "support/pixels.h"

#include <stdlib.h>

/* A pixel centre this close to a hard edge, in pixels, may take either side. */
#define TIE_DISTANCE 1e-7

cairo_t *
create_context_in (cairo_format_t format, int width, int height)
{
    g_autoptr (cairo_surface_t) image = cairo_image_surface_create (format, width, height);
    return cairo_create (image);
}

cairo_t *
create_context (int width, int height)
{
    return create_context_in (CAIRO_FORMAT_ARGB32, width, height);
}

cairo_format_t
default_format (void)
{
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    return cgrad_options_get_format (options);
}

double
levels_of_format (cairo_format_t format)
{
    return format == CAIRO_FORMAT_RGB30 ? 1023 : format >= CG_CAIRO_FORMAT_RGB96F ? 4096 : 255;
}

bool
has_alpha (cairo_format_t format)
{
    return format == CAIRO_FORMAT_ARGB32 || format == CG_CAIRO_FORMAT_RGBA128F;
}

double
exact_level_at (cairo_surface_t *image, int x, int y, int channel)
{
    cairo_format_t format = cairo_image_surface_get_format (image);
    const void *row = cairo_image_surface_get_data (image) +
                      (ptrdiff_t) y * cairo_image_surface_get_stride (image);
    if (channel == CG_ALPHA && !has_alpha (format))
        return levels_of_format (format);
    if (format == CAIRO_FORMAT_RGB30)
        return ((const uint32_t *) row)[x] >> (20 - 10 * channel) & 1023;
    if (format >= CG_CAIRO_FORMAT_RGB96F)
        return levels_of_format (format) *
               ((const float *) row)[x * (3 + has_alpha (format)) + channel];
    return level_at (image, x, y, channel);
}

int
level_at (cairo_surface_t *image, int x, int y, int channel)
{
    static const int shifts[] = { [CG_RED] = 16, [CG_GREEN] = 8, [CG_BLUE] = 0, [CG_ALPHA] = 24 };
    if (channel == CG_ALPHA && cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB24)
        return 255;
    const unsigned char *row = cairo_image_surface_get_data (image) +
                               (ptrdiff_t) y * cairo_image_surface_get_stride (image);
    return (int) (((const uint32_t *) row)[x] >> shifts[channel] & 0xff);
}

void
assert_pixel (cairo_surface_t *image, int x, int y, int red, int green, int blue, int alpha)
{
    const int expected[] = { red, green, blue, alpha };
    for (int i = 0; i < CG_CHANNELS; i++)
        if (abs (level_at (image, x, y, i) - expected[i]) > 1)
            g_error ("(%d, %d) is (%d, %d, %d, %d), not (%d, %d, %d, %d)", x, y,
                     level_at (image, x, y, CG_RED), level_at (image, x, y, CG_GREEN),
                     level_at (image, x, y, CG_BLUE), level_at (image, x, y, CG_ALPHA), red, green,
                     blue, alpha);
}

int
image_difference (cairo_surface_t *a, cairo_surface_t *b)
{
    int width = cairo_image_surface_get_width (a), height = cairo_image_surface_get_height (a);
    g_assert_cmpint (width, >, 0);
    g_assert_cmpint (cairo_image_surface_get_width (b), ==, width);
    g_assert_cmpint (cairo_image_surface_get_height (b), ==, height);

    int worst = 0;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            for (int i = 0; i < CG_CHANNELS; i++) {
                double difference =
                    fabs (exact_level_at (a, x, y, i) - exact_level_at (b, x, y, i));
                g_assert_false (isnan (difference));
                worst = MAX (worst, (int) ceil (difference));
            }
    return worst;
}

static double
reference_error (cairo_format_t format, const double levels[CG_CHANNELS],
                 const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    cg_rgba_t color = source->class->reference (source, view, x, y);
    double alpha = CLAMP (color.channel[CG_ALPHA], 0, 1), worst = 0;
    bool is_dithered = source->dither && view->depth != CG_DEPTH_FLOAT;
    for (int i = 0; i < CG_ALPHA + has_alpha (format); i++) {
        double level = levels_of_format (format) * CLAMP (color.channel[i], 0, alpha);
        double error = fabs (levels[i] - (is_dithered ? round (level) : level));
        worst = error <= worst ? worst : error; /* Keeps a NaN. */
    }
    return worst;
}

void
assert_matches_reference (cairo_surface_t *image, const cgrad_source_t *source,
                          const cairo_matrix_t *user_to_pixels, bool antialias)
{
    cg_view_t view;
    g_assert_true (cg_view_init (&view, source, user_to_pixels, antialias, &(cg_error_t){ 0 }));
    g_assert_cmpint (cairo_image_surface_get_width (image), >, 0);
    cairo_format_t format = cairo_image_surface_get_format (image);
    view.depth = cg_depth_of_format (format);

    /* Only gradients promise more than 10 bits. */
    double limit = view.depth == CG_DEPTH_FLOAT && source->class->owns_points ? 4096.0 / 1023 : 1;

    for (int y = 0; y < cairo_image_surface_get_height (image); y++)
        for (int x = 0; x < cairo_image_surface_get_width (image); x++) {
            double levels[CG_CHANNELS];
            for (int i = CG_ALPHA; i >= 0; i--) {
                levels[i] = exact_level_at (image, x, y, i);
                g_assert_cmpfloat (levels[i], <=, levels[CG_ALPHA]);
            }
            double error = reference_error (format, levels, source, &view, x + 0.5, y + 0.5);
            for (int side = 0; side < 4 && !antialias && error > limit; side++)
                error =
                    fmin (error, reference_error (format, levels, source, &view,
                                                  x + 0.5 + TIE_DISTANCE * cos (side * G_PI_2),
                                                  y + 0.5 + TIE_DISTANCE * sin (side * G_PI_2)));
            if (!(error <= limit))
                g_error ("(%d, %d) is (%g, %g, %g, %g), %.3f levels from the reference", x, y,
                         levels[0], levels[1], levels[2], levels[3], error);
        }
}

void
assert_paints_reference (const cgrad_source_t *source, const cairo_matrix_t *matrix, bool antialias,
                         int width, int height)
{
    g_autoptr (cairo_t) cr = create_context_in (default_format (), width, height);
    if (matrix)
        cairo_set_matrix (cr, matrix);
    cairo_set_antialias (cr, antialias ? CAIRO_ANTIALIAS_DEFAULT : CAIRO_ANTIALIAS_NONE);
    cgrad_paint (cr, source);
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");

    cairo_matrix_t ctm;
    cairo_get_matrix (cr, &ctm);
    assert_matches_reference (cairo_get_target (cr), source, &ctm, antialias);
}

void
assert_tiles_match (const cgrad_source_t *source, const cairo_matrix_t *matrix, int width,
                    int height, int tile_width, int tile_height)
{
    g_autoptr (cairo_surface_t) whole = cgrad_source_render (source, NULL, matrix, width, height);
    g_autoptr (cairo_t) cr = create_context_in (default_format (), width, height);
    for (int y = 0; y < height; y += tile_height)
        for (int x = 0; x < width; x += tile_width) {
            cairo_matrix_t moved = *matrix;
            moved.x0 -= x;
            moved.y0 -= y;
            g_autoptr (cairo_surface_t) tile =
                cgrad_source_render (source, NULL, &moved, tile_width, tile_height);
            cairo_set_source_surface (cr, tile, x, y);
            cairo_paint (cr);
        }
    g_assert_cmpint (image_difference (whole, cairo_get_target (cr)), ==, 0);
}
