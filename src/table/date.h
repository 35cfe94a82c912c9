/* Dates and times as ISO 8601 writes them. */
#pragma once

#include "table.h"

/* Reads "2024-03", "2024-03-09", or that with a time such as "T14:30" or " 14:30:05.2+01:00", into
 * seconds since 1970. Without an offset the time is local. */
bool cg_table_parse_date (const char *text, double *seconds);

/* Whether `text` starts as `shape` does, in which a 0 stands for any digit. */
bool cg_table_has_shape (const char *text, const char *shape);
