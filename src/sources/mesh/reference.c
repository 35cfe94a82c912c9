/* The definition in sources/mesh/mesh.h. Patches are quartered until their parts are far smaller
 * than a pixel, and those that lie in it are summed from the top down until it is full. */
#include "sources/mesh/mesh.h"

/* In pixels. */
#define PART_SIZE 0.2

/* Half the side of the square that stands for a pixel's centre, without antialiasing. */
#define POINT_REACH 1e-3

typedef struct {
    const cg_mesh_t *mesh;
    cg_vector_t low, high; /* The pixel's square. */
    double room;           /* The share of it that is still empty. */
    cg_rgba_t sum;
} pixel_t;

static cg_rgba_t
color_of (const cg_mesh_t *mesh, cg_rgba_t mix)
{
    cg_ramp_table_t *ramp = cg_mesh_ramp (mesh);
    return !ramp ? cg_mesh_color (mesh, mix)
           : isnan (mix.channel[0])
               ? mesh->lattice.owner.nan_color
               : cg_ramp_table_color (cg_ramp_table_refine (ramp), mix.channel[0]);
}

static void
add_part (pixel_t *pixel, const cg_patch_t *part)
{
    const cg_vector_t low = pixel->low, high = pixel->high;
    const cg_vector_t corners[] = { part->net[0][0].at, part->net[0][3].at, part->net[3][0].at,
                                    part->net[3][3].at };
    double area = 0;
    for (int i = 0; i < 2; i++) {
        cg_polygon_t polygon = cg_polygon_in_box (corners + i, low.x, low.y, high.x, high.y);
        area += fabs (cg_polygon_area (&polygon));
    }
    double share = fmin (area / ((high.x - low.x) * (high.y - low.y)), pixel->room);
    pixel->room -= share;
    pixel->sum = cg_rgba_add_scaled (pixel->sum, share,
                                     color_of (pixel->mesh, cg_patch_node (part, 0.5, 0.5).mix));
}

static void
add_patch (pixel_t *pixel, const cg_patch_t *patch)
{
    cg_range_t box[2];
    cg_patch_bound (patch, box);
    if (pixel->room <= 0 || box[0].high <= pixel->low.x || box[0].low >= pixel->high.x ||
        box[1].high <= pixel->low.y || box[1].low >= pixel->high.y)
        return;
    if (patch->order == 4 && box[0].high - box[0].low < PART_SIZE &&
        box[1].high - box[1].low < PART_SIZE) {
        add_part (pixel, patch);
        return;
    }
    for (int j = 1; j >= 0; j--)
        for (int i = 1; i >= 0; i--) {
            cg_patch_t part;
            cg_patch_cut (patch, (cg_range_t){ i / 2.0, (i + 1) / 2.0 },
                          (cg_range_t){ j / 2.0, (j + 1) / 2.0 }, &part);
            add_patch (pixel, &part);
        }
}

cg_rgba_t
cg_mesh_reference (const cgrad_source_t *source, const cg_view_t *view, double x, double y)
{
    const cg_mesh_t *mesh = (const cg_mesh_t *) source;
    const double reach = view->antialias ? 0.5 : POINT_REACH;
    pixel_t pixel = { mesh, { x - reach, y - reach }, { x + reach, y + reach }, .room = 1 };
    for (size_t i = cg_mesh_count_patches (mesh); i-- > 0;) {
        cg_patch_t patch;
        if (mesh->get_patch (mesh, i, true, &patch)) {
            cg_patch_transform (&patch, &view->to_pixels);
            add_patch (&pixel, &patch);
        }
    }
    return pixel.sum;
}
