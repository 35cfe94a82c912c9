/* A stroke's segments and bins, laid out for its shader. */
#pragma once

#include "gpu/table.h"
#include "raster/samples.h"
#include "sources/stroke/job.h"

/* It follows the scene's header. */
typedef struct {
    float from_pixels[4];
    int32_t corner[2], columns, rows; /* Of the bins. The corner is from the first cell's. */
    int32_t starts, items, segments;  /* Places in the scene. */
    int32_t shift;                    /* Of the bins' size. */
    int32_t along, across;            /* Tables, or 0. */
    int32_t colors;                   /* Two words for each segment, or 0. */
    int32_t samples;                  /* A cg_samples_t. */
    float pixel, outline, sharpness;
    float max_alpha; /* From 0 to 1. */
    int32_t is_square, blends, omits_coverage, is_for_cairo;
    float nan_color[CG_CHANNELS], outline_color[CG_CHANNELS];
} cg_gpu_stroke_t;

/* As cg_stroke_segment_t. */
typedef struct {
    int32_t pixel[2]; /* One near its start, from the first cell. */
    float offset[2];  /* That pixel's centre, in its frame. */
    float direction[2], length, reach;
    float radii[2], skews[2];
    int32_t ends[2], flags, run;
    float taper, next_taper, turn[2];
    float headings[4];

    /* Its first value is `place`, and this many of the ramp's periods. */
    int32_t place[2];
    int32_t periods;
    float change;

    float overlap, slope, angle;
    int32_t contour;

    /* For a shade function, in user units: at its start, of the whole, and for each pen unit. */
    float distance, total, pace, unused;
} cg_gpu_stroke_segment_t;
