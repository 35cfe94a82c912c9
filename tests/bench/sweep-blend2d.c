/* The sweep suite's scenes, as Blend2D draws them at its fastest. */
#include "bench/harness/blend2d.h"
#include "bench/sweep.h"
#include "cpu/pool.h"

#include <math.h>

static void
init_conic (BLGradientCore *conic, const cg_scene_t *scene)
{
    cgrad_color_t colors[CG_MAX_STOPS];
    BLGradientStop stops[CG_MAX_STOPS];
    int n = cg_sweep_stops (scene->work, colors);
    for (int i = 0; i < n; i++) {
        double parts[] = { colors[i].alpha, colors[i].red, colors[i].green, colors[i].blue };
        stops[i] = (BLGradientStop){ .offset = i / (n - 1.0) };
        for (int j = 0; j < 4; j++)
            stops[i].rgba.value = stops[i].rgba.value << 16 | lround (65535 * parts[j]);
    }

    BLConicGradientValues values = { scene->width / 2.0, scene->height / 2.0, .repeat = 1 };
    bl_gradient_init_as (conic, BL_GRADIENT_TYPE_CONIC, &values, BL_EXTEND_MODE_PAD, stops, n,
                         NULL);
}

static void
fill_ring (BLContextCore *context, const cg_scene_t *scene, const BLGradientCore *conic)
{
    const cg_sweep_t *sweep = scene->work;
    BLCircle circle = { scene->width / 2.0 + sweep->shift, scene->height / 2.0, sweep->outer };
    BLPathCore path;
    bl_path_init (&path);
    bl_path_add_geometry (&path, BL_GEOMETRY_TYPE_CIRCLE, &circle, NULL, BL_GEOMETRY_DIRECTION_CW);
    if (sweep->inner > 0) {
        circle.r = sweep->inner;
        bl_path_add_geometry (&path, BL_GEOMETRY_TYPE_CIRCLE, &circle, NULL,
                              BL_GEOMETRY_DIRECTION_CCW);
    }
    bl_context_fill_path_d_ext (context, &(BLPoint){ 0, 0 }, &path, conic);
    bl_path_destroy (&path);
}

static void
draw (cg_stage_t *stage, int threads)
{
    const cg_sweep_t *sweep = stage->scene->work;
    BLContextCore *context = cg_blend2d_context (stage, threads);
    bl_context_set_comp_op (context,
                            sweep->transparency > 0 ? BL_COMP_OP_SRC_OVER : BL_COMP_OP_SRC_COPY);
    bl_context_set_hint (context, BL_CONTEXT_HINT_GRADIENT_QUALITY,
                         sweep->dither ? BL_GRADIENT_QUALITY_DITHER : BL_GRADIENT_QUALITY_NEAREST);

    BLGradientCore conic;
    init_conic (&conic, stage->scene);
    if (sweep->outer > 0)
        fill_ring (context, stage->scene, &conic);
    else
        bl_context_fill_all_ext (context, &conic);
    cg_blend2d_end_frame (stage, context);
    bl_gradient_destroy (&conic);
}

void
cg_sweep_blend2d (cg_stage_t *stage)
{
    draw (stage, 1);
}

void
cg_sweep_blend2d_threaded (cg_stage_t *stage)
{
    draw (stage, cg_pool_threads ());
}
