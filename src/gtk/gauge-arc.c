/* A gauge's track and arc. Each is a band filled with a sweep, which is several times faster than a
 * stroke so wide. The sweep's ramp holds only the part that the arc has reached, so the caps take
 * the colours of its ends and none from beyond the value. */
#include "gauge.h"
#include "paint.h"
#include "palette.h"

/* How strongly a zone shows on the track. */
#define ZONE_OPACITY 0.3

/* A ramp is copied as this many straight pieces, which are halved until they are within a tenth of
 * a level. One that is still off at the least length holds a hard stop. */
#define FIRST_PIECES 64
#define TOLERANCE (0.1 / 255)
#define MIN_PIECE 1e-6
#define MAX_HALVINGS 4096

/* The colours of a part of the track, as they are gathered. */
typedef struct {
    cgrad_ramp_t *ramp;
    double from, to;
    int n_halvings;
} part_t;

/* The last zone that holds `place`, or NULL. */
static const cg_gauge_zone_t *
find_zone (const CgradGtkGauge *self, double place)
{
    for (guint i = self->zones->len; i-- > 0;) {
        const cg_gauge_zone_t *zone = &g_array_index (self->zones, cg_gauge_zone_t, i);
        if ((cg_gauge_place (self, zone->from) < place) !=
            (cg_gauge_place (self, zone->to) < place))
            return zone;
    }
    return NULL;
}

/* The first end of a zone that lies beyond `place`, or 1. */
static double
find_next_edge (const CgradGtkGauge *self, double place)
{
    double next = 1;
    for (guint i = 0; i < 2 * self->zones->len; i++) {
        const cg_gauge_zone_t *zone = &g_array_index (self->zones, cg_gauge_zone_t, i / 2);
        double edge = cg_gauge_place (self, i % 2 ? zone->to : zone->from);
        next = edge > place ? fmin (next, edge) : next;
    }
    return next;
}

static void
add_stop (const part_t *part, double place, cgrad_color_t color)
{
    cg_ramp_add_stop (part->ramp, (place - part->from) / (part->to - part->from), color);
}

/* Adds the stops after `from` that follow `base` up to `to`, where its colours are `first` and
 * `last`. */
static void
copy_piece (part_t *part, const cgrad_ramp_t *base, double from, cgrad_color_t first, double to,
            cgrad_color_t last)
{
    double half = (from + to) / 2;
    cgrad_color_t middle = cgrad_ramp_sample (base, half);
    double error = fmax (fmax (fabs (first.red + last.red - 2 * middle.red),
                               fabs (first.green + last.green - 2 * middle.green)),
                         fmax (fabs (first.blue + last.blue - 2 * middle.blue),
                               fabs (first.alpha + last.alpha - 2 * middle.alpha))) /
                   2;
    if (error > TOLERANCE && to - from > MIN_PIECE && part->n_halvings++ < MAX_HALVINGS) {
        copy_piece (part, base, from, first, half, middle);
        copy_piece (part, base, half, middle, to, last);
        return;
    }
    if (error > TOLERANCE && to - from <= MIN_PIECE)
        add_stop (part, to, first);
    add_stop (part, to, last);
}

static void
copy_ramp (part_t *part, const cgrad_ramp_t *base, double from, double to)
{
    int pieces = (int) ceil ((to - from) * FIRST_PIECES);
    double before = from;
    cgrad_color_t first = cgrad_ramp_sample (base, from);
    add_stop (part, from, first);
    for (int k = 1; k <= pieces; k++) {
        double place = k == pieces ? to : from + (to - from) * k / pieces;
        cgrad_color_t last = cgrad_ramp_sample (base, place);
        copy_piece (part, base, before, first, place, last);
        before = place;
        first = last;
    }
}

/* The zones at `opacity`, with `base` between them, from one place on the track to another. */
static cgrad_ramp_t *
create_ramp (const CgradGtkGauge *self, const cgrad_ramp_t *base, double opacity, double from,
             double to)
{
    part_t part = { cgrad_ramp_create (), from, to, 0 };
    while (from < to) {
        double edge = fmin (find_next_edge (self, from), to);
        const cg_gauge_zone_t *zone = find_zone (self, (from + edge) / 2);
        if (zone) {
            cgrad_color_t color = zone->color;
            color.alpha *= opacity;
            add_stop (&part, from, color);
            add_stop (&part, edge, color);
        } else {
            copy_ramp (&part, base, from, edge);
        }
        from = edge;
    }
    return part.ramp;
}

static void
trace_band (cairo_t *cr, const cg_dial_t *dial, double from, double to, bool has_caps)
{
    double half = dial->pen / 2;
    cgrad_point_t tail = cg_dial_point (dial, from), head = cg_dial_point (dial, to);
    cairo_arc (cr, dial->x, dial->y, dial->radius + half, from, to);
    if (has_caps)
        cairo_arc (cr, head.x, head.y, half, to, to + G_PI);
    cairo_arc_negative (cr, dial->x, dial->y, dial->radius - half, to, from);
    if (has_caps)
        cairo_arc (cr, tail.x, tail.y, half, from + G_PI, from + CG_TURN);
    cairo_close_path (cr);
}

static void
fill_band (cg_chart_frame_t *frame, const cg_dial_t *dial, const cgrad_ramp_t *ramp, double from,
           double to, bool has_caps)
{
    g_autoptr (cgrad_source_t) sweep = cgrad_source_create_sweep (dial->x, dial->y, from, to, ramp);
    trace_band (frame->cr, dial, from, to, has_caps);
    cg_paint_fill (frame, sweep);
}

static void
stroke_arc (cg_chart_frame_t *frame, const cg_dial_t *dial, const cgrad_ramp_t *ramp, double from,
            double to)
{
    g_autoptr (cgrad_source_t) along = cgrad_source_create_stroke (ramp, NULL);
    cairo_set_line_width (frame->cr, dial->pen);
    cairo_arc (frame->cr, dial->x, dial->y, dial->radius, from, to);
    cg_paint_stroke (frame, along);
}

/* Where a ring closes the head hides the tail, which no sweep can show. On screen, where a clip can
 * follow the pixels, only the box round the head is stroked. */
static void
draw_closed_arc (cg_chart_frame_t *frame, const cg_dial_t *dial, const cgrad_ramp_t *ramp,
                 double from, double to)
{
    cairo_t *cr = frame->cr;
    if (!frame->is_on_screen) {
        stroke_arc (frame, dial, ramp, from, to);
        return;
    }
    cgrad_point_t tail = cg_dial_point (dial, from), head = cg_dial_point (dial, to);
    double reach = dial->pen / 2 + 2;
    cairo_save (cr);
    cg_box_t ends = cg_frame_clip (frame, (cg_box_t){ fmin (tail.x, head.x) - reach,
                                                      fmin (tail.y, head.y) - reach,
                                                      fabs (tail.x - head.x) + 2 * reach,
                                                      fabs (tail.y - head.y) + 2 * reach });
    stroke_arc (frame, dial, ramp, from, to);
    cairo_restore (cr);

    cairo_save (cr);
    cairo_rectangle (cr, 0, 0, CG_MAX_CHART_SIZE / frame->pixels,
                     CG_MAX_CHART_SIZE / frame->pixels);
    cairo_rectangle (cr, ends.x + ends.width, ends.y, -ends.width, ends.height);
    cairo_clip (cr);
    fill_band (frame, dial, ramp, from, to, false);
    cairo_restore (cr);
}

static void
draw_arc (cg_chart_frame_t *frame, const cg_dial_t *dial, const cgrad_ramp_t *base,
          double zone_opacity, double from, double to, bool has_caps)
{
    g_autoptr (cgrad_ramp_t) ramp =
        create_ramp (CGRAD_GTK_GAUGE (frame->widget), base, zone_opacity, from, to);
    double start = dial->start + from * dial->sweep, end = dial->start + to * dial->sweep;
    double cap = asin (dial->pen / 2 / dial->radius);
    if (has_caps && end - start + 2 * cap > CG_TURN)
        draw_closed_arc (frame, dial, ramp, start, end);
    else
        fill_band (frame, dial, ramp, start, end, has_caps);
}

void
cg_gauge_draw_arcs (cg_chart_frame_t *frame, const cg_dial_t *dial)
{
    const CgradGtkGauge *self = CGRAD_GTK_GAUGE (frame->widget);
    cgrad_color_t faint = cg_color_from_gdk (frame->color, CG_FAINT);
    if (self->zones->len > 0) {
        g_autoptr (cgrad_ramp_t) grey = cgrad_ramp_create_from_colors (&faint, 1);
        draw_arc (frame, dial, grey, ZONE_OPACITY, 0, 1, self->sweep < 360);
    } else {
        trace_band (frame->cr, dial, dial->start, dial->start + dial->sweep, self->sweep < 360);
        cg_paint_shape (frame, (cg_coloring_t){ .color = faint });
    }

    /* A round cap would put colour on the wrong side of an origin within the track. */
    double origin = cg_gauge_origin_place (self), place = frame->places[0];
    if (place != origin)
        draw_arc (frame, dial, frame->ramp, 1, fmin (origin, place), fmax (origin, place),
                  origin == 0 || origin == 1);
}
