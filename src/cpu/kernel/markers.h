#pragma once

#include "cpu/kernel/write.h"

static void
shade_markers (G_GNUC_UNUSED const cg_job_t *job, G_GNUC_UNUSED cg_rect_t window,
               G_GNUC_UNUSED const cg_canvas_t *canvas)
{
}
