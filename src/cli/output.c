/* Replacing files, and writing to pipes, devices and descriptors. */
#include "cli/output.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Linux's own limit, so only links that change under us can reach it. */
#define MAX_LINKS 40

static bool
fail_with_errno (const char *path, GError **error)
{
    return cg_fail (error, CG_FAILURE_RUN, "cannot write '%s': %s", path, g_strerror (errno));
}

static bool
write_to_stream (const char *path, FILE *stream, const GByteArray *file, GError **error)
{
    if (isatty (fileno (stream)))
        return cg_fail (error, CG_FAILURE_USAGE, "'%s' is a terminal; redirect it or name a file",
                        path);
    return (fwrite (file->data, 1, file->len, stream) == file->len && fflush (stream) == 0) ||
           fail_with_errno (path, error);
}

static bool
write_in_place (const char *path, const GByteArray *file, GError **error)
{
    FILE *stream = fopen (path, "ab");
    if (!stream)
        return fail_with_errno (path, error);

    bool written = write_to_stream (path, stream, file, error);
    fclose (stream);
    return written;
}

/* Returns the name at the end of the links from `path`, where there may be no file yet. Returns
 * NULL if they lead to an open descriptor, as /dev/fd/3 does: its owner would miss a new file. */
static char *
follow_links (const char *path)
{
    g_autofree char *name = g_strdup (path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link (name, NULL);
        if (!target)
            break;

        g_autofree char *folder = g_path_get_dirname (name);
        g_autofree char *real_folder = realpath (folder, NULL);
        if (real_folder && g_str_has_prefix (real_folder, "/proc/"))
            return NULL;

        g_free (name);
        name = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                           : g_build_filename (folder, target, NULL);
    }
    return g_steal_pointer (&name);
}

/* `old` describes the file being replaced, if there is one. */
static bool
replace (const char *path, const struct stat *old, const GByteArray *file, GError **error)
{
    g_autofree char *folder = g_path_get_dirname (path);
    if (access (folder, W_OK) != 0 || (old && access (path, W_OK) != 0))
        return fail_with_errno (path, error);

    mode_t mode = old ? old->st_mode & ACCESSPERMS : DEFFILEMODE;
    if (old)
        umask (0);
    return g_file_set_contents_full (path, (const char *) file->data, file->len,
                                     G_FILE_SET_CONTENTS_CONSISTENT, mode, error);
}

static bool
is_standard_output (const struct stat *file)
{
    struct stat out;
    return fstat (STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
           out.st_ino == file->st_ino;
}

bool
cg_output_write (const char *path, const GByteArray *file, GError **error)
{
    if (g_str_equal (path, "-"))
        return write_to_stream (path, stdout, file, error);

    struct stat old;
    bool exists = stat (path, &old) == 0;
    if (!exists && errno != ENOENT)
        return fail_with_errno (path, error);

    /* Opening /dev/stdout afresh would lose its place in a file, and fails on a socket. */
    g_autofree char *name = follow_links (path);
    if (!name && exists && is_standard_output (&old))
        return write_to_stream (path, stdout, file, error);
    if (!name || (exists && !S_ISREG (old.st_mode)))
        return write_in_place (path, file, error);
    return replace (name, exists ? &old : NULL, file, error);
}

bool
cg_output_is_standard (const char *path)
{
    struct stat file;
    return g_str_equal (path, "-") || (stat (path, &file) == 0 && is_standard_output (&file));
}
