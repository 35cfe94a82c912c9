/* A boundary as closed contours. Borders with the paint below them run to the right, and the others
 * to the left. Where one ends, another starts at the same x, and an upright line joins them. */
#include "raster/boundary.h"

typedef struct {
    cg_vector_t point;
    guint border;
} tip_t;

/* Returns the last of the border's points that is left of `x`, or its first. */
static const cg_vector_t *
line_before (const cg_border_t *border, double x)
{
    const cg_vector_t *line = border->point;
    while (line[1].x < x)
        line++;
    return line;
}

static cg_vector_t
tip_of (const cg_border_t *border, bool is_right)
{
    double x = is_right ? border->x1 : border->x0;
    const cg_vector_t *line = line_before (border, x);
    double share = line[1].x > line->x ? (x - line->x) / (line[1].x - line->x) : !is_right;
    return (cg_vector_t){ x, line->y + share * (line[1].y - line->y) };
}

static int
compare_tips (const void *first, const void *second)
{
    const cg_vector_t *a = first, *b = second;
    return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

static void
add_border (cg_array_t *points, const cg_border_t *border)
{
    const bool goes_right = border->sign > 0;
    const cg_vector_t tips[] = { tip_of (border, !goes_right), tip_of (border, goes_right) };
    const ptrdiff_t n = line_before (border, border->x1) - border->point;
    cg_array_append (points, &tips[0], sizeof *tips);
    for (ptrdiff_t i = 0; i < n; i++)
        cg_array_append (points, border->point + (goes_right ? i + 1 : n - i), sizeof *tips);
    cg_array_append (points, &tips[1], sizeof *tips);
}

bool
cg_boundary_to_path (const cg_boundary_t *boundary, cg_path_t *path)
{
    const cg_border_t *borders = (const cg_border_t *) boundary->borders.data;
    const guint n = boundary->borders.len, done = G_MAXUINT;
    tip_t *starts = g_try_malloc0_n ((size_t) n + 1, 2 * sizeof (tip_t) + sizeof (guint));
    if (!starts)
        return false;
    tip_t *ends = starts + n;
    guint *next = (guint *) (ends + n);
    for (guint i = 0; i < n; i++) {
        starts[i] = (tip_t){ tip_of (&borders[i], borders[i].sign < 0), i };
        ends[i] = (tip_t){ tip_of (&borders[i], borders[i].sign > 0), i };
    }
    qsort (starts, n, sizeof *starts, compare_tips);
    qsort (ends, n, sizeof *ends, compare_tips);
    for (guint i = 0; i < n; i++)
        next[ends[i].border] = starts[i].border;

    for (guint first = 0; first < n; first++) {
        cg_contour_t contour = { .first = path->points.len, .is_closed = true };
        for (guint i = first, after; (after = next[i]) != done; i = after) {
            add_border (&path->points, &borders[i]);
            next[i] = done;
        }
        contour.n = path->points.len - contour.first;
        if (contour.n > 0)
            cg_array_append (&path->contours, &contour, sizeof contour);
    }
    g_free (starts);
    cg_path_find_box (path);
    return !path->points.has_failed && !path->contours.has_failed;
}
