/* Choosing a command, help, the version and cgrad info. */
#include "cli/run.h"

static void
test_version (void)
{
    cg_succeeds ("test \"$(cgrad --version)\" = 'cgrad " CGRAD_VERSION_STRING "'");
    cg_fails (1, "No space left", "cgrad --version >/dev/full");
}

static void
test_help (void)
{
    cg_succeeds ("cgrad --help >a; cgrad -h >b; cgrad help >c; cmp a b; cmp a c;"
                 "grep -q '^  sweep ' a; grep -q '^  stroke ' a; grep -q '^  info ' a");
    cg_succeeds ("cgrad sweep --help >a; cgrad help sweep >b; cmp a b; grep -q -- --start-angle a;"
                 "grep -q -- --output a; grep -qF 'cgrad sweep [OPTION…]' a");
}

static void
test_examples_in_help_run (void)
{
    cg_succeeds ("cgrad sweep --help >help; sed '1,/^Examples:/d' help >examples; sh -e examples;"
                 "test $(ls *.png | wc -l) = $(grep -c 'cgrad sweep' examples)");
    cg_assert_size ("out.png", 500, 500);
}

static void
test_info (void)
{
    cg_succeeds ("cgrad INFO >info; grep -qF 'cairo %s' info;"
                 "grep -A1 '^CPU back end' info | grep -q '^  .';"
                 "grep -A1 '^GPU back end' info | grep -q '^  .'",
                 cairo_version_string ());
}

static void
test_misuse (void)
{
    cg_fails (2, "no command", "cgrad");
    cg_fails (2, "'swep' is not a command", "cgrad swep");
    cg_fails (2, "'swep' is not a command", "cgrad help swep");
    cg_fails (2, "--colour", "cgrad sweep --colour red");
    cg_fails (2, "--ramp", "cgrad sweep -o a.png --ramp");
    cg_fails (2, "--ramp is missing", "cgrad sweep -o a.png");
    cg_fails (2, "--output is missing", "cgrad sweep --ramp viridis");
    cg_fails (2, "'red' belongs to no option", "cgrad sweep --ramp lime, red -o a.png");
    cg_succeeds ("test -z \"$(ls -A)\"");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/cli/command/version", test_version);
    cg_add_test ("/cli/command/help", test_help);
    cg_add_test ("/cli/command/examples-in-help-run", test_examples_in_help_run);
    cg_add_test ("/cli/command/info", test_info);
    cg_add_test ("/cli/command/misuse", test_misuse);
    return g_test_run ();
}
