/* A drawing area that fits a scene to its size and passes drags to it. */
#include "demo.h"

#include <math.h>

#define HANDLE_RADIUS 7
/* About a fingertip. */
#define HANDLE_REACH 24

static cairo_matrix_t
scene_to_widget (GtkWidget *canvas)
{
    double width = gtk_widget_get_width (canvas), height = gtk_widget_get_height (canvas);
    double scale = fmin (width / SCENE_WIDTH, height / SCENE_HEIGHT);
    return (cairo_matrix_t){ .xx = scale,
                             .yy = scale,
                             .x0 = round ((width - scale * SCENE_WIDTH) / 2),
                             .y0 = round ((height - scale * SCENE_HEIGHT) / 2) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, G_GNUC_UNUSED int width, G_GNUC_UNUSED int height,
      gpointer data)
{
    const scene_t *scene = data;
    cgrad_gtk_prepare (GTK_WIDGET (area), cr);
    cairo_matrix_t matrix = scene_to_widget (GTK_WIDGET (area));
    cairo_transform (cr, &matrix);

    g_autoptr (GError) error = NULL;
    cairo_save (cr);
    gboolean drawn = scene->draw (cr, &error);
    cairo_restore (cr);

    if (!drawn) {
        cairo_set_source_rgb (cr, 1, 1, 1);
        cairo_set_font_size (cr, 15);
        cairo_move_to (cr, 20, 30);
        cairo_show_text (cr, error->message);
    } else if (scene->draw_handles) {
        scene->draw_handles (cr);
    }
}

static void
pass_drag (GtkGestureDrag *gesture, const scene_t *scene, gboolean first)
{
    GtkWidget *canvas = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));
    double x, y, dx, dy;
    gtk_gesture_drag_get_start_point (gesture, &x, &y);
    gtk_gesture_drag_get_offset (gesture, &dx, &dy);

    /* Kept within the scene, so that no handle is lost when the window changes shape. */
    cairo_matrix_t m = scene_to_widget (canvas);
    scene->drag ((cgrad_point_t){ CLAMP ((x + dx - m.x0) / m.xx, 0, SCENE_WIDTH),
                                  CLAMP ((y + dy - m.y0) / m.yy, 0, SCENE_HEIGHT) },
                 first);
    gtk_widget_queue_draw (canvas);
}

static void
on_drag_begin (GtkGestureDrag *gesture, G_GNUC_UNUSED double x, G_GNUC_UNUSED double y,
               const scene_t *scene)
{
    pass_drag (gesture, scene, TRUE);
}

static void
on_drag_update (GtkGestureDrag *gesture, G_GNUC_UNUSED double dx, G_GNUC_UNUSED double dy,
                const scene_t *scene)
{
    pass_drag (gesture, scene, FALSE);
}

GtkWidget *
create_canvas (scene_t *scene)
{
    GtkWidget *canvas = gtk_drawing_area_new ();
    gtk_widget_set_size_request (canvas, SCENE_WIDTH / 4, SCENE_HEIGHT / 4);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (canvas), draw, scene, NULL);

    GtkGesture *drag = gtk_gesture_drag_new ();
    g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag_begin), scene);
    g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), scene);
    gtk_widget_add_controller (canvas, GTK_EVENT_CONTROLLER (drag));
    return canvas;
}

void
paint_backdrop (cairo_t *cr)
{
    cairo_set_source_rgb (cr, 0.06, 0.07, 0.11);
    cairo_paint (cr);
}

void
draw_handle (cairo_t *cr, cgrad_point_t place)
{
    cairo_arc (cr, place.x, place.y, HANDLE_RADIUS, 0, 2 * G_PI);
    cairo_set_source_rgba (cr, 0, 0, 0, 0.55);
    cairo_set_line_width (cr, 4);
    cairo_stroke_preserve (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_fill (cr);
}

void
stroke_guide (cairo_t *cr, gboolean dashed)
{
    cairo_save (cr);
    cairo_set_dash (cr, (double[]){ 6 }, dashed ? 1 : 0, 0);
    cairo_set_source_rgba (cr, 0, 0, 0, 0.4);
    cairo_set_line_width (cr, 3.5);
    cairo_stroke_preserve (cr);
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_set_line_width (cr, 1.5);
    cairo_stroke (cr);
    cairo_restore (cr);
}

int
find_handle (const cgrad_point_t *handles, int n, cgrad_point_t pointer)
{
    int nearest = -1;
    double reach = HANDLE_REACH;
    for (int i = 0; i < n; i++) {
        double distance = hypot (handles[i].x - pointer.x, handles[i].y - pointer.y);
        if (distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

gboolean
check_drawn (cairo_t *cr, cgrad_status_t status, GError **error)
{
    if (status != CGRAD_STATUS_SUCCESS)
        g_set_error_literal (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_DRAW,
                             cgrad_get_last_message (cr));
    return status == CGRAD_STATUS_SUCCESS;
}
