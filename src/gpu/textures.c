#include "gpu/textures.h"

#include "gpu/device.h"

typedef struct {
    uint64_t serial;
    size_t n_texels;
    GLuint name;
} entry_t;

/* Most recently used first. */
static GQueue entries;
static size_t n_texels;

static bool
check_limits (const cg_texture_t *texture, cg_error_t *error)
{
    const cg_gpu_traits_t *traits = cg_gpu_traits ();
    if (MAX (texture->width, texture->height) > traits->max_texture_side)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE,
                             "a sampler2D has %dx%d texels, but the device's GL_MAX_TEXTURE_SIZE "
                             "allows %d a side",
                             texture->width, texture->height, traits->max_texture_side);
    return texture->extend != CAIRO_EXTEND_NONE || traits->has_border_clamp ||
           cg_error_set (error, CGRAD_STATUS_DEVICE_ERROR,
                         "a sampler2D with CAIRO_EXTEND_NONE needs GL_EXT_texture_border_clamp, "
                         "which the device lacks");
}

static bool
upload (const cg_texture_t *texture, cg_error_t *error)
{
    static const GLint wraps[] = {
        [CAIRO_EXTEND_NONE] = GL_CLAMP_TO_BORDER_EXT,
        [CAIRO_EXTEND_REPEAT] = GL_REPEAT,
        [CAIRO_EXTEND_REFLECT] = GL_MIRRORED_REPEAT,
        [CAIRO_EXTEND_PAD] = GL_CLAMP_TO_EDGE,
    };
    const GLenum target = GL_TEXTURE_2D;
    bool is_ramp = texture->is_ramp;
    return CG_GL (error, TexImage2D, target, 0, is_ramp ? GL_RGBA16F : GL_RGBA8, texture->width,
                  texture->height, 0, GL_RGBA, is_ramp ? GL_FLOAT : GL_UNSIGNED_BYTE,
                  texture->texels) &&
           (is_ramp || CG_GL (error, GenerateMipmap, target)) &&
           CG_GL (error, TexParameteri, target, GL_TEXTURE_MIN_FILTER,
                  is_ramp ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR) &&
           CG_GL (error, TexParameteri, target, GL_TEXTURE_WRAP_S, wraps[texture->extend]) &&
           CG_GL (error, TexParameteri, target, GL_TEXTURE_WRAP_T,
                  is_ramp ? GL_CLAMP_TO_EDGE : wraps[texture->extend]);
}

static bool
add (const cg_texture_t *texture, cg_error_t *error)
{
    entry_t entry = { texture->serial, (size_t) texture->width * texture->height, 0 };
    if (!CG_GL (error, GenTextures, 1, &entry.name) ||
        !CG_GL (error, BindTexture, GL_TEXTURE_2D, entry.name) || !upload (texture, error)) {
        cg_gl.DeleteTextures (1, &entry.name);
        return false;
    }
    g_queue_push_head (&entries, g_memdup2 (&entry, sizeof entry));
    n_texels += entry.n_texels;
    return true;
}

bool
cg_texture_bind (const cg_texture_t *texture, int unit, cg_error_t *error)
{
    if (!CG_GL (error, ActiveTexture, GL_TEXTURE0 + unit))
        return false;
    if (!texture)
        return CG_GL (error, BindTexture, GL_TEXTURE_2D, 0);

    for (GList *link = entries.head; link; link = link->next) {
        const entry_t *entry = link->data;
        if (entry->serial == texture->serial) {
            g_queue_unlink (&entries, link);
            g_queue_push_head_link (&entries, link);
            return CG_GL (error, BindTexture, GL_TEXTURE_2D, entry->name);
        }
    }
    return check_limits (texture, error) && add (texture, error);
}

void
cg_textures_trim (void)
{
    while (entries.length > CG_MAX_TEXTURES || (entries.length > 1 && n_texels > CG_MAX_TEXELS)) {
        entry_t *oldest = g_queue_pop_tail (&entries);
        n_texels -= oldest->n_texels;
        cg_gl.DeleteTextures (1, &oldest->name);
        g_free (oldest);
    }
}
