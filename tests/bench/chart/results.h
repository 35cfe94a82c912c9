/* The times in cgrad-bench's output. */
#pragma once

#include <glib.h>

typedef struct {
    char *name;
    double ms;
    double error; /* In levels of 255. */
} cg_bar_t;

/* A scene that Blend2D drew too. */
typedef struct {
    char *suite, *scene;
    GArray *bars; /* cgrad's first way of drawing it, then the peers on one core. */
    double blend2d_ms;
} cg_group_t;

/* Returns the groups whose "suite/scene" matches `filter`, in the order of the text. */
GPtrArray *cg_results_parse (const char *markdown, const GRegex *filter);

/* Returns the processor that the text names, or "". */
char *cg_results_get_processor (const char *markdown);
