/* The measurements, each printed as a Markdown table: first its head, then rows for each scene. */
#pragma once

#include "bench/harness/runner.h"

typedef struct {
    gboolean takes_best; /* Races report each entrant's best time in place of its median. */
    char *pictures;      /* A folder for the timed scenes' pictures, or NULL. */
} cg_timing_options_t;

extern cg_timing_options_t cg_timing_options;

void cg_timing_print_head (const cg_suite_t *suite);
void cg_timing_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene);

/* Seconds on a steady clock. */
double cg_timing_now (void);

/* Has warmed-up runners take turns, and stores the median seconds of each one's frames. */
void cg_timing_race (cg_runner_t *runners, int n, double *medians);

/* Prints a cell with three significant digits, or all before the point, and never an exponent. */
void cg_timing_print_figure (double value, const char *suffix);

/* Sorts an array of doubles, and returns the middle one. */
double cg_timing_median (GArray *values);

void cg_files_print_head (const cg_suite_t *suite);
void cg_files_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene);

void cg_memory_print_head (const cg_suite_t *suite);
void cg_memory_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene);

/* The table of auto's choices leaves out a software renderer, unless this is set to 1. */
#define CG_SOFTWARE_GPU_VARIABLE "CGRAD_BENCH_SOFTWARE_GPU"
void cg_choice_print_head (const cg_suite_t *suite);
void cg_choice_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene);

void cg_start_print_head (const cg_suite_t *suite);
void cg_start_print_scene (const cg_suite_t *suite, const cg_bench_scene_t *scene);

/* Earlier frames would hide a peak of memory, in buffers left in a pool or in malloc, and the cost
 * of starting. So those tables run this program again, with the arguments CG_PROBE_FLAG TABLE SUITE
 * SCENE ENTRANT, the last two as indices. That process calls the table's probe, which prints a
 * number, and cg_probe_run() returns it. */
#define CG_PROBE_FLAG "--probe"
double cg_probe_run (const char *table, const cg_suite_t *suite, ptrdiff_t scene, int entrant);
void cg_memory_probe (const cg_bench_scene_t *scene, const cg_entrant_t *entrant); /* Bytes. */
void cg_start_probe (const cg_bench_scene_t *scene, const cg_entrant_t *entrant); /* Nanoseconds. */
