/* A Blend2D context that lasts as long as the stage's cairo_t. */
#include "bench/harness/blend2d.h"

typedef struct {
    BLImageCore image;
    BLContextCore context;
} canvas_t;

static const cairo_user_data_key_t canvas_key;

static void
destroy_canvas (void *data)
{
    canvas_t *canvas = data;
    bl_context_destroy (&canvas->context);
    bl_image_destroy (&canvas->image);
    g_free (canvas);
}

BLContextCore *
cg_blend2d_context (cg_stage_t *stage, int threads)
{
    canvas_t *canvas = cairo_get_user_data (stage->cr, &canvas_key);
    if (canvas)
        return &canvas->context;

    cairo_surface_t *target = cairo_get_target (stage->cr);
    canvas = g_new (canvas_t, 1);
    bl_image_init_as_from_data (&canvas->image, stage->scene->width, stage->scene->height,
                                BL_FORMAT_PRGB32, cairo_image_surface_get_data (target),
                                cairo_image_surface_get_stride (target), BL_DATA_ACCESS_RW, NULL,
                                NULL);

    /* A count of 0 draws at once; 1 would queue the commands first. */
    BLContextCreateInfo info = { .thread_count = threads > 1 ? threads : 0 };
    if (bl_context_init_as (&canvas->context, &canvas->image, &info) != BL_SUCCESS)
        g_error ("Blend2D cannot make a context");
    cairo_set_user_data (stage->cr, &canvas_key, canvas, destroy_canvas);
    return &canvas->context;
}

void
cg_blend2d_end_frame (cg_stage_t *stage, BLContextCore *context)
{
    bl_context_flush (context, BL_CONTEXT_FLUSH_SYNC);
    cairo_surface_mark_dirty (cairo_get_target (stage->cr));
}
