/* Assertions on the colours of ramps. */
#pragma once

#include <cgrad.h>
#include <glib.h>
#include <math.h>

/* For values that are exact but for rounding. */
#define EXACT 1e-9

static inline cgrad_ramp_t *
parse (const char *text)
{
    cgrad_ramp_t *ramp = cgrad_ramp_parse (text);
    if (cgrad_ramp_status (ramp) != CGRAD_STATUS_SUCCESS)
        g_error ("%s: %s", text, cgrad_ramp_get_message (ramp));
    return ramp;
}

static inline cgrad_color_t
sample_text (const char *text, double t)
{
    cgrad_ramp_t *ramp = parse (text);
    cgrad_color_t color = cgrad_ramp_sample (ramp, t);
    cgrad_ramp_destroy (ramp);
    return color;
}

static inline void
check_color (const char *what, cgrad_color_t got, cgrad_color_t want, double tolerance)
{
    if (!(fabs (got.red - want.red) <= tolerance && fabs (got.green - want.green) <= tolerance &&
          fabs (got.blue - want.blue) <= tolerance && fabs (got.alpha - want.alpha) <= tolerance)) {
        g_test_message ("%s is %.9g %.9g %.9g / %.9g, but should be %.9g %.9g %.9g / %.9g", what,
                        got.red, got.green, got.blue, got.alpha, want.red, want.green, want.blue,
                        want.alpha);
        g_test_fail ();
    }
}

#define check_sample(ramp, t, ...)                                                                 \
    check_color (G_STRLOC, cgrad_ramp_sample (ramp, t), (cgrad_color_t){ __VA_ARGS__ }, EXACT)
