/* The EGL devices, and which of them may be tried. For the GPU thread. */
#pragma once

#include "gpu/loader.h"
#include "gpu/power.h"

/* More than any one machine has. */
#define CG_MAX_DEVICES 64

/* In the order in which they are tried. Auto tries the first two, unless they are software. */
typedef enum {
    CG_RANK_CHOSEN, /* By CGRAD_DEVICE. */
    CG_RANK_AWAKE,
    CG_RANK_ASLEEP,
    CG_RANK_SOFTWARE,
    CG_RANK_PASSED_OVER /* CGRAD_DEVICE names another, so it is never tried. */
} cg_rank_t;

typedef struct {
    EGLDeviceEXT device; /* NULL on the surfaceless platform. */
    EGLenum platform;
    char name[160];
    bool may_be_software; /* As far as can be told without starting it. */
    cg_rank_t rank;
    cg_error_t failure;
} cg_candidate_t;

/* Lists devices, then Mesa's surfaceless platform, without starting any. `choice` is NULL, or a
 * device's number or DRM file. Returns how many there are. */
int cg_candidates_find (cg_candidate_t candidates[CG_MAX_DEVICES + 1], const char *choice,
                        const cg_sleepers_t *sleepers, cg_error_t *error);
