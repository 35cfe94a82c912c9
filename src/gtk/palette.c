#include "palette.h"

/* Of GNOME's palette and accents, those that show on light and dark alike. Neighbours differ most.
 */
static const guint32 default_colors[] = { 0x3584e4, 0xff7800, 0x2ec27e, 0xc061cb, 0xe01b24,
                                          0xe5a50a, 0x2190a4, 0x986a44, 0xf08cb8, 0x6f8396 };

/* Several to the narrowest band, so that a band is seen to be flat. */
#define SAMPLES (8 * CG_MAX_PALETTE)

/* When the colours run out they come again, this far towards white and then towards black. */
#define TINT 0.4

static bool
are_equal (cgrad_color_t a, cgrad_color_t b)
{
    return fabs (a.red - b.red) + fabs (a.green - b.green) + fabs (a.blue - b.blue) +
               fabs (a.alpha - b.alpha) <
           1e-9;
}

cg_palette_t
cg_palette_from_ramp (const cgrad_ramp_t *ramp)
{
    cg_palette_t palette = { 0 };
    for (; !ramp && palette.n < G_N_ELEMENTS (default_colors); palette.n++) {
        guint32 rgb = default_colors[palette.n];
        palette.colors[palette.n] = (cgrad_color_t){ (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                                                     (rgb & 0xff) / 255.0, 1 };
    }
    for (int i = 0; ramp && i < SAMPLES; i++) {
        cgrad_color_t color = cgrad_ramp_sample (ramp, (i + 0.5) / SAMPLES);
        if (palette.n > 0 && are_equal (color, palette.colors[palette.n - 1]))
            continue;
        if (palette.n == CG_MAX_PALETTE)
            return (cg_palette_t){ .ramp = ramp };
        palette.colors[palette.n++] = color;
    }
    return palette;
}

cgrad_color_t
cg_palette_color (const cg_palette_t *palette, size_t i, size_t n)
{
    if (palette->ramp)
        return cgrad_ramp_sample (palette->ramp, n > 1 ? (double) i / (double) (n - 1) : 0);
    cgrad_color_t color = palette->colors[i % palette->n];
    size_t lap = i / palette->n % 3;
    double kept = lap == 0 ? 1 : 1 - TINT, white = lap == 1 ? TINT : 0;
    return (cgrad_color_t){ color.red * kept + white, color.green * kept + white,
                            color.blue * kept + white, color.alpha };
}

bool
cg_color_parse (const char *text, cgrad_color_t *color, GError **error)
{
    g_autofree char *trimmed = g_strstrip (g_utf8_make_valid (text, -1));
    GdkRGBA parsed;
    if (!gdk_rgba_parse (&parsed, trimmed)) {
        g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_PARSE, "\"%s\" is not a colour",
                     trimmed);
        return false;
    }
    *color = cg_color_from_gdk (parsed, 1);
    return true;
}
