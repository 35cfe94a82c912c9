#include "number.h"

#include <string.h>

#define DIGITS "0123456789"

/* Bytes. Even DBL_MAX, written in full, is shorter. */
#define MAX_NUMBER 512

/* Each list ends with NULL. Beyond ASCII these are the minus sign, the en and em dashes, the
 * no-break, thin and narrow no-break spaces, and the typographic apostrophe. */
static const char *const minus_signs[] = { "-", "\u2212", "\u2013", NULL };
static const char *const spaces[] = { " ", "\u00a0", "\u2009", "\u202f", NULL };
static const char *const apostrophes[] = { "'", "\u2019", NULL };
static const char *const missing[] = { "NA", "N/A",    "NaN",    "null", "None",
                                       "-",  "\u2013", "\u2014", NULL };
static const char *const formula_errors[] = { "#N/A",  "#DIV/0!", "#VALUE!", "#REF!",
                                              "#NUM!", "#NAME?",  "#NULL!",  NULL };

static size_t
match_any (const char *text, const char *const *prefixes)
{
    for (; *prefixes; prefixes++) {
        if (**prefixes == *text && g_str_has_prefix (text, *prefixes))
            return strlen (*prefixes);
    }
    return 0;
}

static size_t
match_group_mark (const char *text, char mark)
{
    if (*text == (mark == '.' ? ',' : '.'))
        return 1;
    return match_any (text, spaces) + match_any (text, apostrophes);
}

bool
cg_table_parse_number (const char *text, char mark, double *number)
{
    if (strnlen (text, MAX_NUMBER) == MAX_NUMBER)
        return false;

    /* The number is written again as C spells it. */
    char plain[MAX_NUMBER], *out = plain;
    size_t minus = match_any (text, minus_signs);
    if (minus || *text == '+')
        *out++ = minus ? '-' : '+';
    text += minus ? minus : *text == '+';

    size_t digits = strspn (text, DIGITS);
    bool may_group = digits >= 1 && digits <= 3 && *text != '0';
    while (digits > 0) {
        memcpy (out, text, digits);
        out += digits;
        text += digits;
        size_t gap = may_group ? match_group_mark (text, mark) : 0;
        digits = gap && strspn (text + gap, DIGITS) == 3 ? 3 : 0;
        text += digits ? gap : 0;
    }
    for (; *text && *text != '%' && !match_any (text, spaces); text++) {
        if ((*text == '.' || *text == ',') && *text != mark)
            return false;
        *out++ = *text == mark ? '.' : *text;
    }
    *out = '\0';

    char *end;
    *number = g_ascii_strtod (plain, &end);
    return end > plain && !*end && (!*text || g_str_equal (text + match_any (text, spaces), "%"));
}

bool
cg_table_is_number (const char *text)
{
    double number;
    return cg_table_parse_number (text, '.', &number) || cg_table_parse_number (text, ',', &number);
}

bool
cg_table_resembles_number (const char *text)
{
    text += match_any (text, minus_signs);
    text += strspn (text, "+.(<>~");
    if (g_unichar_type (g_utf8_get_char (text)) == G_UNICODE_CURRENCY_SYMBOL)
        text = g_utf8_next_char (text);
    return g_unichar_isdigit (g_utf8_get_char (text));
}

size_t
cg_table_match_formula_error (const char *text)
{
    return match_any (text, formula_errors);
}

cg_table_kind_t
cg_table_classify (const char *text)
{
    if (!*text)
        return CG_TABLE_EMPTY;
    for (const char *const *word = missing; *word && !g_ascii_isdigit (*text); word++) {
        if (g_ascii_strcasecmp (text, *word) == 0)
            return CG_TABLE_MISSING;
    }
    if (!text[cg_table_match_formula_error (text)])
        return CG_TABLE_MISSING;
    return cg_table_is_number (text) ? CG_TABLE_NUMBER : CG_TABLE_TEXT;
}
