/* A plot in words, for assistive tools. */
#include "format.h"
#include "plot.h"

/* As many as a listener can follow. */
#define MAX_SPOKEN_SERIES 20
#define MAX_SPOKEN_CATEGORIES 12

const char *
cg_plot_axis_name (const CgradGtkPlot *self, int axis)
{
    static const char *const names[] = { "x", "y", "value" };
    return cg_has_text (self->axes[axis].label) ? self->axes[axis].label : names[axis];
}

char *
cg_plot_series_name (const CgradGtkPlot *self, guint i)
{
    const char *label = cg_plot_series (self, i)->label;
    if (cg_has_text (label))
        return g_strdup (label);
    return self->series->len == 1 ? g_strdup (cg_plot_axis_name (self, CG_Y))
                                  : g_strdup_printf ("%u", i + 1);
}

static void
append_reading (GString *text, const char *before, const cg_axis_t *axis, double value)
{
    g_autofree char *reading = cg_format_reading (axis, value, INFINITY);
    g_string_append_printf (text, "%s%s", before, reading);
}

static void
append_name (GString *text, const char *name)
{
    g_string_append_printf (text, "%s%s: ", text->len > 0 ? "; " : "", name);
}

static void
append_extent (GString *text, const cg_axis_t *axis, cg_extent_t extent)
{
    append_reading (text, "", axis, extent.min);
    append_reading (text, " … ", axis, extent.max);
}

/* A few categories are read out. Any other series gives its last value, and then its range. */
static void
append_series (GString *text, const CgradGtkPlot *self, guint index)
{
    const cg_series_samples_t *samples = &cg_plot_series (self, index)->samples;
    const cg_axis_t *x = &self->axes[CG_X], *y = &self->axes[CG_Y];
    g_autofree char *name = cg_plot_series_name (self, index);
    append_name (text, name);
    cg_extent_t extent = cg_samples_y_extent (samples);
    if (cg_extent_is_empty (extent)) {
        append_reading (text, "", y, NAN);
    } else if (x->n_categories > 0 && samples->n <= MAX_SPOKEN_CATEGORIES) {
        for (size_t i = 0; i < samples->n; i++) {
            append_reading (text, i > 0 ? ", " : "", x, samples->points[i].x);
            append_reading (text, " ", y, samples->points[i].y);
        }
    } else {
        append_reading (text, "", y, samples->points[samples->n - 1].y);
        g_string_append (text, " (");
        append_extent (text, y, extent);
        g_string_append (text, ")");
    }
}

void
cg_plot_describe (CgradGtkPlot *self)
{
    g_autoptr (GString) text = g_string_new (NULL);
    cg_extent_t extents[CG_AXES] = { self->own_extents[CG_X], self->own_extents[CG_Y],
                                     self->values ? self->own_extents[CG_VALUE] : CG_EXTENT_EMPTY };
    for (int axis = 0; axis < CG_AXES && self->heat_map.values; axis++) {
        /* Categories are named by their centres, not their edges. */
        cg_extent_t extent = self->heat_map.extents[axis];
        if (self->axes[axis].n_categories > 0)
            extent = (cg_extent_t){ .min = ceil (extent.min) + 0.0, floor (extent.max) };
        cg_extent_join (&extents[axis], extent);
    }
    guint n_spoken = 0;
    for (guint i = 0; i < self->series->len && n_spoken <= MAX_SPOKEN_SERIES; i++) {
        if (!cg_plot_series (self, i)->is_visible)
            continue;
        cg_extent_join (&extents[CG_X], cg_samples_x_extent (&cg_plot_series (self, i)->samples));
        if (n_spoken++ < MAX_SPOKEN_SERIES)
            append_series (text, self, i);
        else
            g_string_append (text, "; …");
    }
    for (int axis = 0; axis < CG_AXES; axis++) {
        if (cg_extent_is_empty (extents[axis]))
            continue;
        append_name (text, cg_plot_axis_name (self, axis));
        append_extent (text, &self->axes[axis], extents[axis]);
    }
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text->str, -1);
}
