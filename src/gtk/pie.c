#include "pie.h"

#include "numbers.h"
#include "palette.h"
#include "setting.h"

/* As many as a listener can follow. */
#define MAX_SPOKEN_SLICES 20

enum {
    PROP_VALUES_TEXT = 1
};

G_DEFINE_TYPE (CgradGtkPie, cgrad_gtk_pie, CGRAD_GTK_TYPE_CHART)

static bool
has_slice (double value)
{
    return value > 0 && isfinite (value);
}

static double *
compute_shares (const double *values, size_t n)
{
    /* The total is in multiples of the largest, so that it cannot overflow. */
    double largest = 0, total = 0;
    for (size_t i = 0; i < n; i++)
        largest = has_slice (values[i]) ? MAX (largest, values[i]) : largest;
    for (size_t i = 0; i < n; i++)
        total += has_slice (values[i]) ? values[i] / largest : 0;

    double *shares = g_new (double, n);
    for (size_t i = 0; i < n; i++)
        shares[i] = has_slice (values[i]) ? values[i] / largest / total : 0;
    return shares;
}

char *
cg_pie_label (const CgradGtkPie *self, size_t i)
{
    return i < self->n_labels && *self->labels[i] ? g_utf8_make_valid (self->labels[i], -1)
                                                  : g_strdup_printf ("%zu", i + 1);
}

char *
cg_pie_percentage (const CgradGtkPie *self, size_t i)
{
    if (has_slice (self->values[i]))
        return cg_percentages_format (&self->percentages, i, self->n_slices == 1);
    return self->values[i] == 0 ? g_strdup ("0%") : cg_number_format (NAN, 0);
}

char *
cg_pie_describe (const CgradGtkPie *self, size_t i)
{
    g_autofree char *label = cg_pie_label (self, i);
    g_autofree char *value = cg_number_format (self->values[i], -1);
    g_autofree char *percentage = cg_pie_percentage (self, i);
    return has_slice (self->values[i]) ? g_strdup_printf ("%s: %s (%s)", label, value, percentage)
                                       : g_strdup_printf ("%s: %s", label, value);
}

static void
update_description (CgradGtkPie *self)
{
    g_autoptr (GString) text = g_string_new (NULL);
    for (size_t i = 0; i < MIN (self->n, MAX_SPOKEN_SLICES); i++) {
        g_autofree char *slice = cg_pie_describe (self, i);
        g_string_append_printf (text, "%s%s", i ? "; " : "", slice);
    }
    if (self->n > MAX_SPOKEN_SLICES)
        g_string_append (text, "; …");
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text->str, -1);
}

void
cgrad_gtk_pie_set_values (CgradGtkPie *self, const double *values, gsize n)
{
    g_return_if_fail (CGRAD_GTK_IS_PIE (self));
    g_return_if_fail (values != NULL || n == 0);
    g_autofree double *old G_GNUC_UNUSED = self->values;
    self->values = g_memdup2 (values, n * sizeof (double));
    self->n = n;

    self->n_slices = 0;
    for (size_t i = 0; i < n; i++)
        self->n_slices += has_slice (values[i]);

    double *shares = compute_shares (values, n);
    g_free (self->percentages.units);
    self->percentages = cg_percentages_round (shares, n);
    cg_chart_set_places (CGRAD_GTK_CHART (self), shares, n);
    update_description (self);
}

const double *
cgrad_gtk_pie_get_values (CgradGtkPie *self, gsize *n)
{
    g_return_val_if_fail (CGRAD_GTK_IS_PIE (self) && n != NULL, NULL);
    *n = self->n;
    return self->values;
}

void
cgrad_gtk_pie_set_labels (CgradGtkPie *self, const char *const *labels)
{
    g_return_if_fail (CGRAD_GTK_IS_PIE (self));
    g_object_set (self, "labels", labels, NULL);
}

static bool
parse_colors (CgradGtkPie *self, const char *const *names, GError **error)
{
    g_autoptr (GArray) colors = g_array_new (FALSE, FALSE, sizeof (cgrad_color_t));
    for (; names && *names; names++) {
        cgrad_color_t color;
        /* A UI file may set its list off with blank lines. */
        if (!(*names)[strspn (*names, " \t\r")])
            continue;
        if (!cg_color_parse (*names, &color, error))
            return false;
        g_array_append_val (colors, color);
    }
    g_array_unref (self->colors);
    self->colors = g_steal_pointer (&colors);
    return true;
}

#define AT(field) offsetof (CgradGtkPie, field)

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    CgradGtkPie *self = CGRAD_GTK_PIE (object);
    GError *error = NULL;
    if (id == PROP_VALUES_TEXT)
        cgrad_gtk_pie_parse_values (self, g_value_get_string (value), &error);
    else if (id != AT (color_names) || parse_colors (self, g_value_get_boxed (value), &error))
        cg_setting_set (object, id, value);
    if (error)
        cg_setting_refuse (object, spec, error);
    self->n_labels = self->labels ? g_strv_length (self->labels) : 0;
    update_description (self);
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
finalize (GObject *object)
{
    CgradGtkPie *self = CGRAD_GTK_PIE (object);
    g_free (self->values);
    g_free (self->percentages.units);
    g_strfreev (self->labels);
    g_strfreev (self->color_names);
    g_array_unref (self->colors);
    G_OBJECT_CLASS (cgrad_gtk_pie_parent_class)->finalize (object);
}

static void
cgrad_gtk_pie_class_init (CgradGtkPieClass *class)
{
    static const cg_chart_kind_t kind = { 360, 220, cg_pie_draw, cg_pie_explain };
    CGRAD_GTK_CHART_CLASS (class)->kind = &kind;
    gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "cgrad-pie");
    gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_IMG);

    GObjectClass *object = G_OBJECT_CLASS (class);
    object->set_property = set_property;
    object->get_property = cg_setting_get;
    object->finalize = finalize;
    cg_setting_add_text (object, "values-text", PROP_VALUES_TEXT);
    cg_setting_add_boxed (object, "labels", AT (labels), G_TYPE_STRV);
    cg_setting_add_boxed (object, "colors", AT (color_names), G_TYPE_STRV);
    cg_setting_add_double (object, "hole", AT (hole), 0, 0.95, 0.6, 0);
    cg_setting_add_boolean (object, "show-legend", AT (show_legend), true);
}

static void
cgrad_gtk_pie_init (CgradGtkPie *self)
{
    self->colors = g_array_new (FALSE, FALSE, sizeof (cgrad_color_t));
}

GtkWidget *
cgrad_gtk_pie_new (void)
{
    return g_object_new (CGRAD_GTK_TYPE_PIE, NULL);
}
