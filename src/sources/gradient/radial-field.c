#include "sources/gradient/radial-field.h"

#include "base/range.h"
#include "sources/gradient/placed-cone.h"
#include "sources/gradient/radial.h"

#include <float.h>

/* A tile over which the root grows by more than this factor has much looser bounds than its halves.
 */
#define MAX_ROOT_RATIO 2

/* The first form saves a division, so it is taken unless it has this many times the noise. */
#define DIRECT_BIAS 8

typedef struct {
    cg_field_t field;
    cg_placed_cone_t cone;
    cg_plane_t p, q;
    double root_unit;
} radial_job_t;

static cg_rgba_t
look_up (const void *profile, double t, double change)
{
    return cg_profile_color (profile, t, change);
}

static cg_rgba_t
radial_color (const cg_field_t *field, double x, double y)
{
    return cg_placed_cone_color (&((const radial_job_t *) field)->cone, (cg_vector_t){ x, y },
                                 look_up, &field->profile);
}

/* A tile's pixel centres and the row below them. Its planes are measured from the frame's pixel. */
typedef struct {
    int x, y;
    cg_vector_t offset; /* Of that pixel from the first centre. */
    cg_vector_t reach;  /* From that pixel. */
    cg_plane_t p, q;
    cg_range_t root;
    double root_noise; /* In units of CG_FLOAT_NOISE. */
    double depth;      /* The greatest distance inside a wedge that a pixel may have. */
    bool meets_edge;
} patch_t;

static cg_range_t
range_of (const patch_t *patch, cg_plane_t plane)
{
    return cg_range_around (plane.offset, fabs (plane.slope.x) * patch->reach.x +
                                              fabs (plane.slope.y) * patch->reach.y);
}

static double
size_of (const patch_t *patch, cg_plane_t plane)
{
    return cg_range_magnitude (range_of (patch, plane)).high;
}

static void
bound_nested_root (patch_t *patch)
{
    cg_range_t p = cg_range_magnitude (range_of (patch, patch->p));
    cg_range_t q = cg_range_magnitude (range_of (patch, patch->q));
    patch->root = (cg_range_t){ cg_vector_length ((cg_vector_t){ p.low, q.low }),
                                cg_vector_length ((cg_vector_t){ p.high, q.high }) };
    patch->root_noise = patch->root.high;
    patch->depth = INFINITY;
}

/* Only pixels past the margin count, since the kernels leave the others alone. */
static void
bound_wedge_root (patch_t *patch)
{
    static const cg_range_t past_margin = { 0.5, INFINITY };
    cg_range_t p = range_of (patch, patch->p), q = range_of (patch, patch->q);
    patch->depth = MIN (p.high, q.high);
    patch->meets_edge = MIN (p.low, q.low) < 2 * CG_RADIAL_MARGIN;

    p = cg_range_intersect ((cg_range_t){ p.low, MAX (p.high, 1) }, past_margin);
    q = cg_range_intersect ((cg_range_t){ q.low, MAX (q.high, 1) }, past_margin);
    patch->root = (cg_range_t){ sqrt (p.low * q.low), sqrt (p.high * q.high) };
    patch->root_noise = (size_of (patch, patch->p) * sqrt (q.high / p.low) +
                         size_of (patch, patch->q) * sqrt (p.high / q.low)) /
                        2;
}

static patch_t
measure_patch (const radial_job_t *radial, cg_rect_t tile)
{
    int half_width = cg_rect_width (tile) / 2, half_height = cg_rect_height (tile) / 2;
    patch_t patch = { .x = tile.x0 + half_width, .y = tile.y0 + half_height };
    patch.reach = (cg_vector_t){ half_width, half_height };
    patch.offset =
        cg_vector_subtract ((cg_vector_t){ patch.x + 0.5, patch.y + 0.5 }, radial->cone.center);
    patch.p = (cg_plane_t){ radial->p.slope, cg_plane_at (radial->p, patch.offset) };
    patch.q = (cg_plane_t){ radial->q.slope, cg_plane_at (radial->q, patch.offset) };
    if (radial->cone.a < 0)
        bound_nested_root (&patch);
    else
        bound_wedge_root (&patch);
    return patch;
}

static bool
radial_is_too_wide (const cg_field_t *field, cg_rect_t tile)
{
    const radial_job_t *radial = (const radial_job_t *) field;
    if (radial->cone.is_empty)
        return false;
    patch_t patch = measure_patch (radial, tile);
    return patch.depth > -CG_RADIAL_MARGIN &&
           (patch.meets_edge || patch.root.high > MAX_ROOT_RATIO * patch.root.low);
}

/* The s that a frame measures from: its own pixel's, or near an edge, that of a deeper corner. */
static double
choose_origin (const radial_job_t *radial, const patch_t *patch, double branch)
{
    cg_vector_t place = patch->offset;
    if (patch->meets_edge) {
        cg_vector_t inward = (patch->p.offset < patch->q.offset ? patch->p : patch->q).slope;
        place.x += copysign (patch->reach.x, inward.x);
        place.y += copysign (patch->reach.y, inward.y);
    }
    double root;
    return cg_placed_cone_solve (&radial->cone, place, branch, &root);
}

/* The terms of sources/gradient/radial-field.h. */
typedef struct {
    cg_plane_t h, n;
    double squares[3];
    double gain;
} form_t;

static form_t
expand (const radial_job_t *radial, const patch_t *patch, double origin, double branch)
{
    const cg_placed_cone_t *cone = &radial->cone;
    cg_vector_t across = { cone->matrix.xx, cone->matrix.yx };
    cg_vector_t down = { cone->matrix.xy, cone->matrix.yy };
    cg_vector_t spoke = cg_vector_transform (&cone->matrix, patch->offset);
    spoke.x -= origin * cone->advance;
    double radius = cone->radius + origin * cone->growth;

    double unit = -branch / radial->root_unit, n_unit = unit * cone->scale;
    return (form_t){
        .h = { cg_vector_scale ((cg_vector_t){ across.x, down.x }, unit * cone->advance),
               unit * (spoke.x * cone->advance + radius * cone->growth) },
        .n = { { 2 * n_unit * cg_vector_dot (spoke, across),
                 2 * n_unit * cg_vector_dot (spoke, down) },
               n_unit * (cg_vector_dot (spoke, spoke) - radius * radius) },
        .squares = { n_unit * cg_vector_dot (across, across),
                     2 * n_unit * cg_vector_dot (across, down),
                     n_unit * cg_vector_dot (down, down) },
        .gain = cone->a != 0 ? -cone->scale / (unit * cone->a) : 0,
    };
}

/* Bounds t - origin by both forms, and keeps the gain only if the first is to be used. */
static void
choose_form (const patch_t *patch, form_t *form, cg_frame_t *frame)
{
    cg_vector_t reach = patch->reach;
    double bulge = form->squares[0] * reach.x * reach.x + form->squares[2] * reach.y * reach.y +
                   copysign (form->squares[1] * reach.x * reach.y, form->squares[0]);
    cg_range_t h = range_of (patch, form->h), divisor = cg_range_add (patch->root, h);
    cg_range_t n =
        cg_range_add (range_of (patch, form->n), (cg_range_t){ MIN (bulge, 0), MAX (bulge, 0) });
    double sum_noise = patch->root_noise + size_of (patch, form->h);

    cg_range_t t = { -INFINITY, INFINITY };
    if (form->gain != 0)
        t = cg_range_scale (cg_range_add (patch->root, cg_range_scale (h, -1)), form->gain);
    double direct_noise = form->gain != 0 ? fabs (form->gain) * sum_noise : INFINITY;

    double quotient_noise = INFINITY;
    if (divisor.low > 0) {
        t = cg_range_intersect (t, cg_range_divide (n, divisor));
        quotient_noise =
            (size_of (patch, form->n) + fabs (bulge) + cg_range_magnitude (t).high * sum_noise) /
            divisor.low;
    }
    if (direct_noise > DIRECT_BIAS * quotient_noise)
        form->gain = 0;
    frame->noise = CG_FLOAT_NOISE * (form->gain != 0 ? direct_noise : quotient_noise);
    frame->low = t.low;
    frame->high = t.high;
}

/* The gradient of s has the size radius / root, and root = |spoke . step + radius * growth|. Down a
 * column, with x and v as in sources/gradient/placed-cone.h, s'' = (x v' - v x')² / root³. */
static void
bound_derivatives (const radial_job_t *radial, const patch_t *patch, cg_frame_t *frame)
{
    const cg_placed_cone_t *cone = &radial->cone;
    const cairo_matrix_t *m = &cone->matrix;
    double min_root = radial->root_unit * patch->root.low, growth = fabs (cone->growth);

    cg_range_t t = { frame->origin + frame->low, frame->origin + frame->high };
    cg_range_t radius = cg_range_add (cg_range_around (cone->radius, 0),
                                      cg_range_scale (t, cone->growth / cone->scale));
    double steepest = radius.high / min_root;
    if (cone->a < 0)
        steepest = fmin (steepest, (growth + cone->advance) / -cone->a);
    frame->max_window = cone->scale * steepest;
    frame->min_window = cone->scale * fmin (cone->flatness / (growth + cone->advance),
                                            2 * MAX (radius.low, 0) / growth);

    double twist = cone->growth * (m->xx * m->yy - m->xy * m->yx);
    double moment = fabs (twist * patch->offset.x + cone->advance * cone->radius * m->yy) +
                    fabs (twist) * patch->reach.x;
    frame->curvature =
        min_root > 0 ? cone->scale * moment * moment / (min_root * min_root * min_root) : INFINITY;
}

static void
set_plane (float *terms, cg_plane_t plane)
{
    terms[0] = cg_frame_term (plane.slope.x);
    terms[1] = cg_frame_term (plane.slope.y);
    terms[2] = cg_frame_term (plane.offset);
}

static void
frame_branch (const radial_job_t *radial, const patch_t *patch, double branch, cg_frame_t *frame)
{
    const cg_placed_cone_t *cone = &radial->cone;
    double origin = choose_origin (radial, patch, branch);
    form_t form = expand (radial, patch, origin, branch);
    frame->origin = origin * cone->scale;
    choose_form (patch, &form, frame);
    bound_derivatives (radial, patch, frame);

    /* Large numbers lose digits in double too. */
    frame->noise += 4 * DBL_EPSILON * fabs (frame->origin);

    float *terms = frame->terms;
    set_plane (terms + CG_RADIAL_P, patch->p);
    set_plane (terms + CG_RADIAL_Q, patch->q);
    set_plane (terms + CG_RADIAL_H, form.h);
    set_plane (terms + CG_RADIAL_N, form.n);
    for (int i = 0; i < 3; i++)
        terms[CG_RADIAL_N_SQUARES + i] = cg_frame_term (form.squares[i]);
    terms[CG_RADIAL_IS_WEDGE] = cone->a >= 0;
    terms[CG_RADIAL_GAIN] = cg_frame_term (form.gain);
    terms[CG_RADIAL_APEX] =
        cg_frame_term (cone->growth != 0 ? cone->apex - frame->origin : FLT_MAX);
}

/* Whether the circle at t may pass within half a pixel of the frame's pixels. */
static bool
meets (const cg_frame_t *frame, double t)
{
    double reach = frame->max_window + frame->noise;
    return !(t < frame->origin + frame->low - reach || t > frame->origin + frame->high + reach);
}

static void
radial_frame (const cg_field_t *field, cg_rect_t tile, cg_frame_t *frame)
{
    const radial_job_t *radial = (const radial_job_t *) field;
    patch_t patch = measure_patch (radial, tile);
    *frame = (cg_frame_t){ .x = patch.x, .y = patch.y };
    if (radial->cone.is_empty || patch.depth <= -CG_RADIAL_MARGIN) {
        frame->is_clear = true;
        frame->terms[CG_RADIAL_GAIN] = 1;
        return;
    }
    frame->has_gaps = patch.meets_edge;
    frame_branch (radial, &patch, radial->cone.branch, frame);

    /* Within a cut cone's last circle the lesser root shows. Its two rims are left to double. */
    if (radial->cone.is_cut && !meets (frame, 1) && frame->origin + frame->low > 1)
        frame_branch (radial, &patch, -1, frame);
    if (radial->cone.is_cut && (meets (frame, 0) || meets (frame, 1)))
        frame->noise = INFINITY;
}

cg_job_t *
cg_radial_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    static const cg_field_class_t class = { radial_is_too_wide, radial_frame, radial_color };
    const cg_radial_t *radial = (const cg_radial_t *) source;
    cg_placed_cone_t cone =
        cg_cone_place (&radial->cone, cg_curve_extend (radial->gradient.curve), view);
    if (!cg_job_check_place (cone.center, "the first circle's centre", error))
        return NULL;
    if (!(cone.radius <= CG_MAX_PLACE)) {
        cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                      "the first circle's radius is %g pixels, past the limit of %g", cone.radius,
                      CG_MAX_PLACE);
        return NULL;
    }

    radial_job_t *job = cg_job_allocate (sizeof *job, source, view, cone.center.x, cone.center.y);
    cg_field_init (&job->field, &class,
                   (cg_profile_t){ .table = cg_ramp_table_reference (radial->gradient.table) });
    job->field.job.opaque &= cone.a < 0;
    job->cone = cone;

    if (cone.a < 0) {
        const cairo_matrix_t *m = &cone.matrix;
        job->p = (cg_plane_t){ cg_vector_scale ((cg_vector_t){ m->xx, m->xy }, cone.growth),
                               cone.advance * cone.radius };
        job->q = (cg_plane_t){ cg_vector_scale ((cg_vector_t){ m->yx, m->yy }, sqrt (-cone.a)), 0 };
        job->root_unit = 1;
    } else {
        job->p = cone.edges[0];
        job->q = cone.edges[1];
        job->root_unit = cone.root_unit;
    }
    return &job->field.job;
}
