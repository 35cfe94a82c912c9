/* What a device is, and what it can take. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    bool is_software;
    bool has_buffer_storage; /* GL_EXT_buffer_storage, which zero copy needs. */
    bool has_border_clamp;   /* For textures that are clear outside. */
    bool has_compute_quads;  /* Compute shaders can take derivatives. */
    int max_storage_blocks;  /* In one compute shader. */
    int max_fragment_blocks; /* In one fragment shader. OpenGL ES promises none. */
    int max_texture_side, max_viewport_side;
    int max_groups_x, max_groups_y;
    int max_lanes;         /* Invocations in a work group. */
    size_t max_block_size; /* Bytes of one storage block. */
    size_t max_buffer_size;
    size_t offset_alignment; /* Of a storage block within its buffer. */
} cg_gpu_traits_t;
