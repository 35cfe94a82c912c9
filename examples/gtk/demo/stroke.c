/* A curve through points that can be dragged, coloured along its length and across its width. */
#include "demo.h"

#define N_POINTS 9

static cgrad_point_t points[N_POINTS] = {
    { 90, 400 },  { 270, 390 }, { 410, 220 }, { 310, 95 },  { 220, 220 },
    { 450, 430 }, { 620, 150 }, { 760, 400 }, { 870, 130 },
};
static int held = -1;

static GtkRange *width;
static GtkCheckButton *tube, *dashed;

/* A Catmull-Rom spline: at each point it heads from the one before to the one after. */
static void
add_curve (cairo_t *cr)
{
    cairo_move_to (cr, points[0].x, points[0].y);
    for (int i = 0; i + 1 < N_POINTS; i++) {
        cgrad_point_t before = points[MAX (i - 1, 0)], from = points[i], to = points[i + 1],
                      after = points[MIN (i + 2, N_POINTS - 1)];
        cairo_curve_to (cr, from.x + (to.x - before.x) / 5, from.y + (to.y - before.y) / 5,
                        to.x - (after.x - from.x) / 5, to.y - (after.y - from.y) / 5, to.x, to.y);
    }
}

static gboolean
draw (cairo_t *cr, GError **error)
{
    cgrad_ramp_t *along = cgrad_ramp_parse ("in oklch, #35e8c8, #4f7cff, #e94fc4, #ffc24a");
    cgrad_ramp_t *across = cgrad_ramp_parse ("#777, 12%, white 40% 50%, 85%, #555");
    cgrad_source_t *source =
        cgrad_source_create_stroke (along, gtk_check_button_get_active (tube) ? across : NULL);

    paint_backdrop (cr);
    double pen = gtk_range_get_value (width);
    cairo_set_line_width (cr, pen);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    if (gtk_check_button_get_active (dashed))
        cairo_set_dash (cr, (double[]){ 1.4 * pen }, 1, 0);
    add_curve (cr);
    cgrad_status_t status = cgrad_stroke (cr, source);

    cgrad_source_destroy (source);
    cgrad_ramp_destroy (across);
    cgrad_ramp_destroy (along);
    return check_drawn (cr, status, error);
}

static void
draw_handles (cairo_t *cr)
{
    for (int i = 0; i < N_POINTS; i++)
        draw_handle (cr, points[i]);
}

static void
drag (cgrad_point_t pointer, gboolean first)
{
    if (first)
        held = find_handle (points, N_POINTS, pointer);
    else if (held >= 0)
        points[held] = pointer;
}

static GtkWidget *
create (GtkBox *bar)
{
    static scene_t scene = { draw, draw_handles, drag };
    GtkWidget *canvas = create_canvas (&scene);
    width = add_slider (bar, "_Width", 2, 100, 52, canvas);
    tube = add_check (bar, "_Shade across", TRUE, canvas);
    dashed = add_check (bar, "_Dashes", FALSE, canvas);
    return canvas;
}

const page_t stroke_page = { "stroke", "Stroke", "Drag the points.", create, draw };
