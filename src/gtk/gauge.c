#include "chart.h"
#include "numbers.h"
#include "paint.h"
#include "setting.h"

/* Shares of the radius of the hole. */
#define VALUE_SIZE 0.56
#define VALUE_WIDTH 1.6
#define UNIT_SIZE 0.2

/* In units. Smaller text cannot be read, and is left out. */
#define MIN_TEXT_SIZE 6

/* In ems: the room for the range's ends, and the least radius at which they are shown. */
#define ENDS_HEIGHT 1.4
#define MIN_RADIUS_FOR_ENDS 4

struct _CgradGtkGauge {
    CgradGtkChart parent;
    double value, min, max, sweep, thickness;
    int digits;
    char *unit;
};

G_DEFINE_TYPE (CgradGtkGauge, cgrad_gtk_gauge, CGRAD_GTK_TYPE_CHART)

typedef struct {
    double x, y, radius, pen; /* The radius is to the middle of the pen. */
    double start, sweep;
    bool shows_ends;
} dial_t;

static dial_t
lay_out (const CgradGtkGauge *self, const cg_chart_frame_t *frame)
{
    cg_box_t box = frame->box;
    dial_t dial = { .sweep = self->sweep / 360 * CG_TURN };
    bool is_ring = self->sweep == 360;
    dial.start = -CG_TURN / 4 - (is_ring ? 0 : dial.sweep / 2);

    /* How far the arc, or the text, reaches below the centre, in outer radii. */
    double half = self->thickness / 2;
    double drop = fmax ((1 - half) * -cos (dial.sweep / 2) + half, 0.3);
    double ends = ENDS_HEIGHT * frame->em;
    double outer = fmin (box.width / 2, (box.height - ends) / (1 + drop));
    dial.shows_ends =
        self->sweep >= 180 && self->sweep <= 300 && outer >= MIN_RADIUS_FOR_ENDS * frame->em;
    if (!dial.shows_ends) {
        ends = 0;
        outer = fmin (box.width / 2, box.height / (1 + drop));
    }
    dial.x = box.x + box.width / 2;
    dial.y = box.y + (box.height - ends - outer * (1 + drop)) / 2 + outer;
    dial.pen = outer * self->thickness;
    dial.radius = outer - dial.pen / 2;
    return dial;
}

static cgrad_point_t
point_at (const dial_t *dial, double angle)
{
    return (cgrad_point_t){ dial->x + dial->radius * cos (angle),
                            dial->y + dial->radius * sin (angle) };
}

static void
trace_arc (cairo_t *cr, const dial_t *dial, double fraction)
{
    cairo_set_line_width (cr, dial->pen);
    cairo_arc (cr, dial->x, dial->y, dial->radius, dial->start,
               dial->start + fraction * dial->sweep);
}

/* A stroke's caps take the colours of its ends, so no colour from beyond the value shows. Where a
 * ring closes, the head hides the tail. */
static void
draw_arc (cg_chart_frame_t *frame, const dial_t *dial, double fraction)
{
    g_autoptr (cgrad_source_t) along = cgrad_source_create_stroke (frame->ramp, NULL);
    cgrad_source_set_along_range (along, 0, dial->radius * dial->sweep);
    trace_arc (frame->cr, dial, fraction);
    cg_paint_stroke (frame, along);
}

/* The number and its unit. */
static char *
spell (const CgradGtkGauge *self)
{
    g_autofree char *number = cg_number_format (self->value, self->digits);
    if (!cg_has_text (self->unit) || isnan (self->value))
        return g_steal_pointer (&number);
    bool is_attached = g_str_equal (self->unit, "%") || g_str_equal (self->unit, "°");
    return g_strconcat (number, is_attached ? "" : " ", self->unit, NULL);
}

static void
draw_value (const CgradGtkGauge *self, const cg_chart_frame_t *frame, const dial_t *dial)
{
    double hole = dial->radius - dial->pen / 2, room = VALUE_WIDTH * hole;
    g_autofree char *number = cg_number_format (self->value, self->digits);
    cg_text_style_t style = { VALUE_SIZE * hole, .align_x = 0.5, .align_y = 0.5, .is_bold = true };
    if (style.size < MIN_TEXT_SIZE)
        return;
    style.size *= fmin (1, room / cg_frame_measure_text (frame, number, style));

    cg_text_style_t unit = { fmax (UNIT_SIZE * hole, 0.8 * frame->em), 0.8 * room, 0.5,
                             .is_dim = true };
    bool has_unit = cg_has_text (self->unit) && unit.size < hole / 2;
    /* In an arc of half a turn or less, the text sits above the centre. */
    double y = dial->y - hole * 0.3 * CLAMP (cos (dial->sweep / 2) * 2 + 1, 0, 1) -
               (has_unit ? unit.size * 0.4 : 0);
    cg_frame_draw_text (frame, number, dial->x, y, style);
    if (has_unit)
        cg_frame_draw_text (frame, self->unit, dial->x, y + style.size * 0.5, unit);
}

static void
draw_end (const cg_chart_frame_t *frame, const dial_t *dial, double value, double angle)
{
    g_autofree char *text = cg_number_format (value, -1);
    cgrad_point_t end = point_at (dial, angle);
    cg_text_style_t style = { 0.85 * frame->em, dial->radius, 0.5, .is_dim = true };
    double half = cg_frame_measure_text (frame, text, style) / 2;
    cg_frame_draw_text (frame, text,
                        CLAMP (end.x, frame->box.x + half, frame->box.x + frame->box.width - half),
                        end.y + dial->pen / 2 + 0.3 * frame->em, style);
}

static void
draw (cg_chart_frame_t *frame)
{
    const CgradGtkGauge *self = CGRAD_GTK_GAUGE (frame->widget);
    dial_t dial = lay_out (self, frame);
    trace_arc (frame->cr, &dial, 1);
    cg_frame_set_color (frame, CG_FAINT);
    cairo_stroke (frame->cr);
    if (frame->places[0] > 0)
        draw_arc (frame, &dial, frame->places[0]);

    draw_value (self, frame, &dial);
    if (dial.shows_ends) {
        draw_end (frame, &dial, self->min, dial.start);
        draw_end (frame, &dial, self->max, dial.start + dial.sweep);
    }
}

static char *
explain (const cg_chart_frame_t *frame, double x, double y)
{
    const CgradGtkGauge *self = CGRAD_GTK_GAUGE (frame->widget);
    dial_t dial = lay_out (self, frame);
    return hypot (x - dial.x, y - dial.y) <= dial.radius + dial.pen / 2 ? spell (self) : NULL;
}

static void
tell_number (CgradGtkGauge *self, GtkAccessibleProperty property, double number)
{
    if (isfinite (number))
        gtk_accessible_update_property (GTK_ACCESSIBLE (self), property, number, -1);
    else
        gtk_accessible_reset_property (GTK_ACCESSIBLE (self), property);
}

static void
set_property (GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    CgradGtkGauge *self = CGRAD_GTK_GAUGE (object);
    cg_setting_set (object, id, value);

    /* fmax() turns the NaN of a missing value or an empty range into 0. */
    double fraction = fmin (fmax (cg_fraction (self->value, self->min, self->max), 0), 1);
    cg_chart_set_places (CGRAD_GTK_CHART (self), g_memdup2 (&fraction, sizeof fraction), 1);

    g_autofree char *text = spell (self);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                    -1);
    tell_number (self, GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, fmin (self->min, self->max));
    tell_number (self, GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, fmax (self->min, self->max));
    tell_number (self, GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, self->value);
}

static void
finalize (GObject *object)
{
    g_free (CGRAD_GTK_GAUGE (object)->unit);
    G_OBJECT_CLASS (cgrad_gtk_gauge_parent_class)->finalize (object);
}

#define AT(field) offsetof (CgradGtkGauge, field)

static void
cgrad_gtk_gauge_class_init (CgradGtkGaugeClass *class)
{
    static const cg_chart_kind_t kind = { 200, 200, draw, explain };
    CGRAD_GTK_CHART_CLASS (class)->kind = &kind;
    gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "cgrad-gauge");
    gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_METER);

    GObjectClass *object = G_OBJECT_CLASS (class);
    object->set_property = set_property;
    object->get_property = cg_setting_get;
    object->finalize = finalize;
    cg_setting_add_double (object, "value", AT (value), -INFINITY, INFINITY, 0, CG_ALLOW_NAN);
    cg_setting_add_double (object, "min", AT (min), -INFINITY, INFINITY, 0, CG_ALLOW_NAN);
    cg_setting_add_double (object, "max", AT (max), -INFINITY, INFINITY, 100, CG_ALLOW_NAN);
    cg_setting_add_double (object, "sweep", AT (sweep), 30, 360, 270, 0);
    cg_setting_add_double (object, "thickness", AT (thickness), 0.01, 0.6, 0.2, 0);
    cg_setting_add_int (object, "digits", AT (digits), 0, 15, 0);
    cg_setting_add_string (object, "unit", AT (unit));
}

static void
cgrad_gtk_gauge_init (G_GNUC_UNUSED CgradGtkGauge *self)
{
}

GtkWidget *
cgrad_gtk_gauge_new (void)
{
    return g_object_new (CGRAD_GTK_TYPE_GAUGE, NULL);
}

void
cgrad_gtk_gauge_set_value (CgradGtkGauge *self, double value)
{
    g_return_if_fail (CGRAD_GTK_IS_GAUGE (self));
    g_object_set (self, "value", value, NULL);
}

double
cgrad_gtk_gauge_get_value (CgradGtkGauge *self)
{
    g_return_val_if_fail (CGRAD_GTK_IS_GAUGE (self), NAN);
    return self->value;
}

void
cgrad_gtk_gauge_set_range (CgradGtkGauge *self, double min, double max)
{
    g_return_if_fail (CGRAD_GTK_IS_GAUGE (self));
    g_object_set (self, "min", min, "max", max, NULL);
}
