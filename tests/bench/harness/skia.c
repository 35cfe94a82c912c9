/* The pipes to the process in which Skia draws. It ends when its input does. */
#include "bench/harness/skia.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static FILE *requests, *replies;
static char version[128];

static void *
spawn (G_GNUC_UNUSED void *data)
{
    const char *folder = g_getenv (CG_SKIA_VARIABLE);
    if (!folder || !*folder)
        return NULL;

    const char *argv[] = { "node", SKIA_SCRIPT, folder, NULL };
    g_autoptr (GError) error = NULL;
    int input, output;
    if (!g_spawn_async_with_pipes_and_fds (NULL, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, -1,
                                           -1, -1, NULL, NULL, 0, NULL, &input, &output, NULL,
                                           &error)) {
        fprintf (stderr, "cgrad-bench: leaving out Skia: %s\n", error->message);
        return NULL;
    }

    requests = fdopen (input, "w");
    replies = fdopen (output, "r");
    if (!requests || !replies || !fgets (version, sizeof version, replies)) {
        fprintf (stderr, "cgrad-bench: leaving out Skia: node cannot load it from %s\n", folder);
        return NULL;
    }
    signal (SIGPIPE, SIG_IGN); /* So that the child's death is reported. */
    return g_strchomp (version);
}

bool
cg_skia_start (void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once (&once, spawn, NULL) != NULL;
}

const char *
cg_skia_version (void)
{
    return version;
}

static void
receive (void *data, size_t size)
{
    if (fread (data, 1, size, replies) != size) {
        fprintf (stderr, "cgrad-bench: Skia's process has ended\n");
        exit (EXIT_FAILURE);
    }
}

static void
receive_picture (cairo_surface_t *target)
{
    cairo_surface_flush (target);
    uint32_t *pixels = (uint32_t *) cairo_image_surface_get_data (target);
    size_t n =
        (size_t) cairo_image_surface_get_width (target) * cairo_image_surface_get_height (target);
    receive (pixels, 4 * n);
    for (size_t i = 0; i < n; i++) {
        uint32_t rgba = GUINT32_FROM_BE (pixels[i]);
        pixels[i] = rgba >> 8 | rgba << 24;
    }
    cairo_surface_mark_dirty (target);
}

void
cg_skia_draw (cg_stage_t *stage, const char *members)
{
    fprintf (requests, "{\"judged\":%s,%s}\n", stage->judged ? "true" : "false", members);
    fflush (requests);
    if (stage->judged)
        receive_picture (cairo_get_target (stage->cr));
    else
        receive (&stage->own_seconds, sizeof stage->own_seconds);
}
