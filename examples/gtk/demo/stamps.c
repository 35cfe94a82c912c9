/* Translucent shapes, stamped along the pointer's way. Each trail is one source of markers. */
#include "demo.h"

#include <math.h>

/* As a share of a stamp's size. */
#define SPACING 0.45
/* Stamps from one colour round to the same again. */
#define COLOR_PERIOD 60.0

/* In the order of cgrad_marker_t. */
static const char *const shape_names[] = { "Circle", "Square", "Triangle", "Star", NULL };
static GtkDropDown *shape;
static GtkRange *size;

/* The last trail grows, so its points are kept. */
static GPtrArray *trails;
static GArray *places, *phases;
static unsigned n_stamps;

static void
start_trail (void)
{
    g_array_set_size (places, 0);
    g_array_set_size (phases, 0);
}

static void
stamp (cgrad_point_t place, cgrad_marker_t marker, double diameter)
{
    if (places->len > 0) {
        cgrad_point_t last = g_array_index (places, cgrad_point_t, places->len - 1);
        if (hypot (place.x - last.x, place.y - last.y) < SPACING * diameter)
            return;
        g_ptr_array_remove_index (trails, trails->len - 1);
    }
    double phase = n_stamps++ / COLOR_PERIOD;
    g_array_append_val (places, place);
    g_array_append_val (phases, phase);

    cgrad_ramp_t *ramp = cgrad_ramp_parse ("in oklch, #35e8c899, #4f7cff99, #e94fc499, #ffc24a99");
    cgrad_ramp_set_extend (ramp, CAIRO_EXTEND_REFLECT);
    cgrad_source_t *trail = cgrad_source_create_markers (&g_array_index (places, cgrad_point_t, 0),
                                                         places->len, marker, diameter);
    cgrad_source_set_values (trail, &g_array_index (phases, double, 0), phases->len, 0, 0.5, ramp);
    cgrad_ramp_destroy (ramp);
    g_ptr_array_add (trails, trail);
}

static void
drag (cgrad_point_t pointer, gboolean first)
{
    if (first)
        start_trail ();
    stamp (pointer, gtk_drop_down_get_selected (shape), gtk_range_get_value (size));
}

static void
clear (GtkWidget *canvas)
{
    g_ptr_array_set_size (trails, 0);
    start_trail ();
    gtk_widget_queue_draw (canvas);
}

static gboolean
draw (cairo_t *cr, GError **error)
{
    paint_backdrop (cr);
    gboolean drawn = TRUE;
    for (unsigned i = 0; drawn && i < trails->len; i++)
        drawn = check_drawn (cr, cgrad_paint (cr, trails->pdata[i]), error);
    return drawn;
}

/* A wave of each shape, so that the page does not start empty. */
static void
stamp_waves (void)
{
    static const double diameters[] = { 54, 42, 62, 68 };
    for (int i = CGRAD_MARKER_CIRCLE; i <= CGRAD_MARKER_STAR; i++) {
        start_trail ();
        for (int x = 70; x < SCENE_WIDTH - 60; x++)
            stamp ((cgrad_point_t){ x, 105 + 110 * i + 45 * sin (x / 95.0 + 0.6 * i) }, i,
                   diameters[i]);
    }
}

static GtkWidget *
create (GtkBox *bar)
{
    trails = g_ptr_array_new_with_free_func ((GDestroyNotify) cgrad_source_destroy);
    places = g_array_new (FALSE, FALSE, sizeof (cgrad_point_t));
    phases = g_array_new (FALSE, FALSE, sizeof (double));
    stamp_waves ();

    static scene_t scene = { draw, NULL, drag };
    GtkWidget *canvas = create_canvas (&scene);
    shape = add_choice (bar, "_Shape", shape_names, canvas);
    size = add_slider (bar, "Si_ze", 10, 160, 60, canvas);
    add_button (bar, "_Clear", G_CALLBACK (clear), canvas);
    return canvas;
}

const page_t stamps_page = { "stamps", "Stamps", "Click or drag to stamp.", create, draw };
