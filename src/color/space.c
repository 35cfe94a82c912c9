/* The colour spaces as a tree rooted in linear sRGB. The formulas are CSS Color 4's. */
#include "color/space.h"

#include "color/matrices.h"

#include <glib.h>

/* Transfer functions, mirrored for negative values ------------------------------------------- */

/* linear = encoded / toe_slope up to `knee`, and ((encoded + offset) / (1 + offset))^gamma after */
typedef struct {
    double gamma, offset, toe_slope, knee;
} transfer_t;

static const transfer_t srgb_transfer = { 2.4, 0.055, CG_SRGB_TOE_SLOPE, 0.04045 };
static const transfer_t a98_transfer = { 563.0 / 256, 0, 1, 0 };
static const transfer_t prophoto_transfer = { 1.8, 0, 16, 1.0 / 32 };
static const transfer_t rec2020_transfer = { 2.4, 0, 1, 0 };

static double
decode (const transfer_t *transfer, double encoded)
{
    if (fabs (encoded) <= transfer->knee)
        return encoded / transfer->toe_slope;
    double base = (fabs (encoded) + transfer->offset) / (1 + transfer->offset);
    return copysign (pow (base, transfer->gamma), encoded);
}

static double
encode (const transfer_t *transfer, double linear)
{
    if (fabs (linear) * transfer->toe_slope <= transfer->knee)
        return linear * transfer->toe_slope;
    double power = pow (fabs (linear), 1 / transfer->gamma);
    return copysign (power + transfer->offset * (power - 1), linear); /* Keeps 1 exact. */
}

static void
transform (const double matrix[3][3], double *c)
{
    double x = c[0], y = c[1], z = c[2];
    for (int i = 0; i < 3; i++)
        c[i] = matrix[i][0] * x + matrix[i][1] * y + matrix[i][2] * z;
}

/* Oklab and Lab ------------------------------------------------------------------------------ */

static void
from_oklab (double *c)
{
    transform (oklab_matrix.forward, c);
    for (int i = 0; i < 3; i++)
        c[i] = c[i] * c[i] * c[i];
}

static void
to_oklab (double *c)
{
    for (int i = 0; i < 3; i++)
        c[i] = cbrt (c[i]);
    transform (oklab_matrix.inverse, c);
}

/* Lab's cube root gives way to its tangent below this value of the root. */
#define LAB_KNEE (6.0 / 29)
#define LAB_TOE_SLOPE (3 * LAB_KNEE * LAB_KNEE)
#define LAB_BLACK (4.0 / 29)

static const double d50_white[3] = { 0.3457 / 0.3585, 1, (1 - 0.3457 - 0.3585) / 0.3585 };

static void
from_lab (double *c)
{
    double y = (c[0] + 16) / 116, root[3] = { y + c[1] / 500, y, y - c[2] / 200 };
    for (int i = 0; i < 3; i++) {
        double f = root[i];
        c[i] = d50_white[i] * (f > LAB_KNEE ? f * f * f : LAB_TOE_SLOPE * (f - LAB_BLACK));
    }
}

static void
to_lab (double *c)
{
    double root[3];
    for (int i = 0; i < 3; i++) {
        double v = c[i] / d50_white[i];
        root[i] = v > LAB_KNEE * LAB_KNEE * LAB_KNEE ? cbrt (v) : v / LAB_TOE_SLOPE + LAB_BLACK;
    }
    c[0] = 116 * root[1] - 16;
    c[1] = 500 * (root[0] - root[1]);
    c[2] = 200 * (root[1] - root[2]);
}

/* Spaces with a hue -------------------------------------------------------------------------- */

/* With no more chroma than this a colour is grey, and its hue is only rounding noise. Each is a
 * thousandth of a percent of the component's usual range. */
#define GREY_OKLCH_CHROMA 0.000004
#define GREY_LCH_CHROMA 0.0015
#define GREY_RGB_SPREAD 0.00001

static void
from_polar (double *c)
{
    double chroma = c[1], angle = c[2] * (G_PI / 180);
    c[1] = chroma * cos (angle);
    c[2] = chroma * sin (angle);
}

static void
to_polar (double *c, double grey_chroma)
{
    double chroma = hypot (c[1], c[2]);
    c[2] = chroma > grey_chroma ? atan2 (c[2], c[1]) * (180 / G_PI) : NAN;
    c[1] = chroma > grey_chroma ? chroma : 0;
}

static void
to_oklch (double *c)
{
    to_polar (c, GREY_OKLCH_CHROMA);
}

static void
to_lch (double *c)
{
    to_polar (c, GREY_LCH_CHROMA);
}

/* The RGB colour of a hue whose channels run from `low` to `high`. A channel is high within 60
 * degrees of its primary, and low from 120 degrees away. */
static void
from_hexagon (double hue, double low, double high, double *rgb)
{
    for (int i = 0; i < 3; i++) {
        double sixths = hue / 60 - 2 * i;
        double distance = fabs (sixths - 6 * floor (sixths / 6 + 0.5));
        rgb[i] = distance <= 1 ? high : distance >= 2 ? low : low + (2 - distance) * (high - low);
    }
}

/* The inverse, which returns the hue. */
static double
to_hexagon (const double *rgb, double *low, double *high)
{
    *low = fmin (rgb[0], fmin (rgb[1], rgb[2]));
    *high = fmax (rgb[0], fmax (rgb[1], rgb[2]));
    if (*high - *low <= GREY_RGB_SPREAD) {
        *low = *high = (*low + *high) / 2;
        return NAN;
    }
    int top = *high == rgb[0] ? 0 : *high == rgb[1] ? 1 : 2;
    return 120 * top + 60 * (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / (*high - *low);
}

static void
from_hsl (double *c)
{
    double lightness = c[2], reach = c[1] * MIN (lightness, 1 - lightness);
    from_hexagon (c[0], lightness - reach, lightness + reach, c);
}

static void
to_hsl (double *c)
{
    double low, high, hue = to_hexagon (c, &low, &high);
    double lightness = (low + high) / 2, room = MIN (lightness, 1 - lightness);
    /* Beyond black or white the saturation comes out negative, which is the opposite hue. */
    c[0] = room < 0 ? hue + 180 : hue;
    c[1] = room == 0 ? 0 : (high - lightness) / fabs (room);
    c[2] = lightness;
}

static void
from_hwb (double *c)
{
    double white = c[1], black = c[2];
    if (white + black >= 1)
        c[0] = c[1] = c[2] = white / (white + black);
    else
        from_hexagon (c[0], white, 1 - black, c);
}

static void
to_hwb (double *c)
{
    double low, high;
    c[0] = to_hexagon (c, &low, &high);
    c[1] = low;
    c[2] = 1 - high;
}

/* The tree ----------------------------------------------------------------------------------- */

/* Components of one kind are what CSS calls analogous. */
typedef enum {
    UNIQUE,
    RED,
    GREEN,
    BLUE,
    LIGHTNESS,
    COLORFULNESS,
    HUE,
    OPPONENT_A,
    OPPONENT_B
} kind_t;

/* The way to the parent is `from`, then `transfer`, then `matrix`. Any of them may be NULL. */
typedef struct {
    kind_t kinds[3];
    cg_space_t parent;
    void (*from) (double *), (*to) (double *);
    const transfer_t *transfer;
    const cg_color_matrix_t *matrix;
} space_t;

#define ROOT CG_SPACE_SRGB_LINEAR
#define RGB_SPACE(parent_, transfer_, matrix_)                                                     \
    {                                                                                              \
        { RED, GREEN, BLUE }, parent_, .transfer = (transfer_), .matrix = (matrix_)                \
    }

static const space_t spaces[CG_N_SPACES] = {
    [CG_SPACE_SRGB_LINEAR] = RGB_SPACE (ROOT, NULL, NULL),
    [CG_SPACE_SRGB] = RGB_SPACE (ROOT, &srgb_transfer, NULL),
    [CG_SPACE_DISPLAY_P3_LINEAR] = RGB_SPACE (ROOT, NULL, &p3_matrix),
    [CG_SPACE_DISPLAY_P3] = RGB_SPACE (ROOT, &srgb_transfer, &p3_matrix),
    [CG_SPACE_A98_RGB] = RGB_SPACE (ROOT, &a98_transfer, &a98_matrix),
    [CG_SPACE_PROPHOTO_RGB] = RGB_SPACE (ROOT, &prophoto_transfer, &prophoto_matrix),
    [CG_SPACE_REC2020] = RGB_SPACE (ROOT, &rec2020_transfer, &rec2020_matrix),
    [CG_SPACE_XYZ_D50] = RGB_SPACE (ROOT, NULL, &xyz_d50_matrix),
    [CG_SPACE_XYZ_D65] = RGB_SPACE (ROOT, NULL, &xyz_d65_matrix),
    [CG_SPACE_OKLAB] = { { LIGHTNESS, OPPONENT_A, OPPONENT_B },
                         ROOT,
                         from_oklab,
                         to_oklab,
                         .matrix = &lms_matrix },
    [CG_SPACE_LAB] = { { LIGHTNESS, OPPONENT_A, OPPONENT_B },
                       CG_SPACE_XYZ_D50,
                       from_lab,
                       .to = to_lab },
    [CG_SPACE_OKLCH] = { { LIGHTNESS, COLORFULNESS, HUE },
                         CG_SPACE_OKLAB,
                         from_polar,
                         .to = to_oklch },
    [CG_SPACE_LCH] = { { LIGHTNESS, COLORFULNESS, HUE }, CG_SPACE_LAB, from_polar, .to = to_lch },
    [CG_SPACE_HSL] = { { HUE, COLORFULNESS, LIGHTNESS }, CG_SPACE_SRGB, from_hsl, .to = to_hsl },
    [CG_SPACE_HWB] = { { HUE, UNIQUE, UNIQUE }, CG_SPACE_SRGB, from_hwb, .to = to_hwb },
};

static void
ascend (cg_space_color_t *color)
{
    const space_t *space = &spaces[color->space];
    if (space->from)
        space->from (color->part);
    for (int i = 0; space->transfer && i < 3; i++)
        color->part[i] = decode (space->transfer, color->part[i]);
    if (space->matrix)
        transform (space->matrix->forward, color->part);
    color->space = space->parent;
}

/* `target` lies at or below the colour's space. */
static void
descend (cg_space_color_t *color, cg_space_t target)
{
    if (color->space == target)
        return;
    const space_t *space = &spaces[target];
    descend (color, space->parent);
    if (space->matrix)
        transform (space->matrix->inverse, color->part);
    for (int i = 0; space->transfer && i < 3; i++)
        color->part[i] = encode (space->transfer, color->part[i]);
    if (space->to)
        space->to (color->part);
    color->space = target;
}

static bool
lies_below (cg_space_t space, cg_space_t ancestor)
{
    while (space != ancestor && space != ROOT)
        space = spaces[space].parent;
    return space == ancestor;
}

static void
zero_missing (cg_space_color_t *color, int n_parts)
{
    for (int i = 0; i < n_parts; i++)
        color->part[i] = isnan (color->part[i]) ? 0 : color->part[i];
}

int
cg_space_hue_index (cg_space_t space)
{
    return spaces[space].kinds[0] == HUE ? 0 : spaces[space].kinds[2] == HUE ? 2 : -1;
}

/* The component of `space` that is of this kind, or -1. */
static int
find_analogue (cg_space_t space, kind_t kind)
{
    for (int i = 0; i < 3 && kind != UNIQUE; i++)
        if (spaces[space].kinds[i] == kind)
            return i;
    return -1;
}

cg_space_color_t
cg_space_convert (cg_space_color_t color, cg_space_t space)
{
    if (color.space == space)
        return color;

    const cg_space_color_t from = color;
    bool is_rest_missing = true;
    for (int i = 0; i < 3; i++)
        if (find_analogue (space, spaces[from.space].kinds[i]) < 0)
            is_rest_missing &= isnan (from.part[i]) != 0;

    zero_missing (&color, 3);
    while (!lies_below (space, color.space))
        ascend (&color);
    descend (&color, space);

    for (int i = 0; i < 3; i++) {
        int analogue = find_analogue (from.space, spaces[space].kinds[i]);
        if (analogue < 0 ? is_rest_missing : isnan (from.part[analogue]))
            color.part[i] = NAN;
    }
    return color;
}

cg_space_color_t
cg_space_to_rgb (cg_space_color_t color)
{
    zero_missing (&color, CG_CHANNELS);
    while (color.space != CG_SPACE_SRGB && color.space != CG_SPACE_SRGB_LINEAR)
        ascend (&color);
    return color;
}

cgrad_color_t
cg_space_to_screen (cg_space_color_t color)
{
    color = cg_space_to_rgb (color);
    for (int i = 0; i < 3; i++) {
        double value = color.part[i];
        color.part[i] = value <= 0                     ? 0
                        : value >= 1                   ? 1
                        : color.space == CG_SPACE_SRGB ? value
                                                       : encode (&srgb_transfer, value);
    }
    return (cgrad_color_t){ color.part[0], color.part[1], color.part[2], color.part[CG_ALPHA] };
}
