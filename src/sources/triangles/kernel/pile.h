/* What the triangles so far, from the top down, have made of a bin's pixels. */
#pragma once

#include "sources/triangles/kernel/facet.h"

/* Of one vector. */
typedef struct {
    colors_t sum;
    floats taken, within, beyond; /* As the reference's lap. */
    ints mesh;
} pile_t;

/* Passed by value, so that the commonest modes get loops of their own. */
typedef struct {
    bool has_values, is_solid, is_one_mesh, antialias;
} facet_mode_t;

/* Column by column. Vectors start at any row, so each column has one to spare. */
#define PLANE_HEIGHT (FACET_BIN + LANES)
typedef float bin_plane_t[FACET_BIN * PLANE_HEIGHT] __attribute__ ((aligned (sizeof (floats))));

/* The piles of a bin's pixels. */
typedef struct {
    bin_plane_t red, green, blue, beyond, within, mesh, alpha, taken;
    unsigned hidden; /* One bit for each block. */
    int x, y;
} facet_bin_t;

INLINE floats
load_column (const bin_plane_t plane, int x, int y)
{
    floats values;
    memcpy (&values, &plane[x * PLANE_HEIGHT + y], sizeof values);
    return values;
}

INLINE void
store_column (bin_plane_t plane, int x, int y, floats values)
{
    memcpy (&plane[x * PLANE_HEIGHT + y], &values, sizeof values);
}

/* What a mode has no use for is not kept. */
INLINE pile_t
load_pile (const facet_bin_t *bin, int x, int y, facet_mode_t mode)
{
    bool has_layers = !mode.is_solid || !mode.is_one_mesh;
    floats beyond = load_column (bin->beyond, x, y);
    return (pile_t){
        .sum = { load_column (bin->red, x, y), load_column (bin->green, x, y),
                 load_column (bin->blue, x, y),
                 mode.is_solid ? 255 - 255 * beyond : load_column (bin->alpha, x, y) },
        .taken = mode.is_solid ? splat (0) : load_column (bin->taken, x, y),
        .within = has_layers ? load_column (bin->within, x, y) : splat (1),
        .beyond = beyond,
        .mesh = has_layers ? (ints) load_column (bin->mesh, x, y) : (ints){ 0 },
    };
}

INLINE void
store_pile (facet_bin_t *bin, int x, int y, const pile_t *pile, facet_mode_t mode)
{
    store_column (bin->red, x, y, pile->sum.red);
    store_column (bin->green, x, y, pile->sum.green);
    store_column (bin->blue, x, y, pile->sum.blue);
    store_column (bin->beyond, x, y, pile->beyond);
    if (!mode.is_solid || !mode.is_one_mesh) {
        store_column (bin->within, x, y, pile->within);
        store_column (bin->mesh, x, y, (floats) pile->mesh);
    }
    if (!mode.is_solid) {
        store_column (bin->alpha, x, y, pile->sum.alpha);
        store_column (bin->taken, x, y, pile->taken);
    }
}

INLINE void
clear_piles (facet_bin_t *bin, facet_mode_t mode)
{
    pile_t empty = { .within = splat (mode.is_solid),
                     .beyond = splat (1),
                     .mesh = (ints){ 0 } - 1 };
    for (int y = 0; y < FACET_BIN * PLANE_HEIGHT; y += LANES)
        store_pile (bin, 0, y, &empty, mode);
    bin->hidden = 0;
}

/* Returns the pixels whose mesh has changed. */
INLINE ints
enter_mesh (pile_t *pile, floats share, int mesh)
{
    ints is_new = (share > (float) CG_LEAST_SHARE) & (pile->mesh != mesh);
    pile->mesh = (is_new & mesh) | (~is_new & pile->mesh);
    return is_new;
}

/* No light passes opaque triangles, so there is no second lap, and the alpha follows from `beyond`.
 * In place of the lap's light, `within` holds all that reached the present mesh. */
INLINE void
pile_up_solid (pile_t *pile, floats share, colors_t colors, int mesh, bool is_one_mesh)
{
    if (!is_one_mesh)
        pile->within = pick (enter_mesh (pile, share, mesh), pile->beyond, pile->within);
    floats light = lesser (share * pile->within, pile->beyond);
    pile->beyond -= light;
    pile->sum.red += light * colors.red;
    pile->sum.green += light * colors.green;
    pile->sum.blue += light * colors.blue;
}

INLINE void
pile_up_translucent (pile_t *pile, floats share, colors_t colors, int mesh)
{
    share = lesser (share, splat (1));
    ints is_new = enter_mesh (pile, share, mesh);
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

INLINE void
pile_up (facet_bin_t *bin, int x, int y, floats share, colors_t colors, int mesh, facet_mode_t mode)
{
    pile_t pile = load_pile (bin, x, y, mode);
    if (mode.is_solid)
        pile_up_solid (&pile, share, colors, mesh, mode.is_one_mesh);
    else
        pile_up_translucent (&pile, share, colors, mesh);
    store_pile (bin, x, y, &pile, mode);
}
