/* Vectors as wide as the instruction set, and the operations that C's operators lack. */
#pragma once

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__AVX512F__)
#define LANES 16
#define X86(name) _mm512_##name
#elif defined(__AVX2__)
#define LANES 8
#define X86(name) _mm256_##name
#elif defined(__SSE2__)
#define LANES 4
#define X86(name) _mm_##name
#else
#define LANES 4
#endif

#if defined(X86)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

#define INLINE static inline __attribute__ ((always_inline))

typedef float floats __attribute__ ((vector_size (4 * LANES)));
typedef int32_t ints __attribute__ ((vector_size (4 * LANES))); /* Comparisons give 0 or ~0. */
typedef uint32_t pixels __attribute__ ((vector_size (4 * LANES)));
typedef uint16_t halves __attribute__ ((vector_size (4 * LANES)));
typedef long long x86_ints __attribute__ ((vector_size (4 * LANES))); /* What intrinsics take. */

INLINE floats
splat (float value)
{
    return value - (floats){ 0 };
}

/* 0, 1, 2 and so on. */
INLINE ints
lane_numbers (void)
{
    static const int32_t numbers[] = { 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
    ints lanes;
    memcpy (&lanes, numbers, sizeof lanes);
    return lanes;
}

INLINE floats
to_floats (ints values)
{
    return __builtin_convertvector(values, floats);
}

INLINE ints
truncate_to_ints (floats values)
{
    return __builtin_convertvector(values, ints);
}

INLINE floats
pick (ints mask, floats if_set, floats if_clear)
{
    return (floats) ((mask & (ints) if_set) | (~mask & (ints) if_clear));
}

/* Both give b where a is NaN. */
INLINE floats
lesser (floats a, floats b)
{
#if defined(X86)
    return X86 (min_ps) (a, b);
#elif defined(__aarch64__)
    return vminnmq_f32 (a, b);
#else
    return pick (a < b, a, b);
#endif
}

INLINE floats
greater (floats a, floats b)
{
#if defined(X86)
    return X86 (max_ps) (a, b);
#elif defined(__aarch64__)
    return vmaxnmq_f32 (a, b);
#else
    return pick (a > b, a, b);
#endif
}

INLINE floats
saturate (floats values)
{
    return lesser (greater (values, splat (0)), splat (1));
}

INLINE floats
magnitude (floats values)
{
    return (floats) ((ints) values & INT32_MAX);
}

INLINE floats
square_root (floats values)
{
#if defined(X86)
    return X86 (sqrt_ps) (values);
#else
    for (int i = 0; i < LANES; i++)
        values[i] = sqrtf (values[i]);
    return values;
#endif
}

INLINE ints
is_nan (floats values)
{
    return (ints) magnitude (values) > (ints) splat (INFINITY);
}

INLINE bool
any (ints mask)
{
#if defined(__AVX512F__)
    return _mm512_movepi32_mask ((__m512i) mask);
#elif defined(X86)
    return X86 (movemask_ps) ((floats) mask);
#else
    return mask[0] | mask[1] | mask[2] | mask[3];
#endif
}

/* One bit for each lane that is set. */
INLINE unsigned
lane_bits (ints mask)
{
#if defined(__AVX512F__)
    return _mm512_movepi32_mask ((__m512i) mask);
#elif defined(X86)
    return (unsigned) X86 (movemask_ps) ((floats) mask);
#else
    mask &= (ints){ 1, 2, 4, 8 };
    return (unsigned) (mask[0] | mask[1] | mask[2] | mask[3]);
#endif
}

/* One bit for each lane that is negative. */
INLINE unsigned
sign_bits (ints values)
{
#if defined(X86)
    return lane_bits (values);
#else
    return lane_bits (values >> 31);
#endif
}

/* The mask must have a lane set. */
INLINE int
first_lane (ints mask)
{
    return __builtin_ctz (lane_bits (mask));
}

/* How many bits each lane has set: added up in pairs, then in nibbles, bytes and the whole. */
INLINE ints
count_bits (ints values)
{
    pixels bits = (pixels) values;
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    bits = (bits + (bits >> 4)) & 0x0f0f0f0f;
    return (ints) (bits * 0x01010101 >> 24);
}

/* Rounded, for products of two bytes. */
INLINE halves
divide_by_255 (halves values)
{
    values += 0x80;
#if defined(X86)
    return (halves) X86 (mulhi_epu16) ((x86_ints) values, X86 (set1_epi16) (0x101));
#else
    return (values + (values >> 8)) >> 8;
#endif
}

/* table[index % 32] for each lane, where no index is negative. */
INLINE ints
look_up_among_32 (const int32_t table[32], ints index)
{
#if defined(__AVX512F__)
    return (ints) _mm512_permutex2var_epi32 (_mm512_loadu_si512 (table), (__m512i) index,
                                             _mm512_loadu_si512 (table + 16));
#elif defined(__AVX2__)
    __m256 quarters[4];
#pragma GCC unroll 4
    for (ptrdiff_t i = 0; i < 4; i++)
        quarters[i] = _mm256_permutevar8x32_ps (_mm256_loadu_ps ((const float *) table + 8 * i),
                                                (__m256i) index);
    __m256 is_odd = (__m256) ((pixels) index << 28), is_high = (__m256) ((pixels) index << 27);
    return (ints) _mm256_blendv_ps (_mm256_blendv_ps (quarters[0], quarters[1], is_odd),
                                    _mm256_blendv_ps (quarters[2], quarters[3], is_odd), is_high);
#else
    index &= 31;
    return (ints){ table[index[0]], table[index[1]], table[index[2]], table[index[3]] };
#endif
}

/* Each lane takes the one of `values` that it names. */
INLINE floats
permute (floats values, ints lanes)
{
#if defined(__AVX512F__)
    return _mm512_permutexvar_ps ((__m512i) lanes, values);
#elif defined(__AVX2__)
    return _mm256_permutevar8x32_ps (values, (__m256i) lanes);
#else
    return (floats){ values[lanes[0]], values[lanes[1]], values[lanes[2]], values[lanes[3]] };
#endif
}

/* LANES bytes, one to a lane. */
INLINE ints
widen_bytes (const uint8_t *from)
{
#if defined(__AVX512F__)
    return (ints) _mm512_cvtepu8_epi32 (_mm_loadu_si128 ((const void *) from));
#elif defined(__AVX2__)
    return (ints) _mm256_cvtepu8_epi32 (_mm_loadl_epi64 ((const void *) from));
#else
    return (ints){ from[0], from[1], from[2], from[3] };
#endif
}

/* 16 lanes as bytes, each limited to 0..255. */
INLINE void
narrow_to_bytes (const ints from[16 / LANES], uint8_t to[16])
{
#if defined(__AVX512F__)
    __m512i positive = _mm512_max_epi32 ((__m512i) from[0], _mm512_setzero_si512 ());
    _mm_storeu_si128 ((void *) to, _mm512_cvtusepi32_epi8 (positive));
#elif defined(__AVX2__)
    /* Packing works within each half of a register, which leaves the quarters out of order. */
    __m256i words = _mm256_packs_epi32 ((__m256i) from[0], (__m256i) from[1]);
    __m128i bytes =
        _mm_packus_epi16 (_mm256_castsi256_si128 (words), _mm256_extracti128_si256 (words, 1));
    _mm_storeu_si128 ((void *) to, _mm_shuffle_epi32 (bytes, _MM_SHUFFLE (3, 1, 2, 0)));
#elif defined(X86)
    __m128i low = _mm_packs_epi32 ((__m128i) from[0], (__m128i) from[1]);
    __m128i high = _mm_packs_epi32 ((__m128i) from[2], (__m128i) from[3]);
    _mm_storeu_si128 ((void *) to, _mm_packus_epi16 (low, high));
#else
    for (int i = 0; i < 16; i++) {
        int32_t value = from[i / LANES][i % LANES];
        to[i] = (uint8_t) (value < 0 ? 0 : value > 255 ? 255 : value);
    }
#endif
}

/* `to` is aligned to a vector. */
INLINE void
stream (uint32_t *to, pixels values)
{
#if defined(X86)
    X86 (stream_ps) ((float *) to, (floats) values);
#else
    memcpy (to, &values, sizeof values);
#endif
}

static inline void
flush_streams (void)
{
#if defined(X86)
    _mm_sfence ();
#endif
}
