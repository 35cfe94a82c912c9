#include "sources/stroke/polyline.h"

#include "path/joins.h"

#include "cut_polyline.glsl.h"

/* In pixels: the rounding of a segment's reach and start. */
#define SLACK 2

/* As glsl/edges.glsl and glsl/joins.glsl use them. */
#define NOTE_LENGTH 2
#define WORK_LENGTH 2

/* Seams, widths and headings all depend on long stretches of line, and are rare in huge ones. */
static bool
suits_device (const cg_stroke_source_t *line)
{
    return !line->is_closed && !line->factors && !line->across &&
           (line->owner.ramp || line->owner.colors);
}

static double
find_margin (const cg_stroke_t *stroke)
{
    const cg_pen_t *pen = &stroke->pen;
    double miter = pen->join == CAIRO_LINE_JOIN_MITER ? pen->miter_limit : 0;
    return SLACK + MAX (miter + 1, CG_MAX_OVERLAP) *
                       cg_stroke_scale (stroke, pen->radius + stroke->outline);
}

cg_stroke_job_t *
cg_polyline_defer (const cgrad_source_t *source, const cg_view_t *view)
{
    const cg_stroke_source_t *line = (const cg_stroke_source_t *) source;
    const size_t first = cg_polyline_find_start (line);
    g_autoptr (cg_stroke_t) stroke = cg_stroke_create_uncut (&view->stroke->pen);
    stroke->outline = source->outline.width * stroke->pen.unit;
    if (!view->may_defer || !suits_device (line) || !cg_stroke_suits_bins (stroke) ||
        !(stroke->pen.radius > 0) || first == line->owner.n)
        return NULL;

    cg_vector_t origin = cg_point_transform (&view->to_pixels, line->owner.points[first]);
    cg_job_t *job =
        cg_job_allocate (sizeof (cg_gpu_stroke_job_t), source, view, origin.x, origin.y);
    if (!cg_job_defer_points (job, &line->owner, view, line->owner.n, find_margin (stroke))) {
        cg_job_destroy (job);
        return NULL;
    }
    job->view.stroke = ((cg_stroke_job_t *) job)->stroke = g_steal_pointer (&stroke);
    return (cg_stroke_job_t *) job;
}

void
cg_polyline_pack (const cg_stroke_job_t *job, cg_scene_t *scene)
{
    const cg_pen_t *pen = &job->stroke->pen;
    cg_gpu_polyline_t *head = cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_polyline_t));
    *head = (cg_gpu_polyline_t){
        .radius = (float) pen->radius,
        .margin = (float) find_margin (job->stroke),
        .least_miter_turn = (float) (2 / MAX (pen->miter_limit * pen->miter_limit, 0.5)),
        .period = job->paint.along ? (int32_t) job->paint.along->period : 0,
        .cap = pen->cap == CAIRO_LINE_CAP_ROUND ? CG_END_ROUND_CAP : CG_END_FLAT_CAP,
        .join = pen->join == CAIRO_LINE_JOIN_ROUND   ? CG_END_ROUND_JOIN
                : pen->join == CAIRO_LINE_JOIN_MITER ? CG_END_MITER_JOIN
                                                     : CG_END_BEVEL_JOIN,
        .is_by_distance = job->paint.is_by_distance,
    };
}

static cg_gpu_point_value_t
describe_value (const cg_ramp_table_t *table, double place)
{
    cg_gpu_point_value_t value = { .is_nan = isnan (place) };
    if (!value.is_nan)
        value.place = cg_stroke_split_place (table, place, &value.periods);
    return value;
}

static void
fill_style_batch (const void *closure, cg_bin_batch_t batch, void *words)
{
    const cg_points_t *owner = closure;
    for (size_t i = batch.first; i < batch.end; i++)
        if (owner->values)
            ((cg_gpu_point_value_t *) words)[i] = describe_value (owner->ramp, owner->values[i]);
        else
            for (int channel = 0; channel < CG_CHANNELS; channel++)
                ((float *) words)[CG_CHANNELS * i + channel] =
                    (float) owner->colors[i].channel[channel];
}

static bool
fill_styles (const cg_job_t *job, void *words)
{
    cg_fill_in_batches (((const cg_points_t *) job->source)->n, fill_style_batch, job->source,
                        words);
    return true;
}

/* In user units. It is NaN beside a gap, and after the last point. */
static double
measure_edge (const cg_points_t *owner, size_t from)
{
    return from + 1 < owner->n
               ? cg_vector_length (cg_vector_transform (
                     &owner->source.to_user,
                     cg_vector_subtract (owner->points[from + 1], owner->points[from])))
               : NAN;
}

/* Places in the ramp by distance along the line, which no context's matrix changes. */
static bool
fill_distances (const cg_job_t *job, void *words)
{
    const cg_stroke_source_t *line = (const cg_stroke_source_t *) job->source;
    const cg_points_t *owner = &line->owner;
    double total = 0;
    for (size_t i = 0; i < owner->n; i++)
        total += fmax (measure_edge (owner, i), 0);

    cg_range_t contour = { 0, 0 };
    for (size_t first = 0, last; first < owner->n; first = last + 1) {
        contour.low = contour.high;
        for (last = first; !isnan (measure_edge (owner, last)); last++)
            contour.high += measure_edge (owner, last);

        const cg_ruler_t ruler = cg_stroke_rule_contour (line, 1, total, contour);
        double distance = 0;
        for (size_t i = first; i <= last; distance += measure_edge (owner, i++))
            ((cg_gpu_point_value_t *) words)[i] =
                describe_value (owner->ramp, ruler.start + ruler.rate * distance);
    }
    return true;
}

/* Lengths depend on the source's own matrix through the products of its columns. Without a range,
 * only their ratios matter. */
static cg_gpu_array_t
array_of_distances (const cg_stroke_source_t *line)
{
    const cg_points_t *owner = &line->owner;
    const cairo_matrix_t *m = &owner->source.to_user;
    const cg_vector_t x = { m->xx, m->yx }, y = { m->xy, m->yy };
    const double scale = line->range_start == line->range_end ? cg_vector_dot (x, x) : 1;
    return (cg_gpu_array_t){ owner->points_revision,
                             fill_distances,
                             { (double) owner->style_revision, cg_vector_dot (x, x) / scale,
                               cg_vector_dot (x, y) / scale, cg_vector_dot (y, y) / scale },
                             owner->n };
}

cg_gpu_items_t
cg_polyline_list_items (const cg_stroke_job_t *job, int32_t record_length)
{
    const cg_stroke_source_t *line = (const cg_stroke_source_t *) job->job.source;
    const cg_gpu_array_t styles = { line->owner.style_revision, fill_styles,
                                    .length = line->owner.n };
    return (cg_gpu_items_t){
        .glsl = cut_polyline_glsl,
        .n = line->owner.n,
        .record_length = record_length,
        .arrays = { cg_gpu_array_of_points (&job->job),
                    job->paint.is_by_distance ? array_of_distances (line) : styles },
        .n_point_steps = CG_POLYLINE_CUT,
        .n_item_steps = CG_POLYLINE_N_STEPS - CG_POLYLINE_CUT,
        .note_length = NOTE_LENGTH,
        .work_length = WORK_LENGTH,
    };
}
