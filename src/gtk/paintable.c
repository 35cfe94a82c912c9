#include "setting.h"
#include "theme.h"

/* cgrad's limit on an image's side. */
#define MAX_SIDE 32767

struct _CgradGtkPaintable {
    GObject parent;
    cgrad_source_t *source;
    double width, height, scale, line_width;
    bool has_warned;
};

static void paintable_init (GdkPaintableInterface *interface);

G_DEFINE_TYPE_WITH_CODE (CgradGtkPaintable, cgrad_gtk_paintable, G_TYPE_OBJECT,
                         G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

/* A snapshot does not say where it will be shown, so it must suit the finest monitor. */
static double
choose_scale (const CgradGtkPaintable *self)
{
    GdkDisplay *display = gdk_display_get_default ();
    if (self->scale > 0 || !display)
        return self->scale > 0 ? self->scale : 1;

    double scale = 1;
    GListModel *monitors = gdk_display_get_monitors (display);
    for (guint i = 0; i < g_list_model_get_n_items (monitors); i++) {
        g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
        scale = fmax (scale, cg_monitor_scale (monitor));
    }
    return scale;
}

/* A polyline brings its own path. A stroke source gets the box's border. */
static cgrad_status_t
stroke_box (const CgradGtkPaintable *self, cairo_t *cr)
{
    double pen = self->line_width;
    cairo_set_line_width (cr, pen);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
    cairo_rectangle (cr, pen / 2, pen / 2, self->width - pen, self->height - pen);
    return cgrad_stroke (cr, self->source);
}

static void
snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
    CgradGtkPaintable *self = CGRAD_GTK_PAINTABLE (paintable);
    if (!self->source || !(self->width > 0 && self->height > 0))
        return;

    g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
        snapshot, &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
    cg_set_pixel_scale (cr, choose_scale (self));
    cairo_scale (cr, width / self->width, height / self->height);
    cgrad_status_t status = cgrad_paint (cr, self->source);
    if (status == CGRAD_STATUS_WRONG_SOURCE)
        status = stroke_box (self, cr);

    if (status && !self->has_warned)
        g_warning ("%s: %s", G_OBJECT_TYPE_NAME (self), cgrad_get_last_message (cr));
    self->has_warned = status != CGRAD_STATUS_SUCCESS;
}

static int
get_intrinsic_width (GdkPaintable *paintable)
{
    return (int) fmin (ceil (CGRAD_GTK_PAINTABLE (paintable)->width), MAX_SIDE);
}

static int
get_intrinsic_height (GdkPaintable *paintable)
{
    return (int) fmin (ceil (CGRAD_GTK_PAINTABLE (paintable)->height), MAX_SIDE);
}

static double
get_intrinsic_aspect_ratio (GdkPaintable *paintable)
{
    const CgradGtkPaintable *self = CGRAD_GTK_PAINTABLE (paintable);
    return self->height > 0 ? self->width / self->height : 0;
}

/* The source may change later, so the image has to be drawn now. */
static GdkPaintable *
get_current_image (GdkPaintable *paintable)
{
    float width = (float) get_intrinsic_width (paintable);
    float height = (float) get_intrinsic_height (paintable);
    GtkSnapshot *still = gtk_snapshot_new ();
    gdk_paintable_snapshot (paintable, still, width, height);
    return gtk_snapshot_free_to_paintable (still, &GRAPHENE_SIZE_INIT (width, height));
}

static void
paintable_init (GdkPaintableInterface *interface)
{
    interface->snapshot = snapshot;
    interface->get_current_image = get_current_image;
    interface->get_intrinsic_width = get_intrinsic_width;
    interface->get_intrinsic_height = get_intrinsic_height;
    interface->get_intrinsic_aspect_ratio = get_intrinsic_aspect_ratio;
}

#define AT(field) offsetof (CgradGtkPaintable, field)

static void
set_property (GObject *object, guint id, const GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    cg_setting_set (object, id, value);
    if (id == AT (width) || id == AT (height))
        gdk_paintable_invalidate_size (GDK_PAINTABLE (object));
    gdk_paintable_invalidate_contents (GDK_PAINTABLE (object));
}

static void
finalize (GObject *object)
{
    cgrad_source_destroy (CGRAD_GTK_PAINTABLE (object)->source);
    G_OBJECT_CLASS (cgrad_gtk_paintable_parent_class)->finalize (object);
}

static void
cgrad_gtk_paintable_class_init (CgradGtkPaintableClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS (class);
    object->set_property = set_property;
    object->get_property = cg_setting_get;
    object->finalize = finalize;
    cg_setting_add_boxed (object, "source", AT (source), CGRAD_TYPE_SOURCE);
    cg_setting_add_double (object, "width", AT (width), 0, G_MAXDOUBLE, 100, 0);
    cg_setting_add_double (object, "height", AT (height), 0, G_MAXDOUBLE, 100, 0);
    cg_setting_add_double (object, "scale", AT (scale), 0, 64, 0, 0);
    cg_setting_add_double (object, "line-width", AT (line_width), 0, G_MAXDOUBLE, 2, 0);
}

static void
cgrad_gtk_paintable_init (G_GNUC_UNUSED CgradGtkPaintable *self)
{
}

CgradGtkPaintable *
cgrad_gtk_paintable_new (cgrad_source_t *source, double width, double height)
{
    return g_object_new (CGRAD_GTK_TYPE_PAINTABLE, "source", source, "width", width, "height",
                         height, NULL);
}

void
cgrad_gtk_paintable_set_source (CgradGtkPaintable *self, cgrad_source_t *source)
{
    g_return_if_fail (CGRAD_GTK_IS_PAINTABLE (self));
    g_object_set (self, "source", source, NULL);
}

cgrad_source_t *
cgrad_gtk_paintable_get_source (CgradGtkPaintable *self)
{
    g_return_val_if_fail (CGRAD_GTK_IS_PAINTABLE (self), NULL);
    return self->source;
}
