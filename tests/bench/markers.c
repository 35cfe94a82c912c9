#include "bench/harness/suite.h"

const cg_suite_t cg_suite_markers = { .name = "markers" };
