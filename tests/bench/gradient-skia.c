/* The gradient suites' scenes, described for gradient-skia.js. */
#include "bench/gradient.h"
#include "bench/harness/skia.h"

static void
append_color (GString *json, cgrad_color_t color)
{
    g_string_append_printf (json, "\"rgba(%.0f,%.0f,%.0f,%g)\"", 255 * color.red, 255 * color.green,
                            255 * color.blue, color.alpha);
}

static void
append_geometry (GString *json, const cg_bench_scene_t *scene)
{
    const cg_gradient_work_t *work = scene->work;
    cg_circle_t a = cg_gradient_end (scene, 0), b = cg_gradient_end (scene, 1);
    if (work->geometry == CG_GRADIENT_KIND_SWEEP)
        g_string_append_printf (json, "\"kind\":\"Conic\",\"geometry\":[0,%f,%f]",
                                scene->width / 2.0, scene->height / 2.0);
    else if (work->geometry == CG_GRADIENT_KIND_LINEAR)
        g_string_append_printf (json, "\"kind\":\"Linear\",\"geometry\":[%f,%f,%f,%f]", a.x, a.y,
                                b.x, b.y);
    else
        g_string_append_printf (json, "\"kind\":\"Radial\",\"geometry\":[%f,%f,%f,%f,%f,%f]", a.x,
                                a.y, a.radius, b.x, b.y, b.radius);
}

void
cg_gradient_skia (cg_stage_t *stage)
{
    const cg_bench_scene_t *scene = stage->scene;
    const cg_gradient_work_t *work = scene->work;
    g_autoptr (GString) json = g_string_new (NULL);
    append_geometry (json, scene);
    g_string_append_printf (
        json, ",\"width\":%d,\"height\":%d,\"outer\":%f,\"inner\":%f,\"shift\":%f,\"background\":",
        scene->width, scene->height, work->outer, work->inner, work->shift);
    append_color (json, scene->background);

    cgrad_color_t stops[CG_MAX_STOPS];
    int n = cg_gradient_stops (work, stops);
    for (int i = 0; i < n; i++) {
        g_string_append (json, i ? "," : ",\"stops\":[");
        append_color (json, stops[i]);
    }
    g_string_append_c (json, ']');
    cg_skia_draw (stage, json->str);
}
