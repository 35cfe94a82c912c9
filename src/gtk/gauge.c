#include "gauge.h"

#include "numbers.h"
#include "palette.h"
#include "setting.h"

enum {
    PROP_ZONES_TEXT = 1
};

G_DEFINE_TYPE (CgradGtkGauge, cgrad_gtk_gauge, CGRAD_GTK_TYPE_CHART)

char *
cg_gauge_describe (const CgradGtkGauge *self)
{
    g_autofree char *number = cg_number_format (self->value, self->digits);
    if (!cg_has_text (self->unit) || isnan (self->value))
        return g_steal_pointer (&number);
    bool is_attached = g_str_equal (self->unit, "%") || g_str_equal (self->unit, "°");
    return g_strconcat (number, is_attached ? "" : " ", self->unit, NULL);
}

double
cg_gauge_place (const CgradGtkGauge *self, double value)
{
    /* fmax() turns the NaN of a missing value or an empty range into 0. */
    return fmin (fmax (cg_fraction (value, self->min, self->max), 0), 1);
}

static bool
parse_zone (const char *text, cg_gauge_zone_t *zone, GError **error)
{
    char *to, *color;
    double first = g_ascii_strtod (text, &to), second = g_ascii_strtod (to, &color);
    if (!g_ascii_isspace (*to) || !g_ascii_isspace (*color) || color == to ||
        isunordered (first, second)) {
        g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_PARSE,
                     "\"%s\" is not two numbers and a colour, such as \"70 90 gold\"", text);
        return false;
    }
    zone->from = first;
    zone->to = second;
    return cg_color_parse (color, &zone->color, error);
}

static bool
parse_zones (CgradGtkGauge *self, const char *text, GError **error)
{
    g_autoptr (GArray) zones = g_array_new (FALSE, FALSE, sizeof (cg_gauge_zone_t));
    g_autofree char *valid = g_utf8_make_valid (text ? text : "", -1);
    /* A comma parts zones too, unless it is within a colour's brackets. */
    g_auto (GStrv) parts = g_regex_split_simple ("[;\n]|,(?![^(]*\\))", valid, 0, 0);
    for (char **part = parts; *part; part++) {
        cg_gauge_zone_t zone;
        if (!*g_strstrip (*part))
            continue;
        if (!parse_zone (*part, &zone, error))
            return false;
        g_array_append_val (zones, zone);
    }
    g_array_unref (self->zones);
    self->zones = g_steal_pointer (&zones);
    return true;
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
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CgradGtkGauge *self = CGRAD_GTK_GAUGE (object);
    GError *error = NULL;
    if (id != PROP_ZONES_TEXT)
        cg_setting_set (object, id, value);
    else if (!parse_zones (self, g_value_get_string (value), &error))
        cg_setting_refuse (object, spec, error);

    double fraction =
        isnan (self->value) ? cg_gauge_origin_place (self) : cg_gauge_place (self, self->value);
    cg_chart_set_places (CGRAD_GTK_CHART (self), g_memdup2 (&fraction, sizeof fraction), 1);

    g_autofree char *text = cg_gauge_describe (self);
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
    g_array_unref (CGRAD_GTK_GAUGE (object)->zones);
    G_OBJECT_CLASS (cgrad_gtk_gauge_parent_class)->finalize (object);
}

#define AT(field) offsetof (CgradGtkGauge, field)

static void
cgrad_gtk_gauge_class_init (CgradGtkGaugeClass *class)
{
    static const cg_chart_kind_t kind = { 200, 200, cg_gauge_draw, cg_gauge_explain };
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
    cg_setting_add_double (object, "origin", AT (origin), -INFINITY, INFINITY, -INFINITY,
                           CG_ALLOW_NAN);
    cg_setting_add_double (object, "sweep", AT (sweep), 30, 360, 270, 0);
    cg_setting_add_double (object, "thickness", AT (thickness), 0.01, 0.6, 0.2, 0);
    cg_setting_add_int (object, "digits", AT (digits), 0, 15, 0);
    cg_setting_add_string (object, "unit", AT (unit));
    cg_setting_add_boolean (object, "show-ticks", AT (show_ticks), false);
    cg_setting_add_text (object, "zones-text", PROP_ZONES_TEXT);
}

static void
cgrad_gtk_gauge_init (CgradGtkGauge *self)
{
    self->zones = g_array_new (FALSE, FALSE, sizeof (cg_gauge_zone_t));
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
