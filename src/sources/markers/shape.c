#include "sources/markers/shape.h"

#define MAX_PATH_DATA (1 << 16)

/* Keeps squares of coordinates, and their products with a size, finite. */
#define MAX_PATH_COORDINATE 1e100

/* The inner corners of a five-pointed star whose edges line up: 1 over the golden ratio squared. */
#define STAR_WAIST 0.3819660112501051

void
cg_marker_shape_clear (cg_marker_shape_t *shape)
{
    g_free (shape->path.data);
    *shape = (cg_marker_shape_t){ 0 };
}

static int
count_points (const cairo_path_data_t *element)
{
    cairo_path_data_type_t type = element->header.type;
    return type == CAIRO_PATH_CURVE_TO ? 3 : type != CAIRO_PATH_CLOSE_PATH;
}

static cg_vector_t
point_of (const cairo_path_data_t *element, int index)
{
    return (cg_vector_t){ element[1 + index].point.x, element[1 + index].point.y };
}

static bool
measure_path (cg_marker_shape_t *shape, const cairo_path_t *path, cg_error_t *error)
{
    for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
        const cairo_path_data_t *element = &path->data[i];
        if ((unsigned) element->header.type > CAIRO_PATH_CLOSE_PATH ||
            element->header.length <= count_points (element) ||
            element->header.length > path->num_data - i)
            return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                 "the marker's path has a bad header at item %d", i);
        shape->is_curved |= element->header.type == CAIRO_PATH_CURVE_TO;
        for (int j = 0; j < count_points (element); j++) {
            double distance = cg_vector_length (point_of (element, j));
            if (!(distance <= MAX_PATH_COORDINATE))
                return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                     "the marker's path has a NaN or huge point at item %d",
                                     i + 1 + j);
            shape->radius = MAX (shape->radius, distance);
        }
    }
    return true;
}

bool
cg_marker_shape_set_path (cg_marker_shape_t *shape, const cairo_path_t *path,
                          cairo_fill_rule_t rule, cg_error_t *error)
{
    if (!path || (!path->data && path->num_data > 0))
        return cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the marker's path is NULL");
    if (path->status)
        return cg_error_set (error, CGRAD_STATUS_CAIRO_ERROR, "the marker's path is in error: %s",
                             cairo_status_to_string (path->status));
    if ((unsigned) rule > CAIRO_FILL_RULE_EVEN_ODD)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "%d is not a fill rule", rule);
    if (path->num_data > MAX_PATH_DATA)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the marker's path has %d items, past the limit of %d", path->num_data,
                             MAX_PATH_DATA);

    cg_marker_shape_t copy = { .path.num_data = MAX (path->num_data, 0), .rule = rule };
    if (!measure_path (&copy, path, error))
        return false;
    copy.path.data = g_memdup2 (path->data, copy.path.num_data * sizeof *path->data);
    cg_marker_shape_clear (shape);
    *shape = copy;
    return true;
}

bool
cg_marker_shape_set (cg_marker_shape_t *shape, cgrad_marker_t kind, cg_error_t *error)
{
    static const int corners[] = {
        [CGRAD_MARKER_SQUARE] = 4, [CGRAD_MARKER_TRIANGLE] = 3, [CGRAD_MARKER_STAR] = 10
    };
    if ((unsigned) kind > CGRAD_MARKER_STAR)
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "%d is not a marker shape", kind);
    if (kind == CGRAD_MARKER_CIRCLE) {
        cg_marker_shape_clear (shape);
        *shape = (cg_marker_shape_t){
            .is_circle = true, .is_curved = true, .radius = 0.5, .inradius = 0.5
        };
        return true;
    }

    cairo_path_data_t data[2 * 10 + 1], *next = data;
    int n = corners[kind];
    for (int i = 0; i < n; i++, next += 2) {
        double angle = 2 * G_PI * i / n;
        double radius = kind == CGRAD_MARKER_STAR && i % 2 ? STAR_WAIST / 2 : 0.5;
        cg_vector_t corner = { radius * sin (angle), -radius * cos (angle) };
        if (kind == CGRAD_MARKER_SQUARE)
            corner = (cg_vector_t){ i == 1 || i == 2 ? 0.5 : -0.5, i < 2 ? -0.5 : 0.5 };
        next[0] =
            (cairo_path_data_t){ .header = { i ? CAIRO_PATH_LINE_TO : CAIRO_PATH_MOVE_TO, 2 } };
        next[1] = (cairo_path_data_t){ .point = { corner.x, corner.y } };
    }
    *next = (cairo_path_data_t){ .header = { CAIRO_PATH_CLOSE_PATH, 1 } };
    if (!cg_marker_shape_set_path (shape, &(cairo_path_t){ .data = data, .num_data = 2 * n + 1 },
                                   CAIRO_FILL_RULE_WINDING, error))
        return false;
    cg_vector_t corner = point_of (data, 0),
                side = cg_vector_subtract (point_of (data + 2, 0), corner);
    shape->inradius = fabs (cg_vector_cross (corner, side)) / cg_vector_length (side);
    return true;
}

cg_marker_box_t
cg_marker_shape_bound (const cg_marker_shape_t *shape, const cairo_matrix_t *matrix)
{
    if (shape->is_circle) {
        double x = shape->radius * hypot (matrix->xx, matrix->xy);
        double y = shape->radius * hypot (matrix->yx, matrix->yy);
        return (cg_marker_box_t){ -x, -y, x, y };
    }
    cg_marker_box_t box = { 0 };
    const cairo_path_data_t *data = shape->path.data;
    for (int i = 0; i < shape->path.num_data; i += data[i].header.length)
        for (int j = 0; j < count_points (&data[i]); j++) {
            cg_vector_t point = cg_vector_transform (matrix, point_of (&data[i], j));
            box = (cg_marker_box_t){ MIN (box.x0, point.x), MIN (box.y0, point.y),
                                     MAX (box.x1, point.x), MAX (box.y1, point.y) };
        }
    return box;
}
