/* CSS text as tokens, after CSS Syntax 3, whose escapes it passes over but does not decode. */
#include "css/scanner.h"

#include "base/memory.h"

#include <string.h>

/* Messages quote no more of a token than this many characters. */
#define MAX_QUOTED 40

/* A stop may be four bytes of text. The list of them grows by doubling, and may be mirrored. */
#define MEMORY_PER_BYTE 96

#define BYTE_ORDER_MARK 0xfeff
#define ZERO_WIDTH_SPACE 0x200b

/* Errors ------------------------------------------------------------------------------------- */

static bool
fail_at (cg_scanner_t *scanner, const char *place, cgrad_status_t status, const char *message)
{
    if (status == CGRAD_STATUS_TOO_LARGE)
        scanner->context->fault = CG_CSS_FAULT_FINAL;
    if (scanner->error->status)
        return false;

    int line = 1, column = 1;
    for (const char *c = scanner->text; c < place; c = g_utf8_next_char (c)) {
        if (*c == '\n' || (*c == '\r' && c[1] != '\n')) {
            line++;
            column = 1;
        } else if (g_utf8_get_char (c) != BYTE_ORDER_MARK) {
            column++;
        }
    }
    /* A newline at the very end does not make a second line. */
    const char *rest = place + strcspn (place, "\r\n");
    if (line > 1 || rest[strspn (rest, "\r\n")] != '\0')
        return cg_error_set (scanner->error, status, "line %d, column %d: %s", line, column,
                             message);
    return cg_error_set (scanner->error, status, "column %d: %s", column, message);
}

static char *
quote (const cg_css_token_t *token)
{
    if (token->kind == CG_CSS_TOKEN_END)
        return g_strdup ("the end of the text");
    gunichar first = g_utf8_get_char (token->start);
    if (!g_unichar_isprint (first))
        return g_strdup_printf ("the character U+%04X", first);

    const char *end =
        token->kind == CG_CSS_TOKEN_FUNCTION ? token->name + token->name_length + 1 : token->end;
    bool is_long = g_utf8_pointer_to_offset (token->start, end) > MAX_QUOTED;
    end = is_long ? g_utf8_offset_to_pointer (token->start, MAX_QUOTED) : end;
    const char *tail = is_long ? "..." : token->kind == CG_CSS_TOKEN_FUNCTION ? ")" : "";
    return g_strdup_printf ("\"%.*s%s\"", (int) (end - token->start), token->start, tail);
}

static bool
fail_for (cg_scanner_t *scanner, const cg_css_token_t *token, cgrad_status_t status,
          const char *reason)
{
    g_autofree char *quoted = quote (token);
    g_autofree char *message = g_strconcat (quoted, " ", reason, NULL);
    return fail_at (scanner, token->start, status, message);
}

bool
cg_scanner_reject (cg_scanner_t *scanner, const cg_css_token_t *token, const char *format, ...)
{
    va_list arguments;
    va_start (arguments, format);
    g_autofree char *reason = g_strdup_vprintf (format, arguments);
    va_end (arguments);
    return fail_for (scanner, token, CGRAD_STATUS_PARSE_ERROR, reason);
}

bool
cg_scanner_refuse (cg_scanner_t *scanner, const cg_css_token_t *token, cgrad_status_t status,
                   const char *reason)
{
    scanner->context->fault = CG_CSS_FAULT_FINAL;
    return fail_for (scanner, token, status, reason);
}

bool
cg_css_token_needs_page (const cg_css_token_t *token)
{
    /* clang-format off */
    static const char *const names[] = {
        "var", "env", "attr", "if", "sibling-index", "sibling-count", "inherit", "currentcolor",
        "url", "src", "image", "image-set", "-webkit-image-set", "cross-fade", "element", "paint",
        "light-dark", "canvas", "canvastext", "accentcolor", "accentcolortext", "linktext",
        "visitedtext", "activetext", "buttonface", "buttontext", "buttonborder", "field",
        "fieldtext", "graytext", "highlight", "highlighttext", "mark", "marktext", "selecteditem",
        "selecteditemtext",
    };
    /* clang-format on */
    if (token->kind != CG_CSS_TOKEN_WORD && token->kind != CG_CSS_TOKEN_FUNCTION)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS (names); i++)
        if (cg_css_token_is_named (token, names[i]))
            return true;
    return false;
}

bool
cg_scanner_expected (cg_scanner_t *scanner, const char *what)
{
    if (cg_css_token_needs_page (&scanner->token))
        return cg_scanner_refuse (scanner, &scanner->token, CGRAD_STATUS_PARSE_ERROR,
                                  "cannot be resolved outside a web page");
    g_autofree char *quoted = quote (&scanner->token);
    g_autofree char *message = g_strdup_printf ("expected %s, but found %s", what, quoted);
    return fail_at (scanner, scanner->token.start, CGRAD_STATUS_PARSE_ERROR, message);
}

/* Tokens ------------------------------------------------------------------------------------- */

/* Text pasted from a page or a document brings spaces that CSS itself does not allow. */
static bool
is_space (gunichar c)
{
    return g_unichar_isspace (c) || c == BYTE_ORDER_MARK || c == ZERO_WIDTH_SPACE;
}

static const char *
skip_space (cg_scanner_t *scanner, const char *c)
{
    for (;;) {
        if (c[0] == '/' && c[1] == '*') {
            const char *close = c + 2;
            while (*close && !(close[0] == '*' && close[1] == '/'))
                close++;
            if (!*close) {
                fail_at (scanner, c, CGRAD_STATUS_PARSE_ERROR, "this comment is never closed");
                return close;
            }
            c = close + 2;
        } else if (c[0] == '/' && c[1] == '/') {
            c += strcspn (c, "\r\n"); /* As in Sass and Less. */
        } else if (is_space (g_utf8_get_char (c))) {
            c = g_utf8_next_char (c);
        } else {
            return c;
        }
    }
}

static bool
starts_name (const char *c)
{
    c += *c == '-';
    return *c == '-' || *c == '_' || g_unichar_isalpha (g_utf8_get_char (c));
}

static const char *
skip_name (const char *c)
{
    while (*c == '-' || *c == '_' || g_unichar_isalnum (g_utf8_get_char (c)))
        c = g_utf8_next_char (c);
    return c;
}

static const char *
skip_sign (const char *c)
{
    return c + (*c == '+' || *c == '-');
}

static const char *
skip_digits (const char *c)
{
    while (g_ascii_isdigit (*c))
        c++;
    return c;
}

/* Returns `start` if no number is there. */
static const char *
skip_number (const char *start)
{
    const char *digits = skip_sign (start), *c = skip_digits (digits);
    if (*c == '.' && g_ascii_isdigit (c[1]))
        c = skip_digits (c + 1);
    if (c == digits)
        return start;
    if ((*c == 'e' || *c == 'E') && g_ascii_isdigit (*skip_sign (c + 1)))
        c = skip_digits (skip_sign (c + 1));
    return c;
}

/* Stops at the end of the text, or at the first of `stops` that has no backslash before it. */
static const char *
skip_until (const char *c, const char *stops)
{
    while (*c && !strchr (stops, *c))
        c += c[0] == '\\' && c[1] ? 2 : 1;
    return c;
}

/* An address without quotes may hold anything but ")", so it is part of its url(. */
static const char *
skip_address (const char *c)
{
    const char *first = c + strspn (c, " \t\r\n");
    return *first == '"' || *first == '\'' ? c : skip_until (c, ")");
}

void
cg_scanner_advance (cg_scanner_t *scanner)
{
    if (scanner->queue) {
        if (scanner->token.kind != CG_CSS_TOKEN_END)
            scanner->token = *scanner->queue++;
        return;
    }
    const char *start = skip_space (scanner, scanner->token.end);
    const char *number_end = skip_number (start);
    cg_css_token_t token = { CG_CSS_TOKEN_END, start, start, .name = start };

    if (number_end > start) {
        /* Alone, so that C's wider grammar cannot read on into the unit. */
        g_autofree char *digits = g_strndup (start, number_end - start);
        token.kind = CG_CSS_TOKEN_NUMBER;
        token.number = g_ascii_strtod (digits, NULL);
        token.name = number_end;
        token.end =
            starts_name (number_end) ? skip_name (number_end) : number_end + (*number_end == '%');
    } else if (starts_name (start)) {
        token.kind = CG_CSS_TOKEN_WORD;
        token.end = skip_name (start);
    } else if (*start == '#') {
        token.kind = CG_CSS_TOKEN_HASH;
        token.name = start + 1;
        token.end = skip_name (token.name);
    } else if (*start == '"' || *start == '\'') {
        token.kind = CG_CSS_TOKEN_STRING;
        token.end = skip_until (start + 1, *start == '"' ? "\"\r\n" : "'\r\n");
        token.end += *token.end == *start;
    } else if (*start) {
        const char *last = start + (start[0] == '\\' && start[1]);
        token.kind = CG_CSS_TOKEN_SYMBOL;
        token.end = g_utf8_next_char (last);
    }

    token.name_length = token.end - token.name;
    if (token.kind == CG_CSS_TOKEN_WORD && *token.end == '(') {
        token.kind = CG_CSS_TOKEN_FUNCTION;
        token.end =
            cg_css_token_is_named (&token, "url") ? skip_address (token.end + 1) : token.end + 1;
    }
    scanner->token = token;
}

void
cg_scanner_seek (cg_scanner_t *scanner, const char *place)
{
    scanner->queue = NULL;
    scanner->token.end = place;
    cg_scanner_advance (scanner);
}

void
cg_scanner_skip (cg_scanner_t *scanner)
{
    int depth = 0;
    do {
        const cg_css_token_t *token = &scanner->token;
        depth += token->kind == CG_CSS_TOKEN_FUNCTION;
        if (token->kind == CG_CSS_TOKEN_SYMBOL)
            depth +=
                (strchr ("([{", *token->start) != NULL) - (strchr (")]}", *token->start) != NULL);
        cg_scanner_advance (scanner);
    } while (depth > 0 && scanner->token.kind != CG_CSS_TOKEN_END);
}

bool
cg_scanner_init (cg_scanner_t *scanner, const char *text, cg_css_context_t *context,
                 cg_error_t *error)
{
    *scanner = (cg_scanner_t){ text, .token.end = text, .context = context, .error = error };
    if (!text)
        return cg_error_set (error, CGRAD_STATUS_NULL_POINTER, "the text is NULL");
    size_t length = strnlen (text, CG_CSS_MAX_BYTES + 1);
    if (length > CG_CSS_MAX_BYTES)
        return cg_error_set (error, CGRAD_STATUS_TOO_LARGE, "the text is longer than %d bytes",
                             CG_CSS_MAX_BYTES);
    if (!cg_has_room (MEMORY_PER_BYTE * length))
        return cg_error_set_no_memory (error, length, "bytes of text");
    const char *invalid;
    if (!g_utf8_validate (text, -1, &invalid))
        return fail_at (scanner, invalid, CGRAD_STATUS_PARSE_ERROR, "the text is not UTF-8");
    cg_scanner_advance (scanner);
    return true;
}

/* Matching ----------------------------------------------------------------------------------- */

bool
cg_css_token_is_named (const cg_css_token_t *token, const char *name)
{
    return g_ascii_strncasecmp (token->name, name, token->name_length) == 0 &&
           name[token->name_length] == '\0';
}

bool
cg_scanner_at_symbol (const cg_scanner_t *scanner, char symbol)
{
    return scanner->token.kind == CG_CSS_TOKEN_SYMBOL && *scanner->token.start == symbol;
}

bool
cg_scanner_accept_symbol (cg_scanner_t *scanner, char symbol)
{
    if (!cg_scanner_at_symbol (scanner, symbol))
        return false;
    cg_scanner_advance (scanner);
    return true;
}

bool
cg_scanner_accept_word (cg_scanner_t *scanner, const char *word)
{
    if (scanner->token.kind != CG_CSS_TOKEN_WORD || !cg_css_token_is_named (&scanner->token, word))
        return false;
    cg_scanner_advance (scanner);
    return true;
}

int
cg_scanner_accept_one_of (cg_scanner_t *scanner, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (cg_scanner_accept_word (scanner, words[i]))
            return i;
    return -1;
}

bool
cg_scanner_open (cg_scanner_t *scanner)
{
    if (++scanner->depth > CG_CSS_MAX_DEPTH)
        return fail_at (scanner, scanner->token.start, CGRAD_STATUS_TOO_LARGE,
                        "brackets are nested more than " G_STRINGIFY (CG_CSS_MAX_DEPTH) " deep");
    cg_scanner_advance (scanner);
    return true;
}

bool
cg_scanner_close (cg_scanner_t *scanner)
{
    scanner->depth--;
    return cg_scanner_accept_symbol (scanner, ')') || cg_scanner_expected (scanner, "\")\"");
}

bool
cg_scanner_at_end (const cg_scanner_t *scanner)
{
    cg_scanner_t ahead = *scanner;
    cg_scanner_accept_symbol (&ahead, ';');
    return ahead.token.kind == CG_CSS_TOKEN_END;
}
