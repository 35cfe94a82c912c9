/* Choosing a format by a file's name. */
#include "cli/format.h"

#include <string.h>

static const cg_format_t *const formats[] = { &cg_format_png };

const cg_format_t *
cg_format_for_path (const char *path, GError **error)
{
    const char *extension = strrchr (path, '.');
    if (!extension || strchr (extension, G_DIR_SEPARATOR))
        return &cg_format_png;

    g_autoptr (GString) known = g_string_new (NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
        if (g_ascii_strcasecmp (extension, formats[i]->extension) == 0)
            return formats[i];
        g_string_append_printf (known, "%s%s", i ? " or " : "", formats[i]->extension);
    }
    cg_fail (error, CG_FAILURE_USAGE, "--output: cannot write '%s' files; end the name in %s",
             extension, known->str);
    return NULL;
}

cairo_status_t
cg_format_append (void *file, const unsigned char *data, unsigned length)
{
    g_byte_array_append (file, data, length);
    return CAIRO_STATUS_SUCCESS;
}
