/* cgrad css: a CSS background that fills the picture. */
#include "cli/command.h"
#include "cli/input.h"
#include "cli/picture.h"

/* The library's own limit. */
#define MAX_MEBIBYTES 1

static char **texts;

static const GOptionEntry options[] = {
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &texts, NULL, "CSS" },
    { 0 },
};

/* No CSS is "-", or ends as a file's name does. */
static char *
read_css (const char *argument, GError **error)
{
    if (g_regex_match_simple ("^-$|\\.(s?css|txt)$|^/dev/", argument,
                              G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return cg_input_read (argument, "style sheet", MAX_MEBIBYTES, error);

    /* main.c puts a space before a leading dash, which would move the columns of errors. */
    return g_strdup (argument + g_str_has_prefix (argument, " -"));
}

static bool
run (GError **error)
{
    if (!texts)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "the gradient is missing; try 'conic-gradient(red, blue)'");
    if (texts[1])
        return cg_fail (error, CG_FAILURE_USAGE,
                        "'%s' follows the gradient; put quotes round the whole of it", texts[1]);

    cg_command_picture_t picture;
    if (!cg_picture_read (&picture, error))
        return false;

    g_autofree char *text = read_css (texts[0], error);
    if (!text)
        return false;
    cgrad_source_t *source = cgrad_source_create_from_css (text, picture.size.x, picture.size.y);
    bool drawn = cg_picture_draw (&picture, cg_picture_paint, NULL, source, error);
    cgrad_source_destroy (source);
    return drawn;
}

const cg_command_t cg_command_css = {
    .name = "css",
    .summary = "Draw a CSS gradient or background",
    .details =
        "CSS is a gradient, a block of declarations or a whole rule, as in a style sheet.\n"
        "It may have layers, tiles and variables. It can also be the name of a .css file,\n"
        "or - for standard input. --size is its box, in CSS pixels.\n"
        "\n"
        "Examples:\n"
        "  cgrad css 'conic-gradient(from 45deg, red, blue)' -o out.png\n"
        "  cgrad css 'linear-gradient(to top right in oklch, gold, teal)' -s 800x200 -o a.png\n"
        "  cgrad css 'background: radial-gradient(navy 30%, #0000 0) 0 0/2em 2em gold' -o b.pdf\n",
    .options = { options, cg_picture_options },
    .run = run,
};
