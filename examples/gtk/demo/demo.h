/* What the demo's pages share. There is one window, so each page keeps its state in its file. */
#pragma once

#include <cgrad-gtk.h>

/* A page's picture has this size in its own units, and is scaled to fit the window. */
#define SCENE_WIDTH 960
#define SCENE_HEIGHT 540

typedef gboolean (*draw_func_t) (cairo_t *cr, GError **error);

typedef struct {
    const char *name, *title, *hint;
    /* Returns the page's content, and adds its controls to `bar`. */
    GtkWidget *(*create) (GtkBox *bar);
    /* Draws the scene for export, background included. */
    draw_func_t draw;
} page_t;

extern const page_t charts_page, stroke_page, radial_page, shader_page, stamps_page, discs_page;

/* canvas.c */

typedef struct {
    draw_func_t draw;
    /* Draws on the screen only, over the scene. May be NULL. */
    void (*draw_handles) (cairo_t *cr);
    /* Called in scene units on a press, with `first` set, and as the pointer then moves. */
    void (*drag) (cgrad_point_t pointer, gboolean first);
} scene_t;

GtkWidget *create_canvas (scene_t *scene);
void paint_backdrop (cairo_t *cr);
void draw_handle (cairo_t *cr, cgrad_point_t place);
/* Strokes the path with a thin line that shows on any colour. */
void stroke_guide (cairo_t *cr, gboolean dashed);
/* The index of the nearest of `handles` within reach of `pointer`, or -1. */
int find_handle (const cgrad_point_t *handles, int n, cgrad_point_t pointer);
/* Turns the failure of a verb on `cr` into `error`. */
gboolean check_drawn (cairo_t *cr, cgrad_status_t status, GError **error);

/* controls.c: each adds a labelled control to `bar`, which redraws `canvas` when it changes. */

GtkRange *add_slider (GtkBox *bar, const char *label, double min, double max, double value,
                      GtkWidget *canvas);
GtkDropDown *add_choice (GtkBox *bar, const char *label, const char *const *choices,
                         GtkWidget *canvas);
GtkCheckButton *add_check (GtkBox *bar, const char *label, gboolean active, GtkWidget *canvas);
void add_button (GtkBox *bar, const char *label, GCallback clicked, gpointer data);
/* Calls `advance` before each frame, while `canvas` is shown and a Play button is checked. */
void add_player (GtkBox *bar, GtkWidget *canvas, void (*advance) (double seconds));

/* export.c */

/* Writes a PNG, PDF or SVG, by the file's extension. On failure the file is left as it was. */
gboolean export_page (const page_t *page, GFile *file, GError **error);
