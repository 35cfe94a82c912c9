/* Running one test on every back end. */
#pragma once

#include <cgrad.h>
#include <glib.h>
#include <stdbool.h>

/* False outside Linux and under -Dgpu=disabled. The functions below then add no PATH/gpu. */
bool can_test_gpu (void);

/* Skips the running test if not, and returns whether it did. */
bool skip_without_gpu (void);

/* Adds PATH/ISA for each instruction set that this processor runs, and PATH/gpu. Each makes its
 * back end the process's default while `test` runs. */
void add_test_on_each_backend (const char *path, GTestFunc test);

/* The same under PATH/rgb30, PATH/rgb96f and PATH/rgba128f, with that format in the default
 * options. Those in float are skipped before cairo 1.18. */
void add_test_in_deep_formats (const char *path, GTestFunc test);

/* Adds PATH/cpu and PATH/gpu, for tests of what lies above the kernels. */
void add_test_on_cpu_and_gpu (const char *path, GTestFunc test);

/* Before any drawing: makes the GPU back end fail to start. Returns words that its error must have.
 */
const char *hide_egl (void);

/* Adds PATH/gpu-bins and PATH/rgb30/gpu-bins, in which the device sorts items however few. */
void add_test_on_gpu_bins (const char *path, GTestFunc test);
