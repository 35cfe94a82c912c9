#include "plot.h"

#include "numbers.h"
#include "setting.h"

/* The share of the data's span that is left free at each end of an axis. */
#define MARGIN 0.04

/* In spans of an axis. This keeps points within cgrad's reach, and bends no line visibly. */
#define MAX_OVERSHOOT 1e6

enum {
    PROP_DATA_TEXT = 1
};

G_DEFINE_TYPE (CgradGtkPlot, cgrad_gtk_plot, CGRAD_GTK_TYPE_CHART)

const char *
cg_plot_axis_name (const CgradGtkPlot *self, int axis)
{
    static const char *const names[] = { "x", "y", "value" };
    return cg_has_text (self->axes[axis].label) ? self->axes[axis].label : names[axis];
}

static bool
is_gap (const double *point)
{
    return !isfinite (point[CG_X]) || !isfinite (point[CG_Y]) || !isfinite (point[CG_VALUE]);
}

void
cg_plot_place (const CgradGtkPlot *self, size_t i, double place[CG_AXES])
{
    bool is_missing = is_gap (self->data[i]);
    for (int axis = 0; axis < CG_AXES; axis++) {
        cg_axis_range_t range = self->axes[axis].range;
        double fraction = cg_fraction (self->data[i][axis], range.min, range.max);
        place[axis] = is_missing ? NAN : CLAMP (fraction, -MAX_OVERSHOOT, MAX_OVERSHOOT);
    }
}

static void
update_description (CgradGtkPlot *self)
{
    g_autoptr (GString) text = g_string_new (NULL);
    for (int axis = 0; axis < (self->has_values ? CG_AXES : CG_VALUE); axis++) {
        cg_axis_range_t extent = self->axes[axis].extent;
        g_autofree char *min = cg_number_format (extent.min, -1);
        g_autofree char *max = cg_number_format (extent.max, -1);
        if (!isnan (extent.min))
            g_string_append_printf (text, "%s%s: %s … %s", axis ? "; " : "",
                                    cg_plot_axis_name (self, axis), min, max);
    }
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text->str, -1);
}

static void
update (CgradGtkPlot *self)
{
    const double margins[] = { self->show_points ? MARGIN : 0, MARGIN, 0 };
    for (int axis = 0; axis < CG_AXES; axis++) {
        cg_axis_t *it = &self->axes[axis];
        it->range = cg_axis_range_choose (it->extent, it->limits,
                                          isnan (it->extent.min) ? 0 : margins[axis]);
    }
    update_description (self);
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
measure_data (CgradGtkPlot *self, int axis)
{
    cg_axis_range_t extent = { NAN, NAN };
    bool is_whole = true;
    for (size_t i = 0; i < self->n; i++) {
        double number = self->data[i][axis];
        /* A gap still has its place in time, so that missing data at the ends show. */
        if (axis == CG_X ? isfinite (number) : !is_gap (self->data[i])) {
            extent = (cg_axis_range_t){ fmin (extent.min, number), fmax (extent.max, number) };
            is_whole = is_whole && number == floor (number);
        }
    }
    self->axes[axis].extent = extent;
    self->axes[axis].is_whole = is_whole && !isnan (extent.min);
}

void
cg_plot_store (CgradGtkPlot *self, double (*data)[CG_AXES], size_t n, bool has_values)
{
    g_free (self->data);
    self->data = data;
    self->n = n;
    self->has_values = has_values;
    for (int axis = 0; axis < CG_AXES; axis++)
        measure_data (self, axis);
    update (self);
}

void
cgrad_gtk_plot_set_data (CgradGtkPlot *self, const double *x, gsize n_x, const double *y, gsize n_y,
                         const double *values, gsize n_values)
{
    g_return_if_fail (CGRAD_GTK_IS_PLOT (self));
    g_return_if_fail ((x || n_x == 0) && (y || n_y == 0) && (values || n_values == 0));
    double (*data)[CG_AXES] = g_malloc_n (n_y, sizeof *data);
    for (size_t i = 0; i < n_y; i++) {
        data[i][CG_X] = n_x == 0 ? (double) i : i < n_x ? x[i] : NAN;
        data[i][CG_Y] = y[i];
        data[i][CG_VALUE] = n_values == 0 ? y[i] : i < n_values ? values[i] : NAN;
    }
    cg_plot_store (self, data, n_y, n_values > 0);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CgradGtkPlot *self = CGRAD_GTK_PLOT (object);
    GError *error = NULL;
    if (id != PROP_DATA_TEXT) {
        cg_setting_set (object, id, value);
        update (self);
    } else if (!cgrad_gtk_plot_parse_data (self, g_value_get_string (value), &error)) {
        cg_chart_refuse (object, spec, error);
    }
}

static void
finalize (GObject *object)
{
    CgradGtkPlot *self = CGRAD_GTK_PLOT (object);
    g_free (self->data);
    for (int axis = 0; axis < CG_AXES; axis++)
        g_free (self->axes[axis].label);
    G_OBJECT_CLASS (cgrad_gtk_plot_parent_class)->finalize (object);
}

#define AT(field) offsetof (CgradGtkPlot, field)

static void
add_axis (GObjectClass *object, size_t at, const char *label, const char *min, const char *max)
{
    cg_setting_add_string (object, label, at + offsetof (cg_axis_t, label));
    cg_setting_add_double (object, min, at + offsetof (cg_axis_t, limits.min), -INFINITY, INFINITY,
                           -INFINITY, CG_ALLOW_NAN);
    cg_setting_add_double (object, max, at + offsetof (cg_axis_t, limits.max), -INFINITY, INFINITY,
                           INFINITY, CG_ALLOW_NAN);
}

static void
cgrad_gtk_plot_class_init (CgradGtkPlotClass *class)
{
    static const cg_chart_kind_t kind = { 480, 300, cg_plot_draw, cg_plot_explain };
    CGRAD_GTK_CHART_CLASS (class)->kind = &kind;
    gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "cgrad-plot");
    gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);

    GObjectClass *object = G_OBJECT_CLASS (class);
    object->set_property = set_property;
    object->get_property = cg_setting_get;
    object->finalize = finalize;
    cg_setting_add_text (object, "data-text", PROP_DATA_TEXT);
    cg_setting_add_boolean (object, "show-line", AT (show_line), true);
    cg_setting_add_boolean (object, "show-points", AT (show_points), false);
    cg_setting_add_boolean (object, "show-color-bar", AT (show_color_bar), true);
    cg_setting_add_double (object, "line-width", AT (line_width), 0, 1000, 2.5, 0);
    cg_setting_add_double (object, "point-size", AT (point_size), 0, 1000, 7, 0);
    add_axis (object, AT (axes[CG_X]), "x-label", "x-min", "x-max");
    add_axis (object, AT (axes[CG_Y]), "y-label", "y-min", "y-max");
    add_axis (object, AT (axes[CG_VALUE]), "value-label", "value-min", "value-max");
}

static void
cgrad_gtk_plot_init (CgradGtkPlot *self)
{
    for (int axis = 0; axis < CG_AXES; axis++)
        self->axes[axis].extent = (cg_axis_range_t){ NAN, NAN };
}

GtkWidget *
cgrad_gtk_plot_new (void)
{
    return g_object_new (CGRAD_GTK_TYPE_PLOT, NULL);
}
