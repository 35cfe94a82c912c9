#include "export/file.h"

#include "export/os.h"

bool
cg_file_write (const char *path, const void *data, size_t size, GError **error)
{
    int cause = cg_os_write_file (path, data, size);
    if (!cause)
        return true;

    g_autofree char *shown = g_filename_display_name (path);
    g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (cause), "cannot write '%s': %s",
                 shown, g_strerror (cause));
    return false;
}
