/* Compiling a source's GLSL ahead of its first frame. */
#include "core/source.h"
#include "gpu/render.h"

cgrad_status_t
cgrad_source_prepare (cgrad_source_t *source)
{
    if (source && !source->error.status && cg_source_has_glsl (source))
        cg_gpu_compile (source, &source->error);
    return cgrad_source_status (source);
}
