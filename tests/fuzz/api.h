/* The objects that a random sequence of calls works on. */
#pragma once

#include "fuzz/input.h"
#include "fuzz/target.h"

/* The usual size of a coordinate, in pixels. */
#define SIDE 32

typedef struct {
    input_t input;
    cgrad_ramp_t *ramp;
    cgrad_source_t *source;
    size_t n_points;
    cairo_t *cr;
} scene_t;

void replace_ramp (scene_t *scene);
void change_ramp (scene_t *scene);
void replace_source (scene_t *scene);
void change_source (scene_t *scene);

/* cairo hangs or overflows on wild paths and pens, whatever the source, so these stay within what
 * it can draw. */
cairo_t *create_context (input_t *input);
void change_context (cairo_t *cr, input_t *input);
void add_to_path (cairo_t *cr, input_t *input);
