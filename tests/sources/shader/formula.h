/* Comparing what GLSL draws with the same formula in C. */
#pragma once

#include "support/backends.h"
#include "support/pixels.h"

/* Uneven, and no multiple of a work group's side. */
#define WIDTH 61
#define HEIGHT 37

/* A shader that paints `color`, after `declarations`. */
#define PAINTS(declarations, color) declarations "\nvoid main () { gl_FragColor = " color "; }\n"

/* Paints the place in the box: red to the right and green upwards. */
#define UV_SHADER                                                                                  \
    PAINTS ("uniform vec2 u_resolution;", "vec4 (gl_FragCoord.xy / u_resolution, 0.25, 1.0)")

/* The colour, with straight alpha, at a place in pixels from the top left. A NaN alpha leaves the
 * pixel unchecked. */
typedef cgrad_color_t (*formula_t) (double x, double y);

#define UNCHECKED ((cgrad_color_t){ .alpha = NAN })
#define CLEAR ((cgrad_color_t){ 0 })

/* What UV_SHADER paints in a box of WIDTH by HEIGHT. */
cgrad_color_t uv_formula (double x, double y);

/* These fail the test and let it go on. Each pixel must be within one level. */
void expect_formula (cairo_surface_t *image, formula_t formula);
void expect_paints (const cgrad_source_t *source, formula_t formula);
void expect_paints_flat (const cgrad_source_t *source, cgrad_color_t color);

/* For a box of WIDTH by HEIGHT. */
cgrad_source_t *create_shader (const char *glsl);

#define set_uniform(source, name, ...)                                                             \
    cgrad_source_set_uniform (source, name, (const double[]){ __VA_ARGS__ },                       \
                              sizeof ((const double[]){ __VA_ARGS__ }) / sizeof (double))

/* Adds PATH/NAME for each of a table's rows, which begin with a name. */
#define add_rows(path, rows, test)                                                                 \
    for (size_t i = 0; i < G_N_ELEMENTS (rows); i++) {                                             \
        g_autofree char *row_path = g_strconcat (path, "/", (rows)[i].name, NULL);                 \
        g_test_add_data_func (row_path, &(rows)[i], test);                                         \
    }
