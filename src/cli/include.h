/* A shader's file, joined with those that it includes. docs/command.md gives the rules. */
#pragma once

#include "cli/failure.h"

/* Where a line of the joined text came from. */
typedef struct {
    const char *name;
    int line;
    const char *fault; /* Why the #include there failed, or NULL. The line is then an #error. */
} cg_origin_t;

typedef struct {
    GString *text;
    GArray *runs; /* Of lines that follow one another in a file. */
    GStringChunk *strings;
} cg_shader_text_t;

/* Reads `path`, or standard input for "-". Clear `shader` even if this fails. */
bool cg_shader_text_read (cg_shader_text_t *shader, const char *path, GError **error);

void cg_shader_text_clear (cg_shader_text_t *shader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (cg_shader_text_t, cg_shader_text_clear)

/* `line` counts from 1. */
cg_origin_t cg_shader_text_locate (const cg_shader_text_t *shader, int line);
