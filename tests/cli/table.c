/* cgrad stroke reads files and tables. The values come from the geometry. */
#include "cli/run.h"

/* The margin is 4 and half the width 6.5, so points lie from 10.5 to 89.5. */
#define STROKE "cgrad stroke -o a.png --size 100 -w 13 --along 'red, blue' "

/* Along the bottom and up the right side. */
#define CORNER "printf 'a,b,c\\n0,0,10\\n2,0,30\\n2,500,20\\n' >t.csv; "

static void
assert_position (int x, int y, double t)
{
    cg_assert_pixel ("a.png", x, y, 255 * (1 - t), 0, 255 * t, 255);
}

static void
assert_empty (int x, int y)
{
    cg_assert_pixel ("a.png", x, y, 0, 0, 0, 0);
}

/* `table` is printf's format. With `options` it must draw what is in a.png. */
static void
assert_same (const char *table, const char *options)
{
    cg_succeeds ("printf -- '%s' | " STROKE "- %s -o b.png && cmp a.png b.png", table, options);
}

static void
test_path_in_file (void)
{
    cg_succeeds (STROKE "'M 10 20 h 70 v 50'; printf 'M 10 20\\r\\nh 70 v 50\\n' >path");
    cg_succeeds (STROKE "path -o b.png && cmp a.png b.png");
    assert_same ("\\357\\273\\277d=\"M10 20h70v50\"\\n", "");

    /* 20,000 points, in more than the 128 KiB of an argument. */
    cg_succeeds ("(echo M 0 20; LC_ALL=C seq -f 'L %%.3f 20' 0.005 0.005 100) | " STROKE "-");
    assert_position (24, 20, 0.245);
}

static void
test_fits_with_y_up (void)
{
    cg_succeeds (CORNER STROKE "t.csv");
    assert_position (30, 95, 20 / 79.0);
    assert_empty (30, 96);
    assert_empty (9, 89);
    assert_position (95, 30, 0.5 + 10 / 79.0);
    assert_empty (95, 95); /* The join is round. */
    assert_empty (30, 10);

    cg_succeeds (STROKE "t.csv --value-range 50,0");
    assert_position (30, 89, 0.8 - 0.4 * 20 / 79);
    cg_succeeds (STROKE "t.csv --value none");
    assert_position (30, 89, 20 / 158.0);
    assert_same ("0,0,10\\n2,0,30\\n2,500,20", "-x 1 -y 2");
    cg_succeeds ("cgrad stroke t.csv -o a.pdf && ! grep -q '/Subtype */Image' a.pdf");
}

static void
test_log (void)
{
    cg_succeeds ("printf '0,0,1\\n2,0,100\\n2,5,0' | " STROKE "- --log");
    assert_position (30, 89, 20 / 79.0);
    assert_position (89, 20, 0);
    assert_same ("0,0,0\\n2,0,2\\n2,5,-inf", "");
}

static void
test_columns (void)
{
    cg_succeeds (CORNER STROKE "t.csv");
    assert_same ("0 0 10\\n2 0 30\\n2 500 20", "");
    assert_same ("v,Y (m),X (m)\\n10,0,0\\n30,0,2\\n20,500,2", "");
    assert_same ("M25 by night\\n\\nA;B;C\\r\\n0;0;1,0\\r\\n2;0;3,0\\r\\n2;500;2,0\\r\\n", "");
    assert_same ("-1e308,0,1\\n1e308,0,3\\n1e308,1e-300,2", "");

    const char *wide = "when,T,t,Höhe\\n9:00,10,0,0\\n9:01,30,2,0\\n9:02,20,2,500\\n";
    assert_same (wide, "--x t --y HÖHE --value T");
    assert_same (wide, "-x 3 -y 4 --value 2");

    cg_succeeds ("printf '1 5\\n2 5\\n3 9' | " STROKE "-");
    assert_same ("5\\n5\\n9", "");
    assert_same ("day,price\\nMon,5\\nTue,5\\nWed,9", "--x none");
}

static void
test_gaps (void)
{
    cg_succeeds ("printf '0,0,0\\n1,0,1\\n2,99,NA\\n3,0,3\\n4,0,4' | " STROKE "-");
    assert_position (20, 50, 10 / 79.0);
    assert_empty (50, 50);
    assert_position (80, 50, 70 / 79.0);
}

/* At 60 degrees north, a degree of longitude is half one of latitude. */
static void
test_shape_is_kept (void)
{
    cg_succeeds ("printf '0,0\\n1,0\\n1,2' | " STROKE "- --fit contain");
    assert_position (50, 89, (50.5 - 30.25) / 118.5);
    assert_empty (29, 89);
    assert_empty (77, 50);

    cg_succeeds ("printf '0,0\\n1,0\\n1,1' | " STROKE "-");
    assert_same ("Latitude,Longitude\\n59,10\\n59,14\\n61,14", "--size 100");
    cg_succeeds ("printf '0,0\\n1,0\\n1,2' | " STROKE "- --fit contain");
    assert_same ("lat,lon\\n59,10\\n59,12\\n61,12", "");
    assert_same ("179,59\\n-179,59\\n-179,61", "--fit map");
}

static void
test_errors (void)
{
    static const struct {
        const char *text, *options, *cause;
    } cases[] = {
        { "", "", "<stdin>: there is no path or table in it" },
        { "M 0 0\\nL 5 5\\nQ 1 1", "", "<stdin>: path: line 3, column 6: expected a number" },
        { "<svg/>", "", "this is markup" },
        { "M0 0h9", "--x 1", "are for a table, and this is a path" },
        { "1,2\\n3,4x", "", "line 2, column 2: \"4x\" is not a number" },
        { "1,2\\n3,inf", "", "line 2, column 2: \"inf\" is not finite" },
        { "1,2\\nNA,3\\n4,5", "", "a line needs two rows running" },
        { "d,p\\nMon,5\\nTue,6", "", "give --x another column, or none" },
        { "1,2,3,4\\n5,6,7,8", "", "choose columns with --x and --y; the table has no header" },
        { "a,b\\n1,2\\n3,4", "--y c", "--y: 'c' is not a column; the columns are 1 'a', 2 'b'" },
        { "a,b\\n1,2\\n3,4", "--value 3", "--value: '3' is not a column" },
        { "x,y,u,v\\n1,2,3,4\\n5,6,7,8", "", "choose the colours' column with --value" },
        { "a,b\\n1,NA\\n3,NA", "", "column 2, for --y, has no numbers" },
        { "a,a\\n1,2\\n3,4", "--x a", "'a' names several columns" },
        { "lon,lat\\n1,2\\n3,91", "", "\"91\" is not a latitude" },
        { "1,2\\n3,4", "--value-range 0,1", "--value-range needs --value" },
        { "1,2,3\\n3,4,5", "--value-range 1,1", "is not two different numbers" },
        { "1,2,3\\n3,4,5", "--log --value-range 0,9", "--log needs a positive" },
        { "1,2,0\\n3,4,-5", "--log", "no value is finite and positive" },
        { "1,2\\n3,4", "--log", "--log needs --value" },
        { "1,2,3\\n3,4,5", "--along-range 0,9", "go by distance" },
        { "1,2\\n3,4", "-w 92", "leaves no room" },
        { "1,2\\n3,4", "--dash 1e-6", "but the limit is 100000" },
        { "1,2\\n3,4", "--shade -", "cannot both" },
        { "1,2\\0", "", "this is not text" },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
        cg_fails (2, cases[i].cause, "printf '%s' | " STROKE "- %s", cases[i].text,
                  cases[i].options);
    cg_fails (2, "cannot read 'my track.csv'", STROKE "'my track.csv'");
    cg_fails (2, "a path or table has at most 64 MiB", "truncate -s 65M big; " STROKE "big");
    cg_succeeds ("test ! -e a.png");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    cg_add_test ("/table/path-in-file", test_path_in_file);
    cg_add_test ("/table/fits-with-y-up", test_fits_with_y_up);
    cg_add_test ("/table/log", test_log);
    cg_add_test ("/table/columns", test_columns);
    cg_add_test ("/table/gaps", test_gaps);
    cg_add_test ("/table/shape-is-kept", test_shape_is_kept);
    cg_add_test ("/table/errors", test_errors);
    return g_test_run ();
}
