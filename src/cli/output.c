/* Standard output, and the refusal to write a picture to a terminal. */
#include "cli/output.h"

#include "export/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static bool
is_terminal (const char *path)
{
    /* Only devices are opened to ask: a pipe's reader would take that for the end of the file. */
    struct stat file;
    if (stat (path, &file) != 0 || !S_ISCHR (file.st_mode))
        return false;

    int fd = open (path, O_WRONLY | O_NOCTTY | O_NONBLOCK);
    if (fd < 0)
        return false;

    bool answer = isatty (fd);
    close (fd);
    return answer;
}

bool
cg_output_write (const char *path, const GByteArray *file, GError **error)
{
    /* Opening /dev/stdout afresh would lose its place in a file, and fails on a socket. */
    bool to_stdout =
        g_str_equal (path, "-") || (cg_file_is_descriptor (path) && cg_output_is_standard (path));
    if (to_stdout ? isatty (STDOUT_FILENO) : is_terminal (path))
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
    struct stat file, out;
    return g_str_equal (path, "-") ||
           (stat (path, &file) == 0 && fstat (STDOUT_FILENO, &out) == 0 &&
            out.st_dev == file.st_dev && out.st_ino == file.st_ino);
}
