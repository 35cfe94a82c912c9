#include "color/maps.h"

#include <glib.h>
#include <string.h>

#define REVERSED "_r"

const cg_map_t *
cg_map_next (const cg_map_t *map)
{
    if (!map)
        return cg_fine_maps;
    return map[1].name ? map + 1 : map->entries ? cg_palettes : NULL;
}

static cgrad_color_t
color_of (const cg_map_t *map, size_t index)
{
    if (map->is_shifted)
        index = (map->n - 1 - index + map->n / 2) % map->n;
    uint64_t entry = map->hex ? map->hex[index] : map->entries[index];
    unsigned bits = map->hex ? 8 : 20, mask = (1u << bits) - 1;
    double full = map->hex ? 255 : 1e6;
    return (cgrad_color_t){ (double) (entry >> 2 * bits) / full,
                            (double) (entry >> bits & mask) / full, (double) (entry & mask) / full,
                            1 };
}

static void
add_stops (cgrad_ramp_t *ramp, const cg_map_t *map, bool is_reversed)
{
    size_t steps = map->is_categorical ? map->n : map->n - 1;
    for (size_t i = 0; i < map->n; i++) {
        cgrad_color_t color = color_of (map, is_reversed ? map->n - 1 - i : i);
        for (size_t edge = i; edge <= i + map->is_categorical; edge++)
            cgrad_ramp_add_color_stop_rgb (ramp, (double) edge / (double) steps, color.red,
                                           color.green, color.blue);
    }
}

bool
cg_map_add_stops (cgrad_ramp_t *ramp, const char *name, size_t length)
{
    size_t suffix = strlen (REVERSED);
    bool is_reversed =
        length > suffix && g_ascii_strncasecmp (name + length - suffix, REVERSED, suffix) == 0;
    length -= is_reversed ? suffix : 0;
    for (const cg_map_t *map = NULL; (map = cg_map_next (map));)
        if (strlen (map->name) == length && g_ascii_strncasecmp (name, map->name, length) == 0) {
            add_stops (ramp, map, is_reversed);
            return true;
        }
    return false;
}
