/* The options that give values to the uniforms of GLSL. */
#pragma once

#include "cli/value.h"

/* --set. */
extern const GOptionEntry cg_number_options[];

/* --texture, --ramp and --extend. */
extern const GOptionEntry cg_sampler_options[];

/* Whether --set was given. */
bool cg_uniforms_have_numbers (void);

/* Each gives `source` what its options name. */
bool cg_uniforms_set_numbers (cgrad_source_t *source, GError **error);
bool cg_uniforms_set_samplers (cgrad_source_t *source, GError **error);

/* Fills `numbers` with the doubles of the last --set for `name`, if there is one. */
bool cg_uniforms_get_numbers (const char *name, GArray *numbers, GError **error);
