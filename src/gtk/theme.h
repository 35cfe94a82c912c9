/* What the desktop asks of a widget: colours, font size, motion and scale. */
#pragma once

#include "library.h"

GdkRGBA cg_theme_foreground (GtkWidget *widget);
GdkRGBA cg_theme_background (GtkWidget *widget);
double cg_theme_em (GtkWidget *widget);

/* Whether the widget can be seen, and the user has not asked for less motion. */
bool cg_theme_may_animate (GtkWidget *widget);

/* Pixels to a unit. */
double cg_monitor_scale (GdkMonitor *monitor);
double cg_widget_scale (GtkWidget *widget);

/* The corner of a pixel that is nearest to the widget's own, in its coordinates. They differ at
 * fractional scales. */
graphene_point_t cg_widget_nearest_pixel (GtkWidget *widget);
