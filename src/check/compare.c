#include "check/compare.h"

#include <stdint.h>

/* In levels: what cgrad promises of its own pixels. */
#define TOLERANCE 1.0

/* Each ring of probes is a third as wide as the last, down to about cairo's 1/65536. A single ring
 * would step over a thin stripe, or over the colours that crowd against a cone's edge. */
#define N_RINGS 8
#define RING_RATIO 3

static const int shifts[CG_CHANNELS] = { [CG_RED] = 16, [CG_GREEN] = 8, [CG_ALPHA] = 24 };

static cg_rgba_t
unpack (uint32_t pixel)
{
    cg_rgba_t color;
    for (int i = 0; i < CG_CHANNELS; i++)
        color.channel[i] = (pixel >> shifts[i] & 0xff) / 255.0;
    return color;
}

static uint32_t
pack (cg_rgba_t color)
{
    uint32_t pixel = 0;
    for (int i = 0; i < CG_CHANNELS; i++)
        pixel |= (uint32_t) lround (255 * color.channel[i]) << shifts[i];
    return pixel;
}

/* One bit for each channel in which `drawn` is too high, and one for each where it is too low. */
static unsigned
faults (cg_rgba_t drawn, cg_rgba_t rule)
{
    unsigned bits = 0;
    for (int i = 0; i < CG_CHANNELS; i++) {
        double error = 255 * (drawn.channel[i] - rule.channel[i]);
        bits = bits << 2 | (error > TOLERANCE) << 1 | (error < -TOLERANCE);
    }
    return bits;
}

/* Whether each channel of `drawn` lies within the rule's range close to (x, y). */
static bool
is_rounding (const cgrad_source_t *source, const cg_view_t *view, double x, double y,
             cg_rgba_t drawn, cg_rgba_t rule)
{
    static const int sides[][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
    unsigned left = faults (drawn, rule);
    double reach = CG_CHECK_SLACK;
    for (int ring = 0; left && ring < N_RINGS; ring++, reach /= RING_RATIO)
        for (size_t i = 0; left && i < G_N_ELEMENTS (sides); i++)
            left &= faults (drawn, source->class->color (source, view, x + reach * sides[i][0],
                                                         y + reach * sides[i][1]));
    return !left;
}

/* The least error is already a plain red, so that it shows. */
static uint32_t
mark (double error)
{
    return pack ((cg_rgba_t){ { error > TOLERANCE, error > TOLERANCE ? error / 255 : 0, 0, 1 } });
}

static uint32_t *
row_of (cairo_surface_t *image, int y)
{
    return (void *) (cairo_image_surface_get_data (image) +
                     (size_t) y * cairo_image_surface_get_stride (image));
}

cg_comparison_t
cg_compare (const cgrad_source_t *source, const cg_view_t *view, cairo_surface_t *drawn,
            cairo_surface_t *rule, cairo_surface_t *difference)
{
    cg_comparison_t result = { 0 };
    int width = cairo_image_surface_get_width (drawn);
    cairo_surface_flush (drawn);

    for (int y = 0; y < cairo_image_surface_get_height (drawn); y++) {
        const uint32_t *drawn_row = row_of (drawn, y);
        uint32_t *rule_row = row_of (rule, y), *difference_row = row_of (difference, y);
        for (int x = 0; x < width; x++) {
            cg_rgba_t got = unpack (drawn_row[x]);
            cg_rgba_t wanted = source->class->color (source, view, x + 0.5, y + 0.5);
            double error = 255 * cg_rgba_norm (cg_rgba_subtract (got, wanted));
            if (error > TOLERANCE && is_rounding (source, view, x + 0.5, y + 0.5, got, wanted))
                error = 0;

            rule_row[x] = pack (wanted);
            difference_row[x] = mark (error);
            result.wrong_pixels += error > TOLERANCE;
            if (error > result.worst_error)
                result = (cg_comparison_t){ result.wrong_pixels, error, x, y };
        }
    }
    cairo_surface_mark_dirty (rule);
    cairo_surface_mark_dirty (difference);
    return result;
}
