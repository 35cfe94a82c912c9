/* Seeded paths and pens for property tests of strokes. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Adds a few subpaths of lines, curves with cusps and loops, arcs, rectangles, repeated points and
 * dense noisy tracks. Some are closed and some have no length. They lie mostly within 0..size. */
void add_random_path (cairo_t *cr, GRand *rand, double size);

/* A width from 0.3 to 60, any cap, join and miter limit, and sometimes dashes. */
void set_random_pen (cairo_t *cr, GRand *rand);
