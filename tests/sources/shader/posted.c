/* Whole shaders in the styles that people post. Each works out the same picture its own way. */
#include "sources/shader/formula.h"

static cgrad_color_t
left_formula (double x, double y)
{
    return x > 20 ? CLEAR : uv_formula (x, y);
}

typedef struct {
    const char *name, *glsl;
    formula_t formula;
} row_t;

static const row_t shaders[] = {
    { "shaping-functions",
      "#ifdef GL_ES\n"
      "precision mediump float;\n"
      "#endif\n"
      "#define PI 3.14159265359\n"
      "uniform vec2 u_resolution;\n"
      "float plot(vec2 st, float pct){\n"
      "    return smoothstep(pct-0.02, pct, st.y) - smoothstep(pct, pct+0.02, st.y);\n"
      "}\n"
      "void main() {\n"
      "    vec2 st = gl_FragCoord.xy/u_resolution;\n"
      "    vec3 color;\n"
      "    color += vec3(st, pow(sin(PI/6.), 2.));\n"
      "    gl_FragColor = vec4(mix(color, vec3(0,1,0), plot(st, 2.)), 1.0);\n"
      "}\n",
      uv_formula },
    { "tiles-and-matrices",
      "mat2 rotate2d(float _a){ return mat2(cos(_a),-sin(_a),sin(_a),cos(_a)); }\n"
      "mat2 transpose(mat2 m){ return mat2(m[0].x,m[1].x,m[0].y,m[1].y); }\n"
      "mat2 spin = rotate2d(u_time + 1.);\n"
      "void main(void){\n"
      "    vec2 st = transpose(spin) * spin * gl_FragCoord.st/u_resolution.xy * 3.;\n"
      "    gl_FragColor = vec4((floor(st) + fract(st))/3., .25, 1.);\n"
      "}\n",
      uv_formula },
    { "octaves",
      "#define OCTAVES 2\n"
      "float noise (in vec2 st) { return 1.; }\n"
      "float fbm (in vec2 st) {\n"
      "    float value, amplitude = .5;\n"
      "    for (int i; i < OCTAVES; i++) { value += amplitude * noise(st); amplitude *= .5; }\n"
      "    return value;\n"
      "}\n"
      "void main() {\n"
      "    gl_FragColor = vec4(gl_FragCoord.xy/u_resolution, fbm(vec2(0))/3., 1.);\n"
      "}\n",
      uv_formula },
    { "glsl-canvas",
      "#extension GL_OES_standard_derivatives : enable\n"
      "varying vec2 v_texcoord;\n"
      "float aastep(float edge, float x) {\n"
      "#ifdef GL_OES_standard_derivatives\n"
      "    return smoothstep(edge - fwidth(x), edge + fwidth(x), x);\n"
      "#else\n"
      "    return 0.;\n"
      "#endif\n"
      "}\n"
      "void main() { gl_FragData[0] = vec4(v_texcoord, .25 * aastep(-1., v_texcoord.x), 1.); }\n",
      uv_formula },
    { "varying-named-as-a-swizzle",
      "varying vec2 st;\n"
      "struct Spot { vec2 st; };\n"
      "void main() { Spot spot = Spot(st); gl_FragColor = vec4(spot.st.st, .25, 1.); }\n",
      uv_formula },
    { "ray-marcher",
      "#if HW_PERFORMANCE==0\n"
      "#define AA 1\n"
      "#else\n"
      "#define AA 2\n"
      "#endif\n"
      "#define ZERO (min(iFrame,0))\n"
      "struct Ray { vec3 o, d; };\n"
      "struct Hit { float t; int id; };\n"
      "Hit map(vec3 p) { return Hit(.5 - p.z, 1); }\n"
      "void mainImage(out vec4 fragColor, in vec2 fragCoord) {\n"
      "    Ray r = Ray(vec3(fragCoord/iResolution.xy, 0), vec3(0,0,1));\n"
      "    float t;\n"
      "    for (int i=ZERO; i<32; i++) t += map(r.o + t*r.d).t;\n"
      "    fragColor = vec4(r.o.xy, t/float(AA), 1.0);\n"
      "}\n",
      uv_formula },
    { "golfed-loop",
      "void mainImage(out vec4 o,vec2 u){\n"
      "for(float i,d;i++<9.;o+=vec4(u/iResolution.xy,d/20.,0)/9.)d++;}\n",
      uv_formula },
    { "golfed-macros",
      "#define V vec2\n"
      "#define L(n) for(int k;k++<n;)\n"
      "#define mainImage(O,U) V p;L(4)p+=U/iResolution.xy/4.;O+=vec4(p,.25,0)\n",
      uv_formula },
    { "golfed-globals",
      "float g, h = iTime + .25, k; vec2 P;\n"
      "void mainImage(out vec4 O,vec2 U){P+=U/iResolution.xy;O.xyz+=vec3(P,g+h+k);}\n",
      uv_formula },
    { "supersampled",
      "void scene(out vec3 col, vec2 p) { col += vec3(p/iResolution.xy, .25); }\n"
      "void mainImage(out vec4 O, vec2 U) {\n"
      "    vec3 c = vec3(9);\n"
      "    for (float s = -.25; s < .5; s += .5) { scene(c, U + s); O.rgb += c/2.; }\n"
      "}\n",
      uv_formula },
    { "accumulating-arrays-and-structs",
      "struct Light { vec2 at; float power, spare[2]; };\n"
      "struct Scene { Light key; };\n"
      "float bins[4];\n"
      "Scene world;\n"
      "void mainImage(out vec4 O, vec2 U) {\n"
      "    vec2 sums[2], uv = U/iResolution.xy;\n"
      "    Light fill;\n"
      "    sums[1] += uv; bins[3] += .125; fill.power += .125; world.key.at += sums[1];\n"
      "    O = vec4(world.key.at, bins[3] + fill.power + fill.spare[1], 1);\n"
      "}\n",
      uv_formula },
    { "arrays-from-uniforms",
      "vec2 sizes[2] = vec2[2](iResolution.xy, vec2(1));\n"
      "float weights[] = float[](iTime, max(iTime, .125), .5), gain = iTime + 2.;\n"
      "float[] more = float[](weights[1], 0.);\n"
      "float[1] last = float[1](more[0] * gain);\n"
      "void mainImage(out vec4 O, vec2 U) {\n"
      "    O = vec4(U/sizes[0], last[0] * float(weights.length() - more.length()), 1);\n"
      "}\n",
      uv_formula },
    { "globals-under-conditions",
      "#define QUALITY 2\n"
      "#if QUALITY == 1\n"
      "float blue = iTime + .9, unused = iTime;\n"
      "#elif QUALITY == 2\n"
      "#  ifndef SIZE\n"
      "vec2 size = iResolution.xy;\n"
      "#  endif\n"
      "float blue = iTime + .125;\n"
      "#else\n"
      "const float blue = .7;\n"
      "#endif\n"
      "#undef QUALITY\n"
      "float twice = blue *\n"
      "#ifdef QUALITY\n"
      "    3.\n"
      "#else\n"
      "    2.\n"
      "#endif\n"
      "    ;\n"
      "void mainImage(out vec4 O, vec2 U) { O = vec4(U/size, twice, 1); }\n",
      uv_formula },
    { "discard-in-a-macro",
      "#define CLIP(x) if ((x) < 0.) discard\n"
      "float march() {\n"
      "    for (float t;; t++) { CLIP(20. - gl_FragCoord.x); if (gl_FragCoord.x < 20.) break; }\n"
      "    while (gl_FragCoord.x > 20.) CLIP(-1.);\n"
      "    do { CLIP(20. - gl_FragCoord.x); } while (gl_FragCoord.x > 20.);\n"
      "    return .25;\n"
      "}\n"
      "void main() { gl_FragColor = vec4(gl_FragCoord.xy/u_resolution, march(), 1); }\n",
      left_formula },
    { "polyfills",
      "#define saturate(x) clamp(x, 0., 1.)\n"
      "float round(float x) { return floor(x + .5); }\n"
      "vec2 round(vec2 x) { return floor(x + .5); }\n"
      "float tanh(float x) { return 1. - 2./(exp(2.*x) + 1.); }\n"
      "mat2 inverse(mat2 m) { return mat2(1./m[0].x, 0., 0., 1./m[1].y); }\n"
      "void main() {\n"
      "    mat2 box = mat2(u_resolution.x, 0., 0., u_resolution.y);\n"
      "    gl_FragColor = vec4(inverse(box) * (round(gl_FragCoord.xy - .3) + .5),\n"
      "                        saturate(tanh(20.)) / round(3.9), 1.);\n"
      "}\n",
      uv_formula },
    { "overloaded-old-functions",
      "float max(float a, float b, float c) { return max(a, max(b, c)); }\n"
      "vec2 pow(vec2 v, float e) { return pow(v, vec2(e)); }\n"
      "const float QUARTER = pow(.5, 2.);\n"
      "void main() {\n"
      "    vec2 uv = sqrt(pow(gl_FragCoord.xy/u_resolution, 2.));\n"
      "    gl_FragColor = vec4(uv, max(.1, QUARTER, max(0., .2)), 1.);\n"
      "}\n",
      uv_formula },
    { "ported-from-hlsl",
      "#define float2 vec2\n"
      "#define float4 vec4\n"
      "#define lerp mix\n"
      "#define frac fract\n"
      "float saturate(float x) { return clamp(x, 0.0f, 1.0f); }\n"
      "float4 frag(float2 input) {\n"
      "    float4 output;\n"
      "    float half = 5e-1f;\n"
      "    output += float4(frac(input), lerp(0.f, half, saturate(.5F)), 1.0f);\n"
      "    return output;\n"
      "}\n"
      "void main() { gl_FragColor = frag(gl_FragCoord.xy/u_resolution); }\n",
      uv_formula },
    { "image-filter",
      "#extension GL_EXT_shader_texture_lod : enable\n"
      "uniform sampler2D texture;\n"
      "uniform float smooth;\n"
      "varying highp vec2 vTextureCoord;\n"
      "vec3 filter(vec2 uv) {\n"
      "    vec3 sample = texture2D(texture, uv).rgb, buffer[2];\n"
      "    buffer[0] = texture2DLodEXT(texture, uv, 0.).rgb;\n"
      "    vec3 shared = sample - buffer[0];\n"
      "    return shared + vec3(uv, .25 + smooth);\n"
      "}\n"
      "void main() { gl_FragColor = vec4(filter(vTextureCoord), 1.); }\n",
      uv_formula },
    { "shadertoy-inputs",
      "void mainImage(out vec4 fragColor, in vec2 fragCoord) {\n"
      "    vec2 uv = fragCoord / max(iResolution.xy, iChannelResolution[0].xy);\n"
      "    float clock = iDate.w + float(iFrame) * iTimeDelta + iChannelTime[1];\n"
      "    vec4 texture = texelFetch(iChannel0, ivec2(0), 0) * clock;\n"
      "    fragColor = vec4(uv, .25 + texture.r, 0);\n"
      "}\n",
      uv_formula },
    { "desktop-120",
      "#version 120\n"
      "const float WEIGHTS[2] = float[2](1, 3);\n"
      "void main() {\n"
      "    float total = 0;\n"
      "    for (int i = 0; i < 2; i++) total += WEIGHTS[i];\n"
      "    gl_FragColor = vec4(gl_TexCoord[0].st * 2 / 2, 1 / total, 1);\n"
      "}\n",
      uv_formula },
    { "desktop-330",
      "#version 330 core\n"
      "layout (location = 0) out vec4 FragColor;\n"
      "noperspective in vec2 TexCoords;\n"
      "float scale(float x) { return x / 4; }\n"
      "void main() { FragColor = vec4(clamp(TexCoords, 0, 1), scale(pow(1, 2)), 1); }\n",
      uv_formula },
    { "either-version",
      "#if __VERSION__ >= 300\n"
      "#define varying in\n"
      "#define texture2D texture\n"
      "out vec4 fragColor;\n"
      "#else\n"
      "#define fragColor gl_FragColor\n"
      "#endif\n"
      "varying vec2 vUv;\n"
      "void main() { fragColor = vec4(vUv, .25, 1.); }\n",
      uv_formula },
    { "names-of-our-own",
      "#define BLOCK 4.\n"
      "#define FRAGMENT\n"
      "uniform float scene, piece;\n"
      "struct pixels { vec2 marks; };\n"
      "float step = 1., length;\n"
      "vec4 pack(vec4 c) { return c; }\n"
      "vec4 tame(pixels p) { return vec4(p.marks, step/BLOCK + scene + piece + length, 1); }\n"
      "vec4 pixel_color(vec2 position) { return pack(tame(pixels(position/u_resolution))); }\n"
      "void main() { gl_FragColor = pixel_color(gl_FragCoord.xy); }\n",
      uv_formula },
};

static void
test_shader (const void *data)
{
    const row_t *row = data;
    g_autoptr (cgrad_source_t) source = create_shader (row->glsl);
    expect_paints (source, row->formula);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_rows ("/shader/posted", shaders, test_shader);
    return g_test_run ();
}
