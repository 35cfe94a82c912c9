#include "screen.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>

/* Only a failing test waits this long. */
#define PATIENCE_US (60 * G_TIME_SPAN_SECOND)
#define POLL_US (30 * G_TIME_SPAN_MILLISECOND)

void
add_test_on_each_setup (const char *path, GTestDataFunc test)
{
    static const setup_t setups[] = {
        { "gl", "GskGLRenderer", 1 },
        { "gl", "GskGLRenderer", 2 },
        { "cairo", "GskCairoRenderer", 1 },
        { "cairo", "GskCairoRenderer", 2 },
    };
    for (size_t i = 0; i < G_N_ELEMENTS (setups); i++) {
        g_autofree char *name =
            g_strdup_printf ("%s/%s/%d", path, setups[i].renderer, setups[i].scale);
        g_test_add_data_func (name, &setups[i], test);
    }
}

/* A window may go between two requests, which then just fail. */
static int
ignore_error (G_GNUC_UNUSED Display *display, G_GNUC_UNUSED XErrorEvent *event)
{
    return 0;
}

static Display *
get_display (void)
{
    static Display *display;
    if (!display) {
        display = XOpenDisplay (NULL);
        g_assert_nonnull (display);
        XSetErrorHandler (ignore_error);
    }
    return display;
}

/* The lowest window on the screen, or None. */
static Window
find_window (XWindowAttributes *attributes)
{
    Display *display = get_display ();
    Window root, parent, *children, found = None;
    unsigned n;
    g_assert_true (
        XQueryTree (display, DefaultRootWindow (display), &root, &parent, &children, &n));
    for (unsigned i = 0; i < n && !found; i++)
        if (XGetWindowAttributes (display, children[i], attributes) &&
            attributes->map_state == IsViewable && attributes->class == InputOutput)
            found = children[i];
    XFree (children);
    return found;
}

GSubprocess *
start_program (const setup_t *setup, const char *path, const char *const *arguments)
{
    /* The server resets when its last client leaves, so this one stays. */
    get_display ();

    g_autofree char *scale = g_strdup_printf ("%d", setup->scale);
    const char *const settings[][2] = {
        { "GSK_RENDERER", setup->renderer },
        { "GDK_SCALE", scale },
        { "CGRAD_BACKEND", "gpu" },
        { "G_DEBUG", "fatal-criticals,fatal-warnings" },
        /* Nothing of the desktop that runs the tests is used. */
        { "GDK_BACKEND", "x11" },
        { "GTK_THEME", "Adwaita" },
        { "GTK_A11Y", "none" },
        { "NO_AT_BRIDGE", "1" },
        { "GSETTINGS_BACKEND", "memory" },
        { "DBUS_SESSION_BUS_ADDRESS", "disabled:" },
        /* GTK and Mesa keep much until exit. */
        { "LSAN_OPTIONS", "detect_leaks=0" },
    };
    g_autoptr (GSubprocessLauncher) launcher =
        g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);
    for (size_t i = 0; i < G_N_ELEMENTS (settings); i++)
        g_subprocess_launcher_setenv (launcher, settings[i][0], settings[i][1], TRUE);

    g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
    g_strv_builder_add (builder, g_test_get_filename (G_TEST_BUILT, path, NULL));
    for (; arguments && *arguments; arguments++)
        g_strv_builder_add (builder, *arguments);
    g_auto (GStrv) argv = g_strv_builder_end (builder);

    g_autoptr (GError) error = NULL;
    GSubprocess *program =
        g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
    g_assert_no_error (error);
    return program;
}

static char *
judge_window (int scale, judge_t judge)
{
    XWindowAttributes box;
    XImage *image = find_window (&box) ? XGetImage (get_display (), box.root, box.x, box.y,
                                                    box.width, box.height, AllPlanes, ZPixmap)
                                       : NULL;
    if (!image)
        return g_strdup ("no window is on the screen");

    g_assert_cmphex (image->red_mask, ==, 0xff0000);
    g_autofree rgb_t *pixels = g_new (rgb_t, box.width * box.height);
    for (int y = 0; y < box.height; y++) {
        for (int x = 0; x < box.width; x++) {
            unsigned long pixel = XGetPixel (image, x, y);
            pixels[y * box.width + x] =
                (rgb_t){ (guint8) (pixel >> 16), (guint8) (pixel >> 8), (guint8) pixel };
        }
    }
    XDestroyImage (image);
    return judge (&(shot_t){ box.width, box.height, scale, pixels });
}

void
await_picture (GSubprocess *program, const setup_t *setup, judge_t judge)
{
    gint64 deadline = g_get_monotonic_time () + PATIENCE_US;
    for (;;) {
        g_autofree char *fault = judge_window (setup->scale, judge);
        if (!fault)
            return;
        if (!g_subprocess_get_identifier (program))
            g_error ("the program ended early: %s", fault);
        if (g_get_monotonic_time () > deadline)
            g_error ("%s", fault);
        g_usleep (POLL_US);
    }
}

char *
close_program (GSubprocess *program)
{
    Display *display = get_display ();
    XWindowAttributes attributes;
    XEvent request = { .xclient = {
                           .type = ClientMessage,
                           .window = find_window (&attributes),
                           .message_type = XInternAtom (display, "WM_PROTOCOLS", False),
                           .format = 32,
                           .data.l = { (long) XInternAtom (display, "WM_DELETE_WINDOW", False) },
                       } };
    XSendEvent (display, request.xclient.window, False, NoEventMask, &request);
    XSync (display, False);

    char *output;
    g_autoptr (GError) error = NULL;
    g_subprocess_communicate_utf8 (program, NULL, NULL, &output, NULL, &error);
    g_assert_no_error (error);
    g_assert_true (g_subprocess_get_successful (program));

    /* So that the next test cannot take this window for its own. */
    while (find_window (&attributes))
        g_usleep (POLL_US);
    return output;
}

void
send_input (const char *commands)
{
    /* There is no window manager to give the focus. */
    XWindowAttributes attributes;
    XSetInputFocus (get_display (), find_window (&attributes), RevertToPointerRoot, CurrentTime);
    XSync (get_display (), False);

    g_autofree char *line = g_strconcat ("xdotool ", commands, NULL);
    g_autoptr (GError) error = NULL;
    int status;
    g_spawn_command_line_sync (line, NULL, NULL, &status, &error);
    g_assert_no_error (error);
    g_assert_cmpint (status, ==, 0);
}
