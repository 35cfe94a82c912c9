#include "picture.h"

cairo_surface_t *
draw_css (const char *text, int width, int height, cgrad_point_t shift)
{
    g_test_message ("%.200s", text);
    g_autoptr (cgrad_source_t) source = cgrad_source_create_from_css (text, width, height);
    g_assert_cmpstr (cgrad_source_get_message (source), ==, "");

    g_autoptr (cairo_t) cr = create_context (width, height);
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    cairo_translate (cr, shift.x, shift.y);
    assert_ok (cgrad_paint (cr, source));
    return cairo_surface_reference (cairo_get_target (cr));
}
