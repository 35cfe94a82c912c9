#include "date.h"

#include <string.h>

bool
cg_table_has_shape (const char *text, const char *shape)
{
    for (; *shape; text++, shape++) {
        if (*shape == '0' ? !g_ascii_isdigit (*text) : *text != *shape)
            return false;
    }
    return true;
}

bool
cg_table_parse_date (const char *text, double *seconds)
{
    if (!cg_table_has_shape (text, "0000-00"))
        return false;

    /* GLib needs every part, down to the seconds, and two digits for the hour. */
    g_autoptr (GString) full = g_string_ascii_up (g_string_new (text));
    if (full->len == strlen ("0000-00"))
        g_string_append (full, "-01");
    if (!cg_table_has_shape (full->str, "0000-00-00"))
        return false;
    const gssize day_end = strlen ("0000-00-00"), minute_end = strlen ("0000-00-00T00:00");
    if (!full->str[day_end])
        g_string_append (full, "T00:00");
    if (cg_table_has_shape (full->str + day_end + 1, "0:"))
        g_string_insert_c (full, day_end + 1, '0');
    if (cg_table_has_shape (full->str + day_end + 1, "00:00") && full->str[minute_end] != ':')
        g_string_insert (full, minute_end, ":00");

    g_autoptr (GTimeZone) local = g_time_zone_new_local ();
    g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (full->str, local);
    if (date)
        *seconds = (double) g_date_time_to_unix (date) + g_date_time_get_microsecond (date) / 1e6;
    return date != NULL;
}
