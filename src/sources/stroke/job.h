/* A stroke's segments, sorted by the pixels that they have a say in, and their paint. */
#pragma once

#include "core/job.h"
#include "raster/stroke.h"
#include "sources/stroke/definition.h"

/* In levels. A pixel is finished once earlier layers can add less alpha than this. */
#define CG_SETTLED 0.02f

/* In radii. An offset that falls short of the distance by less than this is beside the line. */
#define CG_CAP_DOUBT 3e-4f

typedef struct {
    cg_job_t job;
    cg_stroke_t *stroke;
    cg_stroke_paint_t paint;
    cg_bins_t bins;
    bool omits_coverage; /* As the view. */
    bool has_missing;    /* Some values may be NaN. */
    bool has_even_alpha; /* Then a layer wholly hides those beneath it. */
    float max_alpha;     /* The most that a pixel can come to, in levels. */
    double float_range;  /* Float holds a place closely enough within this of an origin. */
} cg_stroke_job_t;
