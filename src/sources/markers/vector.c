/* Markers as shapes. Those of one colour that do not touch share a path, and a disc is a dot of a
 * round pen, which takes two points where curves would take thirteen. */
#include "base/matrix.h"
#include "base/range.h"
#include "sources/markers/markers.h"
#include "vector/pieces.h"
#include "vector/viewport.h"

/* Viewers limit a path's length, and slow down on long ones. */
#define MAX_MARKERS_PER_PATH 1000

/* Viewers widen a pen that is thinner than one of their pixels. */
#define MIN_PEN_WIDTH 1.0

/* The grid that finds overlaps has at most this many cells a side. */
#define MAX_CELLS 1024

typedef struct {
    guint layer; /* Higher than that of each earlier marker that it may touch. */
    guint index;
    float color[CG_CHANNELS]; /* With straight alpha. */
    double size;
} item_t;

typedef struct {
    const cg_markers_t *markers;
    const cg_viewport_t *viewport;
    cg_marker_box_t box; /* At size 1. */
    cg_marker_box_t rim; /* What the rim adds. */
    cg_array_t *items;
} plot_t;

static cg_vector_t
center_of (const plot_t *plot, guint index)
{
    return cg_point_transform (&plot->viewport->view->to_pixels,
                               plot->markers->owner.points[index]);
}

/* From the area's corner. */
static cg_marker_box_t
box_of (const plot_t *plot, const item_t *item)
{
    cg_vector_t at =
        cg_vector_subtract (center_of (plot, item->index), cg_viewport_corner (plot->viewport, 0));
    return (cg_marker_box_t){ at.x + item->size * plot->box.x0 + plot->rim.x0,
                              at.y + item->size * plot->box.y0 + plot->rim.y0,
                              at.x + item->size * plot->box.x1 + plot->rim.x1,
                              at.y + item->size * plot->box.y1 + plot->rim.y1 };
}

static cg_obstacle_t
list_items (plot_t *plot)
{
    cg_rect_t area = plot->viewport->area;
    for (guint i = 0; i < plot->markers->owner.n; i++) {
        item_t item = { .index = i, .size = cg_markers_size (plot->markers, i) };
        cg_marker_box_t box = box_of (plot, &item);
        if (!(item.size > 0 && box.x0 < box.x1 && box.y0 < box.y1 && box.x1 > 0 && box.y1 > 0 &&
              box.x0 < cg_rect_width (area) && box.y0 < cg_rect_height (area)))
            continue;
        cg_rgba_t color = cg_markers_color (plot->markers, i);
        double alpha = color.channel[CG_ALPHA];
        double rim_alpha = plot->markers->owner.source.outline.color.channel[CG_ALPHA];
        if (alpha <= 0 && rim_alpha <= 0)
            continue;
        for (int channel = 0; channel < CG_ALPHA && alpha > 0; channel++)
            item.color[channel] = (float) (round (1000 * color.channel[channel] / alpha) / 1000);
        item.color[CG_ALPHA] = (float) alpha;

        if (plot->viewport->medium == CG_MEDIUM_PS &&
            ((alpha > 0 && item.color[CG_ALPHA] < 1) || (rim_alpha > 0 && rim_alpha < 1)))
            return CG_OBSTACLE_ALPHA;
        if (MAX (box.x1 - box.x0, box.y1 - box.y0) > CG_VIEWPORT_MAX_DISTANCE)
            return CG_OBSTACLE_DISTANCE;
        if (!cg_array_append (plot->items, &item, sizeof item))
            return CG_OBSTACLE_MEMORY;
    }
    return CG_OBSTACLE_NONE;
}

/* Cells are half as wide as the markers' root mean square, so the average marker meets few. */
static double
choose_cell (const plot_t *plot, int side)
{
    double unit = MAX (plot->box.x1 - plot->box.x0, plot->box.y1 - plot->box.y0), sum = 0;
    for (guint i = 0; i < plot->items->len; i++)
        sum += pow (MIN (unit * g_array_index (plot->items, item_t, i).size, side), 2);
    double n = MAX (plot->items->len, 1);
    return MAX (sqrt (sum / n) / 2, side / MIN (MAX_CELLS, 8 * sqrt (n)));
}

static bool
assign_layers (const plot_t *plot)
{
    int width = cg_rect_width (plot->viewport->area),
        height = cg_rect_height (plot->viewport->area);
    double cell = choose_cell (plot, MAX (width, height));
    int columns = (int) (width / cell) + 1, rows = (int) (height / cell) + 1;
    guint *layers = g_try_new0 (guint, columns * rows);
    if (!layers)
        return false;

    for (guint i = 0; i < plot->items->len; i++) {
        item_t *item = &g_array_index (plot->items, item_t, i);
        cg_marker_box_t box = box_of (plot, item);
        cg_rect_t cells = { (int) (MAX (box.x0, 0) / cell), (int) (MAX (box.y0, 0) / cell),
                            (int) (MIN (box.x1, width) / cell) + 1,
                            (int) (MIN (box.y1, height) / cell) + 1 };
        for (int y = cells.y0; y < cells.y1; y++)
            for (int x = cells.x0; x < cells.x1; x++)
                item->layer = MAX (item->layer, layers[y * columns + x]);
        for (int y = cells.y0; y < cells.y1; y++)
            for (int x = cells.x0; x < cells.x1; x++)
                layers[y * columns + x] = item->layer + 1;
    }
    g_free (layers);
    return true;
}

/* Items that compare equal can share a path. */
static int
compare_items (const void *first, const void *second)
{
    const item_t *a = first, *b = second;
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    for (int i = 0; i < CG_CHANNELS; i++)
        if (a->color[i] != b->color[i])
            return a->color[i] < b->color[i] ? -1 : 1;
    return (a->size > b->size) - (a->size < b->size);
}

static int
order_items (const void *first, const void *second)
{
    const item_t *a = first, *b = second;
    int order = compare_items (a, b);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

/* The points are transformed here, as cairo would refuse a matrix for a marker of almost no size.
 */
static void
add_shape (cairo_t *cr, const cairo_path_t *path, const cairo_matrix_t *matrix,
           cairo_path_data_t *scratch)
{
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        scratch[i] = path->data[i];
        for (int j = i + 1; j < i + path->data[i].header.length; j++) {
            scratch[j] = path->data[j];
            cairo_matrix_transform_point (matrix, &scratch[j].point.x, &scratch[j].point.y);
        }
    }
    cairo_new_sub_path (cr);

    /* Each part is closed, so that a rim goes all round it. */
    for (int i = 0, n_lines = 0; i < path->num_data; i += scratch[i].header.length) {
        int next = i + scratch[i].header.length;
        bool is_last = next == path->num_data || scratch[next].header.type == CAIRO_PATH_MOVE_TO;
        n_lines = scratch[i].header.type == CAIRO_PATH_MOVE_TO ||
                          scratch[i].header.type == CAIRO_PATH_CLOSE_PATH
                      ? 0
                      : n_lines + 1;
        cairo_append_path (cr, &(cairo_path_t){ .data = scratch + i, .num_data = next - i });
        if (is_last && n_lines > 1)
            cairo_close_path (cr);
    }
}

/* cairo keeps paths in fixed point, so it is traced large and then scaled down. */
static cairo_path_t *
copy_circle (cairo_t *cr, double radius)
{
    const double zoom = 1024;
    cairo_save (cr);
    cairo_identity_matrix (cr);
    cairo_scale (cr, zoom, zoom);
    cairo_set_tolerance (cr, zoom);
    for (int quarter = 0; quarter < 4; quarter++)
        cairo_arc (cr, 0, 0, radius, quarter * G_PI_2, (quarter + 1) * G_PI_2);
    cairo_close_path (cr);
    cairo_path_t *path = cairo_copy_path (cr);
    cairo_new_path (cr);
    cairo_restore (cr);
    return path;
}

/* A pen that is round on the viewport needs no matrix, which each path would have to repeat. */
static void
stroke_path (cairo_t *cr, const cairo_matrix_t *m, double least, double greatest, double width)
{
    cairo_save (cr);
    if (greatest - least > 1e-9 * greatest)
        cairo_transform (cr, &(cairo_matrix_t){ m->xx / greatest, m->yx / greatest,
                                                m->xy / greatest, m->yy / greatest, 0, 0 });
    cairo_set_line_width (cr, width * greatest);
    cairo_stroke (cr);
    cairo_restore (cr);
}

/* By the area of the polygons through its points and controls. */
static bool
is_clockwise (const cairo_path_t *path)
{
    double area = 0;
    cg_vector_t start = { 0, 0 }, last = start;
    for (int i = 0; i < path->num_data; i += path->data[i].header.length)
        for (int j = i + 1; j < i + path->data[i].header.length; j++) {
            cg_vector_t point = { path->data[j].point.x, path->data[j].point.y };
            start = path->data[i].header.type == CAIRO_PATH_MOVE_TO ? point : start;
            area += cg_vector_cross (cg_vector_subtract (last, start),
                                     cg_vector_subtract (point, start));
            last = point;
        }
    return area > 0;
}

/* Strokes the markers that are the context's path, and leaves that. The inner half of the stroke
 * lies beneath an opaque marker, and is clipped away from any other. */
static void
stroke_rims (const plot_t *plot, cairo_t *cr, double least, double greatest, bool is_opaque)
{
    const double *color = plot->markers->owner.source.outline.color.channel,
                 alpha = color[CG_ALPHA];
    cairo_path_t *shapes = cairo_copy_path (cr);
    cairo_save (cr);
    if (!is_opaque) {
        cg_clip_outside (cr, plot->viewport->area, is_clockwise (shapes));
        cairo_append_path (cr, shapes);
    }
    if (plot->markers->shape.inradius > 0)
        cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_source_rgba (cr, color[CG_RED] / alpha, color[CG_GREEN] / alpha,
                           color[CG_BLUE] / alpha, alpha);
    stroke_path (cr, &plot->viewport->view->to_pixels, least, greatest,
                 2 * cg_markers_rim (plot->markers));
    cairo_restore (cr);
    cairo_append_path (cr, shapes);
    cairo_path_destroy (shapes);
}

static void
draw_items (const plot_t *plot, cairo_t *cr)
{
    const cg_marker_shape_t *shape = &plot->markers->shape;
    const cairo_matrix_t *m = &plot->viewport->view->to_pixels;
    double least, greatest;
    cg_matrix_stretch (m, &least, &greatest);
    cairo_path_t *circle = shape->is_circle ? copy_circle (cr, shape->radius) : NULL;
    const cairo_path_t *path = circle ? circle : &shape->path;
    cairo_path_data_t *scratch = g_new (cairo_path_data_t, path->num_data);
    const bool has_rim = plot->markers->owner.source.outline.color.channel[CG_ALPHA] > 0;
    cairo_set_fill_rule (cr, shape->rule);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

    for (guint i = 0, n_in_path = 0; i < plot->items->len; i++) {
        const item_t *item = &g_array_index (plot->items, item_t, i);
        cg_vector_t at = center_of (plot, item->index);
        double size = item->size;
        bool is_dot = shape->is_circle && !has_rim && size * least >= MIN_PEN_WIDTH;
        if (is_dot) {
            cairo_move_to (cr, at.x, at.y);
            cairo_line_to (cr, at.x, at.y);
        } else {
            add_shape (cr, path,
                       &(cairo_matrix_t){ size * m->xx, size * m->yx, size * m->xy, size * m->yy,
                                          at.x, at.y },
                       scratch);
        }
        if (++n_in_path < MAX_MARKERS_PER_PATH && i + 1 < plot->items->len &&
            compare_items (item, item + 1) == 0)
            continue;

        n_in_path = 0;
        if (has_rim)
            stroke_rims (plot, cr, least, greatest, item->color[CG_ALPHA] == 1);
        cairo_set_source_rgba (cr, item->color[CG_RED], item->color[CG_GREEN], item->color[CG_BLUE],
                               item->color[CG_ALPHA]);
        if (is_dot)
            stroke_path (cr, m, least, greatest, size);
        else
            cairo_fill (cr);
    }
    g_free (scratch);
    cairo_path_destroy (circle);
}

/* About what draw_items writes, as CG_VECTOR_BUDGET counts it. */
static double
estimate_cost (const plot_t *plot)
{
    const cg_marker_shape_t *shape = &plot->markers->shape;
    bool has_rim = plot->markers->owner.source.outline.color.channel[CG_ALPHA] > 0;
    double points = !shape->is_circle ? shape->path.num_data / 2.0 : has_rim ? 13 : 2, cost = 0;
    for (guint i = 0; i < plot->items->len; i++) {
        const item_t *item = &g_array_index (plot->items, item_t, i);
        cost += points + (i == 0 || compare_items (item - 1, item) ? CG_PATH_COST : 0);
    }
    return has_rim ? 2 * cost : cost;
}

cairo_pattern_t *
cg_markers_to_vectors (const cgrad_source_t *source, cg_viewport_t *viewport)
{
    const cg_markers_t *markers = (const cg_markers_t *) source;
    g_auto (cg_array_t) items = { 0 };
    plot_t plot = { markers, viewport,
                    cg_marker_shape_bound (&markers->shape, &viewport->view->to_pixels),
                    cg_markers_bound_rim (markers, &viewport->view->to_pixels), &items };
    cg_obstacle_t obstacle = list_items (&plot);
    if (obstacle)
        return cg_viewport_refuse (viewport, obstacle);
    if (!assign_layers (&plot))
        return cg_viewport_refuse (viewport, CG_OBSTACLE_MEMORY);
    if (items.len > 0)
        qsort (items.data, items.len, sizeof (item_t), order_items);
    if (estimate_cost (&plot) > viewport->budget)
        return cg_viewport_refuse (viewport, CG_OBSTACLE_BUDGET);

    cairo_t *cr = cg_viewport_record (viewport);
    draw_items (&plot, cr);
    return cg_viewport_finish (viewport, cr);
}
