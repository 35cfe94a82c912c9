/* Running a program on the test's X server, and reading its window from the screen. */
#pragma once

#include <gio/gio.h>

typedef struct {
    const char *renderer, *renderer_type;
    int scale;
} setup_t;

/* Adds PATH/RENDERER/SCALE for GTK's GL and cairo renderers at scales 1 and 2. The test's data is a
 * setup_t. */
void add_test_on_each_setup (const char *path, GTestDataFunc test);

/* Starts a program of the build folder with cgrad's GPU back end, and with GLib's criticals and
 * warnings fatal. `arguments` ends with NULL, or is NULL. */
GSubprocess *start_program (const setup_t *setup, const char *path, const char *const *arguments);

typedef struct {
    int red, green, blue;
} rgb_t;

typedef struct {
    int width, height, scale;
    rgb_t *pixels;
} shot_t;

/* Returns NULL for the picture that it awaits, and otherwise a new text that says what is wrong. */
typedef char *(*judge_t) (const shot_t *shot);

/* Takes screenshots of the program's window until `judge` accepts one. */
void await_picture (GSubprocess *program, const setup_t *setup, judge_t judge);

/* Closes the window as a window manager would, checks that the program succeeds, and returns what
 * it printed. */
char *close_program (GSubprocess *program);

/* Moves the pointer and types. `commands` are xdotool's. */
void send_input (const char *commands);
