/* Numbers with units, sizes, points, keywords and colours, from text. */
#include "cli/value.h"

#include <locale.h>
#include <math.h>
#include <string.h>

/* The patterns see tidy text. They keep hexadecimal, "nan" and "inf" away from strtod. */
#define NUMBER_WITH(point) "([-+]?(?:[0-9]++" point "?+[0-9]*+|" point "[0-9]++)(?:e[-+]?[0-9]++)?)"
#define NUMBER NUMBER_WITH ("\\.")
#define COORDINATE NUMBER " *(%|px|)"
#define SIDE "([0-9]++)(?: *px)?"

/* Where cairo's 24.8 fixed-point coordinates end. */
#define MAX_SIDE 8388607

#define MINUS_SIGN 0x2212
#define EN_DASH 0x2013
#define MULTIPLICATION_SIGN 0xd7

/* A table of them ends with a NULL name. */
typedef struct {
    const char *name;
    double size;
} unit_t;

/* Arguments are UTF-8 in nearly every terminal, whatever the locale says. */
static char *
to_utf8 (const char *text)
{
    char *converted =
        g_utf8_validate (text, -1, NULL) ? NULL : g_locale_to_utf8 (text, -1, NULL, NULL, NULL);
    return converted ? converted : g_utf8_make_valid (text, -1);
}

/* Returns `text` trimmed and in lower case, with ASCII for the signs that typesetting changes. */
static char *
tidy (const char *text)
{
    g_autofree char *utf8 = to_utf8 (text);
    GString *result = g_string_new (NULL);
    for (const char *p = utf8; *p; p = g_utf8_next_char (p)) {
        gunichar c = g_utf8_get_char (p);
        if (g_unichar_isspace (c))
            c = ' ';
        else if (c == MINUS_SIGN || c == EN_DASH)
            c = '-';
        else if (c == MULTIPLICATION_SIGN)
            c = 'x';
        g_string_append_unichar (result, g_unichar_tolower (c));
    }
    return g_strstrip (g_string_free (result, FALSE));
}

/* Returns the groups of `pattern`, numbered from 1, or NULL if `text` does not match. */
static char **
match (const char *pattern, const char *text)
{
    g_autofree char *subject = tidy (text);
    g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
    g_autoptr (GMatchInfo) info = NULL;
    return g_regex_match (regex, subject, 0, &info) ? g_match_info_fetch_all (info) : NULL;
}

static bool
refuse (const char *option, const char *text, const char *wanted, GError **error)
{
    return cg_fail (error, CG_FAILURE_USAGE, "%s: '%s' is not %s", option, text, wanted);
}

static bool
check_finite (const char *option, const char *text, double value, GError **error)
{
    return isfinite (value) ||
           cg_fail (error, CG_FAILURE_USAGE, "%s: '%s' is too large", option, text);
}

/* A number on its own may have a decimal comma, if the user's locale does. Elsewhere "1,500" could
 * mean a thousand times more. */
static bool
read_quantity (const char *option, const char *text, const unit_t *units, const char *wanted,
               double *value, GError **error)
{
    g_auto (GStrv) parts = match ("^" NUMBER_WITH ("[.,]") " *(.*)$", text);
    if (!parts)
        return refuse (option, text, wanted, error);
    if (strchr (parts[1], ',') && !g_str_equal (localeconv ()->decimal_point, ","))
        return refuse (option, text, "one number; write decimals with a point", error);

    for (const unit_t *unit = units; unit->name; unit++) {
        if (g_str_equal (parts[2], unit->name)) {
            *value = g_strtod (parts[1], NULL) * unit->size;
            return check_finite (option, text, *value, error);
        }
    }
    return refuse (option, text, wanted, error);
}

bool
cg_read_factor (const char *option, const char *text, double *factor, GError **error)
{
    static const unit_t units[] = { { "", 1 }, { "x", 1 }, { "%", 0.01 }, { 0 } };
    return !text ||
           (read_quantity (option, text, units, "a factor such as 2 or 150%", factor, error) &&
            (*factor > 0 || refuse (option, text, "more than 0", error)));
}

bool
cg_read_levels (const char *option, const char *text, double *levels, GError **error)
{
    static const unit_t units[] = { { "", 1 }, { 0 } };
    return !text ||
           read_quantity (option, text, units, "a number of levels such as 2.5", levels, error);
}

bool
cg_read_seconds (const char *option, const char *text, double *seconds, GError **error)
{
    static const unit_t units[] = { { "", 1 }, { "s", 1 }, { "ms", 0.001 }, { 0 } };
    return !text ||
           read_quantity (option, text, units, "a time such as 2.5 or 40ms", seconds, error);
}

bool
cg_read_rate (const char *option, const char *text, double *rate, GError **error)
{
    static const unit_t units[] = { { "", 1 }, { "fps", 1 }, { 0 } };
    return !text ||
           (read_quantity (option, text, units, "a rate such as 30 or 29.97", rate, error) &&
            (*rate > 0 || refuse (option, text, "more than 0", error)));
}

bool
cg_read_count (const char *option, const char *text, int max, int *count, GError **error)
{
    if (!text)
        return true;

    g_autofree char *digits = tidy (text);
    gint64 number;
    if (!g_ascii_string_to_signed (digits, 10, 1, max, &number, NULL))
        return cg_fail (error, CG_FAILURE_USAGE, "%s: '%s' is not a whole number from 1 to %d",
                        option, text, max);
    *count = (int) number;
    return true;
}

bool
cg_read_angle (const char *option, const char *text, double *angle, GError **error)
{
    static const unit_t units[] = {
        { "", G_PI / 180 },
        { "deg", G_PI / 180 },
        { "°", G_PI / 180 },
        { "rad", 1 },
        { "grad", G_PI / 200 },
        { "turn", 2 * G_PI },
        { 0 },
    };
    return !text ||
           read_quantity (option, text, units,
                          "an angle such as 90, 90deg, 1.57rad, 100grad or 0.25turn", angle, error);
}

bool
cg_read_length (const char *option, const char *text, double *length, GError **error)
{
    static const unit_t units[] = { { "", 1 }, { "px", 1 }, { 0 } };
    return !text ||
           read_quantity (option, text, units, "a length such as 12 or 2.5px", length, error);
}

bool
cg_read_lengths (const char *option, const char *text, const char *wanted, GArray *lengths,
                 GError **error)
{
    if (!text)
        return true;

    g_auto (GStrv) list = match ("^(?|\\((.+)\\)|\\[(.+)\\]|(.+))$", text);
    if (!list)
        return refuse (option, text, wanted, error);
    if (g_str_equal (list[1], "none"))
        return true;

    g_auto (GStrv) words =
        g_regex_split_simple (" *+[,;] *+| ++(?!px)", g_strstrip (list[1]), 0, 0);
    for (char **word = words; *word; word++) {
        g_auto (GStrv) parts = match ("^" NUMBER " *(?:px)?$", *word);
        if (!parts)
            return refuse (option, text, wanted, error);

        double length = g_ascii_strtod (parts[1], NULL);
        if (!check_finite (option, text, length, error))
            return false;
        g_array_append_val (lengths, length);
    }
    return true;
}

bool
cg_read_range (const char *option, const char *text, const char *wanted, double *start, double *end,
               GError **error)
{
    if (!text)
        return true;

    g_autoptr (GArray) range = g_array_new (FALSE, FALSE, sizeof (double));
    if (!cg_read_lengths (option, text, wanted, range, error))
        return false;
    if (range->len != 2 || g_array_index (range, double, 0) == g_array_index (range, double, 1))
        return cg_fail (error, CG_FAILURE_USAGE, "%s: '%s' is not %s", option, text, wanted);

    *start = g_array_index (range, double, 0);
    *end = g_array_index (range, double, 1);
    return true;
}

bool
cg_read_uniform (const char *option, const char *text, GArray *numbers, GError **error)
{
    const char *wanted = "numbers such as 1,0.5,0, or true or false";
    g_auto (GStrv) list = match ("^(?|(?:[biu]?vec|mat)[2-4x]+ *\\((.+)\\)|(.+))$", text);
    if (!list)
        return refuse (option, text, wanted, error);

    g_autoptr (GString) digits = g_string_new (list[1]);
    g_string_replace (digits, "true", "1", 0);
    g_string_replace (digits, "false", "0", 0);
    return (cg_read_lengths (option, digits->str, wanted, numbers, NULL) && numbers->len > 0) ||
           refuse (option, text, wanted, error);
}

bool
cg_read_size (const char *option, const char *text, cg_pair_t *size, GError **error)
{
    if (!text)
        return true;

    g_auto (GStrv) parts = match ("^" SIDE "(?: *[x* ] *" SIDE ")?$", text);
    if (!parts)
        return refuse (option, text, "a size in whole numbers, such as 640x480 or 500", error);

    size->x = g_ascii_strtod (parts[1], NULL);
    size->y = parts[2] ? g_ascii_strtod (parts[2], NULL) : size->x;
    return (MIN (size->x, size->y) >= 1 && MAX (size->x, size->y) <= MAX_SIDE) ||
           refuse (option, text, "from 1 to " G_STRINGIFY (MAX_SIDE) " a side", error);
}

static double
coordinate (const char *number, const char *unit, double whole)
{
    double value = g_ascii_strtod (number, NULL);
    return g_str_equal (unit, "%") ? value * whole / 100 : value;
}

bool
cg_read_point (const char *option, const char *text, cg_pair_t size, cg_pair_t *point,
               GError **error)
{
    if (!text)
        return true;

    g_auto (GStrv) parts = match ("^\\(? *" COORDINATE " *[,;x ] *" COORDINATE " *\\)?$", text);
    if (!parts)
        return refuse (option, text, "two numbers such as 120,80.5 or 50%,25%", error);

    point->x = coordinate (parts[1], parts[2], size.x);
    point->y = coordinate (parts[3], parts[4], size.y);
    return check_finite (option, text, point->x, error) &&
           check_finite (option, text, point->y, error);
}

bool
cg_read_keyword (const char *option, const char *text, const cg_keyword_t *keywords, int *value,
                 GError **error)
{
    if (!text)
        return true;

    g_autofree char *word = tidy (text);
    g_autoptr (GString) choices = g_string_new (NULL);
    for (const cg_keyword_t *keyword = keywords; keyword->name; keyword++) {
        if (g_str_equal (word, keyword->name)) {
            *value = keyword->value;
            return true;
        }
        if (keyword != keywords)
            g_string_append (choices, keyword[1].name ? ", " : " or ");
        g_string_append (choices, keyword->name);
    }
    return refuse (option, text, choices->str, error);
}

bool
cg_read_color (const char *option, const char *text, cgrad_color_t *color, GError **error)
{
    if (!text)
        return true;

    /* The library reads colours only in ramps: make sure that this is one stop, and double it. */
    g_auto (GStrv) parts = match ("^#?\\w+(?:\\([^()]*\\))?$", text);
    g_autofree char *stops = parts ? g_strjoin (", ", parts[0], parts[0], NULL) : NULL;
    cgrad_ramp_t *ramp = NULL;
    if (!stops || !cg_read_ramp (option, stops, &ramp, NULL))
        return refuse (option, text, "one colour, such as white, #fc0 or rgb(0 0 0 / 50%)", error);

    *color = cgrad_ramp_sample (ramp, 0);
    cgrad_ramp_destroy (ramp);
    return true;
}

bool
cg_read_ramp (const char *option, const char *text, cgrad_ramp_t **ramp, GError **error)
{
    if (!text)
        return true;

    g_autofree char *utf8 = to_utf8 (text);
    cgrad_ramp_t *parsed = cgrad_ramp_parse (utf8);
    if (cgrad_ramp_status (parsed) != CGRAD_STATUS_SUCCESS) {
        cg_fail (error, CG_FAILURE_USAGE, "%s: %s", option, cgrad_ramp_get_message (parsed));
        cgrad_ramp_destroy (parsed);
        return false;
    }
    *ramp = parsed;
    return true;
}
