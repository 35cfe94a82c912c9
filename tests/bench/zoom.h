/* Drawing a source again under a new matrix, as a program that pans and zooms does. */
#pragma once

#include "bench/harness/suite.h"

/* Each frame is up to 5% larger than the scene, about its middle. */
static inline void
cg_stage_paint_zooming (cg_stage_t *stage, const cgrad_source_t *source)
{
    static unsigned frame;
    double more = 0.0005 * (++frame % 100);
    cairo_save (stage->cr);
    cairo_translate (stage->cr, -more * stage->scene->width / 2, -more * stage->scene->height / 2);
    cairo_scale (stage->cr, 1 + more, 1 + more);
    cgrad_paint (stage->cr, source);
    cairo_restore (stage->cr);
}
