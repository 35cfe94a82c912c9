/* The frames suite: charts and maps as lists of commands, which each entrant plays back. */
#pragma once

#include "bench/harness/suite.h"

typedef enum {
    CG_COMMAND_MOVE,        /* x, y */
    CG_COMMAND_LINE,        /* x, y */
    CG_COMMAND_CURVE,       /* Two control points and the end. */
    CG_COMMAND_ARC,         /* Centre, radius, first and last angle. It starts a subpath. */
    CG_COMMAND_JOINED_ARC,  /* The same, with a line to its start. */
    CG_COMMAND_FILL_SWEEP,  /* Centre. */
    CG_COMMAND_FILL_LINEAR, /* Two points. */
    CG_COMMAND_STROKE       /* Width. */
} cg_draw_command_kind_t;

typedef struct {
    cg_draw_command_kind_t kind;
    double args[6];
    /* A fill with 0 has the ramp of hues. Any other makes a ramp from this 0xRRGGBB to white. */
    guint32 color;
} cg_draw_command_t;

typedef struct {
    GArray *commands;
    GRand *rand;
    int width, height;
} cg_recorder_t;

typedef enum {
    CG_VARIANT_PLAIN, /* Opaque, with round caps and joins. */
    CG_VARIANT_ROTATED,
    CG_VARIANT_MITER, /* With butt caps. */
    CG_VARIANT_DASHED,
    CG_VARIANT_TRANSLUCENT,
    CG_VARIANT_TAPERED, /* The peers have neither this nor the next. */
    CG_VARIANT_OUTLINED
} cg_variant_t;

typedef struct {
    void (*record) (cg_recorder_t *recorder, double amount);
    double amount;
    cg_variant_t variant;
} cg_frames_work_t;

void cg_record_rectangle (cg_recorder_t *recorder, double unused);
void cg_record_ring (cg_recorder_t *recorder, double inner_radius);
void cg_record_discs (cg_recorder_t *recorder, double diameter);
void cg_record_sunburst (cg_recorder_t *recorder, double n_rings);
void cg_record_area (cg_recorder_t *recorder, double n_points);
void cg_record_gauges (cg_recorder_t *recorder, double n_gauges);
void cg_record_edges (cg_recorder_t *recorder, double n_edges);
void cg_record_track (cg_recorder_t *recorder, double n_points);
void cg_record_noisy_line (cg_recorder_t *recorder, double n_points);
void cg_record_spiral (cg_recorder_t *recorder, double pitch);

/* Of the scene that was last prepared. */
const GArray *cg_frames_commands (void);

cairo_matrix_t cg_frames_matrix (const cg_bench_scene_t *scene);
double cg_frames_alpha (const cg_bench_scene_t *scene);

/* Evenly spaced stops, as 0xRRGGBB. */
#define CG_N_HUES 7
extern const guint32 cg_frames_hues[CG_N_HUES];

#define CG_FLAT_COLOR 0x3366e6

void cg_frames_blend2d (cg_stage_t *stage);
