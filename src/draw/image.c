#include "draw/image.h"

#include "base/spare.h"

#include <stdint.h>

/* cairo's own limit, and a gibibyte of pixels. */
#define MAX_SIDE 32767
#define MAX_PIXELS (1 << 28)

/* Pixels start on a cache line, which is also the widest vector. */
#define ALIGNMENT 64

static cg_spare_t spare = { .item_size = ALIGNMENT };
static const cairo_user_data_key_t block_key;

bool
cg_image_check_size (int width, int height, cg_error_t *error)
{
    if (width < 0 || height < 0)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                             "the size is %dx%d, but must not be negative", width, height);
    return (width <= MAX_SIDE && height <= MAX_SIDE && (int64_t) width * height <= MAX_PIXELS) ||
           cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                         "an image of %dx%d pixels is past the limit of %d a side and %d in all",
                         width, height, MAX_SIDE, MAX_PIXELS);
}

bool
cg_image_check_source_size (int width, int height, cg_error_t *error)
{
    return (width < MAX_SIDE && height < MAX_SIDE)
               ? cg_image_check_size (width, height, error)
               : cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                               "an image of %dx%d pixels is past the limit of %d a side that cairo "
                               "can paint from",
                               width, height, MAX_SIDE - 1);
}

static void
release_block (void *block)
{
    cg_spare_release (&spare, block);
}

cairo_surface_t *
cg_image_create (cairo_format_t format, int width, int height, cg_error_t *error)
{
    int stride = cairo_format_stride_for_width (format, width);
    size_t n_lines = ((size_t) stride * height + ALIGNMENT - 1) / ALIGNMENT;
    cg_array_t *block = cg_spare_take (&spare, n_lines + 1);
    if (block) {
        unsigned char *pixels =
            (unsigned char *) block->data + -(uintptr_t) block->data % ALIGNMENT;
        cairo_surface_t *image =
            cairo_image_surface_create_for_data (pixels, format, width, height, stride);
        if (cairo_surface_set_user_data (image, &block_key, block, release_block) ==
            CAIRO_STATUS_SUCCESS)
            return image;
        cairo_surface_destroy (image);
        release_block (block);
    }
    cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for %dx%d pixels", width,
                  height);
    return NULL;
}
