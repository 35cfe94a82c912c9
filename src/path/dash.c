#include "path/dash.h"

#include "base/memory.h"

/* In pixels. A finer pattern only thins the ink, and does so as well when stretched to this. */
#define MIN_PERIOD 0.25

/* In pixels: more than the rounding of any distance. */
#define DOUBT 1e-2

bool
cg_dashes_init (cg_dashes_t *dashes, const double *lengths, int n, double offset, double scale,
                cg_error_t *error)
{
    *dashes = (cg_dashes_t){ 0 };

    /* An odd pattern swaps on and off each time round. */
    int n_lengths = n % 2 ? 2 * n : n;
    double period = 0;
    for (int i = 0; i < n_lengths; i++)
        period += lengths[i % n];
    scale = MAX (scale, MIN_PERIOD / period);
    if (n == 0 || !isfinite (period * scale + offset * scale))
        return true;

    dashes->dashes = cg_allocate (n_lengths / 2, sizeof (cg_range_t), "dashes", error);
    if (!dashes->dashes)
        return false;
    for (int i = 0; i < n_lengths; i += 2) {
        double end = dashes->period + lengths[i % n] * scale;
        dashes->dashes[dashes->n++] = (cg_range_t){ dashes->period, end };
        dashes->period = end + lengths[(i + 1) % n] * scale;
    }
    dashes->offset = fmod (offset * scale, dashes->period);
    return true;
}

void
cg_dashes_clear (cg_dashes_t *dashes)
{
    g_free (dashes->dashes);
    *dashes = (cg_dashes_t){ 0 };
}

cg_dash_cursor_t
cg_dashes_seek (const cg_dashes_t *dashes, double distance)
{
    double position = distance + dashes->offset - DOUBT;
    cg_dash_cursor_t cursor = { dashes, floor (position / dashes->period), 0 };
    double phase = position - cursor.lap * dashes->period;
    for (int n = dashes->n; n > 1; n -= n / 2)
        cursor.index += dashes->dashes[cursor.index + n / 2].low < phase ? n / 2 : 0;
    return cursor;
}
