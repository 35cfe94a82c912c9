/* Named colour maps for data, each a list of evenly spaced opaque colours. */
#pragma once

#include <cgrad.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *name;
    size_t n;

    /* It has one of these: red, green and blue as 20 bits of millionths each, or 0xRRGGBB. */
    const uint64_t *entries;
    const uint32_t *hex;

    bool is_categorical; /* Each colour is a flat band. */
    bool is_shifted;     /* A cycle that starts from its middle, and runs backwards. */
} cg_map_t;

/* Each ends with a NULL name. */
extern const cg_map_t cg_fine_maps[], cg_palettes[];

/* All the maps in turn, starting from NULL and ending with it. */
const cg_map_t *cg_map_next (const cg_map_t *map);

/* Gives an empty ramp the stops of the map called `name`, in any letter case, and with "_r" after
 * it to reverse it. Returns whether there is such a map. */
bool cg_map_add_stops (cgrad_ramp_t *ramp, const char *name, size_t length);
