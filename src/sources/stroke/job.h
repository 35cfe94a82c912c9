/* A stroke's links, sorted by the pixels that they have a say in. */
#pragma once

#include "core/job.h"
#include "raster/capsules.h"
#include "raster/mask.h"
#include "sources/stroke/chain.h"

/* A pixel is finished once less than this share of it can still change. */
#define CG_SETTLED 2e-4

typedef struct {
    cg_job_t job;
    cg_chain_t *chain;
    cg_bins_t bins;
} cg_stroke_job_t;
