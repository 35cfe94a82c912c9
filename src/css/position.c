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
check_offsets (cg_scanner_t *scanner, const part_t *parts)
{
    for (int i = 0; i < MAX_PARTS; i++) {
        bool is_side = parts[i].keyword && fits (&parts[i], X) != fits (&parts[i], Y);
        if (i % 2 == 0 ? !is_side : parts[i].keyword != NULL)
            return cg_scanner_reject (scanner, &parts[i].token,
                                      "is out of place: a position of four parts is a side, a "
                                      "length, a side and a length");
    }
    return true;
}

/* With `has_offset`, the part is a side, and the next one is a distance inwards from it. */
static double
resolve (const part_t *part, int axis, bool has_offset)
{
    double offset = has_offset ? part[1].value[axis] : 0;
    return part->value[axis] + (part->keyword && part->keyword->fraction == 1 ? -offset : offset);
}

bool
cg_css_parse_position (cg_scanner_t *scanner, cgrad_point_t box, cgrad_point_t *point)
{
    const double size[N_AXES] = { box.x, box.y };
    part_t parts[MAX_PARTS];
    int n = 0;
    for (; n < MAX_PARTS && (find_keyword (&scanner->token) || cg_css_at_value (scanner)); n++)
        if (!parse_part (scanner, size, &parts[n]))
            return false;

    if (n == 0 || cg_css_token_needs_page (&scanner->token))
        return cg_scanner_expected (scanner, "a position, such as \"center\" or \"25% 10px\"");
    if (n == 3)
        return cg_scanner_reject (scanner, &parts[0].token,
                                  "starts a position of three parts: a gradient takes one, two or "
                                  "four, as in \"left 10px top 0\"");
    if (n == 1)
        parts[1] = (part_t){ parts[0].token,
                             &keywords[G_N_ELEMENTS (keywords) - 1],
                             { box.x / 2, box.y / 2 } };
    bool has_offsets = n == MAX_PARTS;
    if (has_offsets && !check_offsets (scanner, parts))
        return false;

    /* Only keywords may come in either order. */
    const part_t *first = parts, *second = &parts[has_offsets ? 2 : 1];
    bool swap = first->keyword && second->keyword && !(fits (first, X) && fits (second, Y));
    const part_t *x = swap ? second : first, *y = swap ? first : second;
    if (!fits (x, X) || !fits (y, Y))
        return cg_scanner_reject (scanner, &second->token,
                                  "is out of place: a position is a horizontal part and then a "
                                  "vertical one");
    *point = (cgrad_point_t){ resolve (x, X, has_offsets), resolve (y, Y, has_offsets) };
    return true;
}
