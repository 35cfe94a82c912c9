/* The few flat colours, or levels of alpha, that stand for all those of a sampling. Each sample
 * belongs to the nearest *shade*. */
#pragma once

#include "base/range.h"
#include "vector/sampling.h"

#define CG_NO_SHADE G_MAXUINT

/* Less alpha than this shows no hue. */
#define CG_CLEAR_ALPHA 1e-3f

/* Red, green and blue with straight alpha; or alpha and two zeros. */
typedef struct {
    float part[3];
} cg_tone_t;

typedef struct {
    cg_tone_t center;
    double sum[3], weight; /* Of its samples. */
    guint next;            /* In its cell. */
} cg_shade_t;

typedef struct {
    bool is_alpha;
    float radius; /* No sample is further from its shade. */
    cg_array_t list;
    int side;     /* Of a grid over the cube of tones, in cells. */
    guint *cells; /* The latest shade in each. */
    bool is_range;
    float low, high; /* Of that range. */
} cg_shades_t;

/* Each sample that is not within `radius` of a shade becomes one. Fails past `limit` shades. Call
 * cg_shades_clear either way. */
bool cg_shades_init (cg_shades_t *shades, const cg_sampling_t *sampling, bool is_alpha,
                     double radius, guint limit);

/* Three shades: for alpha below a range, within it and above it. */
void cg_shades_init_range (cg_shades_t *shades, cg_range_t range);

void cg_shades_clear (cg_shades_t *shades);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_shades_t, cg_shades_clear)

/* The nearest shade within the radius, or else `guess`, which may be CG_NO_SHADE. */
guint cg_shades_search (const cg_shades_t *shades, cg_tone_t tone, guint guess);

/* What to paint for a shade: the mean of its samples, so that a flat area keeps its exact colour.
 */
cg_tone_t cg_shade_mean (const cg_shade_t *shade);

static inline cg_shade_t *
cg_shade_at (const cg_shades_t *shades, guint index)
{
    return &g_array_index (&shades->list, cg_shade_t, index);
}

/* The square of the distance. */
static inline float
cg_tone_gap (cg_tone_t a, cg_tone_t b)
{
    float x = a.part[0] - b.part[0], y = a.part[1] - b.part[1], z = a.part[2] - b.part[2];
    return x * x + y * y + z * z;
}

/* Fails for a sample without a colour, or for the hue of a clear one. */
static inline bool
cg_shades_read (const cg_shades_t *shades, const cg_color_sample_t *sample, cg_tone_t *tone)
{
    const float *c = sample->channel;
    float alpha = c[CG_ALPHA];
    if (!sample->has_color || (!shades->is_alpha && alpha < CG_CLEAR_ALPHA))
        return false;
    *tone = shades->is_alpha
                ? (cg_tone_t){ { alpha, 0, 0 } }
                : (cg_tone_t){ { c[CG_RED] / alpha, c[CG_GREEN] / alpha, c[CG_BLUE] / alpha } };
    return true;
}

/* As cg_shades_search, which a good guess saves: shades lie at least the radius apart. */
static inline guint
cg_shades_find (const cg_shades_t *shades, cg_tone_t tone, guint guess)
{
    if (shades->is_range)
        return (tone.part[0] > shades->low) + (tone.part[0] > shades->high);
    bool is_good =
        guess != CG_NO_SHADE && 4 * cg_tone_gap (tone, cg_shade_at (shades, guess)->center) <
                                    shades->radius * shades->radius;
    return is_good ? guess : cg_shades_search (shades, tone, guess);
}
