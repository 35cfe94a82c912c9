/* Making cairo's SVG safe to inline in a page beside others. */
#pragma once

#include <glib.h>

/* Returns a copy of `svg`, as cairo wrote it, whose ids start with a hash of the picture. Ids are
 * global to a page and cairo numbers every file's alike, so one picture would take another's glyphs
 * and gradients. Two results share an id only if they are the same text. */
GString *cg_svg_with_unique_ids (const char *svg, size_t length);
