/* The names of frames, and the progress bar. */
#include "cli/frames.h"

#include "cli/os.h"

#include <stdio.h>
#include <string.h>

#define BAR_WIDTH 24

/* In microseconds. Faster frames would spend their time on the terminal. */
#define REDRAW_INTERVAL 100000

char *
cg_frame_name (const char *pattern, int number, GError **error)
{
    /* The odd parts are the separators. Any other % is part of the name. */
    g_auto (GStrv) parts = g_regex_split_simple ("(%%|%0?[0-9]?d)", pattern, G_REGEX_RAW, 0);
    g_autoptr (GString) name = g_string_new (NULL);
    int n_numbers = 0;
    for (int i = 0; parts[i]; i++) {
        if (i % 2 == 0) {
            g_string_append (name, parts[i]);
        } else if (g_str_equal (parts[i], "%%")) {
            g_string_append_c (name, '%');
        } else {
            int digits = (int) g_ascii_strtoll (parts[i] + 1, NULL, 10);
            g_string_append_printf (name, "%0*d", digits, number);
            n_numbers++;
        }
    }
    if (n_numbers == 1 || g_str_equal (pattern, "-"))
        return g_strdup (name->str);

    cg_fail (error, CG_FAILURE_USAGE,
             "--output: '%s' needs one place for the frame's number; try -o out-%%04d.png",
             pattern);
    return NULL;
}

cg_progress_t
cg_progress_begin (int total)
{
    return (cg_progress_t){ .total = total, .start = g_get_monotonic_time () };
}

void
cg_progress_update (cg_progress_t *progress, int done)
{
    gint64 now = g_get_monotonic_time ();
    bool is_due = done == progress->total || now - progress->shown_at >= REDRAW_INTERVAL;
    if (!is_due || !cg_os_is_terminal (stderr))
        return;

    double share = (double) done / progress->total;
    g_autofree char *bar = g_strnfill ((gsize) (share * BAR_WIDTH), '#');
    gint64 left = (gint64) ((double) (now - progress->start) * (1 / share - 1) / G_USEC_PER_SEC);
    g_autofree char *wait =
        done < progress->total
            ? g_strdup_printf (", %d:%02d left", (int) (left / 60), (int) (left % 60))
            : g_strdup ("");
    fprintf (stderr, "\r[%-*s] %d/%d frames%-16s", BAR_WIDTH, bar, done, progress->total, wait);
    progress->shown_at = now;
}

void
cg_progress_end (cg_progress_t *progress)
{
    if (progress->shown_at)
        fputc ('\n', stderr);
    progress->shown_at = 0;
}
