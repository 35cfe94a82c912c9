/* Random sources as vectors, replayed by cairo and held against their own pixels. */
#include "support/random.h"
#include "support/pixels.h"
#include "support/random-path.h"

#include <cairo-pdf.h>
#include <stdlib.h>

#define SIZE 160

/* The mean of a case, in levels, away from edges and where the picture is not steep. */
#define MAX_MEAN 2.0
#define MAX_SLOPE 12

/* In levels: a sliver that falls between a pixel's 32 samples. The ink's is as docs/strokes.md
 * says. */
#define MAX_SLIVER 8
#define MAX_INK_ERROR 0.03

static double
random_place (GRand *rand)
{
    return g_rand_int_range (rand, 0, 5) ? g_rand_double_range (rand, 0, SIZE)
                                         : g_rand_double_range (rand, -3000, 3000);
}

static cgrad_source_t *
random_field (GRand *rand)
{
    g_autoptr (cgrad_ramp_t) ramp = random_ramp (rand);
    double v[6];
    for (int i = 0; i < 6; i++)
        v[i] = random_place (rand);
    switch (g_rand_int_range (rand, 0, 5)) {
    case 0:
        return cgrad_source_create_linear (v[0], v[1], v[2], v[3], ramp);
    case 1:
        return cgrad_source_create_radial (v[0], v[1], fabs (v[2]), v[3], v[4], fabs (v[5]), ramp);
    case 2:
        v[2] = fabs (v[2]);
        v[5] = fabs (v[5]);
        return cgrad_source_create_radial (v[0], v[1], v[2], v[0] + 0.6 * (v[5] - v[2]),
                                           v[1] + 0.8 * (v[5] - v[2]), v[5], ramp);
    default:
        return cgrad_source_create_sweep (v[0], v[1], v[2] / 20, v[2] / 20 + fmod (v[3], 16) - 8,
                                          ramp);
    }
}

static void
set_output (cairo_t *cr, cgrad_output_t output)
{
    g_autoptr (cgrad_options_t) options = cgrad_options_create ();
    cgrad_options_set_output (options, output);
    cgrad_set_options (cr, options);
}

static void
draw_field (cairo_t *cr, guint32 seed)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (cgrad_source_t) source = random_field (rand);
    cairo_matrix_t matrix = random_matrix (rand, 3);
    cgrad_source_set_matrix (source, &matrix);
    add_random_path (cr, rand, SIZE);
    set_random_pen (cr, rand);
    cgrad_status_t (*const verbs[]) (cairo_t *, const cgrad_source_t *) = { cgrad_paint, cgrad_fill,
                                                                            cgrad_stroke };
    assert_ok (verbs[g_rand_int_range (rand, 0, 3)](cr, source));
}

static void
draw_stroke (cairo_t *cr, guint32 seed)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (cgrad_ramp_t) along = random_ramp (rand);
    g_autoptr (cgrad_ramp_t) across = cgrad_ramp_parse ("white, #888, white");
    g_autoptr (cgrad_source_t) source =
        cgrad_source_create_stroke (along, g_rand_int_range (rand, 0, 4) ? NULL : across);
    cgrad_source_set_blend_crossings (source, g_rand_int_range (rand, 0, 4) == 0);
    add_random_path (cr, rand, SIZE);
    set_random_pen (cr, rand);
    assert_ok (cgrad_stroke (cr, source));
}

static bool
is_gentle (cairo_surface_t *image, int x, int y)
{
    for (int i = 0; i < 9; i++)
        for (int channel = 0; channel < CG_CHANNELS; channel++)
            if (abs (level_at (image, x + i % 3 - 1, y + i / 3 - 1, channel) -
                     level_at (image, x, y, channel)) > MAX_SLOPE)
                return false;
    return true;
}

static cairo_surface_t *
draw_image (void (*draw) (cairo_t *, guint32), guint32 seed, cgrad_output_t output)
{
    g_autoptr (cairo_t) cr = create_context (SIZE, SIZE);
    set_output (cr, output);
    draw (cr, seed);
    return cairo_surface_reference (cairo_get_target (cr));
}

/* A document takes the other forms, and refuses none of these sources. */
static void
write_pdf (void (*draw) (cairo_t *, guint32), guint32 seed)
{
    g_autoptr (cairo_surface_t) page = cairo_pdf_surface_create_for_stream (NULL, NULL, SIZE, SIZE);
    g_autoptr (cairo_t) cr = cairo_create (page);
    draw (cr, seed);
    cairo_surface_finish (page);
    g_assert_cmpint (cairo_surface_status (page), ==, CAIRO_STATUS_SUCCESS);
}

static bool
repeats_too_often (guint32 seed)
{
    g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, SIZE, SIZE });
    g_autoptr (cairo_t) cr = cairo_create (recording);
    draw_field (cr, seed);
    return strstr (cgrad_get_rasterized_reason (cr), "repeats") != NULL;
}

static void
check_field (GRand *rand)
{
    guint32 seed = g_rand_int (rand);
    write_pdf (draw_field, seed);
    if (repeats_too_often (seed))
        return;
    g_autoptr (cairo_surface_t) exact = draw_image (draw_field, seed, CGRAD_OUTPUT_PIXELS);
    g_autoptr (cairo_surface_t) vectors = draw_image (draw_field, seed, CGRAD_OUTPUT_VECTORS);

    double sum = 0, count = 0;
    for (int y = 1; y < SIZE - 1; y++)
        for (int x = 1; x < SIZE - 1; x++) {
            bool is_painted =
                level_at (exact, x, y, CG_ALPHA) || level_at (vectors, x, y, CG_ALPHA);
            for (int i = 0; i < CG_CHANNELS && is_painted && is_gentle (exact, x, y); i++, count++)
                sum += abs (level_at (exact, x, y, i) - level_at (vectors, x, y, i));
        }
    /* A few pixels make no mean. */
    g_assert_cmpfloat (sum / MAX (count, 4 * SIZE), <=, MAX_MEAN);
}

static void
test_fields (void)
{
    for_each_case (60, check_field);
}

/* However tangled the path, an opaque ramp covers the same shape as vectors and as pixels.
 * Two rasterisers draw their edges, so those are compared by their ink. */
static void
draw_opaque_stroke (cairo_t *cr, guint32 seed)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
    g_autoptr (cgrad_ramp_t) along = cgrad_ramp_parse ("red, lime, blue");
    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (along, NULL);
    add_random_path (cr, rand, SIZE);
    set_random_pen (cr, rand);
    assert_ok (cgrad_stroke (cr, source));
}

static void
check_stroke (GRand *rand)
{
    guint32 seed = g_rand_int (rand);
    write_pdf (draw_stroke, seed);
    cairo_surface_destroy (draw_image (draw_stroke, seed, CGRAD_OUTPUT_VECTORS));

    g_autoptr (cairo_surface_t) exact = draw_image (draw_opaque_stroke, seed, CGRAD_OUTPUT_PIXELS);
    g_autoptr (cairo_surface_t) vectors =
        draw_image (draw_opaque_stroke, seed, CGRAD_OUTPUT_VECTORS);
    double ink = 0, excess = 0;
    for (int y = 1; y < SIZE - 1; y++)
        for (int x = 1; x < SIZE - 1; x++) {
            int wanted = level_at (exact, x, y, CG_ALPHA),
                seen = level_at (vectors, x, y, CG_ALPHA);
            bool is_flat = wanted == 0 || wanted == 255;
            for (int i = 0; i < 9; i++)
                is_flat &= level_at (exact, x + i % 3 - 1, y + i / 3 - 1, CG_ALPHA) == wanted;
            if (is_flat)
                g_assert_cmpint (abs (seen - wanted), <=, MAX_SLIVER);
            ink += wanted / 255.0;
            excess += (seen - wanted) / 255.0;
        }
    g_assert_cmpfloat (fabs (excess), <=, 1 + MAX_INK_ERROR * ink);
}

static void
test_strokes (void)
{
    for_each_case (30, check_stroke);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/vectors/random/fields", test_fields);
    g_test_add_func ("/vectors/random/strokes", test_strokes);
    return g_test_run ();
}
