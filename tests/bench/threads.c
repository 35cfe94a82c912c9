/* The threads suite: all cores beside one, and beside what memory can take. */
#include "base/pool.h"
#include "bench/gradient.h"

#include <string.h>

/* More than one, so that a thread that wakes late does not hold up the rest. */
#define BANDS_PER_THREAD 4

typedef struct {
    unsigned char *data;
    size_t stride, height, n_bands;
} bands_t;

static void
set_band (void *closure, int index)
{
    const bands_t *bands = closure;
    size_t top = bands->height * index / bands->n_bands;
    size_t bottom = bands->height * (index + 1) / bands->n_bands;
    memset (bands->data + top * bands->stride, 0xff, (bottom - top) * bands->stride);
}

static void
set_memory_in_bands (cg_stage_t *stage)
{
    cairo_surface_t *target = cairo_get_target (stage->cr);
    int n_bands = BANDS_PER_THREAD * cg_pool_threads ();
    bands_t bands = { cairo_image_surface_get_data (target),
                      cairo_image_surface_get_stride (target), stage->scene->height, n_bands };
    cg_pool_run (cg_pool_threads (), n_bands, set_band, &bands);
    cairo_surface_mark_dirty (target);
}

static const cg_entrant_t all_threads = { "`cgrad_paint`, all threads", CG_ROLE_CGRAD,
                                          cg_gradient_paint, .backend = CGRAD_BACKEND_CPU,
                                          ALL_THREADS };
static const cg_entrant_t one_core = { "one core", CG_ROLE_CGRAD, cg_gradient_paint,
                                       .backend = CGRAD_BACKEND_CPU };
static const cg_entrant_t threaded_memset = { "memset, all threads", CG_ROLE_FLOOR,
                                              set_memory_in_bands, ALL_THREADS };

#define ENTRANTS .entrants = { &all_threads, &one_core, &threaded_memset, &cg_memset }

static const cg_gradient_work_t sweep = { .geometry = CG_GRADIENT_KIND_SWEEP };
static const cg_gradient_work_t radial = { CG_GRADIENT_KIND_RADIAL,
                                           .ends = { { 0.35, 0.4, 0.05 }, { 0.5, 0.5, 1.02 } } };

static const cg_bench_scene_t timed[] = {
    { "Sweep, 3840x2160", 3840, 2160, &sweep, ENTRANTS },
    { "Radial, 3840x2160", 3840, 2160, &radial, ENTRANTS },
    { 0 },
};

const cg_suite_t cg_suite_threads = {
    .name = "threads",
    .summary = "Opaque gradients on the CPU. The same threads' memset of the same image shows the "
               "memory's bandwidth.",
    .reference = cg_gradient_reference,
    .area = cg_gradient_area,
    .columns = { &one_core, &threaded_memset },
    .timed = timed,
};
