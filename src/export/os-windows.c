/* Replacing files on Windows. The static functions that return DWORD give 0 or its error code. */
#include "export/os.h"

#include <errno.h>
#include <windows.h>

#define SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* WriteFile counts in 32 bits. */
#define MAX_WRITE ((size_t) 1 << 30)

static DWORD
write_all (HANDLE file, const char *data, size_t size)
{
    DWORD n;
    for (size_t done = 0; done < size; done += n)
        if (!WriteFile (file, data + done, (DWORD) MIN (size - done, MAX_WRITE), &n, NULL))
            return GetLastError ();
    return 0;
}

static DWORD
create (const wchar_t *name, const void *data, size_t size)
{
    HANDLE file = CreateFileW (name, GENERIC_WRITE, 0, NULL, CREATE_NEW, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError ();

    DWORD cause = write_all (file, data, size);
    if (!cause && !FlushFileBuffers (file))
        cause = GetLastError ();
    CloseHandle (file);
    return cause;
}

/* Not made from `name`, which may be as long as a name can be. */
static wchar_t *
temporary_beside (const wchar_t *name)
{
    g_autofree char *path = g_utf16_to_utf8 (name, -1, NULL, NULL, NULL);
    g_autofree char *folder = g_path_get_dirname (path ? path : "");
    g_autofree char *unique = g_strdup_printf (".cgrad-%08x", g_random_int ());
    g_autofree char *temporary = g_build_filename (folder, unique, NULL);
    return g_utf8_to_utf16 (temporary, -1, NULL, NULL, NULL);
}

/* ReplaceFile hands on the old file's permissions. */
static DWORD
replace (const wchar_t *name, bool exists, const void *data, size_t size)
{
    g_autofree wchar_t *temporary = temporary_beside (name);
    DWORD cause = create (temporary, data, size);
    if (!cause && exists &&
        !ReplaceFileW (name, temporary, NULL, REPLACEFILE_IGNORE_MERGE_ERRORS, NULL, NULL))
        cause = GetLastError ();

    /* After these two errors the old file is gone from its name, and the new one has yet to move.
     */
    bool is_only_copy =
        cause == ERROR_UNABLE_TO_MOVE_REPLACEMENT || cause == ERROR_UNABLE_TO_MOVE_REPLACEMENT_2;
    if (is_only_copy || (!cause && !exists))
        cause = MoveFileExW (temporary, name, MOVEFILE_REPLACE_EXISTING) ? 0 : GetLastError ();
    if (cause && !is_only_copy)
        DeleteFileW (temporary);
    return cause;
}

/* Where the links to an open file lead. NULL on drives that cannot tell. */
static wchar_t *
final_name (HANDLE file)
{
    DWORD length = GetFinalPathNameByHandleW (file, NULL, 0, 0);
    g_autofree wchar_t *name = g_new0 (wchar_t, length + 1);
    return GetFinalPathNameByHandleW (file, name, length + 1, 0) ? g_steal_pointer (&name) : NULL;
}

/* Opening the old file to write refuses one that is read-only, and finds pipes and devices. */
static DWORD
write_file (const wchar_t *path, const void *data, size_t size)
{
    HANDLE old = CreateFileW (path, GENERIC_WRITE, SHARE_ALL, NULL, OPEN_EXISTING, 0, NULL);
    if (old == INVALID_HANDLE_VALUE)
        return GetLastError () == ERROR_FILE_NOT_FOUND ? replace (path, false, data, size)
                                                       : GetLastError ();

    if (GetFileType (old) != FILE_TYPE_DISK) {
        DWORD cause = write_all (old, data, size);
        CloseHandle (old);
        return cause;
    }
    g_autofree wchar_t *name = final_name (old);
    CloseHandle (old);
    return replace (name ? name : path, true, data, size);
}

int
cg_os_write_file (const char *path, const void *data, size_t size)
{
    g_autofree wchar_t *wide = g_utf8_to_utf16 (path, -1, NULL, NULL, NULL);
    switch (wide ? write_file (wide, data, size) : ERROR_INVALID_NAME) {
    case 0:
        return 0;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_BAD_NETPATH:
        return ENOENT;
    case ERROR_ACCESS_DENIED:
        return g_file_test (path, G_FILE_TEST_IS_DIR) ? EISDIR : EACCES;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
    case ERROR_UNABLE_TO_REMOVE_REPLACED:
        return EBUSY;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_INVALID_NAME:
        return EINVAL;
    case ERROR_FILENAME_EXCED_RANGE:
        return ENAMETOOLONG;
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
        return EPIPE;
    default:
        return EIO;
    }
}

bool
cg_file_is_descriptor (G_GNUC_UNUSED const char *path)
{
    return false;
}
