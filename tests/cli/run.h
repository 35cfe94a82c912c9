/* Running the command as a user does, from a shell in an empty folder. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

/* Registers a test that runs in a folder of its own, with the command on PATH. */
void cg_add_test (const char *path, GTestFunc test);

/* Each runs a line of shell. This one must exit with 0 and print no error. */
void cg_succeeds (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* This one must exit with `status` and print one line of error that contains `cause`. */
void cg_fails (int status, const char *cause, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Renders a document to `png` at a pixel a unit. With "%d" in that name, each page has a file.
 * Skips the test and returns false if the viewer is not installed. */
bool cg_view (const char *document, const char *png);

/* Asserts a PNG's size. */
void cg_assert_size (const char *path, int width, int height);

/* Asserts a PNG's premultiplied pixel, within one level. */
void cg_assert_pixel (const char *path, int x, int y, double red, double green, double blue,
                      double alpha);

/* Returns a pixel as 0xAARRGGBB, premultiplied. */
guint32 cg_image_pixel (cairo_surface_t *image, int x, int y);
