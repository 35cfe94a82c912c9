#include "band.h"

/* In pixels: the widest column in which the line is sampled. */
#define MAX_COLUMN 0.5

/* Columns that the pen reaches on each side of its own. Fewer would not make it round. */
#define MIN_REACH 2
#define MAX_REACH 32

/* In pixels. A finer pen would need too many columns. */
#define MIN_RADIUS 0.2

/* The bands on each side of a gap may overlap, which makes a fill slow if there are many. */
#define MAX_GAPS 256

typedef struct {
    float top, bottom;
} span_t;

typedef struct {
    double left, column; /* Where column 0 starts, and the width of each. */
    int n_columns, reach;
    double top, bottom;               /* Just out of sight. */
    float heights[2 * MAX_REACH + 1]; /* Half of the pen's, in each column that it reaches. */
    span_t *line, *swept;             /* Each has twice `reach` spare columns at either end. */
} band_t;

static void
extend (const band_t *band, int column, double y)
{
    float held = (float) CLAMP (y, band->top, band->bottom);
    span_t *span = &band->line[column];
    span->top = MIN (span->top, held);
    span->bottom = MAX (span->bottom, held);
}

/* What is out of sight at either side falls in the outermost column. */
static int
column_of (const band_t *band, double x)
{
    double column = (x - band->left) * (1 / band->column);
    return (int) CLAMP (column, 0, band->n_columns - 1);
}

/* Finds the heights that the line passes through in each column. */
static void
sample (const band_t *band, const cgrad_point_t *points, size_t n, int direction)
{
    const cgrad_point_t *point = direction > 0 ? points : points + n - 1;
    int column = column_of (band, point->x);
    double low = point->y, high = point->y;
    for (size_t i = 1; i < n; i++) {
        const cgrad_point_t *before = point;
        point += direction;
        int next = column_of (band, point->x);
        if (next > column) {
            extend (band, column, low);
            extend (band, column, high);
            low = high = point->y;
            double slope = (point->y - before->y) / (point->x - before->x);
            for (; column < next; column++) {
                double edge = band->left + (column + 1) * band->column;
                double y = before->y + slope * (CLAMP (edge, before->x, point->x) - before->x);
                extend (band, column, y);
                extend (band, column + 1, y);
            }
        }
        low = MIN (low, point->y);
        high = MAX (high, point->y);
    }
    extend (band, column, low);
    extend (band, column, high);
}

/* Adds the outline of a part of the line that has no gap to the path. */
static void
trace_run (cairo_t *cr, const band_t *band, const cgrad_point_t *points, size_t n, int direction)
{
    int reach = band->reach;
    int first = column_of (band, fmin (points[0].x, points[n - 1].x)) - reach;
    int last = column_of (band, fmax (points[0].x, points[n - 1].x)) + reach;
    for (int i = first - reach; i <= last + reach; i++)
        band->line[i] = band->swept[i] = (span_t){ INFINITY, -INFINITY };
    sample (band, points, n, direction);

    for (int k = -reach; k <= reach; k++) {
        float height = band->heights[k + reach];
        for (int i = first; i <= last; i++) {
            band->swept[i].top = MIN (band->swept[i].top, band->line[i + k].top - height);
            band->swept[i].bottom = MAX (band->swept[i].bottom, band->line[i + k].bottom + height);
        }
    }

    cairo_new_sub_path (cr);
    for (int i = first; i <= last; i++)
        cairo_line_to (cr, band->left + (i + 0.5) * band->column, band->swept[i].top);
    for (int i = last; i >= first; i--)
        cairo_line_to (cr, band->left + (i + 0.5) * band->column, band->swept[i].bottom);
    cairo_close_path (cr);
}

/* 1 if x never falls, -1 if it never rises, and 0 if it does both or there are too many gaps. */
static int
find_direction (cg_marks_t marks)
{
    bool rises = false, falls = false;
    size_t gaps = 0;
    for (size_t i = 1; i < marks.n; i++) {
        rises |= marks.points[i].x > marks.points[i - 1].x;
        falls |= marks.points[i].x < marks.points[i - 1].x;
        gaps += isnan (marks.points[i].y) && !isnan (marks.points[i - 1].y);
    }
    return gaps > MAX_GAPS || (rises && falls) ? 0 : falls ? -1 : 1;
}

bool
cg_band_draw (cg_chart_frame_t *frame, const cg_plot_line_t *line, cg_marks_t marks)
{
    cg_box_t clip = line->clip;
    double radius = line->width / 2, pixels = frame->pixels;
    double reach = fmax (ceil (radius * pixels / MAX_COLUMN - 0.5), MIN_REACH);
    if (frame->is_document || marks.values || reach > MAX_REACH || radius * pixels < MIN_RADIUS)
        return false;
    int direction = find_direction (marks);
    if (direction == 0)
        return false;

    /* The pen is a whole number of columns wide, so that an upright line has its true width. */
    double column = radius / (reach + 0.5), margin = 2 * line->width;
    double left = clip.x - margin + fmod (line->anchor - (clip.x - margin), column);
    band_t band = { left,
                    column,
                    (int) ceil ((clip.width + 2 * margin) / column) + 1,
                    (int) reach,
                    .top = clip.y - margin,
                    .bottom = clip.y + clip.height + margin };
    /* A slope is highest at a column's far edge, and a peak on average at its middle. */
    for (int k = -band.reach; k <= band.reach; k++) {
        double offset = k == 0 ? 0 : (ABS (k) + 0.25) * column;
        band.heights[k + band.reach] = (float) sqrt (fmax (radius * radius - offset * offset, 0));
    }
    size_t spare = 2 * (size_t) band.reach, size = band.n_columns + 2 * spare;
    span_t *spans = g_new (span_t, 2 * size);
    band.line = spans + spare;
    band.swept = band.line + size;

    for (size_t first = 0, end; first < marks.n; first = end + 1) {
        for (end = first; end < marks.n && !isnan (marks.points[end].y);)
            end++;
        if (end > first)
            trace_run (frame->cr, &band, marks.points + first, end - first, direction);
    }
    g_free (spans);
    cg_paint_shape (frame, line->coloring);
    return true;
}
