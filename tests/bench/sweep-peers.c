/* The sweep suite's scenes, as pixman and cairo draw them. */
#include "bench/sweep.h"

#include <math.h>
#include <pixman.h>

/* A wedge's colour runs along its outer edge and not by angle. At this many the difference is
 * about a level. */
#define MIN_WEDGES 24

static uint16_t
to_16_bits (double value)
{
    return (uint16_t) lround (65535 * value);
}

static pixman_image_t *
wrap (cairo_surface_t *image, pixman_format_code_t format)
{
    cairo_surface_flush (image);
    return pixman_image_create_bits (
        format, cairo_image_surface_get_width (image), cairo_image_surface_get_height (image),
        (uint32_t *) cairo_image_surface_get_data (image), cairo_image_surface_get_stride (image));
}

static pixman_image_t *
create_conical (const cg_bench_scene_t *scene)
{
    cgrad_color_t colors[CG_MAX_STOPS];
    pixman_gradient_stop_t stops[CG_MAX_STOPS];
    int n = cg_gradient_stops (scene->work, colors);
    for (int i = 0; i < n; i++) {
        cgrad_color_t c = colors[n - 1 - i]; /* pixman turns the other way. */
        stops[i] = (pixman_gradient_stop_t){
            pixman_double_to_fixed (i / (n - 1.0)),
            { to_16_bits (c.red), to_16_bits (c.green), to_16_bits (c.blue), to_16_bits (c.alpha) },
        };
    }

    pixman_point_fixed_t center = { pixman_double_to_fixed (scene->width / 2.0),
                                    pixman_double_to_fixed (scene->height / 2.0) };
    pixman_image_t *conical = pixman_image_create_conical_gradient (&center, 0, stops, n);
    pixman_image_set_repeat (conical, PIXMAN_REPEAT_PAD);
    return conical;
}

/* pixman has no curves, so cairo draws the shape into a mask as large as its bounds. */
static void
composite_shape (const cg_bench_scene_t *scene, pixman_image_t *source, pixman_image_t *target)
{
    const cg_gradient_work_t *work = scene->work;
    int x = (int) (scene->width / 2.0 + work->shift - work->outer);
    int y = (int) (scene->height / 2.0 - work->outer);
    int side = (int) ceil (2 * work->outer);

    cairo_surface_t *coverage = cairo_image_surface_create (CAIRO_FORMAT_A8, side, side);
    cairo_t *cr = cairo_create (coverage);
    cairo_translate (cr, -x, -y);
    cg_gradient_add_shape (cr, scene);
    cairo_fill (cr);
    cairo_destroy (cr);

    pixman_image_t *mask = wrap (coverage, PIXMAN_a8);
    pixman_image_composite32 (PIXMAN_OP_OVER, source, mask, target, x, y, 0, 0, x, y, side, side);
    pixman_image_unref (mask);
    cairo_surface_destroy (coverage);
}

void
cg_sweep_pixman (cg_stage_t *stage)
{
    const cg_bench_scene_t *scene = stage->scene;
    const cg_gradient_work_t *work = scene->work;
    pixman_image_t *source = create_conical (scene);
    pixman_image_t *target = wrap (cairo_get_target (stage->cr), PIXMAN_a8r8g8b8);
    if (work->dither)
        pixman_image_set_dither (target, PIXMAN_DITHER_FAST);

    if (work->outer > 0)
        composite_shape (scene, source, target);
    else
        pixman_image_composite32 (work->transparency > 0 ? PIXMAN_OP_OVER : PIXMAN_OP_SRC, source,
                                  NULL, target, 0, 0, 0, 0, 0, 0, scene->width, scene->height);

    pixman_image_unref (target);
    pixman_image_unref (source);
    cairo_surface_mark_dirty (cairo_get_target (stage->cr));
}

static void
set_corner (cairo_pattern_t *mesh, unsigned corner, const cgrad_color_t stops[2], double t)
{
    cgrad_color_t a = stops[0], b = stops[1];
    cairo_mesh_pattern_set_corner_color_rgba (mesh, corner, a.red + t * (b.red - a.red),
                                              a.green + t * (b.green - a.green),
                                              a.blue + t * (b.blue - a.blue), a.alpha);
}

/* A fan of triangles, just large enough. Each starts with a radial edge, which cairo draws far
 * faster than the other order. */
static cairo_pattern_t *
create_fan (const cg_bench_scene_t *scene)
{
    const cg_gradient_work_t *work = scene->work;
    cgrad_color_t stops[CG_MAX_STOPS];
    int segments = cg_gradient_stops (work, stops) - 1;
    int parts = (MIN_WEDGES + segments - 1) / segments;

    double x = scene->width / 2.0, y = scene->height / 2.0, step = 2 * G_PI / (segments * parts);
    double reach = work->outer > 0 ? work->shift + work->outer : hypot (x, y);
    double radius = (reach + 1) / cos (step / 2);

    cairo_pattern_t *mesh = cairo_pattern_create_mesh ();
    for (int i = 0; i < segments * parts; i++) {
        cairo_mesh_pattern_begin_patch (mesh);
        cairo_mesh_pattern_move_to (mesh, x, y);
        for (int edge = i; edge <= i + 1; edge++)
            cairo_mesh_pattern_line_to (mesh, x + radius * cos (edge * step),
                                        y + radius * sin (edge * step));
        cairo_mesh_pattern_line_to (mesh, x, y);
        for (unsigned corner = 0; corner < 4; corner++)
            set_corner (mesh, corner, &stops[i / parts],
                        (double) (i % parts + (corner >= 2)) / parts);
        cairo_mesh_pattern_end_patch (mesh);
    }
    return mesh;
}

void
cg_sweep_mesh (cg_stage_t *stage)
{
    cairo_pattern_t *fan = create_fan (stage->scene);
    cairo_set_source (stage->cr, fan);
    cg_gradient_add_shape (stage->cr, stage->scene);
    cairo_fill (stage->cr);
    cairo_pattern_destroy (fan);
}
