/* The words that rewrite.c treats specially. */
#pragma once

#include "glsl/print.h"

/* Shadertoy defines it as 0 on phones and 1 elsewhere. */
#define SHADERTOY_MACRO "HW_PERFORMANCE"

/* Free for names in WebGL or on lenient desktop drivers, but not in GLSL ES 3.10. */
static const char newer_keywords[] =
    " active atomic_uint buffer centroid coherent common filter flat image2D image3D noperspective "
    "partition patch precise readonly resource restrict sample shared smooth subroutine writeonly "
    "fixed half input output main ";

/* Built in since GLSL ES 1.00, so that older shaders may define their own. */
static const char newer_functions[] =
    " acosh asinh atanh barrier bitCount bitfieldExtract bitfieldInsert bitfieldReverse cosh "
    "determinant findLSB findMSB floatBitsToInt floatBitsToUint fma frexp imageSize intBitsToFloat "
    "inverse isinf isnan ldexp modf outerProduct packHalf2x16 packSnorm2x16 packSnorm4x8 "
    "packUnorm2x16 packUnorm4x8 round roundEven sinh tanh texelFetch texture textureGather "
    "textureGrad textureLod textureOffset textureProj textureSize transpose trunc uintBitsToFloat "
    "unpackHalf2x16 unpackSnorm2x16 unpackSnorm4x8 unpackUnorm2x16 unpackUnorm4x8 ";

static const struct {
    const char *word, *stand_in;
} stand_ins[] = {
    { "mediump", "highp" },
    { "lowp", "highp" },
    { "discard", "cgrad_discarded = true" },
    { "gl_FragColor", CG_GLSL_OUTPUT },
    { "gl_FragCoord", "cgrad_as_gl_FragCoord" },
    { "gl_FragData", "cgrad_as_gl_FragData" },
    { "gl_FrontFacing", "true" },
    { "gl_TexCoord", "vec4[1] (vec4 (cgrad_box_coord, 0, 1))" },
    { "dFdx", "cgrad_as_dFdx" },
    { "dFdy", "cgrad_as_dFdy" },
    { "fwidth", "cgrad_as_fwidth" },
    { "texture", "cgrad_as_texture" },
    { "texture2D", "cgrad_as_texture2D" },
    { "texture2DLod", "textureLod" },
    { "texture2DLodEXT", "textureLod" },
    { "texture2DGradEXT", "textureGrad" },
    { "texture2DProj", "textureProj" },
    { "GL_OES_standard_derivatives", "GL_ES" },
    { "GL_EXT_shader_texture_lod", "GL_ES" },
};

/* Declared for a text that uses them and does not. */
static const struct {
    const char *type, *name, *rest;
} givens[] = {
    { "const float", "PI", " = 3.14159265358979" },
    { "uniform vec2", "u_resolution", "" },
    { "uniform vec2", "u_mouse", "" },
    { "uniform float", "u_time", "" },
    { "uniform vec3", "iResolution", "" },
    { "uniform vec4", "iMouse", "" },
    { "uniform vec4", "iDate", "" },
    { "uniform float", "iTime", "" },
    { "uniform float", "iGlobalTime", "" },
    { "uniform float", "iTimeDelta", "" },
    { "uniform float", "iFrameRate", "" },
    { "uniform float", "iSampleRate", "" },
    { "uniform int", "iFrame", "" },
    { "uniform float", "iChannelTime", "[4]" },
    { "uniform vec3", "iChannelResolution", "[4]" },
    { "uniform sampler2D", "iChannel0", "" },
    { "uniform sampler2D", "iChannel1", "" },
    { "uniform sampler2D", "iChannel2", "" },
    { "uniform sampler2D", "iChannel3", "" },
    /* Those of the Ghostty terminal. */
    { "uniform vec4", "iCurrentCursor", "" },
    { "uniform vec4", "iPreviousCursor", "" },
    { "uniform vec4", "iCurrentCursorColor", "" },
    { "uniform vec4", "iPreviousCursorColor", "" },
    { "uniform int", "iCurrentCursorStyle", "" },
    { "uniform int", "iPreviousCursorStyle", "" },
    { "uniform int", "iCursorVisible", "" },
    { "uniform int", "iFocus", "" },
    { "uniform float", "iTimeCursorChange", "" },
    { "uniform float", "iTimeFocus", "" },
    { "uniform vec3", "iBackgroundColor", "" },
    { "uniform vec3", "iForegroundColor", "" },
    { "uniform vec3", "iCursorColor", "" },
    { "uniform vec3", "iCursorText", "" },
    { "uniform vec3", "iSelectionBackgroundColor", "" },
    { "uniform vec3", "iSelectionForegroundColor", "" },
    { "uniform vec3", "iPalette", "[256]" },
    { "const int", "CURSORSTYLE_BLOCK", " = 0" },
    { "const int", "CURSORSTYLE_BLOCK_HOLLOW", " = 1" },
    { "const int", "CURSORSTYLE_BAR", " = 2" },
    { "const int", "CURSORSTYLE_UNDERLINE", " = 3" },
    { "const int", "CURSORSTYLE_LOCK", " = 4" },
};
