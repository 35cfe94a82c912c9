/* A radial gradient between two circles that can be moved and resized. */
#include "demo.h"

#include <math.h>

/* The two centres, and then a point on the rim of each. */
enum {
    N_CIRCLES = 2,
    N_HANDLES = 2 * N_CIRCLES
};
static cgrad_point_t handles[N_HANDLES] = { { 250, 320 }, { 610, 250 }, { 250, 265 }, { 610, 95 } };
static int held = -1;

static const char *const extend_names[] = { "Pad", "Repeat", "Reflect", "None", NULL };
static const cairo_extend_t extends[] = { CAIRO_EXTEND_PAD, CAIRO_EXTEND_REPEAT,
                                          CAIRO_EXTEND_REFLECT, CAIRO_EXTEND_NONE };
static GtkDropDown *extend;

static double
radius (int circle)
{
    cgrad_point_t center = handles[circle], rim = handles[N_CIRCLES + circle];
    return hypot (rim.x - center.x, rim.y - center.y);
}

static gboolean
draw (cairo_t *cr, GError **error)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse ("#ffd84a, #f0506e, #4338ca");
    cgrad_ramp_set_extend (ramp, extends[gtk_drop_down_get_selected (extend)]);
    cgrad_source_t *source = cgrad_source_create_radial (
        handles[0].x, handles[0].y, radius (0), handles[1].x, handles[1].y, radius (1), ramp);

    paint_backdrop (cr);
    cgrad_status_t status = cgrad_paint (cr, source);

    cgrad_source_destroy (source);
    cgrad_ramp_destroy (ramp);
    return check_drawn (cr, status, error);
}

static void
draw_handles (cairo_t *cr)
{
    for (int i = 0; i < N_CIRCLES; i++) {
        cairo_arc (cr, handles[i].x, handles[i].y, radius (i), 0, 2 * G_PI);
        stroke_guide (cr, i == 0);
    }
    for (int i = 0; i < N_HANDLES; i++)
        draw_handle (cr, handles[i]);
}

static void
drag (cgrad_point_t pointer, gboolean first)
{
    if (first)
        held = find_handle (handles, N_HANDLES, pointer);
    if (first || held < 0)
        return;

    if (held < N_CIRCLES) {
        handles[N_CIRCLES + held].x += pointer.x - handles[held].x;
        handles[N_CIRCLES + held].y += pointer.y - handles[held].y;
    }
    handles[held] = pointer;
}

static GtkWidget *
create (GtkBox *bar)
{
    static scene_t scene = { draw, draw_handles, drag };
    GtkWidget *canvas = create_canvas (&scene);
    extend = add_choice (bar, "E_xtend", extend_names, canvas);
    return canvas;
}

const page_t radial_page = { "radial", "Radial",
                             "Drag the centres and the rims. The ramp starts on the dashed circle.",
                             create, draw };
