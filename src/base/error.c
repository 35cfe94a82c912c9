#include "base/error.h"

#include <math.h>

bool
cg_error_set (cg_error_t *error, cgrad_status_t status, const char *format, ...)
{
    if (error->status == CGRAD_STATUS_SUCCESS) {
        va_list arguments;
        va_start (arguments, format);
        error->message = g_strdup_vprintf (format, arguments);
        va_end (arguments);
        error->status = status;
    }
    return false;
}

bool
cg_error_inherit (cg_error_t *error, const cg_error_t *cause)
{
    return cause->status == CGRAD_STATUS_SUCCESS ||
           cg_error_set (error, cause->status, "%s", cause->message);
}

bool
cg_error_check_finite (cg_error_t *error, const char *name, double value)
{
    return isfinite (value) ||
           cg_error_set (error, CGRAD_STATUS_INVALID_VALUE, "%s is %s, but must be a finite number",
                         name, isnan (value) ? "NaN" : "infinite");
}

const char *
cg_error_message (const cg_error_t *error)
{
    return error->message ? error->message : "";
}

void
cg_error_clear (cg_error_t *error)
{
    g_free (error->message);
    *error = (cg_error_t){ 0 };
}

const char *
cgrad_status_to_string (cgrad_status_t status)
{
    switch (status) {
    case CGRAD_STATUS_SUCCESS:
        return "success";
    case CGRAD_STATUS_NO_MEMORY:
        return "out of memory";
    case CGRAD_STATUS_NULL_POINTER:
        return "NULL pointer";
    case CGRAD_STATUS_INVALID_VALUE:
        return "invalid value";
    case CGRAD_STATUS_INVALID_MATRIX:
        return "invalid matrix";
    case CGRAD_STATUS_PARSE_ERROR:
        return "malformed text";
    case CGRAD_STATUS_TOO_LARGE:
        return "input or output past a limit";
    case CGRAD_STATUS_NO_DEVICE:
        return "no usable EGL device";
    case CGRAD_STATUS_DEVICE_ERROR:
        return "an EGL or OpenGL ES call failed";
    case CGRAD_STATUS_CAIRO_ERROR:
        return "cairo is in an error state";
    case CGRAD_STATUS_COMPILE_ERROR:
        return "GLSL does not compile";
    case CGRAD_STATUS_WRONG_SOURCE:
        return "wrong kind of source";
    }
    return "unknown status";
}
