/* Writing a block's vectors, which are 4 pixels wide and one or more high. */
#pragma once

#include "composite/write.h"
#include "raster/block.h"

#define ROW_BYTES (VECTOR_WIDTH * sizeof (uint32_t))

INLINE pixels
load_rows (const uint32_t *from, ptrdiff_t stride)
{
#if defined(__AVX2__)
    __m256i top = _mm256_loadu2_m128i ((const void *) (from + stride), (const void *) from);
#endif
#if defined(__AVX512F__)
    __m256i bottom = _mm256_loadu2_m128i ((const void *) (from + 3 * stride),
                                          (const void *) (from + 2 * stride));
    return (pixels) _mm512_inserti64x4 (_mm512_castsi256_si512 (top), bottom, 1);
#elif defined(__AVX2__)
    return (pixels) top;
#else
    (void) stride;
    pixels row;
    memcpy (&row, from, sizeof row);
    return row;
#endif
}

INLINE void
store_rows (uint32_t *to, ptrdiff_t stride, pixels values)
{
#pragma GCC unroll 4
    for (ptrdiff_t row = 0; row < VECTOR_HEIGHT; row++)
        memcpy (to + row * stride, (const char *) &values + row * ROW_BYTES, ROW_BYTES);
}

/* Each row is a run of lanes, whose first would lie further left. */
static void
write_rows (const cg_canvas_t *canvas, int x, int y, const colors_t *colors, cg_rect_t window)
{
    for (int row = MAX (y, window.y0); row < MIN (y + VECTOR_HEIGHT, window.y1); row++)
        write_colors_within (canvas, x - (row - y) * VECTOR_WIDTH, row, *colors, MAX (x, window.x0),
                             MIN (x + VECTOR_WIDTH, window.x1));
}

/* `is_whole` says that the vector at (x, y) lies within `window`, on a canvas of 8 bits. */
INLINE void
write_block_vector (const cg_canvas_t *canvas, int x, int y, colors_t colors, cg_rect_t window,
                    bool is_whole)
{
    if (!is_whole) {
        const colors_t copy = colors;
        write_rows (canvas, x, y, &copy, window);
        return;
    }
    floats rounding = rounding_of (&canvas->dither, x, y, lane_numbers () % VECTOR_WIDTH,
                                   lane_numbers () / VECTOR_WIDTH);
    pixels packed = pack (clamp_colors (colors), rounding, false);
    uint32_t *to = canvas->pixels + (y - canvas->y) * canvas->stride + (x - canvas->x);
    if (canvas->write == CG_WRITE_OVER)
        packed = over (packed, load_rows (to, canvas->stride));
    store_rows (to, canvas->stride, packed);
}

/* The vectors of a block that lie wholly within `window`. */
static inline block_set_t
find_whole_vectors (const block_t *block, cg_rect_t window)
{
    const block_set_t column = UINT64_C (0x0101010101010101), row = 0xff;
    const int left = window.x0 - block->x, right = window.x1 - block->x;
    const int top = window.y0 - block->y, bottom = window.y1 - block->y;
    block_set_t set = block->wanted;
    set &= ~(left > 0 && left % VECTOR_WIDTH ? column << left / VECTOR_WIDTH : 0);
    set &= ~(right < BLOCK_WIDTH && right % VECTOR_WIDTH ? column << right / VECTOR_WIDTH : 0);
    set &= ~(top > 0 && top % VECTOR_HEIGHT ? row << top / VECTOR_HEIGHT * 8 : 0);
    return set &
           ~(bottom < BLOCK_HEIGHT && bottom % VECTOR_HEIGHT ? row << bottom / VECTOR_HEIGHT * 8
                                                             : 0);
}

/* A block's rows lie far apart, so the processor does not see them coming. */
INLINE void
prefetch_vectors (const block_t *block, block_set_t set, const cg_canvas_t *canvas)
{
    const block_set_t leftmost = UINT64_C (0x1111111111111111);
    FOR_EACH_IN_BLOCK (i, (set | set >> 1 | set >> 2 | set >> 3) & leftmost)
    {
        uintptr_t address =
            (uintptr_t) canvas->pixels +
            sizeof (uint32_t) *
                ((block->y + (ptrdiff_t) (i / 8) * VECTOR_HEIGHT - canvas->y) * canvas->stride +
                 block->x + (ptrdiff_t) (i % 8) * VECTOR_WIDTH - canvas->x);
        for (int row = 0; row < VECTOR_HEIGHT;
             row++, address += sizeof (uint32_t) * canvas->stride) {
            __builtin_prefetch ((const void *) address, 1); // NOLINT(performance-no-int-to-ptr)
            __builtin_prefetch ((const void *) (address + 4 * ROW_BYTES - 1),
                                1); // NOLINT(performance-no-int-to-ptr)
        }
    }
}
