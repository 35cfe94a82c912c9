/* One source being drawn on one cairo_t: the steps that patterns and verbs share. */
#pragma once

#include "draw/choice.h"
#include "draw/report.h"
#include "draw/target.h"
#include "raster/mask.h"

typedef enum {
    CG_VERB_NONE, /* For a pattern. */
    CG_VERB_PAINT,
    CG_VERB_FILL,
    CG_VERB_STROKE
} cg_verb_t;

typedef struct {
    cairo_t *cr;
    cg_settings_t settings;
    cg_target_t target;
    const cgrad_source_t *source;
    cg_verb_t verb;
    cg_view_t view;
    cg_job_t *job;
    cg_choice_t choice;
    cg_report_t report;
} cg_drawing_t;

/* Call cg_drawing_end whether or not this succeeds. */
bool cg_drawing_begin (cg_drawing_t *drawing, cairo_t *cr, const cgrad_source_t *source,
                       cg_verb_t verb);

/* Goes over to pixels, if the target was taking vectors, and makes the job. */
bool cg_drawing_make_job (cg_drawing_t *drawing);

/* Frees the job early, so that cairo can use its memory instead of faulting more in. */
void cg_drawing_release (cg_drawing_t *drawing);

/* Files the report and returns its status. */
cgrad_status_t cg_drawing_end (cg_drawing_t *drawing);

/* Fails if there is no end to the pixels within the clip. */
bool cg_drawing_check_bounded (cg_drawing_t *drawing);

/* Without alpha where the source has none, so that cairo copies where it would blend. */
cairo_format_t cg_drawing_format (const cg_drawing_t *drawing);

/* Shades `area` as the choice says, and returns it as a pattern for the space that `to_pixels`
 * starts from, or NULL. */
cairo_pattern_t *cg_drawing_shade (cg_drawing_t *drawing, cg_rect_t area, const cg_mask_t *mask,
                                   cairo_format_t format, const cairo_matrix_t *to_pixels);

/* Takes over `surface`, which holds the pixels of `area`. */
cairo_pattern_t *cg_pattern_for_area (cairo_surface_t *surface, cg_rect_t area,
                                      const cairo_matrix_t *to_pixels);
