/* NAME=VALUE, for numbers, pictures and ramps. */
#include "cli/uniforms.h"

#include "cli/command.h"
#include "cli/ramp.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

static struct {
    char **numbers, **textures, **ramps;
    char *extend;
} typed;

const GOptionEntry cg_number_options[] = {
    CG_REPEATED_OPTION ("set", &typed.numbers, "NAME=1,2,3", "Numbers for a uniform"),
    { 0 },
};

const GOptionEntry cg_sampler_options[] = {
    CG_REPEATED_OPTION ("texture", &typed.textures, "NAME=FILE", "A PNG file for a sampler2D"),
    CG_REPEATED_OPTION ("ramp", &typed.ramps, "NAME=RAMP", "A ramp for a sampler2D"),
    CG_OPTION ("extend", 0, &typed.extend, "MODE", "pad, repeat, reflect or none, for those two"),
    { 0 },
};

/* One NAME=VALUE. */
typedef struct {
    const char *name, *value;
    const char *label; /* For errors: the option and the name. */
} binding_t;

typedef bool (*bind_func_t) (cgrad_source_t *source, binding_t binding, GError **error);

static bool
bind_each (cgrad_source_t *source, const char *option, char **words, const char *example,
           bind_func_t bind, GError **error)
{
    for (; words && *words; words++) {
        g_auto (GStrv) parts = g_strsplit (*words, "=", 2);
        if (g_strv_length (parts) < 2 ||
            !g_regex_match_simple ("^[A-Za-z_][][A-Za-z0-9_.]*$", g_strstrip (parts[0]),
                                   G_REGEX_RAW, 0))
            return cg_fail (error, CG_FAILURE_USAGE,
                            "%s: '%s' is not a uniform's name and its value, such as %s", option,
                            *words, example);

        g_autofree char *label = g_strjoin (" ", option, parts[0], NULL);
        if (!bind (source, (binding_t){ parts[0], parts[1], label }, error))
            return false;
        if (cgrad_source_status (source) != CGRAD_STATUS_SUCCESS)
            return cg_fail (error, CG_FAILURE_USAGE, "%s: %s", label,
                            cgrad_source_get_message (source));
    }
    return true;
}

static bool
bind_numbers (cgrad_source_t *source, binding_t binding, GError **error)
{
    g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
    if (!cg_read_uniform (binding.label, binding.value, numbers, error))
        return false;

    cgrad_source_set_uniform (source, binding.name, &g_array_index (numbers, double, 0),
                              numbers->len);
    return true;
}

static bool
bind_texture (cgrad_source_t *source, binding_t binding, GError **error)
{
    int extend = CAIRO_EXTEND_REPEAT; /* As in WebGL. */
    if (!cg_read_keyword ("--extend", typed.extend, cg_extend_modes, &extend, error))
        return false;
    if (g_access (binding.value, R_OK) != 0)
        return cg_fail (error, CG_FAILURE_USAGE, "%s: cannot read '%s': %s", binding.label,
                        binding.value, g_strerror (errno));

    /* cairo 1.16 calls every fault in a file a lack of memory, so its status is no help. */
    cairo_surface_t *image = cairo_image_surface_create_from_png (binding.value);
    bool loaded = cairo_surface_status (image) == CAIRO_STATUS_SUCCESS;
    if (loaded) {
        g_autofree char *size_name = g_strconcat (binding.name, "Resolution", NULL);
        double size[] = { cairo_image_surface_get_width (image),
                          cairo_image_surface_get_height (image) };
        cgrad_source_set_uniform_surface (source, binding.name, image, extend);
        cgrad_source_set_uniform (source, size_name, size, G_N_ELEMENTS (size));
    }
    cairo_surface_destroy (image);
    return loaded || cg_fail (error, CG_FAILURE_USAGE,
                              "%s: '%s' is not a PNG file, or is damaged or too large",
                              binding.label, binding.value);
}

static bool
bind_ramp (cgrad_source_t *source, binding_t binding, GError **error)
{
    int extend = CAIRO_EXTEND_PAD;
    cgrad_ramp_t *ramp = NULL;
    if (!cg_read_keyword ("--extend", typed.extend, cg_extend_modes, &extend, error) ||
        !cg_read_ramp (binding.label, binding.value, &ramp, error))
        return false;

    cgrad_ramp_set_extend (ramp, extend);
    cgrad_source_set_uniform_ramp (source, binding.name, ramp);
    cgrad_ramp_destroy (ramp);
    return true;
}

bool
cg_uniforms_have_numbers (void)
{
    return typed.numbers != NULL;
}

bool
cg_uniforms_get_numbers (const char *name, GArray *numbers, GError **error)
{
    g_autofree char *label = g_strconcat ("--set ", name, NULL);
    for (char **word = typed.numbers; word && *word; word++) {
        g_auto (GStrv) parts = g_strsplit (*word, "=", 2);
        if (g_strv_length (parts) < 2 || !g_str_equal (g_strstrip (parts[0]), name))
            continue;
        g_array_set_size (numbers, 0);
        if (!cg_read_uniform (label, parts[1], numbers, error))
            return false;
    }
    return true;
}

bool
cg_uniforms_set_numbers (cgrad_source_t *source, GError **error)
{
    return bind_each (source, "--set", typed.numbers, "tint=1,0.5,0", bind_numbers, error);
}

bool
cg_uniforms_set_samplers (cgrad_source_t *source, GError **error)
{
    return bind_each (source, "--texture", typed.textures, "u_tex0=photo.png", bind_texture,
                      error) &&
           bind_each (source, "--ramp", typed.ramps, "colors=viridis", bind_ramp, error);
}
