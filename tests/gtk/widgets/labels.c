#include "labels.h"

#include <string.h>

#define MAX_LABELS 256

static GString *texts;
static graphene_rect_t boxes[MAX_LABELS];
static int n;

/* Stands in for Pango's. */
void
pango_cairo_show_layout (cairo_t *cr, PangoLayout *layout)
{
    if (!texts || n == MAX_LABELS)
        clear_labels ();
    PangoRectangle ink;
    pango_layout_get_pixel_extents (layout, &ink, NULL);
    double x, y, width = ink.width, height = ink.height;
    cairo_get_current_point (cr, &x, &y);
    x += ink.x;
    y += ink.y;
    cairo_matrix_t matrix;
    cairo_get_matrix (cr, &matrix);
    cairo_matrix_transform_point (&matrix, &x, &y);
    cairo_matrix_transform_distance (&matrix, &width, &height);
    graphene_rect_init (&boxes[n++], (float) x, (float) y, (float) width, (float) height);
    g_string_append_printf (texts, "%s|", pango_layout_get_text (layout));
}

void
clear_labels (void)
{
    texts = texts ? g_string_assign (texts, "|") : g_string_new ("|");
    n = 0;
}

const char *
get_labels (void)
{
    return texts->str;
}

const char *
labels_of (gpointer chart, int width, int height)
{
    clear_labels ();
    cairo_surface_destroy (draw_chart (chart, width, height));
    return get_labels ();
}

graphene_point_t
find_label (const char *text)
{
    g_auto (GStrv) all = g_strsplit (texts->str + 1, "|", -1);
    graphene_point_t middle;
    int i = 0;
    while (i < n && !g_str_equal (all[i], text))
        i++;
    g_assert_cmpint (i, <, n);
    graphene_rect_get_center (&boxes[i], &middle);
    return middle;
}

void
assert_labels_apart (int width, int height)
{
    for (int i = 0; i < n; i++) {
        if (!graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height),
                                          &boxes[i]))
            g_error ("at %dx%d, label %d of %s is cut off", width, height, i, texts->str);
        for (int k = 0; k < i; k++) {
            if (graphene_rect_intersection (&boxes[i], &boxes[k], NULL))
                g_error ("at %dx%d, labels %d and %d of %s touch", width, height, k, i, texts->str);
        }
    }
}

void
assert_contains (const char *labels, const char *part)
{
    if (!strstr (labels, part))
        g_error ("%s is not in %s", part, labels);
}
