/* What a kind of chart gives the base class, and may ask of it. */
#pragma once

#include "frame.h"
#include "table/table.h"

typedef struct {
    int natural_width, natural_height;
    void (*draw) (cg_chart_frame_t *frame);
    char *(*explain) (const cg_chart_frame_t *frame, double x, double y); /* A tooltip, or NULL. */
} cg_chart_kind_t;

/* In units. Layout in Pango's integers overflows at some two million. */
#define CG_MAX_CHART_SIZE 32767

const cg_chart_kind_t *cg_chart_kind (CgradGtkChart *self);

/* Takes over the numbers that frames will get as `places`, and glides to them. */
void cg_chart_set_places (CgradGtkChart *self, double *places, size_t n);

/* Reads `text`, which may be NULL, and gives the table to `store`. The error of either becomes a
 * CGRAD_GTK_ERROR_PARSE. */
bool cg_chart_parse (gpointer self, const char *text, cg_table_shape_t shape,
                     bool (*store) (gpointer self, const cg_table_t *table, GError **error),
                     GError **error);
