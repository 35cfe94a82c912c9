/* What every fuzz target gives to libFuzzer or to driver.c, and the checks that they share. */
#pragma once

#include <cgrad.h>
#include <glib.h>
#include <stdint.h>

/* Aborts if the input shows a fault. Returns 0. */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* A copy that ends at its terminator, so that a sanitizer sees any read past it. */
static inline char *
text_of (const uint8_t *data, size_t size)
{
    g_autofree char *padded = g_strndup ((const char *) data, size);
    return g_strdup (padded);
}

/* Every error has a message that can be printed, and success has none. */
static inline void
check_message (cgrad_status_t status, const char *message)
{
    g_assert_cmpint (status, <=, CGRAD_STATUS_COMPILE_ERROR);
    g_assert_cmpint (*message != '\0', ==, status != CGRAD_STATUS_SUCCESS);
    g_assert_true (g_utf8_validate (message, -1, NULL));
}

static inline void
check_color (cgrad_color_t color)
{
    g_assert_true (color.red >= 0 && color.red <= 1);
    g_assert_true (color.green >= 0 && color.green <= 1);
    g_assert_true (color.blue >= 0 && color.blue <= 1);
    g_assert_true (color.alpha >= 0 && color.alpha <= 1);
}

/* Renders on the CPU. It must fail with a message, or give premultiplied pixels. */
static inline cgrad_status_t
check_render (const cgrad_source_t *source, const cairo_matrix_t *matrix, int width, int height)
{
    cgrad_options_t *options = cgrad_options_create ();
    cgrad_options_set_backend (options, CGRAD_BACKEND_CPU);
    cairo_surface_t *image = cgrad_source_render (source, options, matrix, width, height);
    cgrad_status_t status = cgrad_get_last_status (NULL);
    check_message (status, cgrad_get_last_message (NULL));
    g_assert_cmpint (!status, ==, !cairo_surface_status (image));

    for (int y = 0; !status && width > 0 && y < height; y++) {
        const uint32_t *row = (const uint32_t *) (cairo_image_surface_get_data (image) +
                                                  y * cairo_image_surface_get_stride (image));
        for (int x = 0; x < width; x++)
            for (int shift = 0; shift < 24; shift += 8)
                g_assert_cmpuint (row[x] >> shift & 255, <=, row[x] >> 24);
    }
    cairo_surface_destroy (image);
    cgrad_options_destroy (options);
    return status;
}
