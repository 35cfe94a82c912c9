#include "core/uniforms.h"

#include "color/ramp.h"

#include <math.h>
#include <stdatomic.h>
#include <string.h>

/* More than any device has room for. */
#define MAX_NUMBERS 65536

/* A side that desktop GPUs and llvmpipe all take. */
#define MAX_TEXTURE_SIDE 16384

/* Finer than the pixels of a 4K screen. */
#define RAMP_TEXELS 4096

static void
free_uniform (void *data)
{
    cg_uniform_t *uniform = data;
    g_free (uniform->texture.texels);
    g_free (uniform);
}

static bool
can_set (cgrad_source_t *source, const char *name, const void *value)
{
    if (!source || source->error.status)
        return false;
    if (!name)
        return cg_error_set (&source->error, CGRAD_STATUS_NULL_POINTER,
                             "the uniform's name is NULL");
    return value || cg_error_set (&source->error, CGRAD_STATUS_NULL_POINTER,
                                  "the value for the uniform %s is NULL", name);
}

static cg_uniform_t *
add_uniform (cgrad_source_t *source, const char *name, size_t n)
{
    if (!source->uniforms)
        source->uniforms = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_uniform);
    cg_uniform_t *uniform = g_malloc0 (sizeof *uniform + n * sizeof (double));
    uniform->n = n;
    g_hash_table_replace (source->uniforms, g_strdup (name), uniform);
    return uniform;
}

static void
add_texture (cgrad_source_t *source, const char *name, cg_texture_t texture)
{
    static _Atomic uint64_t last_serial;
    texture.serial = ++last_serial;
    add_uniform (source, name, 0)->texture = texture;
}

void
cgrad_source_set_uniform (cgrad_source_t *source, const char *name, const double *values, size_t n)
{
    if (!can_set (source, name, values))
        return;
    if (n == 0 || n > MAX_NUMBERS) {
        cg_error_set (&source->error, n ? CGRAD_STATUS_TOO_LARGE : CGRAD_STATUS_INVALID_VALUE,
                      "the uniform %s is given %zu numbers, but takes from 1 to %d", name, n,
                      MAX_NUMBERS);
        return;
    }
    for (size_t i = 0; i < n; i++)
        if (!isfinite (values[i])) {
            g_autofree char *label = g_strdup_printf ("number %zu of the uniform %s", i, name);
            cg_error_check_finite (&source->error, label, values[i]);
            return;
        }
    memcpy (add_uniform (source, name, n)->numbers, values, n * sizeof *values);
}

/* The pixels that `surface` has, wherever its device scale and offset put them. */
static cg_rect_t
find_pixels (cairo_surface_t *surface, cairo_matrix_t *to_pixels)
{
    *to_pixels = (cairo_matrix_t){ 0 };
    cairo_surface_get_device_scale (surface, &to_pixels->xx, &to_pixels->yy);
    cairo_surface_get_device_offset (surface, &to_pixels->x0, &to_pixels->y0);

    double x0, y0, x1, y1;
    cairo_t *cr = cairo_create (surface);
    cairo_clip_extents (cr, &x0, &y0, &x1, &y1);
    cairo_destroy (cr);
    cairo_matrix_transform_point (to_pixels, &x0, &y0);
    cairo_matrix_transform_point (to_pixels, &x1, &y1);
    if (!(fabs (x0) + fabs (y0) + fabs (x1) + fabs (y1) < CG_MAX_COORDINATE))
        return CG_EVERYWHERE;
    return (cg_rect_t){ (int) lround (MIN (x0, x1)), (int) lround (MIN (y0, y1)),
                        (int) lround (MAX (x0, x1)), (int) lround (MAX (y0, y1)) };
}

static cairo_status_t
copy_upside_down (cairo_surface_t *surface, cg_rect_t area, const cairo_matrix_t *to_pixels,
                  void *pixels)
{
    int width = cg_rect_width (area);
    cairo_surface_t *copy = cairo_image_surface_create_for_data (
        pixels, CAIRO_FORMAT_ARGB32, width, cg_rect_height (area), width * (int) sizeof (uint32_t));
    cairo_t *cr = cairo_create (copy);
    cairo_transform (cr, &(cairo_matrix_t){ 1, 0, 0, -1, -area.x0, area.y1 });
    cairo_transform (cr, to_pixels);
    cairo_set_source_surface (cr, surface, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint (cr);
    cairo_status_t status = cairo_status (cr);
    cairo_destroy (cr);
    cairo_surface_destroy (copy);
    return status;
}

static void
unpremultiply (uint32_t *pixels, size_t n)
{
    for (size_t i = 0; i < n; i++) {
        uint32_t pixel = pixels[i], alpha = pixel >> 24;
        uint8_t *texel = (uint8_t *) &pixels[i];
        for (int channel = CG_RED; channel <= CG_BLUE; channel++) {
            uint32_t level = MIN (pixel >> (16 - 8 * channel) & 0xff, alpha);
            texel[channel] = (uint8_t) (alpha % 255 ? (level * 255 + alpha / 2) / alpha : level);
        }
        texel[CG_ALPHA] = (uint8_t) alpha;
    }
}

static bool
check_surface (const char *name, cairo_status_t status, cg_error_t *error)
{
    return !status ||
           cg_error_set (error, CGRAD_STATUS_CAIRO_ERROR, "the surface for %s cannot be read: %s",
                         name, cairo_status_to_string (status));
}

static bool
read_surface (const char *name, cairo_surface_t *surface, cg_texture_t *texture, cg_error_t *error)
{
    cairo_t *probe = cairo_create (surface);
    cairo_status_t status = cairo_status (probe);
    cairo_destroy (probe);
    if (!check_surface (name, status, error))
        return false;

    cairo_matrix_t to_pixels;
    cg_rect_t area = find_pixels (surface, &to_pixels);
    texture->width = cg_rect_width (area);
    texture->height = cg_rect_height (area);
    if (cg_rect_is_empty (area))
        return cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "the surface for %s has no pixels",
                             name);
    if (MAX (texture->width, texture->height) > MAX_TEXTURE_SIDE)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "the surface for %s is unbounded or past the limit of %d a side", name,
                             MAX_TEXTURE_SIDE);

    texture->texels = g_try_new0 (uint32_t, cg_rect_area (area));
    if (!texture->texels)
        return cg_error_set (error, CGRAD_STATUS_NO_MEMORY,
                             "there is no memory to copy the surface for %s", name);
    if (!check_surface (name, copy_upside_down (surface, area, &to_pixels, texture->texels), error))
        return false;
    unpremultiply (texture->texels, cg_rect_area (area));
    return true;
}

void
cgrad_source_set_uniform_surface (cgrad_source_t *source, const char *name,
                                  cairo_surface_t *surface, cairo_extend_t extend)
{
    if (!can_set (source, name, surface))
        return;
    cg_texture_t texture = { .extend = extend };
    if ((unsigned) extend > CAIRO_EXTEND_PAD)
        cg_error_set (&source->error, CGRAD_STATUS_INVALID_VALUE, "%d is not an extend mode",
                      (int) extend);
    else if (read_surface (name, surface, &texture, &source->error))
        add_texture (source, name, texture);
    else
        g_free (texture.texels);
}

void
cgrad_source_set_uniform_ramp (cgrad_source_t *source, const char *name, const cgrad_ramp_t *ramp)
{
    cg_curve_t *curve =
        can_set (source, name, ramp) ? cg_ramp_get_curve (ramp, &source->error) : NULL;
    if (!curve)
        return;

    float *texels = g_new (float, (size_t) CG_CHANNELS *RAMP_TEXELS), *to = texels;
    for (int i = 0; i < RAMP_TEXELS; i++) {
        cgrad_color_t color = cgrad_ramp_sample (ramp, (i + 0.5) / RAMP_TEXELS);
        *to++ = (float) color.red;
        *to++ = (float) color.green;
        *to++ = (float) color.blue;
        *to++ = (float) color.alpha;
    }
    add_texture (source, name,
                 (cg_texture_t){ .width = RAMP_TEXELS,
                                 .height = 1,
                                 .extend = cg_curve_extend (curve),
                                 .is_ramp = true,
                                 .texels = texels });
    cg_curve_destroy (curve);
}
