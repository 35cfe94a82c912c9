/* Contexts on each kind of surface, with their matrices, paths, pens, clips and options. */
#include "base/matrix.h"
#include "fuzz/api.h"

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <math.h>

/* cairo steps through every dash, and a squeezed axis has that many more of them. */
#define MAX_SQUEEZE 16

static cairo_surface_t *
create_surface (input_t *input)
{
    static const int sides[] = { SIDE, SIDE, 1, 7, 45, 200 };
    int width = sides[take_choice (input, G_N_ELEMENTS (sides))];
    int height = sides[take_choice (input, G_N_ELEMENTS (sides))];
    switch (take_choice (input, 8)) {
    case 1:
        return cairo_image_surface_create (take_choice (input, CAIRO_FORMAT_RGB30 + 1), width,
                                           height);
    case 2:
        return cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                               &(cairo_rectangle_t){ -3, 2, width, height });
    case 3:
        return cairo_pdf_surface_create_for_stream (NULL, NULL, width, height);
    case 4:
        return cairo_ps_surface_create_for_stream (NULL, NULL, width, height);
    case 5:
        return cairo_svg_surface_create_for_stream (NULL, NULL, width, height);
    default:
        return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
    }
}

cairo_t *
create_context (input_t *input)
{
    cairo_surface_t *surface = create_surface (input);
    cairo_surface_set_fallback_resolution (surface, 72, 100);
    if (take_choice (input, 4) == 3) {
        cairo_surface_set_device_scale (surface, 2, take_between (input, 1, 3));
        cairo_surface_set_device_offset (surface, take_between (input, -8, 8), 3);
    }
    cairo_t *cr = cairo_create (surface);
    cairo_surface_destroy (surface);
    return cr;
}

static double
take_coordinate (input_t *input)
{
    double number = take_number (input, SIDE);
    return isnan (number) ? 0 : CLAMP (number, -2000, 2000);
}

/* In device space, so that the path is in view under any matrix. */
void
add_to_path (cairo_t *cr, input_t *input)
{
    cairo_save (cr);
    cairo_identity_matrix (cr);
    for (int i = take_choice (input, 4); i >= 0; i--) {
        double v[6] = { 0 };
        int choice = take_choice (input, 8);
        for (int j = 0; j < (choice < 3 ? 6 : 2); j++)
            v[j] = take_coordinate (input);
        if (choice == 0)
            cairo_rectangle (cr, v[0], v[1], v[2], v[3]);
        else if (choice == 1)
            cairo_curve_to (cr, v[0], v[1], v[2], v[3], v[4], v[5]);
        else if (choice == 2)
            cairo_arc (cr, v[0], v[1], fabs (v[2]), fmod (v[3], 7), fmod (v[4], 7));
        else if (choice == 3)
            cairo_move_to (cr, v[0], v[1]);
        else if (choice == 4)
            cairo_close_path (cr);
        else
            cairo_line_to (cr, v[0], v[1]);
    }
    cairo_restore (cr);
}

/* Its lengths are chosen in pixels. */
static void
set_pen (cairo_t *cr, input_t *input)
{
    static const double widths[] = { 4, 1, 0, 1e-9, 0.1, 2.5, 12, 40, 300 };
    static const double lengths[] = { 3, 0, 0.25, 1, 8, 50, 1e4 };
    cairo_matrix_t matrix;
    double least, greatest, dashes[3];
    cairo_get_matrix (cr, &matrix);
    cg_matrix_stretch (&matrix, &least, &greatest);

    cairo_set_line_width (cr, widths[take_choice (input, G_N_ELEMENTS (widths))] / greatest);
    cairo_set_line_cap (cr, take_choice (input, 3));
    cairo_set_line_join (cr, take_choice (input, 3));
    cairo_set_miter_limit (cr, take_between (input, 0, 32));

    int n = greatest < MAX_SQUEEZE * least ? MAX (take_choice (input, 8) - 4, 0) : 0;
    double period = 0;
    for (int i = 0; i < n; i++)
        period += dashes[i] = lengths[take_choice (input, G_N_ELEMENTS (lengths))] / greatest;
    cairo_set_dash (cr, dashes, period > 0 ? n : 0, take_between (input, -20, 20) / greatest);
}

static void
set_matrix (cairo_t *cr, input_t *input)
{
    cairo_matrix_t matrix = take_matrix (input), inverse;
    cg_error_t error = { 0 };
    double least = 0, greatest = 0;
    if (cg_matrix_invert (&matrix, &inverse, "the matrix", &error))
        cg_matrix_stretch (&matrix, &least, &greatest);
    if (least > 1e-30 && greatest < MIN (1e30, 1e6 * least))
        cairo_set_matrix (cr, &matrix);
    cg_error_clear (&error);
    set_pen (cr, input);
}

static void
set_options (cairo_t *cr, input_t *input)
{
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_output (options, take_enum (input, CGRAD_OUTPUT_VECTORS + 1));
    cgrad_options_set_lazy (options, take_enum (input, CGRAD_LAZY_ALWAYS + 1));
    if (take_choice (input, 2))
        cgrad_options_set_tolerance (options, take_number (input, 16));

    if (take_choice (input, 4) == 0)
        cgrad_options_set_format (options, take_choice (input, 10) - 1);

    /* A large scale asks for a large image, which is slow but no fault. */
    double scale = take_number (input, 1);
    cgrad_options_set_pixel_scale (options, scale > 2 && scale <= 1e3 ? 2 : scale);
    check_message (cgrad_options_status (options), cgrad_options_get_message (options));
    g_assert_cmpint (cgrad_set_options (cr, options), ==, cgrad_options_status (options));
    cgrad_options_destroy (options);
}

void
change_context (cairo_t *cr, input_t *input)
{
    switch (take_choice (input, 12)) {
    case 0:
    case 1:
        set_matrix (cr, input);
        break;
    case 2:
    case 3:
        set_options (cr, input);
        break;
    case 4:
        add_to_path (cr, input);
        cairo_clip (cr);
        break;
    case 5:
        cairo_reset_clip (cr);
        break;
    case 6:
        cairo_set_operator (cr, take_choice (input, CAIRO_OPERATOR_HSL_LUMINOSITY + 1));
        break;
    case 7:
        cairo_set_antialias (cr, take_choice (input, CAIRO_ANTIALIAS_BEST + 1));
        cairo_set_fill_rule (cr, take_choice (input, 2));
        break;
    case 8:
        cairo_set_tolerance (cr, take_between (input, 0.02, 4));
        break;
    default:
        set_pen (cr, input);
    }
}
