#include "draw/target.h"

#include <cairo-tee.h>
#include <math.h>

/* Whole pixels come back from device space with errors far below this. */
#define ROUNDING 1e-6

/* How far round the clip a pattern reaches, in pixels. cairo's coordinates end at 8 million, so a
 * longer reach would allow less enlargement. cairo 1.16 writes a pattern to SVG as one tile of its
 * whole reach, which viewers turn into an image, so there it is shorter. */
#define REACH 8192
#define OLD_CAIRO_REACH 4096
#define OLD_SVG_REACH 1024

bool
cg_context_check (cairo_t *cr, cg_error_t *error)
{
    if (!cr)
        return cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the cairo context is NULL");
    return cairo_status (cr) == CAIRO_STATUS_SUCCESS ||
           cg_error_set (error, CGRAD_STATUS_CAIRO_ERROR, "the cairo context is in error: %s",
                         cairo_status_to_string (cairo_status (cr)));
}

bool
cg_surface_check (cairo_surface_t *surface, cg_error_t *error)
{
    return cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS ||
           cg_error_set (error, CGRAD_STATUS_CAIRO_ERROR, "the cairo surface is in error: %s",
                         cairo_status_to_string (cairo_surface_status (surface)));
}

/* Returns whether it had to save the context's state, which takes as long as a small shape's path.
 */
static bool
enter_device_space (cairo_t *cr)
{
    cairo_matrix_t m;
    cairo_get_matrix (cr, &m);
    if (m.xx == 1 && m.yy == 1 && m.xy == 0 && m.yx == 0 && m.x0 == 0 && m.y0 == 0)
        return false;
    cairo_save (cr);
    cairo_identity_matrix (cr);
    return true;
}

cairo_rectangle_list_t *
cg_context_list_clip (cairo_t *cr)
{
    bool is_saved = enter_device_space (cr);
    cairo_rectangle_list_t *clip = cairo_copy_clip_rectangle_list (cr);
    if (is_saved)
        cairo_restore (cr);
    return clip;
}

cairo_path_t *
cg_context_copy_path (cairo_t *cr)
{
    bool is_saved = enter_device_space (cr);
    cairo_path_t *path = cairo_copy_path (cr);
    if (is_saved)
        cairo_restore (cr);
    return path;
}

static int
to_coordinate (double whole)
{
    return (int) CLAMP (whole, -CG_MAX_COORDINATE + 1, CG_MAX_COORDINATE - 1);
}

cg_rect_t
cg_target_round_out (const cg_target_t *target, double x0, double y0, double x1, double y1,
                     double margin)
{
    /* The matrix only scales and moves. Spelling that out keeps infinite boxes free of NaN. */
    const cairo_matrix_t *m = &target->device_to_pixels;
    x0 = x0 * m->xx + m->x0;
    x1 = x1 * m->xx + m->x0;
    y0 = y0 * m->yy + m->y0;
    y1 = y1 * m->yy + m->y0;
    margin -= ROUNDING;
    return (cg_rect_t){
        to_coordinate (floor (MIN (x0, x1) - margin)),
        to_coordinate (floor (MIN (y0, y1) - margin)),
        to_coordinate (ceil (MAX (x0, x1) + margin)),
        to_coordinate (ceil (MAX (y0, y1) + margin)),
    };
}

static bool
is_old_cairo (void)
{
    return cairo_version () < CAIRO_VERSION_ENCODE (1, 18, 0);
}

static bool
holds_document (cairo_surface_t *surface)
{
    cairo_surface_type_t type = cairo_surface_get_type (surface);
    for (unsigned i = 0; type == CAIRO_SURFACE_TYPE_TEE; i++) {
        cairo_surface_t *member = cairo_tee_surface_index (surface, i);
        if (cairo_surface_status (member))
            return false;
        if (holds_document (member))
            return true;
    }
    return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS ||
           type == CAIRO_SURFACE_TYPE_SVG;
}

/* The kind of output comes from the context's own surface: a group on a PDF is a recording. */
static void
choose_grid (cg_target_t *target, cairo_surface_t *output, const cg_settings_t *settings,
             double *scale_x, double *scale_y)
{
    cairo_surface_type_t type = cairo_surface_get_type (output);
    target->medium = type == CAIRO_SURFACE_TYPE_PDF  ? CG_MEDIUM_PDF
                     : type == CAIRO_SURFACE_TYPE_PS ? CG_MEDIUM_PS
                                                     : CG_MEDIUM_ANY;
    target->is_document = target->medium != CG_MEDIUM_ANY || type == CAIRO_SURFACE_TYPE_SVG;
    target->has_pixels = !target->is_document && type != CAIRO_SURFACE_TYPE_RECORDING &&
                         type != CAIRO_SURFACE_TYPE_SCRIPT;
    target->is_tee_over_document = type == CAIRO_SURFACE_TYPE_TEE && holds_document (output);
    target->is_old_svg = type == CAIRO_SURFACE_TYPE_SVG && is_old_cairo ();
    target->repeats_images =
        target->has_pixels ? target->is_tee_over_document : target->medium == CG_MEDIUM_ANY;
    target->takes_vectors =
        settings->output == CGRAD_OUTPUT_AUTO
            ? target->is_document || (!target->has_pixels && settings->pixel_scale == 0)
            : settings->output == CGRAD_OUTPUT_VECTORS;

    *scale_x = *scale_y = 1;
    if (target->has_pixels || target->takes_vectors)
        return;
    if (settings->pixel_scale > 0) {
        *scale_x = *scale_y = settings->pixel_scale;
    } else if (target->is_document) {
        cairo_surface_get_fallback_resolution (output, scale_x, scale_y);
        *scale_x /= CG_POINTS_PER_INCH;
        *scale_y /= CG_POINTS_PER_INCH;
    }
}

/* The whole device units that cover a pixel. */
static int
one_pixel (double scale)
{
    return (int) CLAMP (ceil (1 / scale), 1, G_MAXINT16);
}

cairo_surface_t *
cg_surface_create_alike (cairo_surface_t *surface, int width, int height)
{
    /* cairo scales the size by the device scale, so the way leads through a surface with none. */
    cairo_content_t content = cairo_surface_get_content (surface);
    double x, y;
    cairo_surface_get_device_scale (surface, &x, &y);
    cairo_surface_t *unscaled =
        cairo_surface_create_similar (surface, content, one_pixel (x), one_pixel (y));
    cairo_surface_set_device_scale (unscaled, 1, 1);
    cairo_surface_t *alike = cairo_surface_create_similar (unscaled, content, width, height);
    cairo_surface_destroy (unscaled);
    return alike;
}

/* Only an image says what format it has. Any other surface gives its own to a similar one with its
 * content, which while it is blank maps to an image without a word to the X server. */
static cairo_format_t
probe_format (cairo_surface_t *surface)
{
    cairo_surface_t *similar = cg_surface_create_alike (surface, 1, 1);
    cairo_surface_t *image = cairo_surface_map_to_image (similar, NULL);
    cairo_format_t format = cairo_image_surface_get_format (image);
    cairo_surface_unmap_image (similar, image);
    cairo_surface_destroy (similar);
    return format;
}

static cg_depth_t
find_depth (cairo_surface_t *surface)
{
    cairo_surface_type_t type = cairo_surface_get_type (surface);
    if (type != CAIRO_SURFACE_TYPE_IMAGE && type != CAIRO_SURFACE_TYPE_XLIB &&
        type != CAIRO_SURFACE_TYPE_XCB)
        return CG_DEPTH_8;
    cairo_format_t format = cairo_image_surface_get_format (surface);
    if (format != CAIRO_FORMAT_INVALID)
        return cg_depth_of_format (format);

    static const cairo_user_data_key_t key; /* For 1 + the depth. */
    int known = GPOINTER_TO_INT (cairo_surface_get_user_data (surface, &key));
    if (!known) {
        known = 1 + (int) cg_depth_of_format (probe_format (surface));
        cairo_surface_set_user_data (surface, &key, GINT_TO_POINTER (known), NULL);
    }
    return (cg_depth_t) (known - 1);
}

bool
cg_target_init (cg_target_t *target, cairo_t *cr, const cg_settings_t *settings, cg_error_t *error)
{
    *target = (cg_target_t){ .surface = cairo_get_group_target (cr) };
    if (!cg_surface_check (target->surface, error))
        return false;

    double grid_x, grid_y, scale_x, scale_y, offset_x, offset_y;
    choose_grid (target, cairo_get_target (cr), settings, &grid_x, &grid_y);
    target->depth = target->has_pixels ? find_depth (target->surface) : CG_DEPTH_8;
    cairo_surface_get_device_scale (target->surface, &scale_x, &scale_y);
    cairo_surface_get_device_offset (target->surface, &offset_x, &offset_y);
    cairo_matrix_init (&target->device_to_pixels, scale_x * grid_x, 0, 0, scale_y * grid_y,
                       offset_x * grid_x, offset_y * grid_y);

    cairo_matrix_t ctm;
    cairo_get_matrix (cr, &ctm);
    cairo_matrix_multiply (&target->user_to_pixels, &ctm, &target->device_to_pixels);

    double x0, y0, x1, y1;
    bool is_saved = enter_device_space (cr);
    cairo_clip_extents (cr, &x0, &y0, &x1, &y1);
    if (is_saved)
        cairo_restore (cr);
    target->is_bounded = isfinite (x1 - x0) && isfinite (y1 - y0);
    if (x0 != x1 && y0 != y1)
        target->clip = cg_target_round_out (target, x0, y0, x1, y1, 0);
    return true;
}

cg_rect_t
cg_target_page (const cg_target_t *target, cairo_t *cr)
{
    double x0, y0, x1, y1;
    cairo_save (cr);
    cairo_identity_matrix (cr);
    cairo_reset_clip (cr);
    cairo_clip_extents (cr, &x0, &y0, &x1, &y1);
    cairo_restore (cr);
    return isfinite (x1 - x0) ? cg_target_round_out (target, x0, y0, x1, y1, 0) : (cg_rect_t){ 0 };
}

cg_rect_t
cg_target_reach (const cg_target_t *target, cairo_t *cr)
{
    int reach = target->is_old_svg ? OLD_SVG_REACH : is_old_cairo () ? OLD_CAIRO_REACH : REACH;

    /* No turn or move within the surface takes a point further than its diagonal. */
    cg_rect_t page = cg_target_page (target, cr);
    double wanted = fmax (hypot (cg_rect_width (page), cg_rect_height (page)), reach);
    int side = MAX (cg_rect_width (target->clip), cg_rect_height (target->clip));
    return cg_rect_grow (target->clip,
                         (int) CLAMP ((CG_MAX_RECORDING_SIDE - side) / 2.0, 0, wanted));
}
