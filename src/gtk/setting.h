/* Properties that are plain fields. Each one's id is its field's offset in the instance, so an id
 * below the size of a GObject is free for a property that needs code of its own. */
#pragma once

#include "library.h"

/* GLib's check of a range refuses NaN unless it is lax. */
#define CG_ALLOW_NAN G_PARAM_LAX_VALIDATION

void cg_setting_add_double (GObjectClass *class, const char *name, size_t offset, double min,
                            double max, double initial, GParamFlags flags);
void cg_setting_add_int (GObjectClass *class, const char *name, size_t offset, int min, int max,
                         int initial);
void cg_setting_add_boolean (GObjectClass *class, const char *name, size_t offset, bool initial);
void cg_setting_add_enum (GObjectClass *class, const char *name, size_t offset, GType type);
void cg_setting_add_string (GObjectClass *class, const char *name, size_t offset);
void cg_setting_add_boxed (GObjectClass *class, const char *name, size_t offset, GType type);

/* A text that is parsed into something else, and so cannot be read back. */
void cg_setting_add_text (GObjectClass *class, const char *name, guint id);

void cg_setting_set (GObject *object, guint id, const GValue *value);
void cg_setting_get (GObject *object, guint id, GValue *value, GParamSpec *spec);

/* Warns that a property's value was refused, and frees `error`. */
void cg_setting_refuse (GObject *object, const GParamSpec *spec, GError *error);

/* Sets `ramp` from a property that holds a ramp or its text. One in error is refused. */
void cg_setting_set_ramp (GObject *object, const GParamSpec *spec, const GValue *value,
                          cgrad_ramp_t **ramp);
