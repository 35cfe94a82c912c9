/* The triangles suite: a grid of small triangles, indexed and loose, and scattered ones. */
#include "bench/harness/suite.h"
#include "bench/zoom.h"

#include <math.h>

#define WIDTH 1920
#define HEIGHT 1080

/* How far a scattered triangle's corners lie from its middle, in x and in y. */
#define SCATTER 6

typedef enum {
    LAYOUT_INDEXED,
    LAYOUT_LOOSE,
    LAYOUT_SCATTERED
} layout_t;

typedef struct {
    layout_t layout;
    unsigned columns, rows; /* Of two triangles each. */
    size_t n, n_corners;
    cgrad_point_t *points;
    cgrad_color_t *colors;
    double *values;
    unsigned *indices;
    cgrad_source_t *kept;
} input_t;

static input_t indexed = { LAYOUT_INDEXED, 250, .rows = 200 },
               loose = { LAYOUT_LOOSE, 250, .rows = 200 },
               scattered = { LAYOUT_SCATTERED, 250, .rows = 200 },
               million = { LAYOUT_INDEXED, 1000, .rows = 500 },
               scattered_million = { LAYOUT_SCATTERED, 1000, .rows = 500 };

static input_t *
input_of (const cg_bench_scene_t *scene)
{
    return (input_t *) (guintptr) scene->work;
}

/* So gentle that the triangles follow it within a twentieth of a level. */
static cgrad_color_t
field_at (cgrad_point_t at)
{
    return (cgrad_color_t){ 0.5 + 0.5 * sin (at.x / 170) * cos (at.y / 130), at.x / WIDTH,
                            at.y / HEIGHT, 1 };
}

/* The inner points are out of line, as in a real mesh. */
static cgrad_point_t
grid_point (const input_t *input, unsigned index)
{
    unsigned column = index % (input->columns + 1), row = index / (input->columns + 1);
    double x = column + (column % input->columns ? 0.2 * sin (index * 1.7) : 0);
    double y = row + (row % input->rows ? 0.2 * sin (index * 2.9) : 0);
    return (cgrad_point_t){ x * WIDTH / input->columns, y * HEIGHT / input->rows };
}

static unsigned
grid_index (const input_t *input, size_t corner)
{
    const unsigned steps[] = {
        0, 1, input->columns + 1, 1, input->columns + 2, input->columns + 1
    };
    unsigned cell = (unsigned) (corner / 6);
    return cell + cell / input->columns + steps[corner % 6];
}

static void
prepare (const cg_bench_scene_t *scene)
{
    input_t *input = input_of (scene);
    layout_t layout = input->layout;
    if (input->points)
        return;
    input->n_corners = (size_t) 6 * input->columns * input->rows;
    input->n = layout == LAYOUT_INDEXED ? (size_t) (input->columns + 1) * (input->rows + 1)
                                        : input->n_corners;
    input->points = g_new (cgrad_point_t, input->n);
    input->colors = g_new (cgrad_color_t, input->n);
    input->values = g_new (double, input->n);
    input->indices = layout == LAYOUT_INDEXED ? g_new (unsigned, input->n_corners) : NULL;
    for (size_t i = 0; input->indices && i < input->n_corners; i++)
        input->indices[i] = grid_index (input, i);

    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    cgrad_point_t middle = { 0, 0 };
    for (unsigned i = 0; i < input->n; i++) {
        if (i % 3 == 0)
            middle = (cgrad_point_t){ g_rand_double_range (rand, SCATTER, WIDTH - SCATTER),
                                      g_rand_double_range (rand, SCATTER, HEIGHT - SCATTER) };
        cgrad_point_t near = { middle.x + g_rand_double_range (rand, -SCATTER, SCATTER),
                               middle.y + g_rand_double_range (rand, -SCATTER, SCATTER) };
        input->points[i] = layout == LAYOUT_SCATTERED
                               ? near
                               : grid_point (input, input->indices ? i : grid_index (input, i));
        input->colors[i] = field_at (input->points[i]);
        input->values[i] = input->colors[i].red;
    }
}

static cgrad_source_t *
create_with_colors (const input_t *input)
{
    cgrad_source_t *source =
        cgrad_source_create_triangles (input->points, input->n, input->indices, input->n_corners);
    cgrad_source_set_colors (source, input->colors, input->n);
    return source;
}

static void
paint_colors (cg_stage_t *stage)
{
    cgrad_source_t *source = create_with_colors (input_of (stage->scene));
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
prepare_source (const cg_bench_scene_t *scene)
{
    input_t *input = input_of (scene);
    prepare (scene);
    input->kept = input->kept ? input->kept : create_with_colors (input);
}

static void
zoom_and_paint (cg_stage_t *stage)
{
    cg_stage_paint_zooming (stage, input_of (stage->scene)->kept);
}

static void
paint_values (cg_stage_t *stage)
{
    const input_t *input = input_of (stage->scene);
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("viridis");
    cgrad_source_t *source =
        cgrad_source_create_triangles (input->points, input->n, input->indices, input->n_corners);
    cgrad_source_set_values (source, input->values, input->n, 0, 1, ramp);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
}

static void
paint_mesh (cg_stage_t *stage)
{
    const input_t *input = input_of (stage->scene);
    cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
    for (size_t first = 0; first < input->n_corners; first += 3) {
        cairo_mesh_pattern_begin_patch (mesh);
        for (unsigned i = 0; i < 3; i++) {
            size_t point = input->indices ? input->indices[first + i] : first + i;
            cgrad_color_t color = input->colors[point];
            cairo_mesh_pattern_line_to (mesh, input->points[point].x, input->points[point].y);
            cairo_mesh_pattern_set_corner_color_rgb (mesh, i, color.red, color.green, color.blue);
        }
        cairo_mesh_pattern_end_patch (mesh);
    }
    cairo_save (stage->cr);
    cairo_set_source (stage->cr, mesh);
    cairo_paint (stage->cr);
    cairo_restore (stage->cr);
    cairo_pattern_destroy (mesh);
}

static bool
reference (const cg_bench_scene_t *scene, double x, double y, cgrad_color_t *color)
{
    *color = field_at ((cgrad_point_t){ x, y });
    return input_of (scene)->layout != LAYOUT_SCATTERED;
}

static double
area (const cg_bench_scene_t *scene)
{
    return (double) scene->width * scene->height;
}

static const cg_entrant_t mesh = { "cairo mesh", CG_ROLE_PEER, .frame = paint_mesh };

#define COLORS CGRAD ("`cgrad_paint`", paint_colors, CPU)
#define ZOOM(label, device)                                                                        \
    CGRAD ("a new matrix and paint, " label, zoom_and_paint, device, ALL_THREADS, .unjudged = true)

static const cg_bench_scene_t timed[] = {
    { "Indexed grid", WIDTH, HEIGHT, &indexed, .prepare = prepare,
      .entrants = {
          COLORS,
          CGRAD ("values through viridis", paint_values, CPU, .unjudged = true),
          CGRAD ("`cgrad_paint`, all threads", paint_colors, CPU, ALL_THREADS),
          CGRAD ("`cgrad_paint`, GPU", paint_colors, GPU, ALL_THREADS),
          &mesh,
      } },
    { "The grid without indices", WIDTH, HEIGHT, &loose, .prepare = prepare, .entrants = { COLORS, &mesh } },
    { "Scattered", WIDTH, HEIGHT, &scattered, .prepare = prepare, .entrants = { COLORS, &mesh } },
    { "A million, indexed", WIDTH, HEIGHT, &million, .prepare = prepare_source,
      .entrants = { ZOOM ("GPU", GPU), ZOOM ("all threads", CPU) } },
    { "A million, scattered", WIDTH, HEIGHT, &scattered_million, .prepare = prepare_source,
      .entrants = { ZOOM ("GPU", GPU), ZOOM ("all threads", CPU) } },
    { 0 },
};

static const cg_bench_scene_t weighed[] = {
    { "Indexed grid", WIDTH, HEIGHT, &indexed, .prepare = prepare, .entrants = { COLORS, &mesh } },
    { 0 },
};

const cg_suite_t cg_suite_triangles = {
    .name = "triangles",
    .summary = "100,000 opaque triangles on 1920x1080, with a colour at each corner. Every frame "
               "makes its source anew,\nexcept for the scenes of a million.",
    .reference = reference,
    .area = area,
    .columns = { &mesh },
    .timed = timed,
    .weighed = weighed,
};
