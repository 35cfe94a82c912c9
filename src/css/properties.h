/* The properties of a background, after CSS Backgrounds 3.
 *
 * What an item of one means depends on others: a gradient on its tile's size, and that on how it
 * repeats. So a property is first only checked and its items' places noted, and they are read again
 * once the cascade has picked them all. */
#pragma once

#include "css/gradient.h"

typedef enum {
    CG_CSS_IMAGE,
    CG_CSS_POSITION_X,
    CG_CSS_POSITION_Y,
    CG_CSS_SIZE,
    CG_CSS_REPEAT,
    CG_CSS_BLEND_MODE,
    CG_CSS_COLOR,
    CG_CSS_OPACITY,
    CG_CSS_N_LONGHANDS
} cg_css_longhand_t;

typedef struct {
    cg_scanner_t place; /* Has no text if the item was left out. */
    bool is_coordinate; /* For one axis, not a whole position. */
} cg_css_item_t;

/* Each is an array of cg_css_item_t, with one for each layer, or is NULL if it is not set. */
typedef struct {
    GArray *items[CG_CSS_N_LONGHANDS];
} cg_css_longhands_t;

void cg_css_longhands_clear (cg_css_longhands_t *longhands);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_css_longhands_t, cg_css_longhands_clear)

/* One bit for each longhand that the named property sets. */
unsigned cg_css_longhands_of (const cg_css_token_t *name);

/* Reads a value of the property that sets the longhands of `mask`, and fills all those in.
 * Images that need a page are passed over unless `needs_images`. */
bool cg_css_parse_property (cg_scanner_t *scanner, unsigned mask, bool needs_images,
                            const char *end, cg_css_longhands_t *longhands);

typedef enum {
    CG_CSS_REPEAT_TILE,
    CG_CSS_REPEAT_SPACE,
    CG_CSS_REPEAT_ROUND,
    CG_CSS_REPEAT_NONE
} cg_css_repeat_t;

typedef struct {
    double length;
    bool is_auto;
    bool is_whole; /* It is the box's, whatever that may be. */
} cg_css_side_t;

/* These read one item. Pairs are across, then down. */
bool cg_css_parse_size (cg_scanner_t *scanner, cgrad_point_t box, cg_css_side_t sides[2]);
bool cg_css_accept_repeat (cg_scanner_t *scanner, cg_css_repeat_t repeats[2]);
bool cg_css_parse_blend_mode (cg_scanner_t *scanner, cg_blend_mode_t *mode);
bool cg_css_parse_opacity (cg_scanner_t *scanner, double *opacity);
