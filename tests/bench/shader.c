/* The shader suite's scenes. */
#include "bench/gradient.h"

#include <math.h>

/* Red is the mean of the sines. The blue may take a derivative. */
#define SHADER(count, blue)                                                                        \
    count "\n"                                                                                     \
          "void main () {\n"                                                                       \
          "    vec2 p = gl_FragCoord.xy / u_resolution;\n"                                         \
          "    float sum = 0.0;\n"                                                                 \
          "    for (int i = 0; i < n_sines; i++)\n"                                                \
          "        sum += sin (6.0 * p.x + 0.02 * float (i) * p.y);\n"                             \
          "    gl_FragColor = vec4 (0.5 + 0.5 * sum / float (n_sines), p.y, " blue ", 1.0);\n"     \
          "}\n"

#define BLUE 0.4

typedef struct {
    const char *glsl;
    double n_sines;
} work_t;

#define UNIFORM "uniform int n_sines;"
#define CONSTANT "const int n_sines = 100;"

static const work_t light = { SHADER (UNIFORM, "0.4"), 1 };
static const work_t heavy = { SHADER (CONSTANT, "0.4"), 100 };
static const work_t looped = { SHADER (UNIFORM, "0.4"), 100 };
static const work_t derivatives = { SHADER (CONSTANT, "0.4 * dFdx (gl_FragCoord.x)"), 100 };

static cgrad_source_t *
create_source (const cg_bench_scene_t *scene)
{
    const work_t *work = scene->work;
    cgrad_source_t *source = cgrad_source_create_shader (work->glsl, scene->width, scene->height);
    cgrad_source_set_uniform (source, "n_sines", &work->n_sines, 1);
    return source;
}

static void
paint (cg_stage_t *stage)
{
    cgrad_source_t *source = create_source (stage->scene);
    cgrad_paint (stage->cr, source);
    cgrad_source_destroy (source);
}

static void
render (cg_stage_t *stage)
{
    const cg_bench_scene_t *scene = stage->scene;
    cgrad_source_t *source = create_source (scene);
    stage->rendered =
        cgrad_source_render (source, stage->options, NULL, scene->width, scene->height);
    cgrad_source_destroy (source);
}

static bool
reference (const cg_bench_scene_t *scene, double x, double y, cgrad_color_t *color)
{
    const work_t *work = scene->work;
    double u = x / scene->width, v = 1 - y / scene->height, n = work->n_sines;

    /* Lagrange's identity for the sines of evenly spaced angles. */
    double half_step = 0.01 * v;
    double sum = sin (6 * u + (n - 1) * half_step) * sin (n * half_step) / sin (half_step);
    *color = (cgrad_color_t){ 0.5 + 0.5 * sum / n, v, BLUE, 1 };
    return true;
}

static double
area (const cg_bench_scene_t *scene)
{
    return (double) scene->width * scene->height;
}

#define BOTH_WAYS                                                                                  \
    CGRAD ("`cgrad_source_render`, GPU", render, GPU, ALL_THREADS),                                \
        CGRAD ("`cgrad_paint`, GPU", paint, GPU, ALL_THREADS), &cg_memset

static const cg_bench_scene_t timed[] = {
    { "One sine, 96x96", 96, 96, &light, .entrants = { BOTH_WAYS } },
    { "One sine, 3840x2160", 3840, 2160, &light, .entrants = { BOTH_WAYS } },
    { "100 sines, 3840x2160", 3840, 2160, &heavy, .entrants = { BOTH_WAYS } },
    { "100 sines, counted by a uniform, 3840x2160", 3840, 2160, &looped,
      .entrants = { BOTH_WAYS } },
    { "100 sines and a derivative, 3840x2160", 3840, 2160, &derivatives,
      .entrants = { BOTH_WAYS } },
    { 0 },
};

const cg_suite_t cg_suite_shader = {
    .name = "shader",
    .summary = "A fragment shader that sums sines. Every frame makes its source anew, and finds "
               "the program compiled.",
    .reference = reference,
    .area = area,
    .columns = { &cg_memset },
    .timed = timed,
};
