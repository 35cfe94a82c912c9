/* The --ramp, --bands and --extend options. */
#include "cli/ramp.h"

#include "cli/command.h"

static struct {
    char *ramp, *bands, *extend;
} typed;

const GOptionEntry cg_ramp_options[] = {
    CG_OPTION ("ramp", 'r', &typed.ramp, "RAMP", "The colours (required)"),
    CG_OPTION ("bands", 0, &typed.bands, "N", "Cut the ramp into N flat bands"),
    CG_OPTION ("extend", 0, &typed.extend, "MODE", "pad (default), repeat, reflect or none"),
    { 0 },
};

const cg_keyword_t cg_extend_modes[] = {
    { "pad", CAIRO_EXTEND_PAD },
    { "repeat", CAIRO_EXTEND_REPEAT },
    { "reflect", CAIRO_EXTEND_REFLECT },
    { "none", CAIRO_EXTEND_NONE },
    { 0 },
};

cgrad_ramp_t *
cg_ramp_from_options (GError **error)
{
    if (!typed.ramp) {
        cg_fail (error, CG_FAILURE_USAGE, "--ramp is missing; try --ramp 'lime, red'");
        return NULL;
    }

    int extend = CAIRO_EXTEND_PAD, bands = 0;
    cgrad_ramp_t *ramp = NULL;
    if (cg_read_keyword ("--extend", typed.extend, cg_extend_modes, &extend, error) &&
        cg_read_count ("--bands", typed.bands, CG_MAX_BANDS, &bands, error) &&
        cg_read_ramp ("--ramp", typed.ramp, &ramp, error)) {
        cgrad_ramp_set_extend (ramp, extend);
        cgrad_ramp_set_bands (ramp, bands);
    }
    return ramp;
}
