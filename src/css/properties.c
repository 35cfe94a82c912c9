#include "css/properties.h"

#include "css/position.h"

#define BIT(longhand) (1u << (longhand))
#define POSITION (BIT (CG_CSS_POSITION_X) | BIT (CG_CSS_POSITION_Y))
#define SHORTHAND                                                                                  \
    (BIT (CG_CSS_IMAGE) | POSITION | BIT (CG_CSS_SIZE) | BIT (CG_CSS_REPEAT) | BIT (CG_CSS_COLOR))

/* Checking an item needs some box, and any will do. */
static const cgrad_point_t any_box = { 100, 100 };

static const struct {
    const char *name;
    unsigned mask;
} properties[] = {
    { "background", SHORTHAND },
    { "background-image", BIT (CG_CSS_IMAGE) },
    { "background-position", POSITION },
    { "background-position-x", BIT (CG_CSS_POSITION_X) },
    { "background-position-y", BIT (CG_CSS_POSITION_Y) },
    { "background-size", BIT (CG_CSS_SIZE) },
    { "background-repeat", BIT (CG_CSS_REPEAT) },
    { "background-blend-mode", BIT (CG_CSS_BLEND_MODE) },
    { "background-color", BIT (CG_CSS_COLOR) },
    { "opacity", BIT (CG_CSS_OPACITY) },
};

void
cg_css_longhands_clear (cg_css_longhands_t *longhands)
{
    for (int i = 0; i < CG_CSS_N_LONGHANDS; i++)
        g_clear_pointer (&longhands->items[i], g_array_unref);
}

unsigned
cg_css_longhands_of (const cg_css_token_t *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS (properties); i++)
        if (cg_css_token_is_named (name, properties[i].name))
            return properties[i].mask;
    return 0;
}

/* Items -------------------------------------------------------------------------------------- */

/* A gradient has no size or shape of its own, so every keyword gives it the box's. */
bool
cg_css_parse_size (cg_scanner_t *scanner, cgrad_point_t box, cg_css_side_t sides[2])
{
    bool fills =
        cg_scanner_accept_word (scanner, "cover") || cg_scanner_accept_word (scanner, "contain");
    for (int axis = 0; axis < 2; axis++) {
        cg_css_side_t *side = &sides[axis];
        *side = (cg_css_side_t){ axis ? box.y : box.x, .is_auto = !fills, .is_whole = true };
        if (fills || cg_scanner_accept_word (scanner, "auto") ||
            (axis == 1 && !cg_css_at_value (scanner)))
            continue;
        const cg_css_token_t *token = &scanner->token;
        side->is_auto = false;
        side->is_whole = token->number == 100 && cg_css_token_is_named (token, "%");
        cg_css_scale_t scale = cg_css_length_scale (side->length);
        if (!cg_css_parse_extent (scanner, &scale, "size", &side->length))
            return false;
    }
    return true;
}

bool
cg_css_accept_repeat (cg_scanner_t *scanner, cg_css_repeat_t repeats[2])
{
    static const char *const axes[] = { "repeat-x", "repeat-y", NULL };
    static const char *const words[] = { "repeat", "space", "round", "no-repeat", NULL };
    int axis = cg_scanner_accept_one_of (scanner, axes);
    if (axis >= 0) {
        repeats[axis] = CG_CSS_REPEAT_TILE;
        repeats[!axis] = CG_CSS_REPEAT_NONE;
        return true;
    }
    int first = cg_scanner_accept_one_of (scanner, words);
    if (first < 0)
        return false;
    int second = cg_scanner_accept_one_of (scanner, words);
    repeats[0] = (cg_css_repeat_t) first;
    repeats[1] = (cg_css_repeat_t) (second < 0 ? first : second);
    return true;
}

bool
cg_css_parse_blend_mode (cg_scanner_t *scanner, cg_blend_mode_t *mode)
{
    static const char *const words[] = {
        "normal",      "multiply",   "screen",     "overlay",    "darken",     "lighten",
        "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion",
        "hue",         "saturation", "color",      "luminosity", NULL,
    };
    int index = cg_scanner_accept_one_of (scanner, words);
    *mode = (cg_blend_mode_t) MAX (index, 0);
    return index >= 0 || cg_scanner_expected (scanner, "a blend mode");
}

bool
cg_css_parse_opacity (cg_scanner_t *scanner, double *opacity)
{
    static const cg_css_scale_t scale = {
        "a number or a percentage", .per_one = { [CG_UNIT_NONE] = 1, [CG_UNIT_PERCENT] = 100 }
    };
    if (!cg_css_parse_value (scanner, &scale, opacity))
        return false;
    *opacity = CLAMP (*opacity, 0, 1);
    return true;
}

static bool
at_foreign_image (const cg_scanner_t *scanner)
{
    return scanner->token.kind == CG_CSS_TOKEN_FUNCTION &&
           cg_css_token_needs_page (&scanner->token);
}

static bool
check_image (cg_scanner_t *scanner, bool is_needed, cg_css_item_t *item)
{
    if (cg_scanner_accept_word (scanner, "none")) {
        *item = (cg_css_item_t){ 0 };
        return true;
    }
    if (!is_needed && at_foreign_image (scanner)) {
        cg_scanner_skip (scanner);
        return true;
    }
    g_auto (cg_css_gradient_t) gradient = { 0 };
    return cg_css_parse_gradient (scanner, any_box, &gradient);
}

/* Checks one item of a longhand, or of both the position's, and notes it in `layer`. */
static bool
check_item (cg_scanner_t *scanner, unsigned mask, bool needs_images, cg_css_item_t *layer)
{
    for (int i = 0; i < CG_CSS_N_LONGHANDS; i++)
        if (mask & BIT (i))
            layer[i] = (cg_css_item_t){ *scanner, .is_coordinate = mask != POSITION };

    switch (mask) {
    case BIT (CG_CSS_IMAGE):
        return check_image (scanner, needs_images, &layer[CG_CSS_IMAGE]);
    case POSITION:
        return cg_css_parse_position (scanner, any_box, true, &(cgrad_point_t){ 0 });
    case BIT (CG_CSS_POSITION_X):
    case BIT (CG_CSS_POSITION_Y):
        return cg_css_parse_coordinate (scanner, mask == BIT (CG_CSS_POSITION_Y), any_box.x,
                                        &(double){ 0 });
    case BIT (CG_CSS_SIZE):
        return cg_css_parse_size (scanner, any_box, (cg_css_side_t[2]){ 0 });
    case BIT (CG_CSS_REPEAT):
        return cg_css_accept_repeat (scanner, (cg_css_repeat_t[2]){ 0 }) ||
               cg_scanner_expected (scanner, "a way to repeat, such as \"no-repeat\"");
    case BIT (CG_CSS_BLEND_MODE):
        return cg_css_parse_blend_mode (scanner, &(cg_blend_mode_t){ 0 });
    case BIT (CG_CSS_COLOR):
        return cg_css_parse_color (scanner, &(cg_css_color_t){ 0 });
    default:
        return cg_css_parse_opacity (scanner, &(double){ 0 });
    }
}

/* Lists -------------------------------------------------------------------------------------- */

static bool
ends_layer (const cg_scanner_t *scanner, const char *end)
{
    return scanner->token.start == end || scanner->token.kind == CG_CSS_TOKEN_END ||
           cg_scanner_at_symbol (scanner, ',');
}

/* The longhands that the next part of the shorthand belongs to. */
static unsigned
classify_part (cg_scanner_t scanner)
{
    if (cg_css_at_position (&scanner) && !cg_css_token_is_bare_hex (&scanner.token))
        return POSITION;
    if (cg_css_resembles_gradient (&scanner.token) || at_foreign_image (&scanner) ||
        cg_scanner_accept_word (&scanner, "none"))
        return BIT (CG_CSS_IMAGE);
    return BIT (cg_css_accept_repeat (&scanner, (cg_css_repeat_t[2]){ 0 }) ? CG_CSS_REPEAT
                                                                           : CG_CSS_COLOR);
}

static bool
check_shorthand (cg_scanner_t *scanner, bool needs_images, const char *end, cg_css_item_t *layer)
{
    /* The box has no border or padding and does not scroll, so these change nothing. */
    static const char *const idle_words[] = { "scroll",      "fixed",       "local", "border-box",
                                              "padding-box", "content-box", "text",  NULL };
    if (ends_layer (scanner, end))
        return cg_scanner_expected (scanner, "a gradient or a colour");

    for (unsigned seen = 0; !ends_layer (scanner, end);) {
        if (cg_scanner_accept_one_of (scanner, idle_words) >= 0)
            continue;
        if (cg_scanner_at_symbol (scanner, '/'))
            return cg_scanner_reject (scanner, &scanner->token,
                                      "must follow a position, as in \"0 0 / 20px 20px\"");
        unsigned mask = classify_part (*scanner);
        if (seen & mask || scanner->token.kind == CG_CSS_TOKEN_SYMBOL)
            return cg_scanner_expected (scanner,
                                        seen ? "a comma or \";\"" : "a gradient or a colour");
        seen |= mask;
        if (!check_item (scanner, mask, needs_images, layer) ||
            (mask == POSITION && cg_scanner_accept_symbol (scanner, '/') &&
             !check_item (scanner, BIT (CG_CSS_SIZE), needs_images, layer)))
            return false;
    }
    const cg_scanner_t *color = &layer[CG_CSS_COLOR].place;
    return !color->text || !cg_scanner_at_symbol (scanner, ',') ||
           cg_scanner_reject (scanner, &color->token,
                              "is a colour, which only the last layer may have");
}

bool
cg_css_parse_property (cg_scanner_t *scanner, unsigned mask, bool needs_images, const char *end,
                       cg_css_longhands_t *longhands)
{
    static const char *const resets[] = { "initial", "unset", "revert", "revert-layer", NULL };
    for (int i = 0; i < CG_CSS_N_LONGHANDS; i++)
        if (mask & BIT (i))
            longhands->items[i] = g_array_new (FALSE, FALSE, sizeof (cg_css_item_t));
    if (cg_scanner_accept_one_of (scanner, resets) >= 0)
        return true;

    bool is_list = mask != BIT (CG_CSS_COLOR) && mask != BIT (CG_CSS_OPACITY);
    int n = 0;
    do {
        if (++n > CG_MAX_LAYERS)
            return cg_scanner_refuse (
                scanner, &scanner->token, CGRAD_STATUS_TOO_LARGE,
                "is past the limit of " G_STRINGIFY (CG_MAX_LAYERS) " layers");
        cg_css_item_t layer[CG_CSS_N_LONGHANDS] = { 0 };
        if (!(mask == SHORTHAND ? check_shorthand (scanner, needs_images, end, layer)
                                : check_item (scanner, mask, needs_images, layer)))
            return false;
        for (int i = 0; i < CG_CSS_N_LONGHANDS; i++)
            if (mask & BIT (i))
                g_array_append_val (longhands->items[i], layer[i]);
    } while (is_list && cg_scanner_accept_symbol (scanner, ','));
    return true;
}
