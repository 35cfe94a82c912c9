/* What a driver says of a rewritten text, in the terms of the user's own. */
#pragma once

/* Returns `text` without the prefixes that rewriting puts on names. */
char *cg_glsl_restore_names (const char *text);

/* Returns a compiler's log with its names restored, and each place as "line N:". */
char *cg_glsl_restore_log (const char *log);
