/* Qt's painter on a stage's pixels. It needs no application object, and so no platform plugin. */
#pragma once

#include <cgrad.h>
#include <glib.h>

G_BEGIN_DECLS
#include "bench/harness/suite.h"

const char *cg_qt_version (void);
G_END_DECLS

#ifdef __cplusplus
class QPainter;

/* Runs and times `draw` on one core. */
void cg_qt_draw (cg_stage_t *stage,
                 void (*draw) (QPainter &painter, const cg_bench_scene_t *scene));
#endif
