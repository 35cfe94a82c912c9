#include "sources/gradient/sweep-field.h"

#include "base/matrix.h"
#include "base/vector.h"

/* Radians that tip a pixel centre lying on a hard edge, to within rounding, to the later side. */
#define TIE_BREAK 2e-15

typedef struct {
    cg_field_t field;
    double cx, cy; /* In pixels. */

    /* From a pixel's offset to a plane where t = scale * atan2 (y, x). It stretches by at most 1,
     * and at least `flatness`. */
    cairo_matrix_t matrix;
    double flatness;
    double scale;
} sweep_job_t;

static cg_vector_t
transform (const sweep_job_t *sweep, double dx, double dy)
{
    return cg_vector_transform (&sweep->matrix, (cg_vector_t){ dx, dy });
}

static double
length (double x, double y)
{
    return sqrt (x * x + y * y);
}

static cg_rgba_t
sweep_color (const cg_field_t *field, double x, double y)
{
    const sweep_job_t *sweep = (const sweep_job_t *) field;
    double dx = x - sweep->cx, dy = y - sweep->cy;
    if (dx == 0 && dy == 0)
        return cg_profile_color (&field->profile, 0, field->job.antialias ? INFINITY : 0);

    /* The angle's gradient has the size determinant * radius in pixels / radius². */
    cg_vector_t u = transform (sweep, dx, dy);
    double change = sweep->flatness * length (dx, dy) / (u.x * u.x + u.y * u.y);
    return cg_profile_color (&field->profile, sweep->scale * (atan2 (u.y, u.x) + TIE_BREAK),
                             field->job.antialias ? sweep->scale * change : 0);
}

/* The box of a tile's pixel centres and the row below them, relative to the sweep's centre. */
typedef struct {
    double x0, y0, x1, y1;
} box_t;

static box_t
centered_box (const sweep_job_t *sweep, cg_rect_t tile)
{
    return (box_t){ tile.x0 + 0.5 - sweep->cx, tile.y0 + 0.5 - sweep->cy, tile.x1 - 0.5 - sweep->cx,
                    tile.y1 + 0.5 - sweep->cy };
}

static cg_vector_t
nearest_point (box_t box)
{
    return (cg_vector_t){ CLAMP (0, box.x0, box.x1), CLAMP (0, box.y0, box.y1) };
}

static bool
sweep_is_too_wide (const cg_field_t *field, cg_rect_t tile)
{
    const sweep_job_t *sweep = (const sweep_job_t *) field;
    cg_vector_t nearest = nearest_point (centered_box (sweep, tile));
    double width = cg_rect_width (tile) - 1;
    return cg_vector_dot (nearest, nearest) < width * width;
}

/* The plane turned and scaled so that one direction is at (1, 0), as functions of pixel offsets. */
typedef struct {
    cg_vector_t cross, dot;
} turned_t;

static turned_t
turn_towards (const sweep_job_t *sweep, cg_vector_t u)
{
    const cairo_matrix_t *m = &sweep->matrix;
    double unit = 1 / (u.x * u.x + u.y * u.y);
    return (turned_t){
        { (u.x * m->yx - u.y * m->xx) * unit, (u.x * m->yy - u.y * m->xy) * unit },
        { (u.x * m->xx + u.y * m->yx) * unit, (u.x * m->xy + u.y * m->yy) * unit },
    };
}

/* Finds the direction halfway between a box's outermost corners, and returns the tangent of the
 * angle from it to them. The grid runs through the centre, so the box lies on one side of that. */
static double
bisect (const sweep_job_t *sweep, box_t box, cg_vector_t *middle)
{
    cg_vector_t first = transform (sweep, box.x0 + box.x1, box.y0 + box.y1), last = first;
    for (int i = 0; i < 4; i++) {
        cg_vector_t corner = transform (sweep, i & 1 ? box.x1 : box.x0, i & 2 ? box.y1 : box.y0);
        first = cg_vector_cross (first, corner) < 0 ? corner : first;
        last = cg_vector_cross (last, corner) > 0 ? corner : last;
    }
    double a = 1 / length (first.x, first.y), b = 1 / length (last.x, last.y);
    *middle = (cg_vector_t){ a * first.x + b * last.x, a * first.y + b * last.y };
    return length (a * first.x - b * last.x, a * first.y - b * last.y) /
           length (middle->x, middle->y);
}

static void
sweep_frame (const cg_field_t *field, cg_rect_t tile, cg_frame_t *frame)
{
    const sweep_job_t *sweep = (const sweep_job_t *) field;
    int half_width = cg_rect_width (tile) / 2, half_height = cg_rect_height (tile) / 2;
    *frame = (cg_frame_t){ .x = tile.x0 + half_width, .y = tile.y0 + half_height };

    cg_vector_t middle = transform (sweep, frame->x + 0.5 - sweep->cx, frame->y + 0.5 - sweep->cy);
    turned_t turned = turn_towards (sweep, middle);
    double min_dot = 1 - fabs (turned.dot.x) * half_width - fabs (turned.dot.y) * half_height;
    bool is_far = min_dot > 0.5;

    box_t box = centered_box (sweep, tile);
    double nearest = cg_vector_length (nearest_point (box));
    double farthest = length (MAX (-box.x0, box.x1), MAX (-box.y0, box.y1));
    double min_radius = MAX (min_dot * length (middle.x, middle.y), sweep->flatness * nearest);

    /* The angle's second derivative along v is at most |v|² / radius². */
    cg_vector_t down = transform (sweep, 0, 1);
    double per_radius2 = sweep->scale / (min_radius * min_radius);
    frame->curvature = (down.x * down.x + down.y * down.y) * per_radius2;
    frame->min_window = sweep->scale * sweep->flatness / farthest;
    frame->max_window =
        MIN (sweep->scale / (sweep->flatness * nearest), sweep->flatness * farthest * per_radius2);

    cg_vector_t shift = { 0, 0 };
    double max_tangent;
    if (is_far) {
        max_tangent =
            (fabs (turned.cross.x) * half_width + fabs (turned.cross.y) * half_height) / min_dot;
        frame->high = sweep->scale * max_tangent; /* Since atan (x) < x. */
        frame->noise = CG_FLOAT_NOISE * frame->high / min_dot;
    } else {
        /* Beside the centre nothing is interpolated, so the row below does not count. */
        if (nearest < 1) {
            frame->curvature = INFINITY;
            box.y1 -= 1;
        }
        max_tangent = bisect (sweep, box, &middle);
        turned = turn_towards (sweep, middle);
        frame->high = sweep->scale * atan (max_tangent);
        frame->noise = CG_FLOAT_NOISE * sweep->scale * (1 + 1 / sweep->flatness);
        frame->has_gaps = box.x0 == 0 && box.y0 == 0;

        /* 1 + dot . d would cancel near the centre, so measure d from the centre itself. */
        frame->x = (int) CLAMP (floor (sweep->cx), tile.x0 - 1, tile.x1);
        frame->y = (int) CLAMP (floor (sweep->cy), tile.y0 - 1, tile.y1);
        shift = (cg_vector_t){ frame->x + 0.5 - sweep->cx, frame->y + 0.5 - sweep->cy };
    }
    frame->low = -frame->high;
    frame->origin = sweep->scale * atan2 (middle.y, middle.x);

    float *terms = frame->terms;
    terms[CG_SWEEP_CROSS_X] = (float) turned.cross.x;
    terms[CG_SWEEP_CROSS_Y] = (float) turned.cross.y;
    terms[CG_SWEEP_DOT_X] = (float) turned.dot.x;
    terms[CG_SWEEP_DOT_Y] = (float) turned.dot.y;
    terms[CG_SWEEP_SHIFT_X] = (float) shift.x;
    terms[CG_SWEEP_SHIFT_Y] = (float) shift.y;
    terms[CG_SWEEP_DOT_0] = is_far;
    terms[CG_SWEEP_SCALE] = (float) sweep->scale;
    terms[CG_SWEEP_MAX_TANGENT] = (float) max_tangent;
}

/* Equal angles are drawn as a sweep of one radian over a ramp that jumps at 0. */
static cg_ramp_table_t *
two_sided_table (const cg_curve_t *curve)
{
    bool is_padded = cg_curve_extend (curve) == CAIRO_EXTEND_PAD;
    cg_rgba_t first = is_padded ? cg_curve_color (curve, -1) : (cg_rgba_t){ 0 };
    cg_rgba_t last = is_padded ? cg_curve_color (curve, 2) : (cg_rgba_t){ 0 };
    const cg_knot_t knots[] = { { 0, first, last }, { 1, last, last } };
    return cg_ramp_table_create (knots, G_N_ELEMENTS (knots), CAIRO_EXTEND_PAD);
}

cg_profile_t
cg_sweep_profile (const cg_sweep_t *sweep)
{
    if (sweep->span == 0)
        return (cg_profile_t){ two_sided_table (sweep->gradient.curve), sweep->seam, 2 * G_PI };
    return (cg_profile_t){ cg_ramp_table_reference (sweep->gradient.table),
                           sweep->seam * (1 / sweep->span), 2 * G_PI / sweep->span };
}

/* Keeps rounding from moving a centre off a pixel's centre or corner. */
static double
snap (double position)
{
    double half = round (2 * position) / 2;
    return fabs (position - half) <= CG_SWEEP_CENTER_RADIUS ? half : position;
}

cg_job_t *
cg_sweep_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    static const cg_field_class_t class = { sweep_is_too_wide, sweep_frame, sweep_color };
    const cg_sweep_t *sweep = (const cg_sweep_t *) source;

    double cx = sweep->cx, cy = sweep->cy;
    cairo_matrix_transform_point (&view->to_pixels, &cx, &cy);
    if (!cg_job_check_place ((cg_vector_t){ cx, cy }, "the sweep's centre", error))
        return NULL;

    sweep_job_t *job = cg_job_allocate (sizeof *job, source, view, snap (cx), snap (cy));
    job->cx = snap (cx);
    job->cy = snap (cy);
    job->scale = sweep->span > 0 ? 1 / sweep->span : 1;

    double least, greatest;
    cg_matrix_stretch (&view->to_source, &least, &greatest);
    double c = cos (sweep->angle) / greatest, s = sin (sweep->angle) / greatest;
    cairo_matrix_t turn = { c, -s * sweep->direction, s, c * sweep->direction, 0, 0 };
    cairo_matrix_multiply (&job->matrix, &view->to_source, &turn);
    job->flatness = least / greatest;

    cg_field_init (&job->field, &class, cg_sweep_profile (sweep));
    return &job->field.job;
}
