/* The gradient suites' scenes, as Blend2D draws them at its fastest. */
#include "base/pool.h"
#include "bench/gradient.h"
#include "bench/harness/blend2d.h"

#include <math.h>

static void
init_gradient (BLGradientCore *gradient, const cg_bench_scene_t *scene)
{
    const cg_gradient_work_t *work = scene->work;
    cgrad_color_t colors[CG_MAX_STOPS];
    BLGradientStop stops[CG_MAX_STOPS];
    int n = cg_gradient_stops (work, colors);
    for (int i = 0; i < n; i++) {
        double parts[] = { colors[i].alpha, colors[i].red, colors[i].green, colors[i].blue };
        stops[i] = (BLGradientStop){ .offset = i / (n - 1.0) };
        for (int j = 0; j < 4; j++)
            stops[i].rgba.value = stops[i].rgba.value << 16 | lround (65535 * parts[j]);
    }

    /* A radial's first circle is the one at t = 1, and its second the focus. */
    cg_circle_t a = cg_gradient_end (scene, 0), b = cg_gradient_end (scene, 1);
    const struct {
        BLGradientType type;
        const void *values;
    } kinds[] = {
        [CG_GRADIENT_KIND_SWEEP] = { BL_GRADIENT_TYPE_CONIC,
                                     &(BLConicGradientValues){ scene->width / 2.0,
                                                               scene->height / 2.0, .repeat = 1 } },
        [CG_GRADIENT_KIND_LINEAR] = { BL_GRADIENT_TYPE_LINEAR,
                                      &(BLLinearGradientValues){ a.x, a.y, b.x, b.y } },
        [CG_GRADIENT_KIND_RADIAL] = { BL_GRADIENT_TYPE_RADIAL,
                                      &(BLRadialGradientValues){ b.x, b.y, a.x, a.y, b.radius,
                                                                 a.radius } },
    };
    bl_gradient_init_as (gradient, kinds[work->geometry].type, kinds[work->geometry].values,
                         BL_EXTEND_MODE_PAD, stops, n, NULL);
}

static void
fill_ring (BLContextCore *context, const cg_bench_scene_t *scene, const BLGradientCore *gradient)
{
    const cg_gradient_work_t *work = scene->work;
    BLCircle circle = { scene->width / 2.0 + work->shift, scene->height / 2.0, work->outer };
    BLPathCore path;
    bl_path_init (&path);
    bl_path_add_geometry (&path, BL_GEOMETRY_TYPE_CIRCLE, &circle, NULL, BL_GEOMETRY_DIRECTION_CW);
    if (work->inner > 0) {
        circle.r = work->inner;
        bl_path_add_geometry (&path, BL_GEOMETRY_TYPE_CIRCLE, &circle, NULL,
                              BL_GEOMETRY_DIRECTION_CCW);
    }
    bl_context_fill_path_d_ext (context, &(BLPoint){ 0, 0 }, &path, gradient);
    bl_path_destroy (&path);
}

static void
draw (cg_stage_t *stage, int threads)
{
    const cg_gradient_work_t *work = stage->scene->work;
    BLContextCore *context = cg_blend2d_context (stage, threads);
    bl_context_set_comp_op (context,
                            work->transparency > 0 ? BL_COMP_OP_SRC_OVER : BL_COMP_OP_SRC_COPY);
    bl_context_set_hint (context, BL_CONTEXT_HINT_GRADIENT_QUALITY,
                         work->dither ? BL_GRADIENT_QUALITY_DITHER : BL_GRADIENT_QUALITY_NEAREST);

    BLGradientCore gradient;
    init_gradient (&gradient, stage->scene);
    if (work->outer > 0)
        fill_ring (context, stage->scene, &gradient);
    else
        bl_context_fill_all_ext (context, &gradient);
    cg_blend2d_end_frame (stage, context);
    bl_gradient_destroy (&gradient);
}

void
cg_gradient_blend2d (cg_stage_t *stage)
{
    draw (stage, 1);
}

void
cg_gradient_blend2d_threaded (cg_stage_t *stage)
{
    draw (stage, cg_pool_threads ());
}
