#include "cli/os.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <io.h>
#include <windows.h>

/* `argv` has lost each letter that the system's code page lacks. */
char **
cg_os_start_command (G_GNUC_UNUSED char **argv)
{
    _setmode (_fileno (stdin), _O_BINARY);
    _setmode (_fileno (stdout), _O_BINARY);
    return g_win32_get_command_line ();
}

/* isatty would take NUL for one too. */
bool
cg_os_is_terminal (FILE *stream)
{
    DWORD mode;
    return GetConsoleMode ((HANDLE) _get_osfhandle (_fileno (stream)), &mode);
}

bool
cg_os_names_terminal (const char *path)
{
    return g_ascii_strcasecmp (path, "CON") == 0 || g_ascii_strcasecmp (path, "CONOUT$") == 0;
}

/* The shell lets nobody else write to a file that it has made standard output. */
bool
cg_os_names_stdout (G_GNUC_UNUSED const char *path)
{
    return false;
}

char *
cg_os_identify_file (const char *path)
{
    if (g_access (path, F_OK) != 0)
        return NULL;
    g_autofree char *whole = g_canonicalize_filename (path, NULL);
    return g_utf8_casefold (whole, -1);
}
