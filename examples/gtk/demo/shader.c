/* A GLSL editor, beside a paintable that shows the last text that compiled. */
#include "demo.h"
#include "silk.glsl.h"

/* A pause in typing this long starts a compile. */
#define PAUSE_MS 250
#define PREVIEW_WIDTH 440

static GtkTextBuffer *text;
static GtkLabel *message;
static CgradGtkPaintable *paintable;
static char *shown_glsl;
static guint pending_compile;
static double seconds;

static void
show_message (const char *words, const char *style)
{
    gtk_label_set_text (message, words);
    gtk_widget_set_css_classes (GTK_WIDGET (message), (const char *[]){ "monospace", style, NULL });
}

static void
set_time (cgrad_source_t *source)
{
    cgrad_source_set_uniform (source, "u_time", &seconds, 1);
    cgrad_source_set_uniform (source, "iTime", &seconds, 1);
}

static cgrad_source_t *
create_source (const char *glsl, double width)
{
    cgrad_source_t *source = cgrad_source_create_shader (glsl, width, SCENE_HEIGHT);
    cgrad_ramp_t *plasma = cgrad_ramp_parse ("plasma");
    cgrad_source_set_uniform_ramp (source, "colors", plasma);
    cgrad_ramp_destroy (plasma);
    set_time (source);
    return source;
}

static void
compile (void)
{
    g_autofree char *glsl = NULL;
    g_object_get (text, "text", &glsl, NULL);

    cgrad_source_t *source = create_source (glsl, PREVIEW_WIDTH);
    if (cgrad_source_prepare (source) == CGRAD_STATUS_SUCCESS) {
        cgrad_gtk_paintable_set_source (paintable, source);
        show_message ("Compiled", "dim-label");
        g_free (shown_glsl);
        shown_glsl = g_steal_pointer (&glsl);
    } else {
        g_autofree char *cause = g_utf8_make_valid (cgrad_source_get_message (source), -1);
        show_message (g_strchomp (cause), "error");
    }
    cgrad_source_destroy (source);
}

static gboolean
on_pause (G_GNUC_UNUSED gpointer data)
{
    pending_compile = 0;
    compile ();
    return G_SOURCE_REMOVE;
}

static void
cancel_compile (void)
{
    g_clear_handle_id (&pending_compile, g_source_remove);
}

static void
on_edit (void)
{
    cancel_compile ();
    pending_compile = g_timeout_add (PAUSE_MS, on_pause, NULL);
}

/* EGL is slow to start, so the first compile waits until the picture is wanted. */
static void
ensure_compiled (void)
{
    if (!shown_glsl)
        compile ();
}

static void
advance (double step)
{
    seconds += step;
    cgrad_source_t *source = cgrad_gtk_paintable_get_source (paintable);
    if (source) {
        set_time (source);
        cgrad_gtk_paintable_set_source (paintable, source);
    }
}

static gboolean
draw (cairo_t *cr, GError **error)
{
    cgrad_source_t *source = create_source (shown_glsl ? shown_glsl : silk_glsl, SCENE_WIDTH);
    cgrad_status_t status = cgrad_paint (cr, source);
    cgrad_source_destroy (source);
    return check_drawn (cr, status, error);
}

/* Errors name a line, so the cursor's is shown. */
static void
show_line (GtkLabel *label)
{
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark (text, &cursor, gtk_text_buffer_get_insert (text));
    g_autofree char *words = g_strdup_printf ("Line %d", gtk_text_iter_get_line (&cursor) + 1);
    gtk_label_set_text (label, words);
}

static GtkWidget *
create_editor (void)
{
    GtkWidget *view = g_object_new (GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "left-margin", 14,
                                    "top-margin", 14, "pixels-below-lines", 3, NULL);
    text = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
    gtk_text_buffer_set_text (text, silk_glsl, -1);
    g_signal_connect (text, "changed", on_edit, NULL);
    g_signal_connect (view, "destroy", cancel_compile, NULL);

    message = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                            "xalign", 0.0, "yalign", 0.0, "margin-start", 14, "margin-end", 14,
                            "margin-top", 10, NULL);

    GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "vexpand", TRUE, NULL));
    gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append (box,
                    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", message, "hscrollbar-policy",
                                  GTK_POLICY_NEVER, "height-request", 90, NULL));
    return GTK_WIDGET (box);
}

static GtkWidget *
create (GtkBox *bar)
{
    GtkWidget *editor = create_editor ();
    paintable = cgrad_gtk_paintable_new (NULL, PREVIEW_WIDTH, SCENE_HEIGHT);
    GtkWidget *picture = gtk_picture_new_for_paintable (GDK_PAINTABLE (paintable));
    g_object_unref (paintable);
    g_signal_connect (picture, "map", ensure_compiled, NULL);

    GtkWidget *line = gtk_label_new (NULL);
    g_signal_connect_object (text, "notify::cursor-position", G_CALLBACK (show_line), line,
                             G_CONNECT_SWAPPED);
    show_line (GTK_LABEL (line));
    gtk_box_append (bar, line);
    add_player (bar, picture, advance);

    return g_object_new (GTK_TYPE_PANED, "start-child", editor, "end-child", picture, "position",
                         SCENE_WIDTH - PREVIEW_WIDTH, NULL);
}

const page_t shader_page = { "shader", "Shader", "Edit the GLSL. It compiles as you type.", create,
                             draw };
