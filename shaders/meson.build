embed = find_program('embed.py')

# Each program is these files, after common.glsl and user.glsl, and becomes NAME_glsl in NAME.glsl.h.
programs = {
  'linear': ['frame.glsl', 'linear.glsl', 'gradient.glsl'],
  'radial': ['frame.glsl', 'radial.glsl', 'gradient.glsl'],
  'leftovers': ['leftovers.glsl'],
  'shader': ['shader.glsl'],
  'stroke': ['table.glsl', 'link.glsl', 'stroke.glsl'],
  'sweep': ['frame.glsl', 'sweep.glsl', 'gradient.glsl'],
  'triangles': ['table.glsl', 'triangles.glsl'],
  'markers': ['table.glsl', 'markers.glsl'],
}

shader_include = include_directories('.')
shader_headers = []
foreach name, parts : programs
  shader_headers += custom_target(name + '.glsl.h',
    input: ['common.glsl', 'user.glsl', parts, 'main.glsl'],
    output: name + '.glsl.h',
    command: [embed, '@OUTPUT@', name + '_glsl', '@INPUT@'],
  )
endforeach
