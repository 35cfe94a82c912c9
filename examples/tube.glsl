// Rounds a stroke into a glossy tube, whose colour turns to `end_color` along it.
//   cgrad stroke 'M 0 0 Q 200 300 400 0' --along 'hotpink, hotpink' --width 60
//       --shade tube.glsl --set end_color=0,1,1 -o tube.png
uniform vec3 end_color;

vec4
shade (vec4 color)
{
    float offset = 2.0 * cgrad_across - 1.0;
    vec3 paint = mix (color.rgb, end_color, cgrad_along) * (1.0 - offset * offset / 2.0);
    float gloss = 0.45 * exp (-24.0 * (offset + 0.35) * (offset + 0.35));
    return vec4 (mix (paint, vec3 (1.0), gloss), color.a);
}
