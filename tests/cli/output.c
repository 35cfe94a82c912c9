/* Where the picture goes, and what a failure leaves behind. */
#include "cli/run.h"

#include <unistd.h>

#define SWEEP "cgrad sweep --ramp 'red, blue' --size 200 "

static void
test_names (void)
{
    cg_succeeds (SWEEP
                 "-o a.png; mkdir v1.0; for name in A.PNG 'é b.png' -x.png v1.0/plain; do " SWEEP
                 "-o \"$name\"; cmp a.png \"./$name\"; done");
    cg_fails (2, "'.jpg'", SWEEP "-o a.jpg");
    cg_fails (2, "'.gif'", SWEEP "-o a.png.gif");
    cg_fails (2, "--output", SWEEP "-o ''");
    cg_succeeds ("test ! -e a.jpg; test ! -e a.png.gif");
}

static void
test_unwritable (void)
{
    cg_fails (1, "'none/a.png': No such file", SWEEP "-o none/a.png");
    cg_fails (1, "Is a directory", "mkdir b.png;" SWEEP "-o b.png");
    cg_fails (1, "Too many levels", "ln -s loop.png loop.png;" SWEEP "-o loop.png");
    cg_fails (1, "No space left", SWEEP "-o - >/dev/full");
}

static void
test_failure_keeps_the_old_file (void)
{
    cg_succeeds ("echo old >a.png");
    cg_fails (2, "gren", SWEEP "--ramp 'red, gren' -o a.png");
    cg_fails (2, "pixels", SWEEP "--scale 1000 -o a.png");

    /* The write itself fails, after its first 512 bytes. */
    cg_fails (1, "File too large", "trap '' XFSZ; ulimit -f 1;" SWEEP "-o a.png");
    cg_succeeds ("test \"$(cat a.png)\" = old; test \"$(ls -A)\" = a.png");
}

static void
test_permissions (void)
{
    cg_succeeds ("umask 027;" SWEEP "-o a.png; test $(stat -c %%a a.png) = 640");
    cg_succeeds ("umask 027; chmod 664 a.png;" SWEEP "-o a.png; test $(stat -c %%a a.png) = 664");
    if (geteuid () != 0)
        cg_fails (1, "Permission denied", "chmod 444 a.png;" SWEEP "-o a.png");
}

static void
test_links (void)
{
    cg_succeeds (
        "mkdir sub; echo old >real.png; ln -s ../real.png sub/b.png; ln -s sub/b.png a.png;" SWEEP
        "-o a.png; test -L a.png; test -L sub/b.png");
    cg_assert_size ("real.png", 200, 200);
    cg_succeeds ("ln -s new.png sub/dangling.png;" SWEEP "-o sub/dangling.png");
    cg_assert_size ("sub/new.png", 200, 200);
}

static void
test_streams (void)
{
    cg_succeeds (SWEEP "-o a.png");
    cg_succeeds (SWEEP "-o - | cmp - a.png");
    cg_succeeds (SWEEP "-o /dev/stdout | cmp - a.png");
    cg_succeeds ("{ echo head;" SWEEP "-o /dev/stdout; echo tail; } >b;"
                 "{ echo head; cat a.png; echo tail; } | cmp - b");
    cg_succeeds ("exec 3>c 4<c;" SWEEP "-o /dev/fd/3; cmp - a.png <&4");
    cg_succeeds ("mkfifo pipe; timeout 60 cat pipe >d & " SWEEP "-o pipe; wait; cmp d a.png");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/output/names", test_names);
    cg_add_test ("/cli/output/unwritable", test_unwritable);
    cg_add_test ("/cli/output/failure-keeps-the-old-file", test_failure_keeps_the_old_file);
    cg_add_test ("/cli/output/permissions", test_permissions);
    cg_add_test ("/cli/output/links", test_links);
    cg_add_test ("/cli/output/streams", test_streams);
    return g_test_run ();
}
