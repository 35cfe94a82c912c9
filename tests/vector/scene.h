/* Drawings that must look in every viewer as they do on an image. */
#pragma once

#include "compare.h"
#include "viewers.h"

/* In points: a whole number of pixels at 72 and 600 dpi. */
#define PAGE 120

typedef enum {
    SCENE_FINE = 1 << 0,        /* Checked at 600 dpi as well as 72. */
    SCENE_TRANSLUCENT = 1 << 1, /* An image in PostScript. */
    SCENE_BY_PATTERN = 1 << 2,
    SCENE_IN_GROUP = 1 << 3,
    SCENE_BOUNDED_RECORDING = 1 << 4,
    SCENE_UNBOUNDED_RECORDING = 1 << 5,
    SCENE_NEGATIVE = 1 << 6, /* The page's centre is the recording's origin. */

    /* Drawn five times as large. Viewers do not antialias within a shading, and place it only to
     * half a pixel, so on a tiny page its hard or steep edges alone would fill the mean. */
    SCENE_ENLARGED = 1 << 7
} scene_flags_t;

typedef struct scene scene_t;
struct scene {
    const char *name;
    void (*draw) (cairo_t *cr, const scene_t *scene);
    uint64_t flags;
    const char *ramp;   /* Red to blue if NULL. */
    double geometry[6]; /* For `draw` to read. */
    const char *extend; /* "none", "repeat" or "reflect". Padded if NULL. */
    int size;           /* PAGE if 0. */
};

cgrad_ramp_t *scene_create_ramp (const scene_t *scene);

/* By verb or by pattern, as the scene says. */
void scene_fill (cairo_t *cr, const scene_t *scene, const cgrad_source_t *source);
void scene_stroke (cairo_t *cr, const scene_t *scene, const cgrad_source_t *source);

/* Fills all but a margin of the page. */
void scene_fill_box (cairo_t *cr, const scene_t *scene, const cgrad_source_t *source);

/* Shows large letters with a pattern. */
void scene_show_text (cairo_t *cr, const cgrad_source_t *source);

/* The scene as cgrad draws it on an image. */
expectation_t *scene_expect (const scene_t *scene, int dpi);

/* Adds the test /`group`/NAME for each scene, and then /`group`/slow-viewers, in which Ghostscript
 * and Chromium show all the scenes that have run. */
void add_scenes (const char *group, const scene_t *scenes, size_t n);
