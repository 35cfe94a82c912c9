#include "draw/choice.h"

#include "gpu/device.h"
#include "gpu/render.h"

/* In nanoseconds: what any job costs on a GPU, and each pixel across a fast bus. A drawing that the
 * CPU does in less never wakes it. */
#define GPU_LATENCY 1e5
#define GPU_PIXEL_TIME 0.1

/* Fewer pixels are not even timed. */
#define MIN_PIXELS 4096

/* Starting EGL costs about this many nanoseconds of a core, so auto does it only once the GPU might
 * have saved as much. A program that draws a few pictures never loads the driver. */
#define GPU_START_COST 3e8

/* A back end's first drawings of a size fault in memory and fill caches. */
#define FIRST_TRIALS 3

/* The slower back end gets another try this often, unless it would take this many times as long. */
#define RETRY_PERIOD 128
#define MAX_RETRY_COST 2

/* Drawings are of a sort if their pixels are within a factor of 2, and their points of 8. */
#define SIZE_CLASSES 29
#define POINT_CLASSES 9

/* Races between threads only lose a sample. */
typedef struct {
    _Atomic float pace; /* Nanoseconds a pixel. */
    _Atomic unsigned n_trials;
} timing_t;

struct cg_timings {
    timing_t cpu, gpu;
    _Atomic unsigned n_choices;
};

typedef struct cg_timings class_timings_t[CG_N_ROUTES][SIZE_CLASSES][POINT_CLASSES];

static _Atomic double missed_savings;

static class_timings_t *
timings_of (const cg_source_class_t *class)
{
    static GMutex mutex;
    static GHashTable *classes;
    g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
    classes = classes ? classes : g_hash_table_new (NULL, NULL);
    class_timings_t *timings = g_hash_table_lookup (classes, class);
    if (!timings)
        g_hash_table_insert (classes, (gpointer) (guintptr) class,
                             timings = g_new0 (class_timings_t, 1));
    return timings;
}

static bool
prefers_gpu (struct cg_timings *timings, const cg_job_t *job, size_t n_pixels, cg_rect_t area)
{
    double saving = timings->cpu.pace * (double) n_pixels - GPU_LATENCY -
                    GPU_PIXEL_TIME * (double) cg_rect_area (area);
    if (timings->cpu.n_trials < FIRST_TRIALS || saving <= 0)
        return false;

    if (timings->gpu.n_trials >= FIRST_TRIALS) {
        double ratio = timings->gpu.pace / timings->cpu.pace;
        bool retries =
            ++timings->n_choices % RETRY_PERIOD == 0 && MAX (ratio, 1 / ratio) < MAX_RETRY_COST;
        if ((ratio < 1) == retries)
            return false;
    }
    missed_savings = missed_savings + saving;
    return (missed_savings > GPU_START_COST || cg_gpu_is_running ()) && cg_gpu_is_warm_for (job);
}

cg_choice_t
cg_choose_backend (cgrad_backend_t wanted, const cg_job_t *job, cg_rect_t area,
                   const cg_mask_t *mask, cg_route_t route)
{
    cg_choice_t choice = { .n_pixels = cg_mask_count_pixels (mask, area) };
    choice.uses_gpu = choice.is_forced = job->shading || wanted == CGRAD_BACKEND_GPU;
    choice.needs_ordinary_memory = route == CG_ROUTE_IMAGE && wanted != CGRAD_BACKEND_GPU;

    /* An image that stays in the driver's memory has not been read yet. Auto has to read it, which
     * can take longer than shading where the mapping is write-combined. */
    bool goes_unread = route == CG_ROUTE_IMAGE && wanted == CGRAD_BACKEND_GPU;
    if (job->shading || goes_unread || choice.n_pixels < MIN_PIXELS)
        return choice;

    guint size = MIN (g_bit_storage ((gulong) choice.n_pixels), SIZE_CLASSES - 1);
    guint points = MIN (g_bit_storage ((gulong) job->n_points) / 3, POINT_CLASSES - 1);
    choice.timings = &(*timings_of (job->class))[route][size][points];
    if (wanted == CGRAD_BACKEND_AUTO)
        choice.uses_gpu = prefers_gpu (choice.timings, job, choice.n_pixels, area);
    choice.start = g_get_monotonic_time ();
    return choice;
}

/* Follows a faster drawing at once and a slower one gradually, as those are mostly page faults and
 * other programs. */
void
cg_choice_learn (const cg_choice_t *choice, cgrad_backend_t used)
{
    if (choice->timings && used != CGRAD_BACKEND_AUTO) {
        timing_t *timing = choice->uses_gpu ? &choice->timings->gpu : &choice->timings->cpu;
        float pace =
            1e3f * (float) (g_get_monotonic_time () - choice->start) / (float) choice->n_pixels;

        /* A GPU that left the job to the CPU counts as too slow to try again. */
        if (choice->uses_gpu && used == CGRAD_BACKEND_CPU) {
            timing->pace = 2 * MAX_RETRY_COST * MAX (pace, choice->timings->cpu.pace);
            timing->n_trials = FIRST_TRIALS;
            return;
        }
        float known = timing->pace;
        timing->pace = known > 0 ? MIN (pace, known * 1.1f) : pace;
        timing->n_trials += timing->n_trials < FIRST_TRIALS;
    }
}
