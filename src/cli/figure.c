/* Measuring a stroke, and framing it. */
#include "cli/figure.h"

#include <math.h>

/* In pixels, for coordinates and the width. cairo misdraws a diagonal that is 320,000 wide. */
#define MAX_REACH 100000

/* cairo's time and memory grow with the dashes, which a slip in one length makes billions. */
#define MAX_DASHES 100000

/* Round a fitted stroke, as a share of its longer side. */
#define MARGIN 0.04

typedef struct {
    cg_pair_t min, max;
} box_t;

static const box_t no_box = { { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };

static void
include (box_t *box, double x, double y)
{
    box->min = (cg_pair_t){ MIN (box->min.x, x), MIN (box->min.y, y) };
    box->max = (cg_pair_t){ MAX (box->max.x, x), MAX (box->max.y, y) };
}

/* Moves `path` so that `origin` is at 0, and returns the box of its points and controls. */
static box_t
move (GArray *path, cg_pair_t origin)
{
    box_t box = no_box;
    for (guint i = 0; i < path->len;) {
        cairo_path_data_t *item = &g_array_index (path, cairo_path_data_t, i);
        for (int j = 1; j < item->header.length; j++) {
            item[j].point.x -= origin.x;
            item[j].point.y -= origin.y;
            include (&box, item[j].point.x, item[j].point.y);
        }
        i += item->header.length;
    }
    return box;
}

/* The length of the lines through all points and controls, which no curve exceeds. */
static double
greatest_length (const GArray *path)
{
    double length = 0;
    cairo_path_data_t start = { .point = { 0, 0 } }, last = start;
    for (guint i = 0; i < path->len;) {
        const cairo_path_data_t *item = &g_array_index (path, cairo_path_data_t, i);
        if (item->header.type == CAIRO_PATH_MOVE_TO)
            start = last = item[1];

        bool closes = item->header.type == CAIRO_PATH_CLOSE_PATH;
        for (int j = 1; j < item->header.length + closes; j++) {
            cairo_path_data_t next = closes ? start : item[j];
            length += hypot (next.point.x - last.point.x, next.point.y - last.point.y);
            last = next;
        }
        i += item->header.length;
    }
    return length;
}

static bool
check_limits (const cg_figure_t *figure, box_t box, double scale, GError **error)
{
    const cg_line_style_t *pen = figure->pen;
    double reach = MAX (MAX (-box.min.x, box.max.x), MAX (-box.min.y, box.max.y)) * scale;
    if (reach > MAX_REACH)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "the path reaches %.9g pixels from the picture's corner, but the limit is "
                        "%d; try a smaller --scale",
                        reach, MAX_REACH);
    if (cg_line_style_full_width (pen) * scale > MAX_REACH)
        return cg_fail (error, CG_FAILURE_USAGE,
                        "--width and --scale give a line of %.9g pixels, but the limit is %d",
                        cg_line_style_full_width (pen) * scale, MAX_REACH);

    double periods = pen->period > 0 ? greatest_length (figure->path) / pen->period : 0;
    double dashes = periods * pen->dashes->len / 2;
    return dashes <= MAX_DASHES ||
           cg_fail (error, CG_FAILURE_USAGE, "--dash gives up to %.9g dashes, but the limit is %d",
                    ceil (dashes), MAX_DASHES);
}

static void
trace (const cg_figure_t *figure, cairo_t *cr)
{
    cairo_path_t path = { .data = (void *) figure->path->data,
                          .num_data = (int) figure->path->len };
    cairo_append_path (cr, &path);
    cg_line_style_apply (figure->pen, cr);
}

static void
include_stroke (box_t *box, cairo_t *cr)
{
    box_t ink;
    cairo_stroke_extents (cr, &ink.min.x, &ink.min.y, &ink.max.x, &ink.max.y);
    if (ink.min.x < ink.max.x && ink.min.y < ink.max.y) {
        include (box, ink.min.x, ink.min.y);
        include (box, ink.max.x, ink.max.y);
    }
}

/* The solid line keeps the frame still as dashes move. Their caps may stick out of it. */
static box_t
measure (const cg_figure_t *figure, double scale)
{
    cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
    cairo_t *cr = cairo_create (surface);
    cairo_scale (cr, scale, scale);
    trace (figure, cr);

    box_t box = no_box;
    cairo_set_line_width (cr, cg_line_style_full_width (figure->pen));
    if (figure->pen->outline > 0 && figure->pen->cap == CAIRO_LINE_CAP_BUTT)
        cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
    include_stroke (&box, cr);
    if (figure->pen->period > 0) {
        cairo_set_dash (cr, NULL, 0, 0);
        include_stroke (&box, cr);
    }
    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return box;
}

/* Moves are by whole units, so that the path keeps its place on the pixel grid. */
bool
cg_figure_place (cg_figure_t *figure, cg_command_picture_t *picture, GError **error)
{
    box_t box = move (figure->path, (cg_pair_t){ 0, 0 });
    if (picture->has_size)
        return check_limits (figure, box, picture->scale, error);

    box = move (figure->path, (cg_pair_t){ floor (box.min.x), floor (box.min.y) });
    if (!check_limits (figure, box, picture->scale, error))
        return false;

    box = measure (figure, picture->scale);
    if (box.min.x > box.max.x)
        return true;

    /* A picture has at least a pixel, however small the scale. */
    double side = MAX (box.max.x - box.min.x, box.max.y - box.min.y);
    double margin = ceil (MAX (MARGIN * side, 1 / picture->scale));
    cg_pair_t origin = { floor (box.min.x) - margin, floor (box.min.y) - margin };
    move (figure->path, origin);
    picture->size =
        (cg_pair_t){ ceil (box.max.x) + margin - origin.x, ceil (box.max.y) + margin - origin.y };
    return true;
}

cgrad_status_t
cg_figure_stroke (cairo_t *cr, const cgrad_source_t *source, const void *figure)
{
    trace (figure, cr);
    return cgrad_stroke (cr, source);
}
