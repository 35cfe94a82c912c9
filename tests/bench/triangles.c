/* The triangles suite: a grid of small triangles, indexed and loose, and scattered ones. */
#include "bench/harness/suite.h"

#include <math.h>

#define WIDTH 1920
#define HEIGHT 1080
#define COLUMNS 250
#define ROWS 200
#define N_CORNERS ((size_t) 6 * COLUMNS * ROWS)

/* How far a scattered triangle's corners lie from its middle, in x and in y. */
#define SCATTER 6

typedef enum {
    LAYOUT_INDEXED,
    LAYOUT_LOOSE,
    LAYOUT_SCATTERED,
    N_LAYOUTS
} layout_t;

typedef struct {
    size_t n;
    cgrad_point_t *points;
    cgrad_color_t *colors;
    double *values;
    unsigned *indices;
} input_t;

static input_t inputs[N_LAYOUTS];

static input_t *
input_of (const cg_bench_scene_t *scene)
{
    return &inputs[*(const layout_t *) scene->work];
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
grid_point (unsigned index)
{
    unsigned column = index % (COLUMNS + 1), row = index / (COLUMNS + 1);
    double x = column + (column % COLUMNS ? 0.2 * sin (index * 1.7) : 0);
    double y = row + (row % ROWS ? 0.2 * sin (index * 2.9) : 0);
    return (cgrad_point_t){ x * WIDTH / COLUMNS, y * HEIGHT / ROWS };
}

static unsigned
grid_index (size_t corner)
{
    static const unsigned steps[] = { 0, 1, COLUMNS + 1, 1, COLUMNS + 2, COLUMNS + 1 };
    unsigned cell = (unsigned) (corner / 6);
    return cell + cell / COLUMNS + steps[corner % 6];
}

static void
prepare (const cg_bench_scene_t *scene)
{
    layout_t layout = *(const layout_t *) scene->work;
    input_t *input = input_of (scene);
    if (input->points)
        return;
    input->n = layout == LAYOUT_INDEXED ? (size_t) (COLUMNS + 1) * (ROWS + 1) : N_CORNERS;
    input->points = g_new (cgrad_point_t, input->n);
    input->colors = g_new (cgrad_color_t, input->n);
    input->values = g_new (double, input->n);
    input->indices = layout == LAYOUT_INDEXED ? g_new (unsigned, N_CORNERS) : NULL;
    for (size_t i = 0; input->indices && i < N_CORNERS; i++)
        input->indices[i] = grid_index (i);

    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    cgrad_point_t middle = { 0, 0 };
    for (unsigned i = 0; i < input->n; i++) {
        if (i % 3 == 0)
            middle = (cgrad_point_t){ g_rand_double_range (rand, SCATTER, WIDTH - SCATTER),
                                      g_rand_double_range (rand, SCATTER, HEIGHT - SCATTER) };
        cgrad_point_t near = { middle.x + g_rand_double_range (rand, -SCATTER, SCATTER),
                               middle.y + g_rand_double_range (rand, -SCATTER, SCATTER) };
        input->points[i] =
            layout == LAYOUT_SCATTERED ? near : grid_point (input->indices ? i : grid_index (i));
        input->colors[i] = field_at (input->points[i]);
        input->values[i] = input->colors[i].red;
    }
}

static void
paint_colors (cg_stage_t *stage)
{
    const input_t *input = input_of (stage->scene);
    cgrad_source_t *source =
        cgrad_source_create_triangles (input->points, input->n, input->indices, N_CORNERS);
    cgrad_source_set_colors (source, input->colors, input->n);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
paint_values (cg_stage_t *stage)
{
    const input_t *input = input_of (stage->scene);
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("viridis");
    cgrad_source_t *source =
        cgrad_source_create_triangles (input->points, input->n, input->indices, N_CORNERS);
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
    for (size_t first = 0; first < N_CORNERS; first += 3) {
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
    return input_of (scene) != &inputs[LAYOUT_SCATTERED];
}

static double
area (const cg_bench_scene_t *scene)
{
    return (double) scene->width * scene->height;
}

static const cg_entrant_t mesh = { "cairo mesh", CG_ROLE_PEER, .frame = paint_mesh };
static const layout_t indexed = LAYOUT_INDEXED, loose = LAYOUT_LOOSE, scattered = LAYOUT_SCATTERED;

#define COLORS CGRAD ("`cgrad_paint`", paint_colors, CPU)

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
    { 0 },
};

static const cg_bench_scene_t weighed[] = {
    { "Indexed grid", WIDTH, HEIGHT, &indexed, .prepare = prepare, .entrants = { COLORS, &mesh } },
    { 0 },
};

const cg_suite_t cg_suite_triangles = {
    .name = "triangles",
    .summary = "100,000 opaque triangles on 1920x1080, with a colour at each corner. Every frame "
               "makes its source anew.",
    .reference = reference,
    .area = area,
    .columns = { &mesh },
    .timed = timed,
    .weighed = weighed,
};
