#include "vector/shades.h"

#define MAX_SIDE 32

static int
cell_along (const cg_shades_t *shades, float part)
{
    int cell = (int) (part * (float) shades->side);
    return CLAMP (cell, 0, shades->side - 1);
}

static guint *
cell_at (const cg_shades_t *shades, int x, int y, int z)
{
    return &shades->cells[(z * shades->side + y) * shades->side + x];
}

guint
cg_shades_search (const cg_shades_t *shades, cg_tone_t tone, guint guess)
{
    float least = shades->radius * shades->radius;
    if (guess != CG_NO_SHADE)
        least = MIN (least, cg_tone_gap (tone, cg_shade_at (shades, guess)->center));
    int low[3], high[3];
    for (int i = 0; i < 3; i++) {
        low[i] = cell_along (shades, tone.part[i] - shades->radius);
        high[i] = cell_along (shades, tone.part[i] + shades->radius);
    }
    for (int z = low[2]; z <= high[2]; z++)
        for (int y = low[1]; y <= high[1]; y++)
            for (int x = low[0]; x <= high[0]; x++)
                for (guint i = *cell_at (shades, x, y, z); i != CG_NO_SHADE;
                     i = cg_shade_at (shades, i)->next) {
                    float gap = cg_tone_gap (tone, cg_shade_at (shades, i)->center);
                    guess = gap < least ? i : guess;
                    least = MIN (least, gap);
                }
    return guess;
}

static void
start (cg_shades_t *shades, bool is_alpha, double radius)
{
    int side = (int) CLAMP (0.5 / radius, 1, MAX_SIDE), n = side * side * side;
    *shades = (cg_shades_t){ is_alpha, (float) radius, .side = side, .cells = g_new (guint, n) };
    memset (shades->cells, 0xff, n * sizeof (guint));
}

static bool
add (cg_shades_t *shades, cg_tone_t tone)
{
    guint *cell = cell_at (shades, cell_along (shades, tone.part[0]),
                           cell_along (shades, tone.part[1]), cell_along (shades, tone.part[2]));
    cg_shade_t shade = { tone, .next = *cell };
    if (!cg_array_append (&shades->list, &shade, sizeof shade))
        return false;
    *cell = shades->list.len - 1;
    return true;
}

bool
cg_shades_init (cg_shades_t *shades, const cg_sampling_t *sampling, bool is_alpha, double radius,
                guint limit)
{
    start (shades, is_alpha, radius);
    cg_tone_t tone;
    for (guint i = 0, last = CG_NO_SHADE; i < sampling->n_samples; i++) {
        if (!cg_shades_read (shades, &sampling->samples[i], &tone) ||
            (last != CG_NO_SHADE &&
             cg_tone_gap (tone, cg_shade_at (shades, last)->center) < radius * radius))
            continue;
        last = cg_shades_find (shades, tone, CG_NO_SHADE);
        if (last == CG_NO_SHADE && (shades->list.len >= limit || !add (shades, tone)))
            return false;
    }
    for (guint i = 0, last = 0; i < sampling->n_samples; i++) {
        if (!cg_shades_read (shades, &sampling->samples[i], &tone))
            continue;
        last = cg_shades_find (shades, tone, last);
        cg_shade_t *shade = cg_shade_at (shades, last);
        for (int part = 0; part < 3; part++)
            shade->sum[part] += tone.part[part];
        shade->weight++;
    }
    return true;
}

void
cg_shades_init_range (cg_shades_t *shades, cg_range_t range)
{
    start (shades, true, 8);
    shades->is_range = true;
    shades->low = (float) range.low;
    shades->high = (float) range.high;
    for (int i = 0; i < 3; i++)
        add (shades, (cg_tone_t){ { (float) (range.low + (i - 0.5) * (range.high - range.low)) } });
}

void
cg_shades_clear (cg_shades_t *shades)
{
    cg_array_clear (&shades->list);
    g_clear_pointer (&shades->cells, g_free);
}

cg_tone_t
cg_shade_mean (const cg_shade_t *shade)
{
    cg_tone_t mean = shade->center;
    for (int i = 0; i < 3 && shade->weight > 0; i++)
        mean.part[i] = (float) (shade->sum[i] / shade->weight);
    return mean;
}
