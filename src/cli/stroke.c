/* cgrad stroke: an SVG path or the rows of a table, with colours along and across it. */
#include "cli/columns.h"
#include "cli/command.h"
#include "cli/figure.h"
#include "cli/glsl.h"
#include "cli/line.h"
#include "cli/ramp.h"
#include "cli/uniforms.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_ramp_t, cgrad_ramp_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_source_t, cgrad_source_destroy)

static struct {
    char **words;
    char *along, *across, *range, *bands, *extend, *shade;
    gboolean restart, blend_crossings;
} typed;

static const GOptionEntry options[] = {
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, &typed.words, NULL,
      "PATH|FILE" },
    CG_OPTION ("along", 0, &typed.along, "RAMP", "The colours from start to end"),
    CG_OPTION ("across", 0, &typed.across, "RAMP", "The colours from left edge to right"),
    CG_OPTION ("along-range", 0, &typed.range, "START,END",
               "Where --along lies (default: whole path)"),
    CG_OPTION ("bands", 0, &typed.bands, "N", "Cut --along into N flat bands"),
    CG_OPTION ("extend", 0, &typed.extend, "MODE", "pad (default), repeat, reflect or none"),
    CG_FLAG ("along-restart", &typed.restart, "Start --along again on each subpath"),
    CG_FLAG ("blend-crossings", &typed.blend_crossings, "Let translucent crossings show through"),
    CG_OPTION ("shade", 0, &typed.shade, "FILE", "GLSL that defines vec4 shade (vec4 color)"),
    { 0 },
};

static bool
read_line (cg_stroke_line_t *line, GError **error)
{
    if (!typed.words)
        return cg_fail (
            error, CG_FAILURE_USAGE,
            "the path is missing; try 'M 0 0 L 90 50', a file, or - for standard input");
    if (typed.words[1])
        return cg_fail (
            error, CG_FAILURE_USAGE,
            "'%s' belongs to no option; put quotes round a path or value that has spaces",
            typed.words[1]);
    if (g_str_equal (typed.words[0], "-") && g_strcmp0 (typed.shade, "-") == 0)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "the path and --shade cannot both come from standard input");
    return cg_stroke_line_read (line, typed.words[0], error);
}

/* The text of the ramp along, or NULL. A table has a default. */
static const char *
get_along (const cg_track_t *track)
{
    return !typed.along && track->points && (track->values || !typed.across) ? "viridis"
                                                                             : typed.along;
}

static bool
check_ramp_options (const cg_track_t *track, GError **error)
{
    if (!get_along (track) && !typed.across)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "--along or --across is missing; try --along 'pink, cyan'");
    if (track->values && (typed.range || typed.restart))
        return cg_fail (error, CG_FAILURE_USAGE,
                        "--along-range and --along-restart go by distance, but a column gives the "
                        "colours; try --value-range, or --value none");
    return get_along (track) || !(typed.range || typed.bands || typed.extend || typed.restart) ||
           cg_fail (error, CG_FAILURE_USAGE,
                    "--along-range, --along-restart, --bands and --extend need --along");
}

static bool
set_range (cgrad_source_t *source, GError **error)
{
    double start = 0, end = 0;
    if (!cg_read_range ("--along-range", typed.range, "two different lengths such as 0,120", &start,
                        &end, error))
        return false;
    if (typed.range)
        cgrad_source_set_along_range (source, start, end);
    return true;
}

static bool
set_shade (cgrad_source_t *source, GError **error)
{
    if (!typed.shade)
        return !cg_uniforms_have_numbers () ||
               cg_fail (error, CG_FAILURE_USAGE, "--set needs --shade");

    g_auto (cg_shader_text_t) shader = { 0 };
    if (!cg_shader_text_read (&shader, typed.shade, error))
        return false;

    cgrad_source_set_shade (source, shader.text->str);
    return cg_glsl_compile (source, &shader, error) && cg_uniforms_set_numbers (source, error);
}

static cgrad_source_t *
create_polyline (const cg_track_t *track, const cgrad_ramp_t *along, const cgrad_ramp_t *across)
{
    cgrad_source_t *source = cgrad_source_create_polyline (track->points, track->n, FALSE);
    if (track->values)
        (track->is_log ? cgrad_source_set_log_values : cgrad_source_set_values) (
            source, track->values, track->n, track->min, track->max, along);
    else
        cgrad_source_set_along_ramp (source, along);
    cgrad_source_set_across_ramp (source, across);
    cgrad_source_set_widths (source, track->widths, track->widths ? track->n : 0);
    return source;
}

static cgrad_source_t *
read_source (const cg_track_t *track, const cg_line_style_t *pen, GError **error)
{
    g_autoptr (cgrad_ramp_t) along = NULL;
    g_autoptr (cgrad_ramp_t) across = NULL;
    int extend = CAIRO_EXTEND_PAD, bands = 0;
    if (!check_ramp_options (track, error) ||
        !cg_read_ramp ("--along", get_along (track), &along, error) ||
        !cg_read_ramp ("--across", typed.across, &across, error) ||
        !cg_read_count ("--bands", typed.bands, CG_MAX_BANDS, &bands, error) ||
        !cg_read_keyword ("--extend", typed.extend, cg_extend_modes, &extend, error))
        return NULL;
    if (along) {
        cgrad_ramp_set_extend (along, extend);
        cgrad_ramp_set_bands (along, bands);
    }

    g_autoptr (cgrad_source_t) source = track->points ? create_polyline (track, along, across)
                                                      : cgrad_source_create_stroke (along, across);
    if (!track->points)
        cgrad_source_set_widths (source, (double *) pen->factors->data, pen->factors->len);
    cgrad_source_set_outline (source, pen->outline, &pen->outline_color);
    cgrad_source_set_along_restart (source, typed.restart);
    cgrad_source_set_blend_crossings (source, typed.blend_crossings);
    return set_range (source, error) && set_shade (source, error) ? g_steal_pointer (&source)
                                                                  : NULL;
}

/* A table is fitted to the picture, where a path has the picture fitted to it. */
static bool
fit_track (cg_stroke_line_t *line, const cg_line_style_t *pen, cg_command_picture_t *picture,
           GError **error)
{
    if (pen->factors->len > 0)
        return cg_fail (error, CG_FAILURE_USAGE, "--widths is for a path; try --width-by COLUMN");
    if (!cg_track_fit (&line->track, picture->size, pen, error))
        return false;
    line->path = cg_track_to_path (&line->track);
    picture->has_size = true;
    return true;
}

static bool
run (GError **error)
{
    g_auto (cg_stroke_line_t) line = { 0 };
    g_auto (cg_line_style_t) pen = { 0 };
    cg_command_picture_t picture;
    /* Miters would turn the noise in data into spikes. */
    if (!read_line (&line, error) ||
        !cg_line_style_read (&pen, line.path ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND,
                             error) ||
        !cg_picture_read (&picture, error) ||
        (!line.path && !fit_track (&line, &pen, &picture, error)))
        return false;

    g_autoptr (cgrad_source_t) source = read_source (&line.track, &pen, error);
    cg_figure_t figure = { line.path, &pen };
    return source && cg_figure_place (&figure, &picture, error) &&
           cg_picture_draw (&picture, cg_figure_stroke, &figure, source, error);
}

const cg_command_t cg_command_stroke = {
    .name = "stroke",
    .summary = "Draw a path or a table with colours along and across it",
    .details = "PATH is SVG path data, the d attribute of a path element. Without --size the\n"
               "picture fits the stroke. With it, 0,0 is the top left corner.\n"
               "\n"
               "FILE holds such a path, or a table such as a CSV; - is standard input. A table\n"
               "is fitted to the picture. A COLUMN is a name, or a number from 1. By default\n"
               "they are lon and lat, or x and y, or else x, y and the value in that order.\n"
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
               "      --join round --size 240x160 -o frame.png\n"
               "  printf 'lon,lat,speed\\n8.5,47.4,12\\n8.6,47.5,30\\n8.8,47.4,21\\n' >ride.csv\n"
               "  cgrad stroke ride.csv --x lon --y lat --value speed --width 3 -o ride.png\n",
    .options = { options, cg_column_options, cg_track_options, cg_number_options,
                 cg_line_style_options, cg_picture_options },
    .run = run,
};
