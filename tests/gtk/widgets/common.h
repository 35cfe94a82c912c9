/* What the tests of the widgets share. The font is 16 pixels, so a chart's padding is 8. */
#pragma once

#include <cgrad-gtk.h>
#include <math.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

void start_tests (int *argc, char ***argv);

/* Returns a full reference to a chart whose ramp runs from red to blue. */
#define create_chart(kind, ...)                                                                    \
    g_object_ref_sink (g_object_new (CGRAD_GTK_TYPE_##kind, "ramp-text", "#f00, #00f", __VA_ARGS__))

cairo_surface_t *draw_chart (gpointer chart, int width, int height);

/* Leaves only what has the colours of a ramp or a series. */
void hide_text_and_track (gpointer chart);

/* Returns a series that only the plot holds. */
CgradGtkSeries *add_series (CgradGtkPlot *plot, const char *property, ...) G_GNUC_NULL_TERMINATED;

GtkWindow *show (gpointer chart, int width, int height);

/* The present frame of a chart that is shown, and its pixels. */
GskRenderNode *take_snapshot (gpointer chart);
cairo_surface_t *draw_shown (gpointer chart);

guint32 pixel_at (cairo_surface_t *image, int x, int y);

/* Checks for the colour at `t` from red to blue, within a level and the rounding of its value. */
void assert_ramp_at (cairo_surface_t *image, int x, int y, double t);

/* How many pixels are opaque and on that ramp. */
int count_ramp_pixels (cairo_surface_t *image);

/* GTK's macro pastes its argument into a format, so a percent sign must not appear there. */
#define assert_described(chart, text)                                                              \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const char *description_ = (text);                                                         \
        gtk_test_accessible_assert_property (chart, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,           \
                                             description_);                                        \
    }                                                                                              \
    G_STMT_END
