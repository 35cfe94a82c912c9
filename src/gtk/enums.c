/* The GTypes of the header's enumerations, by which GtkBuilder and bindings know their names. */
#include "library.h"

#define VALUE(name, nick)                                                                          \
    {                                                                                              \
        CGRAD_GTK_##name, "CGRAD_GTK_" #name, nick                                                 \
    }

#define DEFINE_ENUM(Type, function, ...)                                                           \
    GType function (void)                                                                          \
    {                                                                                              \
        static const GEnumValue values[] = { __VA_ARGS__, { 0 } };                                 \
        static gsize type;                                                                         \
        if (g_once_init_enter (&type))                                                             \
            g_once_init_leave (&type, g_enum_register_static (#Type, values));                     \
        return type;                                                                               \
    }

DEFINE_ENUM (CgradGtkSeriesStyle, cgrad_gtk_series_style_get_type,
             VALUE (SERIES_STYLE_LINE, "line"), VALUE (SERIES_STYLE_AREA, "area"),
             VALUE (SERIES_STYLE_POINTS, "points"), VALUE (SERIES_STYLE_BARS, "bars"))

DEFINE_ENUM (CgradGtkAxis, cgrad_gtk_axis_get_type, VALUE (AXIS_X, "x"), VALUE (AXIS_Y, "y"),
             VALUE (AXIS_VALUE, "value"))

DEFINE_ENUM (CgradGtkScale, cgrad_gtk_scale_get_type, VALUE (SCALE_LINEAR, "linear"),
             VALUE (SCALE_LOG, "log"), VALUE (SCALE_TIME, "time"))

DEFINE_ENUM (CgradGtkFormat, cgrad_gtk_format_get_type, VALUE (FORMAT_NUMBER, "number"),
             VALUE (FORMAT_SI, "si"), VALUE (FORMAT_BYTES, "bytes"),
             VALUE (FORMAT_BINARY_BYTES, "binary-bytes"), VALUE (FORMAT_PERCENT, "percent"))
