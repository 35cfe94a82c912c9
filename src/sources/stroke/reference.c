/* sources/stroke/definition.h in plain float64. It shares no geometry with the back ends. */
#include "sources/stroke/definition.h"
#include "sources/stroke/stroke.h"

typedef cg_stroke_segment_t segment_t;

typedef enum {
    BEFORE,
    BESIDE,
    AFTER
} zone_t;

/* A point in a segment's frame. */
typedef struct {
    double u, v;
    double next_u, next_v; /* In the next one's. */
    double lean;           /* How far the taper moves its foot forwards. */
    zone_t zone;
    bool is_own; /* It is no other segment's instead. */
} offset_t;

/* A foot, or a layer so far. */
typedef struct {
    cg_stroke_layer_t place;
    double weight;
    bool holds_point, exists;
    double angle; /* That the line has turned since the nearest of its feet. */
} foot_t;

/* No length here can overflow, so hypot's slow care is not needed. */
static double
length_of (double x, double y)
{
    return sqrt (x * x + y * y);
}

static double
cap_extension (const cg_stroke_t *stroke, const segment_t *segment, int end, double growth)
{
    return growth + (stroke->pen.cap == CAIRO_LINE_CAP_SQUARE ? segment->radii[end] : 0);
}

static inline offset_t
offset_from (const cg_stroke_t *stroke, const segment_t *segment, cg_vector_t point, double growth)
{
    cg_vector_t own =
        cg_vector_relative_to (cg_vector_subtract (point, segment->start), segment->direction);
    cg_vector_t next = cg_vector_relative_to ((cg_vector_t){ own.x - segment->length, own.y },
                                              (cg_vector_t){ segment->turn[0], segment->turn[1] });
    offset_t at = { own.x,  own.y, next.x, next.y, segment->taper * MAX (fabs (own.y), 1e-3),
                    BESIDE, true };

    if (segment->ends[0] == CG_END_SMOOTH) {
        at.is_own = at.u - segment->skews[0] * at.v > -1e-6;
    } else if (segment->ends[0] == CG_END_FLAT_CAP) {
        at.is_own = at.u >= -cap_extension (stroke, segment, 0, growth);
    } else if (at.u + at.lean < -1e-6) {
        at.zone = BEFORE;
        at.is_own = segment->ends[0] == CG_END_ROUND_CAP;
    }

    if (segment->ends[1] == CG_END_SMOOTH) {
        at.is_own &= at.u + segment->skews[1] * at.v < segment->length;
    } else if (segment->ends[1] == CG_END_FLAT_CAP) {
        at.is_own &= at.u <= segment->length + cap_extension (stroke, segment, 1, growth);
    } else if (at.u + at.lean > segment->length) {
        at.zone = AFTER;
        at.is_own &= segment->ends[1] == CG_END_ROUND_CAP ||
                     at.next_u + segment->next_taper * MAX (fabs (at.next_v), 1e-3) < 0;
    }

    if (segment->flags & CG_SEGMENT_SEAM_START)
        at.is_own &= at.u - segment->skews[0] * at.v > -1e-6;
    if (segment->flags & CG_SEGMENT_SEAM_END)
        at.is_own &= at.u + segment->skews[1] * at.v < segment->length;
    return at;
}

static double
miter_distance (offset_t at)
{
    return fmax (fabs (at.v), fabs (at.next_v));
}

/* Whether the segment's shape holds a point of its own, once it has grown by `growth`. */
static bool
holds (const segment_t *segment, offset_t at, double growth)
{
    if (at.zone == BEFORE)
        return length_of (at.u, at.v) < segment->radii[0] + growth;
    if (at.zone == BESIDE) {
        double slope = cg_segment_slope (segment), cosine = 1 / length_of (1, segment->taper);
        return fabs (at.v) * cosine <
               segment->radii[0] + slope * at.u + growth * fmin (length_of (slope, cosine), 2);
    }
    double beyond = at.u - segment->length, radius = segment->radii[1];
    if (segment->ends[1] == CG_END_ROUND_JOIN || segment->ends[1] == CG_END_ROUND_CAP)
        return length_of (beyond, at.v) < radius + growth;
    double half_turn = atan2 ((double) segment->turn[1], segment->turn[0]) / 2;
    double outwards =
        beyond * fabs (sin (half_turn)) - at.v * copysign (cos (half_turn), half_turn);
    return miter_distance (at) < radius + growth &&
           (segment->ends[1] == CG_END_MITER_JOIN || outwards < radius * cos (half_turn) + growth);
}

static cg_stroke_layer_t
place_on (const cg_stroke_sampler_t *sampler, guint index, double share)
{
    const segment_t *segment = cg_stroke_segment (sampler->stroke, index);
    cg_stroke_layer_t place = {
        .value = segment->values[0] + share * (segment->values[1] - segment->values[0]),
        .missing = (segment->flags & CG_SEGMENT_NO_VALUE) != 0,
        .distance = segment->distance + share * segment->length,
        .segment = index,
        .separation = 1,
    };
    if (sampler->paint->colors)
        place.color = cg_stroke_paint_mix (sampler->paint, place.value);
    return place;
}

/* How far along its segment a point lies, between the lines that bound the body. */
static double
share_along (const segment_t *segment, offset_t at)
{
    double before = at.u, after = segment->length - at.u;
    before += segment->ends[0] == CG_END_SMOOTH   ? -segment->skews[0] * at.v
              : cg_end_is_join (segment->ends[0]) ? at.lean
                                                  : 0;
    after -= segment->ends[1] == CG_END_SMOOTH   ? segment->skews[1] * at.v
             : cg_end_is_join (segment->ends[1]) ? at.lean
                                                 : 0;
    return before <= 0 ? 0 : after <= 0 ? 1 : before / (before + after);
}

static foot_t
measure_foot (const cg_stroke_sampler_t *sampler, guint index, offset_t at)
{
    const segment_t *segment = cg_stroke_segment (sampler->stroke, index);
    double secant = length_of (1, segment->taper);
    double radius = segment->radii[0] + cg_segment_slope (segment) * (at.u + at.lean);
    cg_vector_t way = { 0, at.v * secant };
    if (at.zone != BESIDE) {
        radius = segment->radii[at.zone == AFTER];
        way = (cg_vector_t){ at.zone == AFTER ? at.u - segment->length : at.u, at.v };
    }
    const float *heading = segment->headings[at.zone == AFTER];
    double distance = cg_vector_length (way);
    bool is_mitered = at.zone == AFTER && segment->ends[1] == CG_END_MITER_JOIN;

    foot_t foot = { place_on (sampler, index, share_along (segment, at)),
                    fmax (radius + cg_stroke_fringe (sampler->stroke, radius) - distance, 0),
                    holds (segment, at, 0), true, 0 };
    radius = fmax (radius, 1e-6);
    foot.place.away = (is_mitered ? miter_distance (at) : distance) / radius;
    foot.place.offset = cg_vector_cross ((cg_vector_t){ heading[0], heading[1] }, way) / radius;
    foot.place.offset = CLAMP (foot.place.offset, -foot.place.away, foot.place.away);
    return foot;
}

/* What lies between two feet. */
typedef struct {
    foot_t weakest;
    double separation, angle;
    bool jumps;
} passage_t;

static passage_t
pass_vertices (const cg_stroke_sampler_t *sampler, cg_vector_t point, const cg_stroke_layer_t *foot,
               const cg_stroke_layer_t *layer, double angle)
{
    double depth = 0;
    const cg_stroke_t *stroke = sampler->stroke;
    passage_t passage = { .weakest.weight = INFINITY };
    for (guint i = foot->segment; i < layer->segment && passage.separation < 1; i++) {
        const segment_t *segment = cg_stroke_segment (stroke, i);
        double radius = segment->radii[1];
        double distance = cg_vector_length (cg_vector_subtract (point, cg_segment_end (segment)));
        double fade =
            (distance - segment->overlap) / (CG_LAYER_FADE * cg_stroke_scale (stroke, radius));
        double weight = fmax (radius + cg_stroke_fringe (stroke, radius) - distance, 0);
        passage.separation =
            segment[1].run != segment->run ? 1 : CLAMP (fade, passage.separation, 1);
        passage.jumps |= (segment->flags & CG_SEGMENT_JUMPS) != 0;
        angle += segment->angle;
        depth = fmax (depth, (distance - radius * fmax (foot->away, layer->away)) /
                                 cg_stroke_scale (stroke, radius));
        if (weight < passage.weakest.weight)
            passage.weakest = (foot_t){ .place = place_on (sampler, i, 1), .weight = weight };
    }
    double loop = fmin ((fabs (angle) - G_PI) / CG_LOOP_FADE,
                        (depth - CG_MIN_LOOP_DEPTH) / (CG_FULL_LOOP_DEPTH - CG_MIN_LOOP_DEPTH));
    passage.separation = CLAMP (loop, passage.separation, 1);
    passage.angle = angle;
    return passage;
}

/* The weights of a layer, of the vertex after the next foot, and of that foot. */
static double
mean_of (const double weights[3], double layer, double vertex, double foot)
{
    double mean = (weights[0] * layer - weights[1] * vertex + weights[2] * foot) /
                  (weights[0] - weights[1] + weights[2]);
    return CLAMP (mean, fmin (layer, foot), fmax (layer, foot));
}

/* Both as one layer. */
static foot_t
merge (foot_t layer, const passage_t *passage, foot_t foot)
{
    const cg_stroke_layer_t *a = &layer.place, *b = &passage->weakest.place, *c = &foot.place;
    const double weights[] = { layer.weight,
                               fmin (passage->weakest.weight, fmin (layer.weight, foot.weight)),
                               foot.weight };
    bool is_nearer = c->away < a->away - CG_NEAREST_TIE;
    foot_t merged = { is_nearer ? *c : *a, weights[0] - weights[1] + weights[2],
                      layer.holds_point || foot.holds_point, true, is_nearer ? 0 : passage->angle };
    merged.place.segment = c->segment;
    merged.place.separation = a->separation;
    if (passage->jumps || merged.weight == 0)
        return merged;
    merged.place.value = mean_of (weights, a->value, b->value, c->value);
    merged.place.distance = mean_of (weights, a->distance, b->distance, c->distance);
    for (int i = 0; i < CG_CHANNELS; i++)
        merged.place.color.channel[i] =
            mean_of (weights, a->color.channel[i], b->color.channel[i], c->color.channel[i]);
    return merged;
}

static void
pull_towards (cg_stroke_layer_t *place, const cg_stroke_layer_t *common, const passage_t *passage)
{
    double pull = 1 - passage->separation;
    place->away += pull * (common->away - place->away);
    place->offset += pull * (common->offset - place->offset);
    pull *= !passage->jumps;
    place->value += pull * (common->value - place->value);
    place->distance += pull * (common->distance - place->distance);
    place->color = cg_rgba_mix (place->color, common->color, pull);
}

static guint
count_segments (const cg_stroke_sampler_t *sampler)
{
    return sampler->indices ? sampler->n_indices : sampler->stroke->segments.len;
}

static guint
index_of (const cg_stroke_sampler_t *sampler, guint item)
{
    return sampler->indices ? sampler->indices[item] : item;
}

void
cg_stroke_visit_layers (const cg_stroke_sampler_t *sampler, cg_vector_t point,
                        cg_stroke_layer_func_t visit, void *closure)
{
    foot_t layer = { 0 };
    for (guint item = count_segments (sampler); item-- > 0;) {
        guint index = index_of (sampler, item);
        const segment_t *segment = cg_stroke_segment (sampler->stroke, index);
        offset_t at = offset_from (sampler->stroke, segment, point, 0);
        if (!at.is_own || segment->flags & CG_SEGMENT_HIDDEN)
            continue;
        foot_t foot = measure_foot (sampler, index, at);
        if (foot.weight == 0 && !foot.holds_point)
            continue;
        if (layer.exists) {
            passage_t passage =
                pass_vertices (sampler, point, &foot.place, &layer.place, layer.angle);
            foot_t merged = merge (layer, &passage, foot);
            if (passage.separation == 0) {
                layer = merged;
                continue;
            }
            pull_towards (&layer.place, &merged.place, &passage);
            pull_towards (&foot.place, &merged.place, &passage);
            if (layer.holds_point && !visit (closure, &layer.place))
                return;
            foot.place.separation =
                fmax (passage.separation, layer.holds_point ? 0 : layer.place.separation);
        }
        layer = foot;
    }
    if (layer.holds_point)
        visit (closure, &layer.place);
}

bool
cg_stroke_find_nearest (const cg_stroke_sampler_t *sampler, cg_vector_t point,
                        cg_stroke_layer_t *layer)
{
    double nearest = INFINITY;
    for (guint item = 0; item < count_segments (sampler); item++) {
        guint index = index_of (sampler, item);
        const segment_t *segment = cg_stroke_segment (sampler->stroke, index);
        offset_t at = offset_from (sampler->stroke, segment, point, 0);
        double distance = hypot (at.u - CLAMP (at.u, 0, segment->length), at.v);
        if (distance <= nearest) {
            nearest = distance;
            *layer = measure_foot (sampler, index, at).place;
        }
    }
    return nearest < INFINITY;
}

static cg_rgba_t
color_across (const cg_ramp_table_t *table, double offset)
{
    return cg_ramp_table_color (table,
                                CLAMP ((1 + offset) / 2, CG_ACROSS_INSET, 1 - CG_ACROSS_INSET));
}

cg_rgba_t
cg_stroke_layer_color (const cg_stroke_paint_t *paint, const cg_stroke_layer_t *layer)
{
    cg_rgba_t color = paint->colors         ? layer->color
                      : layer->missing != 0 ? paint->nan_color
                      : paint->along        ? cg_ramp_table_color (paint->along, layer->value)
                                            : (cg_rgba_t){ { 1, 1, 1, 1 } };
    if (paint->across) {
        cg_rgba_t twice = cg_rgba_subtract (color_across (paint->across, layer->offset),
                                            color_across (paint->across, -layer->offset));
        twice = cg_rgba_add_scaled (twice, 1, color_across (paint->across, layer->away));
        twice = cg_rgba_add_scaled (twice, 1, color_across (paint->across, -layer->away));
        for (int i = 0; i < CG_CHANNELS; i++)
            color.channel[i] *= twice.channel[i] / 2;
    }
    return cg_rgba_clamp (color);
}

typedef struct {
    const cg_stroke_sampler_t *sampler;
    cg_rgba_t color;
    bool has_layers;
    const segment_t *seam; /* One of the last layer's that was near a seam. */
} stacking_t;

static bool
stack_layer (void *closure, const cg_stroke_layer_t *layer)
{
    stacking_t *stack = closure;
    const segment_t *segment = cg_stroke_segment (stack->sampler->stroke, layer->segment);
    cg_rgba_t under = cg_stroke_layer_color (stack->sampler->paint, layer);
    double alpha = stack->color.channel[CG_ALPHA];
    double shown = under.channel[CG_ALPHA] > alpha ? 1 - alpha / under.channel[CG_ALPHA] : 0;

    /* A closed contour's end is joined to its start, and a join never darkens. */
    bool is_near_seam = segment->flags & CG_SEGMENT_NEAR_SEAM;
    bool is_joined = is_near_seam && stack->seam && stack->seam->contour == segment->contour;
    if (stack->sampler->paint->blends && !is_joined)
        shown += layer->separation * (1 - alpha - shown);
    stack->color = cg_rgba_add_scaled (stack->color, shown, under);
    stack->has_layers = true;
    stack->seam = is_near_seam ? segment : stack->seam;
    return stack->color.channel[CG_ALPHA] < 1;
}

bool
cg_stroke_holds (const cg_stroke_sampler_t *sampler, cg_vector_t point, double growth)
{
    for (guint item = 0; item < count_segments (sampler); item++) {
        const segment_t *segment = cg_stroke_segment (sampler->stroke, index_of (sampler, item));
        offset_t at = offset_from (sampler->stroke, segment, point, growth);
        if (at.is_own && holds (segment, at, growth))
            return true;
    }
    return false;
}

bool
cg_stroke_sample_line (const cg_stroke_sampler_t *sampler, cg_vector_t point, cg_rgba_t *color)
{
    stacking_t stack = { .sampler = sampler };
    cg_stroke_visit_layers (sampler, point, stack_layer, &stack);
    *color = stack.color;
    return stack.has_layers;
}

cg_rgba_t
cg_stroke_sample (const cg_stroke_sampler_t *sampler, cg_vector_t point)
{
    cg_rgba_t color;
    double outline = sampler->stroke->outline;
    bool is_outline = !cg_stroke_sample_line (sampler, point, &color) && outline > 0 &&
                      cg_stroke_holds (sampler, point, outline);
    return is_outline ? sampler->paint->outline_color : color;
}

cg_stroke_paint_t
cg_stroke_paint_of (const cgrad_source_t *source)
{
    const cg_stroke_source_t *stroke = (const cg_stroke_source_t *) source;
    return (cg_stroke_paint_t){
        .along = stroke->owner.ramp,
        .across = stroke->across,
        .colors = stroke->owner.colors,
        .n_colors = stroke->owner.n,
        .nan_color = stroke->owner.nan_color,
        .outline_color = source->outline.color,
        .is_by_distance = !stroke->owner.values && !stroke->owner.colors,
        .blends = stroke->blends,
        .restarts = stroke->restarts,
    };
}

cg_rgba_t
cg_stroke_reference_color (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    cg_stroke_paint_t paint = cg_stroke_paint_of (source);
    return cg_stroke_sample (
        &(cg_stroke_sampler_t){ .stroke = view->stroke, .paint = &paint },
        cg_point_transform (&view->stroke->pen.from_pixels, (cg_vector_t){ x, y }));
}
