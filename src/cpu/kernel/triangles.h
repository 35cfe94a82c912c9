/* Triangles, bin by bin and from the top down. source/triangles.h has the definition. */
#pragma once

#include "cpu/kernel/triangle-facet.h"

G_STATIC_ASSERT (FACET_BIN == CG_BAND_HEIGHT);

#define BIN_PATCHES (FACET_BIN / PATCH_SIZE)

/* A triangle whose corners lie further apart than this is worth testing against each patch. */
#define LARGE_FACET (2 * PATCH_SIZE)

/* A share this small is rounding, and needs no colour of its own. */
#define NO_SHARE 1e-6f

/* How many triangles ahead to fetch, since a bin's lie anywhere in memory. */
#define FACETS_AHEAD 4

/* What the triangles so far have made of a vector's pixels. */
typedef struct {
    colors_t sum;
    floats taken, within, beyond; /* As the reference's lap. */
    ints mesh;
} pile_t;

/* Passed by value, so that the commonest modes get loops of their own. */
typedef struct {
    bool has_values, is_solid, antialias;
} facet_mode_t;

typedef struct {
    pile_t piles[BIN_PATCHES * BIN_PATCHES][PATCH_VECTORS];
    unsigned begun, hidden; /* One bit for each patch. */
    int x, y;
} facet_bin_t;

/* No light passes opaque triangles, so there is no second lap, and the alpha follows from `beyond`.
 * In place of the lap's light, `within` holds all that reached the present mesh. */
INLINE void
pile_up_solid (pile_t *pile, floats share, colors_t colors, int mesh)
{
    ints is_new = (share > (float) CG_LEAST_SHARE) & (pile->mesh != mesh);
    pile->mesh = (is_new & mesh) | (~is_new & pile->mesh);
    pile->within = pick (is_new, pile->beyond, pile->within);
    floats light = lesser (share * pile->within, pile->beyond);
    pile->beyond -= light;
    pile->sum.red += light * colors.red;
    pile->sum.green += light * colors.green;
    pile->sum.blue += light * colors.blue;
}

INLINE void
pile_up (pile_t *pile, floats share, colors_t colors, int mesh, bool is_solid)
{
    if (is_solid) {
        pile_up_solid (pile, share, colors, mesh);
        return;
    }
    share = lesser (share, splat (1));
    ints is_new = (share > (float) CG_LEAST_SHARE) & (pile->mesh != mesh);
    pile->mesh = (is_new & mesh) | (~is_new & pile->mesh);
    floats taken = pick (is_new, splat (0), pile->taken);
    floats within = pick (is_new, splat (0), pile->within);
    floats beyond = pick (is_new, pile->beyond + pile->within, pile->beyond);

    floats room = 1 - taken, excess = share - room;
    floats clearness = 1 - colors.alpha * (1 / 255.0f);
    ints laps = excess > 0;
    floats part = pick (laps, excess, share) / greater (pick (laps, taken, room), splat (FLT_MIN));
    floats light = pick (laps, within, beyond) * lesser (part, splat (1));
    pile->taken = pick (laps, excess, taken + share);
    pile->within = light * clearness + pick (laps, splat (0), within);
    pile->beyond = pick (laps, within + beyond * clearness, beyond) - light;

    light = pick (laps, light + beyond, light);
    pile->sum.red += light * colors.red;
    pile->sum.green += light * colors.green;
    pile->sum.blue += light * colors.blue;
    pile->sum.alpha += light * colors.alpha;
}

/* The vectors of a patch that hold any of these rows. */
INLINE vector_set_t
vectors_of_rows (int first, int end)
{
    unsigned from = MAX (first, 0) * PATCH_SIZE / LANES;
    unsigned to = (MIN (end, PATCH_SIZE) * PATCH_SIZE + LANES - 1) / LANES;
    return (1u << to) - (1u << from);
}

INLINE void
begin_patch (pile_t piles[PATCH_VECTORS], bool is_solid)
{
    for (pile_t *pile = piles; pile < piles + PATCH_VECTORS; pile++) {
        pile->sum.red = pile->sum.green = pile->sum.blue = splat (0);
        if (!is_solid)
            pile->sum.alpha = pile->taken = splat (0);
        pile->within = splat (is_solid);
        pile->beyond = splat (1);
        pile->mesh = (ints){ 0 } - 1;
    }
}

/* The part of a triangle in one row of a bin's patches. */
typedef struct {
    int y, mesh;
    vector_set_t set;
    unsigned patches, inside; /* One bit for each patch of the row. */
    pile_t (*piles)[PATCH_VECTORS];
} facet_row_t;

INLINE void
pile_values (const cg_triangles_job_t *job, const facet_t *facet, const facet_row_t *row,
             unsigned patch, const floats shares[PATCH_VECTORS], bool is_solid)
{
    places_t places;
    places.set = 0;
    FOR_EACH_VECTOR (i, row->set) {
        places.is_used[i] = shares[i] > NO_SHARE;
        places.set |= (unsigned) any (places.is_used[i]) << i;
    }
    if (!places.set)
        return;
    colors_t colors[PATCH_VECTORS];
    look_up_facet (job, facet, (int) patch * PATCH_SIZE, row->y, &places, colors);
    FOR_EACH_VECTOR (i, places.set)
        pile_up (&row->piles[patch][i], shares[i], colors[i], row->mesh, is_solid);
}

INLINE void
pile_row (const cg_triangles_job_t *job, const facet_t *facet, const facet_row_t *row,
          facet_mode_t mode)
{
    floats shares[BIN_PATCHES][PATCH_VECTORS];
    FOR_EACH_VECTOR (i, row->set) {
        int down = row->y + (int) (i * LANES / PATCH_SIZE);
        floats y = to_floats (patch_rows (0) + down);
        crossing_t crossings[] = { cross_rows (&facet->edges[0], y, mode.antialias),
                                   cross_rows (&facet->edges[1], y, mode.antialias),
                                   cross_rows (&facet->edges[2], y, mode.antialias) };
        for (unsigned patches = row->patches; patches; patches &= patches - 1) {
            unsigned patch = __builtin_ctz (patches);
            int right = (int) (patch * PATCH_SIZE + i * LANES % PATCH_SIZE);
            floats x = to_floats (patch_columns (0) + right);
            floats share =
                row->inside >> patch & 1 ? splat (1) : facet_share (crossings, x, mode.antialias);
            if (mode.has_values)
                shares[patch][i] = share;
            else
                pile_up (&row->piles[patch][i], share, facet_colors (facet, x, y), row->mesh,
                         mode.is_solid);
        }
    }
    FOR_EACH_VECTOR (patch, mode.has_values ? row->patches : 0)
        pile_values (job, facet, row, patch, shares[patch], mode.is_solid);
}

INLINE void
pile_triangle (const cg_triangles_job_t *job, const cg_triangle_t *triangle, cg_rect_t window,
               facet_bin_t *bin, facet_mode_t mode)
{
    cg_rect_t box = cg_rect_intersect (triangle->box, window);
    if (cg_rect_is_empty (box))
        return;
    box = (cg_rect_t){ box.x0 - bin->x, box.y0 - bin->y, box.x1 - bin->x, box.y1 - bin->y };
    facet_t facet;
    init_facet (&facet, triangle, bin->x, bin->y, mode.has_values);
    bool is_large = facet.corners[2].y - facet.corners[0].y > LARGE_FACET;
    unsigned columns = (2u << (box.x1 - 1) / PATCH_SIZE) - (1u << box.x0 / PATCH_SIZE);

    for (int y = box.y0 & -PATCH_SIZE; y < box.y1; y += PATCH_SIZE) {
        int first = y / PATCH_SIZE * BIN_PATCHES;
        facet_row_t row = { y,
                            (int) triangle->mesh,
                            vectors_of_rows (box.y0 - y, box.y1 - y),
                            columns & ~(bin->hidden >> first),
                            0,
                            &bin->piles[first] };
        /* A patch's ramp is summed from its least value, so the window must have no say in it. */
        if (mode.has_values)
            row.set = is_large ? ALL_VECTORS
                               : vectors_of_rows ((int) facet.edges[2].top - y,
                                                  (int) facet.edges[2].bottom + 1 - y);
        FOR_EACH_VECTOR (patch, is_large ? row.patches : 0) {
            patch_side_t side = side_of_patch (&facet, (int) patch * PATCH_SIZE, y);
            row.patches &= ~((unsigned) (side == PATCH_OUTSIDE) << patch);
            row.inside |= (unsigned) (side == PATCH_INSIDE) << patch;
        }
        FOR_EACH_VECTOR (patch, row.patches & ~(bin->begun >> first))
            begin_patch (row.piles[patch], mode.is_solid);
        bin->begun |= row.patches << first;
        bin->hidden |= mode.is_solid ? row.inside << first : 0;
        if (row.patches)
            pile_row (job, &facet, &row, mode);
    }
}

INLINE void
pile_bin (const cg_triangles_job_t *job, cg_rect_t window, facet_bin_t *bin, facet_mode_t mode)
{
    const unsigned all_patches = (1u << BIN_PATCHES * BIN_PATCHES) - 1;
    guint n;
    const guint *items = cg_bins_at (&job->bins, bin->x, bin->y, &n);
    bin->begun = bin->hidden = 0;
    while (n-- > 0 && bin->hidden != all_patches) {
        const cg_triangle_t *next = &job->triangles[items[n - MIN (n, FACETS_AHEAD)]];
        __builtin_prefetch (next);
        __builtin_prefetch (&next->levels[1]);
        __builtin_prefetch (&next->mesh);
        pile_triangle (job, &job->triangles[items[n]], window, bin, mode);
    }
}

static inline void
write_facet_bin (const cg_triangles_job_t *job, const facet_bin_t *bin, cg_rect_t window,
                 const cg_canvas_t *canvas)
{
    if (!bin->begun && canvas->write == CG_WRITE_OVER)
        return;
    uint32_t rows[FACET_BIN][FACET_BIN];
    cg_canvas_t square = { rows[0], FACET_BIN, bin->x, bin->y, CG_WRITE_COPY };
    for (int patch = 0; patch < BIN_PATCHES * BIN_PATCHES; patch++) {
        int x = bin->x + patch % BIN_PATCHES * PATCH_SIZE;
        int y = bin->y + patch / BIN_PATCHES * PATCH_SIZE;
        vector_set_t set = bin->begun >> patch & 1 ? ALL_VECTORS : 0;
        colors_t colors[PATCH_VECTORS];
        FOR_EACH_VECTOR (i, set) {
            const pile_t *pile = &bin->piles[patch][i];
            colors[i] = (colors_t){ pile->sum.red, pile->sum.green, pile->sum.blue,
                                    job->is_solid ? 255 - 255 * pile->beyond : pile->sum.alpha };
        }
        write_patch (&job->job, colors, set, x, y,
                     (cg_rect_t){ x, y, x + PATCH_SIZE, y + PATCH_SIZE }, &square);
    }
    for (int y = window.y0; y < window.y1; y++)
        for (int x = cg_grid_floor (window.x0, bin->x, LANES); x < window.x1; x += LANES) {
            pixels values;
            memcpy (&values, cg_canvas_at (&square, x, y), sizeof values);
            int first = MAX (x, window.x0), end = MIN (x + LANES, window.x1);
            write_lanes (cg_canvas_at (canvas, first, y), values, first - x, end - first,
                         canvas->write);
        }
}

static void
shade_triangles (const cg_job_t *job, cg_rect_t window, const cg_canvas_t *canvas)
{
    const cg_triangles_job_t *self = (const cg_triangles_job_t *) job;
    facet_bin_t bin;
    bin.y = cg_grid_floor (window.y0, job->grid_y, FACET_BIN);

    for (bin.x = cg_grid_floor (window.x0, job->grid_x, FACET_BIN); bin.x < window.x1;
         bin.x += FACET_BIN) {
        cg_rect_t part = { MAX (window.x0, bin.x), window.y0, MIN (window.x1, bin.x + FACET_BIN),
                           window.y1 };
        for (int y = part.y0; y < part.y1; y++) {
            __builtin_prefetch (cg_canvas_at (canvas, part.x0, y), 1, 2);
            __builtin_prefetch (cg_canvas_at (canvas, part.x1 - 1, y), 1, 2);
            __builtin_prefetch (cg_canvas_at (canvas, part.x0 + cg_rect_width (part) / 2, y), 1, 2);
        }
        if (self->ramp)
            pile_bin (self, part, &bin, (facet_mode_t){ true, self->is_solid, job->antialias });
        else if (self->is_solid && job->antialias)
            pile_bin (self, part, &bin, (facet_mode_t){ false, true, true });
        else
            pile_bin (self, part, &bin, (facet_mode_t){ false, self->is_solid, job->antialias });
        write_facet_bin (self, &bin, part, canvas);
    }
}
