#include "numbers.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define BLANKS " \t"
#define LINE_ENDS "\r\n"

/* Enough of a bad field to recognise it by. */
#define MAX_QUOTED 40

/* Numbers from here up are too long to read without an exponent. */
#define MIN_EXPONENTIAL 1e12

static bool
ends_line (char c)
{
    return strchr (LINE_ENDS, c) != NULL;
}

/* Reads the fields up to the end of the line, which it returns. */
static const char *
parse_line (const char *at, guint line, bool is_table, GArray *numbers, GError **error)
{
    at += strspn (at, BLANKS);
    for (bool has_field = !ends_line (*at); has_field;) {
        size_t length = strcspn (at, BLANKS LINE_ENDS ",;");
        g_autofree char *field = g_strndup (at, length);
        char *end;
        double number = g_ascii_strtod (field, &end);
        if (*end) {
            g_autofree char *quoted = g_utf8_make_valid (field, MIN (length, MAX_QUOTED));
            g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_PARSE,
                         "line %u: \"%s\" is not a number", line, quoted);
            return NULL;
        }
        number = length ? number : NAN;
        g_array_append_val (numbers, number);

        at += length + strspn (at + length, BLANKS);
        bool has_comma = *at == ',' || *at == ';';
        if (has_comma)
            at += 1 + strspn (at + 1, BLANKS);
        has_field = !ends_line (*at) || (has_comma && is_table);
    }
    return at;
}

GArray *
cg_numbers_parse (const char *text, guint *columns, GError **error)
{
    g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (double));
    const char *at = text ? text : "";
    if (g_str_has_prefix (at, BYTE_ORDER_MARK))
        at += strlen (BYTE_ORDER_MARK);

    guint width = 0;
    for (guint line = 1; *at; line++) {
        guint before = numbers->len;
        at = parse_line (at, line, columns != NULL, numbers, error);
        if (!at)
            return NULL;
        guint count = numbers->len - before;
        width = width ? width : count;
        if (columns && count && count != width) {
            g_set_error (error, CGRAD_GTK_ERROR, CGRAD_GTK_ERROR_PARSE,
                         "line %u: the number of columns changes from %u to %u", line, width,
                         count);
            return NULL;
        }
        if (*at)
            at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    }
    if (columns)
        *columns = width;
    return g_steal_pointer (&numbers);
}

char *
cg_number_format (double value, int decimals)
{
    if (isnan (value))
        return g_strdup ("–");
    if (isinf (value))
        return g_strdup (value > 0 ? "∞" : "-∞");
    if (fabs (value) >= MIN_EXPONENTIAL)
        return g_strdup_printf ("%g", value);
    /* Adding 0 turns -0 into 0. Large numbers keep their whole digits, as counts and sums need. */
    if (decimals < 0 && fabs (value) < 1e5)
        return g_strdup_printf ("%g", value + 0.0);
    decimals = MAX (decimals, 0);
    bool rounds_to_zero = fabs (value) <= 0.5 * pow (10, -decimals);
    return g_strdup_printf ("%.*f", decimals, rounds_to_zero ? 0 : value);
}
