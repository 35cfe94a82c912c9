/* M. Steffen's monotone cubic (Astronomy and Astrophysics 239, 1990). */
#include "smooth.h"

/* In pixels: how far a line may stray from the curve, and the narrowest piece that is bent. */
#define FLATNESS 0.08
#define MIN_WIDTH 1.5

#define MAX_LINES 128

/* The slope of the parabola through a point and its neighbours, held to twice that of either chord,
 * and level at a peak. With one neighbour it is the chord's. */
static double
slope_at (const cgrad_point_t *points, size_t n, size_t i)
{
    cgrad_point_t before = points[i - (i > 0)], at = points[i], after = points[i + (i + 1 < n)];
    double left = at.x - before.x, right = after.x - at.x;
    double in = (at.y - before.y) / left, out = (after.y - at.y) / right;
    if (!isfinite (in) || !isfinite (out))
        return isfinite (in) ? in : out;
    if (in * out <= 0 || left * right <= 0)
        return 0;
    double parabola = (in * right + out * left) / (left + right);
    return copysign (fmin (fabs (parabola), 2 * fmin (fabs (in), fabs (out))), in);
}

/* Appends what lies between points `i` and `i + 1`. */
static void
bend (GArray *curve, const cgrad_point_t *points, size_t n, size_t i, double pixels)
{
    cgrad_point_t from = points[i];
    double width = points[i + 1].x - from.x, rise = points[i + 1].y - from.y;
    if (!(fabs (width) * pixels >= MIN_WIDTH) || isnan (rise))
        return;

    /* The cubic is the chord plus t (1 - t) ((1 - t) a - t b). Its second derivative is at most six
     * times the greater of a and b, and a line strays by an eighth of that times its length
     * squared. */
    double a = slope_at (points, n, i) * width - rise,
           b = slope_at (points, n, i + 1) * width - rise;
    int lines =
        (int) fmin (ceil (sqrt (0.75 * fmax (fabs (a), fabs (b)) * pixels / FLATNESS)), MAX_LINES);
    for (int k = 1; k < lines; k++) {
        double t = (double) k / lines;
        cgrad_point_t point = { from.x + t * width,
                                from.y + t * rise + t * (1 - t) * ((1 - t) * a - t * b) };
        g_array_append_val (curve, point);
    }
}

void
cg_smooth (GArray *curve, const cgrad_point_t *points, size_t n, double pixels)
{
    for (size_t i = 0; i < n; i++) {
        g_array_append_vals (curve, &points[i], 1);
        if (i + 1 < n)
            bend (curve, points, n, i, pixels);
    }
}
