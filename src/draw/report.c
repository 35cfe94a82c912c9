#include "draw/report.h"

static void
free_report (void *report)
{
    cg_error_clear (&((cg_report_t *) report)->error);
    g_free (report);
}

static const cairo_user_data_key_t report_key;
static GPrivate thread_report = G_PRIVATE_INIT (free_report);

static cg_report_t *
find_report (cairo_t *cr)
{
    return cr ? cairo_get_user_data (cr, &report_key) : g_private_get (&thread_report);
}

/* Returns NULL for a context that failed at its creation, which holds no user data. */
static cg_report_t *
attach_report (cairo_t *cr)
{
    cg_report_t *report = g_new0 (cg_report_t, 1);
    if (!cr)
        g_private_set (&thread_report, report);
    else if (cairo_set_user_data (cr, &report_key, report, free_report) != CAIRO_STATUS_SUCCESS)
        g_clear_pointer (&report, g_free);
    return report;
}

cgrad_status_t
cg_report_file (cairo_t *cr, cg_report_t *report)
{
    cgrad_status_t status = report->error.status;
    cg_report_t *kept = find_report (cr);
    kept = kept ? kept : attach_report (cr);
    cg_error_clear (kept ? &kept->error : &report->error);
    if (kept)
        *kept = *report;
    *report = (cg_report_t){ 0 };
    return status;
}

cgrad_status_t
cgrad_get_last_status (cairo_t *cr)
{
    const cg_report_t *report = find_report (cr);
    if (report)
        return report->error.status;
    return cr && cairo_status (cr) ? CGRAD_STATUS_CAIRO_ERROR : CGRAD_STATUS_SUCCESS;
}

const char *
cgrad_get_last_message (cairo_t *cr)
{
    const cg_report_t *report = find_report (cr);
    if (report)
        return cg_error_message (&report->error);
    return cr && cairo_status (cr) ? cairo_status_to_string (cairo_status (cr)) : "";
}

cgrad_backend_t
cgrad_get_last_backend (cairo_t *cr)
{
    const cg_report_t *report = find_report (cr);
    return report ? report->backend : CGRAD_BACKEND_AUTO;
}
