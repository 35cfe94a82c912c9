/* A sheet of the ways in which two circles can lie. Usage: radials [FOLDER] */
#include <cgrad.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>

#define COLUMNS 3
#define ROWS 3
#define WIDTH 280
#define HEIGHT 190
#define GAP 10
#define CAPTION 30

#define SUNSET "#ffd84a, #f0506e, #4338ca"
#define FOUR_STOPS "red 0%, blue 10%, red 30%, lime 100%"

typedef struct {
    double x, y, radius;
} circle_t;

/* A linear gradient runs between the two centres. */
typedef struct {
    const char *title, *ramp;
    circle_t start, end;
    bool linear;
} panel_t;

static const panel_t panels[ROWS * COLUMNS] = {
    { "Concentric", SUNSET, { 140, 95, 20 }, { 140, 95, 80 }, false },
    { "Offset inside", SUNSET, { 110, 72, 15 }, { 140, 95, 80 }, false },
    { "Touching inside", SUNSET, { 100, 95, 25 }, { 150, 95, 75 }, false },
    { "Separate", SUNSET, { 85, 95, 20 }, { 195, 95, 55 }, false },
    { "Separate, swapped", SUNSET, { 195, 95, 55 }, { 85, 95, 20 }, false },
    { "Overlapping", SUNSET, { 110, 95, 35 }, { 170, 95, 60 }, false },
    { "One pixel apart", SUNSET, { 140, 95, 55 }, { 141, 95, 55 }, false },
    { "Four stops, linear", FOUR_STOPS, { 50, 95, 0 }, { 230, 95, 0 }, true },
    { "Four stops, radial", FOUR_STOPS, { 140, 95, 20 }, { 140, 95, 88 }, false },
};

/* The start is dashed and the end solid. */
static void
outline (cairo_t *cr, circle_t circle, bool linear, bool dashed)
{
    if (linear) {
        cairo_move_to (cr, circle.x, 0);
        cairo_line_to (cr, circle.x, HEIGHT);
    } else {
        cairo_arc (cr, circle.x, circle.y, circle.radius, 0, 2 * M_PI);
    }
    cairo_set_dash (cr, (double[]){ 5 }, dashed, 0);
    cairo_set_source_rgba (cr, 0, 0, 0, 0.55);
    cairo_set_line_width (cr, 3.5);
    cairo_stroke_preserve (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
}

static bool
draw_panel (cairo_t *cr, const panel_t *panel)
{
    cairo_set_source_rgb (cr, 0.9, 0.91, 0.95);
    cairo_set_font_size (cr, 15);
    cairo_move_to (cr, 0, -8);
    cairo_show_text (cr, panel->title);

    cairo_rectangle (cr, 0, 0, WIDTH, HEIGHT);
    cairo_clip (cr);
    cairo_set_source_rgb (cr, 0.17, 0.18, 0.23);
    cairo_paint (cr);

    circle_t a = panel->start, b = panel->end;
    cgrad_ramp_t *ramp = cgrad_ramp_parse (panel->ramp);
    cgrad_source_t *source =
        panel->linear ? cgrad_source_create_linear (a.x, a.y, b.x, b.y, ramp)
                      : cgrad_source_create_radial (a.x, a.y, a.radius, b.x, b.y, b.radius, ramp);
    bool drawn = cgrad_paint (cr, source) == CGRAD_STATUS_SUCCESS;
    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);

    outline (cr, b, panel->linear, false);
    outline (cr, a, panel->linear, true);
    return drawn;
}

static bool
draw (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);

    bool drawn = true;
    for (int i = 0; drawn && i < ROWS * COLUMNS; i++) {
        int row = i / COLUMNS, column = i % COLUMNS;
        cairo_save (cr);
        cairo_translate (cr, GAP + column * (WIDTH + GAP), CAPTION + row * (HEIGHT + CAPTION));
        drawn = draw_panel (cr, &panels[i]);
        cairo_restore (cr);
    }
    return drawn;
}

int
main (int argc, char **argv)
{
    char path[FILENAME_MAX];
    snprintf (path, sizeof path, "%s/radials.png", argc > 1 ? argv[1] : ".");

    cairo_surface_t *surface = cairo_image_surface_create (
        CAIRO_FORMAT_RGB24, GAP + COLUMNS * (WIDTH + GAP), GAP + ROWS * (HEIGHT + CAPTION));
    cairo_t *cr = cairo_create (surface);

    int status = 1;
    if (!draw (cr))
        fprintf (stderr, "%s\n", cgrad_get_last_message (cr));
    else if (cairo_surface_write_to_png (surface, path) != CAIRO_STATUS_SUCCESS)
        perror (path);
    else
        status = 0;

    cairo_destroy (cr);
    cairo_surface_destroy (surface);
    return status;
}
