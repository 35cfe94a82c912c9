/* The linear gradient's field in SIMD. */
#include "sources/gradient/linear.h"
#include "sources/gradient/kernel/gradient.h"
#include "sources/gradient/linear-field.h"

static void
linear_position (const cg_frame_t *frame, const trail_t *trail, floats *restrict t)
{
    const float *terms = frame->terms;
    const floats step_x = splat ((float) trail->step_x), step_y = splat ((float) trail->step_y);
    floats x = to_floats (lane_numbers () + trail->x), y = splat ((float) trail->y);
    for (int i = 0; i < trail->count; i++, x += step_x, y += step_y)
        t[i] = x * terms[CG_LINEAR_SLOPE_X] + y * terms[CG_LINEAR_SLOPE_Y];
}

static void
linear_sharpness (const cg_frame_t *frame, const trail_t *trail, floats *restrict inverse_window)
{
    for (int i = 0; i < trail->count; i++)
        inverse_window[i] = splat (frame->terms[CG_LINEAR_SHARPNESS]);
}

void
CG_THIS_BUILD_OF (cg_linear_shade) (const cg_job_t *job, cg_rect_t window,
                                    const cg_canvas_t *canvas)
{
    static const field_kernel_t kernel = { linear_position, linear_sharpness };
    shade_gradient (job, &kernel, window, canvas);
}
