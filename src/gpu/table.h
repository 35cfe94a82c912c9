/* Ramp tables and long numbers, laid out for shaders. */
#pragma once

#include "color/ramp-table.h"
#include "gpu/scene.h"

/* whole * unit + rest. Two close numbers have an exact difference however large they are, and
 * unlike a sum of two floats, no shader compiler can reorder that away. */
typedef struct {
    uint32_t whole;
    float rest;
} cg_split_t;

/* The whole part of a place in a ramp counts in these parts of 1. */
#define CG_PLACE_STEPS (1 << 24)

/* Its segments follow it. */
typedef struct {
    int32_t n_segments, has_edges;
    float period, padding;
} cg_gpu_table_t;

typedef struct {
    cg_split_t start;
    float length, padding;
    float first[CG_CHANNELS], last[CG_CHANNELS];
} cg_gpu_segment_t;

/* With the unit of places. */
cg_split_t cg_split_number (double t);

/* A place in `table`, less whole periods. */
cg_split_t cg_split_place (const cg_ramp_table_t *table, double t);

/* Returns where the table is in the scene, or 0 for a NULL one. */
int32_t cg_scene_add_table (cg_scene_t *scene, const cg_ramp_table_t *table);
