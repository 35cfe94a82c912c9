/* What main.c needs to know of a command. */
#pragma once

#include "cli/failure.h"

#define CG_MAX_OPTION_TABLES 6

/* An option with a value, kept as typed: G_OPTION_ARG_STRING refuses UTF-8 in the C locale. */
#define CG_OPTION(name, letter, text, placeholder, help)                                           \
    {                                                                                              \
        name, letter, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME, text, help, placeholder           \
    }

/* The same, for one that may be given many times. */
#define CG_REPEATED_OPTION(name, texts, placeholder, help)                                         \
    {                                                                                              \
        name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_FILENAME_ARRAY, texts, help, placeholder         \
    }

#define CG_FLAG(name, flag, help)                                                                  \
    {                                                                                              \
        name, 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE, flag, help, NULL                           \
    }

typedef struct {
    const char *name;
    const char *summary;                               /* One line. */
    const char *details;                               /* The end of its --help, or NULL. */
    const GOptionEntry *options[CG_MAX_OPTION_TABLES]; /* Its own and the shared ones. */
    bool (*run) (GError **error);                      /* Called once the options are stored. */
} cg_command_t;

extern const cg_command_t cg_command_check_radial, cg_command_linear, cg_command_radial;
extern const cg_command_t cg_command_css, cg_command_shader;
extern const cg_command_t cg_command_info, cg_command_stroke, cg_command_sweep;
