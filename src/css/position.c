/* CSS's <position>, after CSS Values 4. */
#include "css/position.h"

#include "css/value.h"

#define MAX_PARTS 4

enum {
    X,
    Y,
    N_AXES
};

typedef struct {
    const char *name;
    bool fits[N_AXES];
    double fraction;
} keyword_t;

static const keyword_t keywords[] = {
    { "left", { true, false }, 0 },    { "right", { true, false }, 1 },
    { "top", { false, true }, 0 },     { "bottom", { false, true }, 1 },
    { "center", { true, true }, 0.5 },
};

/* A part's axis may depend on those after it, so it is worked out for both. */
typedef struct {
    cg_css_token_t token;
    const keyword_t *keyword; /* NULL for a length. */
    double value[N_AXES];
} part_t;

static const keyword_t *
find_keyword (const cg_css_token_t *token)
{
    for (size_t i = 0; token->kind == CG_CSS_TOKEN_WORD && i < G_N_ELEMENTS (keywords); i++)
        if (cg_css_token_is_named (token, keywords[i].name))
            return &keywords[i];
    return NULL;
}

static bool
parse_part (cg_scanner_t *scanner, const double *size, part_t *part)
{
    const cg_scanner_t start = *scanner;
    *part = (part_t){ start.token, .keyword = find_keyword (&start.token) };
    for (int axis = X; axis < N_AXES; axis++) {
        *scanner = start;
        cg_css_scale_t scale = cg_css_length_scale (size[axis]);
        if (part->keyword) {
            part->value[axis] = part->keyword->fraction * size[axis];
            cg_scanner_advance (scanner);
        } else if (!cg_css_parse_value (scanner, &scale, &part->value[axis])) {
            return false;
        }
    }
    return true;
}

static bool
fits (const part_t *part, int axis)
{
    return !part->keyword || part->keyword->fits[axis];
}

static bool
is_side (const part_t *part)
{
    return part->keyword && fits (part, X) != fits (part, Y);
}

/* `offset` is NULL, or a distance inwards from the side that `part` names. */
static double
resolve (const part_t *part, const part_t *offset, int axis)
{
    double inwards = part->keyword && part->keyword->fraction == 1 ? -1 : 1;
    return part->value[axis] + (offset ? inwards * offset->value[axis] : 0);
}

bool
cg_css_at_position (const cg_scanner_t *scanner)
{
    return find_keyword (&scanner->token) || cg_css_at_value (scanner);
}

/* Three or four parts are two keywords, and a length after either or both. */
static bool
pair_offsets (cg_scanner_t *scanner, const part_t *parts, int n, const part_t *sides[2],
              const part_t *offsets[2])
{
    int next = 0;
    for (int i = 0; i < 2 && next < n && parts[next].keyword; i++) {
        sides[i] = &parts[next++];
        if (next < n && !parts[next].keyword && is_side (sides[i]))
            offsets[i] = &parts[next++];
    }
    return next == n || cg_scanner_reject (scanner, &parts[next].token,
                                           "is out of place: a long position is a side, a "
                                           "length, a side and a length");
}

bool
cg_css_parse_position (cg_scanner_t *scanner, cgrad_point_t box, bool allows_three,
                       cgrad_point_t *point)
{
    const double size[N_AXES] = { box.x, box.y };
    part_t parts[MAX_PARTS];
    int n = 0;
    for (; n < MAX_PARTS && cg_css_at_position (scanner); n++)
        if (!parse_part (scanner, size, &parts[n]))
            return false;

    if (n == 0 || (!allows_three && cg_css_token_needs_page (&scanner->token)))
        return cg_scanner_expected (scanner, "a position, such as \"center\" or \"25% 10px\"");
    if (n == 3 && !allows_three)
        return cg_scanner_reject (scanner, &parts[0].token,
                                  "starts a position of three parts: a gradient takes one, two or "
                                  "four, as in \"left 10px top 0\"");
    if (n == 1)
        parts[1] = (part_t){ parts[0].token,
                             &keywords[G_N_ELEMENTS (keywords) - 1],
                             { box.x / 2, box.y / 2 } };
    const part_t *sides[] = { &parts[0], &parts[1] }, *offsets[] = { NULL, NULL };
    if (n > 2 && !pair_offsets (scanner, parts, n, sides, offsets))
        return false;

    /* Only keywords may come in either order. */
    int x = sides[0]->keyword && sides[1]->keyword && !(fits (sides[0], X) && fits (sides[1], Y));
    if (!fits (sides[x], X) || !fits (sides[!x], Y))
        return cg_scanner_reject (scanner, &sides[1]->token,
                                  "is out of place: a position is a horizontal part and then a "
                                  "vertical one");
    *point =
        (cgrad_point_t){ resolve (sides[x], offsets[x], X), resolve (sides[!x], offsets[!x], Y) };
    return true;
}

bool
cg_css_parse_coordinate (cg_scanner_t *scanner, int axis, double length, double *coordinate)
{
    const double size[N_AXES] = { length, length };
    part_t part, offset;
    if (!parse_part (scanner, size, &part))
        return false;
    if (!fits (&part, axis))
        return cg_scanner_reject (scanner, &part.token, "belongs to the other axis");
    bool has_offset = is_side (&part) && cg_css_at_value (scanner);
    if (has_offset && !parse_part (scanner, size, &offset))
        return false;
    *coordinate = resolve (&part, has_offset ? &offset : NULL, axis);
    return true;
}
