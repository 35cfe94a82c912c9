/* Copies of cairo's mesh patterns: separate bicubic patches, with bilinear colours that have
 * straight alpha. */
#include "sources/mesh/mesh.h"

#include "triangles.glsl.h"

typedef struct cg_cairo_patch {
    cg_vector_t points[4][4]; /* By v and then u, as are the colours. */
    cg_rgba_t colors[2][2];
    unsigned open_sides;
    size_t strips[2];
} cg_cairo_patch_t;

/* The controls round the outline as v and u, in cairo's order. Every third is a corner. */
static const guint8 outline[13][2] = { { 0, 0 }, { 1, 0 }, { 2, 0 }, { 3, 0 }, { 3, 1 },
                                       { 3, 2 }, { 3, 3 }, { 2, 3 }, { 1, 3 }, { 0, 3 },
                                       { 0, 2 }, { 0, 1 }, { 0, 0 } };
static const unsigned side_bits[] = { CG_SIDE_U0, CG_SIDE_V1, CG_SIDE_U1, CG_SIDE_V0 };

static cg_vector_t
outline_point (const cg_cairo_patch_t *patch, int index)
{
    return patch->points[outline[index][0]][outline[index][1]];
}

static cg_rgba_t
outline_color (const cg_cairo_patch_t *patch, int index)
{
    return patch->colors[outline[index][0] / 3][outline[index][1] / 3];
}

static bool
get_patch (const cg_mesh_t *mesh, size_t index, G_GNUC_UNUSED bool wants_curves, cg_patch_t *patch)
{
    const cg_cairo_patch_t *copy = &mesh->copies[index];
    patch->order = 4;
    patch->open_sides = copy->open_sides;
    memcpy (patch->strips, copy->strips, sizeof patch->strips);
    for (int v = 0; v < 4; v++) {
        cg_rgba_t first = cg_rgba_mix (copy->colors[0][0], copy->colors[1][0], v / 3.0);
        cg_rgba_t last = cg_rgba_mix (copy->colors[0][1], copy->colors[1][1], v / 3.0);
        for (int u = 0; u < 4; u++)
            patch->net[v][u] =
                (cg_patch_node_t){ copy->points[v][u], cg_rgba_mix (first, last, u / 3.0) };
    }
    return true;
}

/* cairo gives the outline as a move and four curves. */
static bool
copy_patch (cairo_pattern_t *pattern, unsigned index, cg_cairo_patch_t *copy, cg_error_t *error)
{
    cairo_path_t *path = cairo_mesh_pattern_get_path (pattern, index);
    bool has_path = path->status == CAIRO_STATUS_SUCCESS;
    for (int i = 1; has_path && i <= 12; i++) {
        const cairo_path_data_t *data = &path->data[2 + i + (i - 1) / 3];
        copy->points[outline[i][0]][outline[i][1]] = (cg_vector_t){ data->point.x, data->point.y };
    }
    cairo_path_destroy (path);
    if (!has_path)
        return cg_error_set_no_memory (error, index + 1, "patches");

    double sum = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        const int v = outline[(size_t) 3 * corner][0] / 3, u = outline[(size_t) 3 * corner][1] / 3;
        double *color = copy->colors[v][u].channel;
        cg_vector_t *inner = &copy->points[1 + v][1 + u];
        cairo_mesh_pattern_get_control_point (pattern, index, corner, &inner->x, &inner->y);
        cairo_mesh_pattern_get_corner_color_rgba (pattern, index, corner, &color[CG_RED],
                                                  &color[CG_GREEN], &color[CG_BLUE],
                                                  &color[CG_ALPHA]);
        sum += color[CG_RED] + color[CG_GREEN] + color[CG_BLUE] + color[CG_ALPHA];
    }
    for (int i = 0; i < 16; i++)
        sum += copy->points[i / 4][i % 4].x + copy->points[i / 4][i % 4].y;
    copy->open_sides = CG_ALL_SIDES;
    return isfinite (sum) || cg_error_set (error, CGRAD_STATUS_INVALID_VALUE,
                                           "patch %u holds a NaN or infinite number", index);
}

/* A side, with its controls in an order that does not depend on the way that the patch goes. */
typedef struct {
    cg_vector_t points[4];
    cg_rgba_t colors[2];
    size_t patch;
    int side;
    bool has_patch_on_right;
} side_t;

static int
compare_points (cg_vector_t a, cg_vector_t b)
{
    return a.x != b.x ? (a.x > b.x) - (a.x < b.x) : (a.y > b.y) - (a.y < b.y);
}

static int
compare_sides (const void *a, const void *b)
{
    int order = 0;
    for (int i = 0; i < 4 && order == 0; i++)
        order = compare_points (((const side_t *) a)->points[i], ((const side_t *) b)->points[i]);
    return order;
}

static side_t
describe_side (const cg_mesh_t *mesh, size_t index, int which)
{
    const cg_cairo_patch_t *patch = &mesh->copies[index];
    double area = 0;
    for (int i = 1; i < 11; i++)
        area += cg_vector_cross (
            cg_vector_subtract (outline_point (patch, i), patch->points[0][0]),
            cg_vector_subtract (outline_point (patch, i + 1), patch->points[0][0]));
    const int first = 3 * which, last = first + 3;
    bool is_reversed =
        compare_points (outline_point (patch, first), outline_point (patch, last)) > 0;
    side_t side = { .patch = index,
                    .side = which,
                    .has_patch_on_right = (area > 0) != is_reversed };
    for (int i = 0; i < 4; i++)
        side.points[i] = outline_point (patch, is_reversed ? last - i : first + i);
    side.colors[is_reversed] = outline_color (patch, first);
    side.colors[!is_reversed] = outline_color (patch, last);
    return side;
}

/* Union-find, in which strip 2 * patch + axis holds its link. */
static size_t *
find_root (cg_mesh_t *mesh, size_t strip)
{
    size_t *link = &mesh->copies[strip / 2].strips[strip % 2];
    while (*link != strip) {
        strip = *link = mesh->copies[*link / 2].strips[*link % 2];
        link = &mesh->copies[strip / 2].strips[strip % 2];
    }
    return link;
}

/* cairo's even sides run along v. */
static size_t *
root_of_side (cg_mesh_t *mesh, const side_t *side)
{
    return find_root (mesh, 2 * side->patch + (side->side % 2 == 0));
}

static void
join_sides (cg_mesh_t *mesh, const side_t *a, const side_t *b)
{
    size_t root = *root_of_side (mesh, a);
    *root_of_side (mesh, b) = root;
    if (a->has_patch_on_right != b->has_patch_on_right &&
        cg_rgba_equal (a->colors[0], b->colors[0]) && cg_rgba_equal (a->colors[1], b->colors[1])) {
        mesh->copies[a->patch].open_sides &= ~side_bits[a->side];
        mesh->copies[b->patch].open_sides &= ~side_bits[b->side];
    }
}

/* Patches that have a side in common must be cut alike along it, or cracks would show. */
static void
find_shared_sides (cg_mesh_t *mesh, cg_error_t *error)
{
    const size_t n = 4 * mesh->n_copies;
    g_autofree side_t *sides = cg_allocate (n, sizeof (side_t), "sides of patches", error);
    if (!sides)
        return;
    for (size_t i = 0; i < n; i++)
        sides[i] = describe_side (mesh, i / 4, (int) (i % 4));
    qsort (sides, n, sizeof *sides, compare_sides);

    for (size_t i = 0; i < n / 2; i++)
        mesh->copies[i / 2].strips[i % 2] = i;
    for (size_t i = 1; i < n; i++)
        if (compare_sides (&sides[i - 1], &sides[i]) == 0)
            join_sides (mesh, &sides[i - 1], &sides[i]);
    for (size_t i = 0; i < n / 2; i++)
        mesh->copies[i / 2].strips[i % 2] = *find_root (mesh, i);
}

static void
find_corners (const cgrad_source_t *source, cg_vector_t corners[4])
{
    const cg_mesh_t *mesh = (const cg_mesh_t *) source;
    cg_range_t across = { INFINITY, -INFINITY }, down = across;
    for (size_t i = 0; i < 16 * mesh->n_copies; i++) {
        cg_vector_t point = mesh->copies[i / 16].points[i / 4 % 4][i % 4];
        across = cg_range_include (across, point.x);
        down = cg_range_include (down, point.y);
    }
    for (int i = 0; i < 4; i++)
        corners[i] =
            (cg_vector_t){ i & 1 ? across.high : across.low, i & 2 ? down.high : down.low };
}

static void
finalize (cgrad_source_t *source)
{
    g_free (((cg_mesh_t *) source)->copies);
}

static const cg_source_class_t copy_class = {
    .name = "copy of cairo's mesh",
    .finalize = finalize,
    .find_corners = find_corners,
    CG_MESH_CLASS,
};

cgrad_source_t *
cg_mesh_create_from_cairo (cairo_pattern_t *pattern)
{
    cg_mesh_t *mesh = cg_source_create (&copy_class);
    cgrad_source_t *source = &mesh->lattice.owner.source;
    mesh->get_patch = get_patch;
    mesh->has_straight_alpha = true;

    unsigned n = 0;
    cairo_mesh_pattern_get_patch_count (pattern, &n);
    if (n > CG_MAX_TRIANGLES / 2) {
        cg_error_set (&source->error, CGRAD_STATUS_TOO_LARGE, "%u patches are past the limit of %d",
                      n, CG_MAX_TRIANGLES / 2);
        return source;
    }
    mesh->copies = cg_allocate_zeros (n, sizeof (cg_cairo_patch_t), "patches", &source->error);
    while (mesh->copies && mesh->n_copies < n &&
           copy_patch (pattern, (unsigned) mesh->n_copies, &mesh->copies[mesh->n_copies],
                       &source->error))
        mesh->n_copies++;
    if (!source->error.status)
        find_shared_sides (mesh, &source->error);
    return source;
}
