#include "sources/stroke/check.h"

cairo_t *
create_pen (int width, int height, double line_width)
{
    cairo_t *cr = create_context (width, height);
    cairo_set_line_width (cr, line_width);
    return cr;
}

void
set_round (cairo_t *cr)
{
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
}

void
add_lines (cairo_t *cr, const cgrad_point_t *points, size_t n)
{
    cairo_new_sub_path (cr);
    for (size_t i = 0; i < n; i++)
        cairo_line_to (cr, points[i].x, points[i].y);
}

cgrad_source_t *
create_stroke (const char *along, const char *across)
{
    g_autoptr (cgrad_ramp_t) along_ramp = along ? cgrad_ramp_parse (along) : NULL;
    g_autoptr (cgrad_ramp_t) across_ramp = across ? cgrad_ramp_parse (across) : NULL;
    return cgrad_source_create_stroke (along_ramp, across_ramp);
}

cairo_surface_t *
draw (cairo_t *cr, const cgrad_source_t *source)
{
    cgrad_status_t status = cgrad_stroke (cr, source);
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");
    assert_ok (status);
    g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_flush (cairo_get_target (cr));
    return cairo_get_target (cr);
}

cairo_surface_t *
draw_ramps (cairo_t *cr, const char *along, const char *across)
{
    g_autoptr (cgrad_source_t) source = create_stroke (along, across);
    return draw (cr, source);
}

void
assert_red_to_blue (cairo_surface_t *image, int x, int y, double t)
{
    int blue = (int) lround (255 * CLAMP (t, 0, 1));
    assert_pixel (image, x, y, 255 - blue, 0, blue, 255);
}

void
assert_clear (cairo_surface_t *image, int x, int y)
{
    assert_pixel (image, x, y, 0, 0, 0, 0);
}

void
assert_same_alpha (cairo_surface_t *image, cairo_surface_t *expected)
{
    assert_alpha_near (image, expected, 0);
}

void
assert_alpha_near (cairo_surface_t *image, cairo_surface_t *expected, int levels)
{
    for (int y = 0; y < cairo_image_surface_get_height (expected); y++)
        for (int x = 0; x < cairo_image_surface_get_width (expected); x++)
            if (abs (level_at (image, x, y, CG_ALPHA) - level_at (expected, x, y, CG_ALPHA)) >
                levels)
                g_error ("(%d, %d) has alpha %d, and cairo's stroke %d", x, y,
                         level_at (image, x, y, CG_ALPHA), level_at (expected, x, y, CG_ALPHA));
}

void
tally_pixel (tally_t *tally, int x, int y, double error, bool is_edge)
{
    tally->n_edges += is_edge;
    tally->edge_error += is_edge ? error : 0;
    if (error > tally->worst) {
        tally->worst = error;
        tally->worst_x = x;
        tally->worst_y = y;
    }
}

void
assert_accurate (const tally_t *tally)
{
    const double half_pixel = 128;
    g_test_message ("mean %.2f on %d, worst %.0f at (%d, %d), ink %.4f",
                    tally->edge_error / tally->n_edges, tally->n_edges, tally->worst,
                    tally->worst_x, tally->worst_y, tally->ink / tally->true_ink);
    if (tally->worst > 80 || tally->edge_error > 6 * tally->n_edges + half_pixel ||
        fabs (tally->ink - tally->true_ink) > 0.03 * tally->true_ink + half_pixel)
        g_test_fail ();
}
