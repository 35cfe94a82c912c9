#include "draw/report.h"

/* What a context or a thread keeps. */
typedef struct {
    cg_report_t last;
    size_t n_rasterized;
    const char *rasterized;
} record_t;

static void
free_record (void *record)
{
    cg_error_clear (&((record_t *) record)->last.error);
    g_free (record);
}

static const cairo_user_data_key_t record_key;
static GPrivate thread_record = G_PRIVATE_INIT (free_record);

static record_t *
find_record (cairo_t *cr)
{
    return cr ? cairo_get_user_data (cr, &record_key) : g_private_get (&thread_record);
}

/* Returns NULL for a context that failed at its creation, which holds no user data. */
static record_t *
attach_record (cairo_t *cr)
{
    record_t *record = g_new0 (record_t, 1);
    if (!cr)
        g_private_set (&thread_record, record);
    else if (cairo_set_user_data (cr, &record_key, record, free_record) != CAIRO_STATUS_SUCCESS)
        g_clear_pointer (&record, g_free);
    return record;
}

cgrad_status_t
cg_report_file (cairo_t *cr, cg_report_t *report)
{
    cgrad_status_t status = report->error.status;
    record_t *record = find_record (cr);
    record = record ? record : attach_record (cr);
    cg_error_clear (record ? &record->last.error : &report->error);
    if (record)
        record->last = *report;
    if (record && report->rasterized && !status) {
        record->n_rasterized++;
        record->rasterized = report->rasterized;
    }
    *report = (cg_report_t){ 0 };
    return status;
}

void
cg_report_pass_to_thread (cairo_t *cr)
{
    record_t *record = find_record (cr);
    if (record)
        cg_report_file (NULL, &record->last);
}

cgrad_status_t
cgrad_get_last_status (cairo_t *cr)
{
    const record_t *record = find_record (cr);
    if (record)
        return record->last.error.status;
    return cr && cairo_status (cr) ? CGRAD_STATUS_CAIRO_ERROR : CGRAD_STATUS_SUCCESS;
}

const char *
cgrad_get_last_message (cairo_t *cr)
{
    const record_t *record = find_record (cr);
    if (record)
        return cg_error_message (&record->last.error);
    return cr && cairo_status (cr) ? cairo_status_to_string (cairo_status (cr)) : "";
}

cgrad_backend_t
cgrad_get_last_backend (cairo_t *cr)
{
    const record_t *record = find_record (cr);
    return record ? record->last.backend : CGRAD_BACKEND_AUTO;
}

size_t
cgrad_get_rasterized_count (cairo_t *cr)
{
    const record_t *record = find_record (cr);
    return record ? record->n_rasterized : 0;
}

const char *
cgrad_get_rasterized_reason (cairo_t *cr)
{
    const record_t *record = find_record (cr);
    return record && record->rasterized ? record->rasterized : "";
}
