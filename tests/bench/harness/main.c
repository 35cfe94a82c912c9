/* cgrad-bench: prints the machine, then the tables of the scenes that a filter picks. */
#include "base/pool.h"
#include "bench/harness/skia.h"
#include "bench/harness/tables.h"

#include <pixman.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef HAVE_BLEND2D
#include "bench/harness/blend2d.h"
#endif
#ifdef HAVE_QT
#include "bench/harness/qt.h"
#endif

static const cg_suite_t *const suites[] = {
    &cg_suite_frames,  &cg_suite_sweep,   &cg_suite_knobs,   &cg_suite_radial,
    &cg_suite_linear,  &cg_suite_stroke,  &cg_suite_redraw,  &cg_suite_triangles,
    &cg_suite_grid,    &cg_suite_mesh,    &cg_suite_markers, &cg_suite_shader,
    &cg_suite_vectors, &cg_suite_threads, &cg_suite_start,   &cg_suite_auto
};

static const struct {
    const char *name;
    size_t scenes; /* Where a suite keeps them. */
    void (*print_head) (const cg_suite_t *suite);
    void (*print_scene) (const cg_suite_t *suite, const cg_bench_scene_t *scene);
    void (*probe) (const cg_bench_scene_t *scene, const cg_entrant_t *entrant);
} tables[] = {
    { "time", offsetof (cg_suite_t, timed), cg_timing_print_head, cg_timing_print_scene, NULL },
    { "memory", offsetof (cg_suite_t, weighed), cg_memory_print_head, cg_memory_print_scene,
      cg_memory_probe },
    { "files", offsetof (cg_suite_t, written), cg_files_print_head, cg_files_print_scene, NULL },
    { "choice", offsetof (cg_suite_t, chosen), cg_choice_print_head, cg_choice_print_scene, NULL },
    { "first", offsetof (cg_suite_t, started), cg_start_print_head, cg_start_print_scene,
      cg_start_probe },
};

static void
print_backend (const char *title, cgrad_backend_t backend)
{
    g_autofree char *text = g_strstrip (g_strdup (cgrad_backend_describe (backend)));
    g_auto (GStrv) lines = g_regex_split_simple ("\\s*\n\\s*", text, 0, 0);
    g_autofree char *line = g_strjoinv ("; ", lines);
    printf ("- %s: %s\n", title, line);
}

static void
print_machine (void)
{
    g_autofree char *cpus = NULL;
    g_file_get_contents ("/proc/cpuinfo", &cpus, NULL, NULL);
    g_auto (GStrv) model = g_regex_split_simple ("model name\\s*: (.*)", cpus ? cpus : "", 0, 0);
    printf ("- CPU: %s, %d threads\n", model[0] && model[1] ? model[1] : "unnamed",
            cg_pool_threads ());
    print_backend ("CPU back end", CGRAD_BACKEND_CPU);
    print_backend ("GPU back end", CGRAD_BACKEND_GPU);

    printf ("- cgrad %s, cairo %s, pixman %s, ", CGRAD_VERSION_STRING, cairo_version_string (),
            pixman_version_string ());
#ifdef HAVE_BLEND2D
    printf ("Blend2D %d.%d.%d\n", BL_VERSION >> 16, BL_VERSION >> 8 & 0xff, BL_VERSION & 0xff);
#else
    printf ("no Blend2D\n");
#endif
#ifdef HAVE_QT
    printf ("- Qt %s: QPainter on a QImage, kept to one core. It caches colour tables between "
            "frames.\n",
            cg_qt_version ());
#else
    printf ("- no Qt\n");
#endif
    if (cg_skia_start ())
        printf ("- Skia in %s, timed there. Its calls from JavaScript count, and reading pixels "
                "back does not. Its stops have 8 bits.\n",
                cg_skia_version ());
    else
        printf ("- no Skia\n");
}

static char *
full_name (const cg_suite_t *suite, size_t table, const cg_bench_scene_t *scene)
{
    return g_strjoin ("/", suite->name, tables[table].name, scene->name, NULL);
}

/* Prints the suite's tables, or with `list` only the names. Returns how many scenes matched. */
static int
run_suite (const cg_suite_t *suite, const GRegex *filter, bool list)
{
    int matched = 0;
    for (size_t table = 0; table < G_N_ELEMENTS (tables); table++) {
        const cg_bench_scene_t *scene =
            G_STRUCT_MEMBER (const cg_bench_scene_t *, suite, tables[table].scenes);
        for (int rows = 0; scene && scene->name; scene++) {
            g_autofree char *name = full_name (suite, table, scene);
            if (!g_regex_match (filter, name, 0, NULL))
                continue;
            matched++;
            if (list) {
                puts (name);
                continue;
            }
            if (matched == 1)
                printf ("\n## %s\n\n%s\n", suite->name, suite->summary);
            if (rows++ == 0) {
                puts ("");
                tables[table].print_head (suite);
            }
            tables[table].print_scene (suite, scene);
            fflush (stdout);
        }
    }
    return matched;
}

static int
probe (const char *table, const char *suite, const char *scene_index, const char *entrant_index)
{
    for (size_t i = 0; i < G_N_ELEMENTS (suites); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS (tables); j++) {
            if (!g_str_equal (suite, suites[i]->name) || !g_str_equal (table, tables[j].name))
                continue;
            const cg_bench_scene_t *scene =
                G_STRUCT_MEMBER (const cg_bench_scene_t *, suites[i], tables[j].scenes);
            scene += strtoul (scene_index, NULL, 10);
            tables[j].probe (scene, scene->entrants[strtoul (entrant_index, NULL, 10)]);
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
    if (argc == 6 && g_str_equal (argv[1], CG_PROBE_FLAG))
        return probe (argv[2], argv[3], argv[4], argv[5]);

    gboolean list = FALSE;
    const GOptionEntry entries[] = {
        { "list", 0, 0, G_OPTION_ARG_NONE, &list, "Name the scenes, and run none", NULL },
        { "best", 0, 0, G_OPTION_ARG_NONE, &cg_timing_options.takes_best,
          "Print best times in place of medians, for a busy machine", NULL },
        { "pictures", 0, 0, G_OPTION_ARG_FILENAME, &cg_timing_options.pictures,
          "Write what each entrant draws into FOLDER", "FOLDER" },
        { 0 },
    };
    g_autoptr (GOptionContext) context = g_option_context_new ("[FILTER]");
    g_option_context_set_summary (context, "Measures cgrad beside its peers. FILTER is a regular "
                                           "expression for the scenes' names.");
    g_option_context_set_description (
        context,
        "Environment:\n"
        "  " CG_SKIA_VARIABLE "=FOLDER    Measure Skia, from npm's @napi-rs/canvas in FOLDER\n"
        "  " CG_SOFTWARE_GPU_VARIABLE "=1 Let a software renderer be the auto suite's GPU\n");
    g_option_context_add_main_entries (context, entries, NULL);

    g_autoptr (GError) error = NULL;
    g_autoptr (GRegex) filter = NULL;
    if (g_option_context_parse (context, &argc, &argv, &error) && argc <= 2)
        filter = g_regex_new (argc > 1 ? argv[1] : "", G_REGEX_CASELESS, 0, &error);
    if (!filter) {
        fprintf (stderr, "cgrad-bench: %s\n", error ? error->message : "give one filter at most");
        return EXIT_FAILURE;
    }

    if (!list)
        print_machine ();
    int matched = 0;
    for (size_t i = 0; i < G_N_ELEMENTS (suites); i++)
        matched += run_suite (suites[i], filter, list);
    if (!matched)
        fprintf (stderr, "cgrad-bench: no scene matches the filter; see --list\n");
    return matched ? EXIT_SUCCESS : EXIT_FAILURE;
}
