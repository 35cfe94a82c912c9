/* The GTK examples start, draw, answer the pointer and keys, export, and close without warnings. */
#include "screen.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define DEMO "examples/gtk/cgrad-demo"

/* In levels between a pixel's channels: more than the theme's greys and the backdrop have. */
#define VIVID 80
/* The theme's own accents cover far less of a window than this, and each page more. */
#define MIN_VIVID_SHARE 0.015

static const setup_t plain = { "cairo", .scale = 1 }, dense = { "gl", .scale = 2 };
static const char *const pages[] = { "charts", "stroke", "radial", "shader", "stamps", "discs" };

static gboolean
is_vivid (rgb_t c)
{
    return MAX (c.red, MAX (c.green, c.blue)) - MIN (c.red, MIN (c.green, c.blue)) > VIVID;
}

/* Of a box whose edges are given as shares of the window. */
static double
vivid_share (const shot_t *shot, double left, double top, double right, double bottom)
{
    int vivid = 0, all = 0;
    for (int y = (int) (top * shot->height); y < bottom * shot->height; y++)
        for (int x = (int) (left * shot->width); x < right * shot->width; x++, all++)
            vivid += is_vivid (shot->pixels[y * shot->width + x]);
    return (double) vivid / all;
}

static char *
demand (gboolean met, const char *fault)
{
    return met ? NULL : g_strdup (fault);
}

static char *
judge_drawn (const shot_t *shot)
{
    return demand (vivid_share (shot, 0, 0, 1, 1) > MIN_VIVID_SHARE, "the window has no picture");
}

static void
check_runs (const setup_t *setup, const char *path, const char *const *arguments)
{
    g_autoptr (GSubprocess) program = start_program (setup, path, arguments);
    await_picture (program, setup, judge_drawn);
    g_free (close_program (program));
}

static void
test_minimal (void)
{
    check_runs (&dense, "examples/gtk/minimal", NULL);
}

/* The ring is gold just after three o'clock and crimson just before, with nothing between. */
static char *
judge_seam (const shot_t *shot)
{
    const rgb_t *after = &shot->pixels[shot->height / 2 * shot->width + shot->width * 85 / 100];
    const rgb_t *before = after - shot->width;
    return demand (abs (after->green - 215) <= 1 && abs (before->green - 20) <= 1,
                   "the seam is missing or blurred");
}

static void
test_gtk3 (void)
{
    const char *path = "examples/gtk/gtk3";
    if (!g_file_test (g_test_get_filename (G_TEST_BUILT, path, NULL), G_FILE_TEST_EXISTS)) {
        g_test_skip ("GTK 3 was not found");
        return;
    }
    for (setup_t setup = plain; setup.scale <= 2; setup.scale++) {
        g_autoptr (GSubprocess) program = start_program (&setup, path, NULL);
        await_picture (program, &setup, judge_seam);
        g_free (close_program (program));
    }
}

static void
test_page (const void *page)
{
    const char *const arguments[] = { "--page", page, NULL };
    check_runs (&plain, DEMO, arguments);
    check_runs (&dense, DEMO, arguments);
}

static char *
judge_corner_clear (const shot_t *shot)
{
    char *fault = judge_drawn (shot);
    return fault ? fault : demand (vivid_share (shot, 0.05, 0.12, 0.15, 0.25) == 0, "it is there");
}

static char *
judge_corner_reached (const shot_t *shot)
{
    return demand (vivid_share (shot, 0.05, 0.12, 0.15, 0.25) > 0.1, "the stroke has not moved");
}

static void
test_drag (void)
{
    g_autoptr (GSubprocess) demo =
        start_program (&plain, DEMO, (const char *[]){ "--page=stroke", NULL });
    await_picture (demo, &plain, judge_corner_clear);
    send_input ("mousemove 94 450 mousedown 1 mousemove 94 300 mousemove 94 120 mouseup 1");
    await_picture (demo, &plain, judge_corner_reached);
    g_free (close_program (demo));
}

/* Errors are in the theme's red, under the editor. */
static gboolean
shows_error (const shot_t *shot)
{
    return vivid_share (shot, 0.02, 0.78, 0.45, 0.9) > 0;
}

static char *
judge_compiled (const shot_t *shot)
{
    return shows_error (shot) ? g_strdup ("an error is shown") : judge_drawn (shot);
}

static char *
judge_refused (const shot_t *shot)
{
    return shows_error (shot) ? judge_drawn (shot) : g_strdup ("no error is shown");
}

static void
test_compile_error (void)
{
    g_autoptr (GSubprocess) demo =
        start_program (&plain, DEMO, (const char *[]){ "--page=shader", NULL });
    await_picture (demo, &plain, judge_compiled);
    send_input ("mousemove 400 470 click 1 key x");
    await_picture (demo, &plain, judge_refused);
    send_input ("key BackSpace");
    await_picture (demo, &plain, judge_compiled);
    g_free (close_program (demo));
}

static void
check_export (const char *page, const char *name, const char *start)
{
    g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
    g_autofree char *path = g_build_filename (folder, name, NULL), *contents = NULL;
    g_autoptr (GSubprocess) demo =
        start_program (&plain, DEMO, (const char *[]){ "--page", page, "--export", path, NULL });
    g_assert_true (g_subprocess_wait_check (demo, NULL, NULL));
    g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
    g_assert_true (g_str_has_prefix (contents, start));
    g_remove (path);
    g_rmdir (folder);
}

static void
test_export (void)
{
    check_export ("shader", "page.PNG", "\x89PNG");
    check_export ("charts", "page.pdf", "%PDF");
    check_export ("stamps", "page.svg", "<?xml");
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/examples/minimal", test_minimal);
    g_test_add_func ("/examples/gtk3", test_gtk3);
    for (size_t i = 0; i < G_N_ELEMENTS (pages); i++) {
        g_autofree char *path = g_strconcat ("/demo/page/", pages[i], NULL);
        g_test_add_data_func (path, pages[i], test_page);
    }
    g_test_add_func ("/demo/drag", test_drag);
    g_test_add_func ("/demo/compile-error", test_compile_error);
    g_test_add_func ("/demo/export", test_export);
    return g_test_run ();
}
