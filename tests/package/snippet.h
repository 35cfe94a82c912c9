/* What the manual's fragments of C may use without declaring it. */
#include <cgrad.h>
#include <math.h>
#include <stdio.h>

extern cairo_t *cr;
extern cairo_pattern_t *pattern;
extern cairo_surface_t *surface;
extern cgrad_ramp_t *ramp, *along, *across, *viridis;
extern cgrad_source_t *source, *dots, *track, *tube;
extern cgrad_point_t *points, *moved;
extern double *speeds, *pressures, *values, *heights, seconds;
extern cgrad_color_t *colors;
extern unsigned *indices;
extern size_t n, n_indices, columns, rows;
extern int width, height;
extern double x, y, cx, cy, angle1, angle2, x0, x1, cx0, cy0, r0, cx1, cy1, r1, start_y, end_y;
void draw_chart (cairo_t *cr);

#ifdef CGRAD_GTK_H
extern GtkWidget *area, *gauge;
extern CgradGtkPlot *plot;
extern GError *error;
#endif

/* math.h has Bessel functions of these names. */
#define y0 start_y
#define y1 end_y
