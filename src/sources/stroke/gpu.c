#include "sources/stroke/gpu.h"

#include "sources/stroke/stroke.h"

static void
narrow_color (float to[CG_CHANNELS], cg_rgba_t color)
{
    for (int i = 0; i < CG_CHANNELS; i++)
        to[i] = (float) color.channel[i];
}

static void
describe_values (const cg_stroke_job_t *job, const cg_stroke_segment_t *segment, cg_gpu_stroke_segment_t *to)
{
    const cg_stroke_t *stroke = job->stroke;
    const cg_ramp_table_t *table = job->paint.along;
    if (table) {
        double periods = table->period > 0 ? floor (segment->values[0] / table->period) : 0;
        cg_split_t place = cg_split_place (table, segment->values[0] - periods * table->period);
        memcpy (to->place, &place, sizeof place);
        to->periods = (int32_t) fmod (periods, G_MAXINT32 / 2);
        to->change = (float) (segment->values[1] - segment->values[0]);
    }
    cg_range_t contour = g_array_index (&stroke->contours, cg_range_t, segment->contour);
    bool restarts = job->paint.restarts;
    to->pace = (float) (1 / stroke->pen.unit);
    to->distance = (float) ((segment->distance + (restarts ? 0 : contour.low)) / stroke->pen.unit);
    to->total = (float) ((restarts ? contour.high - contour.low : stroke->length) / stroke->pen.unit);
}

static cg_gpu_stroke_segment_t
describe_segment (const cg_stroke_job_t *job, const cg_stroke_segment_t *segment, cg_rect_t cells)
{
    const cg_pen_t *pen = &job->stroke->pen;
    const double limit = G_MAXINT / 4, middle = job->job.antialias ? 0.5 : 0.5 + CG_ALIASED_NUDGE;
    cg_vector_t start = cg_point_transform (&pen->to_pixels, segment->start);
    int x = (int) CLAMP (start.x, -limit, limit), y = (int) CLAMP (start.y, -limit, limit);
    cg_vector_t center = cg_vector_subtract ((cg_vector_t){ x + middle, y + middle }, start);
    cg_vector_t offset = cg_vector_relative_to (cg_vector_transform (&pen->from_pixels, center), segment->direction);
    cg_gpu_stroke_segment_t to = {
        .pixel = { x - cells.x0, y - cells.y0 },
        .offset = { (float) offset.x, (float) offset.y },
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
add_segments (cg_scene_t *scene, const cg_stroke_job_t *job, cg_rect_t cells)
{
    int32_t place = cg_scene_length (scene), n = (int32_t) job->stroke->segments.len;
    cg_gpu_stroke_segment_t *to = cg_scene_grow (scene, n * CG_SCENE_LENGTH_OF (cg_gpu_stroke_segment_t));
    for (int i = 0; to && i < n; i++)
        to[i] = describe_segment (job, cg_stroke_segment (job->stroke, i), cells);
    return place;
}

static int32_t
add_colors (cg_scene_t *scene, const cg_stroke_job_t *job)
{
    int32_t place = cg_scene_length (scene), n = (int32_t) job->stroke->segments.len;
    float (*to)[CG_CHANNELS] = cg_scene_grow (scene, 2 * n);
    for (int i = 0; to && i < 2 * n; i++)
        narrow_color (to[i], cg_stroke_paint_mix (&job->paint, cg_stroke_segment (job->stroke, i / 2)->values[i % 2]));
    return place;
}

void
cg_stroke_pack (const cg_job_t *base, cg_rect_t area, cg_scene_t *scene)
{
    const cg_stroke_job_t *job = (const cg_stroke_job_t *) base;
    const cg_stroke_t *stroke = job->stroke;
    const cg_bins_t *bins = &job->bins;
    const cairo_matrix_t *m = &stroke->pen.from_pixels;
    cg_scene_begin (scene, base, &area, 1);
    int32_t place = cg_scene_length (scene);
    cg_scene_grow (scene, CG_SCENE_LENGTH_OF (cg_gpu_stroke_t));

    cg_gpu_stroke_t head = {
        .from_pixels = { (float) m->xx, (float) m->yx, (float) m->xy, (float) m->yy },
        .corner = { bins->x - area.x0, bins->y - area.y0 },
        .columns = bins->columns,
        .rows = bins->rows,
        .shift = bins->shift_x,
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
    head.samples = cg_scene_add_indices (scene, (const guint *) cg_samples_get (), sizeof (cg_samples_t) / sizeof (guint));
    head.segments = add_segments (scene, job, area);
    head.colors = job->paint.colors ? add_colors (scene, job) : 0;
    size_t n_bins = (size_t) bins->columns * bins->rows;
    if (n_bins > 0) {
        head.starts = cg_scene_add_indices (scene, bins->starts, n_bins + 1);
        head.items = cg_scene_add_indices (scene, bins->items, bins->starts[n_bins]);
    }
    memcpy (cg_scene_at (scene, place), &head, sizeof head);
}
