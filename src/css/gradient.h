/* A CSS gradient, resolved against its box. */
#pragma once

#include "css/stops.h"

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

/* Reads the direction, shape or centre that the gradient's kind takes. What the text leaves out,
 * which may be all of it, gets its default. */
bool cg_css_parse_geometry (cg_scanner_t *scanner, cg_css_gradient_t *gradient);

/* May move the gradient's stops. */
cgrad_source_t *cg_css_create_source (cg_css_gradient_t *gradient);
