/* Widths, caps, joins, dashes and the outline. */
#include "cli/pen.h"

#include "cli/command.h"

#include <math.h>

static struct {
    char *width, *cap, *join, *miter_limit, *dash, *dash_offset, *widths, *outline, *outline_color;
} typed;

const GOptionEntry cg_line_style_options[] = {
    CG_OPTION ("width", 'w', &typed.width, "LENGTH", "Width of the line (default: 10)"),
    CG_OPTION ("widths", 0, &typed.widths, "FACTOR,...", "Of --width, spread evenly along a path"),
    CG_OPTION ("outline", 0, &typed.outline, "LENGTH", "Width of a band round it (default: 0)"),
    CG_OPTION ("outline-color", 0, &typed.outline_color, "COLOR", "Its colour (default: black)"),
    CG_OPTION ("cap", 0, &typed.cap, "SHAPE", "butt (default), round or square"),
    CG_OPTION ("join", 0, &typed.join, "SHAPE", "miter (default), round (a table's) or bevel"),
    CG_OPTION ("miter-limit", 0, &typed.miter_limit, "RATIO",
               "Longest miter, in widths (default: 10)"),
    CG_OPTION ("dash", 0, &typed.dash, "ON,OFF,...", "Lengths of dashes and gaps (default: none)"),
    CG_OPTION ("dash-offset", 0, &typed.dash_offset, "LENGTH",
               "How far into them to start (default: 0)"),
    { 0 },
};

static const cg_keyword_t caps[] = {
    { "butt", CAIRO_LINE_CAP_BUTT },
    { "round", CAIRO_LINE_CAP_ROUND },
    { "square", CAIRO_LINE_CAP_SQUARE },
    { 0 },
};

static const cg_keyword_t joins[] = {
    { "miter", CAIRO_LINE_JOIN_MITER },
    { "round", CAIRO_LINE_JOIN_ROUND },
    { "bevel", CAIRO_LINE_JOIN_BEVEL },
    { 0 },
};

static bool
read_dashes (cg_line_style_t *pen, GError **error)
{
    if (!cg_read_lengths ("--dash", typed.dash, "lengths such as 20,10", pen->dashes, error))
        return false;

    for (guint i = 0; i < pen->dashes->len; i++) {
        double length = g_array_index (pen->dashes, double, i);
        if (length < 0)
            return cg_fail (error, CG_FAILURE_USAGE, "--dash: '%s' has a negative length",
                            typed.dash);
        pen->period += length;
    }

    /* cairo goes through a list of odd length twice. */
    return isfinite (2 * pen->period) ||
           cg_fail (error, CG_FAILURE_USAGE, "--dash: '%s' is too large", typed.dash);
}

static bool
read_factors (cg_line_style_t *pen, GError **error)
{
    if (!cg_read_lengths ("--widths", typed.widths, "factors such as 0,1,0", pen->factors, error))
        return false;
    for (guint i = 0; i < pen->factors->len; i++) {
        if (g_array_index (pen->factors, double, i) < 0)
            return cg_fail (error, CG_FAILURE_USAGE, "--widths: '%s' has a negative factor",
                            typed.widths);
    }
    return pen->factors->len != 1 ||
           cg_fail (error, CG_FAILURE_USAGE,
                    "--widths: '%s' is one factor; give two or more, or --width", typed.widths);
}

static bool
read_outline (cg_line_style_t *pen, GError **error)
{
    if (!cg_read_length ("--outline", typed.outline, &pen->outline, error) ||
        !cg_read_color ("--outline-color", typed.outline_color, &pen->outline_color, error))
        return false;
    if (pen->outline < 0)
        return cg_fail (error, CG_FAILURE_USAGE, "--outline: '%s' is negative", typed.outline);
    return typed.outline || !typed.outline_color ||
           cg_fail (error, CG_FAILURE_USAGE, "--outline-color needs --outline");
}

bool
cg_line_style_read (cg_line_style_t *pen, cairo_line_join_t join, GError **error)
{
    *pen = (cg_line_style_t){
        .width = 10,
        .miter_limit = 10,
        .cap = CAIRO_LINE_CAP_BUTT,
        .join = join,
        .dashes = g_array_new (FALSE, FALSE, sizeof (double)),
        .factors = g_array_new (FALSE, FALSE, sizeof (double)),
        .outline_color = { 0, 0, 0, 1 },
    };
    if (!cg_read_length ("--width", typed.width, &pen->width, error) ||
        !cg_read_factor ("--miter-limit", typed.miter_limit, &pen->miter_limit, error))
        return false;
    if (pen->width <= 0)
        return cg_fail (error, CG_FAILURE_USAGE, "--width: '%s' is not more than 0", typed.width);
    if (pen->miter_limit < 1)
        return cg_fail (error, CG_FAILURE_USAGE, "--miter-limit: '%s' is not 1 or more",
                        typed.miter_limit);

    return cg_read_keyword ("--cap", typed.cap, caps, &pen->cap, error) &&
           cg_read_keyword ("--join", typed.join, joins, &pen->join, error) &&
           cg_read_length ("--dash-offset", typed.dash_offset, &pen->dash_offset, error) &&
           read_dashes (pen, error) && read_factors (pen, error) && read_outline (pen, error);
}

void
cg_line_style_clear (cg_line_style_t *pen)
{
    g_clear_pointer (&pen->dashes, g_array_unref);
    g_clear_pointer (&pen->factors, g_array_unref);
}

double
cg_line_style_full_width (const cg_line_style_t *pen)
{
    double factor = pen->factors->len ? 0 : 1;
    for (guint i = 0; i < pen->factors->len; i++)
        factor = MAX (factor, g_array_index (pen->factors, double, i));
    return factor * pen->width + 2 * pen->outline;
}

void
cg_line_style_apply (const cg_line_style_t *pen, cairo_t *cr)
{
    cairo_set_line_width (cr, pen->width);
    cairo_set_line_cap (cr, pen->cap);
    cairo_set_line_join (cr, pen->join);
    cairo_set_miter_limit (cr, pen->miter_limit);
    if (pen->period > 0)
        cairo_set_dash (cr, &g_array_index (pen->dashes, double, 0), (int) pen->dashes->len,
                        pen->dash_offset);
}
