#include "cli/check-picture.h"

#include "cli/output.h"

#include <math.h>

#define MARGIN 12
#define TITLE_HEIGHT 32

/* A small area is magnified by a whole number, up to this many pixels a side. */
#define SMALL_SIDE 400

/* Room for a title. */
#define MIN_COLUMN 100

/* In pixels. cairo's paths wrap round at 8.4 million, so larger circles are left out. */
#define MAX_REACH 4e6

#define CENTER_RADIUS 1.5

static const char *const titles[] = {
    [CGRAD_RADIAL_PICTURE_CAIRO] = "cairo",
    [CGRAD_RADIAL_PICTURE_RULE] = "canvas rule",
    [CGRAD_RADIAL_PICTURE_DIFFERENCE] = "difference",
};

/* Adds the circle and a dot on its centre, in device space. */
static void
add_circle (cairo_t *cr, const cairo_matrix_t *m, double x, double y, double radius)
{
    cairo_matrix_transform_point (m, &x, &y);
    double reach = radius * (hypot (m->xx, m->yx) + hypot (m->xy, m->yy));
    if (!(hypot (x, y) + reach < MAX_REACH))
        return;

    cairo_new_sub_path (cr);
    cairo_arc (cr, x, y, CENTER_RADIUS, 0, 2 * G_PI);
    if (reach < CENTER_RADIUS)
        return;

    cairo_save (cr);
    cairo_set_matrix (cr, &(cairo_matrix_t){ m->xx, m->yx, m->xy, m->yy, x, y });
    cairo_new_sub_path (cr);
    cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
    cairo_restore (cr);
}

/* White on a dark rim shows on any colour. */
static void
draw_circles (cairo_t *cr, const cg_geometry_t *geometry, const cairo_matrix_t *user_to_area)
{
    cairo_matrix_t matrix;
    cairo_get_matrix (cr, &matrix);
    cairo_matrix_multiply (&matrix, user_to_area, &matrix);
    cairo_identity_matrix (cr);
    add_circle (cr, &matrix, geometry->x0, geometry->y0, geometry->r0);
    add_circle (cr, &matrix, geometry->x1, geometry->y1, geometry->r1);

    cairo_set_source_rgba (cr, 0, 0, 0, 0.6);
    cairo_set_line_width (cr, 3);
    cairo_stroke_preserve (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, 1.2);
    cairo_stroke (cr);
}

/* The chequers that stand for transparency. */
static void
paint_chequers (cairo_t *cr)
{
    guint32 pixels[] = { 0xffffff, 0xcccccc, 0xcccccc, 0xffffff };
    cairo_surface_t *tile = cairo_image_surface_create_for_data (
        (unsigned char *) pixels, CAIRO_FORMAT_RGB24, 2, 2, 2 * sizeof *pixels);
    cairo_save (cr);
    cairo_scale (cr, 8, 8);
    cairo_set_source_surface (cr, tile, 0, 0);
    cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint (cr);
    cairo_restore (cr);
    cairo_surface_finish (tile);
    cairo_surface_destroy (tile);
}

/* Viewers of documents would blur an image that they had to magnify themselves. */
static cairo_surface_t *
magnify_over_chequers (cairo_surface_t *picture, int zoom)
{
    cairo_surface_t *panel = cairo_image_surface_create (
        CAIRO_FORMAT_RGB24, zoom * cairo_image_surface_get_width (picture),
        zoom * cairo_image_surface_get_height (picture));
    cairo_t *cr = cairo_create (panel);
    paint_chequers (cr);
    cairo_scale (cr, zoom, zoom);
    cairo_set_source_surface (cr, picture, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint (cr);
    cairo_destroy (cr);
    return panel;
}

/* Leaves `cr` clipped to the panel, in the area's pixels. */
static void
draw_panel (cairo_t *cr, const char *title, cairo_surface_t *picture, int zoom)
{
    cairo_set_source_rgb (cr, 0.9, 0.9, 0.9);
    cairo_set_font_size (cr, 15);
    cairo_move_to (cr, 0, -10);
    cairo_show_text (cr, title);

    cairo_surface_t *panel = magnify_over_chequers (picture, zoom);
    cairo_rectangle (cr, 0, 0, cairo_image_surface_get_width (panel),
                     cairo_image_surface_get_height (panel));
    cairo_clip (cr);
    cairo_set_source_surface (cr, panel, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint (cr);
    cairo_surface_destroy (panel);
    cairo_scale (cr, zoom, zoom);
}

bool
cg_check_picture_write (const char *path, const cg_format_t *format,
                        const cgrad_radial_check_t *check, const cg_geometry_t *geometry,
                        const cairo_matrix_t *matrix, GError **error)
{
    cairo_surface_t *first = cgrad_radial_check_get_picture (check, CGRAD_RADIAL_PICTURE_CAIRO);
    int width = cairo_image_surface_get_width (first);
    int height = cairo_image_surface_get_height (first);
    int zoom = MAX (1, SMALL_SIDE / MAX (width, height));
    int column = MAX (zoom * width, MIN_COLUMN) + MARGIN, n = G_N_ELEMENTS (titles);
    cg_pair_t size = { MARGIN + n * column, TITLE_HEIGHT + zoom * height + MARGIN };

    g_autoptr (GByteArray) file = g_byte_array_new ();
    cairo_surface_t *surface = format->begin (file, size, 1, error);
    if (!surface)
        return false;

    cairo_t *cr = cairo_create (surface);
    cairo_set_source_rgb (cr, 0.16, 0.17, 0.21);
    cairo_paint (cr);
    for (int i = 0; i < n; i++) {
        cairo_save (cr);
        cairo_translate (cr, MARGIN + i * column, TITLE_HEIGHT);
        draw_panel (cr, titles[i], cgrad_radial_check_get_picture (check, i), zoom);
        draw_circles (cr, geometry, matrix);
        cairo_restore (cr);
    }

    cairo_status_t status = cairo_status (cr);
    cairo_destroy (cr);
    if (status == CAIRO_STATUS_SUCCESS)
        status = format->end (file, surface);
    cairo_surface_destroy (surface);
    if (status != CAIRO_STATUS_SUCCESS)
        return cg_fail (error, CG_FAILURE_RUN, "cannot draw: %s", cairo_status_to_string (status));
    return cg_output_write (path, file, error);
}
