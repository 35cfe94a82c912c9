#include "gpu/render.h"

#include "base/process.h"
#include "cpu/render.h"
#include "gpu/scene.h"
#include "gpu/thread.h"

#include "linear.glsl.h"
#include "markers.glsl.h"
#include "radial.glsl.h"
#include "stroke.glsl.h"
#include "sweep.glsl.h"
#include "triangles.glsl.h"

static const cg_scene_class_t classes[CG_N_KINDS] = {
    [CG_KIND_SWEEP] = { sweep_glsl, cg_scene_describe_gradient },
    [CG_KIND_LINEAR] = { linear_glsl, cg_scene_describe_gradient },
    [CG_KIND_RADIAL] = { radial_glsl, cg_scene_describe_gradient },
    [CG_KIND_STROKE] = { stroke_glsl, cg_scene_describe_stroke },
    [CG_KIND_TRIANGLES] = { triangles_glsl, cg_scene_describe_triangles },
    [CG_KIND_MARKERS] = { markers_glsl, cg_scene_describe_markers },
};

typedef struct {
    const cg_job_t *job;
    cg_rect_t area;
} output_t;

/* OpenGL ES has no doubles, so the CPU supplies the few pixels that need them. */
static void
finish_block (void *closure, int x, int y, int width, int height, uint32_t *pixels,
              ptrdiff_t stride)
{
    const output_t *output = closure;
    uint32_t decided[CG_SCENE_BLOCK_HEIGHT][CG_SCENE_BLOCK_WIDTH];
    x += output->area.x0;
    y += output->area.y0;
    cg_cpu_render (output->job, (cg_rect_t){ x, y, x + width, y + height }, NULL,
                   (cg_canvas_t){ decided[0], CG_SCENE_BLOCK_WIDTH, x, y, CG_WRITE_COPY });

    for (int row = 0; row < height; row++, pixels += stride)
        for (int column = 0; column < width; column++)
            if (pixels[column] == CG_UNDECIDED_PIXEL)
                pixels[column] = decided[row][column];
}

cairo_surface_t *
cg_gpu_render (const cg_job_t *job, cg_rect_t area, cairo_format_t format, cg_error_t *error)
{
    if (cg_process_owns_threads ())
        cg_gpu_rouse ();
    g_autoptr (GArray) scene = cg_scene_create ();
    classes[job->kind].describe (job, area, scene);

    cg_dispatch_t dispatch = {
        .glsl = classes[job->kind].glsl,
        .block_width = CG_SCENE_BLOCK_WIDTH,
        .block_height = CG_SCENE_BLOCK_HEIGHT,
        .width = cg_rect_width (area),
        .height = cg_rect_height (area),
        .inputs = { { scene->data, (size_t) scene->len * CG_SCENE_WORD } },
        .finish_block = finish_block,
        .closure = &(output_t){ job, area },
    };
    return cg_dispatch_to_surface (&dispatch, format, error);
}

bool
cg_gpu_is_warm_for (const cg_job_t *job)
{
    return cg_dispatch_is_warm (classes[job->kind].glsl);
}
