/* Running one test on every back end. */
#pragma once

#include <cgrad.h>
#include <glib.h>

/* Adds PATH/ISA for each instruction set that this processor runs, and PATH/gpu. Each makes its
 * back end the process's default while `test` runs. */
void add_test_on_each_backend (const char *path, GTestFunc test);

/* Adds PATH/cpu and PATH/gpu, for tests of what lies above the kernels. */
void add_test_on_cpu_and_gpu (const char *path, GTestFunc test);
