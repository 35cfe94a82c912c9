/* A stroke's segments and bins, laid out for its shader. */
#pragma once

#include "gpu/items.h"
#include "gpu/table.h"
#include "raster/samples.h"
#include "sources/stroke/job.h"

/* A stroke's job is the start of one of these. */
typedef struct {
    cg_stroke_job_t job;
    cg_revision_t revision; /* Of its segments, if it is deferred and has any. */
    bool owns_revision;     /* They are not kept, so it ends with the job. */
} cg_gpu_stroke_job_t;

/* A pixel between values more than this many ramps apart is left to the CPU, since float cannot
 * interpolate them. */
#define CG_MAX_DEVICE_CHANGE 16.0

/* Whether the device can place and bin segments of the stroke's pen. */
bool cg_stroke_suits_bins (const cg_stroke_t *stroke);

/* A place in `table` less its whole periods, which it sets. */
cg_split_t cg_stroke_split_place (const cg_ramp_table_t *table, double place, int32_t *periods);

/* Leaves placing and binning to the device, if that is allowed and pays. */
void cg_stroke_defer (cg_gpu_stroke_job_t *job, const cgrad_source_t *source,
                      const cg_view_t *view);
cg_gpu_items_t cg_stroke_list_items (const cg_job_t *base);

/* It follows the scene's bins, whose records are the segments. */
typedef struct {
    float from_pixels[4];
    int32_t along, across; /* Tables, or 0. */
    int32_t has_colors;    /* Each segment is followed by those of its ends. */
    int32_t samples;       /* A cg_samples_t. */
    float pixel, outline, sharpness;
    float max_alpha; /* From 0 to 1. */
    int32_t is_square, blends, omits_coverage, is_for_cairo;
    float nan_color[CG_CHANNELS], outline_color[CG_CHANNELS];
} cg_gpu_stroke_t;

/* As cg_stroke_segment_t. In the array that the device keeps, the first word is its `start`.
 * glsl/polyline.glsl writes these too, word by word. */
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

#define CG_STROKE_FRAME_WORD CG_SCENE_PLACE_OF (cg_gpu_stroke_segment_t, direction)
