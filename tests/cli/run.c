/* Shell lines, and assertions on the pictures that they leave. */
#include "cli/run.h"

#include <glib/gstdio.h>
#include <math.h>
#include <string.h>
#include <sys/wait.h>

/* The library's promise, in levels of 255. */
#define TOLERANCE 1

static int
run_shell (char *line, char **errors)
{
    g_autofree char *folder = g_path_get_dirname (CGRAD_COMMAND);
    g_autofree char *path = g_strjoin (":", folder, g_getenv ("PATH"), NULL);
    g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
    environment = g_environ_setenv (environment, "LC_ALL", "C", TRUE);
    environment = g_environ_unsetenv (environment, "CGRAD_BACKEND");

    char shell[] = "/bin/sh", flags[] = "-ec";
    char *argv[] = { shell, flags, line, NULL };
    g_autoptr (GError) error = NULL;
    int status = 0;
    g_spawn_sync (NULL, argv, environment, G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, NULL, errors,
                  &status, &error);
    g_assert_no_error (error);
    return WIFEXITED (status) ? WEXITSTATUS (status) : -1;
}

static void
run_in_new_folder (const void *data)
{
    g_autofree char *folder = g_dir_make_tmp ("cgrad-test-XXXXXX", NULL);
    g_assert_cmpint (g_chdir (folder), ==, 0);
    (*(const GTestFunc *) data) ();

    g_autofree char *quoted = g_shell_quote (folder);
    g_assert_cmpint (g_chdir ("/"), ==, 0);
    cg_succeeds ("rm -r %s", quoted);
}

void
cg_add_test (const char *path, GTestFunc test)
{
    g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run_in_new_folder, g_free);
}

static void expect (int status, const char *cause, const char *format, va_list arguments)
    G_GNUC_PRINTF (3, 0);

static void
expect (int status, const char *cause, const char *format, va_list arguments)
{
    g_autofree char *line = g_strdup_vprintf (format, arguments);
    g_autofree char *errors = NULL;
    int got = run_shell (line, &errors);

    bool as_expected = cause ? g_regex_match_simple ("\\Acgrad: .*\n\\z", errors, G_REGEX_RAW, 0) &&
                                   strstr (errors, cause)
                             : *errors == '\0';
    if (got != status || !as_expected)
        g_error ("%s\nwanted status %d and \"%s\", got %d and \"%s\"", line, status,
                 cause ? cause : "", got, errors);
}

void
cg_succeeds (const char *format, ...)
{
    va_list arguments;
    va_start (arguments, format);
    expect (0, NULL, format, arguments);
    va_end (arguments);
}

void
cg_fails (int status, const char *cause, const char *format, ...)
{
    va_list arguments;
    va_start (arguments, format);
    expect (status, cause, format, arguments);
    va_end (arguments);
}

bool
cg_view (const char *document, const char *png)
{
    bool is_svg = g_str_has_suffix (document, ".svg");
    g_autofree char *viewer = g_find_program_in_path (is_svg ? "rsvg-convert" : "gs");
    if (!viewer) {
        g_test_skip (is_svg ? "rsvg-convert is not installed" : "gs is not installed");
        return false;
    }

    /* The viewers keep to the system's cairo, whichever is under test. */
    g_autofree char *quoted = g_shell_quote (document);
    cg_succeeds ("unset LD_LIBRARY_PATH; %s -o %s %s",
                 is_svg ? "rsvg-convert" : "gs -q -sDEVICE=png16m -r72 -dEPSCrop", png, quoted);
    return true;
}

static cairo_surface_t *
load (const char *path)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png (path);
    g_assert_cmpint (cairo_surface_status (image), ==, CAIRO_STATUS_SUCCESS);
    return image;
}

void
cg_assert_size (const char *path, int width, int height)
{
    cairo_surface_t *image = load (path);
    g_assert_cmpint (cairo_image_surface_get_width (image), ==, width);
    g_assert_cmpint (cairo_image_surface_get_height (image), ==, height);
    cairo_surface_destroy (image);
}

guint32
cg_image_pixel (cairo_surface_t *image, int x, int y)
{
    g_assert_cmpint (x, <, cairo_image_surface_get_width (image));
    g_assert_cmpint (y, <, cairo_image_surface_get_height (image));
    const guint32 *row = (const guint32 *) (cairo_image_surface_get_data (image) +
                                            y * cairo_image_surface_get_stride (image));
    return cairo_image_surface_get_format (image) == CAIRO_FORMAT_RGB24 ? row[x] | 0xff000000
                                                                        : row[x];
}

void
cg_assert_pixel (const char *path, int x, int y, double red, double green, double blue,
                 double alpha)
{
    cairo_surface_t *image = load (path);
    guint32 pixel = cg_image_pixel (image, x, y);
    cairo_surface_destroy (image);

    double wanted[] = { blue, green, red, alpha };
    for (int i = 0; i < 4; i++)
        if (fabs ((pixel >> 8 * i & 0xff) - wanted[i]) > TOLERANCE)
            g_error ("%s (%d,%d) is ARGB %08x, not RGBA (%g, %g, %g, %g)", path, x, y, pixel, red,
                     green, blue, alpha);
}
