#include "sources/gradient/rule.h"

/* Circles touch if their distance and their radii's difference agree to this share. It is more than
 * decimals such as 27.2 lose as doubles, and far less than any gap that a test means. */
#define TOUCHING 1e-14L

/* The t whose circles pass through (x, y), from the first centre: the roots of a t² - 2 b t + c. */
static void
find_circles (const geometry_t *g, long double x, long double y, long double roots[2])
{
    long double dx = (long double) g->x1 - g->x0, dy = (long double) g->y1 - g->y0;
    long double r = g->r0, dr = g->r1 - r;
    long double a = dx * dx + dy * dy - dr * dr;
    long double b = x * dx + y * dy + r * dr, c = x * x + y * y - r * r;
    if (fabsl (a) <= TOUCHING * dr * dr)
        a = 0;

    long double q = b + copysignl (sqrtl (b * b - a * c), b);
    roots[0] = q / a;
    roots[1] = c / q;
}

long double
rule_at (const geometry_t *g, cairo_extend_t extend, const cairo_matrix_t *m, long double x,
         long double y)
{
    long double determinant = (long double) m->xx * m->yy - (long double) m->xy * m->yx;
    long double px = (m->yy * (x - m->x0) - m->xy * (y - m->y0)) / determinant - g->x0;
    long double py = (m->xx * (y - m->y0) - m->yx * (x - m->x0)) / determinant - g->y0;

    long double candidates[2] = { NAN, NAN }, largest = NAN;
    long double dx = (long double) g->x1 - g->x0, dy = (long double) g->y1 - g->y0;
    if (g->is_linear)
        candidates[0] = (px * dx + py * dy) / (dx * dx + dy * dy);
    else
        find_circles (g, px, py, candidates);

    for (int i = 0; i < 2; i++) {
        long double t = candidates[i];
        if (isfinite (t) && (g->is_linear || g->r0 + t * ((long double) g->r1 - g->r0) > 0) &&
            (extend != CAIRO_EXTEND_NONE || (t >= 0 && t <= 1)))
            largest = fmaxl (largest, t);
    }
    return largest;
}

cgrad_source_t *
create_gradient (const geometry_t *g, const cgrad_ramp_t *ramp)
{
    return g->is_linear
               ? cgrad_source_create_linear (g->x0, g->y0, g->x1, g->y1, ramp)
               : cgrad_source_create_radial (g->x0, g->y0, g->r0, g->x1, g->y1, g->r1, ramp);
}

cairo_surface_t *
paint_image (const cgrad_source_t *source, const cairo_matrix_t *matrix,
             cairo_antialias_t antialias, int width, int height)
{
    g_autoptr (cairo_t) cr = create_context (width, height);
    if (matrix)
        cairo_set_matrix (cr, matrix);
    cairo_set_antialias (cr, antialias);
    cgrad_status_t status = cgrad_paint (cr, source);
    g_assert_cmpstr (cgrad_get_last_message (cr), ==, "");
    assert_ok (status);
    cairo_surface_flush (cairo_get_target (cr));
    return cairo_surface_reference (cairo_get_target (cr));
}
