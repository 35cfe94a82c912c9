/* Sixteen pixels of a palette without reading it. Neighbouring pixels lie on a few of its chords,
 * which fit in a register, and shuffling that is about twice as fast as a gather. */
#pragma once

#include "composite/packed.h"
#include "sources/grid/job.h"

#if defined(__AVX2__) && !defined(__AVX512F__)
#define HAS_CHORDS

INLINE halves
pick_chords (const void *table, halves places)
{
    return (halves) _mm256_shuffle_epi8 (_mm256_broadcastsi128_si256 (_mm_loadu_si128 (table)),
                                         (__m256i) places);
}

/* Steps below 0 become 0. This shuffles the quarters of the two, and unpacking puts them back. */
INLINE halves
pack_steps (floats left, floats right)
{
    return (halves) _mm256_packus_epi32 (_mm256_cvttps_epi32 (left), _mm256_cvttps_epi32 (right));
}

/* Returns false if the steps lie too far apart. */
INLINE bool
follow_chords (const cg_chords_t *chords, const halves *packed, uint32_t *to)
{
    const halves steps = *packed, numbers = steps >> CG_CHORD_BITS;
    const uint16_t middle =
        ((const uint16_t *) packed)[4] >> CG_CHORD_BITS; /* The ninth pixel's. */
    halves places = numbers + CG_CHORDS_AT_ONCE / 2 - middle;
    if (!_mm256_testz_si256 ((__m256i) places, _mm256_set1_epi16 (-CG_CHORDS_AT_ONCE)))
        return false;

    places = places * 0x0202 + 0x0100; /* The two bytes of each. */
    const halves fractions = steps << (15 - CG_CHORD_BITS) & 0x7fff;
    halves levels[CG_ALPHA];
#pragma GCC unroll 3
    for (int i = 0; i < CG_ALPHA; i++)
        levels[i] =
            pick_chords (&chords->starts[i][middle], places) +
            (halves) _mm256_mulhrs_epi16 (
                (__m256i) pick_chords (&chords->changes[i][middle], places), (__m256i) fractions);

    const __m256i low = (__m256i) (levels[CG_BLUE] >> 8 | (levels[CG_GREEN] & 0xff00));
    const __m256i high = (__m256i) (levels[CG_RED] >> 8 | 0xff00);
    write_vector (to, (pixels) _mm256_unpacklo_epi16 (low, high), CG_WRITE_COPY);
    write_vector (to + LANES, (pixels) _mm256_unpackhi_epi16 (low, high), CG_WRITE_COPY);
    return true;
}

INLINE void
gather_steps (const uint32_t *palette, halves steps, uint32_t *to)
{
    const __m256i zero = _mm256_setzero_si256 ();
    const __m256i left = _mm256_unpacklo_epi16 ((__m256i) steps, zero),
                  right = _mm256_unpackhi_epi16 ((__m256i) steps, zero);
    write_vector (to, (pixels) _mm256_i32gather_epi32 ((const int *) palette, left, 4),
                  CG_WRITE_COPY);
    write_vector (to + LANES, (pixels) _mm256_i32gather_epi32 ((const int *) palette, right, 4),
                  CG_WRITE_COPY);
}

#endif
