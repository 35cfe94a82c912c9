#include "job/triangles.h"

cg_job_t *
cg_triangles_job_create (G_GNUC_UNUSED const cgrad_source_t *source,
                         G_GNUC_UNUSED const cg_view_t *view, G_GNUC_UNUSED cg_error_t *error)
{
    return NULL;
}
