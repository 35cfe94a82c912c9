/* The gradient suites' scenes, as Qt draws them. */
#include "bench/harness/qt.h"

extern "C" {
#include "bench/gradient.h"
}

#include <QPainter>
#include <QPainterPath>

static QGradient
create_geometry (const cg_bench_scene_t *scene, cg_gradient_kind_t geometry)
{
    cg_circle_t a = cg_gradient_end (scene, 0), b = cg_gradient_end (scene, 1);
    if (geometry == CG_GRADIENT_KIND_LINEAR)
        return QLinearGradient (a.x, a.y, b.x, b.y);
    if (geometry == CG_GRADIENT_KIND_RADIAL) /* The circle at t = 1 comes first. */
        return QRadialGradient (b.x, b.y, b.radius, a.x, a.y, a.radius);
    return QConicalGradient (scene->width / 2.0, scene->height / 2.0, 0);
}

static QGradientStops
create_stops (const cg_gradient_work_t *work)
{
    cgrad_color_t colors[CG_MAX_STOPS];
    int n = cg_gradient_stops (work, colors);
    QGradientStops stops;
    stops.reserve (n);
    for (int i = 0; i < n; i++) {
        /* Qt's sweeps turn the other way. */
        cgrad_color_t c = colors[work->geometry == CG_GRADIENT_KIND_SWEEP ? n - 1 - i : i];
        stops.append ({ i / (n - 1.0), QColor::fromRgbF (c.red, c.green, c.blue, c.alpha) });
    }
    return stops;
}

static void
draw (QPainter &painter, const cg_bench_scene_t *scene)
{
    const auto *work = static_cast<const cg_gradient_work_t *> (scene->work);
    QGradient gradient = create_geometry (scene, work->geometry);
    gradient.setStops (create_stops (work));

    if (work->outer > 0) {
        QPointF center (scene->width / 2.0 + work->shift, scene->height / 2.0);
        QPainterPath ring;
        ring.addEllipse (center, work->outer, work->outer);
        if (work->inner > 0)
            ring.addEllipse (center, work->inner, work->inner);
        painter.setRenderHint (QPainter::Antialiasing);
        painter.fillPath (ring, gradient);
        return;
    }

    if (work->transparency == 0)
        painter.setCompositionMode (QPainter::CompositionMode_Source);
    painter.fillRect (0, 0, scene->width, scene->height, gradient);
}

void
cg_gradient_qt (cg_stage_t *stage)
{
    cg_qt_draw (stage, draw);
}
