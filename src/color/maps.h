/* Colour maps for data, each a list of evenly spaced opaque stops. */
#pragma once

#include <cgrad.h>
#include <stdint.h>

enum {
    CG_N_MAPS = 6,
    CG_MAP_ENTRIES = 256
};

typedef struct {
    char name[8];
    /* Red, green and blue in 20 bits each. They count millionths, the last published digit. */
    uint64_t entries[CG_MAP_ENTRIES];
} cg_map_t;

extern const cg_map_t cg_maps[CG_N_MAPS];

static inline cgrad_color_t
cg_map_entry (const cg_map_t *map, int index)
{
    uint64_t entry = map->entries[index], mask = 0xfffff;
    return (cgrad_color_t){ (double) (entry >> 40) / 1e6, (double) (entry >> 20 & mask) / 1e6,
                            (double) (entry & mask) / 1e6, 1 };
}
