/* The colour functions of three components, after CSS Color 4, and their relative forms from CSS
 * Color 5. */
#include "css/color.h"
#include "css/value.h"

typedef struct {
    cg_css_scale_t scale;
    double min, max;
} component_t;

/* A component that CSS leaves unbounded is clamped to this many times its 100%. No real colour
 * comes near, and much further out the rounding noise of a conversion would show. */
#define FAR 100

/* `numbers` is the plain number that makes 1, and `full` the value of 100%. The bounds are
 * multiples of `full`. */
#define AMOUNT(numbers, full, min, max)                                                            \
    {                                                                                              \
        { "a number or a percentage", .per_one = { numbers, 100.0 / (full) } }, (min) * (full),    \
            (max) * (full)                                                                         \
    }

static const component_t unit_part = AMOUNT (1, 1, 0, 1);
static const component_t byte_part = AMOUNT (255, 1, 0, 1);
static const component_t open_part = AMOUNT (1, 1, -FAR, FAR);
static const component_t open_byte_part = AMOUNT (255, 1, -FAR, FAR);
static const component_t legacy_hsl_part = AMOUNT (100, 1, 0, 1);
static const component_t percent_part = AMOUNT (100, 1, 0, FAR);
static const component_t open_percent_part = AMOUNT (100, 1, -FAR, FAR);
static const component_t lab_lightness = AMOUNT (1, 100, 0, 1);
static const component_t lab_axis = AMOUNT (1, 125, -FAR, FAR);
static const component_t lch_chroma = AMOUNT (1, 150, 0, FAR);
static const component_t oklab_axis = AMOUNT (1, 0.4, -FAR, FAR);
static const component_t oklch_chroma = AMOUNT (1, 0.4, 0, FAR);
static const component_t hue = { { "a number or an angle",
                                   .per_one = { [CG_UNIT_NONE] = 1, [CG_UNIT_DEGREE] = 1 } },
                                 -INFINITY,
                                 INFINITY };

typedef struct {
    const char *name;
    const char *letters; /* Its components, as a relative colour names them. */
    const component_t *components[3];
    cg_space_t space; /* CG_N_SPACES if the first argument names it. */
    bool legacy, allows_commas;
} function_t;

static const function_t functions[] = {
    { "rgb", "rgb", { &byte_part, &byte_part, &byte_part }, CG_SPACE_SRGB, true, true },
    { "rgba", "rgb", { &byte_part, &byte_part, &byte_part }, CG_SPACE_SRGB, true, true },
    { "hsl", "hsl", { &hue, &percent_part, &percent_part }, CG_SPACE_HSL, true, true },
    { "hsla", "hsl", { &hue, &percent_part, &percent_part }, CG_SPACE_HSL, true, true },
    { "hwb", "hwb", { &hue, &percent_part, &percent_part }, CG_SPACE_HWB, true, false },
    { "lab", "lab", { &lab_lightness, &lab_axis, &lab_axis }, CG_SPACE_LAB, false, false },
    { "lch", "lch", { &lab_lightness, &lch_chroma, &hue }, CG_SPACE_LCH, false, false },
    { "oklab", "lab", { &unit_part, &oklab_axis, &oklab_axis }, CG_SPACE_OKLAB, false, false },
    { "oklch", "lch", { &unit_part, &oklch_chroma, &hue }, CG_SPACE_OKLCH, false, false },
    { "color", "rgb", { &open_part, &open_part, &open_part }, CG_N_SPACES, false, false },
};

static const function_t *
find_function (const cg_css_token_t *token)
{
    for (size_t i = 0; i < G_N_ELEMENTS (functions); i++)
        if (cg_css_token_is_named (token, functions[i].name))
            return &functions[i];
    return NULL;
}

/* A relative colour may leave the gamut of sRGB, and one with commas may not. */
static double
limit (const component_t *component, double value, bool is_relative, bool has_commas)
{
    if (component == &byte_part && is_relative)
        component = &open_byte_part;
    else if (component == &percent_part && is_relative)
        component = &open_percent_part;
    else if (component == &percent_part && has_commas)
        component = &legacy_hsl_part;
    return CLAMP (value, component->min, component->max);
}

static bool
parse_component (cg_scanner_t *scanner, const component_t *component, double *value)
{
    if (cg_scanner_accept_word (scanner, "none"))
        *value = NAN;
    else if (cg_css_accept_channel (scanner, value))
        *value /= component->scale.per_one[CG_UNIT_NONE];
    else
        return cg_css_parse_value (scanner, &component->scale, value);
    return true;
}

/* `color` comes with its space and its default alpha. */
static bool
parse_components (cg_scanner_t *scanner, const function_t *function, cg_space_color_t *color)
{
    if (!parse_component (scanner, function->components[0], &color->part[0]))
        return false;

    bool commas = cg_scanner_at_symbol (scanner, ','), is_relative = scanner->channels != NULL;
    if (commas && (!function->allows_commas || is_relative))
        return cg_scanner_reject (scanner, &scanner->token, "has no place in %s(%s): use spaces",
                                  function->name, is_relative ? "from" : "");
    for (int i = 1; i < 3; i++) {
        if (commas && !cg_scanner_accept_symbol (scanner, ','))
            return cg_scanner_expected (scanner, "a comma");
        if (!parse_component (scanner, function->components[i], &color->part[i]))
            return false;
    }
    if (cg_scanner_accept_symbol (scanner, commas ? ',' : '/') &&
        !parse_component (scanner, &unit_part, &color->part[CG_ALPHA]))
        return false;

    for (int i = 0; i < CG_CHANNELS; i++)
        color->part[i] = limit (i == CG_ALPHA ? &unit_part : function->components[i],
                                color->part[i], is_relative, commas);
    return true;
}

static cg_css_channels_t
name_channels (const function_t *function, cg_space_color_t origin, cg_space_t space)
{
    bool is_whole = !isnan (origin.part[0] + origin.part[1] + origin.part[2]);
    origin = cg_space_convert (origin, space);
    bool is_xyz = space == CG_SPACE_XYZ_D50 || space == CG_SPACE_XYZ_D65;
    cg_css_channels_t channels = { is_xyz ? "xyz" : function->letters,
                                   { [CG_ALPHA] = origin.part[CG_ALPHA] } };
    for (int i = 0; i < 3; i++) {
        channels.values[i] = origin.part[i] * function->components[i]->scale.per_one[CG_UNIT_NONE];
        double *value = &channels.values[i];
        /* The hue of a grey is 0, unless it was written as missing. */
        if (function->components[i] == &hue)
            *value = isnan (*value) && is_whole ? 0 : *value - 360 * floor (*value / 360);
    }
    return channels;
}

bool
cg_css_names_color_function (const cg_css_token_t *token)
{
    return find_function (token) != NULL;
}

void
cg_css_offer_color_functions (cg_spelling_t *spelling)
{
    for (size_t i = 0; i < G_N_ELEMENTS (functions); i++)
        cg_spelling_offer (spelling, functions[i].name);
}

bool
cg_css_parse_color_function (cg_scanner_t *scanner, cg_css_color_t *result)
{
    const function_t *function = find_function (&scanner->token);
    if (!cg_scanner_open (scanner))
        return false;

    cg_css_color_t origin = { 0 };
    bool is_relative = cg_scanner_accept_word (scanner, "from");
    *result = (cg_css_color_t){ { function->space, { [CG_ALPHA] = 1 } },
                                function->legacy && !is_relative };
    if ((is_relative && !cg_css_parse_color (scanner, &origin)) ||
        (function->space == CG_N_SPACES &&
         !cg_css_parse_space (scanner, true, &result->color.space)))
        return false;

    cg_css_channels_t channels;
    if (is_relative) {
        channels = name_channels (function, origin.color, result->color.space);
        result->color.part[CG_ALPHA] = channels.values[CG_ALPHA];
        scanner->channels = &channels;
    }
    bool is_read = parse_components (scanner, function, &result->color);
    scanner->channels = NULL;
    return is_read && cg_scanner_close (scanner);
}
