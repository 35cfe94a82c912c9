/* Keeping Qt's painter to one core. */
#include "bench/harness/qt.h"

#include <QElapsedTimer>
#include <QImage>
#include <QPainter>
#include <QSemaphore>
#include <QThreadPool>

const char *
cg_qt_version (void)
{
    return qVersion ();
}

/* Qt shares large fills among the global pool's threads, unless it is called on one of them. Later
 * versions have a pool of their own for that, which the variable turns off. */
void
cg_qt_draw (cg_stage_t *stage, void (*draw) (QPainter &painter, const cg_bench_scene_t *scene))
{
    [[maybe_unused]] static const bool is_set = qputenv ("QT_NO_GUI_THREADPOOL", "1");

    cairo_surface_t *target = cairo_get_target (stage->cr);
    cairo_surface_flush (target);
    QSemaphore done;
    QThreadPool::globalInstance ()->start ([&] {
        QImage image (cairo_image_surface_get_data (target), stage->scene->width,
                      stage->scene->height, cairo_image_surface_get_stride (target),
                      QImage::Format_ARGB32_Premultiplied);
        QPainter painter (&image);
        QElapsedTimer timer;
        timer.start ();
        draw (painter, stage->scene);
        stage->own_seconds = 1e-9 * (double) timer.nsecsElapsed ();
        painter.end ();
        done.release ();
    });
    done.acquire ();
    cairo_surface_mark_dirty (target);
}
