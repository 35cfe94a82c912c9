#include "sources/stroke/vector/crossings.h"

/* In blur lengths: how far apart along a run its parts are distant, and how close their centre
 * lines must come to count as meeting. */
#define DISTANT 7.5
#define MEETING 3

typedef struct {
    gint64 square; /* Of a grid of blur lengths. First, for g_int64_hash. */
    cg_vector_t point;
    double place, run_start;
} sample_t;

static gint64
square_at (cg_vector_t point, double blur, int right, int down)
{
    return ((gint64) fmod (floor (point.x / blur), G_MAXINT32) + right) * G_MAXINT32 +
           (gint64) fmod (floor (point.y / blur), G_MAXINT32) + down;
}

/* Points of the centre line, half a blur length apart. */
static GArray *
sample_ribbon (const cg_ribbon_t *ribbon)
{
    GArray *samples = g_array_new (FALSE, FALSE, sizeof (sample_t));
    double blur = cg_stroke_scale (ribbon->stroke, ribbon->stroke->max_radius), run_start = 0, place = 0;
    for (guint i = 0; i + 1 < ribbon->ribs->len; i++) {
        const cg_rib_t *rib = &g_array_index (ribbon->ribs, cg_rib_t, i);
        if (rib->is_last)
            place = run_start = rib[1].place;
        while (place < rib[1].place) {
            cg_vector_t point = cg_vector_mix (rib->center, rib[1].center,
                                               (place - rib->place) / (rib[1].place - rib->place));
            sample_t sample = { square_at (point, blur, 0, 0), point, place, run_start };
            g_array_append_val (samples, sample);
            place += blur / 2;
        }
    }
    return samples;
}

static bool
meets_distant_part (GHashTable *visited, const sample_t *here, double blur)
{
    for (int down = -MEETING; down <= MEETING; down++)
        for (int right = -MEETING; right <= MEETING; right++) {
            gint64 square = square_at (here->point, blur, right, down);
            const sample_t *other = g_hash_table_lookup (visited, &square);
            if (other && other->place < fmax (here->run_start, here->place - DISTANT * blur))
                return true;
        }
    return false;
}

static cg_stretch_t
bound_stretch (const sample_t *first, const sample_t *end, double distant)
{
    cg_stretch_t stretch = {
        { first->place, end->place }, distant, { INFINITY, -INFINITY }, { INFINITY, -INFINITY }
    };
    for (const sample_t *sample = first; sample < end; sample++) {
        stretch.x = cg_range_include (stretch.x, sample->point.x);
        stretch.y = cg_range_include (stretch.y, sample->point.y);
    }
    return stretch;
}

/* Where the ribbon meets the present stretch, that ends as far back as is still distant. */
GArray *
cg_ribbon_find_stretches (const cg_ribbon_t *ribbon)
{
    GArray *stretches = g_array_new (FALSE, FALSE, sizeof (cg_stretch_t));
    g_autoptr (GArray) list = sample_ribbon (ribbon);
    g_autoptr (GHashTable) visited = g_hash_table_new (g_int64_hash, g_int64_equal);
    sample_t *samples = (void *) list->data;
    double blur = cg_stroke_scale (ribbon->stroke, ribbon->stroke->max_radius);

    for (guint first = 0, i = 0; i < list->len; i++) {
        if (meets_distant_part (visited, &samples[i], blur)) {
            double cut = fmax (samples[i].run_start, samples[i].place - DISTANT * blur);
            double distant = cut == samples[i].run_start ? cut : samples[i].place;
            while (samples[i - 1].place >= cut)
                i--;
            cg_stretch_t stretch = bound_stretch (&samples[first], &samples[i], distant);
            g_array_append_val (stretches, stretch);
            g_hash_table_remove_all (visited);
            first = i;
        }
        if (!g_hash_table_contains (visited, &samples[i]))
            g_hash_table_add (visited, &samples[i]);
    }
    return stretches;
}

static bool
overlaps (cg_range_t range, double a, double b, double margin)
{
    return MAX (a, b) >= range.low - margin && MIN (a, b) <= range.high + margin;
}

void
cg_ribbon_trace_crossers (const cg_ribbon_t *ribbon, const cg_stretch_t *stretch, cairo_t *cr)
{
    const cg_rib_t *ribs = (void *) ribbon->ribs->data;
    double margin = MEETING * cg_stroke_scale (ribbon->stroke, ribbon->stroke->max_radius), from = NAN;
    for (guint i = 0; i < ribbon->ribs->len; i++) {
        const cg_rib_t *rib = &ribs[i];
        bool is_near = !rib->is_last && rib[1].place >= stretch->distant &&
                       overlaps (stretch->x, rib->center.x, rib[1].center.x, margin) &&
                       overlaps (stretch->y, rib->center.y, rib[1].center.y, margin);
        if (is_near && isnan (from)) {
            from = fmax (rib->place, stretch->distant);
        } else if (!is_near && !isnan (from)) {
            cg_ribbon_trace (ribbon, cr, (cg_range_t){ from, rib->place }, (cg_range_t){ 0, 1 });
            from = NAN;
        }
    }
}
