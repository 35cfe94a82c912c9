#include "job/sweep.h"

#include "base/matrix.h"
#include "source/sweep.h"

/* Further away, in pixels, a double cannot tell one pixel from the next. */
#define MAX_CENTER 1e15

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

typedef struct {
    double x, y;
} vector_t;

static vector_t
transform (const sweep_job_t *sweep, double dx, double dy)
{
    const cairo_matrix_t *m = &sweep->matrix;
    return (vector_t){ m->xx * dx + m->xy * dy, m->yx * dx + m->yy * dy };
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
    vector_t u = transform (sweep, dx, dy);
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

static double
nearest_radius (box_t box)
{
    return length (MAX (0, MAX (box.x0, -box.x1)), MAX (0, MAX (box.y0, -box.y1)));
}

static bool
sweep_is_too_wide (const cg_field_t *field, cg_rect_t tile)
{
    const sweep_job_t *sweep = (const sweep_job_t *) field;
    return nearest_radius (centered_box (sweep, tile)) < cg_rect_width (tile) - 1;
}

/* The grid runs through the centre, so a tile lies on one side of it, and the angles of its
 * corners bound all the others. */
static void
bound_by_corners (const sweep_job_t *sweep, box_t box, vector_t cross, vector_t dot,
                  cg_frame_t *frame)
{
    frame->low = frame->high = 0;
    for (int corner = 0; corner < 4; corner++) {
        double x = corner & 1 ? box.x1 : box.x0, y = corner & 2 ? box.y1 : box.y0;
        if (x == 0 && y == 0) {
            frame->has_gaps = true;
            continue;
        }
        double t = sweep->scale * atan2 (cross.x * x + cross.y * y, dot.x * x + dot.y * y);
        frame->low = MIN (frame->low, t);
        frame->high = MAX (frame->high, t);
    }
}

static void
sweep_frame (const cg_field_t *field, cg_rect_t tile, cg_frame_t *frame)
{
    const sweep_job_t *sweep = (const sweep_job_t *) field;
    const cairo_matrix_t *m = &sweep->matrix;
    int half_width = cg_rect_width (tile) / 2, half_height = cg_rect_height (tile) / 2;
    *frame = (cg_frame_t){ .x = tile.x0 + half_width, .y = tile.y0 + half_height };

    /* Turn and scale the plane so that the tile's middle is at (1, 0). */
    vector_t u = transform (sweep, frame->x + 0.5 - sweep->cx, frame->y + 0.5 - sweep->cy);
    double unit = 1 / (u.x * u.x + u.y * u.y);
    vector_t cross = { (u.x * m->yx - u.y * m->xx) * unit, (u.x * m->yy - u.y * m->xy) * unit };
    vector_t dot = { (u.x * m->xx + u.y * m->yx) * unit, (u.x * m->xy + u.y * m->yy) * unit };
    double max_cross = fabs (cross.x) * half_width + fabs (cross.y) * half_height;
    double min_dot = 1 - fabs (dot.x) * half_width - fabs (dot.y) * half_height;

    box_t box = centered_box (sweep, tile);
    double nearest = nearest_radius (box);
    double farthest = length (MAX (-box.x0, box.x1), MAX (-box.y0, box.y1));
    double min_radius = MAX (min_dot, sweep->flatness * nearest * sqrt (unit));
    vector_t shift = { 0, 0 };
    bool is_narrow = min_dot > 0.5 && max_cross < CG_SWEEP_NARROW * min_dot;

    if (min_dot > 0.5) {
        frame->high = sweep->scale * max_cross / min_dot; /* Since atan (x) < x. */
        frame->low = -frame->high;
        frame->noise = CG_FLOAT_NOISE * frame->high / min_dot;
    } else {
        /* 1 + dot . d would cancel near the centre, so measure d from the centre itself. */
        frame->x = (int) CLAMP (floor (sweep->cx), tile.x0 - 1, tile.x1);
        frame->y = (int) CLAMP (floor (sweep->cy), tile.y0 - 1, tile.y1);
        shift = (vector_t){ frame->x + 0.5 - sweep->cx, frame->y + 0.5 - sweep->cy };
        bound_by_corners (sweep, box, cross, dot, frame);
        frame->noise = CG_FLOAT_NOISE * sweep->scale * (1 + 1 / sweep->flatness);
    }

    /* The angle's second derivative along v is at most |v|² / radius². */
    frame->origin = sweep->scale * atan2 (u.y, u.x);
    frame->curvature =
        sweep->scale * (cross.y * cross.y + dot.y * dot.y) / (min_radius * min_radius);
    frame->min_window = sweep->scale * sweep->flatness / farthest;
    frame->max_window =
        sweep->scale * MIN (1 / (sweep->flatness * nearest),
                            sweep->flatness * farthest * unit / (min_radius * min_radius));

    float *terms = frame->terms;
    terms[CG_SWEEP_CROSS_X] = (float) cross.x;
    terms[CG_SWEEP_CROSS_Y] = (float) cross.y;
    terms[CG_SWEEP_DOT_X] = (float) dot.x;
    terms[CG_SWEEP_DOT_Y] = (float) dot.y;
    terms[CG_SWEEP_SHIFT_X] = (float) shift.x;
    terms[CG_SWEEP_SHIFT_Y] = (float) shift.y;
    terms[CG_SWEEP_DOT_0] = min_dot > 0.5;
    terms[CG_SWEEP_SCALE] = (float) sweep->scale;
    terms[CG_SWEEP_IS_NARROW] = is_narrow;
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
    if (!(fabs (cx) <= MAX_CENTER && fabs (cy) <= MAX_CENTER)) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                      "the sweep's centre is at pixel (%g, %g), past the limit of %g", cx, cy,
                      MAX_CENTER);
        return NULL;
    }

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

    cg_profile_t profile = {
        .table = sweep->span > 0 ? cg_ramp_table_reference (sweep->gradient.table)
                                 : two_sided_table (sweep->gradient.curve),
        .seam = cg_sweep_seam (sweep) * job->scale,
        .turn = sweep->span > 0 ? 2 * G_PI / sweep->span : 2 * G_PI,
    };
    cg_field_init (&job->field, &class, profile);
    return &job->field.job;
}
