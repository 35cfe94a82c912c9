/* The cgrad command: finds the command that was asked for, reads its options and runs it. */
#include "cli/command.h"
#include "cli/os.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

static const cg_command_t *const commands[] = { &cg_command_sweep,        &cg_command_linear,
                                                &cg_command_radial,       &cg_command_stroke,
                                                &cg_command_css,          &cg_command_shader,
                                                &cg_command_check_radial, &cg_command_info };

/* Stands in for g_print's own output, which turns UTF-8 into question marks in the C locale. */
static void
print_as_is (const char *text)
{
    fputs (text, stdout);
}

static void
print_help (void)
{
    puts ("Usage:\n"
          "  cgrad COMMAND [OPTION...]\n"
          "\n"
          "Draws exact gradients with cairo.\n"
          "\n"
          "Commands:");
    for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
        printf ("  %-14s%s\n", commands[i]->name, commands[i]->summary);
    puts ("\n"
          "Options:\n"
          "  -h, --help    Show this help, or after a command its options\n"
          "  --version     Show the version\n"
          "\n"
          "Examples:\n"
          "  cgrad sweep --ramp 'lime, red' --size 500x500 -o out.png\n"
          "  cgrad stroke 'M 0 0 Q 200 300 400 0' --along 'pink, cyan' -w 40 -o out.png\n"
          "  cgrad sweep --help");
}

static GOptionContext *
create_option_context (const cg_command_t *command)
{
    g_autofree char *name = g_strconcat ("cgrad ", command->name, NULL);
    g_set_prgname (name);

    GOptionContext *context = g_option_context_new (NULL);
    g_option_context_set_summary (context, command->summary);
    g_option_context_set_description (context, command->details);
    for (int i = 0; i < CG_MAX_OPTION_TABLES && command->options[i]; i++)
        g_option_context_add_main_entries (context, command->options[i], NULL);
    return context;
}

/* GOption would take a geometry such as "-10,0,90,0", or CSS such as "--size: 20px; ...", for
 * options, but not after a space. */
static char **
shield_dashes (char **argv)
{
    char **words = g_strdupv (argv);
    for (char **word = words; *word; word++) {
        if (g_regex_match_simple (
                "^-(?:[0-9.](?:[^,; ]*+[,; ]++){3}|(?:-|webkit-|moz-|ms-)[\\w-]++\\s*+[:(])", *word,
                G_REGEX_RAW, 0)) {
            g_autofree char *bare = *word;
            *word = g_strconcat (" ", bare, NULL);
        }
    }
    return words;
}

/* argv[0] is the command's name. */
static bool
run_command (const cg_command_t *command, char **argv, GError **error)
{
    g_autoptr (GOptionContext) context = create_option_context (command);
    g_autoptr (GError) cause = NULL;
    g_auto (GStrv) words = shield_dashes (argv);
    if (!g_option_context_parse_strv (context, &words, &cause))
        return cg_fail (error, CG_FAILURE_USAGE, "%s; see 'cgrad %s --help'", cause->message,
                        command->name);
    if (words[1])
        return cg_fail (error, CG_FAILURE_USAGE,
                        "'%s' belongs to no option; put quotes round a value that has spaces",
                        words[1]);
    return command->run (error);
}

static bool
run (int argc, char **argv, GError **error)
{
    if (argc < 2)
        return cg_fail (error, CG_FAILURE_USAGE, "no command was given; see 'cgrad --help'");

    bool help = g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, argv[1]);
    if (help && argc == 2) {
        print_help ();
        return true;
    }
    if (g_str_equal (argv[1], "--version")) {
        puts ("cgrad " CGRAD_VERSION_STRING);
        return true;
    }

    const char *name = argv[help ? 2 : 1];
    for (size_t i = 0; i < G_N_ELEMENTS (commands); i++) {
        if (g_ascii_strcasecmp (name, commands[i]->name) != 0)
            continue;
        if (!help)
            return run_command (commands[i], argv + 1, error);

        g_autoptr (GOptionContext) context = create_option_context (commands[i]);
        g_autofree char *text = g_option_context_get_help (context, TRUE, NULL);
        print_as_is (text);
        return true;
    }
    return cg_fail (error, CG_FAILURE_USAGE, "'%s' is not a command; see 'cgrad --help'", name);
}

int
main (G_GNUC_UNUSED int argc, char **argv)
{
    g_auto (GStrv) words = cg_os_start_command (argv);
    setlocale (LC_ALL, "");
    g_set_print_handler (print_as_is);

    g_autoptr (GError) error = NULL;
    if (run ((int) g_strv_length (words), words, &error) && fflush (stdout) != 0)
        cg_fail (&error, CG_FAILURE_RUN, "cannot write to standard output: %s", g_strerror (errno));
    return error ? cg_failure_report (error) : 0;
}
