/* A job laid out for its shader, which reads the structs as shaders/embed.py describes. */
#pragma once

#include "base/memory.h"
#include "core/job.h"
#include "gpu/dispatch.h"

#define CG_SCENE_BLOCK_WIDTH 64
#define CG_SCENE_BLOCK_HEIGHT 16

/* The first word of a pixel that the CPU must finish. No colour has it: in ARGB32 it is brighter
 * than its alpha, in RGB30 it sets the spare bits, and in float it is a NaN. */
#define CG_UNDECIDED_PIXEL 0x00ffffffu
#define CG_UNDECIDED_DEEP_PIXEL 0xffffffffu

static inline bool
cg_pixel_is_undecided (const uint32_t *pixel, cg_pixel_format_t format)
{
    return *pixel == (format == CG_PIXEL_ARGB32 ? CG_UNDECIDED_PIXEL : CG_UNDECIDED_DEEP_PIXEL);
}

/* Shaders look their data up by square cells on the job's grid. This comes first. */
typedef struct {
    int32_t offset[2]; /* Of the output's corner from the first cell's. */
    int32_t phase[2];  /* Of the first cell's corner from the job's grid. */
    int32_t columns;   /* Of cells. */
    uint32_t dither;
    float parameters[2];
    int32_t format; /* Of the output: a cg_pixel_format_t. */
    int32_t slice;  /* From 1 at the top, or 0 for all. See gpu/slices.h. */
    int32_t padding[2];
} cg_scene_header_t;

/* One array of 16-byte words, since each further buffer adds to the time of a dispatch. */
typedef cg_array_t cg_scene_t;

#define CG_SCENE_WORD 16
#define CG_SCENE_LENGTH_OF(type) ((int32_t) (sizeof (type) / CG_SCENE_WORD))
#define CG_SCENE_PLACE_OF(type, member) ((int32_t) (offsetof (type, member) / CG_SCENE_WORD))

cg_scene_t *cg_scene_create (void);
void cg_scene_destroy (cg_scene_t *scene);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cg_scene_t, cg_scene_destroy)

/* Has the job lay itself out in an empty scene, and sets up the dispatch of its own program. */
bool cg_scene_pack (cg_scene_t *scene, const cg_job_t *job, cg_rect_t area,
                    cg_pixel_format_t format, cg_dispatch_t *dispatch, cg_error_t *error);

/* Adds the header for `area`, and widens that to whole cells. */
cg_scene_header_t *cg_scene_begin (cg_scene_t *scene, const cg_job_t *job, cg_rect_t *area,
                                   int cell_size);

/* Adds words that are not cleared, and returns the first. Earlier pointers go stale. Returns NULL
 * once memory has run out, which cannot happen within the first few headers. */
void *cg_scene_grow (cg_scene_t *scene, int32_t length);

/* Returns where they are in the scene. */
int32_t cg_scene_add_indices (cg_scene_t *scene, const guint *indices, size_t n);

static inline int32_t
cg_scene_length (const cg_scene_t *scene)
{
    return (int32_t) scene->len;
}

static inline void *
cg_scene_at (const cg_scene_t *scene, int32_t index)
{
    return scene->data + (size_t) index * CG_SCENE_WORD;
}
