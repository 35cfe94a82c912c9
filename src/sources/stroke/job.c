#include "sources/stroke/job.h"

#include "sources/stroke/polyline.h"

static void
finalize (cg_job_t *base)
{
    cg_stroke_job_t *job = (cg_stroke_job_t *) base;
    const cg_gpu_stroke_job_t *gpu_job = (const cg_gpu_stroke_job_t *) base;
    if (gpu_job->owns_revision)
        cg_revision_end (gpu_job->revision);
    cg_ramp_table_destroy (job->paint.along);
    cg_ramp_table_destroy (job->paint.across);
    if (!job->stroke->is_uncut)
        g_free (job->paint.colors);
    cg_stroke_destroy (job->stroke);
    cg_bins_clear (&job->bins);
}

static bool
keep_top_layer (void *top, const cg_stroke_layer_t *layer)
{
    *(cg_stroke_layer_t *) top = *layer;
    return false;
}

cg_stroke_place_t
cg_stroke_find_place (const cg_job_t *base, int x, int y)
{
    const cg_stroke_job_t *job = (const cg_stroke_job_t *) base;
    const cg_stroke_t *stroke = job->stroke;
    cg_stroke_sampler_t sampler = { .stroke = stroke, .paint = &job->paint };
    sampler.indices = cg_bins_at (&job->bins, x, y, &sampler.n_indices);
    if (!sampler.indices)
        return (cg_stroke_place_t){ 0 };

    cg_vector_t point =
        cg_point_transform (&stroke->pen.from_pixels, (cg_vector_t){ x + 0.5, y + 0.5 });
    cg_stroke_layer_t top = { .segment = G_MAXUINT };
    cg_stroke_visit_layers (&sampler, point, keep_top_layer, &top);
    bool is_outside = top.segment == G_MAXUINT;
    if (is_outside)
        cg_stroke_find_nearest (&sampler, point, &top);

    cg_range_t contour = g_array_index (&stroke->contours, cg_range_t,
                                        cg_stroke_segment (stroke, top.segment)->contour);
    bool restarts = job->paint.restarts;
    return (cg_stroke_place_t){
        .distance = (float) ((top.distance + (restarts ? 0 : contour.low)) / stroke->pen.unit),
        .length =
            (float) ((restarts ? contour.high - contour.low : stroke->length) / stroke->pen.unit),
        .across = (float) (0.5 + copysign (MIN (top.away, 1), top.offset) / 2),
        .is_outline = is_outside && stroke->outline > 0,
    };
}

static cg_range_t
alpha_of_table (const cg_ramp_table_t *table)
{
    cg_range_t alpha = { 1, table && !table->opaque ? 0 : 1 };
    for (size_t i = 0; table && !table->opaque && i < table->n_segments; i++) {
        alpha = cg_range_include (alpha, table->segments[i].first.channel[CG_ALPHA]);
        alpha = cg_range_include (alpha, table->segments[i].last.channel[CG_ALPHA]);
    }
    return alpha;
}

static cg_range_t
alpha_of_paint (const cg_stroke_job_t *job)
{
    const cg_stroke_paint_t *paint = &job->paint;
    cg_range_t along = paint->colors ? (cg_range_t){ 1, 0 } : alpha_of_table (paint->along);
    cg_range_t across = alpha_of_table (paint->across);
    for (size_t i = 0; paint->colors && i < paint->n_colors; i++)
        along = cg_range_include (along, paint->colors[i].channel[CG_ALPHA]);
    if (job->has_missing)
        along = cg_range_include (along, paint->nan_color.channel[CG_ALPHA]);

    /* In a cap, the two parts of the ramp across can add up to more than it has anywhere. */
    return (cg_range_t){ along.low * across.low,
                         along.high * (across.low < across.high ? 1 : across.high) };
}

/* Float's 24 bits then cost a colour under a fiftieth of a level. A hard stop is infinitely steep.
 */
static double
float_range_of (const cg_ramp_table_t *along)
{
    return !along ? INFINITY : along->has_edges ? 0 : 512 / cg_ramp_table_steepest_slope (along);
}

static bool
copy_paint (cg_stroke_job_t *job, cg_stroke_paint_t paint, cg_error_t *error)
{
    job->paint = paint;
    job->paint.along =
        cg_job_fit_table (&job->job, paint.along ? cg_ramp_table_reference (paint.along) : NULL);
    job->paint.across =
        cg_job_fit_table (&job->job, paint.across ? cg_ramp_table_reference (paint.across) : NULL);
    /* An uncut line's colours go to the device straight from its source. */
    if (!paint.colors || job->stroke->is_uncut)
        return true;
    job->paint.colors = cg_allocate (paint.n_colors, sizeof (cg_rgba_t), "colours", error);
    if (job->paint.colors)
        memcpy (job->paint.colors, paint.colors, paint.n_colors * sizeof (cg_rgba_t));
    return job->paint.colors != NULL;
}

/* Returns a job with its segments and no paint yet, or NULL. */
static cg_stroke_job_t *
create_with_segments (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    const cg_stroking_t how = { &view->stroke->pen, .area = view->area };
    cg_stroke_t *stroke = view->stroke->is_uncut
                              ? cg_stroke_follow_pen (source, NULL, NULL, &how, error)
                              : cg_stroke_reference (view->stroke);
    if (!stroke)
        return NULL;
    cg_stroke_job_t *job = cg_job_allocate (sizeof (cg_gpu_stroke_job_t), source, view,
                                            stroke->origin.x, stroke->origin.y);
    job->job.n_points = stroke->segments.len;
    job->job.bounds = stroke->bounds;
    job->stroke = stroke;
    cg_stroke_defer ((cg_gpu_stroke_job_t *) job, source, view);
    return job;
}

cg_job_t *
cg_stroke_job_create (const cgrad_source_t *source, const cg_view_t *view, cg_error_t *error)
{
    if (!view->stroke) {
        cg_error_set (error, CGRAD_STATUS_WRONG_SOURCE,
                      "a %s needs the pen of a cairo context: draw it with cgrad_stroke",
                      source->class->name);
        return NULL;
    }
    cg_stroke_job_t *job = view->stroke->is_uncut ? cg_polyline_defer (source, view) : NULL;
    job = job ? job : create_with_segments (source, view, error);
    if (!job)
        return NULL;
    const cg_stroke_t *stroke = job->stroke;
    cg_job_t *base = &job->job;
    base->finalize = finalize;
    job->omits_coverage = view->omits_coverage;
    if (!copy_paint (job, cg_stroke_paint_of (source), error) ||
        !(cg_job_is_deferred (base) ||
          cg_bins_init_stroke (&job->bins, stroke, base->grid_x, base->grid_y, error))) {
        cg_job_destroy (base);
        return NULL;
    }

    job->has_missing =
        ((const cg_points_t *) source)->values && job->paint.nan_color.channel[CG_ALPHA] > 0;
    job->float_range = float_range_of (job->paint.along);
    cg_range_t alpha = alpha_of_paint (job);
    job->paint.blends &= alpha.low < 1 || source->shade;
    job->max_alpha = job->paint.blends || source->shade ? 255 : (float) (255 * alpha.high);
    job->has_even_alpha = alpha.low == alpha.high && !job->paint.blends;
    base->opaque = job->omits_coverage && alpha.low == 1 &&
                   (stroke->outline == 0 || job->paint.outline_color.channel[CG_ALPHA] == 1);
    return base;
}
