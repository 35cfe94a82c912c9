#include "glsl/tokens.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define NO_BREAK_SPACE "\xc2\xa0"

typedef struct {
    cg_tokens_t *tokens;
    const char *at;
    int line;
    int owed_newlines; /* Those within a logical line, which are written at its end. */
    bool is_spaced, in_directive, is_line_begun;
} lexer_t;

static size_t
newline_length (const char *at)
{
    return at[0] == '\r' ? 1 + (at[1] == '\n') : at[0] == '\n';
}

/* The next character, past any line continuations, with every kind of line end as '\n'. */
static char
peek (lexer_t *lexer)
{
    while (lexer->at[0] == '\\' && newline_length (lexer->at + 1)) {
        lexer->at += 1 + newline_length (lexer->at + 1);
        lexer->line++;
        lexer->owed_newlines++;
    }
    if (lexer->at[0] == '\r')
        return '\n';
    return lexer->at[0];
}

static bool
accept (lexer_t *lexer, char wanted)
{
    if (peek (lexer) != wanted)
        return false;
    lexer->at += wanted == '\n' ? newline_length (lexer->at) : 1;
    lexer->line += wanted == '\n';
    lexer->owed_newlines += wanted == '\n';
    return true;
}

static void
add (lexer_t *lexer, cg_token_kind_t kind, const char *text)
{
    cg_token_t token = { .text = g_string_chunk_insert (lexer->tokens->texts, text),
                         .kind = kind,
                         .is_spaced = lexer->is_spaced,
                         .in_directive = lexer->in_directive };
    g_array_append_val (lexer->tokens->array, token);
    lexer->is_spaced = false;
    lexer->is_line_begun = kind != CG_TOKEN_NEWLINE;
}

static void
end_line (lexer_t *lexer)
{
    lexer->in_directive = false;
    for (; lexer->owed_newlines > 0; lexer->owed_newlines--)
        add (lexer, CG_TOKEN_NEWLINE, "\n");
}

static bool
skip_block_comment (lexer_t *lexer, cg_error_t *error)
{
    int first_line = lexer->line;
    while (peek (lexer)) {
        if (!accept (lexer, '*'))
            accept (lexer, peek (lexer));
        else if (accept (lexer, '/'))
            return true;
    }
    return cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR, "line %d: the comment is never closed",
                         first_line);
}

static bool
read_slash (lexer_t *lexer, cg_error_t *error)
{
    if (accept (lexer, '/')) {
        while (peek (lexer) && peek (lexer) != '\n')
            lexer->at++;
    } else if (!accept (lexer, '*')) {
        add (lexer, CG_TOKEN_SYMBOL, "/");
    } else if (skip_block_comment (lexer, error)) {
        if (!lexer->in_directive)
            end_line (lexer);
        lexer->is_spaced = true;
    } else {
        return false;
    }
    return true;
}

static void
read_word_or_number (lexer_t *lexer, GString *text)
{
    bool is_number = g_ascii_isdigit (peek (lexer));
    g_string_truncate (text, 0);
    for (char c; c = peek (lexer), g_ascii_isalnum (c) || c == '_' || (is_number && c == '.');) {
        g_string_append_c (text, c);
        lexer->at++;
    }
    add (lexer, is_number ? CG_TOKEN_NUMBER : CG_TOKEN_WORD, text->str);
}

static bool
refuse_character (const lexer_t *lexer, cg_error_t *error)
{
    gunichar character = g_utf8_get_char_validated (lexer->at, -1);
    if (!g_unichar_validate (character))
        return cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR,
                             "line %d: the byte 0x%02X is not UTF-8: save the text as that",
                             lexer->line, (guchar) lexer->at[0]);
    return cg_error_set (error, CGRAD_STATUS_COMPILE_ERROR,
                         "line %d: GLSL allows the character U+%04X only in comments", lexer->line,
                         character);
}

static bool
read_next (lexer_t *lexer, GString *scratch, cg_error_t *error)
{
    char c = peek (lexer);
    if (accept (lexer, '/'))
        return read_slash (lexer, error);

    if (accept (lexer, '\n')) {
        end_line (lexer);
    } else if (g_ascii_isalnum (c) || c == '_') {
        read_word_or_number (lexer, scratch);
    } else if (g_ascii_isgraph (c)) {
        lexer->in_directive |= c == '#' && !lexer->is_line_begun;
        lexer->at++;
        add (lexer, CG_TOKEN_SYMBOL, (char[]){ c, 0 });
    } else if (g_ascii_isspace (c) || c == '\v' || !strncmp (lexer->at, NO_BREAK_SPACE, 2) ||
               !strncmp (lexer->at, BYTE_ORDER_MARK, 3)) {
        lexer->at = g_utf8_next_char (lexer->at);
        lexer->is_spaced = true;
    } else {
        return refuse_character (lexer, error);
    }
    return true;
}

bool
cg_tokens_init (cg_tokens_t *tokens, const char *text, cg_error_t *error)
{
    *tokens = (cg_tokens_t){ .array = g_array_new (FALSE, FALSE, sizeof (cg_token_t)),
                             .texts = g_string_chunk_new (4096) };
    lexer_t lexer = { .tokens = tokens, .at = text, .line = 1 };
    g_autoptr (GString) scratch = g_string_new (NULL);
    while (peek (&lexer))
        if (!read_next (&lexer, scratch, error))
            return false;

    bool is_ended = tokens->array->len > 0 && !lexer.is_line_begun && lexer.owed_newlines == 0;
    tokens->n_lines = lexer.line - is_ended;
    lexer.owed_newlines += !is_ended;
    end_line (&lexer);
    return true;
}

void
cg_tokens_clear (cg_tokens_t *tokens)
{
    g_array_unref (tokens->array);
    g_string_chunk_free (tokens->texts);
}

void
cg_tokens_append (cg_tokens_t *tokens, cg_token_t *token, const char *format, ...)
{
    g_autoptr (GString) code = g_string_new (token->after);
    va_list arguments;
    va_start (arguments, format);
    g_string_append_vprintf (code, format, arguments);
    va_end (arguments);
    token->after = g_string_chunk_insert (tokens->texts, code->str);
}

bool
cg_token_is_among (const cg_token_t *token, const char *list)
{
    if (!token || token->text[0] == '\0')
        return false;
    size_t length = strlen (token->text);
    for (const char *at = list; (at = strstr (at, token->text)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

bool
cg_token_may_swizzle (const cg_token_t *token)
{
    const char *word = token->text;
    size_t n = strlen (word);
    return n > 0 && n <= 4 &&
           (strspn (word, "xyzw") == n || strspn (word, "rgba") == n || strspn (word, "stpq") == n);
}
