/* Reading the tables of times back from Markdown. */
#include "bench/chart/results.h"

#include <stdbool.h>
#include <string.h>

#define TIME_TABLE_HEAD "| Work | Drawn by | ms | ns a pixel | Error |"

/* A row starts with a bar, so its first cell is empty. */
enum {
    CELL_WORK = 1,
    CELL_NAME,
    CELL_MS,
    CELL_PACE,
    CELL_ERROR,
    N_CELLS
};

static const char *const peers[] = { "Blend2D", "Skia", "Qt", "pixman", "cairo", NULL };

static void
free_group (void *data)
{
    cg_group_t *group = data;
    for (guint i = 0; i < group->bars->len; i++)
        g_free (g_array_index (group->bars, cg_bar_t, i).name);
    g_array_unref (group->bars);
    g_free (group->suite);
    g_free (group->scene);
    g_free (group);
}

static void
read_row (GPtrArray *groups, const char *suite, const char *line)
{
    g_auto (GStrv) cells = g_regex_split_simple ("\\s*\\|\\s*", line, 0, 0);
    if (g_strv_length (cells) < N_CELLS)
        return;
    cg_bar_t bar = { .ms = g_ascii_strtod (cells[CELL_MS], NULL),
                     .error = g_ascii_strtod (cells[CELL_ERROR], NULL) };
    if (!(bar.ms > 0))
        return;

    bool is_first = *cells[CELL_WORK];
    if (is_first) {
        cg_group_t *group = g_new (cg_group_t, 1);
        *group = (cg_group_t){ g_strdup (suite), g_strdup (cells[CELL_WORK]),
                               g_array_new (FALSE, FALSE, sizeof (cg_bar_t)), 0 };
        g_ptr_array_add (groups, group);
    } else if (groups->len == 0 || !g_strv_contains (peers, cells[CELL_NAME])) {
        return;
    }

    cg_group_t *group = groups->pdata[groups->len - 1];
    bar.name = g_strdup (is_first ? "cgrad" : cells[CELL_NAME]);
    g_array_append_val (group->bars, bar);
    if (g_str_equal (bar.name, "Blend2D"))
        group->blend2d_ms = bar.ms;
}

GPtrArray *
cg_results_parse (const char *markdown, const GRegex *filter)
{
    GPtrArray *groups = g_ptr_array_new_with_free_func (free_group);
    g_auto (GStrv) lines = g_strsplit (markdown, "\n", -1);
    const char *suite = "";
    bool in_times = false;
    for (char **line = lines; *line; line++) {
        g_strchomp (*line);
        if (g_str_has_prefix (*line, "## "))
            suite = *line + strlen ("## ");
        if (in_times && **line == '|')
            read_row (groups, suite, *line);
        else
            in_times = g_str_has_prefix (*line, TIME_TABLE_HEAD);
    }

    for (guint i = groups->len; i-- > 0;) {
        const cg_group_t *group = groups->pdata[i];
        g_autofree char *name = g_strjoin ("/", group->suite, group->scene, NULL);
        if (group->blend2d_ms == 0 || !g_regex_match (filter, name, 0, NULL))
            g_ptr_array_remove_index (groups, i);
    }
    return groups;
}

char *
cg_results_get_processor (const char *markdown)
{
    g_auto (GStrv) parts = g_regex_split_simple ("- CPU: (.*), \\d+ threads", markdown, 0, 0);
    return g_strdup (parts[0] && parts[1] ? parts[1] : "");
}
