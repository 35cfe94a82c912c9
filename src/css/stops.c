/* A CSS list of colour stops and hints, after CSS Images 4. */
#include "css/stops.h"

#include "color/ramp.h"

/* A colour with two positions is two stops. One with none has a NaN position for now. */
static bool
parse_stop (cg_scanner_t *scanner, const cg_css_scale_t *positions, GArray *stops)
{
    cg_css_stop_t stop = { .position = NAN };
    if (!cg_css_parse_color (scanner, &stop.color))
        return false;
    for (int i = 0; i < 2 && cg_css_at_value (scanner); i++) {
        if (!cg_css_parse_value (scanner, positions, &stop.position))
            return false;
        g_array_append_val (stops, stop);
    }
    if (isnan (stop.position))
        g_array_append_val (stops, stop);
    return true;
}

/* Reads a hint and the comma after it, if one is next. */
static bool
parse_hint (cg_scanner_t *scanner, const cg_css_scale_t *positions, GArray *stops)
{
    cg_css_token_t first = scanner->token;
    if (!cg_css_at_value (scanner) || cg_css_token_is_bare_hex (&first))
        return true;
    cg_css_stop_t hint = { .is_hint = true };
    if (!cg_css_parse_value (scanner, positions, &hint.position))
        return false;
    g_array_append_val (stops, hint);
    return cg_scanner_accept_symbol (scanner, ',') ||
           cg_scanner_reject (
               scanner, &first,
               "must follow its colour, or stand alone between two colours as a hint");
}

/* CSS's "color stop fixup". A hint counts as a known position, so it stays between its stops. */
static void
fix_positions (cg_css_stop_t *stops, size_t n_stops, double whole)
{
    if (isnan (stops[0].position))
        stops[0].position = 0;
    if (isnan (stops[n_stops - 1].position))
        stops[n_stops - 1].position = whole;

    for (size_t known = 0, next = 1; next < n_stops; next++) {
        if (isnan (stops[next].position))
            continue;
        double from = stops[known].position, to = MAX (stops[next].position, from);
        for (size_t i = known + 1; i < next; i++)
            stops[i].position = from + (to - from) * (double) (i - known) / (double) (next - known);
        stops[next].position = to;
        known = next;
    }
}

GArray *
cg_css_parse_stops (cg_scanner_t *scanner, const cg_css_scale_t *positions)
{
    GArray *stops = g_array_new (FALSE, FALSE, sizeof (cg_css_stop_t));
    bool good = parse_stop (scanner, positions, stops);
    while (good && cg_scanner_accept_symbol (scanner, ','))
        good = parse_hint (scanner, positions, stops) && parse_stop (scanner, positions, stops);
    if (!good) {
        g_array_unref (stops);
        return NULL;
    }
    fix_positions (&g_array_index (stops, cg_css_stop_t, 0), stops->len,
                   100 / positions->per_one[CG_UNIT_PERCENT]);
    return stops;
}

void
cg_css_fill_ramp (cgrad_ramp_t *ramp, const GArray *stops, const cg_mix_rules_t *rules)
{
    bool all_legacy = true;
    for (guint i = 0; i < stops->len; i++) {
        const cg_css_stop_t *stop = &g_array_index (stops, cg_css_stop_t, i);
        if (stop->is_hint) {
            cg_ramp_add_hint (ramp, stop->position);
        } else {
            cg_ramp_add_stop (ramp, stop->position, &stop->color.color);
            all_legacy &= stop->color.legacy;
        }
    }
    cg_ramp_set_rules (ramp, rules ? *rules : cg_css_default_mix_rules (all_legacy));
}
