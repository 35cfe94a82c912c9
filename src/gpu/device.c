/* The process's one GPU device: starting it, and asking how it is. */
#include "gpu/device.h"

#include "base/os.h"
#include "base/process.h"
#include "gpu/context.h"
#include "gpu/loader.h"
#include "gpu/thread.h"

#define FORKED_MESSAGE "the parent process has started EGL, so it cannot be used in a forked child"

typedef enum {
    UNTRIED,
    NO_HARDWARE, /* Software and sleeping devices have yet to be tried. */
    NO_DEVICE,
    STARTED
} state_t;

/* Only the GPU thread writes `state`, and it does so after the rest. */
static _Atomic state_t state;
static cg_gpu_traits_t real_traits, current_traits;
static char *description;
static cg_error_t failure;

/* Auto looks for hardware unasked. Where it found none to start, that must not cost forked
 * children their GLSL. */
static void
after_fork_in_child (void)
{
    if (state != UNTRIED && !cg_context_has_started_driver ())
        cg_gpu_forget_thread ();
}

bool
cg_gpu_open (bool is_needed, cg_error_t *error)
{
    if (state == UNTRIED)
        cg_os_at_fork (after_fork_in_child);
    if (state == UNTRIED || (state == NO_HARDWARE && is_needed)) {
        cg_error_clear (&failure);
        description = cg_context_create (is_needed, &real_traits, &failure);
        current_traits = real_traits;
        state = description ? STARTED : is_needed ? NO_DEVICE : NO_HARDWARE;
    }
    if (state != STARTED)
        return cg_error_inherit (error, &failure);
    return !cg_gl_is_lost () ||
           cg_error_set (error, CGRAD_STATUS_DEVICE_ERROR, "the GL context was lost");
}

bool
cg_gpu_check_process (cg_error_t *error)
{
    return cg_process_owns_threads (CG_THREADS_GPU) ||
           cg_error_set (error, CGRAD_STATUS_NO_DEVICE, FORKED_MESSAGE);
}

static bool
open_any (void *unused G_GNUC_UNUSED, cg_error_t *error)
{
    return cg_gpu_open (true, error);
}

bool
cg_gpu_start (cg_error_t *error)
{
    return cg_gpu_is_running () ||
           (cg_gpu_check_process (error) && cg_gpu_call (open_any, NULL, error));
}

static bool
open_for_auto (void *unused G_GNUC_UNUSED, cg_error_t *error)
{
    return cg_gpu_open (false, error);
}

void
cg_gpu_start_for_auto (void)
{
    cg_error_t ignored = { 0 };
    if (cg_gpu_check_process (&ignored))
        cg_gpu_call (open_for_auto, NULL, &ignored);
    cg_error_clear (&ignored);
}

const char *
cg_gpu_describe (void)
{
    if (!cg_process_owns_threads (CG_THREADS_GPU))
        return FORKED_MESSAGE;

    cg_error_t error = { 0 };
    const char *text = cg_gpu_start (&error) ? description : g_intern_string (error.message);
    cg_error_clear (&error);
    return text;
}

bool
cg_gpu_is_running (void)
{
    return state == STARTED && !cg_gl_is_lost () && cg_process_owns_threads (CG_THREADS_GPU);
}

bool
cg_gpu_may_be_hardware (void)
{
    state_t now = state;
    return now == UNTRIED || (now == STARTED && !current_traits.is_software && !cg_gl_is_lost ());
}

const cg_gpu_traits_t *
cg_gpu_traits (void)
{
    return &current_traits;
}

void
cg_gpu_override_traits (const cg_gpu_traits_t *traits)
{
    current_traits = traits ? *traits : real_traits;
}
