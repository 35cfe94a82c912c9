#include "gtk/setting.h"
#include "plot.h"

/* Points that stay after leaving the history: a smooth line needs two to enter the view. */
#define SPARE_POINTS 2

enum {
    PROP_RAMP_TEXT = 1,
    PROP_DATA_TEXT
};

G_DEFINE_TYPE (CgradGtkSeries, cgrad_gtk_series, G_TYPE_OBJECT)

static void
keep_to_capacity (CgradGtkSeries *self)
{
    if (self->capacity > 0 && self->samples.n > (size_t) self->capacity)
        cg_samples_drop (&self->samples, self->samples.n - self->capacity);
}

void
cgrad_gtk_series_append (CgradGtkSeries *self, double x, double y)
{
    g_return_if_fail (CGRAD_GTK_IS_SERIES (self));
    cg_series_samples_t *samples = &self->samples;
    cg_samples_append (samples, x, y);
    keep_to_capacity (self);
    if (!self->plot || samples->n == 0)
        return;

    /* Points far ahead of the newest are from before the clock was set back. */
    double newest = samples->points[samples->n - 1].x, history = self->plot->history;
    double oldest = cg_scroll_oldest (&self->plot->scroll, newest, history);
    while (
        history > 0 && samples->n > SPARE_POINTS &&
        (samples->points[SPARE_POINTS - 1].x < oldest || samples->points[0].x > newest + history))
        cg_samples_drop (samples, 1);
    cg_plot_note_append (self->plot);
}

void
cgrad_gtk_series_set_data (CgradGtkSeries *self, const double *x, gsize n_x, const double *y,
                           gsize n_y)
{
    g_return_if_fail (CGRAD_GTK_IS_SERIES (self));
    g_return_if_fail ((x || n_x == 0) && (y || n_y == 0));
    cg_samples_clear (&self->samples);
    for (size_t i = 0; i < n_y; i++) {
        cg_samples_append (&self->samples, n_x == 0 ? (double) i : i < n_x ? x[i] : NAN, y[i]);
        keep_to_capacity (self);
    }
    if (self->plot)
        cg_plot_update (self->plot);
}

gsize
cgrad_gtk_series_get_n_points (CgradGtkSeries *self)
{
    g_return_val_if_fail (CGRAD_GTK_IS_SERIES (self), 0);
    return self->samples.n;
}

void
cgrad_gtk_series_get_point (CgradGtkSeries *self, gsize index, double *x, double *y)
{
    g_return_if_fail (CGRAD_GTK_IS_SERIES (self) && x != NULL && y != NULL);
    *x = index < self->samples.n ? self->samples.points[index].x : NAN;
    *y = index < self->samples.n ? self->samples.points[index].y : NAN;
}

#define AT(field) offsetof (CgradGtkSeries, field)

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CgradGtkSeries *self = CGRAD_GTK_SERIES (object);
    GError *error = NULL;
    if (id == PROP_RAMP_TEXT || id == AT (ramp))
        cg_setting_set_ramp (object, spec, value, &self->ramp);
    else if (id != PROP_DATA_TEXT)
        cg_setting_set (object, id, value);
    else if (!cg_series_parse (self, g_value_get_string (value), &error))
        cg_setting_refuse (object, spec, error);
    keep_to_capacity (self);
    if (self->plot && id == AT (label) && cg_has_text (self->label))
        gtk_widget_set_focusable (GTK_WIDGET (self->plot), TRUE);
    if (self->plot)
        cg_plot_update (self->plot);
}

static void
finalize (GObject *object)
{
    CgradGtkSeries *self = CGRAD_GTK_SERIES (object);
    cg_samples_clear (&self->samples);
    g_free (self->label);
    g_clear_pointer (&self->color, gdk_rgba_free);
    cgrad_ramp_destroy (self->ramp);
    G_OBJECT_CLASS (cgrad_gtk_series_parent_class)->finalize (object);
}

static void
cgrad_gtk_series_class_init (CgradGtkSeriesClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS (class);
    object->set_property = set_property;
    object->get_property = cg_setting_get;
    object->finalize = finalize;
    cg_setting_add_string (object, "label", AT (label));
    cg_setting_add_boxed (object, "color", AT (color), GDK_TYPE_RGBA);
    cg_setting_add_boxed (object, "ramp", AT (ramp), CGRAD_TYPE_RAMP);
    cg_setting_add_text (object, "ramp-text", PROP_RAMP_TEXT);
    cg_setting_add_text (object, "data-text", PROP_DATA_TEXT);
    cg_setting_add_enum (object, "style", AT (style), CGRAD_GTK_TYPE_SERIES_STYLE);
    cg_setting_add_boolean (object, "stacked", AT (is_stacked), false);
    cg_setting_add_boolean (object, "smooth", AT (is_smooth), false);
    cg_setting_add_boolean (object, "visible", AT (is_visible), true);
    cg_setting_add_double (object, "line-width", AT (line_width), 0, 1000, 2, 0);
    cg_setting_add_double (object, "point-size", AT (point_size), 0, 1000, 7, 0);
    cg_setting_add_int (object, "capacity", AT (capacity), 0, G_MAXINT, 0);
}

static void
cgrad_gtk_series_init (G_GNUC_UNUSED CgradGtkSeries *self)
{
}

CgradGtkSeries *
cgrad_gtk_series_new (const char *label)
{
    return g_object_new (CGRAD_GTK_TYPE_SERIES, "label", label, NULL);
}
