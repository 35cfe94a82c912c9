#include "gpu/raster.h"

#include "gpu/device.h"

/* The largest framebuffer that every device must have. */
#define MAX_SIDE 2048

/* One triangle, half of a viewport twice as large as what is drawn. It needs no clipping, so no
 * edge cuts a square of four pixels: llvmpipe's helper invocations would read the scene as zeros.
 */
const char cg_raster_vertex_glsl[] =
    "#version 310 es\n"
    "void main ()\n"
    "{\n"
    "    gl_Position = vec4 (gl_VertexID == 1 ? 1.0 : -1.0, gl_VertexID == 2 ? 1.0 : -1.0, 0, 1);\n"
    "}\n";

/* It has no attachments, and stays bound. */
static bool
bind_framebuffer (cg_error_t *error)
{
    static GLuint name;
    static bool is_bound;
    const GLenum target = GL_FRAMEBUFFER;
    is_bound =
        is_bound ||
        ((name || CG_GL (error, GenFramebuffers, 1, &name)) &&
         CG_GL (error, BindFramebuffer, target, name) &&
         CG_GL (error, FramebufferParameteri, target, GL_FRAMEBUFFER_DEFAULT_WIDTH, MAX_SIDE) &&
         CG_GL (error, FramebufferParameteri, target, GL_FRAMEBUFFER_DEFAULT_HEIGHT, MAX_SIDE) &&
         CG_GL (error, Enable, GL_SCISSOR_TEST));
    return is_bound;
}

bool
cg_raster_draw (const cg_program_t *program, int width, int height, cg_error_t *error)
{
    /* GL would shrink a larger viewport, with no error. */
    int side = MIN (MAX_SIDE, cg_gpu_traits ()->max_viewport_side / 2) & ~1;
    if (!bind_framebuffer (error) || !CG_GL (error, Viewport, 0, 0, 2 * side, 2 * side))
        return false;

    /* The shader may move the piece by a pixel, to keep its squares of four on the job's grid. */
    width = (width + 2) & ~1;
    height = (height + 2) & ~1;
    for (int y = 0; y < height; y += side)
        for (int x = 0; x < width; x += side)
            if (!CG_GL (error, Scissor, 0, 0, MIN (side, width - x), MIN (side, height - y)) ||
                !CG_GL (error, Uniform2iv, program->corner_location, 1, (const GLint[]){ x, y }) ||
                !CG_GL (error, DrawArrays, GL_TRIANGLES, 0, 3))
                return false;
    return true;
}
