#include <cgrad-gobject.h>

static cgrad_point_t *
copy_point (const cgrad_point_t *point)
{
    return g_memdup2 (point, sizeof *point);
}

static cgrad_color_t *
copy_color (const cgrad_color_t *color)
{
    return g_memdup2 (color, sizeof *color);
}

/* GLib takes each GType's name from a C type. */
typedef cgrad_point_t CgradPoint;
typedef cgrad_color_t CgradColor;
typedef cgrad_ramp_t CgradRamp;
typedef cgrad_source_t CgradSource;
typedef cgrad_options_t CgradOptions;
typedef cgrad_radial_check_t CgradRadialCheck;

G_DEFINE_BOXED_TYPE (CgradPoint, cgrad_point, copy_point, g_free)
G_DEFINE_BOXED_TYPE (CgradColor, cgrad_color, copy_color, g_free)
G_DEFINE_BOXED_TYPE (CgradRamp, cgrad_ramp, cgrad_ramp_reference, cgrad_ramp_destroy)
G_DEFINE_BOXED_TYPE (CgradSource, cgrad_source, cgrad_source_reference, cgrad_source_destroy)
G_DEFINE_BOXED_TYPE (CgradOptions, cgrad_options, cgrad_options_reference, cgrad_options_destroy)
G_DEFINE_BOXED_TYPE (CgradRadialCheck, cgrad_radial_check, cgrad_radial_check_reference,
                     cgrad_radial_check_destroy)
