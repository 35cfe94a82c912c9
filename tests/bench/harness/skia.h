/* Skia, in a child process that runs gradient-skia.js with node. */
#pragma once

#include "bench/harness/suite.h"

/* Names the folder in which npm installed @napi-rs/canvas. */
#define CG_SKIA_VARIABLE "CGRAD_BENCH_SKIA"

/* Starts the child on the first call, if the variable is set. A failure is explained once. */
bool cg_skia_start (void);

const char *cg_skia_version (void);

/* Has the child draw one frame. `members` are those of the script's Work, in JSON. */
void cg_skia_draw (cg_stage_t *stage, const char *members);
