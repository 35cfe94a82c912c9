/* Renaming the ids in an SVG that cairo wrote. cairo writes text as outlines and images as base64,
 * so the three spellings in `markers` occur only as markup, and no XML parser is needed. */
#include "export/svg-ids.h"

#include <string.h>

/* 64 bits: a page of a million pictures has a collision once in 37 million. */
#define HASH_DIGITS 16

#define PLACEHOLDER "cg0000000000000000"
#define HASH_OFFSET (sizeof PLACEHOLDER - 1 - HASH_DIGITS)

/* What comes before an id, in its definition or a reference to it. */
static const char *const markers[] = { " id=\"", "href=\"#", "url(#" };

static gboolean
ends_with_marker (const char *start, const char *end)
{
    for (size_t i = 0; i < G_N_ELEMENTS (markers); i++) {
        size_t length = strlen (markers[i]);
        if ((size_t) (end - start) >= length && memcmp (end - length, markers[i], length) == 0)
            return TRUE;
    }
    return FALSE;
}

/* Returns the start of the next id, or `end`. */
static const char *
find_id (const char *start, const char *end)
{
    for (const char *c = start; c < end; c++) {
        if ((*c == '"' || *c == '#') && ends_with_marker (start, c + 1))
            return c + 1;
    }
    return end;
}

/* Numbers ids in order of appearance. cairo's own numbers count every surface that the process has
 * made, so they differ each time the same picture is drawn. Takes `id`. */
static guint
number_id (GHashTable *numbers, char *id)
{
    guint number = GPOINTER_TO_UINT (g_hash_table_lookup (numbers, id));
    if (!number)
        number = g_hash_table_size (numbers) + 1;
    g_hash_table_insert (numbers, id, GUINT_TO_POINTER (number));
    return number;
}

GString *
cg_svg_with_unique_ids (const char *svg, size_t length)
{
    GString *result = g_string_sized_new (length);
    g_autoptr (GHashTable) numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr (GArray) hash_offsets = g_array_new (FALSE, FALSE, sizeof (size_t));

    const char *rest = svg, *end = svg + length;
    for (const char *id; (id = find_id (rest, end)) < end;) {
        g_string_append_len (result, rest, id - rest);
        for (rest = id; rest < end && *rest != '"' && *rest != ')';)
            rest++;

        size_t offset = result->len + HASH_OFFSET;
        g_array_append_val (hash_offsets, offset);
        g_string_append_printf (result, PLACEHOLDER "-%u",
                                number_id (numbers, g_strndup (id, rest - id)));
    }
    g_string_append_len (result, rest, end - rest);

    g_autofree char *hash =
        g_compute_checksum_for_string (G_CHECKSUM_SHA256, result->str, (gssize) result->len);
    for (guint i = 0; i < hash_offsets->len; i++)
        memcpy (result->str + g_array_index (hash_offsets, size_t, i), hash, HASH_DIGITS);
    return result;
}
