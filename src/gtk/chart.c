/* The base class: title, ramp, animation, tooltips and putting frames on the screen. */
#include "chart.h"

#include "motion.h"
#include "setting.h"

/* Blue through purple to amber. It has no end so dark or pale that a theme's background hides it.
 */
#define DEFAULT_RAMP "in oklch, #1c9be8, #7a5cf0, #e8459a, #ff9f1c"

#define DEFAULT_DURATION 300
#define MIN_SIZE 24

/* In ems. */
#define PADDING 0.5
#define TITLE_HEIGHT 1.9

/* Pixels a side. A larger widget is drawn at a lower scale, which bounds its memory. */
#define MAX_TEXTURE 8192.0

/* A document has no pixels, so it is laid out for print: this many to a point make 288 dpi. */
#define DOCUMENT_RESOLUTION 4

enum {
    PROP_TITLE = 1,
    PROP_RAMP,
    PROP_RAMP_TEXT,
    PROP_DURATION
};

typedef struct {
    char *title;
    cgrad_ramp_t *ramp, *default_ramp;
    int duration;
    cg_motion_t motion;
    bool has_warned;
} CgradGtkChartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CgradGtkChart, cgrad_gtk_chart, GTK_TYPE_WIDGET)

static CgradGtkChartPrivate *
private_of (gpointer chart)
{
    return cgrad_gtk_chart_get_instance_private (chart);
}

const cg_chart_kind_t *
cg_chart_kind (CgradGtkChart *self)
{
    return CGRAD_GTK_CHART_GET_CLASS (self)->kind;
}

void
cg_chart_set_places (CgradGtkChart *self, double *places, size_t n)
{
    CgradGtkChartPrivate *chart = private_of (self);
    cg_motion_start (&chart->motion, places, n, chart->duration);
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

bool
cg_chart_parse (gpointer self, const char *text, cg_table_shape_t shape,
                bool (*store) (gpointer self, const cg_table_t *table, GError **error),
                GError **error)
{
    g_autoptr (GError) cause = NULL;
    g_autoptr (cg_table_t) table = cg_table_read (text ? text : "", -1, shape, &cause);
    if (table && store (self, table, &cause))
        return true;
    g_set_error_literal (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_PARSE, cause->message);
    return false;
}

/* Drawing ------------------------------------------------------------------------------------ */

static bool
is_document (cairo_t *cr)
{
    cairo_surface_type_t type = cairo_surface_get_type (cairo_get_group_target (cr));
    return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS ||
           type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_RECORDING;
}

static double
pixels_per_unit (cairo_t *cr)
{
    double x = 1, y = 0, scale_x, scale_y;
    cairo_user_to_device_distance (cr, &x, &y);
    cairo_surface_get_device_scale (cairo_get_group_target (cr), &scale_x, &scale_y);
    double pixels = hypot (x * scale_x, y * scale_y);
    return is_document (cr) ? pixels * DOCUMENT_RESOLUTION : pixels;
}

static cg_chart_frame_t
begin_frame (GtkWidget *widget, cairo_t *cr, double width, double height, bool is_on_screen)
{
    const CgradGtkChartPrivate *chart = private_of (widget);
    double em = cg_theme_em (widget);
    double padding = floor (fmin (PADDING * em, fmin (width, height) / 16));
    double title = cg_has_text (chart->title) ? ceil (TITLE_HEIGHT * em) : 0;
    return (cg_chart_frame_t){
        .widget = widget,
        .cr = cr,
        .box = { padding, padding + title, width - 2 * padding, height - 2 * padding - title },
        .places = is_on_screen ? cg_motion_shown (&chart->motion) : chart->motion.target,
        .n_places = chart->motion.n,
        .ramp = chart->ramp ? chart->ramp : chart->default_ramp,
        .color = cg_theme_foreground (widget),
        .has_own_ramp = chart->ramp != NULL,
        .pixels = cr ? pixels_per_unit (cr) : cg_widget_scale (widget),
        .is_document = cr && is_document (cr),
        .is_on_screen = is_on_screen,
        .em = em,
    };
}

static gboolean
draw (CgradGtkChart *self, cairo_t *cr, double width, double height, bool is_on_screen,
      GError **error)
{
    cg_chart_frame_t frame = begin_frame (GTK_WIDGET (self), cr, width, height, is_on_screen);
    cairo_save (cr);
    cairo_new_path (cr);
    cg_frame_clip (&frame, (cg_box_t){ 0, 0, width, height });
    cairo_set_dash (cr, NULL, 0, 0);
    cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

    cg_frame_draw_text (
        &frame, private_of (self)->title, width / 2, frame.box.x,
        (cg_text_style_t){ .width = frame.box.width, .align_x = 0.5, .is_bold = true });
    if (frame.box.height > 0)
        cg_chart_kind (self)->draw (&frame);
    cairo_restore (cr);

    if (!frame.error && cairo_status (cr) != CAIRO_STATUS_SUCCESS)
        frame.error = g_error_new_literal (CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_DRAW,
                                           cairo_status_to_string (cairo_status (cr)));
    if (!frame.error)
        return TRUE;
    g_propagate_error (error, frame.error);
    return FALSE;
}

gboolean
cgrad_gtk_chart_draw (CgradGtkChart *self, cairo_t *cr, double width, double height, GError **error)
{
    g_return_val_if_fail (CGRAD_GTK_IS_CHART (self), FALSE);
    g_return_val_if_fail (cr != NULL, FALSE);
    if (width > 0 && width <= CG_MAX_CHART_SIZE && height > 0 && height <= CG_MAX_CHART_SIZE)
        return draw (self, cr, width, height, false, error);
    g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_SIZE,
                 "the size is %gx%g, but each side must be above 0 and at most %d", width, height,
                 CG_MAX_CHART_SIZE);
    return FALSE;
}

static GdkTexture *
wrap_image (cairo_surface_t *image)
{
    cairo_surface_flush (image);
    int height = cairo_image_surface_get_height (image);
    gsize stride = cairo_image_surface_get_stride (image);
    g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
        cairo_image_surface_get_data (image), stride * height,
        (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (image));
    return gdk_memory_texture_new (cairo_image_surface_get_width (image), height,
                                   GDK_MEMORY_DEFAULT, pixels, stride);
}

/* On an image of our own cgrad shades only the pixels near each shape. A cairo node would record a
 * copy of each shape's whole box. */
static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
    CgradGtkChartPrivate *chart = private_of (widget);
    int width = MIN (gtk_widget_get_width (widget), CG_MAX_CHART_SIZE);
    int height = MIN (gtk_widget_get_height (widget), CG_MAX_CHART_SIZE);
    if (width <= 0 || height <= 0)
        return;

    double scale = fmin (cg_widget_scale (widget), MAX_TEXTURE / MAX (width, height));
    double columns = fmax (round (width * scale), 1), rows = fmax (round (height * scale), 1);
    g_autoptr (cairo_surface_t) image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) columns, (int) rows);
    cairo_surface_set_device_scale (image, scale, scale);
    g_autoptr (cairo_t) cr = cairo_create (image);

    g_autoptr (GError) error = NULL;
    draw (CGRAD_GTK_CHART (widget), cr, width, height, true, &error);
    if (error && !chart->has_warned)
        g_warning ("%s: %s", G_OBJECT_TYPE_NAME (widget), error->message);
    chart->has_warned = error != NULL;

    if (cairo_surface_status (image) == CAIRO_STATUS_SUCCESS) {
        g_autoptr (GdkTexture) texture = wrap_image (image);
        graphene_rect_t box = { cg_widget_nearest_pixel (widget),
                                { (float) (columns / scale), (float) (rows / scale) } };
        gtk_snapshot_append_texture (snapshot, texture, &box);
    }
}

/* The widget --------------------------------------------------------------------------------- */

static void
measure (GtkWidget *widget, GtkOrientation orientation, G_GNUC_UNUSED int for_size, int *minimum,
         int *natural, G_GNUC_UNUSED int *minimum_baseline, G_GNUC_UNUSED int *natural_baseline)
{
    const cg_chart_kind_t *kind = cg_chart_kind (CGRAD_GTK_CHART (widget));
    *minimum = MIN_SIZE;
    *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL ? kind->natural_width : kind->natural_height;
}

static gboolean
query_tooltip (GtkWidget *widget, int x, int y, gboolean from_keyboard, GtkTooltip *tooltip)
{
    if (from_keyboard || gtk_widget_get_tooltip_text (widget))
        return GTK_WIDGET_CLASS (cgrad_gtk_chart_parent_class)
            ->query_tooltip (widget, x, y, from_keyboard, tooltip);

    cg_chart_frame_t frame = begin_frame (widget, NULL, gtk_widget_get_width (widget),
                                          gtk_widget_get_height (widget), true);
    g_autofree char *text = cg_chart_kind (CGRAD_GTK_CHART (widget))->explain (&frame, x, y);
    gtk_tooltip_set_text (tooltip, text);
    return text != NULL;
}

static GdkSurface *
surface_of (GtkWidget *widget)
{
    return gtk_native_get_surface (gtk_widget_get_native (widget));
}

/* GTK redraws a widget by itself only when the whole-number scale changes. */
static void
realize (GtkWidget *widget)
{
    GTK_WIDGET_CLASS (cgrad_gtk_chart_parent_class)->realize (widget);
    g_signal_connect_swapped (surface_of (widget), "notify::scale",
                              G_CALLBACK (gtk_widget_queue_draw), widget);
}

static void
unrealize (GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_data (surface_of (widget), widget);
    GTK_WIDGET_CLASS (cgrad_gtk_chart_parent_class)->unrealize (widget);
}

static void
unmap (GtkWidget *widget)
{
    cg_motion_stop (&private_of (widget)->motion);
    GTK_WIDGET_CLASS (cgrad_gtk_chart_parent_class)->unmap (widget);
}

static void
store_title (GObject *object, const char *title)
{
    CgradGtkChartPrivate *chart = private_of (object);
    g_autofree char *old G_GNUC_UNUSED = chart->title;
    chart->title = title ? g_utf8_make_valid (title, -1) : NULL;
    if (title)
        gtk_accessible_update_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                        chart->title, -1);
    else
        gtk_accessible_reset_property (GTK_ACCESSIBLE (object), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_TITLE) {
        store_title (object, g_value_get_string (value));
    } else if (id == PROP_RAMP || id == PROP_RAMP_TEXT) {
        cg_setting_set_ramp (object, spec, value, &private_of (object)->ramp);
    } else {
        private_of (object)->duration = g_value_get_int (value);
    }
    gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
get_property (GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    const CgradGtkChartPrivate *chart = private_of (object);
    if (id == PROP_TITLE)
        g_value_set_string (value, chart->title);
    else if (id == PROP_RAMP)
        g_value_set_boxed (value, chart->ramp);
    else
        g_value_set_int (value, chart->duration);
}

static void
finalize (GObject *object)
{
    CgradGtkChartPrivate *chart = private_of (object);
    g_free (chart->title);
    g_free (chart->motion.target);
    cgrad_ramp_destroy (chart->ramp);
    cgrad_ramp_destroy (chart->default_ramp);
    G_OBJECT_CLASS (cgrad_gtk_chart_parent_class)->finalize (object);
}

static void
cgrad_gtk_chart_class_init (CgradGtkChartClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS (class);
    object->set_property = set_property;
    object->get_property = get_property;
    object->finalize = finalize;
    cg_setting_add_string (object, "title", PROP_TITLE);
    cg_setting_add_boxed (object, "ramp", PROP_RAMP, CGRAD_TYPE_RAMP);
    cg_setting_add_text (object, "ramp-text", PROP_RAMP_TEXT);
    cg_setting_add_int (object, "duration", PROP_DURATION, 0, G_MAXINT, DEFAULT_DURATION);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS (class);
    widget->snapshot = snapshot;
    widget->measure = measure;
    widget->query_tooltip = query_tooltip;
    widget->realize = realize;
    widget->unrealize = unrealize;
    widget->unmap = unmap;
}

static void
cgrad_gtk_chart_init (CgradGtkChart *self)
{
    CgradGtkChartPrivate *chart = private_of (self);
    chart->default_ramp = cgrad_ramp_parse (DEFAULT_RAMP);
    chart->motion.widget = GTK_WIDGET (self);
    gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
}

void
cgrad_gtk_chart_set_title (CgradGtkChart *self, const char *title)
{
    g_return_if_fail (CGRAD_GTK_IS_CHART (self));
    g_object_set (self, "title", title, NULL);
}

void
cgrad_gtk_chart_set_ramp (CgradGtkChart *self, cgrad_ramp_t *ramp)
{
    g_return_if_fail (CGRAD_GTK_IS_CHART (self));
    g_object_set (self, "ramp", ramp, NULL);
}
