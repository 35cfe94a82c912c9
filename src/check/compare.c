#include "check/compare.h"

#include "sources/gradient/gradient.h"

#include <stdint.h>

/* In levels: what cgrad promises of its own pixels. */
#define TOLERANCE 1.0

/* Each ring of probes is four times as wide as the last, from about cairo's 1/65536. A single ring
 * would step over a thin stripe, or over the colours that crowd against a cone's edge. */
#define N_RINGS 7
#define RING_SHIFT 2

/* Colours that cross this share of the ramp's range among the probes make an edge. */
#define EDGE_SHARE 0.25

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

/* The least and the greatest of some colours, in each channel. */
typedef struct {
    cg_rgba_t low, high;
} range_t;

static void
range_add (range_t *range, cg_rgba_t color)
{
    for (int i = 0; i < CG_CHANNELS; i++) {
        range->low.channel[i] = MIN (range->low.channel[i], color.channel[i]);
        range->high.channel[i] = MAX (range->high.channel[i], color.channel[i]);
    }
}

static bool
range_admits (const range_t *range, cg_rgba_t color)
{
    for (int i = 0; i < CG_CHANNELS; i++)
        if (color.channel[i] < range->low.channel[i] - TOLERANCE / 255 ||
            color.channel[i] > range->high.channel[i] + TOLERANCE / 255)
            return false;
    return true;
}

/* In levels. */
static double
range_size (const range_t *range)
{
    return 255 * cg_rgba_norm (cg_rgba_subtract (range->high, range->low));
}

static range_t
range_of_ramp (const cg_curve_t *curve)
{
    size_t n;
    const cg_knot_t *knots = cg_curve_knots (curve, &n);
    range_t range = { knots[0].before, knots[0].before };
    for (size_t i = 0; i < n; i++) {
        range_add (&range, knots[i].before);
        range_add (&range, knots[i].after);
    }
    if (cg_curve_extend (curve) == CAIRO_EXTEND_NONE)
        range_add (&range, (cg_rgba_t){ 0 });
    return range;
}

/* Whether `drawn` lies within the rule's colours close to (x, y). Probes cannot find them all right
 * on an edge or among stripes far finer than a pixel, so there any colour of the ramp will do. */
static bool
is_rounding (const cgrad_source_t *source, const cg_view_t *view, const range_t *ramp, double x,
             double y, cg_rgba_t drawn, cg_rgba_t rule)
{
    static const int sides[][2] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
    range_t near = { rule, rule };
    bool in_ramp = range_admits (ramp, drawn);
    for (int ring = 0; ring < N_RINGS; ring++) {
        double reach = CG_CHECK_SLACK / (1 << RING_SHIFT * (N_RINGS - 1 - ring));
        for (size_t i = 0; i < G_N_ELEMENTS (sides); i++)
            range_add (&near, source->class->reference (source, view, x + reach * sides[i][0],
                                                        y + reach * sides[i][1]));

        double edge = ring == 0 ? TOLERANCE : EDGE_SHARE * range_size (ramp);
        if (range_admits (&near, drawn) || (in_ramp && range_size (&near) > edge))
            return true;
    }
    return false;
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
    range_t ramp = range_of_ramp (((const cg_gradient_t *) source)->curve);
    int width = cairo_image_surface_get_width (drawn);
    cairo_surface_flush (drawn);

    for (int y = 0; y < cairo_image_surface_get_height (drawn); y++) {
        const uint32_t *drawn_row = row_of (drawn, y);
        uint32_t *rule_row = row_of (rule, y), *difference_row = row_of (difference, y);
        for (int x = 0; x < width; x++) {
            cg_rgba_t got = unpack (drawn_row[x]);
            cg_rgba_t wanted = source->class->reference (source, view, x + 0.5, y + 0.5);
            double error = 255 * cg_rgba_norm (cg_rgba_subtract (got, wanted));
            if (error > TOLERANCE &&
                is_rounding (source, view, &ramp, x + 0.5, y + 0.5, got, wanted))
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
