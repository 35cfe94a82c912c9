#include "setting.h"

#define FIELD (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)

void
cg_setting_add_double (GObjectClass *class, const char *name, size_t offset, double min, double max,
                       double initial, GParamFlags flags)
{
    g_object_class_install_property (class, (guint) offset,
                                     g_param_spec_double (name, NULL, NULL, min, max, initial,
                                                          FIELD | G_PARAM_CONSTRUCT | flags));
}

void
cg_setting_add_int (GObjectClass *class, const char *name, size_t offset, int min, int max,
                    int initial)
{
    g_object_class_install_property (
        class, (guint) offset,
        g_param_spec_int (name, NULL, NULL, min, max, initial, FIELD | G_PARAM_CONSTRUCT));
}

void
cg_setting_add_boolean (GObjectClass *class, const char *name, size_t offset, bool initial)
{
    g_object_class_install_property (
        class, (guint) offset,
        g_param_spec_boolean (name, NULL, NULL, initial, FIELD | G_PARAM_CONSTRUCT));
}

void
cg_setting_add_enum (GObjectClass *class, const char *name, size_t offset, GType type)
{
    g_object_class_install_property (class, (guint) offset,
                                     g_param_spec_enum (name, NULL, NULL, type, 0, FIELD));
}

void
cg_setting_add_string (GObjectClass *class, const char *name, size_t offset)
{
    g_object_class_install_property (class, (guint) offset,
                                     g_param_spec_string (name, NULL, NULL, NULL, FIELD));
}

void
cg_setting_add_boxed (GObjectClass *class, const char *name, size_t offset, GType type)
{
    g_object_class_install_property (class, (guint) offset,
                                     g_param_spec_boxed (name, NULL, NULL, type, FIELD));
}

void
cg_setting_add_text (GObjectClass *class, const char *name, guint id)
{
    g_object_class_install_property (
        class, id,
        g_param_spec_string (name, NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

void
cg_setting_set (GObject *object, guint id, const GValue *value)
{
    if (G_VALUE_HOLDS_DOUBLE (value)) {
        G_STRUCT_MEMBER (double, object, id) = g_value_get_double (value);
    } else if (G_VALUE_HOLDS_INT (value)) {
        G_STRUCT_MEMBER (int, object, id) = g_value_get_int (value);
    } else if (G_VALUE_HOLDS_ENUM (value)) {
        G_STRUCT_MEMBER (int, object, id) = g_value_get_enum (value);
    } else if (G_VALUE_HOLDS_BOOLEAN (value)) {
        G_STRUCT_MEMBER (gboolean, object, id) = g_value_get_boolean (value);
    } else if (G_VALUE_HOLDS_STRING (value)) {
        const char *text = g_value_get_string (value);
        g_autofree char *old G_GNUC_UNUSED = G_STRUCT_MEMBER (char *, object, id);
        G_STRUCT_MEMBER (char *, object, id) = text ? g_utf8_make_valid (text, -1) : NULL;
    } else {
        gpointer old = G_STRUCT_MEMBER (gpointer, object, id);
        G_STRUCT_MEMBER (gpointer, object, id) = g_value_dup_boxed (value);
        if (old)
            g_boxed_free (G_VALUE_TYPE (value), old);
    }
}

void
cg_setting_get (GObject *object, guint id, GValue *value, G_GNUC_UNUSED GParamSpec *spec)
{
    if (G_VALUE_HOLDS_DOUBLE (value))
        g_value_set_double (value, G_STRUCT_MEMBER (double, object, id));
    else if (G_VALUE_HOLDS_INT (value))
        g_value_set_int (value, G_STRUCT_MEMBER (int, object, id));
    else if (G_VALUE_HOLDS_ENUM (value))
        g_value_set_enum (value, G_STRUCT_MEMBER (int, object, id));
    else if (G_VALUE_HOLDS_BOOLEAN (value))
        g_value_set_boolean (value, G_STRUCT_MEMBER (gboolean, object, id));
    else if (G_VALUE_HOLDS_STRING (value))
        g_value_set_string (value, G_STRUCT_MEMBER (char *, object, id));
    else
        g_value_set_boxed (value, G_STRUCT_MEMBER (gpointer, object, id));
}

void
cg_setting_refuse (GObject *object, const GParamSpec *spec, GError *error)
{
    g_warning ("%s:%s: %s", G_OBJECT_TYPE_NAME (object), spec->name, error->message);
    g_error_free (error);
}

void
cg_setting_set_ramp (GObject *object, const GParamSpec *spec, const GValue *value,
                     cgrad_ramp_t **ramp)
{
    bool is_text = G_VALUE_HOLDS_STRING (value);
    const char *text = is_text ? g_value_get_string (value) : NULL;
    g_autoptr (cgrad_ramp_t) given = !is_text        ? g_value_dup_boxed (value)
                                     : text && *text ? cgrad_ramp_parse (text)
                                                     : NULL;
    if (given && cgrad_ramp_status (given) != CGRAD_STATUS_SUCCESS) {
        cg_setting_refuse (object, spec,
                           g_error_new_literal (CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_PARSE,
                                                cgrad_ramp_get_message (given)));
        return;
    }
    cgrad_ramp_destroy (*ramp);
    *ramp = g_steal_pointer (&given);
    if (is_text)
        g_object_notify (object, "ramp");
}
