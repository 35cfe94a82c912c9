#pragma once

#include "job/job.h"

cg_job_t *cg_triangles_job_create (const cgrad_source_t *source, const cg_view_t *view,
                                   cg_error_t *error);
