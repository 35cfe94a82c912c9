/* What a kind of chart gives the base class, and may ask of it. */
#pragma once

#include "frame.h"

typedef struct {
    int natural_width, natural_height;
    void (*draw) (cg_chart_frame_t *frame);
    char *(*explain) (const cg_chart_frame_t *frame, double x, double y); /* A tooltip, or NULL. */
} cg_chart_kind_t;

/* In units. Layout in Pango's integers overflows at some two million. */
#define CG_MAX_CHART_SIZE 32767

const cg_chart_kind_t *cg_chart_kind (CgradGtkChart *self);

/* Takes over the numbers that frames will get as `places`, and redraws. */
void cg_chart_set_places (CgradGtkChart *self, double *places, size_t n, bool animates);

/* Warns that a property's text was refused, and frees `error`. */
void cg_chart_refuse (GObject *object, const GParamSpec *spec, GError *error);
