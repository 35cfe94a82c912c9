#include "sources/stroke/pen.h"

#include "base/matrix.h"
#include "base/memory.h"

#include <math.h>

/* In pixels. cairo's own coordinates end at about this. */
#define MAX_WIDTH 8e6

/* In pen units: more than the rounding of any arc length. */
#define PHASE_DOUBT 1e-2

static bool
read_dashes (cg_pen_t *pen, cairo_t *cr, cg_error_t *error)
{
    int n = cairo_get_dash_count (cr);
    if (n == 0)
        return true;

    /* An odd pattern swaps on and off each time round. */
    int n_dashes = n % 2 ? 2 * n : n;
    pen->dashes = cg_allocate (n_dashes + n_dashes / 2, sizeof (double), "dashes", error);
    if (!pen->dashes)
        return false;
    pen->dash_starts = pen->dashes + n_dashes;
    cairo_get_dash (cr, pen->dashes, &pen->dash_offset);
    for (int i = 0; i < n_dashes; i++) {
        pen->dashes[i] = i < n ? pen->dashes[i] * pen->unit : pen->dashes[i - n];
        if (i % 2 == 0)
            pen->dash_starts[i / 2] = pen->dash_period;
        pen->dash_period += pen->dashes[i];
    }
    pen->dash_offset = fmod (pen->dash_offset * pen->unit, pen->dash_period);
    if (pen->dash_period >= 1 && isfinite (pen->dash_period + pen->dash_offset))
        pen->n_dashes = n_dashes;
    return true;
}

int
cg_pen_find_dash (const cg_pen_t *pen, double phase)
{
    int dash = 0;
    for (int n = pen->n_dashes / 2; n > 1; n -= n / 2)
        dash += pen->dash_starts[dash + n / 2] < phase - PHASE_DOUBT ? n / 2 : 0;
    return 2 * dash;
}

bool
cg_pen_init (cg_pen_t *pen, cairo_t *cr, const cairo_matrix_t *user_to_pixels, cg_error_t *error)
{
    double least, greatest;
    cg_matrix_stretch (user_to_pixels, &least, &greatest);
    *pen = (cg_pen_t){
        .unit = greatest,
        .pixel = greatest / least,
        .to_pixels = *user_to_pixels,
        .radius = cairo_get_line_width (cr) * greatest / 2,
        .cap = cairo_get_line_cap (cr),
        .join = cairo_get_line_join (cr),
        .miter_limit = fabs (cairo_get_miter_limit (cr)),
        .tolerance = cairo_get_tolerance (cr),
    };
    pen->blur = MAX (pen->radius, pen->pixel);
    if (!read_dashes (pen, cr, error))
        return false;

    double scale_x, scale_y;
    cairo_matrix_t device;
    cairo_surface_get_device_scale (cairo_get_group_target (cr), &scale_x, &scale_y);
    cairo_matrix_init_scale (&device, scale_x, scale_y);
    cairo_get_matrix (cr, &pen->to_device);
    cairo_matrix_multiply (&pen->to_device, &pen->to_device, &device);
    cairo_matrix_scale (&pen->to_device, 1 / greatest, 1 / greatest);
    cairo_matrix_scale (&pen->to_pixels, 1 / greatest, 1 / greatest);

    return cg_error_check_finite (error, "the line width", cairo_get_line_width (cr)) &&
           (2 * pen->radius <= MAX_WIDTH ||
            cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                          "the line is %g pixels wide, past the limit of %g", 2 * pen->radius,
                          MAX_WIDTH)) &&
           cg_matrix_invert (&pen->to_pixels, &pen->from_pixels, "the context's matrix", error);
}

void
cg_pen_clear (cg_pen_t *pen)
{
    g_clear_pointer (&pen->dashes, g_free);
}
