/* cgrad stroke: an SVG path, with colours along and across it. */
#include "cli/command.h"
#include "cli/figure.h"
#include "cli/glsl.h"
#include "cli/path.h"
#include "cli/ramp.h"
#include "cli/uniforms.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_ramp_t, cgrad_ramp_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_source_t, cgrad_source_destroy)

static struct {
    char **words;
    char *along, *across, *range, *extend, *shade;
    gboolean restart, blend_crossings;
} typed;

static const GOptionEntry options[] = {
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &typed.words, NULL,
      "PATH" },
    CG_OPTION ("along", 0, &typed.along, "RAMP", "The colours from start to end"),
    CG_OPTION ("across", 0, &typed.across, "RAMP", "The colours from left edge to right"),
    CG_OPTION ("along-range", 0, &typed.range, "START,END",
               "Where --along lies (default: whole path)"),
    CG_OPTION ("extend", 0, &typed.extend, "MODE", "pad (default), repeat, reflect or none"),
    CG_FLAG ("along-restart", &typed.restart, "Start --along again on each subpath"),
    CG_FLAG ("blend-crossings", &typed.blend_crossings, "Let translucent crossings show through"),
    CG_OPTION ("shade", 0, &typed.shade, "FILE", "GLSL that defines vec4 shade (vec4 color)"),
    { 0 },
};

static GArray *
read_path (GError **error)
{
    if (!typed.words)
        cg_fail (error, CG_FAILURE_USAGE, "the path is missing; try 'M 0 0 L 90 50'");
    else if (typed.words[1])
        cg_fail (error, CG_FAILURE_USAGE,
                 "'%s' belongs to no option; put quotes round a path or value that has spaces",
                 typed.words[1]);
    else
        return cg_path_parse (typed.words[0], error);
    return NULL;
}

static bool
check_ramp_options (GError **error)
{
    if (!typed.along && !typed.across)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "--along or --across is missing; try --along 'pink, cyan'");
    return typed.along || !(typed.range || typed.extend || typed.restart) ||
           cg_fail (error, CG_FAILURE_USAGE,
                    "--along-range, --along-restart and --extend need --along");
}

static bool
set_range (cgrad_source_t *source, GError **error)
{
    if (!typed.range)
        return true;

    const char *wanted = "two different lengths such as 0,120";
    g_autoptr (GArray) range = g_array_new (FALSE, FALSE, sizeof (double));
    if (!cg_read_lengths ("--along-range", typed.range, wanted, range, error))
        return false;
    if (range->len != 2 || g_array_index (range, double, 0) == g_array_index (range, double, 1))
        return cg_fail (error, CG_FAILURE_USAGE, "--along-range: '%s' is not %s", typed.range,
                        wanted);

    cgrad_source_set_along_range (source, g_array_index (range, double, 0),
                                  g_array_index (range, double, 1));
    return true;
}

static bool
set_shade (cgrad_source_t *source, GError **error)
{
    if (!typed.shade)
        return !cg_uniforms_have_numbers () ||
               cg_fail (error, CG_FAILURE_USAGE, "--set needs --shade");

    g_autofree char *glsl = cg_glsl_read (typed.shade, error);
    if (!glsl)
        return false;

    cgrad_source_set_shade (source, glsl);
    return cg_glsl_compile (source, typed.shade, error) && cg_uniforms_set_numbers (source, error);
}

static cgrad_source_t *
read_source (GError **error)
{
    g_autoptr (cgrad_ramp_t) along = NULL;
    g_autoptr (cgrad_ramp_t) across = NULL;
    int extend = CAIRO_EXTEND_PAD;
    if (!check_ramp_options (error) || !cg_read_ramp ("--along", typed.along, &along, error) ||
        !cg_read_ramp ("--across", typed.across, &across, error) ||
        !cg_read_keyword ("--extend", typed.extend, cg_extend_modes, &extend, error))
        return NULL;
    if (along)
        cgrad_ramp_set_extend (along, extend);

    g_autoptr (cgrad_source_t) source = cgrad_source_create_stroke (along, across);
    cgrad_source_set_along_restart (source, typed.restart);
    cgrad_source_set_blend_crossings (source, typed.blend_crossings);
    return set_range (source, error) && set_shade (source, error) ? g_steal_pointer (&source)
                                                                  : NULL;
}

static bool
run (GError **error)
{
    g_autoptr (GArray) path = read_path (error);
    g_autoptr (cgrad_source_t) source = path ? read_source (error) : NULL;
    g_auto (cg_line_style_t) pen = { 0 };
    cg_figure_t figure = { path, &pen };
    cg_picture_t picture;
    return source && cg_line_style_read (&pen, error) && cg_picture_read (&picture, error) &&
           cg_figure_place (&figure, &picture, error) &&
           cg_picture_draw (&picture, cg_figure_stroke, &figure, source, error);
}

const cg_command_t cg_command_stroke = {
    .name = "stroke",
    .summary = "Draw a path with colours along and across it",
    .details = "PATH is SVG path data, the d attribute of a path element. Without --size the\n"
               "picture fits the stroke. With it, 0,0 is the top left corner.\n"
               "\n"
               "Give --along, --across or both: their colours multiply. Lengths are in the\n"
               "path's units, and --extend says what lies outside --along-range.\n"
               "\n" CG_RAMP_HELP "\n"
               "Examples:\n"
               "  cgrad stroke 'M 50 300 C 200 0 400 600 550 300' --along 'pink, cyan' \\\n"
               "      --across 'gray, white, gray' --width 75 -o out.png\n"
               "  cgrad stroke 'M 0 -100 A 100 100 0 1 1 -100 0' --along 'gold, crimson' \\\n"
               "      --along-range 0,628.3 --width 30 --cap round -o ring.png\n"
               "  cgrad stroke 'M 20 20 h 200 v 120 h -200 z' --along viridis --dash 24,16 \\\n"
               "      --join round --size 240x160 -o frame.png\n",
    .options = { options, cg_number_options, cg_line_style_options, cg_picture_options },
    .run = run,
};
