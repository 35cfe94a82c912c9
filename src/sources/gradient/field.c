#include "sources/gradient/field.h"

static void
finalize (cg_job_t *job)
{
    cg_ramp_table_destroy (((cg_field_t *) job)->profile.table);
}

void
cg_field_init (cg_field_t *field, const cg_field_class_t *class, cg_profile_t profile)
{
    profile.table = cg_job_fit_table (&field->job, profile.table);
    field->job.finalize = finalize;
    field->job.opaque = profile.table->opaque;
    field->class = class;
    field->profile = profile;
}
