#include "line.h"

#include "band.h"
#include "tracer.h"

/* In pixels. Columns are narrower than a pixel only for a pen that would not cover them. */
#define MIN_COLUMN_WIDTH 0.25

/* The samples that are kept of a run. */
enum {
    FIRST,
    TOP,
    BOTTOM,
    LEAST_VALUE,
    GREATEST_VALUE,
    LAST,
    N_KEPT
};

typedef struct {
    cgrad_point_t point;
    double value;
    size_t index; /* In its run. */
} sample_t;

typedef struct {
    cg_box_t clip;
    double width;
    double columns_per_unit;
    GArray *points, *values; /* What will be drawn. */
    size_t n_since_gap;      /* How many of those follow the last gap. */

    /* The run that is being read. */
    double column;
    size_t run_length;
    sample_t kept[N_KEPT];
} thinner_t;

/* Thinning ----------------------------------------------------------------------------------- */

static void
append (thinner_t *line, sample_t sample)
{
    g_array_append_val (line->points, sample.point);
    g_array_append_val (line->values, sample.value);
    line->n_since_gap++;
}

/* Appends the kept samples in the order in which they came, each once. */
static void
end_run (thinner_t *line)
{
    for (size_t from = 0; from < line->run_length;) {
        const sample_t *next = &line->kept[LAST];
        for (const sample_t *it = line->kept; it < &line->kept[LAST]; it++)
            next = it->index >= from && it->index < next->index ? it : next;
        append (line, *next);
        from = next->index + 1;
    }
    line->run_length = 0;
}

static void
add_gap (thinner_t *line)
{
    end_run (line);
    /* cgrad draws a point between two gaps only if it is repeated. */
    if (line->n_since_gap == 1)
        append (line, line->kept[LAST]);
    if (line->n_since_gap > 0)
        append (line, (sample_t){ { NAN, NAN }, .value = NAN });
    line->n_since_gap = 0;
}

/* All that lies out of sight on one side is one column. */
static double
column_of (const thinner_t *line, double x)
{
    double left = line->clip.x - line->width, right = line->clip.x + line->clip.width + line->width;
    return x < left ? -INFINITY : x > right ? INFINITY : floor (x * line->columns_per_unit);
}

static void
add_point (thinner_t *line, cgrad_point_t point, double value)
{
    if (isnan (point.y)) {
        add_gap (line);
        return;
    }
    double column = column_of (line, point.x);
    if (column != line->column)
        end_run (line);
    line->column = column;

    sample_t sample = { point, value, line->run_length++ }, *kept = line->kept;
    bool is_first = sample.index == 0;
    if (is_first)
        kept[FIRST] = sample;
    if (is_first || point.y < kept[TOP].point.y)
        kept[TOP] = sample;
    if (is_first || point.y > kept[BOTTOM].point.y)
        kept[BOTTOM] = sample;
    if (is_first || value < kept[LEAST_VALUE].value)
        kept[LEAST_VALUE] = sample;
    if (is_first || value > kept[GREATEST_VALUE].value)
        kept[GREATEST_VALUE] = sample;
    kept[LAST] = sample;
}

/* Stroking ----------------------------------------------------------------------------------- */

/* A colour that depends only on the place is a plain stroke in a document, and not a mesh. */
static void
stroke_as_path (cg_chart_frame_t *frame, const cg_plot_line_t *line, cg_marks_t marks)
{
    cg_box_t clip = line->clip;
    double width = line->width;
    cg_box_t beyond = { clip.x - width, clip.y - width, clip.width + 2 * width,
                        clip.height + 2 * width };
    cg_plot_tracer_t tracer = cg_plot_tracer_begin (frame->cr, beyond);
    for (size_t i = 0; i < marks.n; i++) {
        if (isnan (marks.points[i].y))
            tracer = cg_plot_tracer_begin (frame->cr, beyond);
        else
            cg_plot_tracer_line_to (&tracer, marks.points[i]);
    }
    cg_paint_path (frame, line->coloring);
}

void
cg_line_draw (cg_chart_frame_t *frame, const cg_plot_line_t *line, cg_marks_t marks)
{
    if (cg_band_draw (frame, line, marks))
        return;

    double width = line->width;
    thinner_t thinner = {
        .clip = line->clip,
        .width = width,
        .columns_per_unit = frame->pixels / CLAMP (width * frame->pixels / 2, MIN_COLUMN_WIDTH, 1),
        .points = g_array_new (FALSE, FALSE, sizeof (cgrad_point_t)),
        .values = g_array_new (FALSE, FALSE, sizeof (double)),
    };
    for (size_t i = 0; i < marks.n; i++)
        add_point (&thinner, marks.points[i], marks.values ? marks.values[i] : 0);

    /* The closing gap finishes the last run, and is not drawn. */
    add_gap (&thinner);
    if (thinner.points->len > 0) {
        cg_marks_t thinned = { (const cgrad_point_t *) thinner.points->data,
                               marks.values ? (const double *) thinner.values->data : NULL,
                               thinner.points->len - 1 };
        cairo_set_line_width (frame->cr, width);
        if (frame->is_document && !marks.values)
            stroke_as_path (frame, line, thinned);
        else
            cg_paint_line (frame, thinned, line->coloring);
    }
    g_array_unref (thinner.points);
    g_array_unref (thinner.values);
}
