#include "limits/caps.h"

#include <sys/resource.h>
#include <unistd.h>

/* It ends a hang, and measures nothing: the slowest test takes a tenth of it. */
#define MAX_SECONDS (CAN_CAP_MEMORY ? 30 : 300)

static void
set_soft_limit (int resource, rlim_t value)
{
    struct rlimit limit;
    g_assert_no_errno (getrlimit (resource, &limit));
    limit.rlim_cur = MIN (value, limit.rlim_max);
    g_assert_no_errno (setrlimit (resource, &limit));
}

bool
enter_subprocess (void)
{
    if (!g_test_subprocess ()) {
        g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed ();
        return false;
    }
    g_setenv ("CGRAD_BACKEND", "cpu", TRUE);
    g_setenv ("CGRAD_THREADS", "1", TRUE);
    set_soft_limit (RLIMIT_CPU, MAX_SECONDS);
    return true;
}

void
cap_memory (size_t bytes)
{
    if (!CAN_CAP_MEMORY)
        return;
    set_soft_limit (RLIMIT_AS, RLIM_INFINITY);
    g_autofree char *sizes = NULL;
    g_assert_true (g_file_get_contents ("/proc/self/statm", &sizes, NULL, NULL));
    set_soft_limit (RLIMIT_AS, g_ascii_strtoull (sizes, NULL, 10) * sysconf (_SC_PAGESIZE) + bytes);
}

cairo_t *
create_context (int width, int height)
{
    cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create (image);
    cairo_surface_destroy (image);
    return cr;
}

const cgrad_ramp_t *
plain_ramp (void)
{
    static cgrad_ramp_t *ramp;
    if (!ramp)
        ramp = cgrad_ramp_parse ("red, blue");
    return ramp;
}
