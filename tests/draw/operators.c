/* Every operator under every kind of clip, against the formulas of cairo's manual and of the W3C's
 * "Compositing and Blending". cairo supplies only the coverage of the shape and of the clip. */
#include "support/pixels.h"

#define SIZE 64

/* In levels. The source, both coverages and up to three steps of compositing are each rounded. */
#define TOLERANCE 3

/* On an edge, cairo's rasterisers differ among themselves by one of their 15 rows of samples. */
#define EDGE_TOLERANCE (TOLERANCE + 255 / 15)

typedef struct {
    double v[4]; /* Premultiplied red, green and blue, then alpha. */
} color_t;

typedef enum {
    CLIP_NONE,
    CLIP_WHOLE_BOX,
    CLIP_WHOLE_BOXES,
    CLIP_BOX,
    CLIP_BOXES,
    CLIP_DISC,
    N_CLIPS
} clip_t;

typedef enum {
    SHAPE_PAINT,
    SHAPE_DISC,
    SHAPE_BOX,
    SHAPE_RING,
    SHAPE_EMPTY,
    N_SHAPES
} shape_t;

typedef enum {
    ON_IMAGE,
    ON_RECORDING,
    IN_SCALED_GROUP
} place_t;

static double
hard_light (double s, double d)
{
    return s <= 0.5 ? 2 * s * d : 1 - 2 * (1 - s) * (1 - d);
}

static double
blend_channel (cairo_operator_t op, double s, double d)
{
    double root = d <= 0.25 ? ((16 * d - 12) * d + 4) * d : sqrt (d);
    switch (op) {
    case CAIRO_OPERATOR_MULTIPLY:
        return s * d;
    case CAIRO_OPERATOR_SCREEN:
        return s + d - s * d;
    case CAIRO_OPERATOR_OVERLAY:
        return hard_light (d, s);
    case CAIRO_OPERATOR_DARKEN:
        return MIN (s, d);
    case CAIRO_OPERATOR_LIGHTEN:
        return MAX (s, d);
    case CAIRO_OPERATOR_COLOR_DODGE:
        return MIN (1, d / (1 - s));
    case CAIRO_OPERATOR_COLOR_BURN:
        return 1 - MIN (1, (1 - d) / s);
    case CAIRO_OPERATOR_HARD_LIGHT:
        return hard_light (s, d);
    case CAIRO_OPERATOR_SOFT_LIGHT:
        return d + (2 * s - 1) * (s <= 0.5 ? d * (1 - d) : root - d);
    case CAIRO_OPERATOR_DIFFERENCE:
        return fabs (s - d);
    default:
        return s + d - 2 * s * d;
    }
}

static double
least (color_t c)
{
    return fmin (c.v[0], fmin (c.v[1], c.v[2]));
}

static double
greatest (color_t c)
{
    return fmax (c.v[0], fmax (c.v[1], c.v[2]));
}

static double
luminosity (color_t c)
{
    return 0.3 * c.v[0] + 0.59 * c.v[1] + 0.11 * c.v[2];
}

/* The hue of one colour, with the saturation and the luminosity of others. */
static color_t
combine_hsl (color_t hue, color_t saturation, color_t light)
{
    double gain = (greatest (saturation) - least (saturation)) / (greatest (hue) - least (hue));
    double l = luminosity (light), middle = luminosity (hue);
    gain = fmin (gain, fmin (l / (middle - least (hue)), (1 - l) / (greatest (hue) - middle)));
    for (int i = 0; i < 3; i++)
        hue.v[i] = l + (hue.v[i] - middle) * gain;
    return hue;
}

/* Takes and gives colours that are not premultiplied. */
static color_t
blend (cairo_operator_t op, color_t s, color_t d)
{
    switch (op) {
    case CAIRO_OPERATOR_HSL_HUE:
        return combine_hsl (s, d, d);
    case CAIRO_OPERATOR_HSL_SATURATION:
        return combine_hsl (d, s, d);
    case CAIRO_OPERATOR_HSL_COLOR:
        return combine_hsl (s, s, d);
    case CAIRO_OPERATOR_HSL_LUMINOSITY:
        return combine_hsl (d, d, s);
    default:
        for (int i = 0; i < 3; i++)
            s.v[i] = blend_channel (op, s.v[i], d.v[i]);
        return s;
    }
}

static color_t
sum (color_t a, double a_weight, color_t b, double b_weight)
{
    for (int i = 0; i < 4; i++)
        a.v[i] = a.v[i] * a_weight + b.v[i] * b_weight;
    return a;
}

static color_t
scale (color_t color, double factor)
{
    return sum (color, factor, color, 0);
}

static color_t
operate (cairo_operator_t op, color_t s, color_t d)
{
    double sa = s.v[3], da = d.v[3];
    if (op >= CAIRO_OPERATOR_MULTIPLY) {
        if (sa == 0)
            return d;
        color_t both = blend (op, scale (s, 1 / sa), scale (d, 1 / da));
        both.v[3] = 1;
        return sum (sum (s, 1 - da, d, 1 - sa), 1, both, sa * da);
    }
    const double weights[][2] = {
        [CAIRO_OPERATOR_CLEAR] = { 0, 0 },
        [CAIRO_OPERATOR_SOURCE] = { 1, 0 },
        [CAIRO_OPERATOR_OVER] = { 1, 1 - sa },
        [CAIRO_OPERATOR_IN] = { da, 0 },
        [CAIRO_OPERATOR_OUT] = { 1 - da, 0 },
        [CAIRO_OPERATOR_ATOP] = { da, 1 - sa },
        [CAIRO_OPERATOR_DEST] = { 0, 1 },
        [CAIRO_OPERATOR_DEST_OVER] = { 1 - da, 1 },
        [CAIRO_OPERATOR_DEST_IN] = { 0, sa },
        [CAIRO_OPERATOR_DEST_OUT] = { 0, 1 - sa },
        [CAIRO_OPERATOR_DEST_ATOP] = { 1 - da, sa },
        [CAIRO_OPERATOR_XOR] = { 1 - da, 1 - sa },
        [CAIRO_OPERATOR_ADD] = { 1, 1 },
        [CAIRO_OPERATOR_SATURATE] = { fmin (1, (1 - da) / sa), 1 },
    };
    return sum (s, weights[op][0], d, weights[op][1]);
}

/* cairo has three rules for coverage. For most operators the last two come to the same. */
static color_t
composite (cairo_operator_t op, color_t s, color_t d, double shape, double clip)
{
    if (op == CAIRO_OPERATOR_CLEAR || op == CAIRO_OPERATOR_SOURCE)
        return sum (operate (op, s, d), shape * clip, d, 1 - shape * clip);
    if (op == CAIRO_OPERATOR_ADD || op == CAIRO_OPERATOR_SATURATE)
        return operate (op, scale (s, shape * clip), d);
    return sum (operate (op, scale (s, shape), d), clip, d, 1 - clip);
}

static void
set_clip (cairo_t *cr, clip_t clip)
{
    double corner = clip == CLIP_BOX || clip == CLIP_BOXES ? 12.5 : 12;
    if (clip == CLIP_NONE)
        return;
    if (clip == CLIP_DISC)
        cairo_arc (cr, 32, 18, 21, 0, 2 * G_PI);
    else
        cairo_rectangle (cr, corner, corner, 13, 40);
    if (clip == CLIP_WHOLE_BOXES || clip == CLIP_BOXES)
        cairo_rectangle (cr, corner + 26, corner, 13, 40);
    cairo_clip (cr);
}

/* With NULL, draws the context's own source. */
static void
draw_shape (cairo_t *cr, shape_t shape, const cgrad_source_t *source)
{
    if (shape == SHAPE_BOX)
        cairo_rectangle (cr, 17, 21, 28, 20);
    else if (shape == SHAPE_DISC || shape == SHAPE_RING)
        cairo_arc (cr, 32, 28, 16, 0, 2 * G_PI);
    cairo_close_path (cr);
    cairo_set_line_width (cr, 6);
    if (source)
        assert_ok ((shape == SHAPE_PAINT  ? cgrad_paint
                    : shape == SHAPE_RING ? cgrad_stroke
                                          : cgrad_fill) (cr, source));
    else
        (shape == SHAPE_PAINT ? cairo_paint : shape == SHAPE_RING ? cairo_stroke : cairo_fill) (cr);
}

static cairo_surface_t *
create_coverage (clip_t clip, shape_t shape, bool has_own_edges)
{
    g_autoptr (cgrad_ramp_t) ramp = cgrad_ramp_parse ("white, white");
    g_autoptr (cgrad_source_t) white = cgrad_source_create_linear (0, 0, 1, 0, ramp);
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    set_clip (cr, clip);
    draw_shape (cr, shape, has_own_edges ? white : NULL);
    return cairo_surface_reference (cairo_get_target (cr));
}

static color_t
color_at (cairo_surface_t *image, int x, int y)
{
    const int channels[] = { CG_RED, CG_GREEN, CG_BLUE, CG_ALPHA };
    color_t color;
    for (int i = 0; i < 4; i++)
        color.v[i] = level_at (image, x, y, channels[i]) / 255.0;
    return color;
}

static const color_t ground = { { 40 / 255.0, 160 / 255.0, 80 / 255.0, 204 / 255.0 } };

static cairo_surface_t *
draw_scene (const cgrad_source_t *source, cairo_operator_t op, clip_t clip, shape_t shape,
            place_t place)
{
    g_autoptr (cairo_t) result = create_context (SIZE, SIZE);
    g_autoptr (cairo_surface_t) recording =
        cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    if (place == IN_SCALED_GROUP) {
        cairo_surface_set_device_scale (cairo_get_target (result), 2, 2);
        cairo_surface_set_device_offset (cairo_get_target (result), 6, -4);
    }
    g_autoptr (cairo_t) cr =
        cairo_create (place == ON_RECORDING ? recording : cairo_get_target (result));
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_pixel_scale (options, 1);
    cgrad_set_options (cr, options);
    if (place == ON_RECORDING) {
        cairo_rectangle (cr, 0, 0, SIZE, SIZE);
        cairo_clip (cr);
    } else if (place == IN_SCALED_GROUP) {
        cairo_set_matrix (cr, &(cairo_matrix_t){ 0.5, 0, 0, 0.5, -3, 2 });
        cairo_push_group (cr);
    }

    const double *v = ground.v;
    cairo_set_source_rgba (cr, v[0] / v[3], v[1] / v[3], v[2] / v[3], v[3]);
    cairo_paint (cr);
    set_clip (cr, clip);
    cairo_set_operator (cr, op);
    draw_shape (cr, shape, source);

    if (place == ON_RECORDING) {
        cairo_set_source_surface (result, recording, 0, 0);
        cairo_paint (result);
    } else if (place == IN_SCALED_GROUP) {
        cairo_pop_group_to_source (cr);
        cairo_paint (cr);
    }
    return cairo_surface_reference (cairo_get_target (result));
}

static void
check_scene (const cgrad_source_t *source, cairo_operator_t op, clip_t clip, shape_t shape,
             place_t place)
{
    g_autoptr (cairo_surface_t) colors = cgrad_source_render (source, NULL, NULL, SIZE, SIZE);
    g_autoptr (cairo_surface_t) in_shape =
        create_coverage (CLIP_NONE, shape, shape == SHAPE_RING && place != ON_RECORDING);
    g_autoptr (cairo_surface_t) in_clip = create_coverage (clip, SHAPE_PAINT, false);
    g_autoptr (cairo_surface_t) actual = draw_scene (source, op, clip, shape, place);

    int n_wrong = 0;
    double worst = 0;
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++) {
            double m = color_at (in_shape, x, y).v[3], c = color_at (in_clip, x, y).v[3];

            /* Where both edges cross a pixel, cairo may intersect them instead of multiplying. */
            int n_edges = (m > 0 && m < 1) + (c > 0 && c < 1);
            if (n_edges == 2)
                continue;
            color_t want = composite (op, color_at (colors, x, y), ground, m, c);
            color_t got = color_at (actual, x, y);
            double error = 0;
            for (int i = 0; i < 4; i++)
                error = fmax (error, 255 * fabs (got.v[i] - fmin (want.v[i], 1)));
            n_wrong += error > (c == 0 ? 0.5 : n_edges ? EDGE_TOLERANCE : TOLERANCE);
            worst = fmax (worst, error);
        }
    if (n_wrong > 0) {
        g_test_message ("operator %d, clip %d, shape %d: %d pixels wrong, by up to %.0f levels", op,
                        clip, shape, n_wrong, worst);
        g_test_fail ();
    }
}

static void
test_operators (const void *place)
{
    g_autoptr (cgrad_ramp_t) ramp =
        cgrad_ramp_parse ("#e83020, #d020c090 40%, #3040e8 40%, #e83020");
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (30, 26, 0, 2 * G_PI, ramp);
    for (cairo_operator_t op = 0; op <= CAIRO_OPERATOR_HSL_LUMINOSITY; op++)
        for (clip_t clip = 0; clip < N_CLIPS; clip++)
            for (shape_t shape = 0; shape < N_SHAPES; shape++)
                check_scene (sweep, op, clip, shape, GPOINTER_TO_INT (place));
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/operators/image", GINT_TO_POINTER (ON_IMAGE), test_operators);
    g_test_add_data_func ("/operators/recording", GINT_TO_POINTER (ON_RECORDING), test_operators);
    g_test_add_data_func ("/operators/scaled-group", GINT_TO_POINTER (IN_SCALED_GROUP),
                          test_operators);
    return g_test_run ();
}
