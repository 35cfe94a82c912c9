/* Shading an image on either back end. */
#pragma once

#include "draw/choice.h"
#include "draw/report.h"

/* Shades `area` into a new image, or returns NULL. With `mask`, other pixels may be left
 * undefined. The report gets the back end or the error. */
cairo_surface_t *cg_shade_image (const cg_job_t *job, cg_rect_t area, const cg_mask_t *mask,
                                 cairo_format_t format, const cg_choice_t *choice,
                                 cg_report_t *report);

/* Pixels that wait to be written onto a canvas. They lie in `image` or in `memory`. */
typedef struct {
    cg_canvas_t canvas;
    cairo_surface_t *image;
    uint32_t *memory;
} cg_shaded_t;

/* Shades `area` in a format that loses nothing on its way to `to`, and gives `to` whatever dither
 * is left to do. `shaded` starts as zeros. */
bool cg_shade_for_canvas (cg_shaded_t *shaded, const cg_job_t *job, cg_rect_t area, cg_canvas_t *to,
                          const cg_choice_t *choice, cg_report_t *report);
void cg_shaded_clear (cg_shaded_t *shaded);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_shaded_t, cg_shaded_clear)
