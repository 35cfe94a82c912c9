/* cgrad css: a CSS gradient that fills the picture. */
#include "cli/command.h"
#include "cli/picture.h"

static char **gradients;

static const GOptionEntry options[] = {
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &gradients, NULL,
      "GRADIENT" },
    { 0 },
};

static bool
run (GError **error)
{
    if (!gradients)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "the gradient is missing; try 'conic-gradient(red, blue)'");
    if (gradients[1])
        return cg_fail (error, CG_FAILURE_USAGE,
                        "'%s' follows the gradient; put quotes round the whole of it",
                        gradients[1]);

    cg_picture_t picture;
    if (!cg_picture_read (&picture, error))
        return false;

    cgrad_source_t *source =
        cgrad_source_create_from_css (gradients[0], picture.size.x, picture.size.y);
    bool drawn = cg_picture_draw (&picture, cg_picture_paint, NULL, source, error);
    cgrad_source_destroy (source);
    return drawn;
}

const cg_command_t cg_command_css = {
    .name = "css",
    .summary = "Draw a CSS gradient",
    .details =
        "GRADIENT is a linear, radial or conic gradient, or a repeating one, as in a style\n"
        "sheet. A leading 'background:' and a closing semicolon are fine. --size is its\n"
        "box, in CSS pixels.\n"
        "\n"
        "Examples:\n"
        "  cgrad css 'conic-gradient(from 45deg, red, blue)' -o out.png\n"
        "  cgrad css 'linear-gradient(to top right in oklch, gold, teal)' -s 800x200 -o a.png\n"
        "  cgrad css 'repeating-radial-gradient(circle, navy 0 8px, white 0 16px)' -o b.png\n",
    .options = { options, cg_picture_options },
    .run = run,
};
