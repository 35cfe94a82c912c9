/* The cross-check as an object: draws with cairo, compares, and keeps the findings. */
#include "base/matrix.h"
#include "check/compare.h"
#include "check/diagnose.h"

/* cairo's limit for an image surface. */
#define MAX_SIDE 32767

/* The three pictures then take 200 MB, and a wholly wrong one some tens of seconds. */
#define MAX_SQUARE_SIDE 4096

#define N_PICTURES (CGRAD_RADIAL_PICTURE_DIFFERENCE + 1)

struct cgrad_radial_check {
    cg_error_t error;
    cgrad_radial_kind_t kind;
    cgrad_radial_cause_t cause;
    cg_comparison_t comparison;
    cairo_surface_t *pictures[N_PICTURES];
};

static bool
check_area (int width, int height, cg_error_t *error)
{
    if (width < 1 || height < 1)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                             "the area is %dx%d, but needs at least one pixel", width, height);
    return (MAX (width, height) <= MAX_SIDE &&
            width * height <= MAX_SQUARE_SIDE * MAX_SQUARE_SIDE) ||
           cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                         "the area is %dx%d, past the limit of %d a side and %dx%d in all", width,
                         height, MAX_SIDE, MAX_SQUARE_SIDE, MAX_SQUARE_SIDE);
}

/* A copy has cairo's meaning, which is the rule's but for a line of no length. */
static cgrad_source_t *
create_rule (cairo_pattern_t *pattern)
{
    if (pattern && cairo_pattern_get_type (pattern) == CAIRO_PATTERN_TYPE_MESH) {
        cg_error_t error = { 0 };
        cg_error_set (&error, CGRAD_STATUS_INVALID_VALUE,
                      "the pattern is a mesh, not a linear or radial gradient");
        return cg_source_create_failed (&error);
    }
    cgrad_source_t *source = cgrad_source_create_from_pattern (pattern);
    if (cgrad_source_status (source) != CGRAD_STATUS_SUCCESS ||
        !cg_diagnose_has_no_length (pattern))
        return source;

    cgrad_source_destroy (source);
    cgrad_ramp_t *clear = cgrad_ramp_create ();
    source = cgrad_source_create_linear (0, 0, 0, 0, clear);
    cgrad_ramp_destroy (clear);
    return source;
}

/* If cairo refuses a valid gradient, the blank that it leaves is the finding. */
static bool
draw_with_cairo (cgrad_radial_check_t *check, cairo_pattern_t *pattern,
                 const cairo_matrix_t *matrix, int width, int height)
{
    bool has_memory = true;
    for (int i = 0; i < N_PICTURES; i++) {
        check->pictures[i] = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
        has_memory &= cairo_surface_status (check->pictures[i]) == CAIRO_STATUS_SUCCESS;
    }

    /* An error would stick to the surface, so cairo gets one that only borrows the pixels. */
    cairo_surface_t *picture = check->pictures[CGRAD_RADIAL_PICTURE_CAIRO];
    if (has_memory) {
        cairo_surface_t *target = cairo_image_surface_create_for_data (
            cairo_image_surface_get_data (picture), CAIRO_FORMAT_ARGB32, width, height,
            cairo_image_surface_get_stride (picture));
        cairo_t *cr = cairo_create (target);
        cairo_set_matrix (cr, matrix);
        cairo_set_source (cr, pattern);
        cairo_paint (cr);
        cairo_destroy (cr);
        cairo_surface_destroy (target);
        cairo_surface_mark_dirty (picture);
    }
    return has_memory || cg_error_set (&check->error, CGRAD_STATUS_NO_MEMORY,
                                       "no memory for pictures of %dx%d", width, height);
}

cgrad_radial_check_t *
cgrad_radial_check_create (cairo_pattern_t *pattern, const cairo_matrix_t *matrix, int width,
                           int height)
{
    static const cairo_matrix_t identity = { .xx = 1, .yy = 1 };
    matrix = matrix ? matrix : &identity;

    cgrad_radial_check_t *check = g_atomic_rc_box_new0 (cgrad_radial_check_t);
    cg_error_t *error = &check->error;
    cgrad_source_t *rule = create_rule (pattern);
    cairo_matrix_t inverse;
    cg_view_t view;

    if (cg_source_check (rule, error) && check_area (width, height, error) &&
        cg_matrix_invert (matrix, &inverse, "the matrix", error) &&
        cg_view_init (&view, rule, matrix, false, error) &&
        draw_with_cairo (check, pattern, matrix, width, height)) {
        check->kind = cg_diagnose_kind (pattern);
        check->comparison = cg_compare (rule, &view, check->pictures[CGRAD_RADIAL_PICTURE_CAIRO],
                                        check->pictures[CGRAD_RADIAL_PICTURE_RULE],
                                        check->pictures[CGRAD_RADIAL_PICTURE_DIFFERENCE]);
        if (check->comparison.wrong_pixels > 0)
            check->cause = cg_diagnose_cause (pattern, &view, width, height);
    }
    cgrad_source_destroy (rule);
    return check;
}

cgrad_radial_check_t *
cgrad_radial_check_reference (cgrad_radial_check_t *check)
{
    return check ? g_atomic_rc_box_acquire (check) : NULL;
}

static void
finalize (void *data)
{
    cgrad_radial_check_t *check = data;
    for (int i = 0; i < N_PICTURES; i++)
        cairo_surface_destroy (check->pictures[i]);
    cg_error_clear (&check->error);
}

void
cgrad_radial_check_destroy (cgrad_radial_check_t *check)
{
    if (check)
        g_atomic_rc_box_release_full (check, finalize);
}

cgrad_status_t
cgrad_radial_check_status (const cgrad_radial_check_t *check)
{
    return check ? check->error.status : CGRAD_STATUS_NULL_POINTER;
}

const char *
cgrad_radial_check_get_message (const cgrad_radial_check_t *check)
{
    return check ? cg_error_message (&check->error) : "the check is NULL";
}

cgrad_radial_kind_t
cgrad_radial_check_get_kind (const cgrad_radial_check_t *check)
{
    return check ? check->kind : CGRAD_RADIAL_KIND_CONCENTRIC;
}

size_t
cgrad_radial_check_get_wrong_pixels (const cgrad_radial_check_t *check)
{
    return check ? check->comparison.wrong_pixels : 0;
}

double
cgrad_radial_check_get_worst_error (const cgrad_radial_check_t *check, int *x, int *y)
{
    cg_comparison_t comparison = check ? check->comparison : (cg_comparison_t){ 0 };
    if (x)
        *x = comparison.worst_x;
    if (y)
        *y = comparison.worst_y;
    return comparison.worst_error;
}

cgrad_radial_cause_t
cgrad_radial_check_get_cause (const cgrad_radial_check_t *check)
{
    return check ? check->cause : CGRAD_RADIAL_CAUSE_NONE;
}

cairo_surface_t *
cgrad_radial_check_get_picture (const cgrad_radial_check_t *check, cgrad_radial_picture_t picture)
{
    bool exists =
        cgrad_radial_check_status (check) == CGRAD_STATUS_SUCCESS && (size_t) picture < N_PICTURES;
    return exists ? check->pictures[picture] : NULL;
}
