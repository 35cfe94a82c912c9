#include "raster/samples.h"

#include <glib.h>
#include <stdatomic.h>

/* Sample i lies in column i and in row 7 i + 3. No other such lattice keeps them further apart. */
#define LATTICE_STEP 7
#define LATTICE_START 3

/* Directions are turned by this angle, so that no two samples lie equally far along one. */
#define TIE_BREAK 1e-3

static void
rank_samples (const cg_samples_t *samples, int32_t masks[CG_N_SAMPLES], double x, double y)
{
    double depths[CG_N_SAMPLES];
    for (int i = 0; i < CG_N_SAMPLES; i++)
        depths[i] = samples->x[i] * (x - TIE_BREAK * y) + samples->y[i] * (y + TIE_BREAK * x);
    for (int i = 0; i < CG_N_SAMPLES; i++) {
        int rank = 0;
        for (int j = 0; j < CG_N_SAMPLES; j++)
            rank += depths[j] > depths[i];
        for (int k = rank + 1; k < CG_N_SAMPLES; k++)
            masks[k] |= (int32_t) (1u << i);
    }
}

static void
init_samples (cg_samples_t *samples)
{
    for (int i = 0; i < CG_N_SAMPLES; i++) {
        samples->x[i] = ((float) i + 0.5f) / CG_N_SAMPLES - 0.5f;
        samples->y[i] =
            ((float) ((LATTICE_STEP * i + LATTICE_START) % CG_N_SAMPLES) + 0.5f) / CG_N_SAMPLES -
            0.5f;
    }
    for (int i = 0; i < CG_N_DIRECTIONS; i++) {
        int octant = i / CG_OCTANT_DIRECTIONS;
        double ratio = (double) (i % CG_OCTANT_DIRECTIONS) / (CG_OCTANT_DIRECTIONS - 1);
        rank_samples (samples, samples->masks[i], (octant & 1 ? -1 : 1) * (octant & 4 ? ratio : 1),
                      (octant & 2 ? -1 : 1) * (octant & 4 ? 1 : ratio));
    }
}

/* Takes no lock, which a fork could leave held. Of threads that race, the first to finish wins. */
const cg_samples_t *
cg_samples_get (void)
{
    static cg_samples_t *_Atomic shared;
    if (!shared) {
        cg_samples_t *samples = g_new0 (cg_samples_t, 1), *none = NULL;
        init_samples (samples);
        if (!atomic_compare_exchange_strong (&shared, &none, samples))
            g_free (samples);
    }
    return shared;
}
