/* cgrad's GTK 4 demo: the window, its pages and the Export menu. See cgrad-demo --help. */
#include "demo.h"

#include <locale.h>
#include <stdlib.h>

/* The header bar and the controls, roughly. */
#define BARS_HEIGHT 100

static const page_t *const pages[] = { &charts_page, &stroke_page, &radial_page,
                                       &shader_page, &stamps_page, &discs_page };

static GtkWindow *window;
static GtkStack *stack;

static const page_t *
find_page (const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
        if (g_ascii_strcasecmp (pages[i]->name, name) == 0)
            return pages[i];
    return NULL;
}

static const page_t *
shown_page (void)
{
    return find_page (gtk_stack_get_visible_child_name (stack));
}

static void
show_export_error (const GError *error)
{
    GtkWidget *dialog = gtk_message_dialog_new (window, GTK_DIALOG_MODAL, GTK_MESSAGE_ERROR,
                                                GTK_BUTTONS_CLOSE, "The page was not exported");
    g_object_set (dialog, "secondary-text", error->message, NULL);
    g_signal_connect (dialog, "response", G_CALLBACK (gtk_window_destroy), NULL);
    gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_file_chosen (GtkFileChooser *chooser, int response)
{
    if (response == GTK_RESPONSE_ACCEPT) {
        g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);
        g_autoptr (GError) error = NULL;
        if (!export_page (shown_page (), file, &error))
            show_export_error (error);
    }
    g_object_unref (chooser);
}

static void
choose_file (G_GNUC_UNUSED GSimpleAction *action, GVariant *extension, G_GNUC_UNUSED gpointer data)
{
    GtkFileChooserNative *chooser =
        gtk_file_chooser_native_new ("Export", window, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
    g_autofree char *name =
        g_strconcat (shown_page ()->name, ".", g_variant_get_string (extension, NULL), NULL);
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
    g_signal_connect (chooser, "response", G_CALLBACK (on_file_chosen), NULL);
    gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
    gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static GtkWidget *
create_export_button (void)
{
    static const GActionEntry entry = { "export", choose_file, .parameter_type = "s" };
    g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
    g_action_map_add_action_entries (G_ACTION_MAP (actions), &entry, 1, NULL);

    g_autoptr (GMenu) menu = g_menu_new ();
    g_menu_append (menu, "PNG…", "page.export::png");
    g_menu_append (menu, "PDF…", "page.export::pdf");
    g_menu_append (menu, "SVG…", "page.export::svg");

    GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", "_Export", "use-underline",
                                      TRUE, "menu-model", menu, NULL);
    gtk_widget_insert_action_group (button, "page", G_ACTION_GROUP (actions));
    return button;
}

static GtkWidget *
create_page (const page_t *page)
{
    GtkBox *bar = g_object_new (GTK_TYPE_BOX, "spacing", 18, "height-request", 36, "margin-start",
                                14, "margin-end", 14, "margin-top", 7, "margin-bottom", 7, NULL);
    GtkWidget *hint = g_object_new (GTK_TYPE_LABEL, "label", page->hint, "hexpand", TRUE, "xalign",
                                    0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_add_css_class (hint, "dim-label");
    gtk_box_append (bar, hint);

    GtkWidget *content = page->create (bar), *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_vexpand (content, TRUE);
    gtk_box_append (GTK_BOX (box), content);
    gtk_box_append (GTK_BOX (box), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append (GTK_BOX (box), GTK_WIDGET (bar));
    return box;
}

static void
create_window (const page_t *first)
{
    stack = g_object_new (GTK_TYPE_STACK, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS (pages); i++)
        gtk_stack_add_titled (stack, create_page (pages[i]), pages[i]->name, pages[i]->title);
    gtk_stack_set_visible_child_name (stack, first->name);

    /* The theme's wide tabs would keep the window from shrinking, and its red is dim on dark. */
    g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();
    gtk_css_provider_load_from_data (style,
                                     "stackswitcher > button { min-width: 56px; }"
                                     "label.error { color: #f0485a; }",
                                     -1);
    gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                GTK_STYLE_PROVIDER (style),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

    GtkHeaderBar *header = GTK_HEADER_BAR (gtk_header_bar_new ());
    gtk_header_bar_set_title_widget (header,
                                     g_object_new (GTK_TYPE_STACK_SWITCHER, "stack", stack, NULL));
    gtk_header_bar_pack_end (header, create_export_button ());

    window =
        g_object_new (GTK_TYPE_WINDOW, "title", "cgrad", "titlebar", header, "child", stack, NULL);
    gtk_window_set_default_size (window, SCENE_WIDTH, SCENE_HEIGHT + BARS_HEIGHT);
    g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
}

static gboolean
run (const char *page_name, const char *export_path, GError **error)
{
    const page_t *page = page_name ? find_page (page_name) : pages[0];
    if (!page) {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                     "no page is called \"%s\"; --help lists them", page_name);
        return FALSE;
    }

    gtk_init ();
    create_window (page);
    if (export_path) {
        g_autoptr (GFile) file = g_file_new_for_path (export_path);
        gboolean exported = export_page (page, file, error);
        gtk_window_destroy (window);
        return exported;
    }

    gtk_window_present (window);
    while (window)
        g_main_context_iteration (NULL, TRUE);
    return TRUE;
}

int
main (int argc, char **argv)
{
    g_autofree char *page_name = NULL, *export_path = NULL;
    const GOptionEntry options[] = {
        { "page", 'p', 0, G_OPTION_ARG_STRING, &page_name,
          "Start on charts, stroke, radial, shader, stamps or discs", "NAME" },
        { "export", 'o', 0, G_OPTION_ARG_FILENAME, &export_path,
          "Write the page as PNG, PDF or SVG, and exit", "FILE" },
        { 0 },
    };
    setlocale (LC_ALL, "");
    g_autoptr (GOptionContext) context = g_option_context_new (NULL);
    g_option_context_add_main_entries (context, options, NULL);

    g_autoptr (GError) error = NULL;
    if (g_option_context_parse (context, &argc, &argv, &error) && argc > 1)
        g_set_error (&error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "unexpected \"%s\"; see --help",
                     argv[1]);
    if (!error && run (page_name, export_path, &error))
        return EXIT_SUCCESS;
    g_printerr ("cgrad-demo: %s\n", error->message);
    return EXIT_FAILURE;
}
