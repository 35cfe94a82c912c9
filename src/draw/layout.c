/* A layout is a bounded recording from (0, 0), the only kind that every cairo writes to SVG. The
 * way from user space into it is its device scale and offset. */
#include "draw/layout.h"

#include <math.h>

/* The recording's unit, in pixels. When cairo replays a path under a plain scale, it rounds the
 * factor to 1/256, so a point strays by up to 1/512 of its coordinate. Large units keep that to a
 * pixel or two. They also cost: cairo replays whole units round each shape. */
#define UNIT 16

/* The parts meet this far outside the clip, beyond the last unit that cairo replays for it. */
#define SEAM_DISTANCE (UNIT + 4)

/* Viewers of documents soften every edge, so opaque parts overlap by this many pixels. */
#define OVERLAP 2

/* cairo's coordinates end at twice this. */
#define MAX_UNITS (1 << 22)

static void
fill_box (cairo_t *cr, cg_rect_t box)
{
    if (cg_rect_is_empty (box))
        return;
    cairo_rectangle (cr, box.x0, box.y0, cg_rect_width (box), cg_rect_height (box));
    cairo_fill (cr);
}

/* Four fills, since cairo skips a command only if its whole box is out of sight. */
static void
record_both (cairo_t *cr, const cg_layout_t *layout)
{
    cg_rect_t all = layout->outer_area;
    cg_rect_t hole = cg_rect_grow (layout->clip, SEAM_DISTANCE);
    int overlap = layout->is_opaque ? OVERLAP : 0;
    const cg_rect_t sides[] = {
        { all.x0, all.y0, all.x1, hole.y0 },
        { all.x0, hole.y1, all.x1, all.y1 },
        { all.x0, hole.y0 - overlap, hole.x0, hole.y1 + overlap },
        { hole.x1, hole.y0 - overlap, all.x1, hole.y1 + overlap },
    };
    cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_source (cr, layout->outer);
    for (size_t i = 0; i < G_N_ELEMENTS (sides); i++)
        fill_box (cr, cg_rect_intersect (all, sides[i]));
    cairo_set_source (cr, layout->inner);
    fill_box (cr, cg_rect_intersect (all, cg_rect_grow (hole, overlap)));
}

/* The recordings that a pattern is made of. */
typedef struct {
    cairo_surface_t *layout;
    cairo_pattern_t *inner;
} parts_t;

/* cairo's SVG writer never drops its reference to a recording that is still in use when the page is
 * written. Finishing frees all but the header. Whatever has yet to draw it gets a copy. */
static void
finish_parts (void *data)
{
    parts_t *parts = data;
    cairo_surface_t *inner;
    cairo_surface_finish (parts->layout);
    if (parts->inner && cairo_pattern_get_surface (parts->inner, &inner) == CAIRO_STATUS_SUCCESS)
        cairo_surface_finish (inner);
    cairo_pattern_destroy (parts->inner);
    g_free (parts);
}

/* Takes over `inner`. If its surface went first, the recording would get a copy of it, and a copy
 * of a pixmap is an image. */
static void
attach_parts (cairo_pattern_t *pattern, cairo_surface_t *recording, cairo_pattern_t *inner)
{
    static const cairo_user_data_key_t key;
    parts_t *parts = g_memdup2 (&(parts_t){ recording, inner }, sizeof *parts);
    if (cairo_pattern_set_user_data (pattern, &key, parts, finish_parts)) {
        cairo_pattern_destroy (inner);
        g_free (parts);
    }
}

/* Sets the matrices into the recording, and returns its extents. */
static cairo_rectangle_t
place_recording (cg_rect_t reach, int unit, const cairo_matrix_t *user_to_pixels,
                 cairo_matrix_t *from_user, cairo_matrix_t *from_pixels)
{
    const cairo_matrix_t *m = user_to_pixels;
    cairo_matrix_init_scale (from_user, hypot (m->xx, m->yx) / unit, hypot (m->xy, m->yy) / unit);
    *from_pixels = *m;
    cairo_matrix_invert (from_pixels);
    cairo_matrix_multiply (from_pixels, from_pixels, from_user);

    double x = (reach.x0 + (double) reach.x1) / 2, y = (reach.y0 + (double) reach.y1) / 2;
    cairo_matrix_transform_point (from_pixels, &x, &y);
    double width = cg_rect_width (reach), height = cg_rect_height (reach);
    double columns = fabs (from_pixels->xx) * width + fabs (from_pixels->xy) * height;
    double rows = fabs (from_pixels->yx) * width + fabs (from_pixels->yy) * height;
    columns = fmin (ceil (columns) + 2, MAX_UNITS);
    rows = fmin (ceil (rows) + 2, MAX_UNITS);

    /* Centres the reach, with the pixels' origin on a whole unit. */
    from_user->x0 = round (columns / 2 - x + from_pixels->x0) - from_pixels->x0;
    from_user->y0 = round (rows / 2 - y + from_pixels->y0) - from_pixels->y0;
    from_pixels->x0 += from_user->x0;
    from_pixels->y0 += from_user->y0;
    return (cairo_rectangle_t){ 0, 0, columns, rows };
}

cairo_pattern_t *
cg_layout_record (const cg_layout_t *layout, const cairo_matrix_t *user_to_pixels)
{
    cairo_matrix_t from_user, from_pixels;
    bool is_in_pixels = layout->keeps_depth && user_to_pixels->xy == 0 && user_to_pixels->yx == 0;
    cairo_rectangle_t extents = place_recording (layout->reach, is_in_pixels ? 1 : UNIT,
                                                 user_to_pixels, &from_user, &from_pixels);
    cairo_surface_t *recording = cairo_recording_surface_create (
        layout->keeps_depth ? CAIRO_CONTENT_COLOR : CAIRO_CONTENT_COLOR_ALPHA, &extents);
    cairo_t *cr = cairo_create (recording);
    cairo_set_matrix (cr, &from_pixels);
    if (layout->inner && layout->outer) {
        record_both (cr, layout);
    } else if (layout->inner || layout->outer) {
        cairo_set_source (cr, layout->inner ? layout->inner : layout->outer);
        cairo_paint (cr);
    }

    /* cairo asserts that a device scale has an inverse. */
    bool is_recorded = !cairo_status (cr) && isnormal (from_user.xx * from_user.yy);
    cairo_destroy (cr);
    cairo_pattern_destroy (layout->outer);
    if (is_recorded) {
        cairo_surface_set_device_scale (recording, from_user.xx, from_user.yy);
        cairo_surface_set_device_offset (recording, from_user.x0, from_user.y0);
    }
    cairo_pattern_t *pattern = cairo_pattern_create_for_surface (is_recorded ? recording : NULL);
    attach_parts (pattern, recording, layout->inner);
    cairo_surface_destroy (recording);

    /* With a filter that the X server has, cairo would replay one pixel a unit and enlarge that. */
    cairo_pattern_set_filter (pattern, is_in_pixels ? CAIRO_FILTER_GOOD : CAIRO_FILTER_BEST);
    return pattern;
}
