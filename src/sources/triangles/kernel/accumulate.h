/* Front-to-back compositing of a bin's triangles. sources/triangles/triangles.h has the rule. */
#pragma once

#include "sources/triangles/kernel/facet.h"

/* The state of one vector of pixels. */
typedef struct {
    colors_t sum;

    /* As layer_t in sources/triangles/triangles.c. */
    floats covered, through_covered, through_rest;
    ints mesh;
} accumulator_t;

/* Passed by value, so that the commonest modes get loops of their own. */
typedef struct {
    bool has_values, is_solid, is_one_mesh, antialias, replaces;
} facet_mode_t;

/* A plane is stored by columns. A vector may start at any row, so each column is padded by one. */
#define PLANE_HEIGHT (FACET_BIN + LANES)
typedef float bin_plane_t[FACET_BIN * PLANE_HEIGHT] __attribute__ ((aligned (sizeof (floats))));

/* The accumulators of a bin's pixels. */
typedef struct {
    bin_plane_t red, green, blue, through_rest, through_covered, mesh, alpha, covered;
    unsigned hidden; /* One bit for each block that an opaque triangle has covered whole. */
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

/* Planes that the mode does not need are neither loaded nor stored. */
INLINE accumulator_t
load_accumulator (const facet_bin_t *bin, int x, int y, facet_mode_t mode)
{
    bool has_layers = !mode.is_solid || !mode.is_one_mesh;
    floats through_rest = load_column (bin->through_rest, x, y);
    return (accumulator_t){
        .sum = { load_column (bin->red, x, y), load_column (bin->green, x, y),
                 load_column (bin->blue, x, y),
                 mode.is_solid ? 255 - 255 * through_rest : load_column (bin->alpha, x, y) },
        .covered = mode.is_solid ? splat (0) : load_column (bin->covered, x, y),
        .through_covered = has_layers ? load_column (bin->through_covered, x, y) : splat (1),
        .through_rest = through_rest,
        .mesh = has_layers ? (ints) load_column (bin->mesh, x, y) : (ints){ 0 },
    };
}

INLINE void
store_accumulator (facet_bin_t *bin, int x, int y, const accumulator_t *state, facet_mode_t mode)
{
    store_column (bin->red, x, y, state->sum.red);
    store_column (bin->green, x, y, state->sum.green);
    store_column (bin->blue, x, y, state->sum.blue);
    store_column (bin->through_rest, x, y, state->through_rest);
    if (!mode.is_solid || !mode.is_one_mesh) {
        store_column (bin->through_covered, x, y, state->through_covered);
        store_column (bin->mesh, x, y, (floats) state->mesh);
    }
    if (!mode.is_solid) {
        store_column (bin->alpha, x, y, state->sum.alpha);
        store_column (bin->covered, x, y, state->covered);
    }
}

INLINE void
clear_accumulators (facet_bin_t *bin, facet_mode_t mode)
{
    accumulator_t empty = { .through_covered = splat (mode.is_solid),
                            .through_rest = splat (1),
                            .mesh = (ints){ 0 } - 1 };
    for (int y = 0; y < FACET_BIN * PLANE_HEIGHT; y += LANES)
        store_accumulator (bin, 0, y, &empty, mode);
    bin->hidden = 0;
}

/* Returns the pixels whose mesh has changed. */
INLINE ints
enter_mesh (accumulator_t *state, floats share, int mesh)
{
    ints is_new = (share > (float) CG_LEAST_SHARE) & (state->mesh != mesh);
    state->mesh = (is_new & mesh) | (~is_new & state->mesh);
    return is_new;
}

/* Opaque triangles need less state: no light gets through what they cover, so `through_rest` is all
 * that is left, and gives the alpha. That frees `through_covered` to hold the light that reached
 * the current mesh, of which each of its triangles takes its share. */
INLINE void
blend_under_opaque (accumulator_t *state, floats share, colors_t colors, int mesh, bool is_one_mesh)
{
    if (!is_one_mesh)
        state->through_covered =
            pick (enter_mesh (state, share, mesh), state->through_rest, state->through_covered);
    floats light = lesser (share * state->through_covered, state->through_rest);
    state->through_rest -= light;
    state->sum.red += light * colors.red;
    state->sum.green += light * colors.green;
    state->sum.blue += light * colors.blue;
}

INLINE void
blend_under_translucent (accumulator_t *state, floats share, colors_t colors, int mesh,
                         bool replaces)
{
    share = lesser (share, splat (1));
    ints is_new = enter_mesh (state, share, mesh);
    floats covered = pick (is_new, splat (0), state->covered);
    floats through_covered = pick (is_new, splat (0), state->through_covered);
    floats through_rest =
        pick (is_new, state->through_rest + state->through_covered, state->through_rest);

    floats room = 1 - covered, excess = share - room;
    floats clearness = replaces ? splat (0) : 1 - colors.alpha * (1 / 255.0f);
    ints overflows = excess > 0;
    floats part = pick (overflows, excess, share) /
                  greater (pick (overflows, covered, room), splat (FLT_MIN));
    floats light = pick (overflows, through_covered, through_rest) * lesser (part, splat (1));
    state->covered = pick (overflows, excess, covered + share);
    state->through_covered = light * clearness + pick (overflows, splat (0), through_covered);
    state->through_rest =
        pick (overflows, through_covered + through_rest * clearness, through_rest) - light;

    light = pick (overflows, light + through_rest, light);
    state->sum.red += light * colors.red;
    state->sum.green += light * colors.green;
    state->sum.blue += light * colors.blue;
    state->sum.alpha += light * colors.alpha;
}

INLINE void
blend_under (facet_bin_t *bin, int x, int y, floats share, colors_t colors, int mesh,
             facet_mode_t mode)
{
    accumulator_t state = load_accumulator (bin, x, y, mode);
    if (mode.is_solid)
        blend_under_opaque (&state, share, colors, mesh, mode.is_one_mesh);
    else
        blend_under_translucent (&state, share, colors, mesh, mode.replaces);
    store_accumulator (bin, x, y, &state, mode);
}
