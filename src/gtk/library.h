/* What the whole GTK library shares. */
#pragma once

#include <cgrad-gobject.h>
#include <cgrad-gtk.h>
#include <math.h>
#include <stdbool.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_ramp_t, cgrad_ramp_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_source_t, cgrad_source_destroy)

#define CG_TURN (2 * G_PI)

void cg_set_pixel_scale (cairo_t *cr, double scale);
