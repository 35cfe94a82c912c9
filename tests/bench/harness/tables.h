/* The measurements, each printed as a Markdown table: first its head, then rows for each scene. */
#pragma once

#include "bench/harness/suite.h"

void cg_timing_print_head (const cg_suite_t *suite);
void cg_timing_print_scene (const cg_suite_t *suite, const cg_scene_t *scene);

/* Sorts an array of doubles, and returns the middle one. */
double cg_timing_median (GArray *values);

void cg_files_print_head (const cg_suite_t *suite);
void cg_files_print_scene (const cg_suite_t *suite, const cg_scene_t *scene);

void cg_memory_print_head (const cg_suite_t *suite);
void cg_memory_print_scene (const cg_suite_t *suite, const cg_scene_t *scene);

/* Buffers that earlier frames left in a pool or in malloc would hide a peak. So the memory table
 * runs this program again for each row, with the arguments CG_PROBE_FLAG SUITE SCENE ENTRANT, the
 * last two as indices. That process calls cg_memory_probe(), which prints the bytes used. */
#define CG_PROBE_FLAG "--probe-memory"
void cg_memory_probe (const cg_scene_t *scene, const cg_entrant_t *entrant);
