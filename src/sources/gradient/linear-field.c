#include "sources/gradient/linear-field.h"

#include "sources/gradient/linear.h"

/* The share of t that tips a pixel centre lying on a hard edge, to within rounding, to the later
 * side. */
#define TIE_BREAK 1e-15

/* Keeps t finite for ends that all but coincide. */
#define MAX_SLOPE 1e100

typedef struct {
    cg_field_t field;
    cg_vector_t start, slope; /* In pixels. */
    double window;
    bool is_empty;
} linear_job_t;

static double
position_at (const linear_job_t *linear, double x, double y)
{
    double across = linear->slope.x * (x - linear->start.x);
    double down = linear->slope.y * (y - linear->start.y);
    return across + down + TIE_BREAK * (fabs (across) + fabs (down));
}

static cg_rgba_t
linear_color (const cg_field_t *field, double x, double y)
{
    const linear_job_t *linear = (const linear_job_t *) field;
    return cg_profile_color (&field->profile, position_at (linear, x, y),
                             field->job.antialias ? linear->window : 0);
}

static bool
linear_is_too_wide (G_GNUC_UNUSED const cg_field_t *field, G_GNUC_UNUSED cg_rect_t tile)
{
    return false;
}

static void
linear_frame (const cg_field_t *field, cg_rect_t tile, cg_frame_t *frame)
{
    const linear_job_t *linear = (const linear_job_t *) field;
    int half_width = cg_rect_width (tile) / 2, half_height = cg_rect_height (tile) / 2;
    *frame = (cg_frame_t){ .x = tile.x0 + half_width, .y = tile.y0 + half_height };
    frame->is_clear = linear->is_empty;
    if (frame->is_clear)
        return;

    frame->origin = position_at (linear, frame->x + 0.5, frame->y + 0.5);
    frame->high = fabs (linear->slope.x) * half_width + fabs (linear->slope.y) * half_height;
    frame->low = -frame->high;
    frame->noise = CG_FLOAT_NOISE * frame->high;
    frame->min_window = frame->max_window = linear->window;
    frame->terms[CG_LINEAR_SLOPE_X] = cg_frame_term (linear->slope.x);
    frame->terms[CG_LINEAR_SLOPE_Y] = cg_frame_term (linear->slope.y);
    frame->terms[CG_LINEAR_SHARPNESS] = cg_frame_term (1 / linear->window);
}

cg_job_t *
cg_linear_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    static const cg_field_class_t class = { linear_is_too_wide, linear_frame, linear_color };
    const cg_linear_t *linear = (const cg_linear_t *) source;
    cg_vector_t start = cg_point_transform (&view->to_pixels, linear->start);
    if (!cg_job_check_place (start, "the gradient's start", error))
        return NULL;

    linear_job_t *job = cg_job_allocate (sizeof *job, source, view, start.x, start.y);
    cg_field_init (&job->field, &class,
                   (cg_profile_t){ .table = cg_ramp_table_reference (linear->gradient.table) });
    job->start = start;

    cg_vector_t axis = cg_vector_subtract (linear->end, linear->start);
    double square = cg_vector_dot (axis, axis);
    job->is_empty = square == 0;
    if (job->is_empty) {
        job->field.job.opaque = false;
    } else {
        cg_vector_t slope = cg_vector_pull_back (&view->to_source, axis);
        double length = hypot (slope.x, slope.y), divisor = fmax (square, length / MAX_SLOPE);
        job->slope = (cg_vector_t){ slope.x / divisor, slope.y / divisor };
        job->window = length / divisor;
    }
    return &job->field.job;
}
