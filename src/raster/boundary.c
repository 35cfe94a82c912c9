/* A sweep from left to right over the path's monotone chains, which it keeps in order from the top
 * down. It stops where a chain starts, ends or crosses its neighbour, and counts the winding there.
 *
 * No exact predicate is needed. Any order gives a closed boundary, and two chains in the wrong one
 * misplace only the area between them. */
#include "raster/boundary.h"

#include <stdlib.h>

/* Chains cross once the upper is this many pixels below the lower. Those that only touch, or run
 * together, keep their order. */
#define CROSSING_DEPTH (1.0 / 1024)

/* The sweep moves on by at least this many pixels, however a crossing's place rounds. */
#define MIN_ADVANCE 1e-7

/* Neighbours are compared for this many lines ahead at most, since they may not stay neighbours. */
#define LOOK_AHEAD 256

/* The sweep gives up once it has cost a good part of what cairo's sampling would. In steps, which
 * are looks at one chain, that is this many for each line and each row that it crosses, and this
 * many for each pixel of the image that cairo would need. */
#define STEPS_PER_ROW 16
#define STEPS_PER_PIXEL 0.5
#define FREE_STEPS 20000

/* Below this many chains, qsort's set-up costs more than it saves. */
#define FEW_CHAINS 16

/* A run of lines along which x never falls. */
typedef struct {
    const cg_vector_t *point; /* Starts the line that the sweep is on. */
    double x0, x1;
    double safe_until; /* It stays above the next chain at least up to here. */
    int winding;       /* Its share of the winding number beneath it. */
    int sign;          /* That of its open border, or 0 for none. */
    guint border;
} chain_t;

typedef struct {
    cg_boundary_t *boundary;
    int inside; /* The bits of a winding number, of which any means paint. */
    double x, x1;
    double height;                   /* Of the area. */
    chain_t *next_chain, *end_chain; /* By rising x0. */
    chain_t **active;                /* From the top down. */
    size_t n_active;
    double steps_left;
} sweep_t;

/* Chains ------------------------------------------------------------------------------------- */

/* Takes the points from `first` to `last`, which run left if `winding` is negative. */
static void
add_chain (sweep_t *sweep, cg_vector_t *first, cg_vector_t *last, int winding)
{
    for (cg_vector_t *a = first, *b = last; winding < 0 && a < b; a++, b--) {
        cg_vector_t swapped = *a;
        *a = *b;
        *b = swapped;
    }
    if (winding != 0 && first->x < sweep->x1 && last->x > sweep->x)
        *sweep->end_chain++ = (chain_t){ first, first->x, last->x, .winding = winding };
}

static inline int
direction_of (cg_vector_t from, cg_vector_t to)
{
    return (to.x > from.x) - (to.x < from.x);
}

/* Copies a contour to `to`, closed and with a point repeated at each turn. Returns its end. */
static cg_vector_t *
add_contour (sweep_t *sweep, const cg_vector_t *points, guint n, cg_vector_t *to)
{
    cg_vector_t *first = to, from = points[0];
    int winding = 0;
    double rows = n;
    *to = from;
    for (guint i = 1; i <= n; i++) {
        cg_vector_t point = points[i < n ? i : 0];
        int direction = direction_of (from, point);
        if (direction * winding < 0) {
            add_chain (sweep, first, to, winding);
            first = ++to;
            *to = from;
        }
        winding = direction ? direction : winding;
        rows += MIN (fabs (point.y - from.y), sweep->height);
        *++to = from = point;
    }
    add_chain (sweep, first, to, winding);
    sweep->steps_left += STEPS_PER_ROW * rows;
    return to + 1;
}

static int
compare_starts (const void *a, const void *b)
{
    double first = ((const chain_t *) a)->x0, second = ((const chain_t *) b)->x0;
    return (first > second) - (first < second);
}

static void
sort_chains (chain_t *chains, size_t n)
{
    if (n > FEW_CHAINS) {
        qsort (chains, n, sizeof *chains, compare_starts);
        return;
    }
    for (size_t i = 1; i < n; i++) {
        chain_t chain = chains[i];
        size_t place = i;
        for (; place > 0 && chains[place - 1].x0 > chain.x0; place--)
            chains[place] = chains[place - 1];
        chains[place] = chain;
    }
}

/* Order -------------------------------------------------------------------------------------- */

/* The line that goes on to the right from x, which is short of the chain's end. */
static inline const cg_vector_t *
line_after (const cg_vector_t *line, double x)
{
    while (line[1].x <= x)
        line++;
    return line;
}

static inline double
slope_of (const cg_vector_t *line)
{
    return (line[1].y - line[0].y) / (line[1].x - line[0].x);
}

static inline double
height_at (chain_t *chain, double x)
{
    const cg_vector_t *line = chain->point = line_after (chain->point, x);
    return line->y + (x - line->x) * slope_of (line);
}

/* How far right `upper` is sure to stay above `lower`. The sweep's own x means that it is below. */
static double
find_crossing (sweep_t *sweep, chain_t *upper, chain_t *lower)
{
    double x = sweep->x, end = MIN (MIN (upper->x1, lower->x1), sweep->x1);
    const cg_vector_t *a = upper->point = line_after (upper->point, x);
    const cg_vector_t *b = lower->point = line_after (lower->point, x);

    for (int i = 0; i < LOOK_AHEAD; i++) {
        double next = MIN (a[1].x, b[1].x);
        if (MAX (a[0].y, a[1].y) > MIN (b[0].y, b[1].y)) {
            double slope_a = slope_of (a), slope_b = slope_of (b);
            double depth = (a->y + (x - a->x) * slope_a) - (b->y + (x - b->x) * slope_b);
            if (depth > CROSSING_DEPTH / 2)
                return x;
            if (depth + (next - x) * (slope_a - slope_b) > CROSSING_DEPTH)
                return x + MAX ((CROSSING_DEPTH - depth) / (slope_a - slope_b), MIN_ADVANCE);
        }
        if (next >= end)
            return INFINITY;
        x = next;
        a = line_after (a, x);
        b = line_after (b, x);
    }
    return x;
}

/* Marks the chain above place `i` as having a new neighbour. */
static inline void
unsettle_above (sweep_t *sweep, size_t i)
{
    if (i > 0)
        sweep->active[i - 1]->safe_until = -INFINITY;
}

static void
insert_chain (sweep_t *sweep, chain_t *chain)
{
    double y = height_at (chain, sweep->x), slope = slope_of (chain->point);
    size_t low = 0, high = sweep->n_active;
    while (low < high) {
        size_t middle = (low + high) / 2;
        chain_t *other = sweep->active[middle];
        double other_y = height_at (other, sweep->x);
        if (other_y < y || (other_y == y && slope_of (other->point) <= slope))
            low = middle + 1;
        else
            high = middle;
    }
    for (size_t i = sweep->n_active++; i > low; i--)
        sweep->active[i] = sweep->active[i - 1];
    sweep->steps_left -= (double) (sweep->n_active - low);
    sweep->active[low] = chain;
    chain->safe_until = -INFINITY;
    unsettle_above (sweep, low);
}

/* Swaps neighbours until each is above the next. */
static void
settle_order (sweep_t *sweep)
{
    chain_t **active = sweep->active;
    for (size_t i = 0; i < sweep->n_active && sweep->steps_left > 0;) {
        chain_t *chain = active[i];
        if (chain->safe_until <= sweep->x)
            chain->safe_until =
                i + 1 < sweep->n_active ? find_crossing (sweep, chain, active[i + 1]) : INFINITY;
        if (chain->safe_until > sweep->x) {
            i++;
            continue;
        }
        active[i] = active[i + 1];
        active[i + 1] = chain;
        unsettle_above (sweep, i + 1);
        unsettle_above (sweep, i);
        i -= i > 0;
        sweep->steps_left--;
    }
}

/* Borders ------------------------------------------------------------------------------------ */

static void
set_sign (sweep_t *sweep, chain_t *chain, int sign)
{
    cg_array_t *borders = &sweep->boundary->borders;
    if (chain->sign != 0)
        g_array_index (borders, cg_border_t, chain->border).x1 = sweep->x;
    chain->sign = 0;
    if (sign == 0)
        return;
    chain->point = line_after (chain->point, sweep->x);
    chain->border = borders->len;
    cg_border_t border = { chain->point, sweep->x, MIN (chain->x1, sweep->x1), (float) sign };
    chain->sign = cg_array_append (borders, &border, sizeof border) ? sign : 0;
}

static void
drop_ended_chains (sweep_t *sweep)
{
    size_t n = 0;
    for (size_t i = 0; i < sweep->n_active; i++)
        if (sweep->active[i]->x1 > sweep->x)
            sweep->active[n++] = sweep->active[i];
        else
            unsettle_above (sweep, n);
    sweep->n_active = n;
}

/* Starts and ends borders where the paint beside a chain has changed. Returns the next stop. */
static double
count_windings (sweep_t *sweep)
{
    double stop = sweep->next_chain < sweep->end_chain ? sweep->next_chain->x0 : sweep->x1;
    int winding = 0;
    bool is_painted = false;
    for (size_t i = 0; i < sweep->n_active; i++) {
        chain_t *chain = sweep->active[i];
        winding += chain->winding;
        int sign = ((winding & sweep->inside) != 0) - is_painted;
        if (sign != chain->sign)
            set_sign (sweep, chain, sign);
        is_painted = (winding & sweep->inside) != 0;
        stop = MIN (stop, MIN (chain->x1, chain->safe_until));
    }
    sweep->steps_left -= (double) sweep->n_active;
    return stop;
}

static bool
run_sweep (sweep_t *sweep)
{
    while (sweep->x < sweep->x1 && sweep->steps_left > 0) {
        drop_ended_chains (sweep);
        while (sweep->next_chain < sweep->end_chain && sweep->next_chain->x0 <= sweep->x &&
               sweep->steps_left > 0)
            insert_chain (sweep, sweep->next_chain++);
        settle_order (sweep);
        sweep->x = count_windings (sweep);
    }
    return sweep->steps_left > 0 && !sweep->boundary->borders.has_failed;
}

static size_t
count_chains (const cg_path_t *path)
{
    /* Taken as one polyline. Closing a contour and parting it from the next add a few turns. */
    const cg_vector_t *points = (const cg_vector_t *) path->points.data;
    size_t n = 3 * (size_t) path->contours.len;
    for (guint i = 2; i < path->points.len; i++)
        n += (points[i].x - points[i - 1].x) * (points[i - 1].x - points[i - 2].x) <= 0;
    return n;
}

bool
cg_boundary_init (cg_boundary_t *boundary, const cg_path_t *path, cairo_fill_rule_t rule,
                  cg_rect_t area)
{
    size_t max_chains = count_chains (path) + 1;
    size_t max_points = path->points.len + max_chains;

    /* One block, since a small shape takes little longer than a few calls to malloc. */
    *boundary = (cg_boundary_t){
        .points = g_try_malloc (max_points * sizeof (cg_vector_t) +
                                max_chains * (sizeof (chain_t) + sizeof (chain_t *))),
    };
    if (!boundary->points)
        return false;
    chain_t *chains = (chain_t *) (boundary->points + max_points);

    sweep_t sweep = {
        .boundary = boundary,
        .inside = rule == CAIRO_FILL_RULE_EVEN_ODD ? 1 : ~0,
        .x = area.x0,
        .x1 = area.x1,
        .height = cg_rect_height (area),
        .next_chain = chains,
        .end_chain = chains,
        .active = (chain_t **) (chains + max_chains),
        .steps_left = FREE_STEPS + STEPS_PER_PIXEL * (double) cg_rect_area (area),
    };
    cg_vector_t *to = boundary->points;
    for (guint i = 0; i < path->contours.len; i++) {
        const cg_contour_t *contour = cg_path_contour (path, i);
        to = add_contour (&sweep, cg_path_points (path, contour), contour->n, to);
    }
    sort_chains (chains, (size_t) (sweep.end_chain - chains));
    return run_sweep (&sweep);
}

void
cg_boundary_clear (cg_boundary_t *boundary)
{
    g_clear_pointer (&boundary->points, g_free);
    cg_array_clear (&boundary->borders);
}
