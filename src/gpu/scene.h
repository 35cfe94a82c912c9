/* A job laid out for its shader. shaders/common.glsl has the same layouts and constants. */
#pragma once

#include "gpu/dispatch.h"
#include "job/job.h"

#define CG_SCENE_BLOCK_WIDTH 64
#define CG_SCENE_BLOCK_HEIGHT 16
#define CG_UNDECIDED_PIXEL 0x00ffffffu

/* Shaders look their data up by square cells on the job's grid. This heads their first input. */
typedef struct {
    int32_t offset_x, offset_y;
    int32_t phase_x, phase_y;
    int32_t columns;
    uint32_t dither;
    float parameters[2];
} cg_scene_header_t;

typedef struct {
    GByteArray *inputs[CG_GPU_MAX_INPUTS];
} cg_scene_t;

/* What each kind of source supplies. */
typedef struct {
    const char *glsl;
    void (*describe) (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene);
} cg_scene_class_t;

/* Returns the header for `area`, and widens that to whole cells. */
cg_scene_header_t cg_scene_header (const cg_job_t *job, cg_rect_t *area, int cell_size);

void cg_scene_append (cg_scene_t *scene, int input, const void *data, size_t size);
void cg_scene_clear (cg_scene_t *scene);

void cg_scene_describe_gradient (const cg_job_t *job, cg_rect_t area, cg_scene_t *scene);
