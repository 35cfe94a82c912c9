/* The frames suite in Blend2D. It has no colour along a path, so its strokes are flat. */
#include "bench/frames.h"
#include "bench/harness/blend2d.h"

#define OPAQUE 0xff000000
#define CAIRO_MITER_LIMIT 10

static void
set_state (BLContextCore *context, const cg_bench_scene_t *scene)
{
    cairo_matrix_t m = cg_frames_matrix (scene);
    bl_context_apply_transform_op (context, BL_TRANSFORM_OP_ASSIGN,
                                   (const double[]){ m.xx, m.yx, m.xy, m.yy, m.x0, m.y0 });

    bool is_miter = ((const cg_frames_work_t *) scene->work)->variant == CG_VARIANT_MITER;
    bl_context_set_stroke_caps (context, is_miter ? BL_STROKE_CAP_BUTT : BL_STROKE_CAP_ROUND);
    bl_context_set_stroke_join (context,
                                is_miter ? BL_STROKE_JOIN_MITER_BEVEL : BL_STROKE_JOIN_ROUND);
    bl_context_set_stroke_miter_limit (context, CAIRO_MITER_LIMIT);
    bl_context_set_stroke_style_rgba32 (context, (uint32_t) (255 * cg_frames_alpha (scene)) << 24 |
                                                     CG_FLAT_COLOR);
}

static void
init_gradient (BLGradientCore *gradient, const guint32 *colors, int n)
{
    bl_gradient_init (gradient);
    for (int i = 0; i < n; i++)
        bl_gradient_add_stop_rgba32 (gradient, i / (n - 1.0), OPAQUE | colors[i]);
}

static void
fill (BLContextCore *context, const BLPathCore *path, const cg_draw_command_t *command,
      BLGradientCore *hues)
{
    BLGradientCore own, *gradient = command->color ? &own : hues;
    if (command->color)
        init_gradient (&own, (const guint32[]){ command->color, 0xffffff }, 2);

    const double *a = command->args;
    if (command->kind == CG_COMMAND_FILL_SWEEP) {
        bl_gradient_set_type (gradient, BL_GRADIENT_TYPE_CONIC);
        bl_gradient_set_values (gradient, 0, (const double[]){ a[0], a[1], 0, 1 }, 4);
    } else {
        bl_gradient_set_type (gradient, BL_GRADIENT_TYPE_LINEAR);
        bl_gradient_set_values (gradient, 0, a, 4);
    }
    bl_context_fill_path_d_ext (context, &(BLPoint){ 0, 0 }, path, gradient);

    if (command->color)
        bl_gradient_destroy (&own);
}

void
cg_frames_blend2d (cg_stage_t *stage)
{
    BLContextCore *context = cg_blend2d_context (stage, 1);
    set_state (context, stage->scene);
    BLGradientCore hues;
    init_gradient (&hues, cg_frames_hues, CG_N_HUES);
    BLPathCore path;
    bl_path_init (&path);

    const GArray *commands = cg_frames_commands ();
    for (guint i = 0; i < commands->len; i++) {
        const cg_draw_command_t *command = &g_array_index (commands, cg_draw_command_t, i);
        const double *a = command->args;
        switch (command->kind) {
        case CG_COMMAND_MOVE:
            bl_path_move_to (&path, a[0], a[1]);
            break;
        case CG_COMMAND_LINE:
            bl_path_line_to (&path, a[0], a[1]);
            break;
        case CG_COMMAND_CURVE:
            bl_path_cubic_to (&path, a[0], a[1], a[2], a[3], a[4], a[5]);
            break;
        case CG_COMMAND_ARC:
        case CG_COMMAND_JOINED_ARC:
            bl_path_arc_to (&path, a[0], a[1], a[2], a[2], a[3], a[4] - a[3],
                            command->kind == CG_COMMAND_ARC);
            break;
        case CG_COMMAND_FILL_SWEEP:
        case CG_COMMAND_FILL_LINEAR:
            fill (context, &path, command, &hues);
            bl_path_clear (&path);
            break;
        case CG_COMMAND_STROKE:
            bl_context_set_stroke_width (context, a[0]);
            bl_context_stroke_path_d (context, &(BLPoint){ 0, 0 }, &path);
            bl_path_clear (&path);
            break;
        }
    }
    cg_blend2d_end_frame (stage, context);
    bl_path_destroy (&path);
    bl_gradient_destroy (&hues);
}
