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

/* Where a block lies on a canvas of 8 bits. It is a number, since it may lie partly outside. */
typedef struct {
    uintptr_t address;
    ptrdiff_t stride;
} block_memory_t;

INLINE block_memory_t
locate_block (const block_t *block, const cg_canvas_t *canvas)
{
    ptrdiff_t offset = (block->y - canvas->y) * canvas->stride + (block->x - canvas->x);
    return (block_memory_t){ (uintptr_t) canvas->pixels + sizeof (uint32_t) * offset,
                             canvas->stride };
}

INLINE uintptr_t
address_of_row (block_memory_t memory, size_t vector, int row)
{
    return memory.address + vector % 8 * ROW_BYTES +
           (vector / 8 * VECTOR_HEIGHT + row) * (memory.stride * sizeof (uint32_t));
}

/* A block's rows lie far apart, so the processor does not see them coming. */
INLINE void
prefetch_vector (block_memory_t memory, size_t vector)
{
#pragma GCC unroll 4
    for (int row = 0; row < VECTOR_HEIGHT; row++)
        __builtin_prefetch ((const void *) address_of_row (memory, vector, row), 1);
}

INLINE void
write_packed_vector (block_memory_t memory, size_t vector, pixels packed, cg_write_t write)
{
    uint32_t *to = (uint32_t *) address_of_row (memory, vector, 0);
    store_rows (to, memory.stride,
                write == CG_WRITE_OVER ? over (packed, load_rows (to, memory.stride)) : packed);
}

/* `is_whole` says that the vector lies within `window`, on a canvas of 8 bits. */
INLINE void
write_block_vector (const block_t *block, block_memory_t memory, size_t vector, colors_t colors,
                    cg_rect_t window, const cg_canvas_t *canvas, bool is_whole)
{
    const int x = block->x + (int) (vector % 8) * VECTOR_WIDTH;
    const int y = block->y + (int) (vector / 8) * VECTOR_HEIGHT;
    if (!is_whole) {
        const colors_t copy = colors;
        write_rows (canvas, x, y, &copy, window);
        return;
    }
    floats rounding = rounding_of (&canvas->dither, x, y, lane_numbers () % VECTOR_WIDTH,
                                   lane_numbers () / VECTOR_WIDTH);
    write_packed_vector (memory, vector, pack (clamp_colors (colors), rounding, false),
                         canvas->write);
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
