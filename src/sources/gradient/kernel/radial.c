/* The radial gradient's field in SIMD. sources/gradient/radial-field.h has the formulas. */
#include "sources/gradient/radial.h"
#include "sources/gradient/kernel/gradient.h"
#include "sources/gradient/radial-field.h"

INLINE floats
plane_at (const float *plane, floats x, floats y)
{
    return x * plane[0] + (y * plane[1] + plane[2]);
}

INLINE floats
radial_root (const float *terms, floats x, floats y, bool is_wedge)
{
    floats p = plane_at (terms + CG_RADIAL_P, x, y), q = plane_at (terms + CG_RADIAL_Q, x, y);
    return square_root (is_wedge ? p * q : p * p + q * q);
}

INLINE floats
radial_solve (const float *terms, floats x, floats y, floats root, bool is_direct)
{
    const float *n = terms + CG_RADIAL_N, *squares = terms + CG_RADIAL_N_SQUARES;
    floats h = plane_at (terms + CG_RADIAL_H, x, y);
    if (is_direct)
        return (root - h) * terms[CG_RADIAL_GAIN];
    return (x * (x * squares[0] + (y * squares[1] + n[0])) + (y * (y * squares[2] + n[1]) + n[2])) /
           (root + h);
}

INLINE void
radial_trail (const float *terms, const trail_t *trail, bool is_wedge, bool is_direct,
              floats *restrict t)
{
    const floats step_x = splat ((float) trail->step_x), step_y = splat ((float) trail->step_y);
    floats x = to_floats (lane_numbers () + trail->x), y = splat ((float) trail->y);

    for (int i = 0; i < trail->count; i++, x += step_x, y += step_y) {
        t[i] = radial_solve (terms, x, y, radial_root (terms, x, y, is_wedge), is_direct);
        if (is_wedge) {
            floats depth =
                lesser (plane_at (terms + CG_RADIAL_P, x, y), plane_at (terms + CG_RADIAL_Q, x, y));
            floats gap = pick (depth < -CG_RADIAL_MARGIN, splat (INFINITY), splat (NAN));
            t[i] = pick (depth > CG_RADIAL_MARGIN, t[i], gap);
        }
    }
}

static void
radial_position (const cg_frame_t *frame, const trail_t *trail, floats *restrict t)
{
    const float *terms = frame->terms;
    bool is_direct = terms[CG_RADIAL_GAIN] != 0;
    if (terms[CG_RADIAL_IS_WEDGE] != 0)
        radial_trail (terms, trail, true, is_direct, t);
    else if (is_direct)
        radial_trail (terms, trail, false, true, t);
    else
        radial_trail (terms, trail, false, false, t);
}

static void
radial_sharpness (const cg_frame_t *frame, const trail_t *trail, floats *restrict inverse_window)
{
    const float *terms = frame->terms, *h = terms + CG_RADIAL_H, *n = terms + CG_RADIAL_N;
    const float *squares = terms + CG_RADIAL_N_SQUARES;
    const floats step_x = splat ((float) trail->step_x), step_y = splat ((float) trail->step_y);
    floats x = to_floats (lane_numbers () + trail->x), y = splat ((float) trail->y);

    for (int i = 0; i < trail->count; i++, x += step_x, y += step_y) {
        floats root = radial_root (terms, x, y, terms[CG_RADIAL_IS_WEDGE] != 0);
        floats t = radial_solve (terms, x, y, root, terms[CG_RADIAL_GAIN] != 0);
        floats dx = x * squares[0] + (y * squares[1] + n[0]) * 0.5f - t * h[0];
        floats dy = y * squares[2] + (x * squares[1] + n[1]) * 0.5f - t * h[1];
        inverse_window[i] = greater (root / square_root (dx * dx + dy * dy),
                                     0.5f / magnitude (t - terms[CG_RADIAL_APEX]));
    }
}

void
CG_THIS_BUILD_OF (cg_radial_shade) (const cg_job_t *job, cg_rect_t window,
                                    const cg_canvas_t *canvas)
{
    static const field_kernel_t kernel = { radial_position, radial_sharpness };
    shade_gradient (job, &kernel, window, canvas);
}
