/* The texts that charts draw. A test that links this gets them in place of their pixels. */
#pragma once

#include "common.h"

/* Forgets the texts so far. */
void clear_labels (void);

/* Those drawn since, in order, each between bars: "|0|5|10|". */
const char *get_labels (void);

/* Those of a new picture. */
const char *labels_of (gpointer chart, int width, int height);

/* The middle of the first with that text. */
graphene_point_t find_label (const char *text);

/* Checks that no two touch, and that all are within the picture. */
void assert_labels_apart (int width, int height);

void assert_contains (const char *labels, const char *part);
