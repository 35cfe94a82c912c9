/* The peers that the gradient suites share, and memset as the floor. */
#include "bench/gradient.h"
#include "bench/harness/skia.h"

#include <string.h>

static void
paint_natively (cg_stage_t *stage)
{
    const cg_gradient_work_t *work = stage->scene->work;
    cg_circle_t a = cg_gradient_end (stage->scene, 0), b = cg_gradient_end (stage->scene, 1);
    cairo_pattern_t *pattern =
        work->geometry == CG_GRADIENT_KIND_LINEAR
            ? cairo_pattern_create_linear (a.x, a.y, b.x, b.y)
            : cairo_pattern_create_radial (a.x, a.y, a.radius, b.x, b.y, b.radius);

    cgrad_color_t stops[CG_MAX_STOPS];
    int n = cg_gradient_stops (work, stops);
    for (int i = 0; i < n; i++)
        cairo_pattern_add_color_stop_rgba (pattern, i / (n - 1.0), stops[i].red, stops[i].green,
                                           stops[i].blue, stops[i].alpha);
    cairo_set_source (stage->cr, pattern);
    cairo_paint (stage->cr);
    cairo_pattern_destroy (pattern);
}

static void
set_memory (cg_stage_t *stage)
{
    cairo_surface_t *target = cairo_get_target (stage->cr);
    memset (cairo_image_surface_get_data (target), 0xff,
            (size_t) cairo_image_surface_get_stride (target) * stage->scene->height);
    cairo_surface_mark_dirty (target);
}

const cg_entrant_t cg_blend2d = { "Blend2D", CG_ROLE_PEER,
                                  .frame = CG_IF_BLEND2D (cg_gradient_blend2d) };
const cg_entrant_t cg_blend2d_threaded = { "Blend2D, all threads", CG_ROLE_PEER,
                                           .frame = CG_IF_BLEND2D (cg_gradient_blend2d_threaded),
                                           ALL_THREADS };
const cg_entrant_t cg_skia = { "Skia", CG_ROLE_PEER, .frame = cg_gradient_skia,
                               .start = cg_skia_start };
const cg_entrant_t cg_qt = { "Qt", CG_ROLE_PEER, .frame = CG_IF_QT (cg_gradient_qt) };
const cg_entrant_t cg_native_cairo = { "cairo", CG_ROLE_PEER, .frame = paint_natively };
const cg_entrant_t cg_memset = { "memset", CG_ROLE_FLOOR, .frame = set_memory };
