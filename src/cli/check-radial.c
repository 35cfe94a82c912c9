/* cgrad check-radial: whether the installed cairo draws a gradient by the HTML canvas rule. */
#include "cli/check-picture.h"
#include "cli/check-survey.h"
#include "cli/command.h"
#include "cli/output.h"
#include "cli/ramp.h"
#include "cli/stops.h"

#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_ramp_t, cgrad_ramp_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cgrad_radial_check_t, cgrad_radial_check_destroy)

static struct {
    char **words;
    char *ramp, *extend, *size, *matrix, *output;
} typed;

static const GOptionEntry options[] = {
    CG_GEOMETRY_ARGUMENT (&typed.words, "[" CG_CIRCLES "]"),
    CG_OPTION ("ramp", 'r', &typed.ramp, "RAMP", "The colours (default: red, blue)"),
    CG_OPTION ("extend", 0, &typed.extend, "MODE", "pad (default), repeat, reflect or none"),
    CG_OPTION ("size", 's', &typed.size, "WxH", "The area in pixels (default: 500x500)"),
    CG_OPTION ("matrix", 0, &typed.matrix, "XX,YX,XY,YY,X0,Y0", "From user space to pixels"),
    CG_OPTION ("output", 'o', &typed.output, "FILE",
               "Picture of cairo, the rule and the difference"),
    { 0 },
};

static bool
read_matrix (cairo_matrix_t *matrix, GError **error)
{
    cairo_matrix_init_identity (matrix);
    if (!typed.matrix)
        return true;

    const char *wanted = "six numbers such as 2,0,0,2,-40,0";
    g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
    if (!cg_read_lengths ("--matrix", g_strstrip (typed.matrix), wanted, numbers, error))
        return false;
    if (numbers->len != 6)
        return cg_fail (error, CG_FAILURE_USAGE, "--matrix: '%s' is not %s", typed.matrix, wanted);

    const double *n = (void *) numbers->data;
    cairo_matrix_init (matrix, n[0], n[1], n[2], n[3], n[4], n[5]);
    return true;
}

static bool
read_colors (cairo_pattern_t *pattern, GError **error)
{
    int extend = CAIRO_EXTEND_PAD;
    g_autoptr (cgrad_ramp_t) ramp = NULL;
    if (!cg_read_keyword ("--extend", typed.extend, cg_extend_modes, &extend, error) ||
        !cg_read_ramp ("--ramp", typed.ramp ? typed.ramp : "red, blue", &ramp, error))
        return false;

    cairo_pattern_set_extend (pattern, extend);
    return cg_stops_add (pattern, ramp, error);
}

static void
print_report (FILE *stream, const cgrad_radial_check_t *check, cg_pair_t size)
{
    int x, y;
    double worst = cgrad_radial_check_get_worst_error (check, &x, &y);
    fprintf (stream,
             "cairo:         %s\n"
             "geometry:      %s\n"
             "wrong pixels:  %zu of %.0f\n"
             "worst error:   %.1f levels of 255, at %d,%d\n"
             "cause:         %s\n",
             cairo_version_string (),
             cgrad_radial_kind_to_string (cgrad_radial_check_get_kind (check)),
             cgrad_radial_check_get_wrong_pixels (check), size.x * size.y, worst, x, y,
             cgrad_radial_cause_to_string (cgrad_radial_check_get_cause (check)));
    fflush (stream);
}

static bool
check_one (GError **error)
{
    cg_geometry_t geometry;
    cairo_matrix_t matrix;
    cg_pair_t size = { 500, 500 };
    if (!cg_geometry_read (typed.words, CG_GEOMETRY_CIRCLES | CG_GEOMETRY_LINE, &geometry, error) ||
        !cg_read_size ("--size", typed.size, &size, error) || !read_matrix (&matrix, error))
        return false;

    const cg_format_t *format = typed.output ? cg_format_for_path (typed.output, error) : NULL;
    g_autoptr (cairo_pattern_t) pattern = cg_geometry_create_pattern (&geometry);
    if ((typed.output && !format) || !read_colors (pattern, error))
        return false;

    g_autoptr (cgrad_radial_check_t) check =
        cgrad_radial_check_create (pattern, &matrix, (int) size.x, (int) size.y);
    cgrad_status_t status = cgrad_radial_check_status (check);
    if (status != CGRAD_STATUS_SUCCESS)
        return cg_fail (error, status == CGRAD_STATUS_NO_MEMORY ? CG_FAILURE_RUN : CG_FAILURE_USAGE,
                        "%s", cgrad_radial_check_get_message (check));

    FILE *stream = typed.output && cg_output_is_standard (typed.output) ? stderr : stdout;
    print_report (stream, check, size);
    if (ferror (stream))
        return cg_fail (error, CG_FAILURE_RUN, "cannot write the report");
    if (format && !cg_check_picture_write (typed.output, format, check, &geometry, &matrix, error))
        return false;
    return cgrad_radial_check_get_wrong_pixels (check) == 0 ||
           cg_fail (error, CG_FAILURE_DEVIATION, "cairo leaves the canvas rule here");
}

static bool
run (GError **error)
{
    if (typed.words)
        return check_one (error);
    if (typed.ramp || typed.extend || typed.size || typed.matrix || typed.output)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "the survey takes no options; give " CG_CIRCLES " to check one gradient");
    return cg_check_survey (error);
}

const cg_command_t cg_command_check_radial = {
    .name = "check-radial",
    .summary = "Compare cairo's own radial gradient with the HTML canvas rule",
    .details = "The exit status is 3 if cairo draws any pixel wrongly. Four numbers check a\n"
               "linear gradient. With no geometry, it prints a table of the classes that the\n"
               "installed cairo gets right and wrong, and exits with 0.\n"
               "\n" CG_RAMP_HELP "\n"
               "Examples:\n"
               "  cgrad check-radial\n"
               "  cgrad check-radial 20,24,5,27.2,33.6,17 --size 64x48 -o tangent.png\n"
               "  cgrad check-radial 0,0,0,0,0,0.02 --matrix 1e4,0,0,1e4,250,250\n",
    .options = { options },
    .run = run,
};
