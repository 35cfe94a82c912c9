/* The sweep's field in SIMD. sources/gradient/sweep-field.h has the formula. */
#include "simd/angle.h"
#include "sources/gradient/kernel/gradient.h"
#include "sources/gradient/sweep-field.h"

/* A minimax fit of atan up to 0.5, with a relative error of 1.2e-7. */
INLINE floats
narrow_atan (floats x, float scale)
{
    floats s = x * x;
    return x *
           ((((0.0703542541f * scale * s - 0.135194649f * scale) * s + 0.199400447f * scale) * s -
             0.333318432f * scale) *
                s +
            scale);
}

typedef struct {
    floats cross, dot;
} turned_t;

/* The position of pixels at whole offsets (x, y), in the plane that the frame has turned. */
INLINE turned_t
turn (const float *terms, floats x, floats y)
{
    x += terms[CG_SWEEP_SHIFT_X];
    y += terms[CG_SWEEP_SHIFT_Y];
    return (turned_t){ x * terms[CG_SWEEP_CROSS_X] + y * terms[CG_SWEEP_CROSS_Y],
                       x * terms[CG_SWEEP_DOT_X] +
                           (y * terms[CG_SWEEP_DOT_Y] + terms[CG_SWEEP_DOT_0]) };
}

static void
sweep_position (const cg_frame_t *frame, const trail_t *trail, floats *restrict t)
{
    const float *terms = frame->terms, scale = terms[CG_SWEEP_SCALE];
    const floats step_x = splat ((float) trail->step_x), step_y = splat ((float) trail->step_y);
    floats x = to_floats (lane_numbers () + trail->x), y = splat ((float) trail->y);

    if (terms[CG_SWEEP_MAX_TANGENT] <= 0.5f)
        for (int i = 0; i < trail->count; i++, x += step_x, y += step_y) {
            turned_t u = turn (terms, x, y);
            t[i] = narrow_atan (u.cross / u.dot, scale);
        }
    else if (terms[CG_SWEEP_MAX_TANGENT] <= 1)
        for (int i = 0; i < trail->count; i++, x += step_x, y += step_y) {
            turned_t u = turn (terms, x, y);
            t[i] = scale * unit_atan (u.cross / u.dot);
        }
    else
        for (int i = 0; i < trail->count; i++, x += step_x, y += step_y) {
            turned_t u = turn (terms, x, y);
            t[i] = scale * full_atan2 (u.cross, u.dot);
        }
}

/* The gradient of atan2 (cross, dot) is (dot grad cross - cross grad dot) / (cross² + dot²). */
static void
sweep_sharpness (const cg_frame_t *frame, const trail_t *trail, floats *restrict inverse_window)
{
    const float *terms = frame->terms, scale = terms[CG_SWEEP_SCALE];
    const floats step_x = splat ((float) trail->step_x), step_y = splat ((float) trail->step_y);
    floats x = to_floats (lane_numbers () + trail->x), y = splat ((float) trail->y);

    for (int i = 0; i < trail->count; i++, x += step_x, y += step_y) {
        turned_t u = turn (terms, x, y);
        floats dx = scale * (u.dot * terms[CG_SWEEP_CROSS_X] - u.cross * terms[CG_SWEEP_DOT_X]);
        floats dy = scale * (u.dot * terms[CG_SWEEP_CROSS_Y] - u.cross * terms[CG_SWEEP_DOT_Y]);
        inverse_window[i] = (u.cross * u.cross + u.dot * u.dot) / square_root (dx * dx + dy * dy);
    }
}

void
CG_THIS_BUILD_OF (cg_sweep_shade) (const cg_job_t *job, cg_rect_t window, const cg_canvas_t *canvas)
{
    static const field_kernel_t kernel = { sweep_position, sweep_sharpness };
    shade_gradient (job, &kernel, window, canvas);
}
