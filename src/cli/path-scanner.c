/* Splitting path data into words, by the grammar in section 8.3.9 of SVG 1.1. */
#include "cli/path-scanner.h"

#define BYTE_ORDER_MARK 0xfeff
#define MINUS_SIGN 0x2212
#define EN_DASH 0x2013

/* Undoes what typesetting does to signs and quotes. */
static gunichar
plain (gunichar c)
{
    if (c == MINUS_SIGN || c == EN_DASH)
        return '-';
    if (c == 0x201c || c == 0x201d)
        return '"';
    return c == 0x2018 || c == 0x2019 ? '\'' : c;
}

static bool
is_space (gunichar c)
{
    return g_unichar_isspace (c) || c == BYTE_ORDER_MARK;
}

static bool
is_digit (gunichar c)
{
    return c >= '0' && c <= '9';
}

static bool
is_sign (gunichar c)
{
    return c == '+' || c == '-';
}

gunichar
cg_path_scanner_peek (const cg_path_scanner_t *scanner)
{
    return scanner->text[scanner->at];
}

static void
pass_space (cg_path_scanner_t *scanner)
{
    while (is_space (cg_path_scanner_peek (scanner)))
        scanner->at++;
}

/* Passes `word`, in any case, and the space after it, if it is next. */
static bool
accept (cg_path_scanner_t *scanner, const char *word)
{
    size_t at = scanner->at;
    for (; *word; word++, at++)
        if (g_unichar_tolower (scanner->text[at]) != (gunichar) *word)
            return false;
    scanner->at = at;
    pass_space (scanner);
    return true;
}

/* Cuts `last`, and the space after it, off the end of the text, if it is there. */
static bool
cut (cg_path_scanner_t *scanner, gunichar last)
{
    size_t end = scanner->at;
    while (scanner->text[end])
        end++;
    while (end > scanner->at && is_space (scanner->text[end - 1]))
        end--;
    if (end == scanner->at || scanner->text[end - 1] != last)
        return false;
    scanner->text[end - 1] = 0;
    return true;
}

static bool
unwrap (cg_path_scanner_t *scanner, GError **error)
{
    pass_space (scanner);
    size_t start = scanner->at;

    /* Its other attributes would be ignored, though they may move or hide the path. */
    if (cg_path_scanner_peek (scanner) == '<')
        return cg_path_scanner_fail (
            scanner, start, "this is markup; give only the d=\"...\" of a path element", error);

    if (accept (scanner, "d") && !accept (scanner, "=") && !accept (scanner, ":"))
        scanner->at = start;

    start = scanner->at;
    if (accept (scanner, "path(")) {
        cut (scanner, ';');
        if (!cut (scanner, ')'))
            return cg_path_scanner_fail (scanner, start, "path( needs a ')' at the end", error);
    }

    start = scanner->at;
    gunichar quote = cg_path_scanner_peek (scanner);
    if ((accept (scanner, "\"") || accept (scanner, "'")) && !cut (scanner, quote))
        return cg_path_scanner_fail (scanner, start,
                                     "this quote must be closed at the end of the text", error);
    return true;
}

bool
cg_path_scanner_init (cg_path_scanner_t *scanner, const char *text, GError **error)
{
    g_autofree char *utf8 = g_utf8_make_valid (text, -1);
    *scanner = (cg_path_scanner_t){ .text = g_utf8_to_ucs4_fast (utf8, -1, NULL) };
    for (gunichar *c = scanner->text; *c; c++)
        *c = plain (*c);
    return unwrap (scanner, error);
}

void
cg_path_scanner_clear (cg_path_scanner_t *scanner)
{
    g_clear_pointer (&scanner->text, g_free);
}

bool
cg_path_scanner_at_number (const cg_path_scanner_t *scanner)
{
    gunichar c = cg_path_scanner_peek (scanner);
    return is_digit (c) || is_sign (c) || c == '.';
}

void
cg_path_scanner_pass_letter (cg_path_scanner_t *scanner)
{
    scanner->at++;
    pass_space (scanner);
}

/* The grammar has no comma before a letter, but people type one and it can mean nothing else. */
static void
pass_word (cg_path_scanner_t *scanner, size_t length)
{
    scanner->at += length;
    pass_space (scanner);
    accept (scanner, ",");
}

static size_t
count_digits (const gunichar *text)
{
    size_t n = 0;
    while (is_digit (text[n]))
        n++;
    return n;
}

/* A number is as long as it can be, so "1.5.5" is 1.5 and .5. Returns 0 if there is none. */
static size_t
measure_number (const gunichar *text)
{
    size_t n = is_sign (text[0]);
    size_t whole = count_digits (text + n), fraction = 0;
    n += whole;
    if (text[n] == '.') {
        fraction = count_digits (text + n + 1);
        n += 1 + fraction;
    }
    if (whole + fraction == 0)
        return 0;

    if (text[n] == 'e' || text[n] == 'E') {
        size_t start = n + 1 + is_sign (text[n + 1]), exponent = count_digits (text + start);
        if (exponent > 0)
            n = start + exponent;
    }
    return n;
}

bool
cg_path_scanner_number (cg_path_scanner_t *scanner, double *number)
{
    const gunichar *start = scanner->text + scanner->at;
    size_t length = measure_number (start);
    if (length == 0)
        return false;

    g_autofree char *word = g_ucs4_to_utf8 (start, (glong) length, NULL, NULL, NULL);
    *number = g_ascii_strtod (word, NULL);
    pass_word (scanner, length);
    return true;
}

bool
cg_path_scanner_flag (cg_path_scanner_t *scanner, double *flag)
{
    gunichar c = cg_path_scanner_peek (scanner);
    if (c != '0' && c != '1')
        return false;
    *flag = c == '1';
    pass_word (scanner, 1);
    return true;
}

bool
cg_path_scanner_fail (const cg_path_scanner_t *scanner, size_t at, const char *cause,
                      GError **error)
{
    size_t line = 1, column = 1;
    for (size_t i = 0; i < at; i++) {
        bool ends_line = scanner->text[i] == '\n';
        line += ends_line;
        column = ends_line ? 1 : column + 1;
    }
    if (line > 1)
        return cg_fail (error, CG_FAILURE_USAGE, "path: line %zu, column %zu: %s", line, column,
                        cause);
    return cg_fail (error, CG_FAILURE_USAGE, "path: column %zu: %s", column, cause);
}

static char *
describe (gunichar c)
{
    if (!c)
        return g_strdup ("the end");
    if (!g_unichar_isgraph (c))
        return g_strdup_printf ("U+%04X", c);

    char utf8[8] = { 0 };
    g_unichar_to_utf8 (c, utf8);
    return g_strdup_printf ("'%s'", utf8);
}

bool
cg_path_scanner_expected (const cg_path_scanner_t *scanner, const char *wanted, GError **error)
{
    g_autofree char *found = describe (cg_path_scanner_peek (scanner));
    g_autofree char *cause = g_strdup_printf ("expected %s, but found %s", wanted, found);
    return cg_path_scanner_fail (scanner, scanner->at, cause, error);
}
