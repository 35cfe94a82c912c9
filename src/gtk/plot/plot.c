#include "plot.h"

#include "gtk/setting.h"

/* In milliseconds: how often assistive tools hear of appended points. */
#define DESCRIPTION_DELAY 1000

enum {
    PROP_DATA_TEXT = 1,
    PROP_SERIES_TEXT
};

static GtkBuildableIface *parent_buildable;

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
    if (CGRAD_GTK_IS_SERIES (child))
        cg_plot_adopt_series (CGRAD_GTK_PLOT (buildable), CGRAD_GTK_SERIES (child));
    else
        parent_buildable->add_child (buildable, builder, child, type);
}

static void
buildable_init (GtkBuildableIface *interface)
{
    parent_buildable = g_type_interface_peek_parent (interface);
    interface->add_child = add_child;
}

G_DEFINE_TYPE_WITH_CODE (CgradGtkPlot, cgrad_gtk_plot, CGRAD_GTK_TYPE_CHART,
                         G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, buildable_init))

/* Changes ------------------------------------------------------------------------------------ */

void
cg_plot_update (CgradGtkPlot *self)
{
    cg_plot_describe (self);
    cg_scroll_start (self);
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
on_description_due (gpointer data)
{
    CgradGtkPlot *self = data;
    self->description_timer = 0;
    cg_plot_describe (self);
    return G_SOURCE_REMOVE;
}

void
cg_plot_note_append (CgradGtkPlot *self)
{
    cg_scroll_start (self);
    if (!self->description_timer && gtk_widget_get_mapped (GTK_WIDGET (self)))
        self->description_timer = g_timeout_add (DESCRIPTION_DELAY, on_description_due, self);
}

cg_extent_t
cg_plot_extent (const CgradGtkPlot *self, int axis)
{
    cg_extent_t extent = self->own_extents[axis];
    if (self->heat_map.values)
        cg_extent_join (&extent, self->heat_map.extents[axis]);
    return extent;
}

bool
cg_plot_zooms_y (const CgradGtkPlot *self)
{
    for (guint i = 0; i < self->series->len && !self->heat_map.values; i++) {
        if (cg_plot_series (self, i)->style != CGRAD_GTK_SERIES_STYLE_POINTS)
            return false;
    }
    return true;
}

/* Data --------------------------------------------------------------------------------------- */

void
cgrad_gtk_plot_set_data (CgradGtkPlot *self, const double *x, gsize n_x, const double *y, gsize n_y,
                         const double *values, gsize n_values)
{
    g_return_if_fail (CGRAD_GTK_IS_PLOT (self));
    g_return_if_fail ((x || n_x == 0) && (y || n_y == 0) && (values || n_values == 0));
    cg_series_samples_t *own = &self->own;
    cg_samples_clear (own);
    g_free (self->values);
    self->values = n_values > 0 ? g_new (double, n_y) : NULL;

    cg_extent_t extent = CG_EXTENT_EMPTY;
    for (size_t i = 0; i < n_y; i++) {
        double value = n_values == 0 ? y[i] : i < n_values ? values[i] : NAN;
        cg_samples_append (own,
                           n_x == 0  ? (double) i
                           : i < n_x ? x[i]
                                     : NAN,
                           isfinite (value) ? y[i] : NAN);
        if (own->n == 0)
            continue;
        value = isnan (own->points[own->n - 1].y) ? NAN : value;
        cg_extent_add (&extent, value);
        extent.has_fractions = extent.has_fractions || value > floor (value);
        if (self->values)
            self->values[own->n - 1] = value;
    }
    self->own_extents[CG_X] = cg_samples_x_extent (own);
    self->own_extents[CG_Y] = cg_samples_y_extent (own);
    self->own_extents[CG_VALUE] = extent;
    cg_plot_update (self);
}

/* The first that no series has, so that removing one leaves the others as they were. */
static size_t
find_free_color (const CgradGtkPlot *self)
{
    guint n = self->series->len;
    bool *is_taken = g_new0 (bool, n + 1);
    for (guint i = 0; i < n; i++)
        is_taken[MIN (cg_plot_series (self, i)->color_index, n)] = true;
    size_t index = 0;
    while (index < n && is_taken[index])
        index++;
    g_free (is_taken);
    return index;
}

void
cgrad_gtk_plot_add_series (CgradGtkPlot *self, CgradGtkSeries *series)
{
    g_return_if_fail (CGRAD_GTK_IS_PLOT (self));
    g_return_if_fail (CGRAD_GTK_IS_SERIES (series) && series->plot == NULL);
    series->plot = self;
    series->color_index = find_free_color (self);
    g_ptr_array_add (self->series, g_object_ref (series));
    /* Its entry in the legend can be switched from the keyboard. */
    if (cg_has_text (series->label))
        gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
    cg_plot_update (self);
}

static void
release_series (gpointer data)
{
    CgradGtkSeries *series = data;
    series->plot = NULL;
    series->is_from_table = false;
    g_object_unref (series);
}

void
cgrad_gtk_plot_remove_series (CgradGtkPlot *self, CgradGtkSeries *series)
{
    g_return_if_fail (CGRAD_GTK_IS_PLOT (self));
    g_return_if_fail (CGRAD_GTK_IS_SERIES (series) && series->plot == self);
    g_array_set_size (self->shown.legend, 0);
    g_ptr_array_remove (self->series, series);
    cg_plot_update (self);
}

CgradGtkSeries *
cgrad_gtk_plot_get_series (CgradGtkPlot *self, guint index)
{
    g_return_val_if_fail (CGRAD_GTK_IS_PLOT (self), NULL);
    return index < self->series->len ? cg_plot_series (self, index) : NULL;
}

static void
clear_format_func (cg_axis_t *axis)
{
    if (axis->func_destroy)
        axis->func_destroy (axis->func_data);
    axis->func = NULL;
    axis->func_destroy = NULL;
}

void
cgrad_gtk_plot_set_format_func (CgradGtkPlot *self, CgradGtkAxis axis, CgradGtkFormatFunc func,
                                gpointer user_data, GDestroyNotify destroy)
{
    g_return_if_fail (CGRAD_GTK_IS_PLOT (self));
    g_return_if_fail ((guint) axis <= CGRAD_GTK_AXIS_VALUE);
    clear_format_func (&self->axes[axis]);
    self->axes[axis].func = func;
    self->axes[axis].func_data = user_data;
    self->axes[axis].func_destroy = destroy;
    cg_plot_update (self);
}

void
cgrad_gtk_plot_reset_zoom (CgradGtkPlot *self)
{
    g_return_if_fail (CGRAD_GTK_IS_PLOT (self));
    self->zooms[CG_X] = self->zooms[CG_Y] = (cg_zoom_t){ 0 };
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The widget --------------------------------------------------------------------------------- */

#define AT(field) offsetof (CgradGtkPlot, field)

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CgradGtkPlot *self = CGRAD_GTK_PLOT (object);
    if (id == PROP_DATA_TEXT || id == PROP_SERIES_TEXT) {
        GError *error = NULL;
        if (!(id == PROP_DATA_TEXT ? cgrad_gtk_plot_parse_data : cgrad_gtk_plot_parse_series) (
                self, g_value_get_string (value), &error))
            cg_setting_refuse (object, spec, error);
        return;
    }

    CgradGtkScale x_scale = self->axes[CG_X].scale, y_scale = self->axes[CG_Y].scale;
    cg_setting_set (object, id, value);
    for (cg_axis_t *axis = self->axes; axis < self->axes + CG_AXES; axis++)
        axis->n_categories = axis->categories ? g_strv_length (axis->categories) : 0;
    if (!self->is_zoomable || x_scale != self->axes[CG_X].scale ||
        y_scale != self->axes[CG_Y].scale)
        cgrad_gtk_plot_reset_zoom (self);
    if (id == AT (is_zoomable) && self->is_zoomable)
        gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
    cg_plot_update (self);
}

/* Points that were appended out of sight have not been described. */
static void
map (GtkWidget *widget)
{
    GTK_WIDGET_CLASS (cgrad_gtk_plot_parent_class)->map (widget);
    cg_plot_update (CGRAD_GTK_PLOT (widget));
}

static void
unmap (GtkWidget *widget)
{
    CgradGtkPlot *self = CGRAD_GTK_PLOT (widget);
    cg_scroll_stop (self);
    g_clear_handle_id (&self->description_timer, g_source_remove);
    self->pointer = (cgrad_point_t){ NAN, NAN };
    GTK_WIDGET_CLASS (cgrad_gtk_plot_parent_class)->unmap (widget);
}

static void
dispose (GObject *object)
{
    CgradGtkPlot *self = CGRAD_GTK_PLOT (object);
    g_array_set_size (self->shown.legend, 0);
    g_ptr_array_set_size (self->series, 0);
    for (int axis = 0; axis < CG_AXES; axis++)
        clear_format_func (&self->axes[axis]);
    G_OBJECT_CLASS (cgrad_gtk_plot_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
    CgradGtkPlot *self = CGRAD_GTK_PLOT (object);
    cg_samples_clear (&self->own);
    g_free (self->values);
    g_free (self->heat_map.values);
    g_ptr_array_unref (self->series);
    g_array_unref (self->shown.legend);
    for (cg_axis_t *axis = self->axes; axis < self->axes + CG_AXES; axis++) {
        g_free (axis->label);
        g_free (axis->unit);
        g_strfreev (axis->categories);
    }
    G_OBJECT_CLASS (cgrad_gtk_plot_parent_class)->finalize (object);
}

/* Properties keep their names, so these are never freed. */
static const char *
join (const char *axis, const char *setting)
{
    g_autofree char *name = g_strconcat (axis, "-", setting, NULL);
    return g_intern_string (name);
}

static void
add_axis (GObjectClass *object, size_t at, const char *name)
{
#define IN_AXIS(setting, field) object, join (name, setting), at + offsetof (cg_axis_t, field)
    cg_setting_add_string (IN_AXIS ("label", label));
    cg_setting_add_string (IN_AXIS ("unit", unit));
    cg_setting_add_double (IN_AXIS ("min", limits.min), -INFINITY, INFINITY, -INFINITY,
                           CG_ALLOW_NAN);
    cg_setting_add_double (IN_AXIS ("max", limits.max), -INFINITY, INFINITY, INFINITY,
                           CG_ALLOW_NAN);
    cg_setting_add_enum (IN_AXIS ("scale", scale), CGRAD_GTK_TYPE_SCALE);
    cg_setting_add_enum (IN_AXIS ("format", format), CGRAD_GTK_TYPE_FORMAT);
    cg_setting_add_boxed (IN_AXIS ("categories", categories), G_TYPE_STRV);
#undef IN_AXIS
}

static void
cgrad_gtk_plot_class_init (CgradGtkPlotClass *class)
{
    static const cg_chart_kind_t kind = { 480, 300, cg_plot_draw, cg_plot_explain };
    CGRAD_GTK_CHART_CLASS (class)->kind = &kind;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
    gtk_widget_class_set_css_name (widget, "cgrad-plot");
    gtk_widget_class_set_accessible_role (widget, GTK_ACCESSIBLE_ROLE_IMG);
    widget->map = map;
    widget->unmap = unmap;

    GObjectClass *object = G_OBJECT_CLASS (class);
    object->set_property = set_property;
    object->get_property = cg_setting_get;
    object->dispose = dispose;
    object->finalize = finalize;
    cg_setting_add_text (object, "data-text", PROP_DATA_TEXT);
    cg_setting_add_text (object, "series-text", PROP_SERIES_TEXT);
    cg_setting_add_boolean (object, "show-line", AT (show_line), true);
    cg_setting_add_boolean (object, "show-points", AT (show_points), false);
    cg_setting_add_boolean (object, "show-color-bar", AT (show_color_bar), true);
    cg_setting_add_boolean (object, "show-legend", AT (show_legend), true);
    cg_setting_add_boolean (object, "zoomable", AT (is_zoomable), false);
    cg_setting_add_enum (object, "interpolation", AT (interpolation), CGRAD_TYPE_INTERPOLATION);
    cg_setting_add_double (object, "history", AT (history), 0, 1e300, 0, 0);
    cg_setting_add_double (object, "line-width", AT (line_width), 0, 1000, 2.5, 0);
    cg_setting_add_double (object, "point-size", AT (point_size), 0, 1000, 7, 0);
    add_axis (object, AT (axes[CG_X]), "x");
    add_axis (object, AT (axes[CG_Y]), "y");
    add_axis (object, AT (axes[CG_VALUE]), "value");
}

static void
cgrad_gtk_plot_init (CgradGtkPlot *self)
{
    self->series = g_ptr_array_new_with_free_func (release_series);
    self->shown.legend = g_array_new (FALSE, FALSE, sizeof (cg_legend_item_t));
    self->pointer = (cgrad_point_t){ NAN, NAN };
    for (int axis = 0; axis < CG_AXES; axis++)
        self->own_extents[axis] = CG_EXTENT_EMPTY;
    cg_scroll_stop (self);
    cg_plot_add_controllers (self);
}

GtkWidget *
cgrad_gtk_plot_new (void)
{
    return g_object_new (CGRAD_GTK_TYPE_PLOT, NULL);
}
