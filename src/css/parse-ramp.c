/* cgrad_ramp_parse(): the name of a map, or a stop list with its rules for mixing. */
#include "color/maps.h"
#include "color/ramp.h"
#include "css/color-names.h"
#include "css/stops.h"

static const cg_css_scale_t positions = {
    "a percentage, an angle or a number from 0 to 1",
    { [CG_UNIT_NONE] = 1, [CG_UNIT_PERCENT] = 100, [CG_UNIT_DEGREE] = 360 },
    .bare_is_fraction = true,
};

static bool
accept_map (cg_scanner_t *scanner, cgrad_ramp_t *ramp)
{
    const cg_css_token_t *token = &scanner->token;
    if (token->kind != CG_CSS_TOKEN_WORD ||
        !cg_map_add_stops (ramp, token->name, token->name_length))
        return false;
    cg_ramp_set_rules (ramp, cg_css_default_mix_rules (true));
    cg_scanner_advance (scanner);
    return true;
}

/* Explains the two mistakes that the stop list would only call a bad colour: a whole gradient,
 * and a misspelt map. */
static bool
check_opening (cg_scanner_t *scanner)
{
    const cg_css_token_t *token = &scanner->token;
    if (token->kind == CG_CSS_TOKEN_FUNCTION) {
        g_autofree char *name = g_ascii_strdown (token->name, (gssize) token->name_length);
        return !g_str_has_suffix (name, "-gradient") ||
               cg_scanner_reject (scanner, token,
                                  "is a whole gradient: give only its colour stops");
    }

    uint32_t rgba;
    if (token->kind != CG_CSS_TOKEN_WORD || cg_css_find_color_name (token, &rgba) ||
        cg_css_token_needs_page (token) || cg_css_token_is_bare_hex (token))
        return true;
    cg_scanner_t ahead = *scanner;
    cg_scanner_advance (&ahead);
    if (!cg_scanner_at_end (&ahead))
        return true;

    cg_spelling_t spelling = { .token = token };
    cg_css_offer_color_names (&spelling);
    for (const cg_map_t *map = NULL; (map = cg_map_next (map));)
        cg_spelling_offer (&spelling, map->name);
    return cg_spelling_reject (&spelling, scanner, "a colour or a map");
}

static bool
parse_ramp (cg_scanner_t *scanner, cgrad_ramp_t *ramp)
{
    if (accept_map (scanner, ramp))
        return cg_scanner_at_end (scanner) ||
               cg_scanner_expected (scanner, "nothing after the name of a map");

    cg_mix_rules_t rules;
    bool has_rules = cg_scanner_accept_word (scanner, "in");
    if (!(has_rules ? cg_css_parse_mix_rules (scanner, &rules) : check_opening (scanner)))
        return false;
    if (has_rules && !cg_scanner_accept_symbol (scanner, ','))
        return cg_scanner_expected (scanner, "a comma");

    GArray *stops = cg_css_parse_stops (scanner, &positions);
    if (!stops)
        return false;
    cg_css_fill_ramp (ramp, stops, has_rules ? &rules : NULL);
    g_array_unref (stops);
    return cg_scanner_at_end (scanner) || cg_scanner_expected (scanner, "a comma");
}

cgrad_ramp_t *
cgrad_ramp_parse (const char *text)
{
    cgrad_ramp_t *ramp = cgrad_ramp_create ();
    cg_css_context_t context = { 0 };
    cg_scanner_t scanner;
    if (cg_scanner_init (&scanner, text, &context, cg_ramp_error (ramp)))
        parse_ramp (&scanner, ramp);
    return ramp;
}
