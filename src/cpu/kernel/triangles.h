/* Triangles, bin by bin and from the top down. source/triangles.h has the definition. */
#pragma once

#include "cpu/kernel/triangle-facet.h"

G_STATIC_ASSERT (FACET_BIN == CG_BAND_HEIGHT);

#define BIN_PATCHES (FACET_BIN / PATCH_SIZE)

/* A triangle whose corners lie further apart than this is worth testing against each patch. */
#define LARGE_FACET (2 * PATCH_SIZE)

/* How many triangles ahead to fetch, since a bin's lie anywhere in memory. */
#define FACETS_AHEAD 4

/* What the triangles so far have made of a vector's pixels. */
typedef struct {
    colors_t sum;
    floats taken, within, beyond; /* As the reference's lap. */
    ints mesh;
} pile_t;

typedef struct {
    pile_t piles[BIN_PATCHES * BIN_PATCHES][PATCH_VECTORS];
    unsigned begun, hidden; /* One bit for each patch. */
    int x, y;
} facet_bin_t;

INLINE void
pile_up (pile_t *pile, floats share, colors_t colors, int mesh)
{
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
pile_patch (const cg_triangles_job_t *job, const facet_t *facet, int mesh, int x, int y,
            vector_set_t set, bool is_inside, pile_t piles[PATCH_VECTORS], bool has_values)
{
    floats shares[PATCH_VECTORS];
    places_t places;
    places.set = 0;
    FOR_EACH_VECTOR (i, set) {
        floats right = to_floats (patch_columns (i) + x), down = to_floats (patch_rows (i) + y);
        shares[i] = is_inside ? splat (1) : facet_share (facet, right, down, job->job.antialias);
        if (has_values) {
            places.is_used[i] = shares[i] > 0;
            places.set |= (unsigned) any (places.is_used[i]) << i;
        } else {
            pile_up (&piles[i], shares[i], facet_colors (facet, right, down), mesh);
        }
    }
    if (places.set) {
        colors_t colors[PATCH_VECTORS];
        look_up_facet (job, facet, x, y, &places, colors);
        FOR_EACH_VECTOR (i, places.set)
            pile_up (&piles[i], shares[i], colors[i], mesh);
    }
}

INLINE void
pile_triangle (const cg_triangles_job_t *job, const cg_triangle_t *triangle, cg_rect_t window,
               facet_bin_t *bin, bool has_values)
{
    cg_rect_t box = cg_rect_intersect (triangle->box, window);
    if (cg_rect_is_empty (box))
        return;
    box = (cg_rect_t){ box.x0 - bin->x, box.y0 - bin->y, box.x1 - bin->x, box.y1 - bin->y };
    facet_t facet;
    init_facet (&facet, triangle, bin->x, bin->y, has_values);
    bool is_large = facet.corners[2].y - facet.corners[0].y > LARGE_FACET;

    for (int y = box.y0 & -PATCH_SIZE; y < box.y1; y += PATCH_SIZE) {
        /* The rows are not cut to the window, which would change how the ramp is summed. */
        vector_set_t set =
            vectors_of_rows ((int) facet.edges[2].top - y, (int) facet.edges[2].bottom + 1 - y);
        for (int x = box.x0 & -PATCH_SIZE; x < box.x1; x += PATCH_SIZE) {
            unsigned patch = (unsigned) (y * BIN_PATCHES + x) / PATCH_SIZE, bit = 1u << patch;
            if (bin->hidden & bit)
                continue;
            patch_side_t side = is_large ? side_of_patch (&facet, x, y) : PATCH_CROSSED;
            if (side == PATCH_OUTSIDE)
                continue;
            for (int i = 0; !(bin->begun & bit) && i < PATCH_VECTORS; i++)
                bin->piles[patch][i] = (pile_t){ .beyond = splat (1), .mesh = (ints){ 0 } - 1 };
            bin->begun |= bit;
            bin->hidden |= side == PATCH_INSIDE && job->is_solid ? bit : 0;
            pile_patch (job, &facet, (int) triangle->mesh, x, y, set, side == PATCH_INSIDE,
                        bin->piles[patch], has_values);
        }
    }
}

static inline void
write_facet_bin (const cg_job_t *job, const facet_bin_t *bin, cg_rect_t window,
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
        FOR_EACH_VECTOR (i, set)
            colors[i] = bin->piles[patch][i].sum;
        write_patch (job, colors, set, x, y, (cg_rect_t){ x, y, x + PATCH_SIZE, y + PATCH_SIZE },
                     &square);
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
    const unsigned all_patches = (1u << BIN_PATCHES * BIN_PATCHES) - 1;
    facet_bin_t bin;
    bin.y = cg_grid_floor (window.y0, job->grid_y, FACET_BIN);

    for (bin.x = cg_grid_floor (window.x0, job->grid_x, FACET_BIN); bin.x < window.x1;
         bin.x += FACET_BIN) {
        cg_rect_t part = { MAX (window.x0, bin.x), window.y0, MIN (window.x1, bin.x + FACET_BIN),
                           window.y1 };
        guint n;
        const guint *items = cg_bins_at (&self->bins, bin.x, bin.y, &n);
        bin.begun = bin.hidden = 0;
        while (n-- > 0 && bin.hidden != all_patches) {
            const cg_triangle_t *next = &self->triangles[items[n - MIN (n, FACETS_AHEAD)]];
            __builtin_prefetch (next);
            __builtin_prefetch (&next->levels[1]);
            __builtin_prefetch (&next->mesh);
            if (self->ramp)
                pile_triangle (self, &self->triangles[items[n]], part, &bin, true);
            else
                pile_triangle (self, &self->triangles[items[n]], part, &bin, false);
        }
        write_facet_bin (job, &bin, part, canvas);
    }
}
