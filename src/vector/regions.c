/* Marching squares for many regions at once.
 *
 * On the way from one sample to the next, the shade changes at *crossings*: one where the colour
 * jumps, or one for each shade that a slope passes through. Going round a cell of four samples, the
 * crossing where a shade ends is linked to that where it next begins. The links make closed loops.
 */
#include "vector/regions.h"

/* 64 MB of them. */
#define MAX_NODES (1 << 22)

/* A steeper slope skips some of its shades. */
#define MAX_CROSSINGS 128

/* In units: how far an outline may stray, and the grid that keeps its numbers short. */
#define SLACK 0.05
#define POINT_GRID 16

/* In pitches. No one sees the far side of the outermost samples, so it is only roughly followed. */
#define OUTER_SLACK 0.75

/* In samples. An outline keeps its points on every row and column that is a multiple of this, so
 * that neighbours simplify their common border alike, wherever each begins. */
#define ANCHOR_SPACING 32

#define NO_NODE G_MAXUINT

/* A point of an outline. A crossing is two: for the shade before it, and the one after. */
typedef struct {
    float x, y; /* From the area's corner. */
    guint shade;
    guint next;
} node_t;

typedef struct {
    guint shade, first, n;
} loop_t;

typedef struct {
    const cg_sampling_t *sampling;
    const cg_shades_t *shades;
    guint *labels;    /* Each sample's shade. */
    guint *starts;    /* The first node to the right of each sample, and below it. */
    bool *is_crossed; /* The cell to the right of each sample and below it. */
    cg_array_t nodes;
    cg_array_t route;       /* The stops of one loop. */
    guint n_crossing_nodes; /* The rest are where three or more regions meet. */
} marcher_t;

static node_t *
node_at (const marcher_t *marcher, guint index)
{
    return &g_array_index (&marcher->nodes, node_t, index);
}

static bool
add_node (marcher_t *marcher, node_t node)
{
    marcher->nodes.has_failed |= marcher->nodes.len >= MAX_NODES;
    return !marcher->nodes.has_failed && cg_array_append (&marcher->nodes, &node, sizeof node);
}

static node_t
node_between (const cg_sampling_t *sampling, guint sample, cg_grid_step_t step, double share)
{
    cg_vector_t at = cg_sampling_point (sampling, sample, step, share);
    return (node_t){ (float) (at.x - sampling->area.x0), (float) (at.y - sampling->area.y0),
                     CG_NO_SHADE, NO_NODE };
}

/* Crossings ----------------------------------------------------------------------------------- */

typedef struct {
    guint sample;
    cg_grid_step_t step;
    cg_tone_t tones[2];
    int spare; /* Of crossings. */
} passage_t;

static void
add_crossing (marcher_t *marcher, const passage_t *passage, double share, guint before, guint after)
{
    node_t node = node_between (marcher->sampling, passage->sample, passage->step, share);
    node.shade = before;
    add_node (marcher, node);
    node.shade = after;
    add_node (marcher, node);
}

/* Two shades part where they are equally near, unless a third is nearer there. */
static void
cross_slope (marcher_t *marcher, passage_t *passage, guint before, guint after, float low,
             float high)
{
    const cg_tone_t *tones = passage->tones;
    cg_tone_t a = cg_shade_at (marcher->shades, before)->center, middle;
    cg_tone_t b = cg_shade_at (marcher->shades, after)->center;
    float lead = cg_tone_gap (tones[0], b) - cg_tone_gap (tones[0], a);
    float lag = cg_tone_gap (tones[1], a) - cg_tone_gap (tones[1], b);
    float share = lead + lag > 0 ? CLAMP (lead / (lead + lag), low, high) : (low + high) / 2;
    for (int i = 0; i < 3; i++)
        middle.part[i] = tones[0].part[i] + share * (tones[1].part[i] - tones[0].part[i]);

    guint between = cg_shades_find (marcher->shades, middle, before);
    if (between == before || between == after || passage->spare == 0) {
        add_crossing (marcher, passage, share, before, after);
        return;
    }
    passage->spare--;
    cross_slope (marcher, passage, before, between, low, share);
    cross_slope (marcher, passage, between, after, share, high);
}

static inline void
find_crossings (marcher_t *marcher, guint index, cg_grid_step_t step)
{
    const cg_sampling_t *sampling = marcher->sampling;
    guint next = cg_sampling_step (sampling, index, step);
    if (next == CG_NO_SAMPLE || marcher->labels[index] == marcher->labels[next])
        return;

    /* The step is a side of two cells. */
    guint other =
        cg_sampling_step (sampling, index, step == CG_STEP_RIGHT ? CG_STEP_UP : CG_STEP_LEFT);
    marcher->is_crossed[index] = marcher->is_crossed[other == CG_NO_SAMPLE ? index : other] = true;
    guint before = marcher->labels[index], after = marcher->labels[next];
    guint8 jump = sampling->samples[index].jumps[step];
    passage_t passage = { index, step, .spare = MAX_CROSSINGS - 1 };
    if (before == CG_NO_SHADE || after == CG_NO_SHADE) {
        double share = sampling->is_grainy ? 0.5 : after == CG_NO_SHADE;
        add_crossing (marcher, &passage, share, before, after);
    } else if (jump) {
        add_crossing (marcher, &passage, jump / 256.0, before, after);
    } else {
        cg_shades_read (marcher->shades, &sampling->samples[index], &passage.tones[0]);
        cg_shades_read (marcher->shades, &sampling->samples[next], &passage.tones[1]);
        cross_slope (marcher, &passage, before, after, 0, 1);
    }
}

/* Links --------------------------------------------------------------------------------------- */

/* Lists the node of the shade that ends at each crossing, clockwise. Its pair is that of the shade
 * that begins. */
static int
go_round_cell (const marcher_t *marcher, guint corner, guint ends[4 * MAX_CROSSINGS])
{
    guint right = cg_sampling_step (marcher->sampling, corner, CG_STEP_RIGHT);
    guint below = cg_sampling_step (marcher->sampling, corner, CG_STEP_DOWN);
    if (right == CG_NO_SAMPLE || below == CG_NO_SAMPLE)
        return 0;
    const guint sides[] = { 2 * corner, 2 * right + 1, 2 * below, 2 * corner + 1 };
    int n = 0;
    for (int side = 0; side < 4; side++) {
        guint first = marcher->starts[sides[side]], end = marcher->starts[sides[side] + 1];
        for (guint i = 0; i < end - first; i += 2)
            ends[n++] = side < 2 ? first + i : end - 1 - i;
    }
    return n;
}

static guint
shade_of (const marcher_t *marcher, guint node)
{
    return node_at (marcher, node)->shade;
}

/* A link is straight if it has one neighbour all the way. The others meet at one point. */
static void
link_cell (marcher_t *marcher, guint corner)
{
    guint ends[4 * MAX_CROSSINGS], bent[4 * MAX_CROSSINGS];
    int n = go_round_cell (marcher, corner, ends), n_bent = 0;
    cg_vector_t sum = { 0, 0 };
    for (int i = 0; i < n; i++) {
        node_t *node = node_at (marcher, ends[i]);
        int j = (i + 1) % n;
        while (j != i && shade_of (marcher, ends[j] ^ 1) != node->shade)
            j = j + 1 < n ? j + 1 : 0;
        node->next = ends[j] ^ 1;
        if (shade_of (marcher, ends[j]) != shade_of (marcher, ends[i] ^ 1)) {
            bent[n_bent++] = ends[i];
            sum = cg_vector_add_scaled (sum, 1, (cg_vector_t){ node->x, node->y });
        }
    }
    if (n_bent == 0)
        return;
    node_t meeting = { (float) (sum.x / n_bent), (float) (sum.y / n_bent), 0, 0 };
    if (marcher->sampling->is_grainy) {
        meeting.x = node_between (marcher->sampling, corner, CG_STEP_RIGHT, 0.5).x;
        meeting.y = node_between (marcher->sampling, corner, CG_STEP_DOWN, 0.5).y;
    }
    for (int i = 0; i < n_bent; i++) {
        meeting.shade = shade_of (marcher, bent[i]);
        meeting.next = node_at (marcher, bent[i])->next;
        if (add_node (marcher, meeting))
            node_at (marcher, bent[i])->next = marcher->nodes.len - 1;
    }
}

/* Loops --------------------------------------------------------------------------------------- */

typedef struct {
    cg_vector_t point;
    float slack; /* Or 0 for an anchor, which is always kept. */
} stop_t;

static bool
is_on_anchor_line (const cg_sampling_t *sampling, double coordinate)
{
    double line = (coordinate / sampling->pitch - 0.5) / ANCHOR_SPACING;
    return line == floor (line);
}

static stop_t
stop_at (const marcher_t *marcher, guint index)
{
    const cg_sampling_t *sampling = marcher->sampling;
    const node_t *node = node_at (marcher, index);
    stop_t stop = { { node->x, node->y }, (float) (SLACK * MIN (1, 2 * sampling->pitch)) };
    if (sampling->is_grainy)
        return stop;
    if (index < marcher->n_crossing_nodes && shade_of (marcher, index ^ 1) == CG_NO_SHADE)
        stop.slack = (float) (OUTER_SLACK * sampling->pitch);
    else if (index >= marcher->n_crossing_nodes ||
             is_on_anchor_line (sampling, stop.point.x + sampling->area.x0) ||
             is_on_anchor_line (sampling, stop.point.y + sampling->area.y0))
        stop.slack = 0;
    return stop;
}

/* Douglas and Peucker's simplification, which gives the same in both directions. Makes anchors of
 * the stops that are needed between two others. Indices go round past `n`. */
static void
simplify (stop_t *stops, guint n, guint first, guint last)
{
    while (last - first > 1) {
        cg_vector_t from = stops[first % n].point;
        cg_vector_t chord = cg_vector_subtract (stops[last % n].point, from);
        double square = MAX (cg_vector_dot (chord, chord), 1e-12), worst = 1;
        guint split = first;
        for (guint i = first + 1; i < last; i++) {
            const stop_t *stop = &stops[i % n];
            cg_vector_t way = cg_vector_subtract (stop->point, from);
            double share = cg_vector_dot (way, chord) / square;
            way = cg_vector_add_scaled (way, -CLAMP (share, 0, 1), chord);
            double stray = cg_vector_dot (way, way) / (stop->slack * stop->slack);
            split = stray > worst ? i : split;
            worst = MAX (worst, stray);
        }
        if (split == first)
            return;
        stops[split % n].slack = 0;

        /* Only the shorter part takes stack. */
        bool is_early = split - first < last - split;
        simplify (stops, n, is_early ? first : split, is_early ? split : last);
        *(is_early ? &first : &last) = split;
    }
}

/* An anchor, or else the leftmost stop. */
static guint
choose_start (const stop_t *stops, guint n)
{
    guint start = 0;
    for (guint i = 0; i < n && stops[start].slack > 0; i++) {
        cg_vector_t way = cg_vector_subtract (stops[i].point, stops[start].point);
        start = stops[i].slack == 0 || way.x < 0 || (way.x == 0 && way.y < 0) ? i : start;
    }
    return start;
}

static void
keep_point (cg_regions_t *regions, const cg_sampling_t *sampling, cg_vector_t point)
{
    double grid = POINT_GRID * MAX (1, 0.5 / sampling->pitch);
    point = (cg_vector_t){ sampling->area.x0 + round (point.x * grid) / grid,
                           sampling->area.y0 + round (point.y * grid) / grid };
    cg_array_append (&regions->points, &point, sizeof point);
}

/* Unlinks the loop through `start`, and keeps as few of its points as will do. */
static void
follow_loop (cg_regions_t *regions, marcher_t *marcher, guint index)
{
    loop_t loop = { shade_of (marcher, index), regions->points.len, 0 };
    marcher->route.len = 0;
    for (node_t *node; (node = node_at (marcher, index))->next != NO_NODE; node->next = NO_NODE) {
        stop_t stop = stop_at (marcher, index);
        cg_array_append (&marcher->route, &stop, sizeof stop);
        index = node->next;
    }
    stop_t *stops = (stop_t *) marcher->route.data;
    guint n = marcher->route.len, start = choose_start (stops, n);
    for (guint i = start + 1, anchor = start; i <= start + n; i++)
        if (i == start + n || stops[i % n].slack == 0) {
            simplify (stops, n, anchor, i);
            anchor = i;
        }
    for (guint i = 0; i < n; i++)
        if (i == start || stops[i].slack == 0)
            keep_point (regions, marcher->sampling, stops[i].point);
    loop.n = regions->points.len - loop.first;
    if (loop.n >= 3)
        cg_array_append (&regions->loops, &loop, sizeof loop);
    else
        regions->points.len = loop.first;
}

static int
compare_loops (const void *first, const void *second)
{
    const loop_t *a = first, *b = second;
    return a->shade != b->shade ? (a->shade > b->shade) - (a->shade < b->shade)
                                : (a->first < b->first) - (a->first > b->first);
}

static void
march (marcher_t *marcher)
{
    const cg_sampling_t *sampling = marcher->sampling;
    for (guint i = 0, last = 0; i < sampling->n_samples; i++) {
        cg_tone_t tone;
        marcher->labels[i] = CG_NO_SHADE;
        if (cg_shades_read (marcher->shades, &sampling->samples[i], &tone))
            marcher->labels[i] = last = cg_shades_find (marcher->shades, tone, last);
    }
    for (guint i = 0; i < sampling->n_samples && !marcher->nodes.has_failed; i++) {
        find_crossings (marcher, i, CG_STEP_RIGHT);
        marcher->starts[2 * i + 1] = marcher->nodes.len;
        find_crossings (marcher, i, CG_STEP_DOWN);
        marcher->starts[2 * i + 2] = marcher->nodes.len;
    }
    marcher->n_crossing_nodes = marcher->nodes.len;
    for (guint i = 0; i < sampling->n_samples && !marcher->nodes.has_failed; i++)
        if (marcher->is_crossed[i])
            link_cell (marcher, i);
}

bool
cg_regions_trace (cg_regions_t *regions, const cg_sampling_t *sampling, const cg_shades_t *shades,
                  guint only, double *budget)
{
    *regions = (cg_regions_t){ 0 };
    const size_t n = sampling->n_samples;
    g_auto (cg_error_t) error = { 0 };
    g_autofree guint *labels = cg_allocate_zeros (n, sizeof *labels, "samples", &error);
    g_autofree guint *starts = cg_allocate_zeros (2 * n, sizeof *starts, "samples", &error);
    g_autofree bool *is_crossed = cg_allocate_zeros (n, sizeof *is_crossed, "samples", &error);
    if (!labels || !starts || !is_crossed || shades->list.has_failed)
        return false;
    marcher_t marcher = { sampling, shades, labels, starts, is_crossed, { 0 }, { 0 }, 0 };
    march (&marcher);

    bool fits = !marcher.nodes.has_failed;
    for (guint i = 0; fits && i < marcher.nodes.len; i++) {
        const node_t *node = node_at (&marcher, i);
        if (node->next != NO_NODE && node->shade != CG_NO_SHADE &&
            (only == CG_NO_SHADE || node->shade == only))
            follow_loop (regions, &marcher, i);
        fits = regions->points.len <= *budget && !marcher.route.has_failed;
    }
    cg_array_clear (&marcher.nodes);
    cg_array_clear (&marcher.route);
    *budget -= regions->points.len;
    if (regions->loops.len > 0)
        qsort (regions->loops.data, regions->loops.len, sizeof (loop_t), compare_loops);
    return fits && !regions->points.has_failed && !regions->loops.has_failed;
}

void
cg_regions_clear (cg_regions_t *regions)
{
    cg_array_clear (&regions->points);
    cg_array_clear (&regions->loops);
}

bool
cg_regions_add_path (const cg_regions_t *regions, guint shade, bool closes, cairo_t *cr)
{
    const loop_t *loops = (const loop_t *) regions->loops.data;
    guint first = 0, end;
    for (guint after = regions->loops.len; first < after;) {
        guint middle = (first + after) / 2;
        if (loops[middle].shade < shade)
            first = middle + 1;
        else
            after = middle;
    }
    for (end = first; end < regions->loops.len && loops[end].shade == shade; end++) {
        const cg_vector_t *points =
            &g_array_index (&regions->points, cg_vector_t, loops[end].first);
        cairo_new_sub_path (cr);
        for (guint i = 0; i < loops[end].n; i++)
            cairo_line_to (cr, points[i].x, points[i].y);
        if (closes)
            cairo_close_path (cr);
    }
    return end > first;
}
