/* A CSS gradient, resolved against its box. */
#pragma once

#include "css/stops.h"
#include "sources/layers/layers.h"

typedef enum {
    CG_CSS_LINEAR,
    CG_CSS_RADIAL,
    CG_CSS_CONIC
} cg_css_kind_t;

typedef struct {
    cg_css_kind_t kind;
    bool repeating;
    cgrad_point_t box, center;

    /* The stops' 100%: in pixels along the line or the horizontal radius, or for a conic 1 turn. */
    double length;
    cgrad_point_t direction; /* Linear: a unit vector. */
    double aspect;           /* Radial: height over width, from 0 to infinity. */
    double from;             /* Conic: degrees clockwise from the top. */

    bool has_rules;
    cg_mix_rules_t rules;
    GArray *stops; /* From cg_css_parse_stops(). */
} cg_css_gradient_t;

static inline void
cg_css_gradient_clear (cg_css_gradient_t *gradient)
{
    g_clear_pointer (&gradient->stops, g_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_css_gradient_t, cg_css_gradient_clear)

/* Whether the token names a gradient function, even with a prefix or a slip. */
bool cg_css_resembles_gradient (const cg_css_token_t *token);

/* The gradient must be cleared even if this fails. */
bool cg_css_parse_gradient (cg_scanner_t *scanner, cgrad_point_t box, cg_css_gradient_t *gradient);

/* Reads the direction, shape or centre that the gradient's kind takes. What the text leaves out,
 * which may be all of it, gets its default. */
bool cg_css_parse_geometry (cg_scanner_t *scanner, cg_css_gradient_t *gradient);

/* Sets the layer's kind and gradient. May move the stops. */
void cg_css_fill_layer (cg_layer_t *layer, cg_css_gradient_t *gradient);
