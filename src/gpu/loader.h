/* EGL and OpenGL ES entry points, found at run time, and their errors. For the GPU thread. */
#pragma once

#include "base/error.h"

/* Keeps out Xlib.h and windows.h, whose macros take names such as None and MemoryBarrier. */
#define EGL_NO_PLATFORM_SPECIFIC_TYPES
#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#define GL_GLES_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl31.h>

#include <GLES2/gl2ext.h>

#define CG_EGL_FUNCTIONS(X)                                                                        \
    X (PFNEGLBINDAPIPROC, BindAPI)                                                                 \
    X (PFNEGLCHOOSECONFIGPROC, ChooseConfig)                                                       \
    X (PFNEGLCREATECONTEXTPROC, CreateContext)                                                     \
    X (PFNEGLDESTROYCONTEXTPROC, DestroyContext)                                                   \
    X (PFNEGLGETERRORPROC, GetError)                                                               \
    X (PFNEGLINITIALIZEPROC, Initialize)                                                           \
    X (PFNEGLMAKECURRENTPROC, MakeCurrent)                                                         \
    X (PFNEGLQUERYCONTEXTPROC, QueryContext)                                                       \
    X (PFNEGLQUERYSTRINGPROC, QueryString)

#define CG_EGL_EXTENSION_FUNCTIONS(X)                                                              \
    X (PFNEGLGETPLATFORMDISPLAYEXTPROC, GetPlatformDisplayEXT)                                     \
    X (PFNEGLQUERYDEVICESEXTPROC, QueryDevicesEXT)                                                 \
    X (PFNEGLQUERYDEVICESTRINGEXTPROC, QueryDeviceStringEXT)

#define CG_GL_FUNCTIONS(X)                                                                         \
    X (PFNGLACTIVETEXTUREPROC, ActiveTexture)                                                      \
    X (PFNGLATTACHSHADERPROC, AttachShader)                                                        \
    X (PFNGLBINDBUFFERPROC, BindBuffer)                                                            \
    X (PFNGLBINDBUFFERRANGEPROC, BindBufferRange)                                                  \
    X (PFNGLBINDFRAMEBUFFERPROC, BindFramebuffer)                                                  \
    X (PFNGLBINDTEXTUREPROC, BindTexture)                                                          \
    X (PFNGLBUFFERDATAPROC, BufferData)                                                            \
    X (PFNGLBUFFERSUBDATAPROC, BufferSubData)                                                      \
    X (PFNGLCOMPILESHADERPROC, CompileShader)                                                      \
    X (PFNGLCREATEPROGRAMPROC, CreateProgram)                                                      \
    X (PFNGLCREATESHADERPROC, CreateShader)                                                        \
    X (PFNGLCOPYBUFFERSUBDATAPROC, CopyBufferSubData)                                              \
    X (PFNGLDELETEBUFFERSPROC, DeleteBuffers)                                                      \
    X (PFNGLDELETEPROGRAMPROC, DeleteProgram)                                                      \
    X (PFNGLDELETESHADERPROC, DeleteShader)                                                        \
    X (PFNGLDELETETEXTURESPROC, DeleteTextures)                                                    \
    X (PFNGLDISPATCHCOMPUTEPROC, DispatchCompute)                                                  \
    X (PFNGLDRAWARRAYSPROC, DrawArrays)                                                            \
    X (PFNGLENABLEPROC, Enable)                                                                    \
    X (PFNGLFINISHPROC, Finish)                                                                    \
    X (PFNGLFRAMEBUFFERPARAMETERIPROC, FramebufferParameteri)                                      \
    X (PFNGLGENBUFFERSPROC, GenBuffers)                                                            \
    X (PFNGLGENERATEMIPMAPPROC, GenerateMipmap)                                                    \
    X (PFNGLGENFRAMEBUFFERSPROC, GenFramebuffers)                                                  \
    X (PFNGLGENTEXTURESPROC, GenTextures)                                                          \
    X (PFNGLGETACTIVEUNIFORMPROC, GetActiveUniform)                                                \
    X (PFNGLGETERRORPROC, GetError)                                                                \
    X (PFNGLGETINTEGER64VPROC, GetInteger64v)                                                      \
    X (PFNGLGETINTEGERI_VPROC, GetIntegeri_v)                                                      \
    X (PFNGLGETINTEGERVPROC, GetIntegerv)                                                          \
    X (PFNGLGETPROGRAMINFOLOGPROC, GetProgramInfoLog)                                              \
    X (PFNGLGETPROGRAMIVPROC, GetProgramiv)                                                        \
    X (PFNGLGETSHADERINFOLOGPROC, GetShaderInfoLog)                                                \
    X (PFNGLGETSHADERIVPROC, GetShaderiv)                                                          \
    X (PFNGLGETSTRINGPROC, GetString)                                                              \
    X (PFNGLGETUNIFORMLOCATIONPROC, GetUniformLocation)                                            \
    X (PFNGLLINKPROGRAMPROC, LinkProgram)                                                          \
    X (PFNGLMAPBUFFERRANGEPROC, MapBufferRange)                                                    \
    X (PFNGLMEMORYBARRIERPROC, MemoryBarrier)                                                      \
    X (PFNGLSCISSORPROC, Scissor)                                                                  \
    X (PFNGLSHADERSOURCEPROC, ShaderSource)                                                        \
    X (PFNGLTEXIMAGE2DPROC, TexImage2D)                                                            \
    X (PFNGLTEXPARAMETERIPROC, TexParameteri)                                                      \
    X (PFNGLUNIFORM1FVPROC, Uniform1fv)                                                            \
    X (PFNGLUNIFORM1IVPROC, Uniform1iv)                                                            \
    X (PFNGLUNIFORM1UIVPROC, Uniform1uiv)                                                          \
    X (PFNGLUNIFORM2FVPROC, Uniform2fv)                                                            \
    X (PFNGLUNIFORM2IVPROC, Uniform2iv)                                                            \
    X (PFNGLUNIFORM2UIVPROC, Uniform2uiv)                                                          \
    X (PFNGLUNIFORM3FVPROC, Uniform3fv)                                                            \
    X (PFNGLUNIFORM3IVPROC, Uniform3iv)                                                            \
    X (PFNGLUNIFORM3UIVPROC, Uniform3uiv)                                                          \
    X (PFNGLUNIFORM4FVPROC, Uniform4fv)                                                            \
    X (PFNGLUNIFORM4IPROC, Uniform4i)                                                              \
    X (PFNGLUNIFORM4IVPROC, Uniform4iv)                                                            \
    X (PFNGLUNIFORM4UIVPROC, Uniform4uiv)                                                          \
    X (PFNGLUNIFORMMATRIX2FVPROC, UniformMatrix2fv)                                                \
    X (PFNGLUNIFORMMATRIX2X3FVPROC, UniformMatrix2x3fv)                                            \
    X (PFNGLUNIFORMMATRIX2X4FVPROC, UniformMatrix2x4fv)                                            \
    X (PFNGLUNIFORMMATRIX3FVPROC, UniformMatrix3fv)                                                \
    X (PFNGLUNIFORMMATRIX3X2FVPROC, UniformMatrix3x2fv)                                            \
    X (PFNGLUNIFORMMATRIX3X4FVPROC, UniformMatrix3x4fv)                                            \
    X (PFNGLUNIFORMMATRIX4FVPROC, UniformMatrix4fv)                                                \
    X (PFNGLUNIFORMMATRIX4X2FVPROC, UniformMatrix4x2fv)                                            \
    X (PFNGLUNIFORMMATRIX4X3FVPROC, UniformMatrix4x3fv)                                            \
    X (PFNGLUNMAPBUFFERPROC, UnmapBuffer)                                                          \
    X (PFNGLUSEPROGRAMPROC, UseProgram)                                                            \
    X (PFNGLVIEWPORTPROC, Viewport)

#define CG_FUNCTION_FIELD(type, name) type name;

/* An extension's function may be called only if the extension is listed, whatever its pointer. */
typedef struct {
    CG_EGL_FUNCTIONS (CG_FUNCTION_FIELD)
    CG_EGL_EXTENSION_FUNCTIONS (CG_FUNCTION_FIELD)
} cg_egl_t;

/* The last two are NULL where the context lacks them. */
typedef struct {
    CG_GL_FUNCTIONS (CG_FUNCTION_FIELD)
    PFNGLBUFFERSTORAGEEXTPROC BufferStorageEXT;
    PFNGLGETGRAPHICSRESETSTATUSEXTPROC GetGraphicsResetStatus;
} cg_gl_t;

/* Tests inject faults by replacing the library's name, or entries of the tables. */
extern const char *cg_egl_library;
extern cg_egl_t cg_egl;
extern cg_gl_t cg_gl;

/* Opens the library, for good, and fills cg_egl. */
bool cg_egl_load (cg_error_t *error);

/* Fills cg_gl for `context`, which is current. */
bool cg_gl_load (EGLDisplay display, EGLContext context, cg_error_t *error);

/* Whether the list `extensions`, which may be NULL, has `name` as a whole word. */
bool cg_has_extension (const char *extensions, const char *name);

/* Reports that `call` failed, with EGL's reason. Returns false. */
bool cg_egl_fail (cg_error_t *error, const char *call);

/* Returns whether GL has no error, and otherwise blames `call`. */
bool cg_gl_check (cg_error_t *error, const char *call);

/* Asks whether the context has been reset, or its display terminated. If so, what it has just drawn
 * is undefined. */
bool cg_gl_check_reset (cg_error_t *error);

/* Whether either check has found the context lost. For any thread. */
bool cg_gl_is_lost (void);

/* Make a call, and are true if it succeeded. */
#define CG_EGL(error, name, ...) (cg_egl.name (__VA_ARGS__) || cg_egl_fail (error, "egl" #name))
#define CG_GL(error, name, ...) (cg_gl.name (__VA_ARGS__), cg_gl_check (error, "gl" #name))
