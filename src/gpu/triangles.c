#include "gpu/scene.h"

void
cg_scene_describe_triangles (G_GNUC_UNUSED const cg_job_t *job, G_GNUC_UNUSED cg_rect_t area,
                             G_GNUC_UNUSED cg_scene_t *scene)
{
}
