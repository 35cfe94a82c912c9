/* A tiny shader whose every pixel is known, and checks of its results. */
#pragma once

#include "gpu/device.h"
#include "gpu/dispatch.h"

#include <unistd.h>

#define BLOCK_WIDTH 16
#define BLOCK_HEIGHT 4

/* Sizes that end in partial blocks. A large surface is worth sharing with the GPU. */
#define SMALL 101, 37
#define LARGE 701, 403

extern const char fixture_glsl[];

/* The shader hashes each pixel's place with `*seed`, and marks one block in seven, which the
 * callback inverts. */
cg_dispatch_t fixture_dispatch (int width, int height, const uint32_t *seed);

/* Returns the shader as a new text, which no cache has seen. */
char *fixture_new_glsl (void);

void fixture_start (void);
void fixture_check_surface (cairo_surface_t *surface, uint32_t seed);

/* Each dispatches, and checks the result. The last does so in every way, at both sizes. */
cairo_surface_t *fixture_draw_surface (int width, int height, uint32_t seed);
cairo_surface_t *fixture_draw_surface_with (const char *glsl, int width, int height, uint32_t seed);
void fixture_draw_into (int width, int height, uint32_t seed);
void fixture_draw_all (void);

/* Checks that both kinds of dispatch fail with `status` and a message that matches `glob`. */
void fixture_check_failure (const cg_dispatch_t *dispatch, cgrad_status_t status, const char *glob);

/* Waits until the GPU thread has done all that is queued or due. */
void fixture_settle (void);

/* Empties the pool of buffers. */
void fixture_free_idle (void);

/* The way to a warm shader, on any device. */
void fixture_pose_as_hardware (void);

/* On the GPU thread: makes the next glGetError give `code`. */
void fixture_raise (unsigned code);

/* Makes larger buffers of each sort fail, until cg_gl is restored, and counts those that do. */
void fixture_limit_memory (ptrdiff_t storage, ptrdiff_t data);
int fixture_count_refusals (void);

#ifdef __SANITIZE_ADDRESS__
#define FIXTURE_HAS_ASAN true
#else
#define FIXTURE_HAS_ASAN false
#endif

/* AddressSanitizer's malloc, unlike glibc's, stays locked in a child if another thread was inside
 * it. So with that, this first waits until the others sleep. */
pid_t fixture_fork (void);

/* Returns true in a fresh process that runs the present test, and false, once that has passed,
 * in this one. */
bool fixture_in_subprocess (void);
