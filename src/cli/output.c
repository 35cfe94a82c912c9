/* Standard output, and the refusal to write a picture to a terminal. */
#include "cli/output.h"

#include "cli/os.h"
#include "export/file.h"

#include <errno.h>
#include <stdio.h>

bool
cg_output_write (const char *path, const GByteArray *file, GError **error)
{
    /* Opening /dev/stdout afresh would lose its place in a file, and fails on a socket. */
    bool to_stdout =
        g_str_equal (path, "-") || (cg_file_is_descriptor (path) && cg_output_is_standard (path));
    if (to_stdout ? cg_os_is_terminal (stdout) : cg_os_names_terminal (path))
        return cg_fail (error, CG_FAILURE_USAGE, "'%s' is a terminal; redirect it or name a file",
                        path);
    if (!to_stdout)
        return cg_file_write (path, file->data, file->len, error);

    return (fwrite (file->data, 1, file->len, stdout) == file->len && fflush (stdout) == 0) ||
           cg_fail (error, CG_FAILURE_RUN, "cannot write '%s': %s", path, g_strerror (errno));
}

bool
cg_output_is_standard (const char *path)
{
    return g_str_equal (path, "-") || cg_os_names_stdout (path);
}
