/* Writing documents, and rendering them in other people's viewers.
 *
 * With CGRAD_TEST_KEEP=DIR, the documents and pictures stay in that folder. Chromium is slow
 * to start, so it is used only with CGRAD_TEST_CHROMIUM=1. */
#pragma once

#include "support/pixels.h"

#define POINTS_PER_INCH 72

typedef enum {
    FORMAT_PDF,
    FORMAT_PS,
    FORMAT_SVG,
    N_FORMATS
} format_t;

typedef enum {
    VIEWER_MUPDF,
    VIEWER_POPPLER,
    VIEWER_GHOSTSCRIPT_PDF,
    VIEWER_GHOSTSCRIPT_PS,
    VIEWER_LIBRSVG,
    VIEWER_CHROMIUM
} viewer_t;

/* One square page. */
typedef struct {
    format_t format;
    int size;
    char *path;
    cairo_t *cr;
    GString *bytes; /* Set by document_finish(). */
} document_t;

/* Fails the test, and lets it go on to report its other faults. */
#define expect(condition, ...)                                                                     \
    G_STMT_START                                                                                   \
    {                                                                                              \
        if (!(condition)) {                                                                        \
            g_test_message ("FAULT " __VA_ARGS__);                                                 \
            g_test_fail ();                                                                        \
        }                                                                                          \
    }                                                                                              \
    G_STMT_END

const char *format_name (format_t format);
const char *viewer_name (viewer_t viewer);
format_t viewer_format (viewer_t viewer);
bool viewer_is_slow_to_start (viewer_t viewer);

/* Those in use are the first so many. */
viewer_t count_viewers (void);

/* The file is named after the running test and `label`. `dpi` is its fallback resolution. */
document_t *document_create (const char *label, format_t format, int size, int dpi);
void document_finish (document_t *document);
void document_destroy (document_t *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (document_t, document_destroy)

/* The width in pixels of each image in a finished document, as ints. Alpha masks in PDF are part of
 * their image. */
GArray *document_list_images (const document_t *document);

/* The page over white, or NULL after failing the test. */
cairo_surface_t *document_render (const document_t *document, viewer_t viewer, int dpi);

/* The same for pages of one size and format. A viewer that is slow to start does so once. */
void documents_render (const document_t *const *documents, size_t n, viewer_t viewer, int dpi,
                       cairo_surface_t **pictures);

/* A copy of a square of a picture. */
cairo_surface_t *crop_picture (cairo_surface_t *picture, int x, int y, int size);

/* Saves `image` if files are being kept. */
void keep_picture (cairo_surface_t *image, const char *label);
