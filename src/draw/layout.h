/* Patterns whose own matrix is the identity, so that it is the caller's to set. */
#pragma once

#include "base/rect.h"

#include <cairo.h>

/* How far past the clip, in pixels, the inner part of a layout should reach. Then using it within
 * the clip reads nothing else, and scaling it opens no gap. */
#define CG_LAYOUT_MARGIN 52

/* Two patterns in pixel space, of which either may be NULL. */
typedef struct {
    cairo_pattern_t *inner; /* Shows within the clip. */
    cairo_pattern_t *outer; /* Shows round that, as far as `outer_area`. */
    cg_rect_t clip, outer_area;
    cg_rect_t reach; /* SVG repeats a pattern, so it is clear from its contents to here. */
    bool is_opaque;

    /* For a deep target with no alpha. cairo replays a recording in the target's format only if it
     * has none either, and on an X server only if its unit is the pixel. */
    bool keeps_depth;
} cg_layout_t;

/* Takes over the layout's patterns, and returns them as one for user space. */
cairo_pattern_t *cg_layout_record (const cg_layout_t *layout, const cairo_matrix_t *user_to_pixels);
