/* Replacing files. g_file_set_contents() will not do: its temporary file outlives an interrupt and
 * is what its errors name, and it replaces links and forgets permissions.
 *
 * The static functions that return int give 0 or an errno. */
#define _GNU_SOURCE
#include "export/os.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Linux's own limit, so only links that change under us can reach it. */
#define MAX_LINKS 40

/* macOS refuses more at once. */
#define MAX_WRITE ((size_t) G_MAXINT)

typedef struct {
    const char *data;
    size_t size;
    const struct stat *old; /* Of the file being replaced, or NULL. */
} contents_t;

static int
write_all (int fd, const contents_t *contents)
{
    for (size_t done = 0; done < contents->size;) {
        ssize_t n = write (fd, contents->data + done, MIN (contents->size - done, MAX_WRITE));
        if (n < 0 && errno != EINTR)
            return errno;
        done += MAX (n, 0);
    }
    return 0;
}

/* Network file systems report a full disk only on closing. */
static int
close_after (int fd, int cause)
{
    return close (fd) != 0 && !cause ? errno : cause;
}

static int
append (const char *path, const contents_t *contents)
{
    int fd = open (path, O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC);
    return fd < 0 ? errno : close_after (fd, write_all (fd, contents));
}

/* Never more than the old file's, so that a private file is private while it is written. */
static mode_t
permissions (const contents_t *contents)
{
    return contents->old ? contents->old->st_mode & 0777 : 0666;
}

static int
fill (int fd, const contents_t *contents)
{
    int cause = write_all (fd, contents);
    if (cause || !contents->old)
        return cause;

    /* Undoes the umask. It fails only where files have no permissions of their own, as on FAT. */
    fchmod (fd, permissions (contents));

    /* Or a power cut could lose the old contents along with the new. */
    return fsync (fd) == 0 ? 0 : errno;
}

/* Writes a file that has no name until it is whole, so that even SIGKILL leaves no part of it.
 * Gives ENOTSUP where that cannot be done, as on NFS and FAT, or outside Linux. */
static int
create_whole (const char *folder, const char *name, const contents_t *contents)
{
#ifdef O_TMPFILE
    int fd = open (folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, permissions (contents));
    if (fd < 0)
        return ENOTSUP;

    g_autofree char *self = g_strdup_printf ("/proc/self/fd/%d", fd);
    int cause = fill (fd, contents);
    if (!cause && linkat (AT_FDCWD, self, AT_FDCWD, name, AT_SYMLINK_FOLLOW) != 0)
        cause = ENOTSUP;
    return close_after (fd, cause);
#else
    (void) folder, (void) name, (void) contents;
    return ENOTSUP;
#endif
}

static int
create (const char *name, const contents_t *contents)
{
    int fd = open (name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, permissions (contents));
    return fd < 0 ? errno : close_after (fd, fill (fd, contents));
}

static int
replace (const char *name, const contents_t *contents)
{
    /* Renaming would get round a file's being read-only. */
    if (contents->old && access (name, W_OK) != 0)
        return errno;

    /* Not made from `name`, which may be as long as a name can be. */
    g_autofree char *folder = g_path_get_dirname (name);
    static atomic_uint serial;
    g_autofree char *temporary = g_strdup_printf ("%s/.cgrad-%d-%u-%" G_GINT64_FORMAT, folder,
                                                  getpid (), serial++, g_get_real_time ());

    /* An interrupt waits until the temporary name is gone. */
    sigset_t all, before;
    sigfillset (&all);
    pthread_sigmask (SIG_BLOCK, &all, &before);

    int cause = create_whole (folder, temporary, contents);
    if (cause == ENOTSUP)
        cause = create (temporary, contents);
    if (!cause && rename (temporary, name) != 0)
        cause = errno;
    if (cause)
        unlink (temporary);

    pthread_sigmask (SIG_SETMASK, &before, NULL);
    return cause;
}

/* Returns the name at the end of the links from `path`, where there may be no file yet. Returns
 * NULL if they lead to an open descriptor: its owner would miss a new file. */
static char *
follow_links (const char *path)
{
    g_autofree char *name = g_strdup (path);
    for (int i = 0; i < MAX_LINKS; i++) {
        g_autofree char *target = g_file_read_link (name, NULL);
        g_autofree char *folder = g_path_get_dirname (name);
        g_autofree char *real_folder = realpath (folder, NULL);

        /* Descriptors are links under /proc on Linux, and files in /dev/fd elsewhere. */
        if (real_folder && (target ? g_str_has_prefix (real_folder, "/proc/")
                                   : g_str_equal (real_folder, "/dev/fd")))
            return NULL;
        if (!target)
            break;

        g_free (name);
        name = g_path_is_absolute (target) ? g_steal_pointer (&target)
                                           : g_build_filename (folder, target, NULL);
    }
    return g_steal_pointer (&name);
}

int
cg_os_write_file (const char *path, const void *data, size_t size)
{
    struct stat old;
    bool exists = stat (path, &old) == 0;
    if (!exists && errno != ENOENT)
        return errno;

    contents_t contents = { data, size, exists ? &old : NULL };
    g_autofree char *name = follow_links (path);
    if (!name || (exists && !S_ISREG (old.st_mode)))
        return append (path, &contents);
    return replace (name, &contents);
}

bool
cg_file_is_descriptor (const char *path)
{
    g_autofree char *name = follow_links (path);
    return !name;
}
