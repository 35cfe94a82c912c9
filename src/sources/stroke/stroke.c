#include "sources/stroke/stroke.h"

#include "sources/stroke/gpu.h"
#include "sources/stroke/kept.h"

#include "stroke.glsl.h"

static void
finalize (cgrad_source_t *source)
{
    cg_ramp_table_destroy (((cg_stroke_source_t *) source)->across);
    g_free (((cg_stroke_source_t *) source)->factors);
    if (source->class->owns_points)
        cg_kept_stroke_forget ((cg_stroke_source_t *) source);
    cg_points_finalize (source);
}

#define STROKE_CLASS                                                                               \
    .follow_pen = cg_stroke_follow_pen, .size = sizeof (cg_stroke_source_t),                       \
    .takes_outline = true, .finalize = finalize, .reference = cg_stroke_reference_color,           \
    .prepare = cg_stroke_job_create, .shade = { CG_BUILDS_OF (cg_stroke_shade) },                  \
    .glsl = stroke_glsl, .pack = cg_stroke_pack, .list_items = cg_stroke_list_items,               \
    .vectorize = cg_stroke_to_vectors, .find_place = cg_stroke_find_place

static const cg_source_class_t stroke_class = { .name = "stroke", STROKE_CLASS };
static const cg_source_class_t polyline_class = { .name = "polyline",
                                                  .owns_points = true,
                                                  STROKE_CLASS };

cgrad_source_t *
cgrad_source_create_stroke (const cgrad_ramp_t *along, const cgrad_ramp_t *across)
{
    cgrad_source_t *source = cg_source_create (&stroke_class);
    cgrad_source_set_along_ramp (source, along);
    cgrad_source_set_across_ramp (source, across);
    return source;
}

cgrad_source_t *
cgrad_source_create_polyline (const cgrad_point_t *points, size_t n, cairo_bool_t closed)
{
    cg_stroke_source_t *stroke = cg_source_create (&polyline_class);
    stroke->is_closed = closed;
    cg_points_init (&stroke->owner, points, n);
    return &stroke->owner.source;
}

/* Returns NULL unless `source` is a stroke or polyline that can still be changed. */
static cg_stroke_source_t *
stroke_for (cgrad_source_t *source, const char *setter)
{
    if (source && !source->class->follow_pen)
        cg_error_set (&source->error, CGRAD_STATUS_WRONG_SOURCE,
                      "%s is for a stroke or polyline, not a %s", setter, source->class->name);
    return source && !source->error.status ? (cg_stroke_source_t *) source : NULL;
}

static cg_ramp_table_t *
optional_table (cgrad_source_t *source, const cgrad_ramp_t *ramp)
{
    return ramp ? cg_ramp_table_create_for_ramp (ramp, &source->error) : NULL;
}

void
cgrad_source_set_along_ramp (cgrad_source_t *source, const cgrad_ramp_t *ramp)
{
    cg_stroke_source_t *stroke = stroke_for (source, __func__);
    if (stroke)
        cg_points_set_ramp (&stroke->owner, optional_table (source, ramp));
}

void
cgrad_source_set_across_ramp (cgrad_source_t *source, const cgrad_ramp_t *ramp)
{
    cg_stroke_source_t *stroke = stroke_for (source, __func__);
    if (stroke) {
        cg_ramp_table_destroy (stroke->across);
        stroke->across = optional_table (source, ramp);
    }
}

void
cgrad_source_set_along_range (cgrad_source_t *source, double start, double end)
{
    cg_stroke_source_t *stroke = stroke_for (source, __func__);
    if (!stroke || !cg_error_check_finite (&source->error, "the range's start", start) ||
        !cg_error_check_finite (&source->error, "the range's end", end))
        return;
    if (start == end)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE,
                      "the range's start and end are both %g, but must differ", start);
    cg_revision_advance (&stroke->owner.style_revision);
    stroke->range_start = start;
    stroke->range_end = end;
}

void
cgrad_source_set_along_restart (cgrad_source_t *source, cairo_bool_t restart)
{
    cg_stroke_source_t *stroke = stroke_for (source, __func__);
    if (stroke) {
        cg_revision_advance (&stroke->owner.style_revision);
        stroke->restarts = restart;
    }
}

void
cgrad_source_set_blend_crossings (cgrad_source_t *source, cairo_bool_t blend)
{
    cg_stroke_source_t *stroke = stroke_for (source, __func__);
    if (stroke)
        stroke->blends = blend;
}

static bool
check_factors (cgrad_source_t *source, const double *factors, size_t n)
{
    cg_error_t *error = &source->error;
    if (source->class->owns_points && !cg_points_owner_for (source, "widths", factors, n, false))
        return false;
    if (!factors)
        return cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the array of widths is NULL");
    if (n == 1 && !source->class->owns_points)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                             "there is 1 width, but a stroke takes 2 or more");
    if (n > CG_MAX_POINTS)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "%zu widths are past the limit of %d",
                             n, CG_MAX_POINTS);
    for (size_t i = 0; i < n; i++)
        if (isinf (factors[i]) || factors[i] < 0)
            return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                 "width %zu is %g, but must be finite and not negative", i,
                                 factors[i]);
    return true;
}

void
cgrad_source_set_widths (cgrad_source_t *source, const double *factors, size_t n)
{
    cg_stroke_source_t *stroke = stroke_for (source, __func__);
    if (!stroke || (n > 0 && !check_factors (source, factors, n)))
        return;
    cg_revision_advance (&stroke->owner.style_revision);
    g_free (stroke->factors);
    stroke->factors = n > 0 ? cg_allocate (n, sizeof *factors, "widths", &source->error) : NULL;
    stroke->n_factors = stroke->factors ? n : 0;
    if (stroke->factors)
        memcpy (stroke->factors, factors, n * sizeof *factors);
}
