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

static const cg_map_t *
accept_map (cg_scanner_t *scanner)
{
    for (int i = 0; i < CG_N_MAPS; i++)
        if (cg_scanner_accept_word (scanner, cg_maps[i].name))
            return &cg_maps[i];
    return NULL;
}

static void
add_map (cgrad_ramp_t *ramp, const cg_map_t *map)
{
    for (int i = 0; i < CG_MAP_ENTRIES; i++) {
        cgrad_color_t color = cg_map_entry (map, i);
        cgrad_ramp_add_color_stop_rgb (ramp, i / (CG_MAP_ENTRIES - 1.0), color.red, color.green,
                                       color.blue);
    }
    cg_ramp_set_rules (ramp, cg_css_default_mix_rules (true));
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
    for (int i = 0; i < CG_N_MAPS; i++)
        cg_spelling_offer (&spelling, cg_maps[i].name);
    cg_css_offer_color_names (&spelling);
    return cg_spelling_reject (&spelling, scanner, "a colour or a map");
}

static bool
parse_ramp (cg_scanner_t *scanner, cgrad_ramp_t *ramp)
{
    const cg_map_t *map = accept_map (scanner);
    if (map) {
        add_map (ramp, map);
        return cg_scanner_at_end (scanner) ||
               cg_scanner_expected (scanner, "nothing after the name of a map");
    }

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
    cg_scanner_t scanner;
    if (cg_scanner_init (&scanner, text, cg_ramp_error (ramp)))
        parse_ramp (&scanner, ramp);
    return ramp;
}
