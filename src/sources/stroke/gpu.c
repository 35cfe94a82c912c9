#include "sources/stroke/gpu.h"

#include "base/pool.h"
#include "sources/stroke/kept.h"
#include "sources/stroke/polyline.h"

#include "place_stroke.glsl.h"

/* In pixels. The device bins a segment by its box, which fits a long or wide one badly. */
#define MAX_MEAN_LENGTH 64
#define MAX_RADIUS 64
#define N_SAMPLED_SEGMENTS 256

/* The CPU takes as long to bin and describe a segment as this many markers. */
#define ITEMS_PER_SEGMENT 4

/* These keep the terms of a segment's place within the device's fixed point. */
#define MAX_TRANSLATION 0x1p30
#define MAX_UNEVENNESS 256

/* Waking a thread takes about as long as describing this many segments. */
#define SEGMENTS_PER_BATCH 2048

static void
narrow_color (float to[CG_CHANNELS], cg_rgba_t color)
{
    for (int i = 0; i < CG_CHANNELS; i++)
        to[i] = (float) color.channel[i];
}

cg_split_t
cg_stroke_split_place (const cg_ramp_table_t *table, double place, int32_t *periods)
{
    double whole = table->period > 0 ? floor (place / table->period) : 0;
    *periods = whole == 0 ? 0 : (int32_t) fmod (whole, G_MAXINT32 / 2);
    return cg_split_place (table, place - whole * table->period);
}

static void
describe_values (const cg_stroke_job_t *job, const cg_stroke_segment_t *segment,
                 cg_gpu_stroke_segment_t *to)
{
    const cg_stroke_t *stroke = job->stroke;
    const cg_ramp_table_t *table = job->paint.along;
    if (table) {
        cg_split_t place = cg_stroke_split_place (table, segment->values[0], &to->periods);
        memcpy (to->place, &place, sizeof place);
        to->change = (float) (segment->values[1] - segment->values[0]);
    }
    cg_range_t contour = g_array_index (&stroke->contours, cg_range_t, segment->contour);
    bool restarts = job->paint.restarts;
    to->pace = (float) (1 / stroke->pen.unit);
    to->distance = (float) ((segment->distance + (restarts ? 0 : contour.low)) / stroke->pen.unit);
    to->total =
        (float) ((restarts ? contour.high - contour.low : stroke->length) / stroke->pen.unit);
}

/* glsl/place.glsl does the same. */
static void
place_segment (const cg_stroke_job_t *job, const cg_stroke_segment_t *segment, cg_rect_t area,
               cg_gpu_stroke_segment_t *to)
{
    const cg_pen_t *pen = &job->stroke->pen;
    const double limit = G_MAXINT / 4, middle = job->job.antialias ? 0.5 : 0.5 + CG_ALIASED_NUDGE;
    cg_vector_t start = cg_point_transform (&pen->to_pixels, segment->start);
    int x = (int) CLAMP (start.x, -limit, limit), y = (int) CLAMP (start.y, -limit, limit);
    cg_vector_t center = cg_vector_subtract ((cg_vector_t){ x + middle, y + middle }, start);
    cg_vector_t offset =
        cg_vector_relative_to (cg_vector_transform (&pen->from_pixels, center), segment->direction);
    to->pixel[0] = x - area.x0;
    to->pixel[1] = y - area.y0;
    to->offset[0] = (float) offset.x;
    to->offset[1] = (float) offset.y;
}

static cg_gpu_stroke_segment_t
describe_segment (const cg_stroke_job_t *job, const cg_stroke_segment_t *segment)
{
    cg_gpu_stroke_segment_t to = {
        .direction = { (float) segment->direction.x, (float) segment->direction.y },
        .length = (float) segment->length,
        .reach = segment->reach,
        .radii = { segment->radii[0], segment->radii[1] },
        .skews = { segment->skews[0], segment->skews[1] },
        .ends = { segment->ends[0], segment->ends[1] },
        .flags = segment->flags,
        .run = (int32_t) segment->run,
        .taper = segment->taper,
        .next_taper = segment->next_taper,
        .turn = { segment->turn[0], segment->turn[1] },
        .overlap = segment->overlap,
        .slope = cg_segment_slope (segment),
        .angle = segment->angle,
        .contour = (int32_t) segment->contour,
    };
    memcpy (to.headings, segment->headings, sizeof to.headings);
    describe_values (job, segment, &to);
    return to;
}

static int32_t
record_length_of (const cg_stroke_job_t *job)
{
    return CG_SCENE_LENGTH_OF (cg_gpu_stroke_segment_t) + (job->paint.colors ? 2 : 0);
}

typedef struct {
    const cg_stroke_job_t *job;
    const cg_rect_t *area; /* NULL for segments that the device is to place. */
    char *records;
} writer_t;

static void
write_batch (void *closure, int index)
{
    const writer_t *writer = closure;
    const cg_stroke_job_t *job = writer->job;
    size_t size = (size_t) record_length_of (job) * CG_SCENE_WORD;
    guint first = index * SEGMENTS_PER_BATCH;
    for (guint i = first; i < MIN (first + SEGMENTS_PER_BATCH, job->stroke->segments.len); i++) {
        const cg_stroke_segment_t *segment = cg_stroke_segment (job->stroke, i);
        cg_gpu_stroke_segment_t *to = (cg_gpu_stroke_segment_t *) (writer->records + i * size);
        *to = describe_segment (job, segment);
        if (writer->area)
            place_segment (job, segment, *writer->area, to);
        else
            memcpy (to, &segment->start, sizeof segment->start);
        for (ptrdiff_t end = 0; job->paint.colors && end < 2; end++)
            narrow_color ((float *) (to + 1) + end * CG_CHANNELS,
                          cg_stroke_paint_mix (&job->paint, segment->values[end]));
    }
}

static void
write_records (writer_t writer)
{
    int n =
        (int) ((writer.job->stroke->segments.len + SEGMENTS_PER_BATCH - 1) / SEGMENTS_PER_BATCH);
    cg_pool_run (n, n, write_batch, &writer);
}

static bool
fill_segments (const cg_job_t *job, void *words)
{
    write_records ((writer_t){ (const cg_stroke_job_t *) job, NULL, words });
    return true;
}

cg_gpu_items_t
cg_stroke_list_items (const cg_job_t *base)
{
    const cg_gpu_stroke_job_t *job = (const cg_gpu_stroke_job_t *) base;
    size_t n = job->job.stroke->segments.len;
    int32_t length = record_length_of (&job->job);
    if (job->job.stroke->is_uncut)
        return cg_polyline_list_items (&job->job, length);
    return (cg_gpu_items_t){
        .glsl = place_stroke_glsl,
        .n = n,
        .record_length = length,
        .arrays = { { job->revision, fill_segments, { base->depth }, n * length } },
    };
}

static double
estimate_mean_length (const cg_stroke_t *stroke)
{
    double sum = 0;
    for (guint64 i = 0; i < N_SAMPLED_SEGMENTS; i++)
        sum += cg_stroke_segment (stroke, (guint) (i * stroke->segments.len / N_SAMPLED_SEGMENTS))
                   ->length;
    return sum / N_SAMPLED_SEGMENTS;
}

bool
cg_stroke_suits_bins (const cg_stroke_t *stroke)
{
    return stroke->max_radius + stroke->outline <= MAX_RADIUS &&
           stroke->pen.pixel <= MAX_UNEVENNESS;
}

void
cg_stroke_defer (cg_gpu_stroke_job_t *job, const cgrad_source_t *source, const cg_view_t *view)
{
    const cg_stroke_t *stroke = job->job.stroke;
    const cairo_matrix_t *m = &stroke->pen.to_pixels;
    if (!view->may_defer || cg_rect_is_empty (stroke->bounds) ||
        stroke->segments.len < cg_min_deferred_items / ITEMS_PER_SEGMENT ||
        !cg_stroke_suits_bins (stroke) || fabs (m->x0) + fabs (m->y0) > MAX_TRANSLATION ||
        estimate_mean_length (stroke) > MAX_MEAN_LENGTH)
        return;

    job->job.job.source = source;
    job->job.job.view = *view;
    job->job.job.view.stroke = job->job.stroke;
    job->revision = cg_kept_stroke_revision (stroke);
    job->owns_revision = !job->revision;
    if (job->owns_revision)
        cg_revision_advance (&job->revision);
}

/* With the CPU's bins. */
static void
add_segments (cg_scene_t *scene, const cg_stroke_job_t *job, cg_rect_t area)
{
    guint n_entries, first = cg_scene_add_bins (scene, &job->bins, area, &n_entries);
    if (n_entries == 0)
        return;
    int32_t items = cg_scene_add_indices (scene, job->bins.items, (size_t) first + n_entries);
    cg_gpu_bins_t *bins = cg_scene_bins (scene);
    bins->items = items;
    bins->records = cg_scene_length (scene);
    bins->record_length = record_length_of (job);
    char *records =
        cg_scene_grow (scene, (int32_t) job->stroke->segments.len * bins->record_length);
    if (records)
        write_records ((writer_t){ job, &area, records });
}

void
cg_stroke_pack (const cg_job_t *base, cg_rect_t area, cg_scene_t *scene)
{
    const cg_stroke_job_t *job = (const cg_stroke_job_t *) base;
    const cg_stroke_t *stroke = job->stroke;
    const cairo_matrix_t *m = &stroke->pen.from_pixels;
    cg_scene_begin_with_bins (scene, base, area);
    int32_t place = cg_scene_length (scene);
    cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_stroke_t));
    if (stroke->is_uncut)
        cg_polyline_pack (job, scene);

    cg_gpu_stroke_t head = {
        .from_pixels = { (float) m->xx, (float) m->yx, (float) m->xy, (float) m->yy },
        .has_colors = job->paint.colors != NULL,
        .pixel = (float) stroke->pen.pixel,
        .outline = (float) stroke->outline,
        .sharpness = base->antialias ? 1 : CG_ALIASED_SHARPNESS,
        .max_alpha = (job->max_alpha - CG_SETTLED) / 255,
        .is_square = stroke->pen.cap == CAIRO_LINE_CAP_SQUARE,
        .blends = job->paint.blends,
        .omits_coverage = job->omits_coverage,
        .is_for_cairo = stroke->is_for_cairo,
    };
    narrow_color (head.nan_color, job->paint.nan_color);
    narrow_color (head.outline_color, job->paint.outline_color);
    head.along = cg_scene_add_table (scene, job->paint.along);
    head.across = cg_scene_add_table (scene, job->paint.across);
    head.samples = cg_scene_add_indices (scene, (const guint *) cg_samples_get (),
                                         sizeof (cg_samples_t) / sizeof (guint));
    if (!cg_job_is_deferred (base))
        add_segments (scene, job, area);
    else if (!stroke->is_uncut)
        cg_scene_set_placement (scene, &stroke->pen.to_pixels, area);
    memcpy (cg_scene_at (scene, place), &head, sizeof head);
}
