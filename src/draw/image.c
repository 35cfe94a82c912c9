#include "draw/image.h"

#include <stdatomic.h>
#include <stdlib.h>

/* cairo's own limit, and a gibibyte of pixels. */
#define MAX_SIDE 32767
#define MAX_PIXELS (1 << 28)

/* malloc maps large blocks afresh, and faulting their pages in takes several times as long as
 * shading them. So the last freed block within these sizes is kept for the next image. */
#define MIN_SPARE_BYTES (128 << 10)
#define MAX_SPARE_BYTES (64 << 20)

typedef struct {
    size_t size;
    _Alignas(64) unsigned char pixels[];
} block_t;

static block_t *_Atomic spare;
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

static block_t *
take_block (size_t size)
{
    block_t *block = size >= MIN_SPARE_BYTES ? atomic_exchange (&spare, NULL) : NULL;
    if (block && block->size >= size && block->size / 2 <= size)
        return block;
    free (block);

    void *memory;
    if (posix_memalign (&memory, _Alignof(block_t), sizeof (block_t) + size) != 0)
        return NULL;
    block = memory;
    block->size = size;
    return block;
}

static void
release_block (void *data)
{
    block_t *block = data;
    if (block->size >= MIN_SPARE_BYTES && block->size <= MAX_SPARE_BYTES)
        block = atomic_exchange (&spare, block);
    free (block);
}

cairo_surface_t *
cg_image_create (cairo_format_t format, int width, int height, cg_error_t *error)
{
    int stride = cairo_format_stride_for_width (format, width);
    block_t *block = take_block ((size_t) stride * height);
    if (block) {
        cairo_surface_t *image =
            cairo_image_surface_create_for_data (block->pixels, format, width, height, stride);
        if (cairo_surface_set_user_data (image, &block_key, block, release_block) ==
            CAIRO_STATUS_SUCCESS)
            return image;
        cairo_surface_destroy (image);
        free (block);
    }
    cg_error_set (error, CGRAD_STATUS_NO_MEMORY, "there is no memory for %dx%d pixels", width,
                  height);
    return NULL;
}
