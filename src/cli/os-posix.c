#include "cli/os.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

char **
cg_os_start_command (char **argv)
{
    return g_strdupv (argv);
}

bool
cg_os_is_terminal (FILE *stream)
{
    return isatty (fileno (stream));
}

bool
cg_os_names_terminal (const char *path)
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
cg_os_names_stdout (const char *path)
{
    struct stat file, out;
    return stat (path, &file) == 0 && fstat (STDOUT_FILENO, &out) == 0 &&
           out.st_dev == file.st_dev && out.st_ino == file.st_ino;
}

char *
cg_os_identify_file (const char *path)
{
    return realpath (path, NULL);
}
