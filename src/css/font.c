/* font-size, alone or in the font shorthand, after CSS Fonts 4. */
#include "css/font.h"

#include "css/value.h"

/* The step of `larger` and `smaller`. */
#define RATIO 1.2

static bool
accept_keyword (cg_scanner_t *scanner, double *size)
{
    static const char *const words[] = { "xx-small", "x-small",  "small",     "medium",  "large",
                                         "x-large",  "xx-large", "xxx-large", "initial", "larger",
                                         "smaller",  "inherit",  "unset",     NULL };
    /* The first eight are as browsers round them. */
    const double parent = scanner->context->font_size;
    const double sizes[] = { 9,
                             10,
                             13,
                             CG_CSS_MEDIUM_FONT,
                             18,
                             24,
                             32,
                             48,
                             CG_CSS_MEDIUM_FONT,
                             parent * RATIO,
                             parent / RATIO,
                             parent,
                             parent };
    int index = cg_scanner_accept_one_of (scanner, words);
    if (index >= 0)
        *size = sizes[index];
    return index >= 0;
}

bool
cg_css_parse_font_size (cg_scanner_t *scanner, double *size)
{
    cg_css_scale_t scale = cg_css_length_scale (scanner->context->font_size);
    return accept_keyword (scanner, size) || cg_css_parse_extent (scanner, &scale, "size", size);
}

static bool
is_over (const cg_scanner_t *scanner, const char *end)
{
    return scanner->token.start == end || scanner->token.kind == CG_CSS_TOKEN_END;
}

/* Before the size come words, a weight, and the angle of an oblique font. */
bool
cg_css_parse_font (cg_scanner_t *scanner, const char *end, double *size)
{
    for (const cg_css_token_t *token = &scanner->token; !accept_keyword (scanner, size);
         cg_scanner_advance (scanner)) {
        bool is_style = token->kind == CG_CSS_TOKEN_WORD ||
                        (token->kind == CG_CSS_TOKEN_NUMBER && token->number != 0 &&
                         (token->name_length == 0 || cg_css_token_is_named (token, "deg")));
        if (!is_style) {
            if (!cg_css_parse_font_size (scanner, size))
                return false;
            break;
        }
    }
    while (!is_over (scanner, end))
        cg_scanner_advance (scanner);
    return true;
}
