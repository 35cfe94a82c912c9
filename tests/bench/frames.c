/* The frames suite: its tables, and the playing of its commands through cairo and cgrad. */
#include "bench/frames.h"

#define ROTATION (G_PI / 9)

const guint32 cg_frames_hues[CG_N_HUES] = { 0xff0000, 0xffff00, 0x00ff00, 0x00ffff,
                                            0x0000ff, 0xff00ff, 0xff0000 };

static GArray *commands;

static void
prepare (const cg_bench_scene_t *scene)
{
    const cg_frames_work_t *work = scene->work;
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_clear_pointer (&commands, g_array_unref);
    commands = g_array_new (FALSE, FALSE, sizeof (cg_draw_command_t));
    work->record (&(cg_recorder_t){ commands, rand, scene->width, scene->height }, work->amount);
}

const GArray *
cg_frames_commands (void)
{
    return commands;
}

static cg_variant_t
variant_of (const cg_bench_scene_t *scene)
{
    return ((const cg_frames_work_t *) scene->work)->variant;
}

cairo_matrix_t
cg_frames_matrix (const cg_bench_scene_t *scene)
{
    cairo_matrix_t matrix;
    cairo_matrix_init_translate (&matrix, scene->width / 2.0, scene->height / 2.0);
    cairo_matrix_rotate (&matrix, variant_of (scene) == CG_VARIANT_ROTATED ? ROTATION : 0);
    cairo_matrix_translate (&matrix, -scene->width / 2.0, -scene->height / 2.0);
    return matrix;
}

double
cg_frames_alpha (const cg_bench_scene_t *scene)
{
    return variant_of (scene) == CG_VARIANT_TRANSLUCENT ? 0.5 : 1;
}

static cgrad_color_t
unpack (guint32 rgb, double alpha)
{
    return (cgrad_color_t){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                            alpha };
}

static cgrad_ramp_t *
create_ramp (const guint32 *colors, int n, double alpha)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    for (int i = 0; i < n; i++) {
        cgrad_color_t c = unpack (colors[i], alpha);
        cgrad_ramp_add_color_stop_rgba (ramp, i / (n - 1.0), c.red, c.green, c.blue, c.alpha);
    }
    return ramp;
}

static void
set_state (cairo_t *cr, const cg_bench_scene_t *scene)
{
    cairo_matrix_t matrix = cg_frames_matrix (scene);
    cairo_set_matrix (cr, &matrix);

    bool is_miter = variant_of (scene) == CG_VARIANT_MITER;
    cairo_set_line_cap (cr, is_miter ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, is_miter ? CAIRO_LINE_JOIN_MITER : CAIRO_LINE_JOIN_ROUND);
    cgrad_color_t flat = unpack (CG_FLAT_COLOR, cg_frames_alpha (scene));
    cairo_set_source_rgba (cr, flat.red, flat.green, flat.blue, flat.alpha);
}

static void
fill (cairo_t *cr, const cg_draw_command_t *command, const cgrad_ramp_t *hues)
{
    cgrad_ramp_t *own =
        command->color ? create_ramp ((const guint32[]){ command->color, 0xffffff }, 2, 1) : NULL;
    const cgrad_ramp_t *ramp = own ? own : hues;
    const double *a = command->args;
    cgrad_source_t *source = command->kind == CG_COMMAND_FILL_SWEEP
                                 ? cgrad_source_create_sweep (a[0], a[1], 0, 2 * G_PI, ramp)
                                 : cgrad_source_create_linear (a[0], a[1], a[2], a[3], ramp);
    cgrad_fill (cr, source);
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (own);
}

static void
stroke (cairo_t *cr, const cgrad_ramp_t *hues, cg_variant_t variant)
{
    cgrad_source_t *source = cgrad_source_create_stroke (hues, NULL);
    if (variant == CG_VARIANT_TAPERED)
        cgrad_source_set_widths (source, (const double[]){ 0.5, 1.5, 0.5, 1.5, 0.5 }, 5);
    if (variant == CG_VARIANT_OUTLINED)
        cgrad_source_set_outline (source, 1, &(cgrad_color_t){ 0, 0, 0, 1 });
    cgrad_stroke (cr, source);
    cgrad_source_destroy (source);
}

/* With no `hues`, cairo draws alone, in one colour. */
static void
play (cg_stage_t *stage, const cgrad_ramp_t *hues)
{
    cairo_t *cr = stage->cr;
    set_state (cr, stage->scene);
    for (guint i = 0; i < commands->len; i++) {
        const cg_draw_command_t *command = &g_array_index (commands, cg_draw_command_t, i);
        const double *a = command->args;
        switch (command->kind) {
        case CG_COMMAND_MOVE:
            cairo_move_to (cr, a[0], a[1]);
            break;
        case CG_COMMAND_LINE:
            cairo_line_to (cr, a[0], a[1]);
            break;
        case CG_COMMAND_CURVE:
            cairo_curve_to (cr, a[0], a[1], a[2], a[3], a[4], a[5]);
            break;
        case CG_COMMAND_ARC:
        case CG_COMMAND_JOINED_ARC:
            if (command->kind == CG_COMMAND_ARC)
                cairo_new_sub_path (cr);
            (a[4] > a[3] ? cairo_arc : cairo_arc_negative) (cr, a[0], a[1], a[2], a[3], a[4]);
            break;
        case CG_COMMAND_FILL_SWEEP:
        case CG_COMMAND_FILL_LINEAR:
            if (hues)
                fill (cr, command, hues);
            else
                cairo_fill (cr);
            break;
        case CG_COMMAND_STROKE:
            cairo_set_line_width (cr, a[0]);
            if (variant_of (stage->scene) == CG_VARIANT_DASHED)
                cairo_set_dash (cr, (const double[]){ 4 * a[0], 2 * a[0] }, 2, 0);
            if (hues)
                stroke (cr, hues, variant_of (stage->scene));
            else
                cairo_stroke (cr);
            break;
        }
    }
}

static void
play_in_cgrad (cg_stage_t *stage)
{
    cgrad_ramp_t *hues = create_ramp (cg_frames_hues, CG_N_HUES, cg_frames_alpha (stage->scene));
    play (stage, hues);
    cgrad_ramp_destroy (hues);
}

static void
play_flat (cg_stage_t *stage)
{
    play (stage, NULL);
}

static double
count_pixels (const cg_bench_scene_t *scene)
{
    return (double) scene->width * scene->height;
}

/* The tables --------------------------------------------------------------------------------- */

static const cg_entrant_t best = { "cgrad", CG_ROLE_CGRAD, play_in_cgrad,
                                   .backend = CGRAD_BACKEND_CPU };
static const cg_entrant_t avx2 = { "cgrad, AVX2", CG_ROLE_CGRAD, play_in_cgrad,
                                   .backend = CGRAD_BACKEND_CPU, .lesser_isa = "avx2" };
static const cg_entrant_t threads = { "cgrad, all threads", CG_ROLE_CGRAD, play_in_cgrad,
                                      .backend = CGRAD_BACKEND_CPU, ALL_THREADS };
static const cg_entrant_t gpu = { "cgrad, GPU", CG_ROLE_CGRAD, play_in_cgrad,
                                  .backend = CGRAD_BACKEND_GPU, ALL_THREADS };
static const cg_entrant_t automatic = { "cgrad, auto", CG_ROLE_CGRAD, play_in_cgrad,
                                        .backend = CGRAD_BACKEND_AUTO, ALL_THREADS };
static const cg_entrant_t flat = { "flat cairo", CG_ROLE_PEER, .frame = play_flat };
static const cg_entrant_t blend2d = { "Blend2D", CG_ROLE_PEER,
                                      .frame = CG_IF_BLEND2D (cg_frames_blend2d) };

#define SCENE(name, variant, peer, width, height, shape, amount)                                   \
    {                                                                                              \
        name, width, height,                                                                       \
            &(const cg_frames_work_t){ cg_record_##shape, amount, CG_VARIANT_##variant },          \
            .prepare = prepare, .entrants = {                                                      \
                &best,                                                                             \
                &avx2,                                                                             \
                &flat,                                                                             \
                peer                                                                               \
            }                                                                                      \
    }
#define FILLS(name, ...)                                                                           \
    SCENE (name, PLAIN, &blend2d, __VA_ARGS__),                                                    \
        SCENE (name ", rotated", ROTATED, &blend2d, __VA_ARGS__)
/* Blend2D accepts dashes, but draws a solid line. */
#define STROKES(name, ...)                                                                         \
    FILLS (name, __VA_ARGS__), SCENE (name ", miter", MITER, &blend2d, __VA_ARGS__),               \
        SCENE (name ", dashed", DASHED, NULL, __VA_ARGS__),                                        \
        SCENE (name ", translucent", TRANSLUCENT, &blend2d, __VA_ARGS__),                          \
        SCENE (name ", tapered", TAPERED, NULL, __VA_ARGS__),                                      \
        SCENE (name ", outlined", OUTLINED, NULL, __VA_ARGS__)

static const cg_bench_scene_t timed[] = {
    FILLS ("sweep-1024", 1024, 1024, rectangle, 0),
    FILLS ("sweep-4k", 3840, 2160, rectangle, 0),
    FILLS ("doughnut", 1024, 1024, ring, 300),
    FILLS ("thin-ring", 1024, 1024, ring, 496),
    FILLS ("discs-16", 1024, 1024, discs, 16),
    FILLS ("discs-64", 1024, 1024, discs, 64),
    FILLS ("discs-256", 1024, 1024, discs, 256),
    FILLS ("sunburst", 1024, 1024, sunburst, 6),
    FILLS ("area", 1920, 1080, area, 2000),
    STROKES ("gauges", 1920, 1080, gauges, 32),
    STROKES ("edges", 1920, 1080, edges, 1000),
    STROKES ("track-10k", 1920, 1080, track, 10000),
    STROKES ("noisy-10k", 1920, 1080, noisy_line, 10000),
    STROKES ("spiral-4k", 3840, 2160, spiral, 60),
    { "spiral-4k, each back end", 3840, 2160,
      &(const cg_frames_work_t){ cg_record_spiral, 60, CG_VARIANT_PLAIN }, .prepare = prepare,
      .entrants = { &threads, &gpu, &automatic } },
    { 0 },
};

static const cg_bench_scene_t weighed[] = {
    SCENE ("sweep-4k, rotated", ROTATED, NULL, 3840, 2160, rectangle, 0),
    SCENE ("spiral-4k", PLAIN, NULL, 3840, 2160, spiral, 60),
    { 0 },
};

const cg_suite_t cg_suite_frames = {
    .name = "frames",
    .summary = "Whole frames of charts and maps, with the building of their paths and sources. "
               "cairo draws in one\ncolour. Blend2D fills with the same gradients, and strokes in "
               "one colour. Rotation is by 20 degrees.\nMiter joins come with butt caps. A dash is "
               "4 widths long and its gap 2. The tests judge the pictures.",
    .area = count_pixels,
    .columns = { &flat, &blend2d },
    .timed = timed,
    .weighed = weighed,
};
